source_filename = "libc/log.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.pair = type { double, double }

@SERIES_FROM_SEVENTH = internal constant [11 x double] [double 0x3FD2492492492492, double 0x3FCC71C71C71C71C, double 0x3FC745D1745D1746, double 0x3FC3B13B13B13B14, double 0x3FC1111111111111, double 0x3FBE1E1E1E1E1E1E, double 0x3FBAF286BCA1AF28, double 0x3FB8618618618618, double 0x3FB642C8590B2164, double 8.000000e-02, double 0x3FB2F684BDA12F68], align 8

define dso_local void @__mdlc_precise_log(ptr dead_on_unwind noalias writable sret(%struct.pair) align 8 %0, double noundef %1) local_unnamed_addr #0 {
  tail call fastcc void @logarithm(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, double noundef %1, i1 noundef zeroext true) #6
  ret void
}

define internal fastcc void @logarithm(ptr dead_on_unwind noalias writable sret(%struct.pair) align 8 %0, double noundef %1, i1 noundef zeroext %2) unnamed_addr #1 {
  %4 = alloca i32, align 4
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = alloca %struct.pair, align 8
  %9 = alloca %struct.pair, align 8
  %10 = alloca %struct.pair, align 8
  %11 = alloca %struct.pair, align 8
  %12 = alloca %struct.pair, align 8
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4) #7
  %13 = call double @frexp(double noundef %1, ptr noundef nonnull %4) #8
  %14 = fcmp olt double %13, 0x3FE6A09E667F3BCD
  br i1 %14, label %15, label %19

15:
  %16 = fmul double %13, 2.000000e+00
  %17 = load i32, ptr %4, align 4, !tbaa !2
  %18 = add nsw i32 %17, -1
  store i32 %18, ptr %4, align 4, !tbaa !2
  br label %19

19:
  %20 = phi double [ %16, %15 ], [ %13, %3 ]
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5) #7
  %21 = fadd double %20, -1.000000e+00
  %22 = fadd double %20, 1.000000e+00
  %23 = fsub double %22, %20
  %24 = fsub double %22, %23
  %25 = fsub double %20, %24
  %26 = fsub double 1.000000e+00, %23
  %27 = fadd double %26, %25
  %28 = bitcast double %21 to i64
  %29 = lshr i64 %28, 32
  %30 = trunc nuw i64 %29 to i32
  %31 = trunc i64 %28 to i32
  %32 = bitcast double %22 to i64
  %33 = lshr i64 %32, 32
  %34 = trunc nuw i64 %33 to i32
  %35 = trunc i64 %32 to i32
  %36 = bitcast double %27 to i64
  %37 = lshr i64 %36, 32
  %38 = trunc nuw i64 %37 to i32
  %39 = trunc i64 %36 to i32
  call void @__mdlc_pair_divide(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, i32 undef, i32 inreg %30, i32 inreg %31, i32 inreg 0, i32 inreg 0, i32 inreg %34, i32 inreg %35, i32 inreg %38, i32 inreg %39) #8
  %40 = load double, ptr %5, align 8, !tbaa !6
  %41 = fmul double %40, %40
  %42 = call double @__mdlc_polynomial(double noundef %41, ptr noundef nonnull @SERIES_FROM_SEVENTH, i32 noundef signext 11) #8
  %43 = fmul double %41, %42
  br i1 %2, label %44, label %113

44:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %6) #7
  %45 = load i32, ptr %5, align 8
  %46 = getelementptr inbounds i8, ptr %5, i32 4
  %47 = load i32, ptr %46, align 4
  %48 = getelementptr inbounds i8, ptr %5, i32 8
  %49 = load i32, ptr %48, align 8
  %50 = getelementptr inbounds i8, ptr %5, i32 12
  %51 = load i32, ptr %50, align 4
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %6, i32 undef, i32 inreg %45, i32 inreg %47, i32 inreg %49, i32 inreg %51, i32 inreg %45, i32 inreg %47, i32 inreg %49, i32 inreg %51) #8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #7
  %52 = bitcast double %43 to i64
  %53 = lshr i64 %52, 32
  %54 = trunc nuw i64 %53 to i32
  %55 = trunc i64 %52 to i32
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %9, i32 undef, i32 inreg 1071225241, i32 inreg -1717986918, i32 inreg -1132881511, i32 inreg -1717986918, i32 inreg %54, i32 inreg %55, i32 inreg 0, i32 inreg 0) #8
  %56 = load i32, ptr %6, align 8
  %57 = getelementptr inbounds i8, ptr %6, i32 4
  %58 = load i32, ptr %57, align 4
  %59 = getelementptr inbounds i8, ptr %6, i32 8
  %60 = load i32, ptr %59, align 8
  %61 = getelementptr inbounds i8, ptr %6, i32 12
  %62 = load i32, ptr %61, align 4
  %63 = load i32, ptr %9, align 8
  %64 = getelementptr inbounds i8, ptr %9, i32 4
  %65 = load i32, ptr %64, align 4
  %66 = getelementptr inbounds i8, ptr %9, i32 8
  %67 = load i32, ptr %66, align 8
  %68 = getelementptr inbounds i8, ptr %9, i32 12
  %69 = load i32, ptr %68, align 4
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %8, i32 undef, i32 inreg %56, i32 inreg %58, i32 inreg %60, i32 inreg %62, i32 inreg %63, i32 inreg %65, i32 inreg %67, i32 inreg %69) #8
  %70 = load i32, ptr %8, align 8
  %71 = getelementptr inbounds i8, ptr %8, i32 4
  %72 = load i32, ptr %71, align 4
  %73 = getelementptr inbounds i8, ptr %8, i32 8
  %74 = load i32, ptr %73, align 8
  %75 = getelementptr inbounds i8, ptr %8, i32 12
  %76 = load i32, ptr %75, align 4
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, i32 undef, i32 inreg 1071994197, i32 inreg 1431655765, i32 inreg 1015371093, i32 inreg 1431655765, i32 inreg %70, i32 inreg %72, i32 inreg %74, i32 inreg %76) #8
  %77 = load i32, ptr %7, align 8
  %78 = getelementptr inbounds i8, ptr %7, i32 4
  %79 = load i32, ptr %78, align 4, !tbaa !9
  %80 = getelementptr inbounds i8, ptr %7, i32 8
  %81 = load i32, ptr %80, align 8
  %82 = getelementptr inbounds i8, ptr %7, i32 12
  %83 = load i32, ptr %82, align 4, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #7
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %10) #7
  %84 = load i32, ptr %6, align 8
  %85 = load i32, ptr %57, align 4
  %86 = load i32, ptr %59, align 8
  %87 = load i32, ptr %61, align 4
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %12, i32 undef, i32 inreg %84, i32 inreg %85, i32 inreg %86, i32 inreg %87, i32 inreg %77, i32 inreg %79, i32 inreg %81, i32 inreg %83) #8
  %88 = load i32, ptr %12, align 8
  %89 = getelementptr inbounds i8, ptr %12, i32 4
  %90 = load i32, ptr %89, align 4
  %91 = getelementptr inbounds i8, ptr %12, i32 8
  %92 = load i32, ptr %91, align 8
  %93 = getelementptr inbounds i8, ptr %12, i32 12
  %94 = load i32, ptr %93, align 4
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %11, i32 undef, i32 inreg 1073741824, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg %88, i32 inreg %90, i32 inreg %92, i32 inreg %94) #8
  %95 = load i32, ptr %5, align 8
  %96 = load i32, ptr %46, align 4
  %97 = load i32, ptr %48, align 8
  %98 = load i32, ptr %50, align 4
  %99 = load i32, ptr %11, align 8
  %100 = getelementptr inbounds i8, ptr %11, i32 4
  %101 = load i32, ptr %100, align 4
  %102 = getelementptr inbounds i8, ptr %11, i32 8
  %103 = load i32, ptr %102, align 8
  %104 = getelementptr inbounds i8, ptr %11, i32 12
  %105 = load i32, ptr %104, align 4
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %10, i32 undef, i32 inreg %95, i32 inreg %96, i32 inreg %97, i32 inreg %98, i32 inreg %99, i32 inreg %101, i32 inreg %103, i32 inreg %105) #8
  %106 = load i32, ptr %10, align 8
  %107 = getelementptr inbounds i8, ptr %10, i32 4
  %108 = load i32, ptr %107, align 4, !tbaa !9
  %109 = getelementptr inbounds i8, ptr %10, i32 8
  %110 = load i32, ptr %109, align 8
  %111 = getelementptr inbounds i8, ptr %10, i32 12
  %112 = load i32, ptr %111, align 4, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %10) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %6) #7
  br label %136

