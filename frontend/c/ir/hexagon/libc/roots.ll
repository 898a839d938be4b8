source_filename = "libc/roots.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.pair = type { double, double }

define dso_local double @cbrt(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca i32, align 4
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = tail call i1 @llvm.is.fpclass.f64(double %0, i32 615)
  br i1 %9, label %49, label %10

10:
  %11 = tail call double @llvm.fabs.f64(double %0)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #4
  %12 = call double @frexp(double noundef %11, ptr noundef nonnull %5) #5
  %13 = load i32, ptr %5, align 4, !tbaa !2
  %14 = srem i32 %13, 3
  %15 = call double @scalbn(double noundef %12, i32 noundef %14) #5
  %16 = fmul double %15, 2.500000e-01
  %17 = fadd double %16, 0x3FE6666666666666
  %18 = fmul double %15, 2.000000e+00
  br label %37

19:
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, double noundef %46, double noundef %46) #5
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  store double %46, ptr %4, align 8
  %20 = getelementptr inbounds i8, ptr %4, i32 8
  store double 0.000000e+00, ptr %20, align 8
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %6, ptr noundef nonnull byval(%struct.pair) align 8 %7, ptr noundef nonnull byval(%struct.pair) align 8 %4) #5
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %2)
  %21 = load double, ptr %6, align 8
  %22 = getelementptr inbounds i8, ptr %6, i32 8
  %23 = load double, ptr %22, align 8
  store double %15, ptr %3, align 8
  %24 = getelementptr inbounds i8, ptr %3, i32 8
  store double 0.000000e+00, ptr %24, align 8
  %25 = fneg double %21
  store double %25, ptr %2, align 8, !tbaa !6, !alias.scope !9, !noalias !12
  %26 = getelementptr inbounds i8, ptr %2, i32 8
  %27 = fneg double %23
  store double %27, ptr %26, align 8, !tbaa !15, !alias.scope !9, !noalias !12
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %8, ptr noundef nonnull byval(%struct.pair) align 8 %3, ptr noundef nonnull byval(%struct.pair) align 8 %2) #5
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %2)
  %28 = load double, ptr %8, align 8, !tbaa !6
  %29 = fmul double %46, 3.000000e+00
  %30 = fmul double %46, %29
  %31 = fdiv double %28, %30
  %32 = fadd double %46, %31
  %33 = load i32, ptr %5, align 4, !tbaa !2
  %34 = sdiv i32 %33, 3
  %35 = call double @scalbn(double noundef %32, i32 noundef %34) #5
  %36 = call double @llvm.copysign.f64(double %35, double %0)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #4
  br label %49

37:
  %38 = phi i32 [ 0, %10 ], [ %47, %37 ]
  %39 = phi double [ %17, %10 ], [ %46, %37 ]
  %40 = fmul double %39, %39
  %41 = fmul double %39, %40
  %42 = fadd double %18, %41
  %43 = fmul double %41, 2.000000e+00
  %44 = fadd double %15, %43
  %45 = fdiv double %42, %44
  %46 = fmul double %39, %45
  %47 = add nuw nsw i32 %38, 1
  %48 = icmp eq i32 %47, 3
  br i1 %48, label %19, label %37, !llvm.loop !16

49:
  %50 = phi double [ %36, %19 ], [ %0, %1 ]
  ret double %50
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
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = tail call double @llvm.fabs.f64(double %0)
  %9 = fcmp oeq double %8, 0x7FF0000000000000
  %10 = tail call double @llvm.fabs.f64(double %1)
  %11 = fcmp oeq double %10, 0x7FF0000000000000
  %12 = or i1 %9, %11
  br i1 %12, label %30, label %13

13:
  %14 = fcmp uno double %0, %1
  br i1 %14, label %15, label %17

15:
  %16 = fadd double %0, %1
  br label %30

17:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #4
  %18 = fcmp ogt double %8, %10
  %19 = select i1 %18, double %0, double %1
  %20 = call double @frexp(double noundef %19, ptr noundef nonnull %3) #5
  %21 = load i32, ptr %3, align 4, !tbaa !2
  %22 = sub nsw i32 0, %21
  %23 = call double @scalbn(double noundef %0, i32 noundef %22) #5
  %24 = load i32, ptr %3, align 4, !tbaa !2
  %25 = sub nsw i32 0, %24
  %26 = call double @scalbn(double noundef %1, i32 noundef %25) #5
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, double noundef %23, double noundef %23) #5
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %6, double noundef %26, double noundef %26) #5
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, ptr noundef nonnull byval(%struct.pair) align 8 %5, ptr noundef nonnull byval(%struct.pair) align 8 %6) #5
  call void @__mdlc_pair_sqrt(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, ptr noundef nonnull byval(%struct.pair) align 8 %4) #5
  %27 = load double, ptr %7, align 8, !tbaa !6
  %28 = load i32, ptr %3, align 4, !tbaa !2
  %29 = call double @scalbn(double noundef %27, i32 noundef %28) #5
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #4
  br label %30

30:
  %31 = phi double [ %16, %15 ], [ %29, %17 ], [ 0x7FF0000000000000, %2 ]
  ret double %31
}

declare dso_local void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #3

declare dso_local void @__mdlc_exact_product(ptr dead_on_unwind writable sret(%struct.pair) align 8, double noundef, double noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_sqrt(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #3

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }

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
!10 = distinct !{!10, !11, !"negated: argument 0"}
!11 = distinct !{!11, !"negated"}
!12 = !{!13}
!13 = distinct !{!13, !14, !"minus: argument 0"}
!14 = distinct !{!14, !"minus"}
!15 = !{!7, !8, i64 8}
!16 = distinct !{!16, !17, !18}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!"llvm.loop.unroll.disable"}
