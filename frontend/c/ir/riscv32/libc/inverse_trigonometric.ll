source_filename = "libc/inverse_trigonometric.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.pair = type { double, double }

@ATAN_OF_EIGHTHS = internal unnamed_addr constant [9 x %struct.pair] [%struct.pair zeroinitializer, %struct.pair { double 0x3FBFD5BA9AAC2F6E, double 0xBC4CD37686760C17 }, %struct.pair { double 0x3FCF5B75F92C80DD, double 0x3C68AB6E3CF7AFBD }, %struct.pair { double 0x3FD6F61941E4DEF1, double 0xBC7C63AAE6F6E918 }, %struct.pair { double 0x3FDDAC670561BB4F, double 0x3C7A2B7F222F65E2 }, %struct.pair { double 0x3FE1E00BABDEFEB4, double 0xBC5928DF287A668F }, %struct.pair { double 0x3FE4978FA3269EE1, double 0x3C72419A87F2A458 }, %struct.pair { double 0x3FE700A7C5784634, double 0xBC78C34D25AADEF6 }, %struct.pair { double 0x3FE921FB54442D18, double 0x3C81A62633145C07 }], align 8
@ATAN_SERIES = internal constant [7 x double] [double 0xBFD5555555555555, double 2.000000e-01, double 0xBFC2492492492492, double 0x3FBC71C71C71C71C, double 0xBFB745D1745D1746, double 0x3FB3B13B13B13B14, double 0xBFB1111111111111], align 8

define dso_local double @atan2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = fcmp uno double %1, %0
  br i1 %4, label %5, label %7

5:
  %6 = fadd double %0, %1
  br label %39

7:
  %8 = tail call double @llvm.fabs.f64(double %0)
  %9 = tail call double @llvm.fabs.f64(double %1)
  %10 = fcmp oeq double %8, 0x7FF0000000000000
  %11 = fcmp oeq double %9, 0x7FF0000000000000
  %12 = or i1 %10, %11
  %13 = uitofp i1 %10 to double
  %14 = uitofp i1 %11 to double
  %15 = select i1 %12, double %14, double %9
  %16 = select i1 %12, double %13, double %8
  %17 = fcmp oeq double %16, 0.000000e+00
  %18 = select i1 %17, double 1.000000e+00, double %15
  %19 = bitcast double %1 to i64
  %20 = icmp slt i64 %19, 0
  %21 = fmul double %18, 0x3C30000000000000
  %22 = fcmp uge double %16, %21
  %23 = select i1 %20, i1 true, i1 %22
  br i1 %23, label %27, label %24

24:
  %25 = fdiv double %16, %18
  %26 = tail call double @llvm.copysign.f64(double %25, double %0)
  br label %39

27:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #5
  %28 = fcmp ogt double %16, %18
  %29 = select i1 %28, double %16, double %18
  %30 = call double @frexp(double noundef %29, ptr noundef nonnull %3) #6
  %31 = load i32, ptr %3, align 4, !tbaa !5
  %32 = sub nsw i32 0, %31
  %33 = call double @scalbn(double noundef %16, i32 noundef %32) #6
  %34 = load i32, ptr %3, align 4, !tbaa !5
  %35 = sub nsw i32 0, %34
  %36 = call double @scalbn(double noundef %18, i32 noundef %35) #6
  %37 = call fastcc double @angle_of(double %33, double 0.000000e+00, double %36, double 0.000000e+00, i1 noundef zeroext %20) #7
  %38 = call double @llvm.copysign.f64(double %37, double %0)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #5
  br label %39

39:
  %40 = phi double [ %6, %5 ], [ %38, %27 ], [ %26, %24 ]
  ret double %40
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare double @llvm.fabs.f64(double) #2

declare double @llvm.copysign.f64(double, double) #2

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #3

define internal fastcc double @angle_of(double %0, double %1, double %2, double %3, i1 noundef zeroext %4) unnamed_addr #4 {
  %6 = fcmp ogt double %0, %2
  br i1 %6, label %7, label %9

7:
  %8 = tail call { double, double } @__mdlc_pair_divide(double %2, double %3, double %0, double %1) #6
  br label %11

9:
  %10 = tail call { double, double } @__mdlc_pair_divide(double %0, double %1, double %2, double %3) #6
  br label %11

11:
  %12 = phi { double, double } [ %8, %7 ], [ %10, %9 ]
  %13 = extractvalue { double, double } %12, 1
  %14 = extractvalue { double, double } %12, 0
  %15 = fmul double %14, 8.000000e+00
  %16 = fadd double %15, 5.000000e-01
  %17 = fptosi double %16 to i32
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %35, label %19

19:
  %20 = sitofp i32 %17 to double
  %21 = fmul double %20, 1.250000e-01
  %22 = fneg double %21
  %23 = tail call { double, double } @__mdlc_pair_add(double %14, double %13, double %22, double -0.000000e+00) #6
  %24 = extractvalue { double, double } %23, 0
  %25 = extractvalue { double, double } %23, 1
  %26 = tail call { double, double } @__mdlc_pair_multiply(double %14, double %13, double %21, double 0.000000e+00) #6
  %27 = extractvalue { double, double } %26, 0
  %28 = extractvalue { double, double } %26, 1
  %29 = tail call { double, double } @__mdlc_pair_add(double 1.000000e+00, double 0.000000e+00, double %27, double %28) #6
  %30 = extractvalue { double, double } %29, 0
  %31 = extractvalue { double, double } %29, 1
  %32 = tail call { double, double } @__mdlc_pair_divide(double %24, double %25, double %30, double %31) #6
  %33 = extractvalue { double, double } %32, 0
  %34 = extractvalue { double, double } %32, 1
  br label %35

