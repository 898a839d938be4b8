source_filename = "libc/string_search.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local noundef ptr @memchr(ptr noundef readonly %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %16, label %5

5:
  %6 = trunc i32 %1 to i8
  br label %7

7:
  %8 = phi ptr [ %0, %5 ], [ %13, %12 ]
  %9 = phi i32 [ %2, %5 ], [ %14, %12 ]
  %10 = load i8, ptr %8, align 1, !tbaa !5
  %11 = icmp eq i8 %10, %6
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds i8, ptr %8, i32 1
  %14 = add i32 %9, -1
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %16, label %7, !llvm.loop !8

16:
  %17 = phi ptr [ null, %3 ], [ %8, %7 ], [ null, %12 ]
  ret ptr %17
}

define dso_local noundef ptr @memrchr(ptr noundef readonly %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = trunc i32 %1 to i8
  br label %5

5:
  %6 = phi i32 [ %2, %3 ], [ %9, %8 ]
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %13, label %8

8:
  %9 = add i32 %6, -1
  %10 = getelementptr inbounds i8, ptr %0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !5
  %12 = icmp eq i8 %11, %4
  br i1 %12, label %13, label %5, !llvm.loop !11

13:
  %14 = phi ptr [ %10, %8 ], [ null, %5 ]
  ret ptr %14
}

define dso_local noundef ptr @strchr(ptr noundef readonly %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = trunc i32 %1 to i8
  %4 = load i8, ptr %0, align 1, !tbaa !5
  %5 = icmp eq i8 %4, %3
  br i1 %5, label %14, label %6

6:
  %7 = phi i8 [ %12, %10 ], [ %4, %2 ]
  %8 = phi ptr [ %11, %10 ], [ %0, %2 ]
  %9 = icmp eq i8 %7, 0
  br i1 %9, label %14, label %10

10:
  %11 = getelementptr inbounds i8, ptr %8, i32 1
  %12 = load i8, ptr %11, align 1, !tbaa !5
  %13 = icmp eq i8 %12, %3
  br i1 %13, label %14, label %6, !llvm.loop !12

14:
  %15 = phi ptr [ %0, %2 ], [ %11, %10 ], [ null, %6 ]
  ret ptr %15
}

define dso_local ptr @strrchr(ptr noundef readonly %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = trunc i32 %1 to i8
  br label %4

4:
  %5 = phi ptr [ %0, %2 ], [ %10, %4 ]
  %6 = phi ptr [ null, %2 ], [ %9, %4 ]
  %7 = load i8, ptr %5, align 1, !tbaa !5
  %8 = icmp eq i8 %7, %3
  %9 = select i1 %8, ptr %5, ptr %6
  %10 = getelementptr inbounds i8, ptr %5, i32 1
  %11 = icmp eq i8 %7, 0
  br i1 %11, label %12, label %4, !llvm.loop !13

12:
  ret ptr %9
}

define dso_local ptr @strstr(ptr noundef readonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1, !tbaa !5
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %22, label %5

5:
  %6 = phi ptr [ %21, %20 ], [ %0, %2 ]
  br label %7

7:
  %8 = phi i8 [ %3, %5 ], [ %16, %13 ]
  %9 = phi i32 [ 0, %5 ], [ %14, %13 ]
  %10 = getelementptr inbounds i8, ptr %6, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !5
  %12 = icmp eq i8 %11, %8
  br i1 %12, label %13, label %18

13:
  %14 = add i32 %9, 1
  %15 = getelementptr inbounds i8, ptr %1, i32 %14
  %16 = load i8, ptr %15, align 1, !tbaa !5
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %22, label %7, !llvm.loop !14

18:
  %19 = icmp eq i8 %11, 0
  br i1 %19, label %22, label %20

20:
  %21 = getelementptr inbounds i8, ptr %6, i32 1
  br label %5

22:
  %23 = phi ptr [ %0, %2 ], [ %6, %13 ], [ null, %18 ]
  ret ptr %23
}

