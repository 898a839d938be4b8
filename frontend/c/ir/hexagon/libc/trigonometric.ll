source_filename = "libc/trigonometric.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.pair = type { double, double }
%struct.angle = type { %struct.pair, i32 }

@TWO_OVER_PI = internal unnamed_addr constant [40 x i32] [i32 0, i32 0, i32 -1560706194, i32 1313084713, i32 -64530479, i32 -181084736, i32 -614296167, i32 1011060801, i32 -28220501, i32 -558119583, i32 -1222349254, i32 1112396512, i32 105459434, i32 164729372, i32 -31593700, i32 -1322670274, i32 -394119691, i32 784024708, i32 -375623642, i32 -1268810175, i32 965858873, i32 -2091697676, i32 -1669046389, i32 -1107744709, i32 536385535, i32 -570058737, i32 -282127989, i32 1510632735, i32 1832287951, i32 667617719, i32 1330003814, i32 -1637881299, i32 1965537991, i32 -337251973, i32 1023883767, i32 -1974299926, i32 1811636145, i32 529358088, i32 1443049542, i32 -59020373], align 8
@HALF_PI = internal constant %struct.pair { double 0x3FF921FB54442D18, double 0x3C91A62633145C07 }, align 8
@COSINE_SERIES = internal constant [7 x double] [double 0x3FA5555555555555, double 0xBF56C16C16C16C17, double 0x3EFA01A01A01A01A, double 0xBE927E4FB7789F5C, double 0x3E21EED8EFF8D898, double 0xBDA93974A8C07C9D, double 0x3D2AE7F3E733B81F], align 8
@SINE_SERIES = internal constant [8 x double] [double 0xBFC5555555555555, double 0x3F81111111111111, double 0xBF2A01A01A01A01A, double 0x3EC71DE3A556C734, double 0xBE5AE64567F544E4, double 0x3DE6124613A86D09, double 0xBD6AE7F3E733B81F, double 0x3CE952C77030AD4A], align 8

define dso_local double @sin(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.angle, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = fcmp ueq double %4, 0x7FF0000000000000
  br i1 %5, label %12, label %6

6:
  %7 = fcmp olt double %4, 0x3E30000000000000
  br i1 %7, label %12, label %8

8:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call fastcc void @reduce(ptr dead_on_unwind nonnull writable sret(%struct.angle) align 8 %2, double noundef %0) #7
  %9 = getelementptr inbounds i8, ptr %2, i32 16
  %10 = load i32, ptr %9, align 8, !tbaa !2
  call fastcc void @sine(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, ptr noundef nonnull byval(%struct.pair) align 8 %2, i32 noundef %10) #7
  %11 = load double, ptr %3, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  br label %12

12:
  %13 = phi double [ %11, %8 ], [ 0x7FF8000000000000, %1 ], [ %0, %6 ]
  ret double %13
}

declare double @llvm.fabs.f64(double) #1

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

define internal fastcc void @reduce(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.angle) align 8 %0, double noundef %1) unnamed_addr #3 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca [6 x i32], align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = tail call double @llvm.fabs.f64(double %1)
  %10 = fcmp ugt double %9, 0x3FE921FB54442D18
  br i1 %10, label %14, label %11

11:
  store double %1, ptr %0, align 8, !tbaa !9, !alias.scope !10
  %12 = getelementptr inbounds i8, ptr %0, i32 8
  store double 0.000000e+00, ptr %12, align 8, !tbaa !13, !alias.scope !10
  %13 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 0, ptr %13, align 8, !tbaa !2
  br label %92

14:
  %15 = bitcast double %1 to i64
  %16 = lshr i64 %15, 52
  %17 = trunc nuw nsw i64 %16 to i32
  %18 = and i32 %17, 2047
  %19 = add nsw i32 %18, -1013
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %6) #6
  %20 = lshr i32 %19, 5
  %21 = getelementptr inbounds i32, ptr @TWO_OVER_PI, i32 %20
  %22 = and i32 %19, 31
  %23 = xor i32 %22, 31
  %24 = and i64 %15, 4294967295
  %25 = lshr i64 %15, 32
  %26 = and i64 %25, 1048575
  %27 = or disjoint i64 %26, 1048576
  br label %38

28:
  %29 = load i32, ptr %6, align 8, !tbaa !14
  %30 = add i32 %29, 536870912
  %31 = and i32 %30, -1073741824
  %32 = sub i32 %29, %31
  %33 = sitofp i32 %32 to double
  %34 = fmul double %33, 0x3E10000000000000
  %35 = getelementptr inbounds i8, ptr %3, i32 8
  %36 = getelementptr inbounds i8, ptr %4, i32 8
  %37 = getelementptr inbounds i8, ptr %7, i32 8
  br label %66

