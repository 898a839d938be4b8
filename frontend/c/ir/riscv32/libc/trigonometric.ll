source_filename = "libc/trigonometric.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.angle = type { %struct.pair, i32 }
%struct.pair = type { double, double }

@TWO_OVER_PI = internal unnamed_addr constant [40 x i32] [i32 0, i32 0, i32 -1560706194, i32 1313084713, i32 -64530479, i32 -181084736, i32 -614296167, i32 1011060801, i32 -28220501, i32 -558119583, i32 -1222349254, i32 1112396512, i32 105459434, i32 164729372, i32 -31593700, i32 -1322670274, i32 -394119691, i32 784024708, i32 -375623642, i32 -1268810175, i32 965858873, i32 -2091697676, i32 -1669046389, i32 -1107744709, i32 536385535, i32 -570058737, i32 -282127989, i32 1510632735, i32 1832287951, i32 667617719, i32 1330003814, i32 -1637881299, i32 1965537991, i32 -337251973, i32 1023883767, i32 -1974299926, i32 1811636145, i32 529358088, i32 1443049542, i32 -59020373], align 4
@COSINE_SERIES = internal constant [7 x double] [double 0x3FA5555555555555, double 0xBF56C16C16C16C17, double 0x3EFA01A01A01A01A, double 0xBE927E4FB7789F5C, double 0x3E21EED8EFF8D898, double 0xBDA93974A8C07C9D, double 0x3D2AE7F3E733B81F], align 8
@SINE_SERIES = internal constant [8 x double] [double 0xBFC5555555555555, double 0x3F81111111111111, double 0xBF2A01A01A01A01A, double 0x3EC71DE3A556C734, double 0xBE5AE64567F544E4, double 0x3DE6124613A86D09, double 0xBD6AE7F3E733B81F, double 0x3CE952C77030AD4A], align 8

define dso_local double @sin(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.angle, align 8
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = fcmp ueq double %3, 0x7FF0000000000000
  br i1 %4, label %15, label %5

5:
  %6 = fcmp olt double %3, 0x3E30000000000000
  br i1 %6, label %15, label %7

7:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #5
  call fastcc void @reduce(ptr dead_on_unwind nonnull writable sret(%struct.angle) align 8 %2, double noundef %0) #6
  %8 = getelementptr inbounds i8, ptr %2, i32 16
  %9 = load i32, ptr %8, align 8, !tbaa !5
  %10 = load double, ptr %2, align 8
  %11 = getelementptr inbounds i8, ptr %2, i32 8
  %12 = load double, ptr %11, align 8
  %13 = tail call fastcc { double, double } @sine(double %10, double %12, i32 noundef %9) #6
  %14 = extractvalue { double, double } %13, 0
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #5
  br label %15

15:
  %16 = phi double [ %14, %7 ], [ 0x7FF8000000000000, %1 ], [ %0, %5 ]
  ret double %16
}

declare double @llvm.fabs.f64(double) #1

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

define internal fastcc void @reduce(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.angle) align 8 %0, double noundef %1) unnamed_addr #3 {
  %3 = alloca [6 x i32], align 4
  %4 = tail call double @llvm.fabs.f64(double %1)
  %5 = fcmp ugt double %4, 0x3FE921FB54442D18
  br i1 %5, label %9, label %6

6:
  store double %1, ptr %0, align 8
  %7 = getelementptr inbounds i8, ptr %0, i32 8
  store double 0.000000e+00, ptr %7, align 8
  %8 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 0, ptr %8, align 8, !tbaa !5
  br label %83

9:
  %10 = bitcast double %1 to i64
  %11 = lshr i64 %10, 52
  %12 = trunc nuw nsw i64 %11 to i32
  %13 = and i32 %12, 2047
  %14 = add nsw i32 %13, -1013
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #5
  %15 = lshr i32 %14, 5
  %16 = getelementptr inbounds i32, ptr @TWO_OVER_PI, i32 %15
  %17 = and i32 %14, 31
  %18 = xor i32 %17, 31
  %19 = and i64 %10, 4294967295
  %20 = lshr i64 %10, 32
  %21 = and i64 %20, 1048575
  %22 = or disjoint i64 %21, 1048576
  br label %30

23:
  %24 = load i32, ptr %3, align 4, !tbaa !12
  %25 = add i32 %24, 536870912
  %26 = and i32 %25, -1073741824
  %27 = sub i32 %24, %26
  %28 = sitofp i32 %27 to double
  %29 = fmul double %28, 0x3E10000000000000
  br label %68

