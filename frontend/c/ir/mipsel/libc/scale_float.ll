source_filename = "libc/scale_float.c"
target datalayout = "e-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mipsel-unknown-unknown-elf"

define dso_local float @frexpf(float noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #0 {
  store i32 0, ptr %1, align 4, !tbaa !2
  %3 = bitcast float %0 to i32
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = add nsw i32 %5, -2139095040
  %7 = icmp ult i32 %6, -2139095039
  br i1 %7, label %34, label %8

8:
  %9 = lshr i32 %3, 23
  %10 = and i32 %9, 255
  %11 = icmp eq i32 %10, 0
  %12 = shl i32 %3, 8
  br i1 %11, label %13, label %17, !prof !6

13:
  %14 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %12, i1 false)
  %15 = shl i32 %12, %14
  %16 = sub nsw i32 1, %14
  br label %19

17:
  %18 = or i32 %12, -2147483648
  br label %19

19:
  %20 = phi i32 [ %15, %13 ], [ %18, %17 ]
  %21 = phi i32 [ %16, %13 ], [ %10, %17 ]
  %22 = add nsw i32 %21, -126
  store i32 %22, ptr %1, align 4, !tbaa !2
  %23 = and i32 %3, -2147483648
  %24 = lshr i32 %20, 8
  %25 = and i32 %20, 255
  %26 = and i32 %24, 1
  %27 = or i32 %26, %25
  %28 = icmp ugt i32 %27, 128
  %29 = zext i1 %28 to i32
  %30 = or disjoint i32 %23, 1048576000
  %31 = add nuw nsw i32 %30, %24
  %32 = add nuw nsw i32 %31, %29
  %33 = bitcast i32 %32 to float
  br label %34

34:
  %35 = phi float [ %33, %19 ], [ %0, %2 ]
  ret float %35
}

define dso_local range(i32 2147483647, 2147483521) i32 @ilogbf(float noundef %0) local_unnamed_addr #1 {
  %2 = tail call float @llvm.fabs.f32(float %0)
  %3 = bitcast float %2 to i32
  %4 = add nsw i32 %3, -2139095040
  %5 = icmp ult i32 %4, -2139095039
  br i1 %5, label %6, label %9

6:
  %7 = icmp eq i32 %3, 0
  %8 = select i1 %7, i32 -2147483647, i32 2147483647
  br label %21

9:
  %10 = bitcast float %0 to i32
  %11 = lshr i32 %10, 23
  %12 = and i32 %11, 255
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %14, label %18, !prof !6

14:
  %15 = shl i32 %10, 8
  %16 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %15, i1 false)
  %17 = sub nsw i32 1, %16
  br label %18

18:
  %19 = phi i32 [ %17, %14 ], [ %12, %9 ]
  %20 = add nsw i32 %19, -127
  br label %21

21:
  %22 = phi i32 [ %8, %6 ], [ %20, %18 ]
  ret i32 %22
}

define dso_local float @logbf(float noundef %0) local_unnamed_addr #1 {
  %2 = bitcast float %0 to i32
  %3 = tail call float @llvm.fabs.f32(float %0)
  %4 = bitcast float %3 to i32
  %5 = add nsw i32 %4, -2139095040
  %6 = icmp ult i32 %5, -2139095039
  br i1 %6, label %19, label %7

7:
  %8 = lshr i32 %2, 23
  %9 = and i32 %8, 255
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %11, label %15, !prof !6

11:
  %12 = shl i32 %2, 8
  %13 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %12, i1 false)
  %14 = sub nsw i32 1, %13
  br label %15

15:
  %16 = phi i32 [ %14, %11 ], [ %9, %7 ]
  %17 = add nsw i32 %16, -127
  %18 = sitofp i32 %17 to float
  br label %23

19:
  %20 = icmp eq i32 %4, 0
  %21 = fmul float %0, %0
  %22 = select i1 %20, float 0xFFF0000000000000, float %21
  br label %23

23:
  %24 = phi float [ %18, %15 ], [ %22, %19 ]
  ret float %24
}

define dso_local float @scalbnf(float noundef %0, i32 noundef signext %1) local_unnamed_addr #1 {
  %3 = bitcast float %0 to i32
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = add nsw i32 %5, -2139095040
  %7 = icmp ult i32 %6, -2139095039
  br i1 %7, label %58, label %8

8:
  %9 = tail call i32 @llvm.smax.i32(i32 %1, i32 -508)
  %10 = tail call i32 @llvm.smin.i32(i32 %9, i32 508)
  %11 = lshr i32 %3, 23
  %12 = and i32 %11, 255
  %13 = icmp eq i32 %12, 0
  %14 = shl i32 %3, 8
  br i1 %13, label %15, label %19, !prof !6

15:
  %16 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %14, i1 false)
  %17 = shl i32 %14, %16
  %18 = sub nsw i32 1, %16
  br label %21

19:
  %20 = or i32 %14, -2147483648
  br label %21

