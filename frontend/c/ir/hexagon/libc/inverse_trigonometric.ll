source_filename = "libc/inverse_trigonometric.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.pair = type { double, double }

@ATAN_OF_EIGHTHS = internal constant [9 x %struct.pair] [%struct.pair zeroinitializer, %struct.pair { double 0x3FBFD5BA9AAC2F6E, double 0xBC4CD37686760C17 }, %struct.pair { double 0x3FCF5B75F92C80DD, double 0x3C68AB6E3CF7AFBD }, %struct.pair { double 0x3FD6F61941E4DEF1, double 0xBC7C63AAE6F6E918 }, %struct.pair { double 0x3FDDAC670561BB4F, double 0x3C7A2B7F222F65E2 }, %struct.pair { double 0x3FE1E00BABDEFEB4, double 0xBC5928DF287A668F }, %struct.pair { double 0x3FE4978FA3269EE1, double 0x3C72419A87F2A458 }, %struct.pair { double 0x3FE700A7C5784634, double 0xBC78C34D25AADEF6 }, %struct.pair { double 0x3FE921FB54442D18, double 0x3C81A62633145C07 }], align 8
@ATAN_SERIES = internal constant [7 x double] [double 0xBFD5555555555555, double 2.000000e-01, double 0xBFC2492492492492, double 0x3FBC71C71C71C71C, double 0xBFB745D1745D1746, double 0x3FB3B13B13B13B14, double 0xBFB1111111111111], align 8
@HALF_PI = internal constant %struct.pair { double 0x3FF921FB54442D18, double 0x3C91A62633145C07 }, align 8

define dso_local double @atan2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = fcmp uno double %1, %0
  br i1 %6, label %7, label %9

7:
  %8 = fadd double %0, %1
  br label %43

9:
  %10 = tail call double @llvm.fabs.f64(double %0)
  %11 = tail call double @llvm.fabs.f64(double %1)
  %12 = fcmp oeq double %10, 0x7FF0000000000000
  %13 = fcmp oeq double %11, 0x7FF0000000000000
  %14 = or i1 %12, %13
  %15 = uitofp i1 %12 to double
  %16 = uitofp i1 %13 to double
  %17 = select i1 %14, double %15, double %10
  %18 = select i1 %14, double %16, double %11
  %19 = fcmp oeq double %17, 0.000000e+00
  %20 = select i1 %19, double 1.000000e+00, double %18
  %21 = bitcast double %1 to i64
  %22 = icmp slt i64 %21, 0
  %23 = fmul double %20, 0x3C30000000000000
  %24 = fcmp uge double %17, %23
  %25 = select i1 %22, i1 true, i1 %24
  br i1 %25, label %29, label %26

26:
  %27 = fdiv double %17, %20
  %28 = tail call double @llvm.copysign.f64(double %27, double %0)
  br label %43

29:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #6
  %30 = fcmp ogt double %17, %20
  %31 = select i1 %30, double %17, double %20
  %32 = call double @frexp(double noundef %31, ptr noundef nonnull %3) #7
  %33 = load i32, ptr %3, align 4, !tbaa !2
  %34 = sub nsw i32 0, %33
  %35 = call double @scalbn(double noundef %17, i32 noundef %34) #7
  store double %35, ptr %4, align 8, !tbaa !6, !alias.scope !9
  %36 = getelementptr inbounds i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %36, align 8, !tbaa !12, !alias.scope !9
  %37 = load i32, ptr %3, align 4, !tbaa !2
  %38 = sub nsw i32 0, %37
  %39 = call double @scalbn(double noundef %20, i32 noundef %38) #7
  store double %39, ptr %5, align 8, !tbaa !6, !alias.scope !13
  %40 = getelementptr inbounds i8, ptr %5, i32 8
  store double 0.000000e+00, ptr %40, align 8, !tbaa !12, !alias.scope !13
  %41 = call fastcc double @angle_of(ptr noundef nonnull byval(%struct.pair) align 8 %4, ptr noundef nonnull byval(%struct.pair) align 8 %5, i1 noundef zeroext %22) #8
  %42 = call double @llvm.copysign.f64(double %41, double %0)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #6
  br label %43

43:
  %44 = phi double [ %8, %7 ], [ %42, %29 ], [ %28, %26 ]
  ret double %44
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare double @llvm.fabs.f64(double) #2

declare double @llvm.copysign.f64(double, double) #2

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #3

define internal fastcc double @angle_of(ptr nocapture noundef readonly byval(%struct.pair) align 8 %0, ptr nocapture noundef readonly byval(%struct.pair) align 8 %1, i1 noundef zeroext %2) unnamed_addr #4 {
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca %struct.pair, align 8
  %13 = alloca %struct.pair, align 8
  %14 = alloca %struct.pair, align 8
  %15 = alloca %struct.pair, align 8
  %16 = alloca %struct.pair, align 8
  %17 = alloca %struct.pair, align 8
  %18 = alloca %struct.pair, align 8
  %19 = load double, ptr %0, align 8, !tbaa !6
  %20 = load double, ptr %1, align 8, !tbaa !6
  %21 = fcmp ogt double %19, %20
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %11) #6
  br i1 %21, label %22, label %23

