source_filename = "libc/exp.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.exponential = type { %struct.pair, i32 }
%struct.pair = type { double, double }

@EXP_SERIES = internal constant [13 x double] [double 5.000000e-01, double 0x3FC5555555555555, double 0x3FA5555555555555, double 0x3F81111111111111, double 0x3F56C16C16C16C17, double 0x3F2A01A01A01A01A, double 0x3EFA01A01A01A01A, double 0x3EC71DE3A556C734, double 0x3E927E4FB7789F5C, double 0x3E5AE64567F544E4, double 0x3E21EED8EFF8D898, double 0x3DE6124613A86D09, double 0x3DA93974A8C07C9D], align 8

define dso_local void @__mdlc_exponential(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.exponential) align 8 %0, i32 %1, i32 inreg %2, i32 inreg %3, i32 inreg %4, i32 inreg %5) local_unnamed_addr #0 {
  %7 = zext i32 %2 to i64
  %8 = shl nuw i64 %7, 32
  %9 = zext i32 %3 to i64
  %10 = or disjoint i64 %8, %9
  %11 = bitcast i64 %10 to double
  %12 = zext i32 %4 to i64
  %13 = shl nuw i64 %12, 32
  %14 = zext i32 %5 to i64
  %15 = or disjoint i64 %13, %14
  %16 = bitcast i64 %15 to double
  %17 = fmul double %11, 0x3FF71547652B82FE
  %18 = tail call double @llvm.copysign.f64(double 5.000000e-01, double %11)
  %19 = fadd double %17, %18
  %20 = fptosi double %19 to i32
  %21 = sitofp i32 %20 to double
  %22 = fmul double %21, 0x3FE62E42FEFA2000
  %23 = fsub double %11, %22
  %24 = fmul double %21, 0x3D69EF35793C7673
  %25 = fsub double %16, %24
  %26 = fadd double %23, %25
  %27 = fsub double %26, %23
  %28 = fsub double %26, %27
  %29 = fsub double %23, %28
  %30 = fsub double %25, %27
  %31 = fadd double %30, %29
  %32 = fmul double %26, %26
  %33 = tail call double @__mdlc_polynomial(double noundef %26, ptr noundef nonnull @EXP_SERIES, i32 noundef signext 13) #5
  %34 = fmul double %32, %33
  %35 = fadd double %26, 1.000000e+00
  %36 = fmul double %35, %31
  %37 = fadd double %36, %34
  %38 = fadd double %26, %37
  store double %38, ptr %0, align 8, !tbaa !2, !alias.scope !7
  %39 = getelementptr inbounds i8, ptr %0, i32 8
  %40 = fsub double %38, %26
  %41 = fsub double %37, %40
  store double %41, ptr %39, align 8, !tbaa !10, !alias.scope !7
  %42 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 %20, ptr %42, align 8, !tbaa !11
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare double @llvm.copysign.f64(double, double) #2

declare dso_local double @__mdlc_polynomial(double noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local double @__mdlc_exp(i32 inreg %0, i32 inreg %1, i32 inreg %2, i32 inreg %3) local_unnamed_addr #4 {
  %5 = alloca %struct.exponential, align 8
  %6 = zext i32 %0 to i64
  %7 = shl nuw i64 %6, 32
  %8 = zext i32 %1 to i64
  %9 = or disjoint i64 %7, %8
  %10 = bitcast i64 %9 to double
  %11 = tail call double @llvm.fabs.f64(double %10)
  %12 = fcmp olt double %11, 8.000000e+02
  br i1 %12, label %17, label %13

13:
  %14 = fcmp olt double %10, 0.000000e+00
  %15 = fmul double %10, 0x7FF0000000000000
  %16 = select i1 %14, double 0.000000e+00, double %15
  br label %29

17:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %5) #6
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %5, i32 poison, i32 inreg %0, i32 inreg %1, i32 inreg %2, i32 inreg %3) #7
  %18 = load double, ptr %5, align 8, !tbaa !14
  %19 = fadd double %18, 1.000000e+00
  %20 = fadd double %19, -1.000000e+00
  %21 = fsub double %18, %20
  %22 = getelementptr inbounds i8, ptr %5, i32 8
  %23 = load double, ptr %22, align 8, !tbaa !15
  %24 = fadd double %23, %21
  %25 = fadd double %19, %24
  %26 = getelementptr inbounds i8, ptr %5, i32 16
  %27 = load i32, ptr %26, align 8, !tbaa !11
  %28 = tail call double @scalbn(double noundef %25, i32 noundef signext %27) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %5) #6
  br label %29

