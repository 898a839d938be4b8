source_filename = "libc/exp.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.exponential = type { %struct.pair, i32 }
%struct.pair = type { double, double }

@EXP_SERIES = internal constant [13 x double] [double 5.000000e-01, double 0x3FC5555555555555, double 0x3FA5555555555555, double 0x3F81111111111111, double 0x3F56C16C16C16C17, double 0x3F2A01A01A01A01A, double 0x3EFA01A01A01A01A, double 0x3EC71DE3A556C734, double 0x3E927E4FB7789F5C, double 0x3E5AE64567F544E4, double 0x3E21EED8EFF8D898, double 0x3DE6124613A86D09, double 0x3DA93974A8C07C9D], align 8

define dso_local void @__mdlc_exponential(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.exponential) align 8 %0, double %1, double %2) local_unnamed_addr #0 {
  %4 = fmul double %1, 0x3FF71547652B82FE
  %5 = tail call double @llvm.copysign.f64(double 5.000000e-01, double %1)
  %6 = fadd double %4, %5
  %7 = fptosi double %6 to i32
  %8 = sitofp i32 %7 to double
  %9 = fmul double %8, 0x3FE62E42FEFA2000
  %10 = fsub double %1, %9
  %11 = fmul double %8, 0x3D69EF35793C7673
  %12 = fsub double %2, %11
  %13 = fadd double %10, %12
  %14 = fsub double %13, %10
  %15 = fsub double %13, %14
  %16 = fsub double %10, %15
  %17 = fsub double %12, %14
  %18 = fadd double %17, %16
  %19 = fmul double %13, %13
  %20 = tail call double @__mdlc_polynomial(double noundef %13, ptr noundef nonnull @EXP_SERIES, i32 noundef 13) #5
  %21 = fmul double %19, %20
  %22 = fadd double %13, 1.000000e+00
  %23 = fmul double %22, %18
  %24 = fadd double %23, %21
  %25 = fadd double %13, %24
  %26 = fsub double %25, %13
  %27 = fsub double %24, %26
  store double %25, ptr %0, align 8
  %28 = getelementptr inbounds i8, ptr %0, i32 8
  store double %27, ptr %28, align 8
  %29 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 %7, ptr %29, align 8, !tbaa !5
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare double @llvm.copysign.f64(double, double) #2

declare dso_local double @__mdlc_polynomial(double noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local double @__mdlc_exp(double %0, double %1) local_unnamed_addr #4 {
  %3 = alloca %struct.exponential, align 8
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = fcmp olt double %4, 8.000000e+02
  br i1 %5, label %10, label %6

6:
  %7 = fcmp olt double %0, 0.000000e+00
  %8 = fmul double %0, 0x7FF0000000000000
  %9 = select i1 %7, double 0.000000e+00, double %8
  br label %22

10:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #6
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %3, double %0, double %1) #7
  %11 = load double, ptr %3, align 8, !tbaa !12
  %12 = fadd double %11, 1.000000e+00
  %13 = fadd double %12, -1.000000e+00
  %14 = fsub double %11, %13
  %15 = getelementptr inbounds i8, ptr %3, i32 8
  %16 = load double, ptr %15, align 8, !tbaa !13
  %17 = fadd double %16, %14
  %18 = fadd double %12, %17
  %19 = getelementptr inbounds i8, ptr %3, i32 16
  %20 = load i32, ptr %19, align 8, !tbaa !5
  %21 = tail call double @scalbn(double noundef %18, i32 noundef %20) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #6
  br label %22

22:
  %23 = phi double [ %21, %10 ], [ %9, %6 ]
  ret double %23
}

declare double @llvm.fabs.f64(double) #2

declare dso_local double @scalbn(double noundef, i32 noundef) local_unnamed_addr #3

define dso_local { double, double } @__mdlc_expm1(double noundef %0) local_unnamed_addr #4 {
  %2 = alloca %struct.exponential, align 8
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %2, double %0, double 0.000000e+00) #7
  %3 = getelementptr inbounds i8, ptr %2, i32 16
  %4 = load i32, ptr %3, align 8, !tbaa !5
  %5 = tail call double @scalbn(double noundef 1.000000e+00, i32 noundef %4) #5
  %6 = fadd double %5, -1.000000e+00
  %7 = fsub double %6, %5
  %8 = fsub double %6, %7
  %9 = fsub double %5, %8
  %10 = fsub double -1.000000e+00, %7
  %11 = fadd double %10, %9
  %12 = load double, ptr %2, align 8, !tbaa !12
  %13 = fmul double %5, %12
  %14 = getelementptr inbounds i8, ptr %2, i32 8
  %15 = load double, ptr %14, align 8, !tbaa !13
  %16 = fmul double %5, %15
  %17 = tail call { double, double } @__mdlc_pair_add(double %6, double %11, double %13, double %16) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  ret { double, double } %17
}

define dso_local double @exp(double noundef %0) local_unnamed_addr #4 {
  %2 = alloca %struct.exponential, align 8
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = fcmp olt double %3, 8.000000e+02
  br i1 %4, label %9, label %5

5:
  %6 = fcmp olt double %0, 0.000000e+00
  %7 = fmul double %0, 0x7FF0000000000000
  %8 = select i1 %6, double 0.000000e+00, double %7
  br label %21

9:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %2, double %0, double 0.000000e+00) #7
  %10 = load double, ptr %2, align 8, !tbaa !12
  %11 = fadd double %10, 1.000000e+00
  %12 = fadd double %11, -1.000000e+00
  %13 = fsub double %10, %12
  %14 = getelementptr inbounds i8, ptr %2, i32 8
  %15 = load double, ptr %14, align 8, !tbaa !13
  %16 = fadd double %15, %13
  %17 = fadd double %11, %16
  %18 = getelementptr inbounds i8, ptr %2, i32 16
  %19 = load i32, ptr %18, align 8, !tbaa !5
  %20 = tail call double @scalbn(double noundef %17, i32 noundef %19) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  br label %21

21:
  %22 = phi double [ %20, %9 ], [ %8, %5 ]
  ret double %22
}

define dso_local double @exp2(double noundef %0) local_unnamed_addr #4 {
  %2 = alloca %struct.exponential, align 8
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = fcmp olt double %3, 1.100000e+03
  br i1 %4, label %5, label %10

5:
  %6 = tail call { double, double } @__mdlc_pair_multiply(double %0, double 0.000000e+00, double 0x3FE62E42FEFA39EF, double 0x3C7ABC9E3B39803F) #5
  %7 = extractvalue { double, double } %6, 1
  %8 = extractvalue { double, double } %6, 0
  %9 = tail call double @llvm.fabs.f64(double %8)
  br label %10

10:
  %11 = phi double [ %3, %1 ], [ %9, %5 ]
  %12 = phi double [ %0, %1 ], [ %8, %5 ]
  %13 = phi double [ 0.000000e+00, %1 ], [ %7, %5 ]
  %14 = fcmp olt double %11, 8.000000e+02
  br i1 %14, label %19, label %15

15:
  %16 = fcmp olt double %12, 0.000000e+00
  %17 = fmul double %12, 0x7FF0000000000000
  %18 = select i1 %16, double 0.000000e+00, double %17
  br label %31

19:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %2, double %12, double %13) #7
  %20 = load double, ptr %2, align 8, !tbaa !12
  %21 = fadd double %20, 1.000000e+00
  %22 = fadd double %21, -1.000000e+00
  %23 = fsub double %20, %22
  %24 = getelementptr inbounds i8, ptr %2, i32 8
  %25 = load double, ptr %24, align 8, !tbaa !13
  %26 = fadd double %25, %23
  %27 = fadd double %21, %26
  %28 = getelementptr inbounds i8, ptr %2, i32 16
  %29 = load i32, ptr %28, align 8, !tbaa !5
  %30 = tail call double @scalbn(double noundef %27, i32 noundef %29) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  br label %31

31:
  %32 = phi double [ %30, %19 ], [ %18, %15 ]
  ret double %32
}

define dso_local double @expm1(double noundef %0) local_unnamed_addr #4 {
  %2 = alloca %struct.exponential, align 8
  %3 = alloca %struct.exponential, align 8
  %4 = fcmp oeq double %0, 0.000000e+00
  br i1 %4, label %46, label %5

5:
  %6 = tail call double @llvm.fabs.f64(double %0)
  %7 = fcmp olt double %6, 5.000000e+01
  br i1 %7, label %8, label %25

8:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #6
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %3, double %0, double 0.000000e+00) #7
  %9 = getelementptr inbounds i8, ptr %3, i32 16
  %10 = load i32, ptr %9, align 8, !tbaa !5
  %11 = tail call double @scalbn(double noundef 1.000000e+00, i32 noundef %10) #5
  %12 = fadd double %11, -1.000000e+00
  %13 = fsub double %12, %11
  %14 = fsub double %12, %13
  %15 = fsub double %11, %14
  %16 = fsub double -1.000000e+00, %13
  %17 = fadd double %16, %15
  %18 = load double, ptr %3, align 8, !tbaa !12
  %19 = fmul double %11, %18
  %20 = getelementptr inbounds i8, ptr %3, i32 8
  %21 = load double, ptr %20, align 8, !tbaa !13
  %22 = fmul double %11, %21
  %23 = tail call { double, double } @__mdlc_pair_add(double %12, double %17, double %19, double %22) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #6
  %24 = extractvalue { double, double } %23, 0
  br label %46

25:
  %26 = fcmp olt double %6, 8.000000e+02
  br i1 %26, label %31, label %27

27:
  %28 = fcmp olt double %0, 0.000000e+00
  %29 = fmul double %0, 0x7FF0000000000000
  %30 = select i1 %28, double 0.000000e+00, double %29
  br label %43

31:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %2, double %0, double 0.000000e+00) #7
  %32 = load double, ptr %2, align 8, !tbaa !12
  %33 = fadd double %32, 1.000000e+00
  %34 = fadd double %33, -1.000000e+00
  %35 = fsub double %32, %34
  %36 = getelementptr inbounds i8, ptr %2, i32 8
  %37 = load double, ptr %36, align 8, !tbaa !13
  %38 = fadd double %37, %35
  %39 = fadd double %33, %38
  %40 = getelementptr inbounds i8, ptr %2, i32 16
  %41 = load i32, ptr %40, align 8, !tbaa !5
  %42 = tail call double @scalbn(double noundef %39, i32 noundef %41) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  br label %43

43:
  %44 = phi double [ %42, %31 ], [ %30, %27 ]
  %45 = fadd double %44, -1.000000e+00
  br label %46

46:
  %47 = phi double [ %0, %1 ], [ %24, %8 ], [ %45, %43 ]
  ret double %47
}

declare dso_local { double, double } @__mdlc_pair_add(double, double, double, double) local_unnamed_addr #3

declare dso_local { double, double } @__mdlc_pair_multiply(double, double, double, double) local_unnamed_addr #3

attributes #0 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }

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
!12 = !{!6, !8, i64 0}
!13 = !{!6, !8, i64 8}
