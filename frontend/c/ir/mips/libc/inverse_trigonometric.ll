source_filename = "libc/inverse_trigonometric.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.pair = type { double, double }

@ATAN_OF_EIGHTHS = internal unnamed_addr constant [9 x %struct.pair] [%struct.pair zeroinitializer, %struct.pair { double 0x3FBFD5BA9AAC2F6E, double 0xBC4CD37686760C17 }, %struct.pair { double 0x3FCF5B75F92C80DD, double 0x3C68AB6E3CF7AFBD }, %struct.pair { double 0x3FD6F61941E4DEF1, double 0xBC7C63AAE6F6E918 }, %struct.pair { double 0x3FDDAC670561BB4F, double 0x3C7A2B7F222F65E2 }, %struct.pair { double 0x3FE1E00BABDEFEB4, double 0xBC5928DF287A668F }, %struct.pair { double 0x3FE4978FA3269EE1, double 0x3C72419A87F2A458 }, %struct.pair { double 0x3FE700A7C5784634, double 0xBC78C34D25AADEF6 }, %struct.pair { double 0x3FE921FB54442D18, double 0x3C81A62633145C07 }], align 8
@ATAN_SERIES = internal constant [7 x double] [double 0xBFD5555555555555, double 2.000000e-01, double 0xBFC2492492492492, double 0x3FBC71C71C71C71C, double 0xBFB745D1745D1746, double 0x3FB3B13B13B13B14, double 0xBFB1111111111111], align 8

define dso_local double @atan2(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = fcmp uno double %1, %0
  br i1 %4, label %5, label %7

5:
  %6 = fadd double %0, %1
  br label %47

7:
  %8 = tail call double @llvm.fabs.f64(double %0)
  %9 = tail call double @llvm.fabs.f64(double %1)
  %10 = fcmp oeq double %8, 0x7FF0000000000000
  %11 = fcmp oeq double %9, 0x7FF0000000000000
  %12 = or i1 %10, %11
  %13 = uitofp i1 %10 to double
  %14 = uitofp i1 %11 to double
  %15 = select i1 %12, double %13, double %8
  %16 = select i1 %12, double %14, double %9
  %17 = fcmp oeq double %15, 0.000000e+00
  %18 = select i1 %17, double 1.000000e+00, double %16
  %19 = bitcast double %1 to i64
  %20 = icmp slt i64 %19, 0
  %21 = fmul double %18, 0x3C30000000000000
  %22 = fcmp uge double %15, %21
  %23 = select i1 %20, i1 true, i1 %22
  br i1 %23, label %27, label %24

24:
  %25 = fdiv double %15, %18
  %26 = tail call double @llvm.copysign.f64(double %25, double %0)
  br label %47

27:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #6
  %28 = fcmp ogt double %15, %18
  %29 = select i1 %28, double %15, double %18
  %30 = call double @frexp(double noundef %29, ptr noundef nonnull %3) #7
  %31 = load i32, ptr %3, align 4, !tbaa !2
  %32 = sub nsw i32 0, %31
  %33 = call double @scalbn(double noundef %15, i32 noundef signext %32) #7
  %34 = load i32, ptr %3, align 4, !tbaa !2
  %35 = sub nsw i32 0, %34
  %36 = call double @scalbn(double noundef %18, i32 noundef signext %35) #7
  %37 = bitcast double %33 to i64
  %38 = lshr i64 %37, 32
  %39 = trunc nuw i64 %38 to i32
  %40 = trunc i64 %37 to i32
  %41 = bitcast double %36 to i64
  %42 = lshr i64 %41, 32
  %43 = trunc nuw i64 %42 to i32
  %44 = trunc i64 %41 to i32
  %45 = call fastcc double @angle_of(i32 inreg %39, i32 inreg %40, i32 inreg 0, i32 inreg 0, i32 inreg %43, i32 inreg %44, i32 inreg 0, i32 inreg 0, i1 noundef zeroext %20) #8
  %46 = call double @llvm.copysign.f64(double %45, double %0)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #6
  br label %47

47:
  %48 = phi double [ %6, %5 ], [ %46, %27 ], [ %26, %24 ]
  ret double %48
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare double @llvm.fabs.f64(double) #2

declare double @llvm.copysign.f64(double, double) #2

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #3

define internal fastcc double @angle_of(i32 inreg %0, i32 inreg %1, i32 inreg %2, i32 inreg %3, i32 inreg %4, i32 inreg %5, i32 inreg %6, i32 inreg %7, i1 noundef zeroext %8) unnamed_addr #4 {
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca %struct.pair, align 8
  %13 = alloca %struct.pair, align 8
  %14 = alloca %struct.pair, align 8
  %15 = alloca %struct.pair, align 8
  %16 = alloca %struct.pair, align 8
  %17 = alloca %struct.pair, align 8
  %18 = zext i32 %0 to i64
  %19 = shl nuw i64 %18, 32
  %20 = zext i32 %1 to i64
  %21 = or disjoint i64 %19, %20
  %22 = bitcast i64 %21 to double
  %23 = zext i32 %4 to i64
  %24 = shl nuw i64 %23, 32
  %25 = zext i32 %5 to i64
  %26 = or disjoint i64 %24, %25
  %27 = bitcast i64 %26 to double
  %28 = fcmp ogt double %22, %27
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %10) #6
  br i1 %28, label %29, label %30

