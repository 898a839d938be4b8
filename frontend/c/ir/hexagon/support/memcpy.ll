source_filename = "support/memcpy.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

define dso_local noundef ptr @memcpy(ptr noundef returned %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = xor i32 %5, %4
  %7 = and i32 %6, 3
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %35

9:
  %10 = icmp eq i32 %2, 0
  br i1 %10, label %53, label %11

11:
  %12 = phi i32 [ %22, %18 ], [ %2, %9 ]
  %13 = phi ptr [ %19, %18 ], [ %1, %9 ]
  %14 = phi ptr [ %21, %18 ], [ %0, %9 ]
  %15 = ptrtoint ptr %14 to i32
  %16 = and i32 %15, 3
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %24, label %18

18:
  %19 = getelementptr inbounds i8, ptr %13, i32 1
  %20 = load i8, ptr %13, align 1, !tbaa !2
  %21 = getelementptr inbounds i8, ptr %14, i32 1
  store i8 %20, ptr %14, align 1, !tbaa !2
  %22 = add i32 %12, -1
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %53, label %11, !llvm.loop !5

24:
  %25 = icmp ugt i32 %12, 3
  br i1 %25, label %26, label %40

26:
  %27 = phi i32 [ %31, %26 ], [ %12, %24 ]
  %28 = phi ptr [ %33, %26 ], [ %13, %24 ]
  %29 = phi ptr [ %32, %26 ], [ %14, %24 ]
  %30 = load i32, ptr %28, align 4, !tbaa !2
  store i32 %30, ptr %29, align 4, !tbaa !2
  %31 = add i32 %27, -4
  %32 = getelementptr inbounds i8, ptr %29, i32 4
  %33 = getelementptr inbounds i8, ptr %28, i32 4
  %34 = icmp ugt i32 %31, 3
  br i1 %34, label %26, label %35, !llvm.loop !8

35:
  %36 = phi ptr [ %0, %3 ], [ %32, %26 ]
  %37 = phi ptr [ %1, %3 ], [ %33, %26 ]
  %38 = phi i32 [ %2, %3 ], [ %31, %26 ]
  %39 = icmp eq i32 %38, 0
  br i1 %39, label %53, label %40

40:
  %41 = phi i32 [ %12, %24 ], [ %38, %35 ]
  %42 = phi ptr [ %13, %24 ], [ %37, %35 ]
  %43 = phi ptr [ %14, %24 ], [ %36, %35 ]
  br label %44

44:
  %45 = phi i32 [ %48, %44 ], [ %41, %40 ]
  %46 = phi ptr [ %49, %44 ], [ %42, %40 ]
  %47 = phi ptr [ %51, %44 ], [ %43, %40 ]
  %48 = add i32 %45, -1
  %49 = getelementptr inbounds i8, ptr %46, i32 1
  %50 = load i8, ptr %46, align 1, !tbaa !2
  %51 = getelementptr inbounds i8, ptr %47, i32 1
  store i8 %50, ptr %47, align 1, !tbaa !2
  %52 = icmp eq i32 %48, 0
  br i1 %52, label %53, label %44, !llvm.loop !9

53:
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
