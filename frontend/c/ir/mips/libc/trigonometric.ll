source_filename = "libc/trigonometric.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.angle = type { %struct.pair, i32 }
%struct.pair = type { double, double }

@TWO_OVER_PI = internal unnamed_addr constant [40 x i32] [i32 0, i32 0, i32 -1560706194, i32 1313084713, i32 -64530479, i32 -181084736, i32 -614296167, i32 1011060801, i32 -28220501, i32 -558119583, i32 -1222349254, i32 1112396512, i32 105459434, i32 164729372, i32 -31593700, i32 -1322670274, i32 -394119691, i32 784024708, i32 -375623642, i32 -1268810175, i32 965858873, i32 -2091697676, i32 -1669046389, i32 -1107744709, i32 536385535, i32 -570058737, i32 -282127989, i32 1510632735, i32 1832287951, i32 667617719, i32 1330003814, i32 -1637881299, i32 1965537991, i32 -337251973, i32 1023883767, i32 -1974299926, i32 1811636145, i32 529358088, i32 1443049542, i32 -59020373], align 4
@COSINE_SERIES = internal constant [7 x double] [double 0x3FA5555555555555, double 0xBF56C16C16C16C17, double 0x3EFA01A01A01A01A, double 0xBE927E4FB7789F5C, double 0x3E21EED8EFF8D898, double 0xBDA93974A8C07C9D, double 0x3D2AE7F3E733B81F], align 8
@SINE_SERIES = internal constant [8 x double] [double 0xBFC5555555555555, double 0x3F81111111111111, double 0xBF2A01A01A01A01A, double 0x3EC71DE3A556C734, double 0xBE5AE64567F544E4, double 0x3DE6124613A86D09, double 0xBD6AE7F3E733B81F, double 0x3CE952C77030AD4A], align 8

define dso_local double @sin(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.angle, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = fcmp ueq double %4, 0x7FF0000000000000
  br i1 %5, label %19, label %6

6:
  %7 = fcmp olt double %4, 0x3E30000000000000
  br i1 %7, label %19, label %8

8:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call fastcc void @reduce(ptr dead_on_unwind nonnull writable sret(%struct.angle) align 8 %2, double noundef %0) #7
  %9 = getelementptr inbounds i8, ptr %2, i32 16
  %10 = load i32, ptr %9, align 8, !tbaa !2
  %11 = load i32, ptr %2, align 8
  %12 = getelementptr inbounds i8, ptr %2, i32 4
  %13 = load i32, ptr %12, align 4
  %14 = getelementptr inbounds i8, ptr %2, i32 8
  %15 = load i32, ptr %14, align 8
  %16 = getelementptr inbounds i8, ptr %2, i32 12
  %17 = load i32, ptr %16, align 4
  call fastcc void @sine(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 inreg %11, i32 inreg %13, i32 inreg %15, i32 inreg %17, i32 noundef signext %10) #7
  %18 = load double, ptr %3, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  br label %19

19:
  %20 = phi double [ %18, %8 ], [ 0x7FFC000000000000, %1 ], [ %0, %6 ]
  ret double %20
}

declare double @llvm.fabs.f64(double) #1

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

define internal fastcc void @reduce(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.angle) align 8 %0, double noundef %1) unnamed_addr #3 {
  %3 = alloca [6 x i32], align 4
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = tail call double @llvm.fabs.f64(double %1)
  %7 = fcmp ugt double %6, 0x3FE921FB54442D18
  br i1 %7, label %11, label %8

8:
  store double %1, ptr %0, align 8, !tbaa !9, !alias.scope !10
  %9 = getelementptr inbounds i8, ptr %0, i32 8
  store double 0.000000e+00, ptr %9, align 8, !tbaa !13, !alias.scope !10
  %10 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 0, ptr %10, align 8, !tbaa !2
  br label %116

11:
  %12 = bitcast double %1 to i64
  %13 = lshr i64 %12, 52
  %14 = trunc nuw nsw i64 %13 to i32
  %15 = and i32 %14, 2047
  %16 = add nsw i32 %15, -1013
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #6
  %17 = lshr i32 %16, 5
  %18 = getelementptr inbounds i32, ptr @TWO_OVER_PI, i32 %17
  %19 = and i32 %16, 31
  %20 = xor i32 %19, 31
  %21 = and i64 %12, 4294967295
  %22 = lshr i64 %12, 32
  %23 = and i64 %22, 1048575
  %24 = or disjoint i64 %23, 1048576
  br label %33

