source_filename = "support/df_compare.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local range(i32 0, 2) i32 @__eqdf2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = icmp ne i64 %3, %4
  %6 = and i64 %3, 9223372036854775807
  %7 = icmp ugt i64 %6, 9218868437227405312
  %8 = or i1 %5, %7
  %9 = or i64 %4, %3
  %10 = and i64 %9, 9223372036854775807
  %11 = icmp ne i64 %10, 0
  %12 = and i1 %8, %11
  %13 = zext i1 %12 to i32
  ret i32 %13
}

define dso_local range(i32 -1, 1) i32 @__ltdf2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = and i64 %3, 9223372036854775807
  %6 = and i64 %4, 9223372036854775807
  %7 = tail call range(i64 0, -9223372036854775808) i64 @llvm.umax.i64(i64 %5, i64 %6)
  %8 = icmp ult i64 %7, 9218868437227405313
  %9 = sub nsw i64 -9223372036854775808, %3
  %10 = icmp slt i64 %3, 0
  %11 = select i1 %10, i64 %9, i64 %3
  %12 = sub nsw i64 -9223372036854775808, %4
  %13 = icmp slt i64 %4, 0
  %14 = select i1 %13, i64 %12, i64 %4
  %15 = icmp slt i64 %11, %14
  %16 = and i1 %8, %15
  %17 = sext i1 %16 to i32
  ret i32 %17
}

define dso_local range(i32 0, 2) i32 @__ledf2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = and i64 %3, 9223372036854775807
  %6 = and i64 %4, 9223372036854775807
  %7 = tail call range(i64 0, -9223372036854775808) i64 @llvm.umax.i64(i64 %5, i64 %6)
  %8 = icmp ugt i64 %7, 9218868437227405312
  %9 = sub nsw i64 -9223372036854775808, %3
  %10 = icmp slt i64 %3, 0
  %11 = select i1 %10, i64 %9, i64 %3
  %12 = sub nsw i64 -9223372036854775808, %4
  %13 = icmp slt i64 %4, 0
  %14 = select i1 %13, i64 %12, i64 %4
  %15 = icmp sgt i64 %11, %14
  %16 = or i1 %8, %15
  %17 = zext i1 %16 to i32
  ret i32 %17
}

define dso_local range(i32 0, 2) i32 @__unorddf2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = and i64 %3, 9223372036854775807
  %6 = and i64 %4, 9223372036854775807
  %7 = tail call range(i64 0, -9223372036854775808) i64 @llvm.umax.i64(i64 %5, i64 %6)
  %8 = icmp ugt i64 %7, 9218868437227405312
  %9 = zext i1 %8 to i32
  ret i32 %9
}

declare i64 @llvm.umax.i64(i64, i64) #1

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
