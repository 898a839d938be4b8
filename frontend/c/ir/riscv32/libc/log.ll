source_filename = "libc/log.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@SERIES_FROM_SEVENTH = internal constant [11 x double] [double 0x3FD2492492492492, double 0x3FCC71C71C71C71C, double 0x3FC745D1745D1746, double 0x3FC3B13B13B13B14, double 0x3FC1111111111111, double 0x3FBE1E1E1E1E1E1E, double 0x3FBAF286BCA1AF28, double 0x3FB8618618618618, double 0x3FB642C8590B2164, double 8.000000e-02, double 0x3FB2F684BDA12F68], align 8

define dso_local { double, double } @__mdlc_precise_log(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc { double, double } @logarithm(double noundef %0, i1 noundef zeroext true) #6
  ret { double, double } %2
}

define internal fastcc { double, double } @logarithm(double noundef %0, i1 noundef zeroext %1) unnamed_addr #1 {
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #7
  %4 = call double @frexp(double noundef %0, ptr noundef nonnull %3) #8
  %5 = fcmp olt double %4, 0x3FE6A09E667F3BCD
  br i1 %5, label %6, label %10

6:
  %7 = fmul double %4, 2.000000e+00
  %8 = load i32, ptr %3, align 4, !tbaa !5
  %9 = add nsw i32 %8, -1
  store i32 %9, ptr %3, align 4, !tbaa !5
  br label %10

10:
  %11 = phi double [ %7, %6 ], [ %4, %2 ]
  %12 = fadd double %11, -1.000000e+00
  %13 = fadd double %11, 1.000000e+00
  %14 = fsub double %13, %11
  %15 = fsub double %13, %14
  %16 = fsub double %11, %15
  %17 = fsub double 1.000000e+00, %14
  %18 = fadd double %17, %16
  %19 = call { double, double } @__mdlc_pair_divide(double %12, double 0.000000e+00, double %13, double %18) #8
  %20 = extractvalue { double, double } %19, 0
  %21 = extractvalue { double, double } %19, 1
  %22 = fmul double %20, %20
  %23 = call double @__mdlc_polynomial(double noundef %22, ptr noundef nonnull @SERIES_FROM_SEVENTH, i32 noundef 11) #8
  %24 = fmul double %23, %22
  br i1 %1, label %25, label %45

25:
  %26 = call { double, double } @__mdlc_pair_multiply(double %20, double %21, double %20, double %21) #8
  %27 = extractvalue { double, double } %26, 0
  %28 = extractvalue { double, double } %26, 1
  %29 = call { double, double } @__mdlc_pair_add(double 4.000000e-01, double 0xBC7999999999999A, double %24, double 0.000000e+00) #8
  %30 = extractvalue { double, double } %29, 0
  %31 = extractvalue { double, double } %29, 1
  %32 = call { double, double } @__mdlc_pair_multiply(double %27, double %28, double %30, double %31) #8
  %33 = extractvalue { double, double } %32, 0
  %34 = extractvalue { double, double } %32, 1
  %35 = call { double, double } @__mdlc_pair_add(double 0x3FE5555555555555, double 0x3C85555555555555, double %33, double %34) #8
  %36 = extractvalue { double, double } %35, 0
  %37 = extractvalue { double, double } %35, 1
  %38 = call { double, double } @__mdlc_pair_multiply(double %27, double %28, double %36, double %37) #8
  %39 = extractvalue { double, double } %38, 0
  %40 = extractvalue { double, double } %38, 1
  %41 = call { double, double } @__mdlc_pair_add(double 2.000000e+00, double 0.000000e+00, double %39, double %40) #8
  %42 = extractvalue { double, double } %41, 0
  %43 = extractvalue { double, double } %41, 1
  %44 = call { double, double } @__mdlc_pair_multiply(double %20, double %21, double %42, double %43) #8
  br label %59

45:
  %46 = fmul double %20, 2.000000e+00
  %47 = fmul double %21, 2.000000e+00
  %48 = fmul double %20, %22
  %49 = fadd double %24, 4.000000e-01
  %50 = fmul double %22, %49
  %51 = fadd double %50, 0x3FE5555555555555
  %52 = fmul double %48, %51
  %53 = fadd double %47, %52
  %54 = fadd double %46, %53
  %55 = fsub double %54, %46
  %56 = fsub double %53, %55
  %57 = insertvalue { double, double } poison, double %54, 0
  %58 = insertvalue { double, double } %57, double %56, 1
  br label %59

59:
  %60 = phi { double, double } [ %44, %25 ], [ %58, %45 ]
  %61 = extractvalue { double, double } %60, 1
  %62 = extractvalue { double, double } %60, 0
  %63 = load i32, ptr %3, align 4, !tbaa !5
  %64 = sitofp i32 %63 to double
  %65 = fmul double %64, 0x3FE62E42FEFA2000
  %66 = fmul double %64, 0x3D69EF35793C7673
  %67 = call { double, double } @__mdlc_pair_add(double %65, double %66, double %62, double %61) #8
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #7
  ret { double, double } %67
}