22:
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %11, ptr noundef nonnull byval(%struct.pair) align 8 %1, ptr noundef nonnull byval(%struct.pair) align 8 %0) #7
  br label %24

23:
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %11, ptr noundef nonnull byval(%struct.pair) align 8 %0, ptr noundef nonnull byval(%struct.pair) align 8 %1) #7
  br label %24

24:
  %25 = load double, ptr %11, align 8, !tbaa !6
  %26 = fmul double %25, 8.000000e+00
  %27 = fadd double %26, 5.000000e-01
  %28 = fptosi double %27 to i32
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %12) #6
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %37, label %30

30:
  %31 = sitofp i32 %28 to double
  %32 = fmul double %31, 1.250000e-01
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %10)
  %33 = fneg double %32
  store double %33, ptr %10, align 8, !tbaa !6, !alias.scope !16, !noalias !19
  %34 = getelementptr inbounds i8, ptr %10, i32 8
  store double -0.000000e+00, ptr %34, align 8, !tbaa !12, !alias.scope !16, !noalias !19
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %13, ptr noundef nonnull byval(%struct.pair) align 8 %11, ptr noundef nonnull byval(%struct.pair) align 8 %10) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %10)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %9)
  store double %32, ptr %9, align 8
  %35 = getelementptr inbounds i8, ptr %9, i32 8
  store double 0.000000e+00, ptr %35, align 8
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %15, ptr noundef nonnull byval(%struct.pair) align 8 %11, ptr noundef nonnull byval(%struct.pair) align 8 %9) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %9)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %8)
  store double 1.000000e+00, ptr %8, align 8
  %36 = getelementptr inbounds i8, ptr %8, i32 8
  store double 0.000000e+00, ptr %36, align 8
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %14, ptr noundef nonnull byval(%struct.pair) align 8 %8, ptr noundef nonnull byval(%struct.pair) align 8 %15) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %8)
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %12, ptr noundef nonnull byval(%struct.pair) align 8 %13, ptr noundef nonnull byval(%struct.pair) align 8 %14) #7
  br label %38

37:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %12, ptr noundef nonnull align 8 dereferenceable(16) %11, i32 16, i1 false), !tbaa.struct !22
  br label %38

38:
  %39 = load double, ptr %12, align 8, !tbaa !6
  %40 = fmul double %39, %39
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %16) #6
  %41 = getelementptr inbounds [9 x %struct.pair], ptr @ATAN_OF_EIGHTHS, i32 0, i32 %28
  %42 = getelementptr inbounds i8, ptr %12, i32 8
  %43 = load double, ptr %42, align 8, !tbaa !12
  %44 = fmul double %39, %40
  %45 = call double @__mdlc_polynomial(double noundef %40, ptr noundef nonnull @ATAN_SERIES, i32 noundef 7) #7
  %46 = fmul double %44, %45
  %47 = fadd double %43, %46
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7)
  store double %39, ptr %7, align 8
  %48 = getelementptr inbounds i8, ptr %7, i32 8
  store double %47, ptr %48, align 8
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %16, ptr noundef nonnull byval(%struct.pair) align 8 %41, ptr noundef nonnull byval(%struct.pair) align 8 %7) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7)
  br i1 %21, label %49, label %56

49:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %17) #6
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %6)
  %50 = load double, ptr %16, align 8
  %51 = getelementptr inbounds i8, ptr %16, i32 8
  %52 = load double, ptr %51, align 8
  %53 = fneg double %50
  store double %53, ptr %6, align 8, !tbaa !6, !alias.scope !24, !noalias !27
  %54 = getelementptr inbounds i8, ptr %6, i32 8
  %55 = fneg double %52
  store double %55, ptr %54, align 8, !tbaa !12, !alias.scope !24, !noalias !27
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %17, ptr noundef nonnull byval(%struct.pair) align 8 @HALF_PI, ptr noundef nonnull byval(%struct.pair) align 8 %6) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %6)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %16, ptr noundef nonnull align 8 dereferenceable(16) %17, i32 16, i1 false), !tbaa.struct !22
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %17) #6
  br label %56

56:
  br i1 %2, label %57, label %65

57:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %18) #6
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  %58 = load double, ptr %16, align 8
  %59 = getelementptr inbounds i8, ptr %16, i32 8
  %60 = load double, ptr %59, align 8
  store double 0x400921FB54442D18, ptr %5, align 8
  %61 = getelementptr inbounds i8, ptr %5, i32 8
  store double 0x3CA1A62633145C07, ptr %61, align 8
  %62 = fneg double %58
  store double %62, ptr %4, align 8, !tbaa !6, !alias.scope !30, !noalias !33
  %63 = getelementptr inbounds i8, ptr %4, i32 8
  %64 = fneg double %60
  store double %64, ptr %63, align 8, !tbaa !12, !alias.scope !30, !noalias !33
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %18, ptr noundef nonnull byval(%struct.pair) align 8 %5, ptr noundef nonnull byval(%struct.pair) align 8 %4) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %16, ptr noundef nonnull align 8 dereferenceable(16) %18, i32 16, i1 false), !tbaa.struct !22
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %18) #6
  br label %65

