source_filename = "libc/round_double.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local double @trunc(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, -9223372036854775808
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = add nsw i32 %7, -1023
  %9 = icmp ugt i32 %7, 1074
  br i1 %9, label %21, label %10

10:
  %11 = icmp ult i32 %7, 1023
  br i1 %11, label %12, label %14

12:
  %13 = bitcast i64 %3 to double
  br label %21

14:
  %15 = zext nneg i32 %8 to i64
  %16 = lshr i64 4503599627370496, %15
  %17 = sub nsw i64 0, %16
  %18 = and i64 %17, %5
  %19 = or disjoint i64 %18, %3
  %20 = bitcast i64 %19 to double
  br label %21

21:
  %22 = phi double [ %13, %12 ], [ %20, %14 ], [ %0, %1 ]
  ret double %22
}

define dso_local double @floor(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, -9223372036854775808
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = add nsw i32 %7, -1023
  %9 = icmp ne i64 %3, 0
  %10 = icmp ugt i32 %7, 1074
  br i1 %10, label %29, label %11

11:
  %12 = icmp ult i32 %7, 1023
  br i1 %12, label %13, label %19

13:
  %14 = icmp ne i64 %5, 0
  %15 = and i1 %9, %14
  %16 = select i1 %15, i64 4607182418800017408, i64 0
  %17 = or disjoint i64 %16, %3
  %18 = bitcast i64 %17 to double
  br label %29

19:
  %20 = zext nneg i32 %8 to i64
  %21 = lshr i64 4503599627370496, %20
  %22 = add nsw i64 %21, -1
  %23 = select i1 %9, i64 %22, i64 0
  %24 = add nuw i64 %23, %5
  %25 = sub nsw i64 0, %21
  %26 = and i64 %24, %25
  %27 = or i64 %26, %3
  %28 = bitcast i64 %27 to double
  br label %29

29:
  %30 = phi double [ %18, %13 ], [ %28, %19 ], [ %0, %1 ]
  ret double %30
}

define dso_local double @ceil(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, -9223372036854775808
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = add nsw i32 %7, -1023
  %9 = icmp eq i64 %3, 0
  %10 = icmp ugt i32 %7, 1074
  br i1 %10, label %29, label %11

11:
  %12 = icmp ult i32 %7, 1023
  br i1 %12, label %13, label %19

13:
  %14 = icmp ne i64 %5, 0
  %15 = and i1 %9, %14
  %16 = select i1 %15, i64 4607182418800017408, i64 0
  %17 = or disjoint i64 %16, %3
  %18 = bitcast i64 %17 to double
  br label %29

19:
  %20 = zext nneg i32 %8 to i64
  %21 = lshr i64 4503599627370496, %20
  %22 = add nsw i64 %21, -1
  %23 = select i1 %9, i64 %22, i64 0
  %24 = add nuw i64 %23, %5
  %25 = sub nsw i64 0, %21
  %26 = and i64 %24, %25
  %27 = or i64 %26, %3
  %28 = bitcast i64 %27 to double
  br label %29

29:
  %30 = phi double [ %18, %13 ], [ %28, %19 ], [ %0, %1 ]
  ret double %30
}

define dso_local double @round(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, -9223372036854775808
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = add nsw i32 %7, -1023
  %9 = icmp ugt i32 %7, 1074
  br i1 %9, label %26, label %10

10:
  %11 = icmp ult i32 %7, 1023
  br i1 %11, label %12, label %17

12:
  %13 = icmp ugt i64 %5, 4602678819172646911
  %14 = select i1 %13, i64 4607182418800017408, i64 0
  %15 = or disjoint i64 %14, %3
  %16 = bitcast i64 %15 to double
  br label %26

17:
  %18 = zext nneg i32 %8 to i64
  %19 = lshr i64 4503599627370496, %18
  %20 = lshr i64 2251799813685248, %18
  %21 = add nuw i64 %20, %5
  %22 = sub nsw i64 0, %19
  %23 = and i64 %21, %22
  %24 = or i64 %23, %3
  %25 = bitcast i64 %24 to double
  br label %26

26:
  %27 = phi double [ %16, %12 ], [ %25, %17 ], [ %0, %1 ]
  ret double %27
}