30:
  %31 = phi i64 [ 0, %9 ], [ %52, %30 ]
  %32 = phi i32 [ 6, %9 ], [ %33, %30 ]
  %33 = add nsw i32 %32, -1
  %34 = getelementptr inbounds i32, ptr %16, i32 %33
  %35 = load i32, ptr %34, align 4, !tbaa !12
  %36 = shl i32 %35, %17
  %37 = getelementptr inbounds i8, ptr %34, i32 4
  %38 = load i32, ptr %37, align 4, !tbaa !12
  %39 = lshr i32 %38, 1
  %40 = lshr i32 %39, %18
  %41 = or i32 %40, %36
  %42 = zext i32 %41 to i64
  %43 = mul nuw i64 %19, %42
  %44 = and i64 %31, 4294967295
  %45 = add nuw i64 %43, %44
  %46 = trunc i64 %45 to i32
  %47 = getelementptr inbounds [6 x i32], ptr %3, i32 0, i32 %33
  store i32 %46, ptr %47, align 4, !tbaa !12
  %48 = mul nuw nsw i64 %22, %42
  %49 = lshr i64 %31, 32
  %50 = add nuw nsw i64 %48, %49
  %51 = lshr i64 %45, 32
  %52 = add nuw nsw i64 %50, %51
  %53 = icmp eq i32 %33, 0
  br i1 %53, label %23, label %30, !llvm.loop !13

54:
  %55 = lshr i32 %25, 30
  %56 = tail call { double, double } @__mdlc_pair_multiply(double %81, double %79, double 0x3FF921FB54442D18, double 0x3C91A62633145C07) #7
  %57 = extractvalue { double, double } %56, 0
  %58 = extractvalue { double, double } %56, 1
  %59 = fcmp olt double %1, 0.000000e+00
  %60 = fneg double %57
  %61 = fneg double %58
  %62 = sub nsw i32 0, %55
  %63 = select i1 %59, double %60, double %57
  %64 = select i1 %59, double %61, double %58
  %65 = select i1 %59, i32 %62, i32 %55
  store double %63, ptr %0, align 8
  %66 = getelementptr inbounds i8, ptr %0, i32 8
  store double %64, ptr %66, align 8
  %67 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 %65, ptr %67, align 8
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #5
  br label %83

68:
  %69 = phi double [ %29, %23 ], [ %81, %68 ]
  %70 = phi double [ 0x3E10000000000000, %23 ], [ %76, %68 ]
  %71 = phi double [ 0.000000e+00, %23 ], [ %79, %68 ]
  %72 = phi i32 [ 1, %23 ], [ %80, %68 ]
  %73 = getelementptr inbounds [6 x i32], ptr %3, i32 0, i32 %72
  %74 = load i32, ptr %73, align 4, !tbaa !12
  %75 = uitofp i32 %74 to double
  %76 = fmul double %70, 0x3DF0000000000000
  %77 = fmul double %76, %75
  %78 = tail call { double, double } @__mdlc_pair_add(double %69, double %71, double %77, double 0.000000e+00) #7
  %79 = extractvalue { double, double } %78, 1
  %80 = add nuw nsw i32 %72, 1
  %81 = extractvalue { double, double } %78, 0
  %82 = icmp eq i32 %80, 5
  br i1 %82, label %54, label %68, !llvm.loop !16

83:
  ret void
}

define internal fastcc { double, double } @sine(double %0, double %1, i32 noundef %2) unnamed_addr #3 {
  %4 = tail call { double, double } @__mdlc_exact_product(double noundef %0, double noundef %0) #7
  %5 = extractvalue { double, double } %4, 0
  %6 = extractvalue { double, double } %4, 1
  %7 = and i32 %2, 1
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %25, label %9

9:
  %10 = fmul double %5, -5.000000e-01
  %11 = fadd double %10, 1.000000e+00
  %12 = fadd double %11, -1.000000e+00
  %13 = fsub double %10, %12
  %14 = fmul double %6, 5.000000e-01
  %15 = fsub double %13, %14
  %16 = fmul double %0, %1
  %17 = fsub double %15, %16
  %18 = fmul double %5, %5
  %19 = tail call double @__mdlc_polynomial(double noundef %5, ptr noundef nonnull @COSINE_SERIES, i32 noundef 7) #7
  %20 = fmul double %18, %19
  %21 = fadd double %17, %20
  %22 = fadd double %11, %21
  %23 = fsub double %22, %11
  %24 = fsub double %21, %23
  br label %39

