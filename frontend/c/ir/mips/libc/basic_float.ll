source_filename = "libc/basic_float.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local noundef float @fabsf(float noundef %0) local_unnamed_addr #0 {
  %2 = tail call float @llvm.fabs.f32(float %0)
  ret float %2
}

define dso_local float @copysignf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = tail call float @llvm.fabs.f32(float %0)
  %4 = bitcast float %3 to i32
  %5 = bitcast float %1 to i32
  %6 = and i32 %5, -2147483648
  %7 = or disjoint i32 %6, %4
  %8 = bitcast i32 %7 to float
  ret float %8
}

define dso_local noundef float @sqrtf(float noundef %0) local_unnamed_addr #0 {
  %2 = tail call float @llvm.sqrt.f32(float %0)
  ret float %2
}

declare float @llvm.sqrt.f32(float) #1

define dso_local noundef float @fminf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = tail call float @llvm.fabs.f32(float %1)
  %6 = bitcast float %5 to i32
  %7 = icmp ugt i32 %6, 2139095040
  br i1 %7, label %19, label %8

8:
  %9 = tail call float @llvm.fabs.f32(float %0)
  %10 = bitcast float %9 to i32
  %11 = icmp ugt i32 %10, 2139095040
  br i1 %11, label %18, label %12

12:
  %13 = and i32 %4, %3
  %14 = icmp ugt i32 %3, %4
  %15 = icmp slt i32 %3, %4
  %16 = icmp slt i32 %13, 0
  %17 = select i1 %16, i1 %14, i1 %15
  br i1 %17, label %19, label %18

18:
  br label %19

19:
  %20 = phi float [ %1, %18 ], [ %0, %12 ], [ %0, %2 ]
  ret float %20
}

define dso_local noundef float @fmaxf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = tail call float @llvm.fabs.f32(float %1)
  %6 = bitcast float %5 to i32
  %7 = icmp ugt i32 %6, 2139095040
  br i1 %7, label %19, label %8

8:
  %9 = tail call float @llvm.fabs.f32(float %0)
  %10 = bitcast float %9 to i32
  %11 = icmp ugt i32 %10, 2139095040
  br i1 %11, label %18, label %12

12:
  %13 = and i32 %4, %3
  %14 = icmp ugt i32 %4, %3
  %15 = icmp slt i32 %4, %3
  %16 = icmp slt i32 %13, 0
  %17 = select i1 %16, i1 %14, i1 %15
  br i1 %17, label %19, label %18

18:
  br label %19

19:
  %20 = phi float [ %1, %18 ], [ %0, %12 ], [ %0, %2 ]
  ret float %20
}

define dso_local noundef float @fdimf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = fcmp ole float %0, %1
  %4 = fsub float %0, %1
  %5 = select i1 %3, float 0.000000e+00, float %4
  ret float %5
}

declare float @llvm.fabs.f32(float) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