define dso_local double @roundeven(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, -9223372036854775808
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = add nsw i32 %7, -1023
  %9 = icmp ugt i32 %7, 1074
  br i1 %9, label %30, label %10

10:
  %11 = icmp ult i32 %7, 1023
  br i1 %11, label %12, label %17

12:
  %13 = icmp ugt i64 %5, 4602678819172646912
  %14 = select i1 %13, i64 4607182418800017408, i64 0
  %15 = or disjoint i64 %14, %3
  %16 = bitcast i64 %15 to double
  br label %30

17:
  %18 = zext nneg i32 %8 to i64
  %19 = lshr i64 4503599627370496, %18
  %20 = lshr i64 2251799813685248, %18
  %21 = and i64 %19, %5
  %22 = icmp eq i64 %21, 0
  %23 = sext i1 %22 to i64
  %24 = add nuw i64 %20, %5
  %25 = add i64 %24, %23
  %26 = sub nsw i64 0, %19
  %27 = and i64 %25, %26
  %28 = or i64 %27, %3
  %29 = bitcast i64 %28 to double
  br label %30

30:
  %31 = phi double [ %16, %12 ], [ %29, %17 ], [ %0, %1 ]
  ret double %31
}

define dso_local double @rint(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, -9223372036854775808
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = add nsw i32 %7, -1023
  %9 = icmp ugt i32 %7, 1074
  br i1 %9, label %30, label %10

10:
  %11 = icmp ult i32 %7, 1023
  br i1 %11, label %12, label %17

12:
  %13 = icmp ugt i64 %5, 4602678819172646912
  %14 = select i1 %13, i64 4607182418800017408, i64 0
  %15 = or disjoint i64 %14, %3
  %16 = bitcast i64 %15 to double
  br label %30

17:
  %18 = zext nneg i32 %8 to i64
  %19 = lshr i64 4503599627370496, %18
  %20 = lshr i64 2251799813685248, %18
  %21 = and i64 %19, %5
  %22 = icmp eq i64 %21, 0
  %23 = sext i1 %22 to i64
  %24 = add nuw i64 %20, %5
  %25 = add i64 %24, %23
  %26 = sub nsw i64 0, %19
  %27 = and i64 %25, %26
  %28 = or i64 %27, %3
  %29 = bitcast i64 %28 to double
  br label %30

30:
  %31 = phi double [ %16, %12 ], [ %29, %17 ], [ %0, %1 ]
  ret double %31
}

define dso_local double @nearbyint(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, -9223372036854775808
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = add nsw i32 %7, -1023
  %9 = icmp ugt i32 %7, 1074
  br i1 %9, label %30, label %10

10:
  %11 = icmp ult i32 %7, 1023
  br i1 %11, label %12, label %17

12:
  %13 = icmp ugt i64 %5, 4602678819172646912
  %14 = select i1 %13, i64 4607182418800017408, i64 0
  %15 = or disjoint i64 %14, %3
  %16 = bitcast i64 %15 to double
  br label %30

17:
  %18 = zext nneg i32 %8 to i64
  %19 = lshr i64 4503599627370496, %18
  %20 = lshr i64 2251799813685248, %18
  %21 = and i64 %19, %5
  %22 = icmp eq i64 %21, 0
  %23 = sext i1 %22 to i64
  %24 = add nuw i64 %20, %5
  %25 = add i64 %24, %23
  %26 = sub nsw i64 0, %19
  %27 = and i64 %25, %26
  %28 = or i64 %27, %3
  %29 = bitcast i64 %28 to double
  br label %30

30:
  %31 = phi double [ %16, %12 ], [ %29, %17 ], [ %0, %1 ]
  ret double %31
}

define dso_local i32 @lround(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, -9223372036854775808
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = add nsw i32 %7, -1023
  %9 = icmp ugt i32 %7, 1074
  br i1 %9, label %26, label %10

10:
  %11 = icmp ult i32 %7, 1023
  br i1 %11, label %12, label %17

12:
  %13 = icmp ugt i64 %5, 4602678819172646911
  %14 = select i1 %13, i64 4607182418800017408, i64 0
  %15 = or disjoint i64 %14, %3
  %16 = bitcast i64 %15 to double
  br label %26

17:
  %18 = zext nneg i32 %8 to i64
  %19 = lshr i64 4503599627370496, %18
  %20 = lshr i64 2251799813685248, %18
  %21 = add nuw i64 %20, %5
  %22 = sub nsw i64 0, %19
  %23 = and i64 %21, %22
  %24 = or i64 %23, %3
  %25 = bitcast i64 %24 to double
  br label %26

26:
  %27 = phi double [ %16, %12 ], [ %25, %17 ], [ %0, %1 ]
  %28 = fptosi double %27 to i32
  ret i32 %28
}

