source_filename = "libc/exp.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.pair = type { double, double }
%struct.exponential = type { %struct.pair, i32 }

@EXP_SERIES = internal constant [13 x double] [double 5.000000e-01, double 0x3FC5555555555555, double 0x3FA5555555555555, double 0x3F81111111111111, double 0x3F56C16C16C16C17, double 0x3F2A01A01A01A01A, double 0x3EFA01A01A01A01A, double 0x3EC71DE3A556C734, double 0x3E927E4FB7789F5C, double 0x3E5AE64567F544E4, double 0x3E21EED8EFF8D898, double 0x3DE6124613A86D09, double 0x3DA93974A8C07C9D], align 8
@LN2 = internal constant %struct.pair { double 0x3FE62E42FEFA39EF, double 0x3C7ABC9E3B39803F }, align 8

define dso_local void @__mdlc_exponential(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.exponential) align 8 %0, ptr nocapture noundef readonly byval(%struct.pair) align 8 %1) local_unnamed_addr #0 {
  %3 = load double, ptr %1, align 8, !tbaa !2
  %4 = fmul double %3, 0x3FF71547652B82FE
  %5 = tail call double @llvm.copysign.f64(double 5.000000e-01, double %3)
  %6 = fadd double %4, %5
  %7 = fptosi double %6 to i32
  %8 = sitofp i32 %7 to double
  %9 = fmul double %8, 0x3FE62E42FEFA2000
  %10 = fsub double %3, %9
  %11 = getelementptr inbounds i8, ptr %1, i32 8
  %12 = load double, ptr %11, align 8, !tbaa !7
  %13 = fmul double %8, 0x3D69EF35793C7673
  %14 = fsub double %12, %13
  %15 = fadd double %10, %14
  %16 = fsub double %15, %10
  %17 = fsub double %15, %16
  %18 = fsub double %10, %17
  %19 = fsub double %14, %16
  %20 = fadd double %19, %18
  %21 = fmul double %15, %15
  %22 = tail call double @__mdlc_polynomial(double noundef %15, ptr noundef nonnull @EXP_SERIES, i32 noundef 13) #5
  %23 = fmul double %22, %21
  %24 = fadd double %15, 1.000000e+00
  %25 = fmul double %24, %20
  %26 = fadd double %23, %25
  %27 = fadd double %15, %26
  store double %27, ptr %0, align 8, !tbaa !2, !alias.scope !8
  %28 = getelementptr inbounds i8, ptr %0, i32 8
  %29 = fsub double %27, %15
  %30 = fsub double %26, %29
  store double %30, ptr %28, align 8, !tbaa !7, !alias.scope !8
  %31 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 %7, ptr %31, align 8, !tbaa !11
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare double @llvm.copysign.f64(double, double) #2

declare dso_local double @__mdlc_polynomial(double noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local double @__mdlc_exp(ptr nocapture noundef readonly byval(%struct.pair) align 8 %0) local_unnamed_addr #4 {
  %2 = alloca %struct.exponential, align 8
  %3 = load double, ptr %0, align 8
  %4 = tail call double @llvm.fabs.f64(double %3)
  %5 = fcmp olt double %4, 8.000000e+02
  br i1 %5, label %10, label %6

6:
  %7 = fcmp olt double %3, 0.000000e+00
  %8 = fmul double %3, 0x7FF0000000000000
  %9 = select i1 %7, double 0.000000e+00, double %8
  br label %22

10:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %2, ptr noundef nonnull byval(%struct.pair) align 8 %0) #7
  %11 = load double, ptr %2, align 8, !tbaa !14
  %12 = fadd double %11, 1.000000e+00
  %13 = fadd double %12, -1.000000e+00
  %14 = fsub double %11, %13
  %15 = getelementptr inbounds i8, ptr %2, i32 8
  %16 = load double, ptr %15, align 8, !tbaa !15
  %17 = fadd double %16, %14
  %18 = fadd double %12, %17
  %19 = getelementptr inbounds i8, ptr %2, i32 16
  %20 = load i32, ptr %19, align 8, !tbaa !11
  %21 = tail call double @scalbn(double noundef %18, i32 noundef %20) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  br label %22

22:
  %23 = phi double [ %21, %10 ], [ %9, %6 ]
  ret double %23
}

declare double @llvm.fabs.f64(double) #2

declare dso_local double @scalbn(double noundef, i32 noundef) local_unnamed_addr #3

