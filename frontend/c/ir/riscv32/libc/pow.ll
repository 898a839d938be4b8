source_filename = "libc/pow.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local double @pow(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = fcmp oeq double %1, 0.000000e+00
  %4 = fcmp oeq double %0, 1.000000e+00
  %5 = or i1 %4, %3
  br i1 %5, label %48, label %6

6:
  %7 = fcmp uno double %0, %1
  br i1 %7, label %8, label %10

8:
  %9 = fadd double %0, %1
  br label %48

10:
  %11 = bitcast double %0 to i64
  %12 = icmp slt i64 %11, 0
  br i1 %12, label %13, label %22

13:
  %14 = tail call double @trunc(double noundef %1) #4
  %15 = fcmp une double %14, %1
  br i1 %15, label %20, label %16

16:
  %17 = fmul double %1, 5.000000e-01
  %18 = tail call double @trunc(double noundef %17) #4
  %19 = fcmp une double %18, %17
  br label %22

20:
  %21 = tail call i1 @llvm.is.fpclass.f64(double %0, i32 27)
  br i1 %21, label %48, label %22

22:
  %23 = phi i1 [ false, %20 ], [ false, %10 ], [ %19, %16 ]
  %24 = tail call double @llvm.fabs.f64(double %0)
  %25 = fcmp oeq double %24, 1.000000e+00
  br i1 %25, label %44, label %26

26:
  %27 = tail call i1 @llvm.is.fpclass.f64(double %0, i32 612)
  %28 = tail call double @llvm.fabs.f64(double %1)
  %29 = fcmp ogt double %28, 0x4450000000000000
  %30 = or i1 %27, %29
  br i1 %30, label %31, label %36

31:
  %32 = fcmp ogt double %24, 1.000000e+00
  %33 = fcmp ule double %1, 0.000000e+00
  %34 = xor i1 %32, %33
  %35 = select i1 %34, double 0x7FF0000000000000, double 0.000000e+00
  br label %44

36:
  %37 = tail call { double, double } @__mdlc_precise_log(double noundef %24) #4
  %38 = extractvalue { double, double } %37, 0
  %39 = extractvalue { double, double } %37, 1
  %40 = tail call { double, double } @__mdlc_pair_multiply(double %1, double 0.000000e+00, double %38, double %39) #4
  %41 = extractvalue { double, double } %40, 0
  %42 = extractvalue { double, double } %40, 1
  %43 = tail call double @__mdlc_exp(double %41, double %42) #4
  br label %44

44:
  %45 = phi double [ %35, %31 ], [ %43, %36 ], [ 1.000000e+00, %22 ]
  %46 = fneg double %45
  %47 = select i1 %23, double %46, double %45
  br label %48

48:
  %49 = phi double [ %9, %8 ], [ 1.000000e+00, %2 ], [ %47, %44 ], [ 0x7FF8000000000000, %20 ]
  ret double %49
}

declare dso_local double @trunc(double noundef) local_unnamed_addr #1

declare double @llvm.fabs.f64(double) #2

declare dso_local double @__mdlc_exp(double, double) local_unnamed_addr #1

declare dso_local { double, double } @__mdlc_precise_log(double noundef) local_unnamed_addr #1

declare dso_local { double, double } @__mdlc_pair_multiply(double, double, double, double) local_unnamed_addr #1

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #3

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
