source_filename = "libc/rand.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@history = internal unnamed_addr global [31 x i32] zeroinitializer, align 4
@cursor = internal unnamed_addr global i32 -1, align 4

define dso_local void @srand(i32 noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @llvm.umax.i32(i32 %0, i32 1)
  br label %3

3:
  %4 = phi i32 [ 0, %1 ], [ %17, %3 ]
  %5 = phi i32 [ %2, %1 ], [ %16, %3 ]
  %6 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %4
  store i32 %5, ptr %6, align 4, !tbaa !5
  %7 = freeze i32 %5
  %8 = sdiv i32 %7, 127773
  %9 = mul i32 %8, 127773
  %10 = sub i32 %7, %9
  %11 = mul nsw i32 %10, 16807
  %12 = mul nsw i32 %8, -2836
  %13 = add i32 %12, %11
  %14 = icmp slt i32 %13, 0
  %15 = add nsw i32 %13, 2147483647
  %16 = select i1 %14, i32 %15, i32 %13
  %17 = add nuw nsw i32 %4, 1
  %18 = icmp eq i32 %17, 31
  br i1 %18, label %20, label %3, !llvm.loop !9

19:
  store i32 %33, ptr @cursor, align 4
  ret void

20:
  %21 = phi i32 [ %34, %20 ], [ 0, %3 ]
  %22 = phi i32 [ %33, %20 ], [ 0, %3 ]
  %23 = icmp slt i32 %22, 28
  %24 = select i1 %23, i32 3, i32 -28
  %25 = add nsw i32 %24, %22
  %26 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %22
  %27 = load i32, ptr %26, align 4, !tbaa !5
  %28 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %25
  %29 = load i32, ptr %28, align 4, !tbaa !5
  %30 = add i32 %29, %27
  store i32 %30, ptr %28, align 4, !tbaa !5
  %31 = add nsw i32 %22, 1
  %32 = icmp slt i32 %22, 30
  %33 = select i1 %32, i32 %31, i32 0
  %34 = add nuw nsw i32 %21, 1
  %35 = icmp eq i32 %34, 310
  br i1 %35, label %19, label %20, !llvm.loop !12
}

define dso_local range(i32 0, -2147483648) i32 @rand() local_unnamed_addr #0 {
  %1 = load i32, ptr @cursor, align 4
  %2 = icmp slt i32 %1, 0
  br i1 %2, label %3, label %35

3:
  %4 = phi i32 [ %17, %3 ], [ 0, %0 ]
  %5 = phi i32 [ %16, %3 ], [ 1, %0 ]
  %6 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %4
  store i32 %5, ptr %6, align 4, !tbaa !5
  %7 = freeze i32 %5
  %8 = sdiv i32 %7, 127773
  %9 = mul i32 %8, 127773
  %10 = sub i32 %7, %9
  %11 = mul nsw i32 %10, 16807
  %12 = mul nsw i32 %8, -2836
  %13 = add i32 %12, %11
  %14 = icmp slt i32 %13, 0
  %15 = add nsw i32 %13, 2147483647
  %16 = select i1 %14, i32 %15, i32 %13
  %17 = add nuw nsw i32 %4, 1
  %18 = icmp eq i32 %17, 31
  br i1 %18, label %19, label %3, !llvm.loop !9

19:
  %20 = phi i32 [ %33, %19 ], [ 0, %3 ]
  %21 = phi i32 [ %32, %19 ], [ 0, %3 ]
  %22 = icmp slt i32 %21, 28
  %23 = select i1 %22, i32 3, i32 -28
  %24 = add nsw i32 %23, %21
  %25 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %21
  %26 = load i32, ptr %25, align 4, !tbaa !5
  %27 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %24
  %28 = load i32, ptr %27, align 4, !tbaa !5
  %29 = add i32 %28, %26
  store i32 %29, ptr %27, align 4, !tbaa !5
  %30 = add nsw i32 %21, 1
  %31 = icmp slt i32 %21, 30
  %32 = select i1 %31, i32 %30, i32 0
  %33 = add nuw nsw i32 %20, 1
  %34 = icmp eq i32 %33, 310
  br i1 %34, label %35, label %19, !llvm.loop !12

35:
  %36 = phi i32 [ %1, %0 ], [ %32, %19 ]
  %37 = icmp slt i32 %36, 28
  %38 = select i1 %37, i32 3, i32 -28
  %39 = add nsw i32 %38, %36
  %40 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %36
  %41 = load i32, ptr %40, align 4, !tbaa !5
  %42 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %39
  %43 = load i32, ptr %42, align 4, !tbaa !5
  %44 = add i32 %43, %41
  store i32 %44, ptr %42, align 4, !tbaa !5
  %45 = add nsw i32 %36, 1
  %46 = icmp slt i32 %36, 30
  %47 = select i1 %46, i32 %45, i32 0
  store i32 %47, ptr @cursor, align 4, !tbaa !5
  %48 = lshr i32 %44, 1
  ret i32 %48
}

declare i32 @llvm.umax.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10, !11}
