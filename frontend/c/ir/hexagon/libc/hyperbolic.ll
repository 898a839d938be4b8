source_filename = "libc/hyperbolic.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.pair = type { double, double }
%struct.exponential = type { %struct.pair, i32 }

define dso_local double @sinh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.exponential, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = tail call double @llvm.fabs.f64(double %0)
  %12 = fcmp olt double %11, 0x3E30000000000000
  br i1 %12, label %35, label %13

13:
  %14 = fcmp olt double %11, 2.200000e+01
  br i1 %14, label %30, label %15

15:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %6)
  %16 = fcmp olt double %11, 8.000000e+02
  br i1 %16, label %19, label %17

17:
  %18 = fmul double %11, 0x7FF0000000000000
  br label %27

19:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %4) #4
  store double %11, ptr %5, align 8, !tbaa !2, !alias.scope !7
  %20 = getelementptr inbounds i8, ptr %5, i32 8
  store double 0.000000e+00, ptr %20, align 8, !tbaa !10, !alias.scope !7
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %4, ptr noundef nonnull byval(%struct.pair) align 8 %5) #5
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  store double 1.000000e+00, ptr %3, align 8
  %21 = getelementptr inbounds i8, ptr %3, i32 8
  store double 0.000000e+00, ptr %21, align 8
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %6, ptr noundef nonnull byval(%struct.pair) align 8 %3, ptr noundef nonnull byval(%struct.pair) align 8 %4) #5
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  %22 = load double, ptr %6, align 8, !tbaa !2
  %23 = getelementptr inbounds i8, ptr %4, i32 16
  %24 = load i32, ptr %23, align 8, !tbaa !11
  %25 = add nsw i32 %24, -1
  %26 = call double @scalbn(double noundef %22, i32 noundef %25) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %4) #4
  br label %27

27:
  %28 = phi double [ %26, %19 ], [ %18, %17 ]
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %6)
  %29 = call double @llvm.copysign.f64(double %28, double %0)
  br label %35

30:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #4
  call void @__mdlc_expm1(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, double noundef %11) #5
  %31 = call double @llvm.copysign.f64(double 5.000000e-01, double %0)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %2)
  store double 1.000000e+00, ptr %2, align 8
  %32 = getelementptr inbounds i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %32, align 8
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %9, ptr noundef nonnull byval(%struct.pair) align 8 %7, ptr noundef nonnull byval(%struct.pair) align 8 %2) #5
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %2)
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %8, ptr noundef nonnull byval(%struct.pair) align 8 %7, ptr noundef nonnull byval(%struct.pair) align 8 %9) #5
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %10, ptr noundef nonnull byval(%struct.pair) align 8 %7, ptr noundef nonnull byval(%struct.pair) align 8 %8) #5
  %33 = load double, ptr %10, align 8, !tbaa !2
  %34 = fmul double %31, %33
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #4
  br label %35

35:
  %36 = phi double [ %34, %30 ], [ %29, %27 ], [ %0, %1 ]
  ret double %36
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare double @llvm.fabs.f64(double) #2

declare double @llvm.copysign.f64(double, double) #2

declare dso_local void @__mdlc_expm1(ptr dead_on_unwind writable sret(%struct.pair) align 8, double noundef) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local double @cosh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.exponential, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = tail call double @llvm.fabs.f64(double %0)
  %13 = fcmp olt double %12, 2.200000e+01
  br i1 %13, label %28, label %14

14:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %6)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7)
  %15 = fcmp olt double %12, 8.000000e+02
  br i1 %15, label %18, label %16

16:
  %17 = fmul double %12, 0x7FF0000000000000
  br label %26

18:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %5) #4
  store double %12, ptr %6, align 8, !tbaa !2, !alias.scope !14
  %19 = getelementptr inbounds i8, ptr %6, i32 8
  store double 0.000000e+00, ptr %19, align 8, !tbaa !10, !alias.scope !14
  call void @__mdlc_exponential(ptr dead_on_unwind nonnull writable sret(%struct.exponential) align 8 %5, ptr noundef nonnull byval(%struct.pair) align 8 %6) #5
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  store double 1.000000e+00, ptr %4, align 8
  %20 = getelementptr inbounds i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %20, align 8
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, ptr noundef nonnull byval(%struct.pair) align 8 %4, ptr noundef nonnull byval(%struct.pair) align 8 %5) #5
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  %21 = load double, ptr %7, align 8, !tbaa !2
  %22 = getelementptr inbounds i8, ptr %5, i32 16
  %23 = load i32, ptr %22, align 8, !tbaa !11
  %24 = add nsw i32 %23, -1
  %25 = call double @scalbn(double noundef %21, i32 noundef %24) #5
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %5) #4
  br label %26

26:
  %27 = phi double [ %25, %18 ], [ %17, %16 ]
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %6)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7)
  br label %33

28:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %8) #4
  call void @__mdlc_expm1(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %9, double noundef %12) #5
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  store double 1.000000e+00, ptr %3, align 8
  %29 = getelementptr inbounds i8, ptr %3, i32 8
  store double 0.000000e+00, ptr %29, align 8
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %8, ptr noundef nonnull byval(%struct.pair) align 8 %9, ptr noundef nonnull byval(%struct.pair) align 8 %3) #5
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %2)
  store double 1.000000e+00, ptr %2, align 8
  %30 = getelementptr inbounds i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %30, align 8
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %10, ptr noundef nonnull byval(%struct.pair) align 8 %2, ptr noundef nonnull byval(%struct.pair) align 8 %8) #5
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %2)
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %11, ptr noundef nonnull byval(%struct.pair) align 8 %8, ptr noundef nonnull byval(%struct.pair) align 8 %10) #5
  %31 = load double, ptr %11, align 8, !tbaa !2
  %32 = fmul double %31, 5.000000e-01
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %8) #4
  br label %33

33:
  %34 = phi double [ %32, %28 ], [ %27, %26 ]
  ret double %34
}

define dso_local double @tanh(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = tail call double @llvm.fabs.f64(double %0)
  %7 = fcmp ult double %6, 0x3E30000000000000
  br i1 %7, label %17, label %8

8:
  %9 = fcmp ult double %6, 2.200000e+01
  br i1 %9, label %12, label %10

10:
  %11 = tail call double @llvm.copysign.f64(double 1.000000e+00, double %0)
  br label %17

12:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #4
  %13 = fmul double %6, 2.000000e+00
  call void @__mdlc_expm1(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, double noundef %13) #5
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %2)
  store double 2.000000e+00, ptr %2, align 8
  %14 = getelementptr inbounds i8, ptr %2, i32 8
  store double 0.000000e+00, ptr %14, align 8
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, ptr noundef nonnull byval(%struct.pair) align 8 %3, ptr noundef nonnull byval(%struct.pair) align 8 %2) #5
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %2)
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, ptr noundef nonnull byval(%struct.pair) align 8 %3, ptr noundef nonnull byval(%struct.pair) align 8 %4) #5
  %15 = load double, ptr %5, align 8, !tbaa !2
  %16 = call double @llvm.copysign.f64(double %15, double %0)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #4
  br label %17

17:
  %18 = phi double [ %11, %10 ], [ %16, %12 ], [ %0, %1 ]
  ret double %18
}

declare dso_local void @__mdlc_exponential(ptr dead_on_unwind writable sret(%struct.exponential) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #3

declare dso_local double @scalbn(double noundef, i32 noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_divide(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #3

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
!7 = !{!8}
!8 = distinct !{!8, !9, !"widen: argument 0"}
!9 = distinct !{!9, !"widen"}
!10 = !{!3, !4, i64 8}
!11 = !{!12, !13, i64 16}
!12 = !{!"", !3, i64 0, !13, i64 16}
!13 = !{!"int", !5, i64 0}
!14 = !{!15}
!15 = distinct !{!15, !16, !"widen: argument 0"}
!16 = distinct !{!16, !"widen"}
