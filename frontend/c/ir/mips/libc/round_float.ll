source_filename = "libc/round_float.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local float @truncf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = lshr i32 %5, 23
  %7 = add nsw i32 %6, -127
  %8 = icmp ugt i32 %5, 1258291199
  br i1 %8, label %19, label %9

9:
  %10 = icmp ult i32 %5, 1065353216
  br i1 %10, label %11, label %13

11:
  %12 = bitcast i32 %3 to float
  br label %19

13:
  %14 = lshr i32 8388608, %7
  %15 = sub nsw i32 0, %14
  %16 = and i32 %15, %5
  %17 = or disjoint i32 %16, %3
  %18 = bitcast i32 %17 to float
  br label %19

19:
  %20 = phi float [ %12, %11 ], [ %18, %13 ], [ %0, %1 ]
  ret float %20
}

define dso_local float @floorf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = lshr i32 %5, 23
  %7 = add nsw i32 %6, -127
  %8 = icmp ne i32 %3, 0
  %9 = icmp ugt i32 %5, 1258291199
  br i1 %9, label %27, label %10

10:
  %11 = icmp ult i32 %5, 1065353216
  br i1 %11, label %12, label %18

12:
  %13 = icmp ne i32 %5, 0
  %14 = and i1 %8, %13
  %15 = select i1 %14, i32 1065353216, i32 0
  %16 = or disjoint i32 %15, %3
  %17 = bitcast i32 %16 to float
  br label %27

18:
  %19 = lshr i32 8388608, %7
  %20 = add nsw i32 %19, -1
  %21 = select i1 %8, i32 %20, i32 0
  %22 = add nuw nsw i32 %21, %5
  %23 = sub nsw i32 0, %19
  %24 = and i32 %22, %23
  %25 = or i32 %24, %3
  %26 = bitcast i32 %25 to float
  br label %27

27:
  %28 = phi float [ %17, %12 ], [ %26, %18 ], [ %0, %1 ]
  ret float %28
}

define dso_local float @ceilf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = lshr i32 %5, 23
  %7 = add nsw i32 %6, -127
  %8 = icmp eq i32 %3, 0
  %9 = icmp ugt i32 %5, 1258291199
  br i1 %9, label %27, label %10

10:
  %11 = icmp ult i32 %5, 1065353216
  br i1 %11, label %12, label %18

12:
  %13 = icmp ne i32 %5, 0
  %14 = and i1 %8, %13
  %15 = select i1 %14, i32 1065353216, i32 0
  %16 = or disjoint i32 %15, %3
  %17 = bitcast i32 %16 to float
  br label %27

18:
  %19 = lshr i32 8388608, %7
  %20 = add nsw i32 %19, -1
  %21 = select i1 %8, i32 %20, i32 0
  %22 = add nuw nsw i32 %21, %5
  %23 = sub nsw i32 0, %19
  %24 = and i32 %22, %23
  %25 = or i32 %24, %3
  %26 = bitcast i32 %25 to float
  br label %27

27:
  %28 = phi float [ %17, %12 ], [ %26, %18 ], [ %0, %1 ]
  ret float %28
}

define dso_local float @roundf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = lshr i32 %5, 23
  %7 = add nsw i32 %6, -127
  %8 = icmp ugt i32 %5, 1258291199
  br i1 %8, label %24, label %9

9:
  %10 = icmp ult i32 %5, 1065353216
  br i1 %10, label %11, label %16

11:
  %12 = icmp ugt i32 %5, 1056964607
  %13 = select i1 %12, i32 1065353216, i32 0
  %14 = or disjoint i32 %13, %3
  %15 = bitcast i32 %14 to float
  br label %24

16:
  %17 = lshr i32 8388608, %7
  %18 = lshr i32 4194304, %7
  %19 = add nuw nsw i32 %18, %5
  %20 = sub nsw i32 0, %17
  %21 = and i32 %19, %20
  %22 = or disjoint i32 %21, %3
  %23 = bitcast i32 %22 to float
  br label %24

24:
  %25 = phi float [ %15, %11 ], [ %23, %16 ], [ %0, %1 ]
  ret float %25
}

define dso_local float @roundevenf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = lshr i32 %5, 23
  %7 = add nsw i32 %6, -127
  %8 = icmp ugt i32 %5, 1258291199
  br i1 %8, label %28, label %9

9:
  %10 = icmp ult i32 %5, 1065353216
  br i1 %10, label %11, label %16

11:
  %12 = icmp ugt i32 %5, 1056964608
  %13 = select i1 %12, i32 1065353216, i32 0
  %14 = or disjoint i32 %13, %3
  %15 = bitcast i32 %14 to float
  br label %28