29:
  %30 = phi double [ %28, %17 ], [ %16, %13 ]
  ret double %30
}

declare double @llvm.fabs.f64(double) #2

declare dso_local double @scalbn(double noundef, i32 noundef signext) local_unnamed_addr #3

define dso_local void @__mdlc_expm1(ptr dead_on_unwind noalias writable sret(%struct.pair) align 8 %0, double noundef %1) local_unnamed_addr #4 {
  %3 = alloca %struct.exponential, align 8
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #6
  %4 = bitcast double %1 to i64
  %5 = lshr i64 %4, 32
  %6 = trunc nuw i64 %5 to i32
  %7 = trunc i64 %4 to i32
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %3, i32 poison, i32 inreg %6, i32 inreg %7, i32 inreg 0, i32 inreg 0) #7
  %8 = getelementptr inbounds i8, ptr %3, i32 16
  %9 = load i32, ptr %8, align 8, !tbaa !11
  %10 = tail call double @scalbn(double noundef 1.000000e+00, i32 noundef signext %9) #5
  %11 = fadd double %10, -1.000000e+00
  %12 = fsub double %11, %10
  %13 = fsub double %11, %12
  %14 = fsub double %10, %13
  %15 = fsub double -1.000000e+00, %12
  %16 = fadd double %15, %14
  %17 = load double, ptr %3, align 8, !tbaa !14
  %18 = fmul double %10, %17
  %19 = getelementptr inbounds i8, ptr %3, i32 8
  %20 = load double, ptr %19, align 8, !tbaa !15
  %21 = fmul double %10, %20
  %22 = bitcast double %11 to i64
  %23 = lshr i64 %22, 32
  %24 = trunc nuw i64 %23 to i32
  %25 = trunc i64 %22 to i32
  %26 = bitcast double %16 to i64
  %27 = lshr i64 %26, 32
  %28 = trunc nuw i64 %27 to i32
  %29 = trunc i64 %26 to i32
  %30 = bitcast double %18 to i64
  %31 = lshr i64 %30, 32
  %32 = trunc nuw i64 %31 to i32
  %33 = trunc i64 %30 to i32
  %34 = bitcast double %21 to i64
  %35 = lshr i64 %34, 32
  %36 = trunc nuw i64 %35 to i32
  %37 = trunc i64 %34 to i32
  tail call void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, i32 undef, i32 inreg %24, i32 inreg %25, i32 inreg %28, i32 inreg %29, i32 inreg %32, i32 inreg %33, i32 inreg %36, i32 inreg %37) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #6
  ret void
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
  br label %25

9:
  %10 = bitcast double %0 to i64
  %11 = trunc i64 %10 to i32
  %12 = lshr i64 %10, 32
  %13 = trunc nuw i64 %12 to i32
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %2, i32 poison, i32 inreg %13, i32 inreg %11, i32 inreg 0, i32 inreg 0) #7
  %14 = load double, ptr %2, align 8, !tbaa !14
  %15 = fadd double %14, 1.000000e+00
  %16 = fadd double %15, -1.000000e+00
  %17 = fsub double %14, %16
  %18 = getelementptr inbounds i8, ptr %2, i32 8
  %19 = load double, ptr %18, align 8, !tbaa !15
  %20 = fadd double %19, %17
  %21 = fadd double %15, %20
  %22 = getelementptr inbounds i8, ptr %2, i32 16
  %23 = load i32, ptr %22, align 8, !tbaa !11
  %24 = tail call double @scalbn(double noundef %21, i32 noundef signext %23) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  br label %25

25:
  %26 = phi double [ %24, %9 ], [ %8, %5 ]
  ret double %26
}

