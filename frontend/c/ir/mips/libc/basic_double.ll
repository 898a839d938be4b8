source_filename = "libc/basic_double.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local noundef double @fabs(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  ret double %2
}

define dso_local double @copysign(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = bitcast double %3 to i64
  %5 = bitcast double %1 to i64
  %6 = and i64 %5, -9223372036854775808
  %7 = or disjoint i64 %6, %4
  %8 = bitcast i64 %7 to double
  ret double %8
}

define dso_local noundef double @sqrt(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @llvm.sqrt.f64(double %0)
  ret double %2
}

declare double @llvm.sqrt.f64(double) #1

define dso_local noundef double @fmin(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = tail call double @llvm.fabs.f64(double %1)
  %6 = bitcast double %5 to i64
  %7 = icmp ugt i64 %6, 9218868437227405312
  br i1 %7, label %19, label %8

8:
  %9 = tail call double @llvm.fabs.f64(double %0)
  %10 = bitcast double %9 to i64
  %11 = icmp ugt i64 %10, 9218868437227405312
  br i1 %11, label %18, label %12

12:
  %13 = and i64 %4, %3
  %14 = icmp ugt i64 %3, %4
  %15 = icmp slt i64 %3, %4
  %16 = icmp slt i64 %13, 0
  %17 = select i1 %16, i1 %14, i1 %15
  br i1 %17, label %19, label %18

18:
  br label %19

19:
  %20 = phi double [ %1, %18 ], [ %0, %12 ], [ %0, %2 ]
  ret double %20
}

define dso_local noundef double @fmax(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = tail call double @llvm.fabs.f64(double %1)
  %6 = bitcast double %5 to i64
  %7 = icmp ugt i64 %6, 9218868437227405312
  br i1 %7, label %19, label %8

8:
  %9 = tail call double @llvm.fabs.f64(double %0)
  %10 = bitcast double %9 to i64
  %11 = icmp ugt i64 %10, 9218868437227405312
  br i1 %11, label %18, label %12

12:
  %13 = and i64 %4, %3
  %14 = icmp ugt i64 %4, %3
  %15 = icmp slt i64 %4, %3
  %16 = icmp slt i64 %13, 0
  %17 = select i1 %16, i1 %14, i1 %15
  br i1 %17, label %19, label %18

18:
  br label %19

19:
  %20 = phi double [ %1, %18 ], [ %0, %12 ], [ %0, %2 ]
  ret double %20
}

define dso_local noundef double @fdim(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = fcmp ole double %0, %1
  %4 = fsub double %0, %1
  %5 = select i1 %3, double 0.000000e+00, double %4
  ret double %5
}

declare double @llvm.fabs.f64(double) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
