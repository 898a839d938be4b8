source_filename = "libc/string_search.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local noundef ptr @memchr(ptr noundef readonly %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %16, label %5

5:
  %6 = trunc i32 %1 to i8
  br label %7

7:
  %8 = phi ptr [ %0, %5 ], [ %13, %12 ]
  %9 = phi i32 [ %2, %5 ], [ %14, %12 ]
  %10 = load i8, ptr %8, align 1, !tbaa !2
  %11 = icmp eq i8 %10, %6
  br i1 %11, label %16, label %12

12:
  %13 = getelementptr inbounds i8, ptr %8, i32 1
  %14 = add i32 %9, -1
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %16, label %7, !llvm.loop !5

16:
  %17 = phi ptr [ null, %3 ], [ %8, %7 ], [ null, %12 ]
  ret ptr %17
}

define dso_local noundef ptr @memrchr(ptr noundef readonly %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = trunc i32 %1 to i8
  br label %5

5:
  %6 = phi i32 [ %2, %3 ], [ %9, %8 ]
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %13, label %8

8:
  %9 = add i32 %6, -1
  %10 = getelementptr inbounds i8, ptr %0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !2
  %12 = icmp eq i8 %11, %4
  br i1 %12, label %13, label %5, !llvm.loop !8

13:
  %14 = phi ptr [ %10, %8 ], [ null, %5 ]
  ret ptr %14
}

define dso_local noundef ptr @strchr(ptr noundef readonly %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = shl i32 %1, 24
  %4 = ashr exact i32 %3, 24
  %5 = load i8, ptr %0, align 1, !tbaa !2
  %6 = sext i8 %5 to i32
  %7 = icmp eq i32 %4, %6
  br i1 %7, label %17, label %8

8:
  %9 = phi i8 [ %14, %12 ], [ %5, %2 ]
  %10 = phi ptr [ %13, %12 ], [ %0, %2 ]
  %11 = icmp eq i8 %9, 0
  br i1 %11, label %17, label %12

12:
  %13 = getelementptr inbounds i8, ptr %10, i32 1
  %14 = load i8, ptr %13, align 1, !tbaa !2
  %15 = sext i8 %14 to i32
  %16 = icmp eq i32 %4, %15
  br i1 %16, label %17, label %8, !llvm.loop !9

17:
  %18 = phi ptr [ %0, %2 ], [ %13, %12 ], [ null, %8 ]
  ret ptr %18
}

define dso_local ptr @strrchr(ptr noundef readonly %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = shl i32 %1, 24
  %4 = ashr exact i32 %3, 24
  br label %5

5:
  %6 = phi ptr [ %0, %2 ], [ %12, %5 ]
  %7 = phi ptr [ null, %2 ], [ %11, %5 ]
  %8 = load i8, ptr %6, align 1, !tbaa !2
  %9 = sext i8 %8 to i32
  %10 = icmp eq i32 %4, %9
  %11 = select i1 %10, ptr %6, ptr %7
  %12 = getelementptr inbounds i8, ptr %6, i32 1
  %13 = icmp eq i8 %8, 0
  br i1 %13, label %14, label %5, !llvm.loop !10

14:
  ret ptr %11
}

define dso_local ptr @strstr(ptr noundef readonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1, !tbaa !2
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %22, label %5

5:
  %6 = phi ptr [ %21, %20 ], [ %0, %2 ]
  br label %7

7:
  %8 = phi i8 [ %3, %5 ], [ %16, %13 ]
  %9 = phi i32 [ 0, %5 ], [ %14, %13 ]
  %10 = getelementptr inbounds i8, ptr %6, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !2
  %12 = icmp eq i8 %11, %8
  br i1 %12, label %13, label %18

13:
  %14 = add i32 %9, 1
  %15 = getelementptr inbounds i8, ptr %1, i32 %14
  %16 = load i8, ptr %15, align 1, !tbaa !2
  %17 = icmp eq i8 %16, 0
  br i1 %17, label %22, label %7, !llvm.loop !11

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
  %3 = load i8, ptr %0, align 1, !tbaa !2
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %24, label %5

5:
  %6 = load i8, ptr %1, align 1, !tbaa !2
  br label %7

7:
  %8 = phi i8 [ %3, %5 ], [ %22, %19 ]
  %9 = phi i32 [ 0, %5 ], [ %20, %19 ]
  %10 = icmp eq i8 %8, %6
  br i1 %10, label %19, label %11

11:
  %12 = phi i8 [ %17, %15 ], [ %6, %7 ]
  %13 = phi ptr [ %16, %15 ], [ %1, %7 ]
  %14 = icmp eq i8 %12, 0
  br i1 %14, label %24, label %15

15:
  %16 = getelementptr inbounds i8, ptr %13, i32 1
  %17 = load i8, ptr %16, align 1, !tbaa !2
  %18 = icmp eq i8 %8, %17
  br i1 %18, label %19, label %11, !llvm.loop !9

19:
  %20 = add i32 %9, 1
  %21 = getelementptr inbounds i8, ptr %0, i32 %20
  %22 = load i8, ptr %21, align 1, !tbaa !2
  %23 = icmp eq i8 %22, 0
  br i1 %23, label %24, label %7, !llvm.loop !12

24:
  %25 = phi i32 [ 0, %2 ], [ %9, %11 ], [ %20, %19 ]
  ret i32 %25
}

define dso_local i32 @strcspn(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1, !tbaa !2
  %4 = load i8, ptr %0, align 1, !tbaa !2
  %5 = icmp eq i8 %4, %3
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
  %15 = load i8, ptr %14, align 1, !tbaa !2
  %16 = icmp eq i8 %7, %15
  br i1 %16, label %22, label %9, !llvm.loop !9

17:
  %18 = add i32 %8, 1
  %19 = getelementptr inbounds i8, ptr %0, i32 %18
  %20 = load i8, ptr %19, align 1, !tbaa !2
  %21 = icmp eq i8 %20, %3
  br i1 %21, label %22, label %6, !llvm.loop !13

22:
  %23 = phi i32 [ 0, %2 ], [ %8, %13 ], [ %18, %17 ]
  ret i32 %23
}

define dso_local ptr @strpbrk(ptr noundef readonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1, !tbaa !2
  %4 = load i8, ptr %0, align 1, !tbaa !2
  %5 = icmp eq i8 %4, %3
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
  %15 = load i8, ptr %14, align 1, !tbaa !2
  %16 = icmp eq i8 %7, %15
  br i1 %16, label %22, label %9, !llvm.loop !9

17:
  %18 = add i32 %8, 1
  %19 = getelementptr inbounds i8, ptr %0, i32 %18
  %20 = load i8, ptr %19, align 1, !tbaa !2
  %21 = icmp eq i8 %20, %3
  br i1 %21, label %22, label %6, !llvm.loop !13

22:
  %23 = phi i8 [ %3, %2 ], [ %7, %13 ], [ %3, %17 ]
  %24 = phi i32 [ 0, %2 ], [ %8, %13 ], [ %18, %17 ]
  %25 = getelementptr inbounds i8, ptr %0, i32 %24
  %26 = icmp eq i8 %23, 0
  %27 = select i1 %26, ptr null, ptr %25
  ret ptr %27
}

attributes #0 = { nofree norecurse nosync nounwind memory(read, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree norecurse nosync nounwind memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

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
!13 = distinct !{!13, !6, !7}
