source_filename = "support/memmove.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

define dso_local noundef ptr @memmove(ptr noundef returned %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = sub i32 %4, %5
  %7 = icmp ult i32 %6, %2
  %8 = xor i32 %5, %4
  %9 = and i32 %8, 3
  %10 = icmp eq i32 %9, 0
  br i1 %7, label %56, label %11

11:
  br i1 %10, label %12, label %38

12:
  %13 = icmp eq i32 %2, 0
  br i1 %13, label %89, label %14

14:
  %15 = phi i32 [ %25, %21 ], [ %2, %12 ]
  %16 = phi ptr [ %22, %21 ], [ %1, %12 ]
  %17 = phi ptr [ %24, %21 ], [ %0, %12 ]
  %18 = ptrtoint ptr %17 to i32
  %19 = and i32 %18, 3
  %20 = icmp eq i32 %19, 0
  br i1 %20, label %27, label %21

21:
  %22 = getelementptr inbounds i8, ptr %16, i32 1
  %23 = load i8, ptr %16, align 1, !tbaa !2
  %24 = getelementptr inbounds i8, ptr %17, i32 1
  store i8 %23, ptr %17, align 1, !tbaa !2
  %25 = add i32 %15, -1
  %26 = icmp eq i32 %25, 0
  br i1 %26, label %89, label %14, !llvm.loop !5

27:
  %28 = icmp ugt i32 %15, 3
  br i1 %28, label %29, label %43

29:
  %30 = phi i32 [ %34, %29 ], [ %15, %27 ]
  %31 = phi ptr [ %36, %29 ], [ %16, %27 ]
  %32 = phi ptr [ %35, %29 ], [ %17, %27 ]
  %33 = load i32, ptr %31, align 4, !tbaa !2
  store i32 %33, ptr %32, align 4, !tbaa !2
  %34 = add i32 %30, -4
  %35 = getelementptr inbounds i8, ptr %32, i32 4
  %36 = getelementptr inbounds i8, ptr %31, i32 4
  %37 = icmp ugt i32 %34, 3
  br i1 %37, label %29, label %38, !llvm.loop !8

38:
  %39 = phi ptr [ %0, %11 ], [ %35, %29 ]
  %40 = phi ptr [ %1, %11 ], [ %36, %29 ]
  %41 = phi i32 [ %2, %11 ], [ %34, %29 ]
  %42 = icmp eq i32 %41, 0
  br i1 %42, label %89, label %43

43:
  %44 = phi i32 [ %15, %27 ], [ %41, %38 ]
  %45 = phi ptr [ %16, %27 ], [ %40, %38 ]
  %46 = phi ptr [ %17, %27 ], [ %39, %38 ]
  br label %47

47:
  %48 = phi i32 [ %51, %47 ], [ %44, %43 ]
  %49 = phi ptr [ %52, %47 ], [ %45, %43 ]
  %50 = phi ptr [ %54, %47 ], [ %46, %43 ]
  %51 = add i32 %48, -1
  %52 = getelementptr inbounds i8, ptr %49, i32 1
  %53 = load i8, ptr %49, align 1, !tbaa !2
  %54 = getelementptr inbounds i8, ptr %50, i32 1
  store i8 %53, ptr %50, align 1, !tbaa !2
  %55 = icmp eq i32 %51, 0
  br i1 %55, label %89, label %47, !llvm.loop !9

56:
  br i1 %10, label %57, label %80

57:
  %58 = phi i32 [ %64, %63 ], [ %2, %56 ]
  %59 = getelementptr inbounds i8, ptr %0, i32 %58
  %60 = ptrtoint ptr %59 to i32
  %61 = and i32 %60, 3
  %62 = icmp eq i32 %61, 0
  br i1 %62, label %69, label %63

63:
  %64 = add i32 %58, -1
  %65 = getelementptr inbounds i8, ptr %1, i32 %64
  %66 = load i8, ptr %65, align 1, !tbaa !2
  %67 = getelementptr inbounds i8, ptr %0, i32 %64
  store i8 %66, ptr %67, align 1, !tbaa !2
  %68 = icmp eq i32 %64, 0
  br i1 %68, label %89, label %57, !llvm.loop !10

69:
  %70 = icmp ugt i32 %58, 3
  br i1 %70, label %71, label %80

71:
  %72 = phi i32 [ %73, %71 ], [ %58, %69 ]
  %73 = add i32 %72, -4
  %74 = getelementptr inbounds i8, ptr %1, i32 %73
  %75 = load i32, ptr %74, align 4, !tbaa !2
  %76 = getelementptr inbounds i8, ptr %0, i32 %73
  store i32 %75, ptr %76, align 4, !tbaa !2
  %77 = icmp ugt i32 %73, 3
  br i1 %77, label %71, label %78, !llvm.loop !11

78:
  %79 = icmp eq i32 %73, 0
  br i1 %79, label %89, label %80

80:
  %81 = phi i32 [ %2, %56 ], [ %58, %69 ], [ %73, %78 ]
  br label %82

82:
  %83 = phi i32 [ %84, %82 ], [ %81, %80 ]
  %84 = add i32 %83, -1
  %85 = getelementptr inbounds i8, ptr %1, i32 %84
  %86 = load i8, ptr %85, align 1, !tbaa !2
  %87 = getelementptr inbounds i8, ptr %0, i32 %84
  store i8 %86, ptr %87, align 1, !tbaa !2
  %88 = icmp eq i32 %84, 0
  br i1 %88, label %89, label %82, !llvm.loop !12

89:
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
