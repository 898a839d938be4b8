source_filename = "libc/hyperbolic.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.exponential = type { %struct.pair, i32 }
%struct.pair = type { double, double }

define dso_local double @sinh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.exponential, align 8
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = fcmp olt double %3, 0x3E30000000000000
  br i1 %4, label %38, label %5

5:
  %6 = fcmp olt double %3, 2.200000e+01
  br i1 %6, label %24, label %7

7:
  %8 = fcmp olt double %3, 8.000000e+02
  br i1 %8, label %11, label %9

9:
  %10 = fmul double %3, 0x7FF0000000000000
  br label %21

11:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #4
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %2, double %3, double 0.000000e+00) #5
  %12 = load double, ptr %2, align 8
  %13 = getelementptr inbounds i8, ptr %2, i32 8
  %14 = load double, ptr %13, align 8
  %15 = call { double, double } @__mdlc_pair_add(double 1.000000e+00, double 0.000000e+00, double %12, double %14) #5
  %16 = extractvalue { double, double } %15, 0
  %17 = getelementptr inbounds i8, ptr %2, i32 16
  %18 = load i32, ptr %17, align 8, !tbaa !5
  %19 = add nsw i32 %18, -1
  %20 = call double @scalbn(double noundef %16, i32 noundef %19) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #4
  br label %21

21:
  %22 = phi double [ %20, %11 ], [ %10, %9 ]
  %23 = call double @llvm.copysign.f64(double %22, double %0)
  br label %38

24:
  %25 = tail call { double, double } @__mdlc_expm1(double noundef %3) #5
  %26 = extractvalue { double, double } %25, 0
  %27 = extractvalue { double, double } %25, 1
  %28 = tail call double @llvm.copysign.f64(double 5.000000e-01, double %0)
  %29 = tail call { double, double } @__mdlc_pair_add(double %26, double %27, double 1.000000e+00, double 0.000000e+00) #5
  %30 = extractvalue { double, double } %29, 0
  %31 = extractvalue { double, double } %29, 1
  %32 = tail call { double, double } @__mdlc_pair_divide(double %26, double %27, double %30, double %31) #5
  %33 = extractvalue { double, double } %32, 0
  %34 = extractvalue { double, double } %32, 1
  %35 = tail call { double, double } @__mdlc_pair_add(double %26, double %27, double %33, double %34) #5
  %36 = extractvalue { double, double } %35, 0
  %37 = fmul double %28, %36
  br label %38

38:
  %39 = phi double [ %37, %24 ], [ %23, %21 ], [ %0, %1 ]
  ret double %39
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare double @llvm.fabs.f64(double) #2

declare double @llvm.copysign.f64(double, double) #2

declare dso_local { double, double } @__mdlc_expm1(double noundef) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local double @cosh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.exponential, align 8
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = fcmp olt double %3, 2.200000e+01
  br i1 %4, label %19, label %5

5:
  %6 = fcmp olt double %3, 8.000000e+02
  br i1 %6, label %9, label %7

7:
  %8 = fmul double %3, 0x7FF0000000000000
  br label %32

9:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #4
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %2, double %3, double 0.000000e+00) #5
  %10 = load double, ptr %2, align 8
  %11 = getelementptr inbounds i8, ptr %2, i32 8
  %12 = load double, ptr %11, align 8
  %13 = call { double, double } @__mdlc_pair_add(double 1.000000e+00, double 0.000000e+00, double %10, double %12) #5
  %14 = extractvalue { double, double } %13, 0
  %15 = getelementptr inbounds i8, ptr %2, i32 16
  %16 = load i32, ptr %15, align 8, !tbaa !5
  %17 = add nsw i32 %16, -1
  %18 = call double @scalbn(double noundef %14, i32 noundef %17) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #4
  br label %32

19:
  %20 = tail call { double, double } @__mdlc_expm1(double noundef %3) #5
  %21 = extractvalue { double, double } %20, 0
  %22 = extractvalue { double, double } %20, 1
  %23 = tail call { double, double } @__mdlc_pair_add(double %21, double %22, double 1.000000e+00, double 0.000000e+00) #5
  %24 = extractvalue { double, double } %23, 0
  %25 = extractvalue { double, double } %23, 1
  %26 = tail call { double, double } @__mdlc_pair_divide(double 1.000000e+00, double 0.000000e+00, double %24, double %25) #5
  %27 = extractvalue { double, double } %26, 0
  %28 = extractvalue { double, double } %26, 1
  %29 = tail call { double, double } @__mdlc_pair_add(double %24, double %25, double %27, double %28) #5
  %30 = extractvalue { double, double } %29, 0
  %31 = fmul double %30, 5.000000e-01
  br label %32

32:
  %33 = phi double [ %31, %19 ], [ %18, %9 ], [ %8, %7 ]
  ret double %33
}

define dso_local double @tanh(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp ult double %2, 0x3E30000000000000
  br i1 %3, label %19, label %4

4:
  %5 = fcmp ult double %2, 2.200000e+01
  br i1 %5, label %8, label %6

6:
  %7 = tail call double @llvm.copysign.f64(double 1.000000e+00, double %0)
  br label %19

8:
  %9 = fmul double %2, 2.000000e+00
  %10 = tail call { double, double } @__mdlc_expm1(double noundef %9) #5
  %11 = extractvalue { double, double } %10, 0
  %12 = extractvalue { double, double } %10, 1
  %13 = tail call { double, double } @__mdlc_pair_add(double %11, double %12, double 2.000000e+00, double 0.000000e+00) #5
  %14 = extractvalue { double, double } %13, 0
  %15 = extractvalue { double, double } %13, 1
  %16 = tail call { double, double } @__mdlc_pair_divide(double %11, double %12, double %14, double %15) #5
  %17 = extractvalue { double, double } %16, 0
  %18 = tail call double @llvm.copysign.f64(double %17, double %0)
  br label %19

19:
  %20 = phi double [ %7, %6 ], [ %18, %8 ], [ %0, %1 ]
  ret double %20
}

declare dso_local void @__mdlc_exponential(ptr dead_on_unwind writable sret(%struct.exponential) align 8, double, double) local_unnamed_addr #3

declare dso_local double @scalbn(double noundef, i32 noundef) local_unnamed_addr #3

declare dso_local { double, double } @__mdlc_pair_add(double, double, double, double) local_unnamed_addr #3

declare dso_local { double, double } @__mdlc_pair_divide(double, double, double, double) local_unnamed_addr #3

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !11, i64 16}
!6 = !{!"", !7, i64 0, !11, i64 16}
!7 = !{!"", !8, i64 0, !8, i64 8}
!8 = !{!"double", !9, i64 0}
!9 = !{!"omnipotent char", !10, i64 0}
!10 = !{!"Simple C/C++ TBAA"}
!11 = !{!"int", !9, i64 0}