25:
  %26 = load i32, ptr %3, align 4, !tbaa !14
  %27 = add i32 %26, 536870912
  %28 = and i32 %27, -1073741824
  %29 = sub i32 %26, %28
  %30 = sitofp i32 %29 to double
  %31 = fmul double %30, 0x3E10000000000000
  %32 = getelementptr inbounds i8, ptr %4, i32 8
  br label %64

33:
  %34 = phi i64 [ 0, %11 ], [ %55, %33 ]
  %35 = phi i32 [ 6, %11 ], [ %36, %33 ]
  %36 = add nsw i32 %35, -1
  %37 = getelementptr inbounds i32, ptr %18, i32 %36
  %38 = load i32, ptr %37, align 4, !tbaa !14
  %39 = shl i32 %38, %19
  %40 = getelementptr inbounds i8, ptr %37, i32 4
  %41 = load i32, ptr %40, align 4, !tbaa !14
  %42 = lshr i32 %41, 1
  %43 = lshr i32 %42, %20
  %44 = or i32 %43, %39
  %45 = zext i32 %44 to i64
  %46 = mul nuw i64 %21, %45
  %47 = and i64 %34, 4294967295
  %48 = add nuw i64 %46, %47
  %49 = trunc i64 %48 to i32
  %50 = getelementptr inbounds [6 x i32], ptr %3, i32 0, i32 %36
  store i32 %49, ptr %50, align 4, !tbaa !14
  %51 = mul nuw nsw i64 %24, %45
  %52 = lshr i64 %34, 32
  %53 = add nuw nsw i64 %51, %52
  %54 = lshr i64 %48, 32
  %55 = add nuw nsw i64 %53, %54
  %56 = icmp eq i32 %36, 0
  br i1 %56, label %25, label %33, !llvm.loop !15

57:
  %58 = lshr i32 %27, 30
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5) #6
  %59 = bitcast double %83 to i64
  %60 = lshr i64 %59, 32
  %61 = trunc nuw i64 %60 to i32
  %62 = trunc i64 %59 to i32
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, i32 undef, i32 inreg %61, i32 inreg %62, i32 inreg %88, i32 inreg %86, i32 inreg 1073291771, i32 inreg 1413754136, i32 inreg 1016178214, i32 inreg 856972295) #8
  %63 = fcmp olt double %1, 0.000000e+00
  br i1 %63, label %90, label %112

64:
  %65 = phi i32 [ 1, %25 ], [ %85, %64 ]
  %66 = phi double [ 0x3E10000000000000, %25 ], [ %73, %64 ]
  %67 = phi double [ %31, %25 ], [ %83, %64 ]
  %68 = phi i32 [ 0, %25 ], [ %88, %64 ]
  %69 = phi i32 [ 0, %25 ], [ %86, %64 ]
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4) #6
  %70 = getelementptr inbounds [6 x i32], ptr %3, i32 0, i32 %65
  %71 = load i32, ptr %70, align 4, !tbaa !14
  %72 = uitofp i32 %71 to double
  %73 = fmul double %66, 0x3DF0000000000000
  %74 = fmul double %73, %72
  %75 = bitcast double %67 to i64
  %76 = lshr i64 %75, 32
  %77 = trunc nuw i64 %76 to i32
  %78 = trunc i64 %75 to i32
  %79 = bitcast double %74 to i64
  %80 = lshr i64 %79, 32
  %81 = trunc nuw i64 %80 to i32
  %82 = trunc i64 %79 to i32
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, i32 undef, i32 inreg %77, i32 inreg %78, i32 inreg %68, i32 inreg %69, i32 inreg %81, i32 inreg %82, i32 inreg 0, i32 inreg 0) #8
  %83 = load double, ptr %4, align 8, !tbaa !18
  %84 = load i64, ptr %32, align 8, !tbaa !18
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4) #6
  %85 = add nuw nsw i32 %65, 1
  %86 = trunc i64 %84 to i32
  %87 = lshr i64 %84, 32
  %88 = trunc nuw i64 %87 to i32
  %89 = icmp eq i32 %85, 5
  br i1 %89, label %57, label %64, !llvm.loop !19