65:
  %66 = load double, ptr %16, align 8, !tbaa !6
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %16) #6
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %12) #6
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %11) #6
  ret double %66
}

declare dso_local double @scalbn(double noundef, i32 noundef) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local double @atan(double noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @atan2(double noundef %0, double noundef 1.000000e+00) #8
  ret double %2
}

define dso_local double @asin(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = fcmp ugt double %4, 1.000000e+00
  br i1 %5, label %10, label %6

6:
  store double %4, ptr %2, align 8, !tbaa !6, !alias.scope !36
  %7 = getelementptr inbounds i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %7, align 8, !tbaa !12, !alias.scope !36
  call fastcc void @other_leg(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, double noundef %0) #8
  %8 = call fastcc double @angle_of(ptr noundef nonnull byval(%struct.pair) align 8 %2, ptr noundef nonnull byval(%struct.pair) align 8 %3, i1 noundef zeroext false) #8
  %9 = call double @llvm.copysign.f64(double %8, double %0)
  br label %10

10:
  %11 = phi double [ %9, %6 ], [ 0x7FF8000000000000, %1 ]
  ret double %11
}

define internal fastcc void @other_leg(ptr dead_on_unwind noalias writable sret(%struct.pair) align 8 %0, double noundef %1) unnamed_addr #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = fneg double %1
  %7 = fsub double 1.000000e+00, %1
  %8 = fadd double %7, -1.000000e+00
  %9 = fsub double %8, %7
  %10 = fadd double %9, 1.000000e+00
  %11 = fsub double %6, %8
  %12 = fadd double %11, %10
  %13 = fadd double %1, 1.000000e+00
  %14 = fadd double %13, -1.000000e+00
  %15 = fsub double %14, %13
  %16 = fadd double %15, 1.000000e+00
  %17 = fsub double %1, %14
  %18 = fadd double %17, %16
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  store double %13, ptr %3, align 8
  %19 = getelementptr inbounds i8, ptr %3, i32 8
  store double %18, ptr %19, align 8
  store double %7, ptr %4, align 8
  %20 = getelementptr inbounds i8, ptr %4, i32 8
  store double %12, ptr %20, align 8
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, ptr noundef nonnull byval(%struct.pair) align 8 %4, ptr noundef nonnull byval(%struct.pair) align 8 %3) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  call void @__mdlc_pair_sqrt(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, ptr noundef nonnull byval(%struct.pair) align 8 %5) #7
  ret void
}

define dso_local double @acos(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = fcmp ugt double %4, 1.000000e+00
  br i1 %5, label %10, label %6

6:
  call fastcc void @other_leg(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %2, double noundef %0) #8
  store double %4, ptr %3, align 8, !tbaa !6, !alias.scope !39
  %7 = getelementptr inbounds i8, ptr %3, i32 8
  store double 0.000000e+00, ptr %7, align 8, !tbaa !12, !alias.scope !39
  %8 = fcmp olt double %0, 0.000000e+00
  %9 = call fastcc double @angle_of(ptr noundef nonnull byval(%struct.pair) align 8 %2, ptr noundef nonnull byval(%struct.pair) align 8 %3, i1 noundef zeroext %8) #8
  br label %10

10:
  %11 = phi double [ %9, %6 ], [ 0x7FF8000000000000, %1 ]
  ret double %11
}

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #5

declare dso_local double @__mdlc_polynomial(double noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_divide(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_sqrt(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #3

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin nounwind "no-builtins" }
attributes #8 = { nobuiltin "no-builtins" }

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
!9 = !{!10}
!10 = distinct !{!10, !11, !"widen: argument 0"}
!11 = distinct !{!11, !"widen"}
!12 = !{!7, !8, i64 8}
!13 = !{!14}
!14 = distinct !{!14, !15, !"widen: argument 0"}
!15 = distinct !{!15, !"widen"}
!16 = !{!17}
!17 = distinct !{!17, !18, !"negated: argument 0"}
!18 = distinct !{!18, !"negated"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"minus: argument 0"}
!21 = distinct !{!21, !"minus"}
!22 = !{i64 0, i64 8, !23, i64 8, i64 8, !23}
!23 = !{!8, !8, i64 0}
!24 = !{!25}
!25 = distinct !{!25, !26, !"negated: argument 0"}
!26 = distinct !{!26, !"negated"}
!27 = !{!28}
!28 = distinct !{!28, !29, !"minus: argument 0"}
!29 = distinct !{!29, !"minus"}
!30 = !{!31}
!31 = distinct !{!31, !32, !"negated: argument 0"}
!32 = distinct !{!32, !"negated"}
!33 = !{!34}
!34 = distinct !{!34, !35, !"minus: argument 0"}
!35 = distinct !{!35, !"minus"}
!36 = !{!37}
!37 = distinct !{!37, !38, !"widen: argument 0"}
!38 = distinct !{!38, !"widen"}
!39 = !{!40}
!40 = distinct !{!40, !41, !"widen: argument 0"}
!41 = distinct !{!41, !"widen"}
