source_filename = "support/tf_compare.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local range(i32 1, 9) i32 @__mdlc_comparetf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = bitcast fp128 %1 to i128
  %5 = and i128 %3, 170141183460469231731687303715884105727
  %6 = and i128 %4, 170141183460469231731687303715884105727
  %7 = tail call i128 @llvm.umax.i128(i128 %5, i128 %6)
  %8 = icmp ult i128 %7, 170135991163610696904058773219554885633
  br i1 %8, label %9, label %20

9:
  %10 = sub nsw i128 -170141183460469231731687303715884105728, %3
  %11 = icmp slt i128 %3, 0
  %12 = select i1 %11, i128 %10, i128 %3
  %13 = sub nsw i128 -170141183460469231731687303715884105728, %4
  %14 = icmp slt i128 %4, 0
  %15 = select i1 %14, i128 %13, i128 %4
  %16 = icmp eq i128 %12, %15
  %17 = icmp slt i128 %12, %15
  %18 = select i1 %17, i32 4, i32 2
  %19 = select i1 %16, i32 1, i32 %18
  br label %20

20:
  %21 = phi i32 [ %19, %9 ], [ 8, %2 ]
  ret i32 %21
}

declare i128 @llvm.umax.i128(i128, i128) #1

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
