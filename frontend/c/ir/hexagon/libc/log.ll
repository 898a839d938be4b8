source_filename = "libc/log.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.pair = type { double, double }

@LOG2_E = internal constant %struct.pair { double 0x3FF71547652B82FE, double 0x3C7777D0FFDA0D24 }, align 8
@LOG10_E = internal constant %struct.pair { double 0x3FDBCB7B1526E50E, double 0x3C695355BAAAFAD3 }, align 8
@SERIES_FROM_SEVENTH = internal constant [11 x double] [double 0x3FD2492492492492, double 0x3FCC71C71C71C71C, double 0x3FC745D1745D1746, double 0x3FC3B13B13B13B14, double 0x3FC1111111111111, double 0x3FBE1E1E1E1E1E1E, double 0x3FBAF286BCA1AF28, double 0x3FB8618618618618, double 0x3FB642C8590B2164, double 8.000000e-02, double 0x3FB2F684BDA12F68], align 8
@TWO_THIRDS = internal constant %struct.pair { double 0x3FE5555555555555, double 0x3C85555555555555 }, align 8
@TWO_FIFTHS = internal constant %struct.pair { double 4.000000e-01, double 0xBC7999999999999A }, align 8

define dso_local void @__mdlc_precise_log(ptr dead_on_unwind noalias writable sret(%struct.pair) align 8 %0, double noundef %1) local_unnamed_addr #0 {
  tail call fastcc void @logarithm(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, double noundef %1, i1 noundef zeroext true) #6
  ret void
}

define internal fastcc void @logarithm(ptr dead_on_unwind noalias writable sret(%struct.pair) align 8 %0, double noundef %1, i1 noundef zeroext %2) unnamed_addr #1 {
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca i32, align 4
  %12 = alloca %struct.pair, align 8
  %13 = alloca %struct.pair, align 8
  %14 = alloca %struct.pair, align 8
  %15 = alloca %struct.pair, align 8
  %16 = alloca %struct.pair, align 8
  %17 = alloca %struct.pair, align 8
  %18 = alloca %struct.pair, align 8
  %19 = alloca %struct.pair, align 8
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %11) #7
  %20 = call double @frexp(double noundef %1, ptr noundef nonnull %11) #8
  %21 = fcmp olt double %20, 0x3FE6A09E667F3BCD
  br i1 %21, label %22, label %26

22:
  %23 = fmul double %20, 2.000000e+00
  %24 = load i32, ptr %11, align 4, !tbaa !2
  %25 = add nsw i32 %24, -1
  store i32 %25, ptr %11, align 4, !tbaa !2
  br label %26

26:
  %27 = phi double [ %23, %22 ], [ %20, %3 ]
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %12) #7
  %28 = fadd double %27, -1.000000e+00
  %29 = fadd double %27, 1.000000e+00
  %30 = fsub double %29, %27
  %31 = fsub double %29, %30
  %32 = fsub double %27, %31
  %33 = fsub double 1.000000e+00, %30
  %34 = fadd double %33, %32
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %10)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %9)
  store double %29, ptr %9, align 8
  %35 = getelementptr inbounds i8, ptr %9, i32 8
  store double %34, ptr %35, align 8
  store double %28, ptr %10, align 8
  %36 = getelementptr inbounds i8, ptr %10, i32 8
  store double 0.000000e+00, ptr %36, align 8
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %12, ptr noundef nonnull byval(%struct.pair) align 8 %10, ptr noundef nonnull byval(%struct.pair) align 8 %9) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %10)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %9)
  %37 = load double, ptr %12, align 8, !tbaa !6
  %38 = fmul double %37, %37
  %39 = call double @__mdlc_polynomial(double noundef %38, ptr noundef nonnull @SERIES_FROM_SEVENTH, i32 noundef 11) #8
  %40 = fmul double %38, %39
  br i1 %2, label %41, label %51

41:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %13) #7
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %13, ptr noundef nonnull byval(%struct.pair) align 8 %12, ptr noundef nonnull byval(%struct.pair) align 8 %12) #8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %14) #7
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %8)
  store double %40, ptr %8, align 8
  %42 = getelementptr inbounds i8, ptr %8, i32 8
  store double 0.000000e+00, ptr %42, align 8
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %16, ptr noundef nonnull byval(%struct.pair) align 8 @TWO_FIFTHS, ptr noundef nonnull byval(%struct.pair) align 8 %8) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %8)
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %15, ptr noundef nonnull byval(%struct.pair) align 8 %13, ptr noundef nonnull byval(%struct.pair) align 8 %16) #8
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %14, ptr noundef nonnull byval(%struct.pair) align 8 @TWO_THIRDS, ptr noundef nonnull byval(%struct.pair) align 8 %15) #8
  %43 = load double, ptr %14, align 8, !tbaa !9
  %44 = getelementptr inbounds i8, ptr %14, i32 8
  %45 = load double, ptr %44, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %14) #7
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %17) #7
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7)
  store double %43, ptr %7, align 8
  %46 = getelementptr inbounds i8, ptr %7, i32 8
  store double %45, ptr %46, align 8
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %19, ptr noundef nonnull byval(%struct.pair) align 8 %13, ptr noundef nonnull byval(%struct.pair) align 8 %7) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %6)
  store double 2.000000e+00, ptr %6, align 8
  %47 = getelementptr inbounds i8, ptr %6, i32 8
  store double 0.000000e+00, ptr %47, align 8
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %18, ptr noundef nonnull byval(%struct.pair) align 8 %6, ptr noundef nonnull byval(%struct.pair) align 8 %19) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %6)
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %17, ptr noundef nonnull byval(%struct.pair) align 8 %12, ptr noundef nonnull byval(%struct.pair) align 8 %18) #8
  %48 = load double, ptr %17, align 8, !tbaa !9
  %49 = getelementptr inbounds i8, ptr %17, i32 8
  %50 = load double, ptr %49, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %17) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %13) #7
  br label %66

51:
  %52 = load double, ptr %12, align 8, !tbaa !6
  %53 = fmul double %52, 2.000000e+00
  %54 = getelementptr inbounds i8, ptr %12, i32 8
  %55 = load double, ptr %54, align 8, !tbaa !10
  %56 = fmul double %55, 2.000000e+00
  %57 = fmul double %38, %52
  %58 = fadd double %40, 4.000000e-01
  %59 = fmul double %38, %58
  %60 = fadd double %59, 0x3FE5555555555555
  %61 = fmul double %60, %57
  %62 = fadd double %56, %61
  %63 = fadd double %53, %62
  %64 = fsub double %63, %53
  %65 = fsub double %62, %64
  br label %66

66:
  %67 = phi double [ %48, %41 ], [ %63, %51 ]
  %68 = phi double [ %50, %41 ], [ %65, %51 ]
  %69 = load i32, ptr %11, align 4, !tbaa !2
  %70 = sitofp i32 %69 to double
  %71 = fmul double %70, 0x3FE62E42FEFA2000
  %72 = fmul double %70, 0x3D69EF35793C7673
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  store double %67, ptr %4, align 8
  %73 = getelementptr inbounds i8, ptr %4, i32 8
  store double %68, ptr %73, align 8
  store double %71, ptr %5, align 8
  %74 = getelementptr inbounds i8, ptr %5, i32 8
  store double %72, ptr %74, align 8
  call void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, ptr noundef nonnull byval(%struct.pair) align 8 %5, ptr noundef nonnull byval(%struct.pair) align 8 %4) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %12) #7
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %11) #7
  ret void
}

define dso_local double @log(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = tail call noundef i1 @llvm.is.fpclass.f64(double %0, i32 384)
  br i1 %3, label %4, label %6

4:
  call fastcc void @logarithm(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %2, double noundef %0, i1 noundef zeroext false) #6
  %5 = load double, ptr %2, align 8, !tbaa !6
  br label %11

6:
  %7 = fcmp oeq double %0, 0.000000e+00
  %8 = fcmp olt double %0, 0.000000e+00
  %9 = select i1 %8, double 0x7FF8000000000000, double %0
  %10 = select i1 %7, double 0xFFF0000000000000, double %9
  br label %11

11:
  %12 = phi double [ %5, %4 ], [ %10, %6 ]
  ret double %12
}

