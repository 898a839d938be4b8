source_filename = "support/memcmp.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local range(i32 -255, 256) i32 @memcmp(ptr noundef %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %0 to i32
  %5 = and i32 %4, 3
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %7, label %25

7:
  %8 = ptrtoint ptr %1 to i32
  %9 = and i32 %8, 3
  %10 = icmp eq i32 %9, 0
  %11 = icmp ugt i32 %2, 3
  %12 = and i1 %11, %10
  br i1 %12, label %13, label %25

13:
  %14 = phi i32 [ %23, %20 ], [ %2, %7 ]
  %15 = phi ptr [ %21, %20 ], [ %0, %7 ]
  %16 = phi ptr [ %22, %20 ], [ %1, %7 ]
  %17 = load i32, ptr %15, align 4, !tbaa !2
  %18 = load i32, ptr %16, align 4, !tbaa !2
  %19 = icmp eq i32 %17, %18
  br i1 %19, label %20, label %30

20:
  %21 = getelementptr inbounds i8, ptr %15, i32 4
  %22 = getelementptr inbounds i8, ptr %16, i32 4
  %23 = add i32 %14, -4
  %24 = icmp ugt i32 %23, 3
  br i1 %24, label %13, label %25

25:
  %26 = phi i32 [ %2, %7 ], [ %2, %3 ], [ %23, %20 ]
  %27 = phi ptr [ %0, %7 ], [ %0, %3 ], [ %21, %20 ]
  %28 = phi ptr [ %1, %7 ], [ %1, %3 ], [ %22, %20 ]
  %29 = icmp eq i32 %26, 0
  br i1 %29, label %50, label %30

30:
  %31 = phi ptr [ %28, %25 ], [ %16, %13 ]
  %32 = phi ptr [ %27, %25 ], [ %15, %13 ]
  %33 = phi i32 [ %26, %25 ], [ %14, %13 ]
  br label %34

34:
  %35 = phi ptr [ %48, %45 ], [ %31, %30 ]
  %36 = phi ptr [ %47, %45 ], [ %32, %30 ]
  %37 = phi i32 [ %46, %45 ], [ %33, %30 ]
  %38 = load i8, ptr %36, align 1, !tbaa !2
  %39 = load i8, ptr %35, align 1, !tbaa !2
  %40 = icmp eq i8 %38, %39
  br i1 %40, label %45, label %41

41:
  %42 = zext i8 %39 to i32
  %43 = zext i8 %38 to i32
  %44 = sub nsw i32 %43, %42
  br label %50

45:
  %46 = add i32 %37, -1
  %47 = getelementptr inbounds i8, ptr %36, i32 1
  %48 = getelementptr inbounds i8, ptr %35, i32 1
  %49 = icmp eq i32 %46, 0
  br i1 %49, label %50, label %34, !llvm.loop !5

50:
  %51 = phi i32 [ %44, %41 ], [ 0, %25 ], [ 0, %45 ]
  ret i32 %51
}

define dso_local range(i32 -255, 256) i32 @bcmp(ptr noundef %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = ptrtoint ptr %0 to i32
  %5 = and i32 %4, 3
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %7, label %25

7:
  %8 = ptrtoint ptr %1 to i32
  %9 = and i32 %8, 3
  %10 = icmp eq i32 %9, 0
  %11 = icmp ugt i32 %2, 3
  %12 = and i1 %11, %10
  br i1 %12, label %13, label %25

13:
  %14 = phi i32 [ %23, %20 ], [ %2, %7 ]
  %15 = phi ptr [ %21, %20 ], [ %0, %7 ]
  %16 = phi ptr [ %22, %20 ], [ %1, %7 ]
  %17 = load i32, ptr %15, align 4, !tbaa !2
  %18 = load i32, ptr %16, align 4, !tbaa !2
  %19 = icmp eq i32 %17, %18
  br i1 %19, label %20, label %30

20:
  %21 = getelementptr inbounds i8, ptr %15, i32 4
  %22 = getelementptr inbounds i8, ptr %16, i32 4
  %23 = add i32 %14, -4
  %24 = icmp ugt i32 %23, 3
  br i1 %24, label %13, label %25

25:
  %26 = phi i32 [ %2, %7 ], [ %2, %3 ], [ %23, %20 ]
  %27 = phi ptr [ %0, %7 ], [ %0, %3 ], [ %21, %20 ]
  %28 = phi ptr [ %1, %7 ], [ %1, %3 ], [ %22, %20 ]
  %29 = icmp eq i32 %26, 0
  br i1 %29, label %50, label %30

30:
  %31 = phi ptr [ %28, %25 ], [ %16, %13 ]
  %32 = phi ptr [ %27, %25 ], [ %15, %13 ]
  %33 = phi i32 [ %26, %25 ], [ %14, %13 ]
  br label %34

34:
  %35 = phi ptr [ %48, %45 ], [ %31, %30 ]
  %36 = phi ptr [ %47, %45 ], [ %32, %30 ]
  %37 = phi i32 [ %46, %45 ], [ %33, %30 ]
  %38 = load i8, ptr %36, align 1, !tbaa !2
  %39 = load i8, ptr %35, align 1, !tbaa !2
  %40 = icmp eq i8 %38, %39
  br i1 %40, label %45, label %41

41:
  %42 = zext i8 %39 to i32
  %43 = zext i8 %38 to i32
  %44 = sub nsw i32 %43, %42
  br label %50

45:
  %46 = add i32 %37, -1
  %47 = getelementptr inbounds i8, ptr %36, i32 1
  %48 = getelementptr inbounds i8, ptr %35, i32 1
  %49 = icmp eq i32 %46, 0
  br i1 %49, label %50, label %34, !llvm.loop !5

50:
  %51 = phi i32 [ %44, %41 ], [ 0, %25 ], [ 0, %45 ]
  ret i32 %51
}

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(read, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = distinct !{!5, !6, !7}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!"llvm.loop.unroll.disable"}
