source_filename = "support/memset.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local noundef ptr @memset(ptr noundef returned %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #0 {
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
  store i8 %4, ptr %17, align 1, !tbaa !5
  %20 = add i32 %18, -1
  %21 = icmp eq i32 %20, 0
  %22 = ptrtoint ptr %19 to i32
  %23 = and i32 %22, 3
  %24 = icmp eq i32 %23, 0
  %25 = select i1 %21, i1 true, i1 %24
  br i1 %25, label %12, label %16, !llvm.loop !8

26:
  %27 = phi i32 [ %13, %12 ], [ %33, %30 ]
  %28 = phi ptr [ %14, %12 ], [ %34, %30 ]
  %29 = icmp eq i32 %27, 0
  br i1 %29, label %42, label %36

30:
  %31 = phi ptr [ %34, %30 ], [ %14, %12 ]
  %32 = phi i32 [ %33, %30 ], [ %13, %12 ]
  store i32 %6, ptr %31, align 4, !tbaa !5
  %33 = add i32 %32, -4
  %34 = getelementptr inbounds i8, ptr %31, i32 4
  %35 = icmp ugt i32 %33, 3
  br i1 %35, label %30, label %26, !llvm.loop !11

36:
  %37 = phi ptr [ %40, %36 ], [ %28, %26 ]
  %38 = phi i32 [ %39, %36 ], [ %27, %26 ]
  %39 = add i32 %38, -1
  %40 = getelementptr inbounds i8, ptr %37, i32 1
  store i8 %4, ptr %37, align 1, !tbaa !5
  %41 = icmp eq i32 %39, 0
  br i1 %41, label %42, label %36, !llvm.loop !12

42:
  ret ptr %0
}

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(write, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = distinct !{!8, !9, !10}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!"llvm.loop.unroll.disable"}
!11 = distinct !{!11, !9, !10}
!12 = distinct !{!12, !9, !10}
