source_filename = "libc/roots.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local double @cbrt(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca i32, align 4
  %3 = tail call i1 @llvm.is.fpclass.f64(double %0, i32 615)
  br i1 %3, label %44, label %4

4:
  %5 = tail call double @llvm.fabs.f64(double %0)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2) #4
  %6 = call double @frexp(double noundef %5, ptr noundef nonnull %2) #5
  %7 = load i32, ptr %2, align 4, !tbaa !5
  %8 = srem i32 %7, 3
  %9 = call double @scalbn(double noundef %6, i32 noundef %8) #5
  %10 = fmul double %9, 2.500000e-01
  %11 = fadd double %10, 0x3FE6666666666666
  %12 = fmul double %9, 2.000000e+00
  br label %32

13:
  %14 = call { double, double } @__mdlc_exact_product(double noundef %41, double noundef %41) #5
  %15 = extractvalue { double, double } %14, 0
  %16 = extractvalue { double, double } %14, 1
  %17 = call { double, double } @__mdlc_pair_multiply(double %15, double %16, double %41, double 0.000000e+00) #5
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = fneg double %18
  %21 = fneg double %19
  %22 = call { double, double } @__mdlc_pair_add(double %9, double 0.000000e+00, double %20, double %21) #5
  %23 = extractvalue { double, double } %22, 0
  %24 = fmul double %41, 3.000000e+00
  %25 = fmul double %41, %24
  %26 = fdiv double %23, %25
  %27 = fadd double %41, %26
  %28 = load i32, ptr %2, align 4, !tbaa !5
  %29 = sdiv i32 %28, 3
  %30 = call double @scalbn(double noundef %27, i32 noundef %29) #5
  %31 = call double @llvm.copysign.f64(double %30, double %0)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2) #4
  br label %44

32:
  %33 = phi double [ %11, %4 ], [ %41, %32 ]
  %34 = phi i32 [ 0, %4 ], [ %42, %32 ]
  %35 = fmul double %33, %33
  %36 = fmul double %33, %35
  %37 = fadd double %12, %36
  %38 = fmul double %36, 2.000000e+00
  %39 = fadd double %9, %38
  %40 = fdiv double %37, %39
  %41 = fmul double %33, %40
  %42 = add nuw nsw i32 %34, 1
  %43 = icmp eq i32 %42, 3
  br i1 %43, label %13, label %32, !llvm.loop !9

44:
  %45 = phi double [ %31, %13 ], [ %0, %1 ]
  ret double %45
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #1

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #3

declare double @llvm.fabs.f64(double) #1

declare dso_local double @scalbn(double noundef, i32 noundef) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

declare double @llvm.copysign.f64(double, double) #1

define dso_local double @hypot(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = fcmp oeq double %4, 0x7FF0000000000000
  %6 = tail call double @llvm.fabs.f64(double %1)
  %7 = fcmp oeq double %6, 0x7FF0000000000000
  %8 = or i1 %5, %7
  br i1 %8, label %36, label %9

9:
  %10 = fcmp uno double %0, %1
  br i1 %10, label %11, label %13

11:
  %12 = fadd double %0, %1
  br label %36

13:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #4
  %14 = fcmp ogt double %4, %6
  %15 = select i1 %14, double %0, double %1
  %16 = call double @frexp(double noundef %15, ptr noundef nonnull %3) #5
  %17 = load i32, ptr %3, align 4, !tbaa !5
  %18 = sub nsw i32 0, %17
  %19 = call double @scalbn(double noundef %0, i32 noundef %18) #5
  %20 = load i32, ptr %3, align 4, !tbaa !5
  %21 = sub nsw i32 0, %20
  %22 = call double @scalbn(double noundef %1, i32 noundef %21) #5
  %23 = call { double, double } @__mdlc_exact_product(double noundef %19, double noundef %19) #5
  %24 = extractvalue { double, double } %23, 0
  %25 = extractvalue { double, double } %23, 1
  %26 = call { double, double } @__mdlc_exact_product(double noundef %22, double noundef %22) #5
  %27 = extractvalue { double, double } %26, 0
  %28 = extractvalue { double, double } %26, 1
  %29 = call { double, double } @__mdlc_pair_add(double %24, double %25, double %27, double %28) #5
  %30 = extractvalue { double, double } %29, 0
  %31 = extractvalue { double, double } %29, 1
  %32 = call { double, double } @__mdlc_pair_sqrt(double %30, double %31) #5
  %33 = extractvalue { double, double } %32, 0
  %34 = load i32, ptr %3, align 4, !tbaa !5
  %35 = call double @scalbn(double noundef %33, i32 noundef %34) #5
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #4
  br label %36

36:
  %37 = phi double [ %12, %11 ], [ %35, %13 ], [ 0x7FF0000000000000, %2 ]
  ret double %37
}

declare dso_local { double, double } @__mdlc_pair_add(double, double, double, double) local_unnamed_addr #3

declare dso_local { double, double } @__mdlc_pair_multiply(double, double, double, double) local_unnamed_addr #3

declare dso_local { double, double } @__mdlc_exact_product(double noundef, double noundef) local_unnamed_addr #3

declare dso_local { double, double } @__mdlc_pair_sqrt(double, double) local_unnamed_addr #3

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