35:
  %36 = phi double [ %33, %19 ], [ %14, %11 ]
  %37 = phi double [ %34, %19 ], [ %13, %11 ]
  %38 = fmul double %36, %36
  %39 = getelementptr inbounds [9 x %struct.pair], ptr @ATAN_OF_EIGHTHS, i32 0, i32 %17
  %40 = fmul double %36, %38
  %41 = tail call double @__mdlc_polynomial(double noundef %38, ptr noundef nonnull @ATAN_SERIES, i32 noundef 7) #6
  %42 = fmul double %40, %41
  %43 = fadd double %37, %42
  %44 = load double, ptr %39, align 8
  %45 = getelementptr inbounds i8, ptr %39, i32 8
  %46 = load double, ptr %45, align 8
  %47 = tail call { double, double } @__mdlc_pair_add(double %44, double %46, double %36, double %43) #6
  %48 = extractvalue { double, double } %47, 0
  %49 = extractvalue { double, double } %47, 1
  br i1 %6, label %50, label %56

50:
  %51 = fneg double %48
  %52 = fneg double %49
  %53 = tail call { double, double } @__mdlc_pair_add(double 0x3FF921FB54442D18, double 0x3C91A62633145C07, double %51, double %52) #6
  %54 = extractvalue { double, double } %53, 0
  %55 = extractvalue { double, double } %53, 1
  br label %56

56:
  %57 = phi double [ %54, %50 ], [ %48, %35 ]
  %58 = phi double [ %55, %50 ], [ %49, %35 ]
  br i1 %4, label %59, label %64

59:
  %60 = fneg double %57
  %61 = fneg double %58
  %62 = tail call { double, double } @__mdlc_pair_add(double 0x400921FB54442D18, double 0x3CA1A62633145C07, double %60, double %61) #6
  %63 = extractvalue { double, double } %62, 0
  br label %64

64:
  %65 = phi double [ %63, %59 ], [ %57, %56 ]
  ret double %65
}

declare dso_local double @scalbn(double noundef, i32 noundef) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local double @atan(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @atan2(double noundef %0, double noundef 1.000000e+00) #7
  ret double %2
}

define dso_local double @asin(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp ugt double %2, 1.000000e+00
  br i1 %3, label %26, label %4

4:
  %5 = fneg double %0
  %6 = fsub double 1.000000e+00, %0
  %7 = fadd double %6, -1.000000e+00
  %8 = fsub double %7, %6
  %9 = fadd double %8, 1.000000e+00
  %10 = fsub double %5, %7
  %11 = fadd double %10, %9
  %12 = fadd double %0, 1.000000e+00
  %13 = fadd double %12, -1.000000e+00
  %14 = fsub double %13, %12
  %15 = fadd double %14, 1.000000e+00
  %16 = fsub double %0, %13
  %17 = fadd double %16, %15
  %18 = tail call { double, double } @__mdlc_pair_multiply(double %6, double %11, double %12, double %17) #6
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = tail call { double, double } @__mdlc_pair_sqrt(double %19, double %20) #6
  %22 = extractvalue { double, double } %21, 0
  %23 = extractvalue { double, double } %21, 1
  %24 = tail call fastcc double @angle_of(double %2, double 0.000000e+00, double %22, double %23, i1 noundef zeroext false) #7
  %25 = tail call double @llvm.copysign.f64(double %24, double %0)
  br label %26

26:
  %27 = phi double [ %25, %4 ], [ 0x7FF8000000000000, %1 ]
  ret double %27
}

define dso_local double @acos(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = fcmp ugt double %2, 1.000000e+00
  br i1 %3, label %26, label %4

4:
  %5 = fneg double %0
  %6 = fsub double 1.000000e+00, %0
  %7 = fadd double %6, -1.000000e+00
  %8 = fsub double %7, %6
  %9 = fadd double %8, 1.000000e+00
  %10 = fsub double %5, %7
  %11 = fadd double %10, %9
  %12 = fadd double %0, 1.000000e+00
  %13 = fadd double %12, -1.000000e+00
  %14 = fsub double %13, %12
  %15 = fadd double %14, 1.000000e+00
  %16 = fsub double %0, %13
  %17 = fadd double %16, %15
  %18 = tail call { double, double } @__mdlc_pair_multiply(double %6, double %11, double %12, double %17) #6
  %19 = extractvalue { double, double } %18, 0
  %20 = extractvalue { double, double } %18, 1
  %21 = tail call { double, double } @__mdlc_pair_sqrt(double %19, double %20) #6
  %22 = extractvalue { double, double } %21, 0
  %23 = extractvalue { double, double } %21, 1
  %24 = fcmp olt double %0, 0.000000e+00
  %25 = tail call fastcc double @angle_of(double %22, double %23, double %2, double 0.000000e+00, i1 noundef zeroext %24) #7
  br label %26

26:
  %27 = phi double [ %25, %4 ], [ 0x7FF8000000000000, %1 ]
  ret double %27
}

declare dso_local double @__mdlc_polynomial(double noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare dso_local { double, double } @__mdlc_pair_divide(double, double, double, double) local_unnamed_addr #3

declare dso_local { double, double } @__mdlc_pair_add(double, double, double, double) local_unnamed_addr #3

declare dso_local { double, double } @__mdlc_pair_multiply(double, double, double, double) local_unnamed_addr #3

declare dso_local { double, double } @__mdlc_pair_sqrt(double, double) local_unnamed_addr #3

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind }
attributes #6 = { nobuiltin nounwind "no-builtins" }
attributes #7 = { nobuiltin "no-builtins" }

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