90:
  %91 = load i32, ptr %5, align 8
  %92 = getelementptr inbounds i8, ptr %5, i32 4
  %93 = load i32, ptr %92, align 4
  %94 = getelementptr inbounds i8, ptr %5, i32 8
  %95 = load i32, ptr %94, align 8
  %96 = getelementptr inbounds i8, ptr %5, i32 12
  %97 = load i32, ptr %96, align 4
  %98 = zext i32 %91 to i64
  %99 = shl nuw i64 %98, 32
  %100 = zext i32 %93 to i64
  %101 = or disjoint i64 %99, %100
  %102 = bitcast i64 %101 to double
  %103 = zext i32 %95 to i64
  %104 = shl nuw i64 %103, 32
  %105 = zext i32 %97 to i64
  %106 = or disjoint i64 %104, %105
  %107 = bitcast i64 %106 to double
  %108 = fneg double %102
  store double %108, ptr %0, align 8, !tbaa !9, !alias.scope !20
  %109 = getelementptr inbounds i8, ptr %0, i32 8
  %110 = fneg double %107
  store double %110, ptr %109, align 8, !tbaa !13, !alias.scope !20
  %111 = sub nsw i32 0, %58
  br label %113

112:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %5, i32 16, i1 false), !tbaa.struct !23
  br label %113

113:
  %114 = phi i32 [ %111, %90 ], [ %58, %112 ]
  %115 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 %114, ptr %115, align 8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5) #6
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #6
  br label %116

116:
  ret void
}

define internal fastcc void @sine(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.pair) align 8 %0, i32 inreg %1, i32 inreg %2, i32 inreg %3, i32 inreg %4, i32 noundef signext %5) unnamed_addr #3 {
  %7 = alloca %struct.pair, align 8
  %8 = zext i32 %1 to i64
  %9 = shl nuw i64 %8, 32
  %10 = zext i32 %2 to i64
  %11 = or disjoint i64 %9, %10
  %12 = bitcast i64 %11 to double
  %13 = zext i32 %3 to i64
  %14 = shl nuw i64 %13, 32
  %15 = zext i32 %4 to i64
  %16 = or disjoint i64 %14, %15
  %17 = bitcast i64 %16 to double
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #6
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, double noundef %12, double noundef %12) #8
  %18 = load double, ptr %7, align 8, !tbaa !9
  %19 = and i32 %5, 1
  %20 = icmp eq i32 %19, 0
  br i1 %20, label %39, label %21

21:
  %22 = fmul double %18, -5.000000e-01
  %23 = fadd double %22, 1.000000e+00
  %24 = fadd double %23, -1.000000e+00
  %25 = fsub double %22, %24
  %26 = getelementptr inbounds i8, ptr %7, i32 8
  %27 = load double, ptr %26, align 8, !tbaa !13
  %28 = fmul double %27, 5.000000e-01
  %29 = fsub double %25, %28
  %30 = fmul double %12, %17
  %31 = fsub double %29, %30
  %32 = fmul double %18, %18
  %33 = call double @__mdlc_polynomial(double noundef %18, ptr noundef nonnull @COSINE_SERIES, i32 noundef signext 7) #8
  %34 = fmul double %32, %33
  %35 = fadd double %34, %31
  %36 = fadd double %23, %35
  %37 = fsub double %36, %23
  %38 = fsub double %35, %37
  br label %55

39:
  %40 = fmul double %18, 5.000000e-01
  %41 = fsub double 1.000000e+00, %40
  %42 = fmul double %41, %17
  %43 = getelementptr inbounds i8, ptr %7, i32 8
  %44 = load double, ptr %43, align 8, !tbaa !13
  %45 = fmul double %44, %12
  %46 = fmul double %45, 0x3FC5555555555555
  %47 = fsub double %42, %46
  %48 = fmul double %18, %12
  %49 = call double @__mdlc_polynomial(double noundef %18, ptr noundef nonnull @SINE_SERIES, i32 noundef signext 8) #8
  %50 = fmul double %48, %49
  %51 = fadd double %50, %47
  %52 = fadd double %51, %12
  %53 = fsub double %52, %12
  %54 = fsub double %51, %53
  br label %55

55:
  %56 = phi double [ %52, %39 ], [ %36, %21 ]
  %57 = phi double [ %54, %39 ], [ %38, %21 ]
  %58 = and i32 %5, 2
  %59 = icmp eq i32 %58, 0
  br i1 %59, label %64, label %60

60:
  %61 = fneg double %56
  store double %61, ptr %0, align 8, !tbaa !9, !alias.scope !24
  %62 = getelementptr inbounds i8, ptr %0, i32 8
  %63 = fneg double %57
  store double %63, ptr %62, align 8, !tbaa !13, !alias.scope !24
  br label %76

64:
  %65 = bitcast double %57 to i64
  %66 = trunc i64 %65 to i32
  %67 = lshr i64 %65, 32
  %68 = trunc nuw i64 %67 to i32
  %69 = bitcast double %56 to i64
  %70 = trunc i64 %69 to i32
  %71 = lshr i64 %69, 32
  %72 = trunc nuw i64 %71 to i32
  store i32 %72, ptr %0, align 8
  %73 = getelementptr inbounds i8, ptr %0, i32 4
  store i32 %70, ptr %73, align 4, !tbaa !18
  %74 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %68, ptr %74, align 8
  %75 = getelementptr inbounds i8, ptr %0, i32 12
  store i32 %66, ptr %75, align 4, !tbaa !18
  br label %76