16:
  %17 = lshr i32 8388608, %7
  %18 = lshr i32 4194304, %7
  %19 = and i32 %17, %5
  %20 = icmp eq i32 %19, 0
  %21 = sext i1 %20 to i32
  %22 = add nuw nsw i32 %18, %5
  %23 = add nsw i32 %22, %21
  %24 = sub nsw i32 0, %17
  %25 = and i32 %23, %24
  %26 = or i32 %25, %3
  %27 = bitcast i32 %26 to float
  br label %28

28:
  %29 = phi float [ %15, %11 ], [ %27, %16 ], [ %0, %1 ]
  ret float %29
}

define dso_local float @rintf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = lshr i32 %5, 23
  %7 = add nsw i32 %6, -127
  %8 = icmp ugt i32 %5, 1258291199
  br i1 %8, label %28, label %9

9:
  %10 = icmp ult i32 %5, 1065353216
  br i1 %10, label %11, label %16

11:
  %12 = icmp ugt i32 %5, 1056964608
  %13 = select i1 %12, i32 1065353216, i32 0
  %14 = or disjoint i32 %13, %3
  %15 = bitcast i32 %14 to float
  br label %28

16:
  %17 = lshr i32 8388608, %7
  %18 = lshr i32 4194304, %7
  %19 = and i32 %17, %5
  %20 = icmp eq i32 %19, 0
  %21 = sext i1 %20 to i32
  %22 = add nuw nsw i32 %18, %5
  %23 = add nsw i32 %22, %21
  %24 = sub nsw i32 0, %17
  %25 = and i32 %23, %24
  %26 = or i32 %25, %3
  %27 = bitcast i32 %26 to float
  br label %28

28:
  %29 = phi float [ %15, %11 ], [ %27, %16 ], [ %0, %1 ]
  ret float %29
}

define dso_local float @nearbyintf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = lshr i32 %5, 23
  %7 = add nsw i32 %6, -127
  %8 = icmp ugt i32 %5, 1258291199
  br i1 %8, label %28, label %9

9:
  %10 = icmp ult i32 %5, 1065353216
  br i1 %10, label %11, label %16

11:
  %12 = icmp ugt i32 %5, 1056964608
  %13 = select i1 %12, i32 1065353216, i32 0
  %14 = or disjoint i32 %13, %3
  %15 = bitcast i32 %14 to float
  br label %28

16:
  %17 = lshr i32 8388608, %7
  %18 = lshr i32 4194304, %7
  %19 = and i32 %17, %5
  %20 = icmp eq i32 %19, 0
  %21 = sext i1 %20 to i32
  %22 = add nuw nsw i32 %18, %5
  %23 = add nsw i32 %22, %21
  %24 = sub nsw i32 0, %17
  %25 = and i32 %23, %24
  %26 = or i32 %25, %3
  %27 = bitcast i32 %26 to float
  br label %28

28:
  %29 = phi float [ %15, %11 ], [ %27, %16 ], [ %0, %1 ]
  ret float %29
}

define dso_local i32 @lroundf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = lshr i32 %5, 23
  %7 = add nsw i32 %6, -127
  %8 = icmp ugt i32 %5, 1258291199
  br i1 %8, label %24, label %9

9:
  %10 = icmp ult i32 %5, 1065353216
  br i1 %10, label %11, label %16

11:
  %12 = icmp ugt i32 %5, 1056964607
  %13 = select i1 %12, i32 1065353216, i32 0
  %14 = or disjoint i32 %13, %3
  %15 = bitcast i32 %14 to float
  br label %24

16:
  %17 = lshr i32 8388608, %7
  %18 = lshr i32 4194304, %7
  %19 = add nuw nsw i32 %18, %5
  %20 = sub nsw i32 0, %17
  %21 = and i32 %19, %20
  %22 = or disjoint i32 %21, %3
  %23 = bitcast i32 %22 to float
  br label %24

24:
  %25 = phi float [ %15, %11 ], [ %23, %16 ], [ %0, %1 ]
  %26 = fptosi float %25 to i32
  ret i32 %26
}

define dso_local i32 @lrintf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = lshr i32 %5, 23
  %7 = add nsw i32 %6, -127
  %8 = icmp ugt i32 %5, 1258291199
  br i1 %8, label %28, label %9

9:
  %10 = icmp ult i32 %5, 1065353216
  br i1 %10, label %11, label %16