define dso_local i32 @lrint(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, -9223372036854775808
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = add nsw i32 %7, -1023
  %9 = icmp ugt i32 %7, 1074
  br i1 %9, label %30, label %10

10:
  %11 = icmp ult i32 %7, 1023
  br i1 %11, label %12, label %17

12:
  %13 = icmp ugt i64 %5, 4602678819172646912
  %14 = select i1 %13, i64 4607182418800017408, i64 0
  %15 = or disjoint i64 %14, %3
  %16 = bitcast i64 %15 to double
  br label %30

17:
  %18 = zext nneg i32 %8 to i64
  %19 = lshr i64 4503599627370496, %18
  %20 = lshr i64 2251799813685248, %18
  %21 = and i64 %19, %5
  %22 = icmp eq i64 %21, 0
  %23 = sext i1 %22 to i64
  %24 = add nuw i64 %20, %5
  %25 = add i64 %24, %23
  %26 = sub nsw i64 0, %19
  %27 = and i64 %25, %26
  %28 = or i64 %27, %3
  %29 = bitcast i64 %28 to double
  br label %30

30:
  %31 = phi double [ %16, %12 ], [ %29, %17 ], [ %0, %1 ]
  %32 = fptosi double %31 to i32
  ret i32 %32
}

define dso_local i64 @llround(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, -9223372036854775808
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = add nsw i32 %7, -1023
  %9 = icmp ugt i32 %7, 1074
  br i1 %9, label %26, label %10

10:
  %11 = icmp ult i32 %7, 1023
  br i1 %11, label %12, label %17

12:
  %13 = icmp ugt i64 %5, 4602678819172646911
  %14 = select i1 %13, i64 4607182418800017408, i64 0
  %15 = or disjoint i64 %14, %3
  %16 = bitcast i64 %15 to double
  br label %26

17:
  %18 = zext nneg i32 %8 to i64
  %19 = lshr i64 4503599627370496, %18
  %20 = lshr i64 2251799813685248, %18
  %21 = add nuw i64 %20, %5
  %22 = sub nsw i64 0, %19
  %23 = and i64 %21, %22
  %24 = or i64 %23, %3
  %25 = bitcast i64 %24 to double
  br label %26

26:
  %27 = phi double [ %16, %12 ], [ %25, %17 ], [ %0, %1 ]
  %28 = fptosi double %27 to i64
  ret i64 %28
}

define dso_local i64 @llrint(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = and i64 %2, -9223372036854775808
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = lshr i64 %5, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = add nsw i32 %7, -1023
  %9 = icmp ugt i32 %7, 1074
  br i1 %9, label %30, label %10

10:
  %11 = icmp ult i32 %7, 1023
  br i1 %11, label %12, label %17

12:
  %13 = icmp ugt i64 %5, 4602678819172646912
  %14 = select i1 %13, i64 4607182418800017408, i64 0
  %15 = or disjoint i64 %14, %3
  %16 = bitcast i64 %15 to double
  br label %30

17:
  %18 = zext nneg i32 %8 to i64
  %19 = lshr i64 4503599627370496, %18
  %20 = lshr i64 2251799813685248, %18
  %21 = and i64 %19, %5
  %22 = icmp eq i64 %21, 0
  %23 = sext i1 %22 to i64
  %24 = add nuw i64 %20, %5
  %25 = add i64 %24, %23
  %26 = sub nsw i64 0, %19
  %27 = and i64 %25, %26
  %28 = or i64 %27, %3
  %29 = bitcast i64 %28 to double
  br label %30

30:
  %31 = phi double [ %16, %12 ], [ %29, %17 ], [ %0, %1 ]
  %32 = fptosi double %31 to i64
  ret i64 %32
}

define dso_local double @modf(double noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #1 {
  %3 = bitcast double %0 to i64
  %4 = and i64 %3, -9223372036854775808
  %5 = tail call double @llvm.fabs.f64(double %0)
  %6 = bitcast double %5 to i64
  %7 = lshr i64 %6, 52
  %8 = trunc nuw nsw i64 %7 to i32
  %9 = add nsw i32 %8, -1023
  %10 = icmp ugt i32 %8, 1074
  br i1 %10, label %22, label %11

11:
  %12 = icmp ult i32 %8, 1023
  br i1 %12, label %13, label %15

13:
  %14 = bitcast i64 %4 to double
  br label %22

15:
  %16 = zext nneg i32 %9 to i64
  %17 = lshr i64 4503599627370496, %16
  %18 = sub nsw i64 0, %17
  %19 = and i64 %18, %6
  %20 = or disjoint i64 %19, %4
  %21 = bitcast i64 %20 to double
  br label %22

22:
  %23 = phi double [ %14, %13 ], [ %21, %15 ], [ %0, %2 ]
  store double %23, ptr %1, align 8, !tbaa !2
  %24 = fcmp oeq double %5, 0x7FF0000000000000
  %25 = fsub double %0, %23
  %26 = tail call double @llvm.fabs.f64(double %25)
  %27 = select i1 %24, double 0.000000e+00, double %26
  %28 = bitcast double %27 to i64
  %29 = or disjoint i64 %4, %28
  %30 = bitcast i64 %29 to double
  ret double %30
}

declare double @llvm.fabs.f64(double) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"double", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