38:
  %39 = phi i64 [ 0, %14 ], [ %60, %38 ]
  %40 = phi i32 [ 6, %14 ], [ %41, %38 ]
  %41 = add nsw i32 %40, -1
  %42 = getelementptr inbounds i32, ptr %21, i32 %41
  %43 = load i32, ptr %42, align 4, !tbaa !14
  %44 = shl i32 %43, %22
  %45 = getelementptr inbounds i8, ptr %42, i32 4
  %46 = load i32, ptr %45, align 4, !tbaa !14
  %47 = lshr i32 %46, 1
  %48 = lshr i32 %47, %23
  %49 = or i32 %48, %44
  %50 = zext i32 %49 to i64
  %51 = mul nuw i64 %24, %50
  %52 = and i64 %39, 4294967295
  %53 = add nuw i64 %51, %52
  %54 = trunc i64 %53 to i32
  %55 = getelementptr inbounds [6 x i32], ptr %6, i32 0, i32 %41
  store i32 %54, ptr %55, align 4, !tbaa !14
  %56 = mul nuw nsw i64 %27, %50
  %57 = lshr i64 %39, 32
  %58 = add nuw nsw i64 %56, %57
  %59 = lshr i64 %53, 32
  %60 = add nuw nsw i64 %58, %59
  %61 = icmp eq i32 %41, 0
  br i1 %61, label %28, label %38, !llvm.loop !15

62:
  %63 = lshr i32 %30, 30
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %8) #6
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5)
  store double %76, ptr %5, align 8
  %64 = getelementptr inbounds i8, ptr %5, i32 8
  store double %77, ptr %64, align 8
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %8, ptr noundef nonnull byval(%struct.pair) align 8 %5, ptr noundef nonnull byval(%struct.pair) align 8 @HALF_PI) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5)
  %65 = fcmp olt double %1, 0.000000e+00
  br i1 %65, label %80, label %88

66:
  %67 = phi i32 [ 1, %28 ], [ %78, %66 ]
  %68 = phi double [ 0x3E10000000000000, %28 ], [ %74, %66 ]
  %69 = phi double [ 0.000000e+00, %28 ], [ %77, %66 ]
  %70 = phi double [ %34, %28 ], [ %76, %66 ]
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #6
  %71 = getelementptr inbounds [6 x i32], ptr %6, i32 0, i32 %67
  %72 = load i32, ptr %71, align 4, !tbaa !14
  %73 = uitofp i32 %72 to double
  %74 = fmul double %68, 0x3DF0000000000000
  %75 = fmul double %74, %73
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  store double %75, ptr %3, align 8
  store double 0.000000e+00, ptr %35, align 8
  store double %70, ptr %4, align 8
  store double %69, ptr %36, align 8
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, ptr noundef nonnull byval(%struct.pair) align 8 %4, ptr noundef nonnull byval(%struct.pair) align 8 %3) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  %76 = load double, ptr %7, align 8, !tbaa !18
  %77 = load double, ptr %37, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #6
  %78 = add nuw nsw i32 %67, 1
  %79 = icmp eq i32 %78, 5
  br i1 %79, label %62, label %66, !llvm.loop !19

80:
  %81 = load double, ptr %8, align 8
  %82 = getelementptr inbounds i8, ptr %8, i32 8
  %83 = load double, ptr %82, align 8
  %84 = fneg double %81
  store double %84, ptr %0, align 8, !tbaa !9, !alias.scope !20
  %85 = getelementptr inbounds i8, ptr %0, i32 8
  %86 = fneg double %83
  store double %86, ptr %85, align 8, !tbaa !13, !alias.scope !20
  %87 = sub nsw i32 0, %63
  br label %89

88:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %8, i32 16, i1 false), !tbaa.struct !23
  br label %89

89:
  %90 = phi i32 [ %87, %80 ], [ %63, %88 ]
  %91 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 %90, ptr %91, align 8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %8) #6
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %6) #6
  br label %92

92:
  ret void
}

define internal fastcc void @sine(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.pair) align 8 %0, ptr nocapture noundef readonly byval(%struct.pair) align 8 %1, i32 noundef %2) unnamed_addr #3 {
  %4 = alloca %struct.pair, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4) #6
  %5 = load double, ptr %1, align 8, !tbaa !9
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, double noundef %5, double noundef %5) #8
  %6 = load double, ptr %4, align 8, !tbaa !9
  %7 = and i32 %2, 1
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %29, label %9

9:
  %10 = fmul double %6, -5.000000e-01
  %11 = fadd double %10, 1.000000e+00
  %12 = fadd double %11, -1.000000e+00
  %13 = fsub double %10, %12
  %14 = getelementptr inbounds i8, ptr %4, i32 8
  %15 = load double, ptr %14, align 8, !tbaa !13
  %16 = fmul double %15, 5.000000e-01
  %17 = fsub double %13, %16
  %18 = getelementptr inbounds i8, ptr %1, i32 8
  %19 = load double, ptr %18, align 8, !tbaa !13
  %20 = fmul double %5, %19
  %21 = fsub double %17, %20
  %22 = fmul double %6, %6
  %23 = call double @__mdlc_polynomial(double noundef %6, ptr noundef nonnull @COSINE_SERIES, i32 noundef 7) #8
  %24 = fmul double %22, %23
  %25 = fadd double %21, %24
  %26 = fadd double %11, %25
  %27 = fsub double %26, %11
  %28 = fsub double %25, %27
  br label %47

