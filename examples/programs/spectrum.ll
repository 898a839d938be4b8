source_filename = "spectrum.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@sine = internal global [64 x i16] zeroinitializer, align 2
@cosine = internal global [64 x i16] zeroinitializer, align 2
@signal = internal global [64 x i16] zeroinitializer, align 2
@.str = private unnamed_addr constant [14 x i8] c"%4d Hz |%.*s\0A\00", align 1
@.str.1 = private unnamed_addr constant [33 x i8] c"################################\00", align 1

define dso_local i32 @correlate(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #0 {
  br label %5

4:
  ret i32 %17

5:
  %6 = phi i32 [ 0, %3 ], [ %18, %5 ]
  %7 = phi i32 [ 0, %3 ], [ %17, %5 ]
  %8 = getelementptr inbounds i16, ptr %0, i32 %6
  %9 = load i16, ptr %8, align 2, !tbaa !5
  %10 = sext i16 %9 to i32
  %11 = mul i32 %6, %2
  %12 = and i32 %11, 63
  %13 = getelementptr inbounds i16, ptr %1, i32 %12
  %14 = load i16, ptr %13, align 2, !tbaa !5
  %15 = sext i16 %14 to i32
  %16 = mul nsw i32 %15, %10
  %17 = add nsw i32 %16, %7
  %18 = add nuw nsw i32 %6, 1
  %19 = icmp eq i32 %18, 64
  br i1 %19, label %4, label %5, !llvm.loop !9
}

define dso_local noundef i32 @main() local_unnamed_addr #1 {
  br label %1

1:
  %2 = phi i32 [ 0, %0 ], [ %21, %1 ]
  %3 = phi i32 [ 0, %0 ], [ %20, %1 ]
  %4 = phi i32 [ 16384, %0 ], [ %16, %1 ]
  %5 = trunc i32 %4 to i16
  %6 = getelementptr inbounds [64 x i16], ptr @cosine, i32 0, i32 %2
  store i16 %5, ptr %6, align 2, !tbaa !5
  %7 = trunc i32 %3 to i16
  %8 = getelementptr inbounds [64 x i16], ptr @sine, i32 0, i32 %2
  store i16 %7, ptr %8, align 2, !tbaa !5
  %9 = shl i32 %4, 16
  %10 = ashr exact i32 %9, 16
  %11 = mul nsw i32 %10, 16305
  %12 = shl i32 %3, 16
  %13 = ashr exact i32 %12, 16
  %14 = mul nsw i32 %13, -1606
  %15 = add nsw i32 %11, %14
  %16 = ashr i32 %15, 14
  %17 = mul nsw i32 %10, 1606
  %18 = mul nsw i32 %13, 16305
  %19 = add nsw i32 %17, %18
  %20 = ashr i32 %19, 14
  %21 = add nuw nsw i32 %2, 1
  %22 = icmp eq i32 %21, 64
  br i1 %22, label %23, label %1, !llvm.loop !12

23:
  %24 = phi i32 [ %37, %23 ], [ 0, %1 ]
  %25 = shl nuw nsw i32 %24, 1
  %26 = and i32 %25, 62
  %27 = getelementptr inbounds [64 x i16], ptr @sine, i32 0, i32 %26
  %28 = load i16, ptr %27, align 2, !tbaa !5
  %29 = sdiv i16 %28, 16
  %30 = mul nuw nsw i32 %24, 5
  %31 = and i32 %30, 63
  %32 = getelementptr inbounds [64 x i16], ptr @cosine, i32 0, i32 %31
  %33 = load i16, ptr %32, align 2, !tbaa !5
  %34 = sdiv i16 %33, 32
  %35 = add nsw i16 %34, %29
  %36 = getelementptr inbounds [64 x i16], ptr @signal, i32 0, i32 %24
  store i16 %35, ptr %36, align 2, !tbaa !5
  %37 = add nuw nsw i32 %24, 1
  %38 = icmp eq i32 %37, 64
  br i1 %38, label %40, label %23, !llvm.loop !13

39:
  ret i32 0

40:
  %41 = phi i32 [ %56, %40 ], [ 1, %23 ]
  %42 = tail call i32 @correlate(ptr noundef nonnull @signal, ptr noundef nonnull @cosine, i32 noundef %41)
  %43 = tail call i32 @llvm.abs.i32(i32 %42, i1 true)
  %44 = tail call i32 @correlate(ptr noundef nonnull @signal, ptr noundef nonnull @sine, i32 noundef %41)
  %45 = tail call i32 @llvm.abs.i32(i32 %44, i1 true)
  %46 = icmp ugt i32 %43, %45
  %47 = lshr i32 %45, 1
  %48 = add nuw nsw i32 %47, %43
  %49 = lshr i32 %43, 1
  %50 = add nuw nsw i32 %45, %49
  %51 = select i1 %46, i32 %48, i32 %50
  %52 = add nuw nsw i32 %51, 8388608
  %53 = lshr i32 %52, 24
  %54 = mul nuw nsw i32 %41, 125
  %55 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %54, i32 noundef %53, ptr noundef nonnull @.str.1)
  %56 = add nuw nsw i32 %41, 1
  %57 = icmp eq i32 %56, 9
  br i1 %57, label %39, label %40, !llvm.loop !14
}

declare i32 @llvm.abs.i32(i32, i1 immarg) #2

declare dso_local noundef i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #1

attributes #0 = { nofree noinline norecurse nosync nounwind memory(argmem: read) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"short", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10, !11}
!13 = distinct !{!13, !10, !11}
!14 = distinct !{!14, !10, !11}
