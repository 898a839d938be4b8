source_filename = "libc/rand.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@history = internal unnamed_addr global [31 x i32] zeroinitializer, align 4
@cursor = internal unnamed_addr global i32 -1, align 4

define dso_local void @srand(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = tail call i32 @llvm.umax.i32(i32 %0, i32 1)
  br label %3

3:
  %4 = phi i32 [ 0, %1 ], [ %15, %3 ]
  %5 = phi i32 [ %2, %1 ], [ %14, %3 ]
  %6 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %4
  store i32 %5, ptr %6, align 4, !tbaa !2
  %7 = srem i32 %5, 127773
  %8 = mul nsw i32 %7, 16807
  %9 = sdiv i32 %5, 127773
  %10 = mul nsw i32 %9, -2836
  %11 = add i32 %10, %8
  %12 = icmp slt i32 %11, 0
  %13 = add nsw i32 %11, 2147483647
  %14 = select i1 %12, i32 %13, i32 %11
  %15 = add nuw nsw i32 %4, 1
  %16 = icmp eq i32 %15, 31
  br i1 %16, label %18, label %3, !llvm.loop !6

17:
  store i32 %31, ptr @cursor, align 4
  ret void

18:
  %19 = phi i32 [ %32, %18 ], [ 0, %3 ]
  %20 = phi i32 [ %31, %18 ], [ 0, %3 ]
  %21 = icmp slt i32 %20, 28
  %22 = select i1 %21, i32 3, i32 -28
  %23 = add nsw i32 %22, %20
  %24 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %20
  %25 = load i32, ptr %24, align 4, !tbaa !2
  %26 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %23
  %27 = load i32, ptr %26, align 4, !tbaa !2
  %28 = add i32 %27, %25
  store i32 %28, ptr %26, align 4, !tbaa !2
  %29 = add nsw i32 %20, 1
  %30 = icmp slt i32 %20, 30
  %31 = select i1 %30, i32 %29, i32 0
  %32 = add nuw nsw i32 %19, 1
  %33 = icmp eq i32 %32, 310
  br i1 %33, label %17, label %18, !llvm.loop !9
}

define dso_local range(i32 0, -2147483648) i32 @rand() local_unnamed_addr #0 {
  %1 = load i32, ptr @cursor, align 4
  %2 = icmp slt i32 %1, 0
  br i1 %2, label %3, label %33

3:
  %4 = phi i32 [ %15, %3 ], [ 0, %0 ]
  %5 = phi i32 [ %14, %3 ], [ 1, %0 ]
  %6 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %4
  store i32 %5, ptr %6, align 4, !tbaa !2
  %7 = srem i32 %5, 127773
  %8 = mul nsw i32 %7, 16807
  %9 = sdiv i32 %5, 127773
  %10 = mul nsw i32 %9, -2836
  %11 = add i32 %10, %8
  %12 = icmp slt i32 %11, 0
  %13 = add nsw i32 %11, 2147483647
  %14 = select i1 %12, i32 %13, i32 %11
  %15 = add nuw nsw i32 %4, 1
  %16 = icmp eq i32 %15, 31
  br i1 %16, label %17, label %3, !llvm.loop !6

17:
  %18 = phi i32 [ %31, %17 ], [ 0, %3 ]
  %19 = phi i32 [ %30, %17 ], [ 0, %3 ]
  %20 = icmp slt i32 %19, 28
  %21 = select i1 %20, i32 3, i32 -28
  %22 = add nsw i32 %21, %19
  %23 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %19
  %24 = load i32, ptr %23, align 4, !tbaa !2
  %25 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %22
  %26 = load i32, ptr %25, align 4, !tbaa !2
  %27 = add i32 %26, %24
  store i32 %27, ptr %25, align 4, !tbaa !2
  %28 = add nsw i32 %19, 1
  %29 = icmp slt i32 %19, 30
  %30 = select i1 %29, i32 %28, i32 0
  %31 = add nuw nsw i32 %18, 1
  %32 = icmp eq i32 %31, 310
  br i1 %32, label %33, label %17, !llvm.loop !9

33:
  %34 = phi i32 [ %1, %0 ], [ %30, %17 ]
  %35 = icmp slt i32 %34, 28
  %36 = select i1 %35, i32 3, i32 -28
  %37 = add nsw i32 %36, %34
  %38 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %34
  %39 = load i32, ptr %38, align 4, !tbaa !2
  %40 = getelementptr inbounds [31 x i32], ptr @history, i32 0, i32 %37
  %41 = load i32, ptr %40, align 4, !tbaa !2
  %42 = add i32 %41, %39
  store i32 %42, ptr %40, align 4, !tbaa !2
  %43 = add nsw i32 %34, 1
  %44 = icmp slt i32 %34, 30
  %45 = select i1 %44, i32 %43, i32 0
  store i32 %45, ptr @cursor, align 4, !tbaa !2
  %46 = lshr i32 %42, 1
  ret i32 %46
}

declare i32 @llvm.umax.i32(i32, i32) #1

attributes #0 = { nofree norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7, !8}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = distinct !{!9, !7, !8}