113:
  %114 = load double, ptr %5, align 8, !tbaa !6
  %115 = fmul double %114, 2.000000e+00
  %116 = getelementptr inbounds i8, ptr %5, i32 8
  %117 = load double, ptr %116, align 8, !tbaa !10
  %118 = fmul double %117, 2.000000e+00
  %119 = fmul double %41, %114
  %120 = fadd double %43, 4.000000e-01
  %121 = fmul double %41, %120
  %122 = fadd double %121, 0x3FE5555555555555
  %123 = fmul double %122, %119
  %124 = fadd double %118, %123
  %125 = fadd double %115, %124
  %126 = fsub double %125, %115
  %127 = fsub double %124, %126
  %128 = bitcast double %125 to i64
  %129 = lshr i64 %128, 32
  %130 = trunc nuw i64 %129 to i32
  %131 = trunc i64 %128 to i32
  %132 = bitcast double %127 to i64
  %133 = lshr i64 %132, 32
  %134 = trunc nuw i64 %133 to i32
  %135 = trunc i64 %132 to i32
  br label %136

136:
  %137 = phi i32 [ %106, %44 ], [ %130, %113 ]
  %138 = phi i32 [ %108, %44 ], [ %131, %113 ]
  %139 = phi i32 [ %110, %44 ], [ %134, %113 ]
  %140 = phi i32 [ %112, %44 ], [ %135, %113 ]
  %141 = load i32, ptr %4, align 4, !tbaa !2
  %142 = sitofp i32 %141 to double
  %143 = fmul double %142, 0x3FE62E42FEFA2000
  %144 = fmul double %142, 0x3D69EF35793C7673
  %145 = bitcast double %143 to i64
  %146 = lshr i64 %145, 32
  %147 = trunc nuw i64 %146 to i32
  %148 = trunc i64 %145 to i32
  %149 = bitcast double %144 to i64
  %150 = lshr i64 %149, 32
  %151 = trunc nuw i64 %150 to i32
  %152 = trunc i64 %149 to i32
  call void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8 %0, i32 undef, i32 inreg %147, i32 inreg %148, i32 inreg %151, i32 inreg %152, i32 inreg %137, i32 inreg %138, i32 inreg %139, i32 inreg %140) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5) #7
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #7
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
  %9 = select i1 %8, double 0x7FFC000000000000, double %0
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
  br i1 %4, label %5, label %14

5:
  call fastcc void @logarithm(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %2, double noundef %0, i1 noundef zeroext false) #6
  %6 = load i32, ptr %2, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 4
  %8 = load i32, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 8
  %10 = load i32, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %2, i32 12
  %12 = load i32, ptr %11, align 4
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 undef, i32 inreg %6, i32 inreg %8, i32 inreg %10, i32 inreg %12, i32 inreg 1073157447, i32 inreg 1697350398, i32 inreg 1014462416, i32 inreg -2487004) #8
  %13 = load double, ptr %3, align 8, !tbaa !6
  br label %19

14:
  %15 = fcmp oeq double %0, 0.000000e+00
  %16 = fcmp olt double %0, 0.000000e+00
  %17 = select i1 %16, double 0x7FFC000000000000, double %0
  %18 = select i1 %15, double 0xFFF0000000000000, double %17
  br label %19