define dso_local double @exp2(double noundef %0) local_unnamed_addr #4 {
  %2 = alloca %struct.exponential, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = fcmp olt double %4, 1.100000e+03
  br i1 %5, label %6, label %14

6:
  %7 = bitcast double %0 to i64
  %8 = lshr i64 %7, 32
  %9 = trunc nuw i64 %8 to i32
  %10 = trunc i64 %7 to i32
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 undef, i32 inreg %9, i32 inreg %10, i32 inreg 0, i32 inreg 0, i32 inreg 1072049730, i32 inreg -17155601, i32 inreg 1014676638, i32 inreg 993624127) #5
  %11 = load i32, ptr %3, align 8
  %12 = getelementptr inbounds i8, ptr %3, i32 4
  %13 = load i32, ptr %12, align 4
  br label %20

14:
  store double %0, ptr %3, align 8, !tbaa !2, !alias.scope !16
  %15 = getelementptr inbounds i8, ptr %3, i32 8
  store double 0.000000e+00, ptr %15, align 8, !tbaa !10, !alias.scope !16
  %16 = bitcast double %0 to i64
  %17 = lshr i64 %16, 32
  %18 = trunc nuw i64 %17 to i32
  %19 = trunc i64 %16 to i32
  br label %20

20:
  %21 = phi i32 [ %19, %14 ], [ %13, %6 ]
  %22 = phi i32 [ %18, %14 ], [ %11, %6 ]
  %23 = zext i32 %22 to i64
  %24 = shl nuw i64 %23, 32
  %25 = zext i32 %21 to i64
  %26 = or disjoint i64 %24, %25
  %27 = bitcast i64 %26 to double
  %28 = call double @llvm.fabs.f64(double %27)
  %29 = fcmp olt double %28, 8.000000e+02
  br i1 %29, label %34, label %30

30:
  %31 = fcmp olt double %27, 0.000000e+00
  %32 = fmul double %27, 0x7FF0000000000000
  %33 = select i1 %31, double 0.000000e+00, double %32
  br label %50

34:
  %35 = getelementptr inbounds i8, ptr %3, i32 12
  %36 = load i32, ptr %35, align 4
  %37 = getelementptr inbounds i8, ptr %3, i32 8
  %38 = load i32, ptr %37, align 8
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %2, i32 poison, i32 inreg %22, i32 inreg %21, i32 inreg %38, i32 inreg %36) #7
  %39 = load double, ptr %2, align 8, !tbaa !14
  %40 = fadd double %39, 1.000000e+00
  %41 = fadd double %40, -1.000000e+00
  %42 = fsub double %39, %41
  %43 = getelementptr inbounds i8, ptr %2, i32 8
  %44 = load double, ptr %43, align 8, !tbaa !15
  %45 = fadd double %44, %42
  %46 = fadd double %40, %45
  %47 = getelementptr inbounds i8, ptr %2, i32 16
  %48 = load i32, ptr %47, align 8, !tbaa !11
  %49 = call double @scalbn(double noundef %46, i32 noundef signext %48) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  br label %50

50:
  %51 = phi double [ %49, %34 ], [ %33, %30 ]
  ret double %51
}

define dso_local double @expm1(double noundef %0) local_unnamed_addr #4 {
  %2 = alloca %struct.exponential, align 8
  %3 = alloca %struct.exponential, align 8
  %4 = alloca %struct.pair, align 8
  %5 = fcmp oeq double %0, 0.000000e+00
  br i1 %5, label %70, label %6

6:
  %7 = tail call double @llvm.fabs.f64(double %0)
  %8 = fcmp olt double %7, 5.000000e+01
  br i1 %8, label %9, label %45

9:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #6, !noalias !19
  %10 = bitcast double %0 to i64
  %11 = lshr i64 %10, 32
  %12 = trunc nuw i64 %11 to i32
  %13 = trunc i64 %10 to i32
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %3, i32 poison, i32 inreg %12, i32 inreg %13, i32 inreg 0, i32 inreg 0) #7, !noalias !19
  %14 = getelementptr inbounds i8, ptr %3, i32 16
  %15 = load i32, ptr %14, align 8, !tbaa !11, !noalias !19
  %16 = tail call double @scalbn(double noundef 1.000000e+00, i32 noundef signext %15) #5, !noalias !19
  %17 = fadd double %16, -1.000000e+00
  %18 = fsub double %17, %16
  %19 = fsub double %17, %18
  %20 = fsub double %16, %19
  %21 = fsub double -1.000000e+00, %18
  %22 = fadd double %21, %20
  %23 = load double, ptr %3, align 8, !tbaa !14, !noalias !19
  %24 = fmul double %16, %23
  %25 = getelementptr inbounds i8, ptr %3, i32 8
  %26 = load double, ptr %25, align 8, !tbaa !15, !noalias !19
  %27 = fmul double %16, %26
  %28 = bitcast double %17 to i64
  %29 = lshr i64 %28, 32
  %30 = trunc nuw i64 %29 to i32
  %31 = trunc i64 %28 to i32
  %32 = bitcast double %22 to i64
  %33 = lshr i64 %32, 32
  %34 = trunc nuw i64 %33 to i32
  %35 = trunc i64 %32 to i32
  %36 = bitcast double %24 to i64
  %37 = lshr i64 %36, 32
  %38 = trunc nuw i64 %37 to i32
  %39 = trunc i64 %36 to i32
  %40 = bitcast double %27 to i64
  %41 = lshr i64 %40, 32
  %42 = trunc nuw i64 %41 to i32
  %43 = trunc i64 %40 to i32
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, i32 undef, i32 inreg %30, i32 inreg %31, i32 inreg %34, i32 inreg %35, i32 inreg %38, i32 inreg %39, i32 inreg %42, i32 inreg %43) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #6, !noalias !19
  %44 = load double, ptr %4, align 8, !tbaa !2
  br label %70

45:
  %46 = fcmp olt double %7, 8.000000e+02
  br i1 %46, label %51, label %47

47:
  %48 = fcmp olt double %0, 0.000000e+00
  %49 = fmul double %0, 0x7FF0000000000000
  %50 = select i1 %48, double 0.000000e+00, double %49
  br label %67

51:
  %52 = bitcast double %0 to i64
  %53 = trunc i64 %52 to i32
  %54 = lshr i64 %52, 32
  %55 = trunc nuw i64 %54 to i32
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %2, i32 poison, i32 inreg %55, i32 inreg %53, i32 inreg 0, i32 inreg 0) #7
  %56 = load double, ptr %2, align 8, !tbaa !14
  %57 = fadd double %56, 1.000000e+00
  %58 = fadd double %57, -1.000000e+00
  %59 = fsub double %56, %58
  %60 = getelementptr inbounds i8, ptr %2, i32 8
  %61 = load double, ptr %60, align 8, !tbaa !15
  %62 = fadd double %61, %59
  %63 = fadd double %57, %62
  %64 = getelementptr inbounds i8, ptr %2, i32 16
  %65 = load i32, ptr %64, align 8, !tbaa !11
  %66 = tail call double @scalbn(double noundef %63, i32 noundef signext %65) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  br label %67

67:
  %68 = phi double [ %66, %51 ], [ %50, %47 ]
  %69 = fadd double %68, -1.000000e+00
  br label %70

70:
  %71 = phi double [ %0, %1 ], [ %44, %9 ], [ %69, %67 ]
  ret double %71
}

declare dso_local void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #3

attributes #0 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"", !4, i64 0, !4, i64 8}
!4 = !{!"double", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8}
!8 = distinct !{!8, !9, !"ordered_sum: argument 0"}
!9 = distinct !{!9, !"ordered_sum"}
!10 = !{!3, !4, i64 8}
!11 = !{!12, !13, i64 16}
!12 = !{!"", !3, i64 0, !13, i64 16}
!13 = !{!"int", !5, i64 0}
!14 = !{!12, !4, i64 0}
!15 = !{!12, !4, i64 8}
!16 = !{!17}
!17 = distinct !{!17, !18, !"widen: argument 0"}
!18 = distinct !{!18, !"widen"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"__mdlc_expm1: argument 0"}
!21 = distinct !{!21, !"__mdlc_expm1"}