define dso_local double @log2(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call noundef i1 @llvm.is.fpclass.f64(double %0, i32 384)
  br i1 %4, label %5, label %7

5:
  call fastcc void @logarithm(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %2, double noundef %0, i1 noundef zeroext false) #6
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, ptr noundef nonnull byval(%struct.pair) align 8 %2, ptr noundef nonnull byval(%struct.pair) align 8 @LOG2_E) #8
  %6 = load double, ptr %3, align 8, !tbaa !6
  br label %12

7:
  %8 = fcmp oeq double %0, 0.000000e+00
  %9 = fcmp olt double %0, 0.000000e+00
  %10 = select i1 %9, double 0x7FF8000000000000, double %0
  %11 = select i1 %8, double 0xFFF0000000000000, double %10
  br label %12

12:
  %13 = phi double [ %6, %5 ], [ %11, %7 ]
  ret double %13
}

define dso_local double @log10(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call noundef i1 @llvm.is.fpclass.f64(double %0, i32 384)
  br i1 %4, label %5, label %7

5:
  call fastcc void @logarithm(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %2, double noundef %0, i1 noundef zeroext false) #6
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, ptr noundef nonnull byval(%struct.pair) align 8 %2, ptr noundef nonnull byval(%struct.pair) align 8 @LOG10_E) #8
  %6 = load double, ptr %3, align 8, !tbaa !6
  br label %12

7:
  %8 = fcmp oeq double %0, 0.000000e+00
  %9 = fcmp olt double %0, 0.000000e+00
  %10 = select i1 %9, double 0x7FF8000000000000, double %0
  %11 = select i1 %8, double 0xFFF0000000000000, double %10
  br label %12

12:
  %13 = phi double [ %6, %5 ], [ %11, %7 ]
  ret double %13
}

define dso_local double @log1p(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = tail call double @llvm.fabs.f64(double %0)
  %6 = fcmp olt double %5, 0x3E10000000000000
  br i1 %6, label %7, label %11

7:
  %8 = fmul double %0, 5.000000e-01
  %9 = fmul double %8, %0
  %10 = fsub double %0, %9
  br label %28

11:
  %12 = fadd double %0, 1.000000e+00
  %13 = tail call noundef i1 @llvm.is.fpclass.f64(double %12, i32 384)
  br i1 %13, label %19, label %14

14:
  %15 = fcmp oeq double %12, 0.000000e+00
  %16 = fcmp olt double %12, 0.000000e+00
  %17 = select i1 %16, double 0x7FF8000000000000, double %12
  %18 = select i1 %15, double 0xFFF0000000000000, double %17
  br label %28

19:
  %20 = fadd double %12, -1.000000e+00
  %21 = fsub double %0, %20
  %22 = fsub double %20, %12
  %23 = fadd double %22, 1.000000e+00
  %24 = fadd double %21, %23
  call fastcc void @logarithm(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, double noundef %12, i1 noundef zeroext false) #6
  %25 = fdiv double %24, %12
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %2)
  store double %25, ptr %2, align 8
  %26 = getelementptr inbounds i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %26, align 8
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, ptr noundef nonnull byval(%struct.pair) align 8 %3, ptr noundef nonnull byval(%struct.pair) align 8 %2) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %2)
  %27 = load double, ptr %4, align 8, !tbaa !6
  br label %28

28:
  %29 = phi double [ %10, %7 ], [ %27, %19 ], [ %18, %14 ]
  ret double %29
}

declare double @llvm.fabs.f64(double) #2

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #4

declare dso_local double @__mdlc_polynomial(double noundef, ptr noundef, i32 noundef) local_unnamed_addr #4

declare dso_local void @__mdlc_pair_divide(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #4

declare dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #4

declare dso_local void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #4

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #5

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nobuiltin "no-builtins" }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 0}
!7 = !{!"", !8, i64 0, !8, i64 8}
!8 = !{!"double", !4, i64 0}
!9 = !{!8, !8, i64 0}
!10 = !{!7, !8, i64 8}