19:
  %20 = phi double [ %13, %5 ], [ %18, %14 ]
  ret double %20
}

define dso_local double @log10(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call noundef i1 @llvm.is.fpclass.f64(double %0, i32 384)
  br i1 %4, label %5, label %14

5:
  call fastcc void @logarithm(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %2, double noundef %0, i1 noundef zeroext false) #6
  %6 = load i32, ptr %2, align 8
  %7 = getelementptr inbounds i8, ptr %2, i32 4
  %8 = load i32, ptr %7, align 4
  %9 = getelementptr inbounds i8, ptr %2, i32 8
  %10 = load i32, ptr %9, align 8
  %11 = getelementptr inbounds i8, ptr %2, i32 12
  %12 = load i32, ptr %11, align 4
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 undef, i32 inreg %6, i32 inreg %8, i32 inreg %10, i32 inreg %12, i32 inreg 1071369083, i32 inreg 354870542, i32 inreg 1013535573, i32 inreg -1163199789) #8
  %13 = load double, ptr %3, align 8, !tbaa !6
  br label %19

14:
  %15 = fcmp oeq double %0, 0.000000e+00
  %16 = fcmp olt double %0, 0.000000e+00
  %17 = select i1 %16, double 0x7FFC000000000000, double %0
  %18 = select i1 %15, double 0xFFF0000000000000, double %17
  br label %19

19:
  %20 = phi double [ %13, %5 ], [ %18, %14 ]
  ret double %20
}

define dso_local double @log1p(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.pair, align 8
  %3 = alloca %struct.pair, align 8
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = fcmp olt double %4, 0x3E10000000000000
  br i1 %5, label %6, label %10

6:
  %7 = fmul double %0, 5.000000e-01
  %8 = fmul double %7, %0
  %9 = fsub double %0, %8
  br label %37

10:
  %11 = fadd double %0, 1.000000e+00
  %12 = tail call noundef i1 @llvm.is.fpclass.f64(double %11, i32 384)
  br i1 %12, label %18, label %13

13:
  %14 = fcmp oeq double %11, 0.000000e+00
  %15 = fcmp olt double %11, 0.000000e+00
  %16 = select i1 %15, double 0x7FFC000000000000, double %11
  %17 = select i1 %14, double 0xFFF0000000000000, double %16
  br label %37

18:
  %19 = fadd double %11, -1.000000e+00
  %20 = fsub double %0, %19
  %21 = fsub double %19, %11
  %22 = fadd double %21, 1.000000e+00
  %23 = fadd double %20, %22
  call fastcc void @logarithm(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %2, double noundef %11, i1 noundef zeroext false) #6
  %24 = fdiv double %23, %11
  %25 = load i32, ptr %2, align 8
  %26 = getelementptr inbounds i8, ptr %2, i32 4
  %27 = load i32, ptr %26, align 4
  %28 = getelementptr inbounds i8, ptr %2, i32 8
  %29 = load i32, ptr %28, align 8
  %30 = getelementptr inbounds i8, ptr %2, i32 12
  %31 = load i32, ptr %30, align 4
  %32 = bitcast double %24 to i64
  %33 = lshr i64 %32, 32
  %34 = trunc nuw i64 %33 to i32
  %35 = trunc i64 %32 to i32
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 undef, i32 inreg %25, i32 inreg %27, i32 inreg %29, i32 inreg %31, i32 inreg %34, i32 inreg %35, i32 inreg 0, i32 inreg 0) #8
  %36 = load double, ptr %3, align 8, !tbaa !6
  br label %37

37:
  %38 = phi double [ %9, %6 ], [ %36, %18 ], [ %17, %13 ]
  ret double %38
}

declare double @llvm.fabs.f64(double) #2

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #4

declare dso_local double @__mdlc_polynomial(double noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #4

declare dso_local void @__mdlc_pair_divide(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #4

declare dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #4

declare dso_local void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #4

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