76:
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #6
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

define dso_local double @cos(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.angle, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = fcmp ueq double %4, 0x7FF0000000000000
  br i1 %5, label %18, label %6

6:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call fastcc void @reduce(ptr dead_on_unwind nonnull writable sret(%struct.angle) align 8 %2, double noundef %0) #7
  %7 = getelementptr inbounds i8, ptr %2, i32 16
  %8 = load i32, ptr %7, align 8, !tbaa !2
  %9 = add i32 %8, 1
  %10 = load i32, ptr %2, align 8
  %11 = getelementptr inbounds i8, ptr %2, i32 4
  %12 = load i32, ptr %11, align 4
  %13 = getelementptr inbounds i8, ptr %2, i32 8
  %14 = load i32, ptr %13, align 8
  %15 = getelementptr inbounds i8, ptr %2, i32 12
  %16 = load i32, ptr %15, align 4
  call fastcc void @sine(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 inreg %10, i32 inreg %12, i32 inreg %14, i32 inreg %16, i32 noundef signext %9) #7
  %17 = load double, ptr %3, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  br label %18

18:
  %19 = phi double [ %17, %6 ], [ 0x7FFC000000000000, %1 ]
  ret double %19
}

define dso_local double @tan(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.angle, align 8
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = tail call double @llvm.fabs.f64(double %0)
  %7 = fcmp ueq double %6, 0x7FF0000000000000
  br i1 %7, label %36, label %8

8:
  %9 = fcmp olt double %6, 0x3E30000000000000
  br i1 %9, label %36, label %10

10:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #6
  call fastcc void @reduce(ptr dead_on_unwind nonnull writable sret(%struct.angle) align 8 %2, double noundef %0) #7
  %11 = getelementptr inbounds i8, ptr %2, i32 16
  %12 = load i32, ptr %11, align 8, !tbaa !2
  %13 = load i32, ptr %2, align 8
  %14 = getelementptr inbounds i8, ptr %2, i32 4
  %15 = load i32, ptr %14, align 4
  %16 = getelementptr inbounds i8, ptr %2, i32 8
  %17 = load i32, ptr %16, align 8
  %18 = getelementptr inbounds i8, ptr %2, i32 12
  %19 = load i32, ptr %18, align 4
  call fastcc void @sine(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 inreg %13, i32 inreg %15, i32 inreg %17, i32 inreg %19, i32 noundef signext %12) #7
  %20 = add i32 %12, 1
  call fastcc void @sine(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, i32 inreg %13, i32 inreg %15, i32 inreg %17, i32 inreg %19, i32 noundef signext %20) #7
  %21 = load i32, ptr %3, align 8
  %22 = getelementptr inbounds i8, ptr %3, i32 4
  %23 = load i32, ptr %22, align 4
  %24 = getelementptr inbounds i8, ptr %3, i32 8
  %25 = load i32, ptr %24, align 8
  %26 = getelementptr inbounds i8, ptr %3, i32 12
  %27 = load i32, ptr %26, align 4
  %28 = load i32, ptr %4, align 8
  %29 = getelementptr inbounds i8, ptr %4, i32 4
  %30 = load i32, ptr %29, align 4
  %31 = getelementptr inbounds i8, ptr %4, i32 8
  %32 = load i32, ptr %31, align 8
  %33 = getelementptr inbounds i8, ptr %4, i32 12
  %34 = load i32, ptr %33, align 4
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, i32 undef, i32 inreg %21, i32 inreg %23, i32 inreg %25, i32 inreg %27, i32 inreg %28, i32 inreg %30, i32 inreg %32, i32 inreg %34) #8
  %35 = load double, ptr %5, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #6
  br label %36

36:
  %37 = phi double [ %35, %10 ], [ 0x7FFC000000000000, %1 ], [ %0, %8 ]
  ret double %37
}

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #4

declare dso_local void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #5

declare dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #5

declare dso_local double @__mdlc_polynomial(double noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #5

declare dso_local void @__mdlc_exact_product(ptr dead_on_unwind writable sret(%struct.pair) align 8, double noundef, double noundef) local_unnamed_addr #5

declare dso_local void @__mdlc_pair_divide(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #5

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
!24 = !{!25}
!25 = distinct !{!25, !26, !"negated: argument 0"}
!26 = distinct !{!26, !"negated"}