21:
  %22 = phi i32 [ %17, %15 ], [ %20, %19 ]
  %23 = phi i32 [ %18, %15 ], [ %12, %19 ]
  %24 = and i32 %3, -2147483648
  %25 = add nsw i32 %23, %10
  %26 = icmp sgt i32 %25, 254
  br i1 %26, label %27, label %29, !prof !6

27:
  %28 = or disjoint i32 %24, 2139095040
  br label %55

29:
  %30 = icmp slt i32 %25, 1
  br i1 %30, label %31, label %41, !prof !6

31:
  %32 = sub nsw i32 1, %25
  %33 = tail call i32 @llvm.umin.i32(i32 %32, i32 31)
  %34 = lshr i32 %22, %33
  %35 = shl nsw i32 -1, %33
  %36 = xor i32 %35, -1
  %37 = and i32 %22, %36
  %38 = icmp ne i32 %37, 0
  %39 = zext i1 %38 to i32
  %40 = or i32 %34, %39
  br label %41

41:
  %42 = phi i32 [ 1, %31 ], [ %25, %29 ]
  %43 = phi i32 [ %40, %31 ], [ %22, %29 ]
  %44 = lshr i32 %43, 8
  %45 = and i32 %43, 255
  %46 = and i32 %44, 1
  %47 = or i32 %46, %45
  %48 = icmp ugt i32 %47, 128
  %49 = shl nuw nsw i32 %42, 23
  %50 = zext i1 %48 to i32
  %51 = add i32 %24, -8388608
  %52 = add i32 %51, %49
  %53 = add nuw i32 %52, %44
  %54 = add nuw i32 %53, %50
  br label %55

55:
  %56 = phi i32 [ %28, %27 ], [ %54, %41 ]
  %57 = bitcast i32 %56 to float
  br label %58

58:
  %59 = phi float [ %57, %55 ], [ %0, %2 ]
  ret float %59
}

define dso_local float @ldexpf(float noundef %0, i32 noundef signext %1) local_unnamed_addr #1 {
  %3 = bitcast float %0 to i32
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = add nsw i32 %5, -2139095040
  %7 = icmp ult i32 %6, -2139095039
  br i1 %7, label %58, label %8

8:
  %9 = tail call i32 @llvm.smax.i32(i32 %1, i32 -508)
  %10 = tail call i32 @llvm.smin.i32(i32 %9, i32 508)
  %11 = lshr i32 %3, 23
  %12 = and i32 %11, 255
  %13 = icmp eq i32 %12, 0
  %14 = shl i32 %3, 8
  br i1 %13, label %15, label %19, !prof !6

15:
  %16 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %14, i1 false)
  %17 = shl i32 %14, %16
  %18 = sub nsw i32 1, %16
  br label %21

19:
  %20 = or i32 %14, -2147483648
  br label %21

21:
  %22 = phi i32 [ %17, %15 ], [ %20, %19 ]
  %23 = phi i32 [ %18, %15 ], [ %12, %19 ]
  %24 = and i32 %3, -2147483648
  %25 = add nsw i32 %23, %10
  %26 = icmp sgt i32 %25, 254
  br i1 %26, label %27, label %29, !prof !6

27:
  %28 = or disjoint i32 %24, 2139095040
  br label %55

29:
  %30 = icmp slt i32 %25, 1
  br i1 %30, label %31, label %41, !prof !6

31:
  %32 = sub nsw i32 1, %25
  %33 = tail call i32 @llvm.umin.i32(i32 %32, i32 31)
  %34 = lshr i32 %22, %33
  %35 = shl nsw i32 -1, %33
  %36 = xor i32 %35, -1
  %37 = and i32 %22, %36
  %38 = icmp ne i32 %37, 0
  %39 = zext i1 %38 to i32
  %40 = or i32 %34, %39
  br label %41

41:
  %42 = phi i32 [ 1, %31 ], [ %25, %29 ]
  %43 = phi i32 [ %40, %31 ], [ %22, %29 ]
  %44 = lshr i32 %43, 8
  %45 = and i32 %43, 255
  %46 = and i32 %44, 1
  %47 = or i32 %46, %45
  %48 = icmp ugt i32 %47, 128
  %49 = shl nuw nsw i32 %42, 23
  %50 = zext i1 %48 to i32
  %51 = add i32 %24, -8388608
  %52 = add i32 %51, %49
  %53 = add nuw i32 %52, %44
  %54 = add nuw i32 %53, %50
  br label %55

55:
  %56 = phi i32 [ %28, %27 ], [ %54, %41 ]
  %57 = bitcast i32 %56 to float
  br label %58

58:
  %59 = phi float [ %57, %55 ], [ %0, %2 ]
  ret float %59
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2

declare i32 @llvm.smax.i32(i32, i32) #3

declare i32 @llvm.smin.i32(i32, i32) #3

declare i32 @llvm.umin.i32(i32, i32) #3

declare float @llvm.fabs.f32(float) #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!"branch_weights", !"expected", i32 1, i32 2000}
