source_filename = "support/memset.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

define dso_local noundef ptr @memset(ptr noundef returned %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = trunc i32 %1 to i8
  %5 = and i32 %1, 255
  %6 = mul nuw i32 %5, 16843009
  %7 = icmp eq i32 %2, 0
  br i1 %7, label %37, label %8

8:
  %9 = phi ptr [ %15, %14 ], [ %0, %3 ]
  %10 = phi i32 [ %16, %14 ], [ %2, %3 ]
  %11 = ptrtoint ptr %9 to i32
  %12 = and i32 %11, 3
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %18, label %14

14:
  %15 = getelementptr inbounds i8, ptr %9, i32 1
  store i8 %4, ptr %9, align 1, !tbaa !2
  %16 = add i32 %10, -1
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %37, label %8, !llvm.loop !5

18:
  %19 = icmp ugt i32 %10, 3
  br i1 %19, label %25, label %22

20:
  %21 = icmp eq i32 %28, 0
  br i1 %21, label %37, label %22

22:
  %23 = phi ptr [ %9, %18 ], [ %29, %20 ]
  %24 = phi i32 [ %10, %18 ], [ %28, %20 ]
  br label %31

25:
  %26 = phi ptr [ %29, %25 ], [ %9, %18 ]
  %27 = phi i32 [ %28, %25 ], [ %10, %18 ]
  store i32 %6, ptr %26, align 4, !tbaa !2
  %28 = add i32 %27, -4
  %29 = getelementptr inbounds i8, ptr %26, i32 4
  %30 = icmp ugt i32 %28, 3
  br i1 %30, label %25, label %20, !llvm.loop !8

31:
  %32 = phi ptr [ %35, %31 ], [ %23, %22 ]
  %33 = phi i32 [ %34, %31 ], [ %24, %22 ]
  %34 = add i32 %33, -1
  %35 = getelementptr inbounds i8, ptr %32, i32 1
  store i8 %4, ptr %32, align 1, !tbaa !2
  %36 = icmp eq i32 %34, 0
  br i1 %36, label %37, label %31, !llvm.loop !9

37:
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
