source_filename = "support/memset.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local noundef ptr @memset(ptr noundef returned %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = trunc i32 %1 to i8
  %5 = and i32 %1, 255
  %6 = mul nuw i32 %5, 16843009
  %7 = icmp eq i32 %2, 0
  %8 = ptrtoint ptr %0 to i32
  %9 = and i32 %8, 3
  %10 = icmp eq i32 %9, 0
  %11 = or i1 %7, %10
  br i1 %11, label %12, label %16

12:
  %13 = phi i32 [ %2, %3 ], [ %20, %16 ]
  %14 = phi ptr [ %0, %3 ], [ %19, %16 ]
  %15 = icmp ugt i32 %13, 3
  br i1 %15, label %30, label %26

16:
  %17 = phi ptr [ %19, %16 ], [ %0, %3 ]
  %18 = phi i32 [ %20, %16 ], [ %2, %3 ]
  %19 = getelementptr inbounds i8, ptr %17, i32 1
  store i8 %4, ptr %17, align 1, !tbaa !2
  %20 = add i32 %18, -1
  %21 = icmp eq i32 %20, 0
  %22 = ptrtoint ptr %19 to i32
  %23 = and i32 %22, 3
  %24 = icmp eq i32 %23, 0
  %25 = select i1 %21, i1 true, i1 %24
  br i1 %25, label %12, label %16, !llvm.loop !5

26:
  %27 = phi i32 [ %13, %12 ], [ %33, %30 ]
  %28 = phi ptr [ %14, %12 ], [ %34, %30 ]
  %29 = icmp eq i32 %27, 0
  br i1 %29, label %42, label %36

30:
  %31 = phi ptr [ %34, %30 ], [ %14, %12 ]
  %32 = phi i32 [ %33, %30 ], [ %13, %12 ]
  store i32 %6, ptr %31, align 4, !tbaa !2
  %33 = add i32 %32, -4
  %34 = getelementptr inbounds i8, ptr %31, i32 4
  %35 = icmp ugt i32 %33, 3
  br i1 %35, label %30, label %26, !llvm.loop !8

36:
  %37 = phi ptr [ %40, %36 ], [ %28, %26 ]
  %38 = phi i32 [ %39, %36 ], [ %27, %26 ]
  %39 = add i32 %38, -1
  %40 = getelementptr inbounds i8, ptr %37, i32 1
  store i8 %4, ptr %37, align 1, !tbaa !2
  %41 = icmp eq i32 %39, 0
  br i1 %41, label %42, label %36, !llvm.loop !9

42:
  ret ptr %0
}

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(write, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = distinct !{!5, !6, !7}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!"llvm.loop.unroll.disable"}
!8 = distinct !{!8, !6, !7}
!9 = distinct !{!9, !6, !7}
