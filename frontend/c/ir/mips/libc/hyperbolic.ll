source_filename = "libc/hyperbolic.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.exponential = type { %struct.pair, i32 }
%struct.pair = type { double, double }

define dso_local double @sinh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.exponential, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = tail call double @llvm.fabs.f64(double %0)
  %9 = fcmp olt double %8, 0x3E30000000000000
  br i1 %9, label %69, label %10

10:
  %11 = fcmp olt double %8, 2.200000e+01
  br i1 %11, label %36, label %12

12:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  %13 = fcmp olt double %8, 8.000000e+02
  br i1 %13, label %16, label %14

14:
  %15 = fmul double %8, 0x7FF0000000000000
  br label %33

16:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #4
  %17 = bitcast double %8 to i64
  %18 = lshr i64 %17, 32
  %19 = trunc nuw nsw i64 %18 to i32
  %20 = trunc i64 %17 to i32
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %2, i32 undef, i32 inreg %19, i32 inreg %20, i32 inreg 0, i32 inreg 0) #5
  %21 = load i32, ptr %2, align 8
  %22 = getelementptr inbounds i8, ptr %2, i32 4
  %23 = load i32, ptr %22, align 4
  %24 = getelementptr inbounds i8, ptr %2, i32 8
  %25 = load i32, ptr %24, align 8
  %26 = getelementptr inbounds i8, ptr %2, i32 12
  %27 = load i32, ptr %26, align 4
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 undef, i32 inreg 1072693248, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg %21, i32 inreg %23, i32 inreg %25, i32 inreg %27) #5
  %28 = load double, ptr %3, align 8, !tbaa !2
  %29 = getelementptr inbounds i8, ptr %2, i32 16
  %30 = load i32, ptr %29, align 8, !tbaa !7
  %31 = add nsw i32 %30, -1
  %32 = call double @scalbn(double noundef %28, i32 noundef signext %31) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #4
  br label %33

33:
  %34 = phi double [ %32, %16 ], [ %15, %14 ]
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  %35 = call double @llvm.copysign.f64(double %34, double %0)
  br label %69

36:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4) #4
  call void @__mdlc_expm1(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, double noundef %8) #5
  %37 = call double @llvm.copysign.f64(double 5.000000e-01, double %0)
  %38 = load i32, ptr %4, align 8
  %39 = getelementptr inbounds i8, ptr %4, i32 4
  %40 = load i32, ptr %39, align 4
  %41 = getelementptr inbounds i8, ptr %4, i32 8
  %42 = load i32, ptr %41, align 8
  %43 = getelementptr inbounds i8, ptr %4, i32 12
  %44 = load i32, ptr %43, align 4
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %6, i32 undef, i32 inreg %38, i32 inreg %40, i32 inreg %42, i32 inreg %44, i32 inreg 1072693248, i32 inreg 0, i32 inreg 0, i32 inreg 0) #5
  %45 = load i32, ptr %4, align 8
  %46 = load i32, ptr %39, align 4
  %47 = load i32, ptr %41, align 8
  %48 = load i32, ptr %43, align 4
  %49 = load i32, ptr %6, align 8
  %50 = getelementptr inbounds i8, ptr %6, i32 4
  %51 = load i32, ptr %50, align 4
  %52 = getelementptr inbounds i8, ptr %6, i32 8
  %53 = load i32, ptr %52, align 8
  %54 = getelementptr inbounds i8, ptr %6, i32 12
  %55 = load i32, ptr %54, align 4
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, i32 undef, i32 inreg %45, i32 inreg %46, i32 inreg %47, i32 inreg %48, i32 inreg %49, i32 inreg %51, i32 inreg %53, i32 inreg %55) #5
  %56 = load i32, ptr %4, align 8
  %57 = load i32, ptr %39, align 4
  %58 = load i32, ptr %41, align 8
  %59 = load i32, ptr %43, align 4
  %60 = load i32, ptr %5, align 8
  %61 = getelementptr inbounds i8, ptr %5, i32 4
  %62 = load i32, ptr %61, align 4
  %63 = getelementptr inbounds i8, ptr %5, i32 8
  %64 = load i32, ptr %63, align 8
  %65 = getelementptr inbounds i8, ptr %5, i32 12
  %66 = load i32, ptr %65, align 4
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, i32 undef, i32 inreg %56, i32 inreg %57, i32 inreg %58, i32 inreg %59, i32 inreg %60, i32 inreg %62, i32 inreg %64, i32 inreg %66) #5
  %67 = load double, ptr %7, align 8, !tbaa !2
  %68 = fmul double %37, %67
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4) #4
  br label %69