29:
  %30 = getelementptr inbounds i8, ptr %1, i32 8
  %31 = load double, ptr %30, align 8, !tbaa !13
  %32 = fmul double %6, 5.000000e-01
  %33 = fsub double 1.000000e+00, %32
  %34 = fmul double %33, %31
  %35 = getelementptr inbounds i8, ptr %4, i32 8
  %36 = load double, ptr %35, align 8, !tbaa !13
  %37 = fmul double %5, %36
  %38 = fmul double %37, 0x3FC5555555555555
  %39 = fsub double %34, %38
  %40 = fmul double %5, %6
  %41 = call double @__mdlc_polynomial(double noundef %6, ptr noundef nonnull @SINE_SERIES, i32 noundef 8) #8
  %42 = fmul double %40, %41
  %43 = fadd double %42, %39
  %44 = fadd double %5, %43
  %45 = fsub double %44, %5
  %46 = fsub double %43, %45
  br label %47

47:
  %48 = phi double [ %44, %29 ], [ %26, %9 ]
  %49 = phi double [ %46, %29 ], [ %28, %9 ]
  %50 = and i32 %2, 2
  %51 = icmp eq i32 %50, 0
  %52 = fneg double %48
  %53 = fneg double %49
  %54 = select i1 %51, double %48, double %52
  %55 = select i1 %51, double %49, double %53
  store double %54, ptr %0, align 8
  %56 = getelementptr inbounds i8, ptr %0, i32 8
  store double %55, ptr %56, align 8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4) #6
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

define dso_local double @cos(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.angle, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = fcmp ueq double %4, 0x7FF0000000000000
  br i1 %5, label %11, label %6

6:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call fastcc void @reduce(ptr dead_on_unwind nonnull writable sret(%struct.angle) align 8 %2, double noundef %0) #7
  %7 = getelementptr inbounds i8, ptr %2, i32 16
  %8 = load i32, ptr %7, align 8, !tbaa !2
  %9 = add i32 %8, 1
  call fastcc void @sine(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, ptr noundef nonnull byval(%struct.pair) align 8 %2, i32 noundef %9) #7
  %10 = load double, ptr %3, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  br label %11

11:
  %12 = phi double [ %10, %6 ], [ 0x7FF8000000000000, %1 ]
  ret double %12
}

define dso_local double @tan(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.angle, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = tail call double @llvm.fabs.f64(double %0)
  %7 = fcmp ueq double %6, 0x7FF0000000000000
  br i1 %7, label %15, label %8

8:
  %9 = fcmp olt double %6, 0x3E30000000000000
  br i1 %9, label %15, label %10

10:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #6
  call fastcc void @reduce(ptr dead_on_unwind nonnull writable sret(%struct.angle) align 8 %3, double noundef %0) #7
  %11 = getelementptr inbounds i8, ptr %3, i32 16
  %12 = load i32, ptr %11, align 8, !tbaa !2
  call fastcc void @sine(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, ptr noundef nonnull byval(%struct.pair) align 8 %3, i32 noundef %12) #7
  %13 = add i32 %12, 1
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %2)
  call fastcc void @sine(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %2, ptr noundef nonnull byval(%struct.pair) align 8 %3, i32 noundef %13) #7
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, ptr noundef nonnull byval(%struct.pair) align 8 %4, ptr noundef nonnull byval(%struct.pair) align 8 %2) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %2)
  %14 = load double, ptr %5, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #6
  br label %15

15:
  %16 = phi double [ %14, %10 ], [ 0x7FF8000000000000, %1 ], [ %0, %8 ]
  ret double %16
}

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #4

declare dso_local void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #5

declare dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #5

declare dso_local double @__mdlc_polynomial(double noundef, ptr noundef, i32 noundef) local_unnamed_addr #5

declare dso_local void @__mdlc_exact_product(ptr dead_on_unwind writable sret(%struct.pair) align 8, double noundef, double noundef) local_unnamed_addr #5

declare dso_local void @__mdlc_pair_divide(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #5

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !8, i64 16}
!3 = !{!"", !4, i64 0, !8, i64 16}
!4 = !{!"", !5, i64 0, !5, i64 8}
!5 = !{!"double", !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = !{!"int", !6, i64 0}
!9 = !{!4, !5, i64 0}
!10 = !{!11}
!11 = distinct !{!11, !12, !"widen: argument 0"}
!12 = distinct !{!12, !"widen"}
!13 = !{!4, !5, i64 8}
!14 = !{!8, !8, i64 0}
!15 = distinct !{!15, !16, !17}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!"llvm.loop.unroll.disable"}
!18 = !{!5, !5, i64 0}
!19 = distinct !{!19, !16, !17}
!20 = !{!21}
!21 = distinct !{!21, !22, !"negated: argument 0"}
!22 = distinct !{!22, !"negated"}
!23 = !{i64 0, i64 8, !18, i64 8, i64 8, !18}