29:
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %10, i32 undef, i32 inreg %4, i32 inreg %5, i32 inreg %6, i32 inreg %7, i32 inreg %0, i32 inreg %1, i32 inreg %2, i32 inreg %3) #7
  br label %31

30:
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %10, i32 undef, i32 inreg %0, i32 inreg %1, i32 inreg %2, i32 inreg %3, i32 inreg %4, i32 inreg %5, i32 inreg %6, i32 inreg %7) #7
  br label %31

31:
  %32 = load double, ptr %10, align 8
  %33 = fmul double %32, 8.000000e+00
  %34 = fadd double %33, 5.000000e-01
  %35 = fptosi double %34 to i32
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %11) #6
  %36 = icmp eq i32 %35, 0
  br i1 %36, label %83, label %37

37:
  %38 = bitcast double %32 to i64
  %39 = trunc i64 %38 to i32
  %40 = lshr i64 %38, 32
  %41 = trunc nuw i64 %40 to i32
  %42 = sitofp i32 %35 to double
  %43 = fmul double %42, 1.250000e-01
  %44 = getelementptr inbounds i8, ptr %10, i32 4
  %45 = getelementptr inbounds i8, ptr %10, i32 8
  %46 = load i32, ptr %45, align 8
  %47 = getelementptr inbounds i8, ptr %10, i32 12
  %48 = load i32, ptr %47, align 4
  %49 = bitcast double %43 to i64
  %50 = lshr i64 %49, 32
  %51 = trunc nuw i64 %50 to i32
  %52 = trunc i64 %49 to i32
  %53 = fneg double %43
  %54 = bitcast double %53 to i64
  %55 = lshr i64 %54, 32
  %56 = trunc nuw i64 %55 to i32
  %57 = trunc i64 %54 to i32
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %12, i32 undef, i32 inreg %41, i32 inreg %39, i32 inreg %46, i32 inreg %48, i32 inreg %56, i32 inreg %57, i32 inreg -2147483648, i32 inreg 0) #7
  %58 = load i32, ptr %10, align 8
  %59 = load i32, ptr %44, align 4
  %60 = load i32, ptr %45, align 8
  %61 = load i32, ptr %47, align 4
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %14, i32 undef, i32 inreg %58, i32 inreg %59, i32 inreg %60, i32 inreg %61, i32 inreg %51, i32 inreg %52, i32 inreg 0, i32 inreg 0) #7
  %62 = load i32, ptr %14, align 8
  %63 = getelementptr inbounds i8, ptr %14, i32 4
  %64 = load i32, ptr %63, align 4
  %65 = getelementptr inbounds i8, ptr %14, i32 8
  %66 = load i32, ptr %65, align 8
  %67 = getelementptr inbounds i8, ptr %14, i32 12
  %68 = load i32, ptr %67, align 4
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %13, i32 undef, i32 inreg 1072693248, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg %62, i32 inreg %64, i32 inreg %66, i32 inreg %68) #7
  %69 = load i32, ptr %12, align 8
  %70 = getelementptr inbounds i8, ptr %12, i32 4
  %71 = load i32, ptr %70, align 4
  %72 = getelementptr inbounds i8, ptr %12, i32 8
  %73 = load i32, ptr %72, align 8
  %74 = getelementptr inbounds i8, ptr %12, i32 12
  %75 = load i32, ptr %74, align 4
  %76 = load i32, ptr %13, align 8
  %77 = getelementptr inbounds i8, ptr %13, i32 4
  %78 = load i32, ptr %77, align 4
  %79 = getelementptr inbounds i8, ptr %13, i32 8
  %80 = load i32, ptr %79, align 8
  %81 = getelementptr inbounds i8, ptr %13, i32 12
  %82 = load i32, ptr %81, align 4
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %11, i32 undef, i32 inreg %69, i32 inreg %71, i32 inreg %73, i32 inreg %75, i32 inreg %76, i32 inreg %78, i32 inreg %80, i32 inreg %82) #7
  br label %84

83:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %11, ptr noundef nonnull align 8 dereferenceable(16) %10, i32 16, i1 false), !tbaa.struct !6
  br label %84

84:
  %85 = load double, ptr %11, align 8, !tbaa !9
  %86 = fmul double %85, %85
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %15) #6
  %87 = getelementptr inbounds [9 x %struct.pair], ptr @ATAN_OF_EIGHTHS, i32 0, i32 %35
  %88 = getelementptr inbounds i8, ptr %11, i32 8
  %89 = load double, ptr %88, align 8, !tbaa !11
  %90 = fmul double %85, %86
  %91 = call double @__mdlc_polynomial(double noundef %86, ptr noundef nonnull @ATAN_SERIES, i32 noundef signext 7) #7
  %92 = fmul double %90, %91
  %93 = fadd double %89, %92
  %94 = load i32, ptr %87, align 8
  %95 = getelementptr inbounds i8, ptr %87, i32 4
  %96 = load i32, ptr %95, align 4
  %97 = getelementptr inbounds i8, ptr %87, i32 8
  %98 = load i32, ptr %97, align 8
  %99 = getelementptr inbounds i8, ptr %87, i32 12
  %100 = load i32, ptr %99, align 4
  %101 = bitcast double %85 to i64
  %102 = lshr i64 %101, 32
  %103 = trunc nuw i64 %102 to i32
  %104 = trunc i64 %101 to i32
  %105 = bitcast double %93 to i64
  %106 = lshr i64 %105, 32
  %107 = trunc nuw i64 %106 to i32
  %108 = trunc i64 %105 to i32
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %15, i32 undef, i32 inreg %94, i32 inreg %96, i32 inreg %98, i32 inreg %100, i32 inreg %103, i32 inreg %104, i32 inreg %107, i32 inreg %108) #7
  br i1 %28, label %109, label %137

109:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %16) #6
  %110 = load i32, ptr %15, align 8
  %111 = getelementptr inbounds i8, ptr %15, i32 4
  %112 = load i32, ptr %111, align 4
  %113 = getelementptr inbounds i8, ptr %15, i32 8
  %114 = load i32, ptr %113, align 8
  %115 = getelementptr inbounds i8, ptr %15, i32 12
  %116 = load i32, ptr %115, align 4
  %117 = zext i32 %110 to i64
  %118 = shl nuw i64 %117, 32
  %119 = zext i32 %112 to i64
  %120 = or disjoint i64 %118, %119
  %121 = bitcast i64 %120 to double
  %122 = zext i32 %114 to i64
  %123 = shl nuw i64 %122, 32
  %124 = zext i32 %116 to i64
  %125 = or disjoint i64 %123, %124
  %126 = bitcast i64 %125 to double
  %127 = fneg double %121
  %128 = fneg double %126
  %129 = bitcast double %127 to i64
  %130 = lshr i64 %129, 32
  %131 = trunc nuw i64 %130 to i32
  %132 = trunc i64 %129 to i32
  %133 = bitcast double %128 to i64
  %134 = lshr i64 %133, 32
  %135 = trunc nuw i64 %134 to i32
  %136 = trunc i64 %133 to i32
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %16, i32 undef, i32 inreg 1073291771, i32 inreg 1413754136, i32 inreg 1016178214, i32 inreg 856972295, i32 inreg %131, i32 inreg %132, i32 inreg %135, i32 inreg %136) #7
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %15, ptr noundef nonnull align 8 dereferenceable(16) %16, i32 16, i1 false), !tbaa.struct !6
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %16) #6
  br label %137

137:
  br i1 %8, label %138, label %166

138:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %17) #6
  %139 = load i32, ptr %15, align 8
  %140 = getelementptr inbounds i8, ptr %15, i32 4
  %141 = load i32, ptr %140, align 4
  %142 = getelementptr inbounds i8, ptr %15, i32 8
  %143 = load i32, ptr %142, align 8
  %144 = getelementptr inbounds i8, ptr %15, i32 12
  %145 = load i32, ptr %144, align 4
  %146 = zext i32 %139 to i64
  %147 = shl nuw i64 %146, 32
  %148 = zext i32 %141 to i64
  %149 = or disjoint i64 %147, %148
  %150 = bitcast i64 %149 to double
  %151 = zext i32 %143 to i64
  %152 = shl nuw i64 %151, 32
  %153 = zext i32 %145 to i64
  %154 = or disjoint i64 %152, %153
  %155 = bitcast i64 %154 to double
  %156 = fneg double %150
  %157 = fneg double %155
  %158 = bitcast double %156 to i64
  %159 = lshr i64 %158, 32
  %160 = trunc nuw i64 %159 to i32
  %161 = trunc i64 %158 to i32
  %162 = bitcast double %157 to i64
  %163 = lshr i64 %162, 32
  %164 = trunc nuw i64 %163 to i32
  %165 = trunc i64 %162 to i32
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %17, i32 undef, i32 inreg 1074340347, i32 inreg 1413754136, i32 inreg 1017226790, i32 inreg 856972295, i32 inreg %160, i32 inreg %161, i32 inreg %164, i32 inreg %165) #7
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %15, ptr noundef nonnull align 8 dereferenceable(16) %17, i32 16, i1 false), !tbaa.struct !6
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %17) #6
  br label %166

166:
  %167 = load double, ptr %15, align 8, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %15) #6
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %11) #6
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %10) #6
  ret double %167
}

declare dso_local double @scalbn(double noundef, i32 noundef signext) local_unnamed_addr #3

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
  br i1 %5, label %56, label %6

6:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %2)
  %7 = fneg double %0
  %8 = fsub double 1.000000e+00, %0
  %9 = fadd double %8, -1.000000e+00
  %10 = fsub double %9, %8
  %11 = fadd double %10, 1.000000e+00
  %12 = fsub double %7, %9
  %13 = fadd double %12, %11
  %14 = fadd double %0, 1.000000e+00
  %15 = fadd double %14, -1.000000e+00
  %16 = fsub double %15, %14
  %17 = fadd double %16, 1.000000e+00
  %18 = fsub double %0, %15
  %19 = fadd double %18, %17
  %20 = bitcast double %8 to i64
  %21 = lshr i64 %20, 32
  %22 = trunc nuw i64 %21 to i32
  %23 = trunc i64 %20 to i32
  %24 = bitcast double %13 to i64
  %25 = lshr i64 %24, 32
  %26 = trunc nuw i64 %25 to i32
  %27 = trunc i64 %24 to i32
  %28 = bitcast double %14 to i64
  %29 = lshr i64 %28, 32
  %30 = trunc nuw i64 %29 to i32
  %31 = trunc i64 %28 to i32
  %32 = bitcast double %19 to i64
  %33 = lshr i64 %32, 32
  %34 = trunc nuw i64 %33 to i32
  %35 = trunc i64 %32 to i32
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %2, i32 undef, i32 inreg %22, i32 inreg %23, i32 inreg %26, i32 inreg %27, i32 inreg %30, i32 inreg %31, i32 inreg %34, i32 inreg %35) #7, !noalias !12
  %36 = load i32, ptr %2, align 8, !noalias !12
  %37 = getelementptr inbounds i8, ptr %2, i32 4
  %38 = load i32, ptr %37, align 4, !noalias !12
  %39 = getelementptr inbounds i8, ptr %2, i32 8
  %40 = load i32, ptr %39, align 8, !noalias !12
  %41 = getelementptr inbounds i8, ptr %2, i32 12
  %42 = load i32, ptr %41, align 4, !noalias !12
  call void @__mdlc_pair_sqrt(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 undef, i32 inreg %36, i32 inreg %38, i32 inreg %40, i32 inreg %42) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %2)
  %43 = bitcast double %4 to i64
  %44 = lshr i64 %43, 32
  %45 = trunc nuw nsw i64 %44 to i32
  %46 = trunc i64 %43 to i32
  %47 = load i32, ptr %3, align 8
  %48 = getelementptr inbounds i8, ptr %3, i32 4
  %49 = load i32, ptr %48, align 4
  %50 = getelementptr inbounds i8, ptr %3, i32 8
  %51 = load i32, ptr %50, align 8
  %52 = getelementptr inbounds i8, ptr %3, i32 12
  %53 = load i32, ptr %52, align 4
  %54 = call fastcc double @angle_of(i32 inreg %45, i32 inreg %46, i32 inreg 0, i32 inreg 0, i32 inreg %47, i32 inreg %49, i32 inreg %51, i32 inreg %53, i1 noundef zeroext false) #8
  %55 = call double @llvm.copysign.f64(double %54, double %0)
  br label %56