define dso_local void @__mdlc_expm1(ptr dead_on_unwind noalias writable sret(%struct.pair) align 8 %0, double noundef %1) local_unnamed_addr #4 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.exponential, align 8
  %6 = alloca %struct.pair, align 8
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %5) #6
  store double %1, ptr %6, align 8, !tbaa !2, !alias.scope !16
  %7 = getelementptr inbounds i8, ptr %6, i32 8
  store double 0.000000e+00, ptr %7, align 8, !tbaa !7, !alias.scope !16
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %5, ptr noundef nonnull byval(%struct.pair) align 8 %6) #7
  %8 = getelementptr inbounds i8, ptr %5, i32 16
  %9 = load i32, ptr %8, align 8, !tbaa !11
  %10 = tail call double @scalbn(double noundef 1.000000e+00, i32 noundef %9) #5
  %11 = fadd double %10, -1.000000e+00
  %12 = fsub double %11, %10
  %13 = fsub double %11, %12
  %14 = fsub double %10, %13
  %15 = fsub double -1.000000e+00, %12
  %16 = fadd double %15, %14
  %17 = load double, ptr %5, align 8, !tbaa !14
  %18 = fmul double %10, %17
  %19 = getelementptr inbounds i8, ptr %5, i32 8
  %20 = load double, ptr %19, align 8, !tbaa !15
  %21 = fmul double %10, %20
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  store double %18, ptr %3, align 8
  %22 = getelementptr inbounds i8, ptr %3, i32 8
  store double %21, ptr %22, align 8
  store double %11, ptr %4, align 8
  %23 = getelementptr inbounds i8, ptr %4, i32 8
  store double %16, ptr %23, align 8
  tail call void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, ptr noundef nonnull byval(%struct.pair) align 8 %4, ptr noundef nonnull byval(%struct.pair) align 8 %3) #5
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %5) #6
  ret void
}

define dso_local double @exp(double noundef %0) local_unnamed_addr #4 {
  %2 = alloca %struct.pair, align 8
  store double %0, ptr %2, align 8, !tbaa !2, !alias.scope !19
  %3 = getelementptr inbounds i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %3, align 8, !tbaa !7, !alias.scope !19
  %4 = tail call double @__mdlc_exp(ptr noundef nonnull byval(%struct.pair) align 8 %2) #7
  ret double %4
}

define dso_local double @exp2(double noundef %0) local_unnamed_addr #4 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = fcmp olt double %4, 1.100000e+03
  br i1 %5, label %6, label %8

6:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %2)
  store double %0, ptr %2, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %7, align 8
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, ptr noundef nonnull byval(%struct.pair) align 8 %2, ptr noundef nonnull byval(%struct.pair) align 8 @LN2) #5
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %2)
  br label %10

8:
  store double %0, ptr %3, align 8, !tbaa !2, !alias.scope !22
  %9 = getelementptr inbounds i8, ptr %3, i32 8
  store double 0.000000e+00, ptr %9, align 8, !tbaa !7, !alias.scope !22
  br label %10

10:
  %11 = call double @__mdlc_exp(ptr noundef nonnull byval(%struct.pair) align 8 %3) #7
  ret double %11
}

define dso_local double @expm1(double noundef %0) local_unnamed_addr #4 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = fcmp oeq double %0, 0.000000e+00
  br i1 %4, label %14, label %5

5:
  %6 = tail call double @llvm.fabs.f64(double %0)
  %7 = fcmp olt double %6, 5.000000e+01
  br i1 %7, label %8, label %10

8:
  call void @__mdlc_expm1(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, double noundef %0) #7
  %9 = load double, ptr %3, align 8, !tbaa !2
  br label %14

10:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %2)
  store double %0, ptr %2, align 8, !tbaa !2, !alias.scope !25
  %11 = getelementptr inbounds i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %11, align 8, !tbaa !7, !alias.scope !25
  %12 = tail call double @__mdlc_exp(ptr noundef nonnull byval(%struct.pair) align 8 %2) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %2)
  %13 = fadd double %12, -1.000000e+00
  br label %14

14:
  %15 = phi double [ %0, %1 ], [ %9, %8 ], [ %13, %10 ]
  ret double %15
}

declare dso_local void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #3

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
!7 = !{!3, !4, i64 8}
!8 = !{!9}
!9 = distinct !{!9, !10, !"ordered_sum: argument 0"}
!10 = distinct !{!10, !"ordered_sum"}
!11 = !{!12, !13, i64 16}
!12 = !{!"", !3, i64 0, !13, i64 16}
!13 = !{!"int", !5, i64 0}
!14 = !{!12, !4, i64 0}
!15 = !{!12, !4, i64 8}
!16 = !{!17}
!17 = distinct !{!17, !18, !"widen: argument 0"}
!18 = distinct !{!18, !"widen"}
!19 = !{!20}
!20 = distinct !{!20, !21, !"widen: argument 0"}
!21 = distinct !{!21, !"widen"}
!22 = !{!23}
!23 = distinct !{!23, !24, !"widen: argument 0"}
!24 = distinct !{!24, !"widen"}
!25 = !{!26}
!26 = distinct !{!26, !27, !"widen: argument 0"}
!27 = distinct !{!27, !"widen"}