11:
  %12 = icmp ugt i32 %5, 1056964608
  %13 = select i1 %12, i32 1065353216, i32 0
  %14 = or disjoint i32 %13, %3
  %15 = bitcast i32 %14 to float
  br label %28

16:
  %17 = lshr i32 8388608, %7
  %18 = lshr i32 4194304, %7
  %19 = and i32 %17, %5
  %20 = icmp eq i32 %19, 0
  %21 = sext i1 %20 to i32
  %22 = add nuw nsw i32 %18, %5
  %23 = add nsw i32 %22, %21
  %24 = sub nsw i32 0, %17
  %25 = and i32 %23, %24
  %26 = or i32 %25, %3
  %27 = bitcast i32 %26 to float
  br label %28

28:
  %29 = phi float [ %15, %11 ], [ %27, %16 ], [ %0, %1 ]
  %30 = fptosi float %29 to i32
  ret i32 %30
}

define dso_local i64 @llroundf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = lshr i32 %5, 23
  %7 = add nsw i32 %6, -127
  %8 = icmp ugt i32 %5, 1258291199
  br i1 %8, label %24, label %9

9:
  %10 = icmp ult i32 %5, 1065353216
  br i1 %10, label %11, label %16

11:
  %12 = icmp ugt i32 %5, 1056964607
  %13 = select i1 %12, i32 1065353216, i32 0
  %14 = or disjoint i32 %13, %3
  %15 = bitcast i32 %14 to float
  br label %24

16:
  %17 = lshr i32 8388608, %7
  %18 = lshr i32 4194304, %7
  %19 = add nuw nsw i32 %18, %5
  %20 = sub nsw i32 0, %17
  %21 = and i32 %19, %20
  %22 = or disjoint i32 %21, %3
  %23 = bitcast i32 %22 to float
  br label %24

24:
  %25 = phi float [ %15, %11 ], [ %23, %16 ], [ %0, %1 ]
  %26 = fptosi float %25 to i64
  ret i64 %26
}

define dso_local i64 @llrintf(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = lshr i32 %5, 23
  %7 = add nsw i32 %6, -127
  %8 = icmp ugt i32 %5, 1258291199
  br i1 %8, label %28, label %9

9:
  %10 = icmp ult i32 %5, 1065353216
  br i1 %10, label %11, label %16

11:
  %12 = icmp ugt i32 %5, 1056964608
  %13 = select i1 %12, i32 1065353216, i32 0
  %14 = or disjoint i32 %13, %3
  %15 = bitcast i32 %14 to float
  br label %28

16:
  %17 = lshr i32 8388608, %7
  %18 = lshr i32 4194304, %7
  %19 = and i32 %17, %5
  %20 = icmp eq i32 %19, 0
  %21 = sext i1 %20 to i32
  %22 = add nuw nsw i32 %18, %5
  %23 = add nsw i32 %22, %21
  %24 = sub nsw i32 0, %17
  %25 = and i32 %23, %24
  %26 = or i32 %25, %3
  %27 = bitcast i32 %26 to float
  br label %28

28:
  %29 = phi float [ %15, %11 ], [ %27, %16 ], [ %0, %1 ]
  %30 = fptosi float %29 to i64
  ret i64 %30
}

define dso_local float @modff(float noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #1 {
  %3 = bitcast float %0 to i32
  %4 = and i32 %3, -2147483648
  %5 = tail call float @llvm.fabs.f32(float %0)
  %6 = bitcast float %5 to i32
  %7 = lshr i32 %6, 23
  %8 = add nsw i32 %7, -127
  %9 = icmp ugt i32 %6, 1258291199
  br i1 %9, label %20, label %10

10:
  %11 = icmp ult i32 %6, 1065353216
  br i1 %11, label %12, label %14

12:
  %13 = bitcast i32 %4 to float
  br label %20

14:
  %15 = lshr i32 8388608, %8
  %16 = sub nsw i32 0, %15
  %17 = and i32 %16, %6
  %18 = or disjoint i32 %17, %4
  %19 = bitcast i32 %18 to float
  br label %20

20:
  %21 = phi float [ %13, %12 ], [ %19, %14 ], [ %0, %2 ]
  store float %21, ptr %1, align 4, !tbaa !2
  %22 = fcmp oeq float %5, 0x7FF0000000000000
  %23 = fsub float %0, %21
  %24 = tail call float @llvm.fabs.f32(float %23)
  %25 = select i1 %22, float 0.000000e+00, float %24
  %26 = bitcast float %25 to i32
  %27 = or disjoint i32 %4, %26
  %28 = bitcast i32 %27 to float
  ret float %28
}

declare float @llvm.fabs.f32(float) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"float", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