69:
  %70 = phi double [ %68, %36 ], [ %35, %33 ], [ %0, %1 ]
  ret double %70
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare double @llvm.fabs.f64(double) #2

declare double @llvm.copysign.f64(double, double) #2

declare dso_local void @__mdlc_expm1(ptr dead_on_unwind writable sret(%struct.pair) align 8, double noundef) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local double @cosh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.exponential, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = tail call double @llvm.fabs.f64(double %0)
  %9 = fcmp olt double %8, 2.200000e+01
  br i1 %9, label %33, label %10

10:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  %11 = fcmp olt double %8, 8.000000e+02
  br i1 %11, label %14, label %12

12:
  %13 = fmul double %8, 0x7FF0000000000000
  br label %31

14:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #4
  %15 = bitcast double %8 to i64
  %16 = lshr i64 %15, 32
  %17 = trunc nuw nsw i64 %16 to i32
  %18 = trunc i64 %15 to i32
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %2, i32 undef, i32 inreg %17, i32 inreg %18, i32 inreg 0, i32 inreg 0) #5
  %19 = load i32, ptr %2, align 8
  %20 = getelementptr inbounds i8, ptr %2, i32 4
  %21 = load i32, ptr %20, align 4
  %22 = getelementptr inbounds i8, ptr %2, i32 8
  %23 = load i32, ptr %22, align 8
  %24 = getelementptr inbounds i8, ptr %2, i32 12
  %25 = load i32, ptr %24, align 4
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 undef, i32 inreg 1072693248, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg %19, i32 inreg %21, i32 inreg %23, i32 inreg %25) #5
  %26 = load double, ptr %3, align 8, !tbaa !2
  %27 = getelementptr inbounds i8, ptr %2, i32 16
  %28 = load i32, ptr %27, align 8, !tbaa !7
  %29 = add nsw i32 %28, -1
  %30 = call double @scalbn(double noundef %26, i32 noundef signext %29) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #4
  br label %31

31:
  %32 = phi double [ %30, %14 ], [ %13, %12 ]
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  br label %61

33:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4) #4
  call void @__mdlc_expm1(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, double noundef %8) #5
  %34 = load i32, ptr %5, align 8
  %35 = getelementptr inbounds i8, ptr %5, i32 4
  %36 = load i32, ptr %35, align 4
  %37 = getelementptr inbounds i8, ptr %5, i32 8
  %38 = load i32, ptr %37, align 8
  %39 = getelementptr inbounds i8, ptr %5, i32 12
  %40 = load i32, ptr %39, align 4
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, i32 undef, i32 inreg %34, i32 inreg %36, i32 inreg %38, i32 inreg %40, i32 inreg 1072693248, i32 inreg 0, i32 inreg 0, i32 inreg 0) #5
  %41 = load i32, ptr %4, align 8
  %42 = getelementptr inbounds i8, ptr %4, i32 4
  %43 = load i32, ptr %42, align 4
  %44 = getelementptr inbounds i8, ptr %4, i32 8
  %45 = load i32, ptr %44, align 8
  %46 = getelementptr inbounds i8, ptr %4, i32 12
  %47 = load i32, ptr %46, align 4
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %6, i32 undef, i32 inreg 1072693248, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg %41, i32 inreg %43, i32 inreg %45, i32 inreg %47) #5
  %48 = load i32, ptr %4, align 8
  %49 = load i32, ptr %42, align 4
  %50 = load i32, ptr %44, align 8
  %51 = load i32, ptr %46, align 4
  %52 = load i32, ptr %6, align 8
  %53 = getelementptr inbounds i8, ptr %6, i32 4
  %54 = load i32, ptr %53, align 4
  %55 = getelementptr inbounds i8, ptr %6, i32 8
  %56 = load i32, ptr %55, align 8
  %57 = getelementptr inbounds i8, ptr %6, i32 12
  %58 = load i32, ptr %57, align 4
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, i32 undef, i32 inreg %48, i32 inreg %49, i32 inreg %50, i32 inreg %51, i32 inreg %52, i32 inreg %54, i32 inreg %56, i32 inreg %58) #5
  %59 = load double, ptr %7, align 8, !tbaa !2
  %60 = fmul double %59, 5.000000e-01
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4) #4
  br label %61