56:
  %57 = phi double [ %55, %6 ], [ 0x7FFC000000000000, %1 ]
  ret double %57
}

define dso_local double @acos(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = fcmp ugt double %4, 1.000000e+00
  br i1 %5, label %56, label %6

6:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %2)
  %7 = fneg double %0
  %8 = fsub double 1.000000e+00, %0
  %9 = fadd double %8, -1.000000e+00
  %10 = fsub double %9, %8
  %11 = fadd double %10, 1.000000e+00
  %12 = fsub double %7, %9
  %13 = fadd double %12, %11
  %14 = fadd double %0, 1.000000e+00
  %15 = fadd double %14, -1.000000e+00
  %16 = fsub double %15, %14
  %17 = fadd double %16, 1.000000e+00
  %18 = fsub double %0, %15
  %19 = fadd double %18, %17
  %20 = bitcast double %8 to i64
  %21 = lshr i64 %20, 32
  %22 = trunc nuw i64 %21 to i32
  %23 = trunc i64 %20 to i32
  %24 = bitcast double %13 to i64
  %25 = lshr i64 %24, 32
  %26 = trunc nuw i64 %25 to i32
  %27 = trunc i64 %24 to i32
  %28 = bitcast double %14 to i64
  %29 = lshr i64 %28, 32
  %30 = trunc nuw i64 %29 to i32
  %31 = trunc i64 %28 to i32
  %32 = bitcast double %19 to i64
  %33 = lshr i64 %32, 32
  %34 = trunc nuw i64 %33 to i32
  %35 = trunc i64 %32 to i32
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %2, i32 undef, i32 inreg %22, i32 inreg %23, i32 inreg %26, i32 inreg %27, i32 inreg %30, i32 inreg %31, i32 inreg %34, i32 inreg %35) #7, !noalias !15
  %36 = load i32, ptr %2, align 8, !noalias !15
  %37 = getelementptr inbounds i8, ptr %2, i32 4
  %38 = load i32, ptr %37, align 4, !noalias !15
  %39 = getelementptr inbounds i8, ptr %2, i32 8
  %40 = load i32, ptr %39, align 8, !noalias !15
  %41 = getelementptr inbounds i8, ptr %2, i32 12
  %42 = load i32, ptr %41, align 4, !noalias !15
  call void @__mdlc_pair_sqrt(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 undef, i32 inreg %36, i32 inreg %38, i32 inreg %40, i32 inreg %42) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %2)
  %43 = fcmp olt double %0, 0.000000e+00
  %44 = load i32, ptr %3, align 8
  %45 = getelementptr inbounds i8, ptr %3, i32 4
  %46 = load i32, ptr %45, align 4
  %47 = getelementptr inbounds i8, ptr %3, i32 8
  %48 = load i32, ptr %47, align 8
  %49 = getelementptr inbounds i8, ptr %3, i32 12
  %50 = load i32, ptr %49, align 4
  %51 = bitcast double %4 to i64
  %52 = lshr i64 %51, 32
  %53 = trunc nuw nsw i64 %52 to i32
  %54 = trunc i64 %51 to i32
  %55 = call fastcc double @angle_of(i32 inreg %44, i32 inreg %46, i32 inreg %48, i32 inreg %50, i32 inreg %53, i32 inreg %54, i32 inreg 0, i32 inreg 0, i1 noundef zeroext %43) #8
  br label %56

56:
  %57 = phi double [ %55, %6 ], [ 0x7FFC000000000000, %1 ]
  ret double %57
}

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #5

declare dso_local double @__mdlc_polynomial(double noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_divide(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_sqrt(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #3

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
!6 = !{i64 0, i64 8, !7, i64 8, i64 8, !7}
!7 = !{!8, !8, i64 0}
!8 = !{!"double", !4, i64 0}
!9 = !{!10, !8, i64 0}
!10 = !{!"", !8, i64 0, !8, i64 8}
!11 = !{!10, !8, i64 8}
!12 = !{!13}
!13 = distinct !{!13, !14, !"other_leg: argument 0"}
!14 = distinct !{!14, !"other_leg"}
!15 = !{!16}
!16 = distinct !{!16, !17, !"other_leg: argument 0"}
!17 = distinct !{!17, !"other_leg"}
