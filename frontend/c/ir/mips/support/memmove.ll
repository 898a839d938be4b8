source_filename = "support/memmove.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local noundef ptr @memmove(ptr noundef returned %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = sub i32 %4, %5
  %7 = icmp ult i32 %6, %2
  %8 = xor i32 %5, %4
  %9 = and i32 %8, 3
  %10 = icmp eq i32 %9, 0
  br i1 %7, label %58, label %11

11:
  br i1 %10, label %12, label %44

12:
  %13 = icmp eq i32 %2, 0
  %14 = and i32 %4, 3
  %15 = icmp eq i32 %14, 0
  %16 = or i1 %13, %15
  br i1 %16, label %17, label %22

17:
  %18 = phi ptr [ %0, %12 ], [ %28, %22 ]
  %19 = phi ptr [ %1, %12 ], [ %26, %22 ]
  %20 = phi i32 [ %2, %12 ], [ %29, %22 ]
  %21 = icmp ugt i32 %20, 3
  br i1 %21, label %35, label %44

22:
  %23 = phi i32 [ %29, %22 ], [ %2, %12 ]
  %24 = phi ptr [ %26, %22 ], [ %1, %12 ]
  %25 = phi ptr [ %28, %22 ], [ %0, %12 ]
  %26 = getelementptr inbounds i8, ptr %24, i32 1
  %27 = load i8, ptr %24, align 1, !tbaa !2
  %28 = getelementptr inbounds i8, ptr %25, i32 1
  store i8 %27, ptr %25, align 1, !tbaa !2
  %29 = add i32 %23, -1
  %30 = icmp eq i32 %29, 0
  %31 = ptrtoint ptr %28 to i32
  %32 = and i32 %31, 3
  %33 = icmp eq i32 %32, 0
  %34 = select i1 %30, i1 true, i1 %33
  br i1 %34, label %17, label %22, !llvm.loop !5

35:
  %36 = phi i32 [ %40, %35 ], [ %20, %17 ]
  %37 = phi ptr [ %42, %35 ], [ %19, %17 ]
  %38 = phi ptr [ %41, %35 ], [ %18, %17 ]
  %39 = load i32, ptr %37, align 4, !tbaa !2
  store i32 %39, ptr %38, align 4, !tbaa !2
  %40 = add i32 %36, -4
  %41 = getelementptr inbounds i8, ptr %38, i32 4
  %42 = getelementptr inbounds i8, ptr %37, i32 4
  %43 = icmp ugt i32 %40, 3
  br i1 %43, label %35, label %44, !llvm.loop !8

44:
  %45 = phi ptr [ %0, %11 ], [ %18, %17 ], [ %41, %35 ]
  %46 = phi ptr [ %1, %11 ], [ %19, %17 ], [ %42, %35 ]
  %47 = phi i32 [ %2, %11 ], [ %20, %17 ], [ %40, %35 ]
  %48 = icmp eq i32 %47, 0
  br i1 %48, label %91, label %49

49:
  %50 = phi i32 [ %53, %49 ], [ %47, %44 ]
  %51 = phi ptr [ %54, %49 ], [ %46, %44 ]
  %52 = phi ptr [ %56, %49 ], [ %45, %44 ]
  %53 = add i32 %50, -1
  %54 = getelementptr inbounds i8, ptr %51, i32 1
  %55 = load i8, ptr %51, align 1, !tbaa !2
  %56 = getelementptr inbounds i8, ptr %52, i32 1
  store i8 %55, ptr %52, align 1, !tbaa !2
  %57 = icmp eq i32 %53, 0
  br i1 %57, label %91, label %49, !llvm.loop !9

58:
  br i1 %10, label %59, label %82

59:
  %60 = phi i32 [ %66, %65 ], [ %2, %58 ]
  %61 = getelementptr inbounds i8, ptr %0, i32 %60
  %62 = ptrtoint ptr %61 to i32
  %63 = and i32 %62, 3
  %64 = icmp eq i32 %63, 0
  br i1 %64, label %71, label %65

65:
  %66 = add i32 %60, -1
  %67 = getelementptr inbounds i8, ptr %1, i32 %66
  %68 = load i8, ptr %67, align 1, !tbaa !2
  %69 = getelementptr inbounds i8, ptr %0, i32 %66
  store i8 %68, ptr %69, align 1, !tbaa !2
  %70 = icmp eq i32 %66, 0
  br i1 %70, label %91, label %59, !llvm.loop !10

71:
  %72 = icmp ugt i32 %60, 3
  br i1 %72, label %73, label %82

73:
  %74 = phi i32 [ %75, %73 ], [ %60, %71 ]
  %75 = add i32 %74, -4
  %76 = getelementptr inbounds i8, ptr %1, i32 %75
  %77 = load i32, ptr %76, align 4, !tbaa !2
  %78 = getelementptr inbounds i8, ptr %0, i32 %75
  store i32 %77, ptr %78, align 4, !tbaa !2
  %79 = icmp ugt i32 %75, 3
  br i1 %79, label %73, label %80, !llvm.loop !11

80:
  %81 = icmp eq i32 %75, 0
  br i1 %81, label %91, label %82

82:
  %83 = phi i32 [ %2, %58 ], [ %60, %71 ], [ %75, %80 ]
  br label %84

84:
  %85 = phi i32 [ %86, %84 ], [ %83, %82 ]
  %86 = add i32 %85, -1
  %87 = getelementptr inbounds i8, ptr %1, i32 %86
  %88 = load i8, ptr %87, align 1, !tbaa !2
  %89 = getelementptr inbounds i8, ptr %0, i32 %86
  store i8 %88, ptr %89, align 1, !tbaa !2
  %90 = icmp eq i32 %86, 0
  br i1 %90, label %91, label %84, !llvm.loop !12

91:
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
!10 = distinct !{!10, !6, !7}
!11 = distinct !{!11, !6, !7}
!12 = distinct !{!12, !6, !7}