61:
  %62 = phi double [ %60, %33 ], [ %32, %31 ]
  ret double %62
}

define dso_local double @tanh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = tail call double @llvm.fabs.f64(double %0)
  %6 = fcmp ult double %5, 0x3E30000000000000
  br i1 %6, label %33, label %7

7:
  %8 = fcmp ult double %5, 2.200000e+01
  br i1 %8, label %11, label %9

9:
  %10 = tail call double @llvm.copysign.f64(double 1.000000e+00, double %0)
  br label %33

11:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %2) #4
  %12 = fmul double %5, 2.000000e+00
  call void @__mdlc_expm1(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %2, double noundef %12) #5
  %13 = load i32, ptr %2, align 8
  %14 = getelementptr inbounds i8, ptr %2, i32 4
  %15 = load i32, ptr %14, align 4
  %16 = getelementptr inbounds i8, ptr %2, i32 8
  %17 = load i32, ptr %16, align 8
  %18 = getelementptr inbounds i8, ptr %2, i32 12
  %19 = load i32, ptr %18, align 4
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 undef, i32 inreg %13, i32 inreg %15, i32 inreg %17, i32 inreg %19, i32 inreg 1073741824, i32 inreg 0, i32 inreg 0, i32 inreg 0) #5
  %20 = load i32, ptr %2, align 8
  %21 = load i32, ptr %14, align 4
  %22 = load i32, ptr %16, align 8
  %23 = load i32, ptr %18, align 4
  %24 = load i32, ptr %3, align 8
  %25 = getelementptr inbounds i8, ptr %3, i32 4
  %26 = load i32, ptr %25, align 4
  %27 = getelementptr inbounds i8, ptr %3, i32 8
  %28 = load i32, ptr %27, align 8
  %29 = getelementptr inbounds i8, ptr %3, i32 12
  %30 = load i32, ptr %29, align 4
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, i32 undef, i32 inreg %20, i32 inreg %21, i32 inreg %22, i32 inreg %23, i32 inreg %24, i32 inreg %26, i32 inreg %28, i32 inreg %30) #5
  %31 = load double, ptr %4, align 8, !tbaa !2
  %32 = call double @llvm.copysign.f64(double %31, double %0)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %2) #4
  br label %33

33:
  %34 = phi double [ %10, %9 ], [ %32, %11 ], [ %0, %1 ]
  ret double %34
}

declare dso_local void @__mdlc_exponential(ptr dead_on_unwind writable sret(%struct.exponential) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #3

declare dso_local double @scalbn(double noundef, i32 noundef signext) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_divide(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #3

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"", !4, i64 0, !4, i64 8}
!4 = !{!"double", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!8, !9, i64 16}
!8 = !{!"", !3, i64 0, !9, i64 16}
!9 = !{!"int", !5, i64 0}
