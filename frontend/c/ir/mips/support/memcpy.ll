source_filename = "support/memcpy.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local noundef ptr @memcpy(ptr noundef returned %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = xor i32 %5, %4
  %7 = and i32 %6, 3
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %41

9:
  %10 = icmp eq i32 %2, 0
  %11 = and i32 %4, 3
  %12 = icmp eq i32 %11, 0
  %13 = or i1 %10, %12
  br i1 %13, label %14, label %19

14:
  %15 = phi ptr [ %0, %9 ], [ %25, %19 ]
  %16 = phi ptr [ %1, %9 ], [ %23, %19 ]
  %17 = phi i32 [ %2, %9 ], [ %26, %19 ]
  %18 = icmp ugt i32 %17, 3
  br i1 %18, label %32, label %41

19:
  %20 = phi i32 [ %26, %19 ], [ %2, %9 ]
  %21 = phi ptr [ %23, %19 ], [ %1, %9 ]
  %22 = phi ptr [ %25, %19 ], [ %0, %9 ]
  %23 = getelementptr inbounds i8, ptr %21, i32 1
  %24 = load i8, ptr %21, align 1, !tbaa !2
  %25 = getelementptr inbounds i8, ptr %22, i32 1
  store i8 %24, ptr %22, align 1, !tbaa !2
  %26 = add i32 %20, -1
  %27 = icmp eq i32 %26, 0
  %28 = ptrtoint ptr %25 to i32
  %29 = and i32 %28, 3
  %30 = icmp eq i32 %29, 0
  %31 = select i1 %27, i1 true, i1 %30
  br i1 %31, label %14, label %19, !llvm.loop !5

32:
  %33 = phi i32 [ %37, %32 ], [ %17, %14 ]
  %34 = phi ptr [ %39, %32 ], [ %16, %14 ]
  %35 = phi ptr [ %38, %32 ], [ %15, %14 ]
  %36 = load i32, ptr %34, align 4, !tbaa !2
  store i32 %36, ptr %35, align 4, !tbaa !2
  %37 = add i32 %33, -4
  %38 = getelementptr inbounds i8, ptr %35, i32 4
  %39 = getelementptr inbounds i8, ptr %34, i32 4
  %40 = icmp ugt i32 %37, 3
  br i1 %40, label %32, label %41, !llvm.loop !8

41:
  %42 = phi ptr [ %0, %3 ], [ %15, %14 ], [ %38, %32 ]
  %43 = phi ptr [ %1, %3 ], [ %16, %14 ], [ %39, %32 ]
  %44 = phi i32 [ %2, %3 ], [ %17, %14 ], [ %37, %32 ]
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %55, label %46

46:
  %47 = phi i32 [ %50, %46 ], [ %44, %41 ]
  %48 = phi ptr [ %51, %46 ], [ %43, %41 ]
  %49 = phi ptr [ %53, %46 ], [ %42, %41 ]
  %50 = add i32 %47, -1
  %51 = getelementptr inbounds i8, ptr %48, i32 1
  %52 = load i8, ptr %48, align 1, !tbaa !2
  %53 = getelementptr inbounds i8, ptr %49, i32 1
  store i8 %52, ptr %49, align 1, !tbaa !2
  %54 = icmp eq i32 %50, 0
  br i1 %54, label %55, label %46, !llvm.loop !9

55:
  ret ptr %0
}

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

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