define dso_local i32 @strspn(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %0, align 1, !tbaa !5
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %24, label %5

5:
  %6 = load i8, ptr %1, align 1, !tbaa !5
  br label %7

7:
  %8 = phi i8 [ %3, %5 ], [ %22, %19 ]
  %9 = phi i32 [ 0, %5 ], [ %20, %19 ]
  %10 = icmp eq i8 %6, %8
  br i1 %10, label %19, label %11

11:
  %12 = phi i8 [ %17, %15 ], [ %6, %7 ]
  %13 = phi ptr [ %16, %15 ], [ %1, %7 ]
  %14 = icmp eq i8 %12, 0
  br i1 %14, label %24, label %15

15:
  %16 = getelementptr inbounds i8, ptr %13, i32 1
  %17 = load i8, ptr %16, align 1, !tbaa !5
  %18 = icmp eq i8 %17, %8
  br i1 %18, label %19, label %11, !llvm.loop !12

19:
  %20 = add i32 %9, 1
  %21 = getelementptr inbounds i8, ptr %0, i32 %20
  %22 = load i8, ptr %21, align 1, !tbaa !5
  %23 = icmp eq i8 %22, 0
  br i1 %23, label %24, label %7, !llvm.loop !15

24:
  %25 = phi i32 [ 0, %2 ], [ %9, %11 ], [ %20, %19 ]
  ret i32 %25
}

define dso_local i32 @strcspn(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1, !tbaa !5
  %4 = load i8, ptr %0, align 1, !tbaa !5
  %5 = icmp eq i8 %3, %4
  br i1 %5, label %22, label %6

6:
  %7 = phi i8 [ %20, %17 ], [ %4, %2 ]
  %8 = phi i32 [ %18, %17 ], [ 0, %2 ]
  br label %9

9:
  %10 = phi i8 [ %15, %13 ], [ %3, %6 ]
  %11 = phi ptr [ %14, %13 ], [ %1, %6 ]
  %12 = icmp eq i8 %10, 0
  br i1 %12, label %17, label %13

13:
  %14 = getelementptr inbounds i8, ptr %11, i32 1
  %15 = load i8, ptr %14, align 1, !tbaa !5
  %16 = icmp eq i8 %15, %7
  br i1 %16, label %22, label %9, !llvm.loop !12

17:
  %18 = add i32 %8, 1
  %19 = getelementptr inbounds i8, ptr %0, i32 %18
  %20 = load i8, ptr %19, align 1, !tbaa !5
  %21 = icmp eq i8 %3, %20
  br i1 %21, label %22, label %6, !llvm.loop !16

22:
  %23 = phi i32 [ 0, %2 ], [ %8, %13 ], [ %18, %17 ]
  ret i32 %23
}

define dso_local ptr @strpbrk(ptr noundef readonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1, !tbaa !5
  %4 = load i8, ptr %0, align 1, !tbaa !5
  %5 = icmp eq i8 %3, %4
  br i1 %5, label %22, label %6

6:
  %7 = phi i8 [ %20, %17 ], [ %4, %2 ]
  %8 = phi i32 [ %18, %17 ], [ 0, %2 ]
  br label %9

9:
  %10 = phi i8 [ %15, %13 ], [ %3, %6 ]
  %11 = phi ptr [ %14, %13 ], [ %1, %6 ]
  %12 = icmp eq i8 %10, 0
  br i1 %12, label %17, label %13

13:
  %14 = getelementptr inbounds i8, ptr %11, i32 1
  %15 = load i8, ptr %14, align 1, !tbaa !5
  %16 = icmp eq i8 %15, %7
  br i1 %16, label %22, label %9, !llvm.loop !12

17:
  %18 = add i32 %8, 1
  %19 = getelementptr inbounds i8, ptr %0, i32 %18
  %20 = load i8, ptr %19, align 1, !tbaa !5
  %21 = icmp eq i8 %3, %20
  br i1 %21, label %22, label %6, !llvm.loop !16

22:
  %23 = phi i8 [ %3, %2 ], [ %7, %13 ], [ %3, %17 ]
  %24 = phi i32 [ 0, %2 ], [ %8, %13 ], [ %18, %17 ]
  %25 = getelementptr inbounds i8, ptr %0, i32 %24
  %26 = icmp eq i8 %23, 0
  %27 = select i1 %26, ptr null, ptr %25
  ret ptr %27
}

attributes #0 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree norecurse nosync nounwind memory(argmem: read) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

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
!13 = distinct !{!13, !9, !10}
!14 = distinct !{!14, !9, !10}
!15 = distinct !{!15, !9, !10}
!16 = distinct !{!16, !9, !10}
