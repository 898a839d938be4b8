source_filename = "support/sf_compare.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local range(i32 0, 2) i32 @__eqsf2(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = icmp ne i32 %3, %4
  %6 = and i32 %3, 2147483647
  %7 = icmp ugt i32 %6, 2139095040
  %8 = or i1 %5, %7
  %9 = or i32 %4, %3
  %10 = and i32 %9, 2147483647
  %11 = icmp ne i32 %10, 0
  %12 = and i1 %8, %11
  %13 = zext i1 %12 to i32
  ret i32 %13
}

define dso_local range(i32 -1, 1) i32 @__ltsf2(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = and i32 %3, 2147483647
  %6 = and i32 %4, 2147483647
  %7 = tail call range(i32 0, -2147483648) i32 @llvm.umax.i32(i32 %5, i32 %6)
  %8 = icmp ult i32 %7, 2139095041
  %9 = sub nsw i32 -2147483648, %3
  %10 = icmp slt i32 %3, 0
  %11 = select i1 %10, i32 %9, i32 %3
  %12 = sub nsw i32 -2147483648, %4
  %13 = icmp slt i32 %4, 0
  %14 = select i1 %13, i32 %12, i32 %4
  %15 = icmp slt i32 %11, %14
  %16 = and i1 %8, %15
  %17 = sext i1 %16 to i32
  ret i32 %17
}

define dso_local range(i32 0, 2) i32 @__lesf2(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = and i32 %3, 2147483647
  %6 = and i32 %4, 2147483647
  %7 = tail call range(i32 0, -2147483648) i32 @llvm.umax.i32(i32 %5, i32 %6)
  %8 = icmp ugt i32 %7, 2139095040
  %9 = sub nsw i32 -2147483648, %3
  %10 = icmp slt i32 %3, 0
  %11 = select i1 %10, i32 %9, i32 %3
  %12 = sub nsw i32 -2147483648, %4
  %13 = icmp slt i32 %4, 0
  %14 = select i1 %13, i32 %12, i32 %4
  %15 = icmp sgt i32 %11, %14
  %16 = or i1 %8, %15
  %17 = zext i1 %16 to i32
  ret i32 %17
}

define dso_local range(i32 0, 2) i32 @__unordsf2(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = and i32 %3, 2147483647
  %6 = and i32 %4, 2147483647
  %7 = tail call range(i32 0, -2147483648) i32 @llvm.umax.i32(i32 %5, i32 %6)
  %8 = icmp ugt i32 %7, 2139095040
  %9 = zext i1 %8 to i32
  ret i32 %9
}

declare i32 @llvm.umax.i32(i32, i32) #1

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