25:
  %26 = fmul double %5, 5.000000e-01
  %27 = fsub double 1.000000e+00, %26
  %28 = fmul double %27, %1
  %29 = fmul double %6, %0
  %30 = fmul double %29, 0x3FC5555555555555
  %31 = fsub double %28, %30
  %32 = fmul double %5, %0
  %33 = tail call double @__mdlc_polynomial(double noundef %5, ptr noundef nonnull @SINE_SERIES, i32 noundef 8) #7
  %34 = fmul double %32, %33
  %35 = fadd double %31, %34
  %36 = fadd double %35, %0
  %37 = fsub double %36, %0
  %38 = fsub double %35, %37
  br label %39

39:
  %40 = phi double [ %22, %9 ], [ %36, %25 ]
  %41 = phi double [ %24, %9 ], [ %38, %25 ]
  %42 = insertvalue { double, double } poison, double %40, 0
  %43 = insertvalue { double, double } %42, double %41, 1
  %44 = and i32 %2, 2
  %45 = icmp eq i32 %44, 0
  %46 = fneg double %40
  %47 = fneg double %41
  %48 = insertvalue { double, double } poison, double %46, 0
  %49 = insertvalue { double, double } %48, double %47, 1
  %50 = select i1 %45, { double, double } %43, { double, double } %49
  ret { double, double } %50
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

define dso_local double @cos(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.angle, align 8
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = fcmp ueq double %3, 0x7FF0000000000000
  br i1 %4, label %14, label %5

5:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #5
  call fastcc void @reduce(ptr dead_on_unwind nonnull writable sret(%struct.angle) align 8 %2, double noundef %0) #6
  %6 = getelementptr inbounds i8, ptr %2, i32 16
  %7 = load i32, ptr %6, align 8, !tbaa !5
  %8 = add i32 %7, 1
  %9 = load double, ptr %2, align 8
  %10 = getelementptr inbounds i8, ptr %2, i32 8
  %11 = load double, ptr %10, align 8
  %12 = tail call fastcc { double, double } @sine(double %9, double %11, i32 noundef %8) #6
  %13 = extractvalue { double, double } %12, 0
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #5
  br label %14

14:
  %15 = phi double [ %13, %5 ], [ 0x7FF8000000000000, %1 ]
  ret double %15
}

define dso_local double @tan(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.angle, align 8
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = fcmp ueq double %3, 0x7FF0000000000000
  br i1 %4, label %22, label %5

5:
  %6 = fcmp olt double %3, 0x3E30000000000000
  br i1 %6, label %22, label %7

7:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #5
  call fastcc void @reduce(ptr dead_on_unwind nonnull writable sret(%struct.angle) align 8 %2, double noundef %0) #6
  %8 = getelementptr inbounds i8, ptr %2, i32 16
  %9 = load i32, ptr %8, align 8, !tbaa !5
  %10 = load double, ptr %2, align 8
  %11 = getelementptr inbounds i8, ptr %2, i32 8
  %12 = load double, ptr %11, align 8
  %13 = tail call fastcc { double, double } @sine(double %10, double %12, i32 noundef %9) #6
  %14 = extractvalue { double, double } %13, 0
  %15 = extractvalue { double, double } %13, 1
  %16 = add i32 %9, 1
  %17 = tail call fastcc { double, double } @sine(double %10, double %12, i32 noundef %16) #6
  %18 = extractvalue { double, double } %17, 0
  %19 = extractvalue { double, double } %17, 1
  %20 = tail call { double, double } @__mdlc_pair_divide(double %14, double %15, double %18, double %19) #7
  %21 = extractvalue { double, double } %20, 0
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #5
  br label %22

22:
  %23 = phi double [ %21, %7 ], [ 0x7FF8000000000000, %1 ], [ %0, %5 ]
  ret double %23
}

declare dso_local { double, double } @__mdlc_pair_add(double, double, double, double) local_unnamed_addr #4

declare dso_local { double, double } @__mdlc_pair_multiply(double, double, double, double) local_unnamed_addr #4

declare dso_local double @__mdlc_polynomial(double noundef, ptr noundef, i32 noundef) local_unnamed_addr #4

declare dso_local { double, double } @__mdlc_exact_product(double noundef, double noundef) local_unnamed_addr #4

declare dso_local { double, double } @__mdlc_pair_divide(double, double, double, double) local_unnamed_addr #4

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind }
attributes #6 = { nobuiltin "no-builtins" }
attributes #7 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !11, i64 16}
!6 = !{!"", !7, i64 0, !11, i64 16}
!7 = !{!"", !8, i64 0, !8, i64 8}
!8 = !{!"double", !9, i64 0}
!9 = !{!"omnipotent char", !10, i64 0}
!10 = !{!"Simple C/C++ TBAA"}
!11 = !{!"int", !9, i64 0}
!12 = !{!11, !11, i64 0}
!13 = distinct !{!13, !14, !15}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!"llvm.loop.unroll.disable"}
!16 = distinct !{!16, !14, !15}
