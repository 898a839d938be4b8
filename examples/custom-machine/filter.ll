source_filename = "filter.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@taps = dso_local local_unnamed_addr global [8 x i16] [i16 -3, i16 9, i16 31, i16 91, i16 91, i16 31, i16 9, i16 -3], align 2
@samples = dso_local global [264 x i16] zeroinitializer, align 2
@.str = private unnamed_addr constant [11 x i8] c"energy %d\0A\00", align 1

define dso_local range(i32 -8388608, 8388608) i32 @filter(ptr nocapture noundef readonly %0) local_unnamed_addr #0 {
  br label %4

2:                                                ; preds = %4
  %3 = ashr i32 %14, 8
  ret i32 %3

4:                                                ; preds = %1, %4
  %5 = phi i32 [ 0, %1 ], [ %15, %4 ]
  %6 = phi i32 [ 0, %1 ], [ %14, %4 ]
  %7 = getelementptr inbounds i16, ptr %0, i32 %5
  %8 = load i16, ptr %7, align 2, !tbaa !5
  %9 = sext i16 %8 to i32
  %10 = getelementptr inbounds [8 x i16], ptr @taps, i32 0, i32 %5
  %11 = load i16, ptr %10, align 2, !tbaa !5
  %12 = sext i16 %11 to i32
  %13 = mul nsw i32 %12, %9
  %14 = add nsw i32 %13, %6
  %15 = add nuw nsw i32 %5, 1
  %16 = icmp eq i32 %15, 8
  br i1 %16, label %2, label %4, !llvm.loop !9
}

define dso_local noundef i32 @main() local_unnamed_addr #1 {
  br label %1

1:                                                ; preds = %0, %1
  %2 = phi i32 [ 0, %0 ], [ %8, %1 ]
  %3 = trunc nuw i32 %2 to i16
  %4 = mul nuw nsw i16 %3, 10
  %5 = and i16 %4, 254
  %6 = add nsw i16 %5, -128
  %7 = getelementptr inbounds [264 x i16], ptr @samples, i32 0, i32 %2
  store i16 %6, ptr %7, align 2, !tbaa !5
  %8 = add nuw nsw i32 %2, 1
  %9 = icmp eq i32 %8, 264
  br i1 %9, label %12, label %1, !llvm.loop !12

10:                                               ; preds = %12
  %11 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %18)
  ret i32 0

12:                                               ; preds = %1, %12
  %13 = phi i32 [ %19, %12 ], [ 0, %1 ]
  %14 = phi i32 [ %18, %12 ], [ 0, %1 ]
  %15 = getelementptr inbounds i16, ptr @samples, i32 %13
  %16 = tail call i32 @filter(ptr noundef nonnull %15)
  %17 = mul nsw i32 %16, %16
  %18 = add nuw nsw i32 %17, %14
  %19 = add nuw nsw i32 %13, 1
  %20 = icmp eq i32 %19, 256
  br i1 %20, label %10, label %12, !llvm.loop !13
}

declare dso_local noundef i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #1

attributes #0 = { nofree noinline norecurse nosync nounwind memory(read, inaccessiblemem: none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32i2p1_m2p0_f2p2_d2p2_zicsr2p0_zmmul1p0"}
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