define dso_local double @log(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call noundef i1 @llvm.is.fpclass.f64(double %0, i32 384)
  br i1 %2, label %3, label %6

3:
  %4 = tail call fastcc { double, double } @logarithm(double noundef %0, i1 noundef zeroext false) #6
  %5 = extractvalue { double, double } %4, 0
  br label %11

6:
  %7 = fcmp oeq double %0, 0.000000e+00
  %8 = fcmp olt double %0, 0.000000e+00
  %9 = select i1 %8, double 0x7FF8000000000000, double %0
  %10 = select i1 %7, double 0xFFF0000000000000, double %9
  br label %11

11:
  %12 = phi double [ %5, %3 ], [ %10, %6 ]
  ret double %12
}

define dso_local double @log2(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call noundef i1 @llvm.is.fpclass.f64(double %0, i32 384)
  br i1 %2, label %3, label %9

3:
  %4 = tail call fastcc { double, double } @logarithm(double noundef %0, i1 noundef zeroext false) #6
  %5 = extractvalue { double, double } %4, 0
  %6 = extractvalue { double, double } %4, 1
  %7 = tail call { double, double } @__mdlc_pair_multiply(double %5, double %6, double 0x3FF71547652B82FE, double 0x3C7777D0FFDA0D24) #8
  %8 = extractvalue { double, double } %7, 0
  br label %14

9:
  %10 = fcmp oeq double %0, 0.000000e+00
  %11 = fcmp olt double %0, 0.000000e+00
  %12 = select i1 %11, double 0x7FF8000000000000, double %0
  %13 = select i1 %10, double 0xFFF0000000000000, double %12
  br label %14

14:
  %15 = phi double [ %8, %3 ], [ %13, %9 ]
  ret double %15
}

define dso_local double @log10(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call noundef i1 @llvm.is.fpclass.f64(double %0, i32 384)
  br i1 %2, label %3, label %9

3:
  %4 = tail call fastcc { double, double } @logarithm(double noundef %0, i1 noundef zeroext false) #6
  %5 = extractvalue { double, double } %4, 0
  %6 = extractvalue { double, double } %4, 1
  %7 = tail call { double, double } @__mdlc_pair_multiply(double %5, double %6, double 0x3FDBCB7B1526E50E, double 0x3C695355BAAAFAD3) #8
  %8 = extractvalue { double, double } %7, 0
  br label %14

9:
  %10 = fcmp oeq double %0, 0.000000e+00
  %11 = fcmp olt double %0, 0.000000e+00
  %12 = select i1 %11, double 0x7FF8000000000000, double %0
  %13 = select i1 %10, double 0xFFF0000000000000, double %12
  br label %14

14:
  %15 = phi double [ %8, %3 ], [ %13, %9 ]
  ret double %15
}

define dso_local double @log1p(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp olt double %2, 0x3E10000000000000
  br i1 %3, label %4, label %8

4:
  %5 = fmul double %0, 5.000000e-01
  %6 = fmul double %5, %0
  %7 = fsub double %0, %6
  br label %28

8:
  %9 = fadd double %0, 1.000000e+00
  %10 = tail call noundef i1 @llvm.is.fpclass.f64(double %9, i32 384)
  br i1 %10, label %16, label %11

11:
  %12 = fcmp oeq double %9, 0.000000e+00
  %13 = fcmp olt double %9, 0.000000e+00
  %14 = select i1 %13, double 0x7FF8000000000000, double %9
  %15 = select i1 %12, double 0xFFF0000000000000, double %14
  br label %28

16:
  %17 = fadd double %9, -1.000000e+00
  %18 = fsub double %0, %17
  %19 = fsub double %17, %9
  %20 = fadd double %19, 1.000000e+00
  %21 = fadd double %18, %20
  %22 = tail call fastcc { double, double } @logarithm(double noundef %9, i1 noundef zeroext false) #6
  %23 = extractvalue { double, double } %22, 0
  %24 = extractvalue { double, double } %22, 1
  %25 = fdiv double %21, %9
  %26 = tail call { double, double } @__mdlc_pair_add(double %23, double %24, double %25, double 0.000000e+00) #8
  %27 = extractvalue { double, double } %26, 0
  br label %28

28:
  %29 = phi double [ %7, %4 ], [ %27, %16 ], [ %15, %11 ]
  ret double %29
}

declare double @llvm.fabs.f64(double) #2

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #4

declare dso_local double @__mdlc_polynomial(double noundef, ptr noundef, i32 noundef) local_unnamed_addr #4

declare dso_local { double, double } @__mdlc_pair_divide(double, double, double, double) local_unnamed_addr #4

declare dso_local { double, double } @__mdlc_pair_multiply(double, double, double, double) local_unnamed_addr #4

declare dso_local { double, double } @__mdlc_pair_add(double, double, double, double) local_unnamed_addr #4

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #5

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nobuiltin "no-builtins" }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin nounwind "no-builtins" }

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
