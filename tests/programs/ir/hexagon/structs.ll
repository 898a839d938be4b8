source_filename = "structs.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.complex_double = type { double, double }
%struct.large = type { [21 x i32], double, i8 }
%struct.point = type { i32, i32 }
%struct.colour = type { i8, i8, i8 }
%struct.mixed = type { float, i16 }

@.str = private unnamed_addr constant [16 x i8] c"integer members\00", align 1
@.str.1 = private unnamed_addr constant [14 x i8] c"float members\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"large\00", align 1
@.str.3 = private unnamed_addr constant [29 x i8] c"more than the registers hold\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local range(i32 0, 16777216) i32 @rotate(i32 %0) local_unnamed_addr #0 {
  %2 = shl i32 %0, 16
  %3 = add i32 %2, 65536
  %4 = and i32 %3, 16711680
  %5 = lshr i32 %0, 8
  %6 = and i32 %5, 65535
  %7 = or disjoint i32 %4, %6
  ret i32 %7
}

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #1

define dso_local i64 @add_points(i64 %0, i64 %1) local_unnamed_addr #0 {
  %3 = trunc i64 %0 to i32
  %4 = lshr i64 %0, 32
  %5 = trunc nuw i64 %4 to i32
  %6 = trunc i64 %1 to i32
  %7 = lshr i64 %1, 32
  %8 = trunc nuw i64 %7 to i32
  %9 = add nsw i32 %8, %3
  %10 = sub nsw i32 %5, %6
  %11 = zext i32 %10 to i64
  %12 = shl nuw i64 %11, 32
  %13 = zext i32 %9 to i64
  %14 = or disjoint i64 %12, %13
  ret i64 %14
}

define dso_local i64 @square(i64 %0) local_unnamed_addr #0 {
  %2 = trunc i64 %0 to i32
  %3 = bitcast i32 %2 to float
  %4 = lshr i64 %0, 32
  %5 = trunc nuw i64 %4 to i32
  %6 = bitcast i32 %5 to float
  %7 = fmul float %3, %3
  %8 = fmul float %6, %6
  %9 = fsub float %7, %8
  %10 = fmul float %3, 2.000000e+00
  %11 = fmul float %10, %6
  %12 = bitcast float %9 to i32
  %13 = bitcast float %11 to i32
  %14 = zext i32 %13 to i64
  %15 = shl nuw i64 %14, 32
  %16 = zext i32 %12 to i64
  %17 = or disjoint i64 %15, %16
  ret i64 %17
}

define dso_local void @blend(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.complex_double) align 8 %0, ptr nocapture noundef readonly byval(%struct.complex_double) align 8 %1, ptr nocapture noundef readonly byval(%struct.complex_double) align 8 %2) local_unnamed_addr #2 {
  %4 = load double, ptr %1, align 8, !tbaa !2
  %5 = getelementptr inbounds i8, ptr %2, i32 8
  %6 = load double, ptr %5, align 8, !tbaa !7
  %7 = fadd double %4, %6
  store double %7, ptr %0, align 8, !tbaa !2
  %8 = getelementptr inbounds i8, ptr %0, i32 8
  %9 = getelementptr inbounds i8, ptr %1, i32 8
  %10 = load double, ptr %9, align 8, !tbaa !7
  %11 = load double, ptr %2, align 8, !tbaa !2
  %12 = fmul double %10, %11
  store double %12, ptr %8, align 8, !tbaa !7
  ret void
}

define dso_local range(i64 0, 281474976710656) i64 @advance(i64 %0) local_unnamed_addr #0 {
  %2 = trunc i64 %0 to i32
  %3 = bitcast i32 %2 to float
  %4 = fmul float %3, 1.500000e+00
  %5 = lshr i64 %0, 32
  %6 = trunc i64 %5 to i16
  %7 = add i16 %6, -7
  %8 = bitcast float %4 to i32
  %9 = zext i16 %7 to i64
  %10 = shl nuw nsw i64 %9, 32
  %11 = zext i32 %8 to i64
  %12 = or disjoint i64 %10, %11
  ret i64 %12
}

define dso_local i64 @triple(i32 noundef %0, i64 %1) local_unnamed_addr #0 {
  %3 = mul nsw i64 %1, 3
  %4 = sext i32 %0 to i64
  %5 = add nsw i64 %3, %4
  ret i64 %5
}

define dso_local i32 @flip(i32 %0) local_unnamed_addr #0 {
  %2 = xor i32 %0, -2147483648
  ret i32 %2
}

define dso_local void @scramble(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.large) align 8 %0, ptr nocapture noundef byval(%struct.large) align 8 %1, i32 noundef %2) local_unnamed_addr #3 {
  br label %11

4:
  %5 = getelementptr inbounds i8, ptr %1, i32 88
  %6 = load double, ptr %5, align 8, !tbaa !8
  %7 = fmul double %6, 5.000000e-01
  store double %7, ptr %5, align 8, !tbaa !8
  %8 = getelementptr inbounds i8, ptr %1, i32 96
  %9 = load i8, ptr %8, align 8, !tbaa !10
  %10 = add i8 %9, -1
  store i8 %10, ptr %8, align 8, !tbaa !10
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(104) %0, ptr noundef nonnull align 8 dereferenceable(104) %1, i32 104, i1 false), !tbaa.struct !11
  ret void

11:
  %12 = phi i32 [ 0, %3 ], [ %22, %11 ]
  %13 = add nsw i32 %12, %2
  %14 = srem i32 %13, 21
  %15 = getelementptr inbounds [21 x i32], ptr %1, i32 0, i32 %14
  %16 = load i32, ptr %15, align 4, !tbaa !14
  %17 = srem i32 %16, 100
  %18 = add nsw i32 %17, %12
  %19 = getelementptr inbounds [21 x i32], ptr %1, i32 0, i32 %12
  %20 = load i32, ptr %19, align 4, !tbaa !14
  %21 = add nsw i32 %18, %20
  store i32 %21, ptr %19, align 4, !tbaa !14
  %22 = add nuw nsw i32 %12, 1
  %23 = icmp eq i32 %22, 21
  br i1 %23, label %4, label %11, !llvm.loop !16
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #4

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #4

define dso_local void @crowd(i64 %0, i64 %1, i64 %2, i32 noundef %3, ptr nocapture noundef readonly byval(%struct.point) align 4 %4, ptr nocapture noundef readonly byval(%struct.colour) align 1 %5, ptr nocapture noundef readonly byval(%struct.large) align 8 %6, ptr nocapture noundef readonly byval(%struct.complex_double) align 8 %7, ptr nocapture noundef readonly byval(%struct.mixed) align 4 %8) local_unnamed_addr #5 {
  %10 = trunc i64 %0 to i32
  %11 = lshr i64 %1, 32
  %12 = trunc nuw i64 %11 to i32
  %13 = trunc i64 %2 to i32
  tail call fastcc void @note(i32 noundef %10)
  tail call fastcc void @note(i32 noundef %12)
  tail call fastcc void @note(i32 noundef %13)
  tail call fastcc void @note(i32 noundef %3)
  %14 = load i32, ptr %4, align 4, !tbaa !19
  tail call fastcc void @note(i32 noundef %14)
  %15 = getelementptr inbounds i8, ptr %4, i32 4
  %16 = load i32, ptr %15, align 4, !tbaa !21
  tail call fastcc void @note(i32 noundef %16)
  %17 = getelementptr inbounds i8, ptr %5, i32 2
  %18 = load i8, ptr %17, align 1, !tbaa !22
  %19 = zext i8 %18 to i32
  tail call fastcc void @note(i32 noundef %19)
  %20 = getelementptr inbounds i8, ptr %6, i32 80
  %21 = load i32, ptr %20, align 8, !tbaa !14
  tail call fastcc void @note(i32 noundef %21)
  %22 = getelementptr inbounds i8, ptr %7, i32 8
  %23 = load double, ptr %22, align 8, !tbaa !7
  %24 = fcmp uno double %23, 0.000000e+00
  %25 = bitcast double %23 to i64
  %26 = select i1 %24, i64 1, i64 %25
  %27 = trunc i64 %26 to i32
  tail call fastcc void @note(i32 noundef %27)
  %28 = lshr i64 %26, 32
  %29 = trunc nuw i64 %28 to i32
  tail call fastcc void @note(i32 noundef %29)
  %30 = load float, ptr %8, align 4, !tbaa !24
  %31 = fcmp uno float %30, 0.000000e+00
  %32 = bitcast float %30 to i32
  %33 = select i1 %31, i32 1, i32 %32
  tail call fastcc void @note(i32 noundef %33)
  %34 = getelementptr inbounds i8, ptr %8, i32 4
  %35 = load i16, ptr %34, align 4, !tbaa !28
  %36 = sext i16 %35 to i32
  tail call fastcc void @note(i32 noundef %36)
  ret void
}

define internal fastcc void @note(i32 noundef %0) unnamed_addr #6 {
  %2 = load i32, ptr @digest, align 4, !tbaa !14
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !14
  ret void
}

define dso_local noundef i32 @main() local_unnamed_addr #7 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.colour, align 4
  %3 = alloca %struct.complex_double, align 8
  %4 = alloca %struct.mixed, align 8
  %5 = alloca %struct.complex_double, align 8
  %6 = alloca %struct.large, align 8
  %7 = alloca %struct.large, align 8
  %8 = alloca %struct.large, align 8
  %9 = alloca %struct.large, align 8
  %10 = alloca %struct.point, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 3, ptr %1, align 4, !tbaa !14
  %11 = load volatile i32, ptr %1, align 4, !tbaa !14
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  call void @llvm.lifetime.start.p0(i64 3, ptr nonnull %2) #10
  %12 = trunc i32 %11 to i8
  store i8 %12, ptr %2, align 4, !tbaa !29
  %13 = getelementptr inbounds i8, ptr %2, i32 1
  store i8 -56, ptr %13, align 1, !tbaa !30
  %14 = getelementptr inbounds i8, ptr %2, i32 2
  store i8 -1, ptr %14, align 2, !tbaa !22
  %15 = sext i32 %11 to i64
  %16 = mul nsw i64 %15, -4886718345
  %17 = zext i32 %11 to i64
  %18 = shl nuw i64 %17, 32
  %19 = load i24, ptr %2, align 4
  br label %28

20:
  store i24 %39, ptr %2, align 4
  tail call fastcc void @report(ptr noundef nonnull @.str)
  %21 = sitofp i32 %11 to float
  %22 = fmul float %21, 2.500000e-01
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #10
  %23 = sitofp i32 %11 to double
  store double %23, ptr %3, align 8, !tbaa !2
  %24 = getelementptr inbounds i8, ptr %3, i32 8
  store double 1.000000e-01, ptr %24, align 8, !tbaa !7
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4) #10
  store float %21, ptr %4, align 8, !tbaa !24
  %25 = getelementptr inbounds i8, ptr %4, i32 4
  store i16 4, ptr %25, align 4, !tbaa !28
  %26 = bitcast float %22 to i32
  %27 = load i64, ptr %4, align 8
  br label %66

28:
  %29 = phi i24 [ %19, %0 ], [ %39, %28 ]
  %30 = phi i32 [ -9, %0 ], [ %49, %28 ]
  %31 = phi i32 [ %11, %0 ], [ %47, %28 ]
  %32 = phi i64 [ %16, %0 ], [ %50, %28 ]
  %33 = phi i32 [ 0, %0 ], [ %58, %28 ]
  %34 = phi i32 [ undef, %0 ], [ %37, %28 ]
  %35 = zext i24 %29 to i32
  %36 = and i32 %34, -16777216
  %37 = or disjoint i32 %36, %35
  %38 = tail call i32 @rotate(i32 %37)
  %39 = trunc nuw i32 %38 to i24
  %40 = zext i32 %30 to i64
  %41 = shl nuw i64 %40, 32
  %42 = zext i32 %31 to i64
  %43 = or disjoint i64 %41, %42
  %44 = zext nneg i32 %33 to i64
  %45 = or disjoint i64 %18, %44
  %46 = tail call i64 @add_points(i64 %43, i64 %45)
  %47 = trunc i64 %46 to i32
  %48 = lshr i64 %46, 32
  %49 = trunc nuw i64 %48 to i32
  %50 = tail call i64 @triple(i32 noundef %33, i64 %32)
  %51 = and i32 %38, 255
  tail call fastcc void @note(i32 noundef %51)
  %52 = lshr i32 %38, 8
  %53 = and i32 %52, 255
  tail call fastcc void @note(i32 noundef %53)
  %54 = lshr i32 %38, 16
  tail call fastcc void @note(i32 noundef %54)
  tail call fastcc void @note(i32 noundef %47)
  tail call fastcc void @note(i32 noundef %49)
  %55 = trunc i64 %50 to i32
  tail call fastcc void @note(i32 noundef %55)
  %56 = lshr i64 %50, 32
  %57 = trunc nuw i64 %56 to i32
  tail call fastcc void @note(i32 noundef %57)
  %58 = add nuw nsw i32 %33, 1
  %59 = icmp eq i32 %58, 5
  br i1 %59, label %20, label %28, !llvm.loop !31

60:
  store i64 %81, ptr %4, align 8
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  call void @llvm.lifetime.start.p0(i64 104, ptr nonnull %6) #10
  %61 = getelementptr inbounds i8, ptr %6, i32 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(104) %61, i8 0, i64 96, i1 false)
  store i32 %11, ptr %6, align 8, !tbaa !14
  %62 = getelementptr inbounds i8, ptr %6, i32 4
  store i32 5, ptr %62, align 4, !tbaa !14
  %63 = getelementptr inbounds i8, ptr %6, i32 8
  store i32 8, ptr %63, align 8, !tbaa !14
  %64 = getelementptr inbounds i8, ptr %6, i32 88
  store double 3.000000e+00, ptr %64, align 8, !tbaa !8
  %65 = getelementptr inbounds i8, ptr %6, i32 96
  store i8 -1, ptr %65, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(i64 104, ptr nonnull %7) #10
  call void @scramble(ptr dead_on_unwind nonnull writable sret(%struct.large) align 8 %8, ptr noundef nonnull byval(%struct.large) align 8 %6, i32 noundef 1)
  call void @scramble(ptr dead_on_unwind nonnull writable sret(%struct.large) align 8 %7, ptr noundef nonnull byval(%struct.large) align 8 %8, i32 noundef %11)
  call void @llvm.lifetime.start.p0(i64 104, ptr nonnull %9) #10
  call void @scramble(ptr dead_on_unwind nonnull writable sret(%struct.large) align 8 %9, ptr noundef nonnull byval(%struct.large) align 8 %7, i32 noundef 20)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(104) %7, ptr noundef nonnull align 8 dereferenceable(104) %9, i32 104, i1 false), !tbaa.struct !11
  call void @llvm.lifetime.end.p0(i64 104, ptr nonnull %9) #10
  br label %125

66:
  %67 = phi i64 [ %27, %20 ], [ %81, %66 ]
  %68 = phi i32 [ 1056964608, %20 ], [ %78, %66 ]
  %69 = phi i32 [ 0, %20 ], [ %108, %66 ]
  %70 = phi i32 [ %26, %20 ], [ %76, %66 ]
  %71 = zext i32 %68 to i64
  %72 = shl nuw i64 %71, 32
  %73 = zext i32 %70 to i64
  %74 = or disjoint i64 %72, %73
  %75 = tail call i64 @square(i64 %74)
  %76 = trunc i64 %75 to i32
  %77 = lshr i64 %75, 32
  %78 = trunc nuw i64 %77 to i32
  %79 = bitcast i32 %76 to float
  %80 = bitcast i32 %78 to float
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5) #10
  call void @blend(ptr dead_on_unwind nonnull writable sret(%struct.complex_double) align 8 %5, ptr noundef nonnull byval(%struct.complex_double) align 8 %3, ptr noundef nonnull byval(%struct.complex_double) align 8 %3)
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %3, ptr noundef nonnull align 8 dereferenceable(16) %5, i32 16, i1 false), !tbaa.struct !32
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5) #10
  %81 = tail call i64 @advance(i64 %67)
  %82 = fcmp uno float %79, 0.000000e+00
  %83 = select i1 %82, i32 1, i32 %76
  tail call fastcc void @note(i32 noundef %83)
  %84 = fcmp uno float %80, 0.000000e+00
  %85 = select i1 %84, i32 1, i32 %78
  tail call fastcc void @note(i32 noundef %85)
  %86 = load double, ptr %3, align 8, !tbaa !2
  %87 = fcmp uno double %86, 0.000000e+00
  %88 = bitcast double %86 to i64
  %89 = select i1 %87, i64 1, i64 %88
  %90 = trunc i64 %89 to i32
  tail call fastcc void @note(i32 noundef %90)
  %91 = lshr i64 %89, 32
  %92 = trunc nuw i64 %91 to i32
  tail call fastcc void @note(i32 noundef %92)
  %93 = load double, ptr %24, align 8, !tbaa !7
  %94 = fcmp uno double %93, 0.000000e+00
  %95 = bitcast double %93 to i64
  %96 = select i1 %94, i64 1, i64 %95
  %97 = trunc i64 %96 to i32
  tail call fastcc void @note(i32 noundef %97)
  %98 = lshr i64 %96, 32
  %99 = trunc nuw i64 %98 to i32
  tail call fastcc void @note(i32 noundef %99)
  %100 = trunc i64 %81 to i32
  %101 = bitcast i32 %100 to float
  %102 = fcmp uno float %101, 0.000000e+00
  %103 = select i1 %102, i32 1, i32 %100
  tail call fastcc void @note(i32 noundef %103)
  %104 = lshr i64 %81, 16
  %105 = trunc nuw i64 %104 to i32
  %106 = ashr i32 %105, 16
  tail call fastcc void @note(i32 noundef %106)
  %107 = tail call i32 @flip(i32 %76)
  tail call fastcc void @note(i32 noundef %107)
  %108 = add nuw nsw i32 %69, 1
  %109 = icmp eq i32 %108, 5
  br i1 %109, label %60, label %66, !llvm.loop !33

110:
  %111 = getelementptr inbounds i8, ptr %7, i32 88
  %112 = load double, ptr %111, align 8, !tbaa !8
  %113 = fcmp uno double %112, 0.000000e+00
  %114 = bitcast double %112 to i64
  %115 = select i1 %113, i64 1, i64 %114
  %116 = trunc i64 %115 to i32
  tail call fastcc void @note(i32 noundef %116)
  %117 = lshr i64 %115, 32
  %118 = trunc nuw i64 %117 to i32
  tail call fastcc void @note(i32 noundef %118)
  %119 = getelementptr inbounds i8, ptr %7, i32 96
  %120 = load i8, ptr %119, align 8, !tbaa !10
  %121 = sext i8 %120 to i32
  tail call fastcc void @note(i32 noundef %121)
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  %122 = tail call i64 @add_points(i64 %46, i64 %46)
  %123 = sub nsw i32 0, %11
  store i32 %123, ptr %10, align 4, !tbaa !19
  %124 = getelementptr inbounds i8, ptr %10, i32 4
  store i32 77, ptr %124, align 4, !tbaa !21
  tail call void @crowd(i64 %46, i64 8589934593, i64 %122, i32 noundef %11, ptr noundef nonnull byval(%struct.point) align 4 %10, ptr noundef nonnull byval(%struct.colour) align 1 %2, ptr noundef nonnull byval(%struct.large) align 8 %7, ptr noundef nonnull byval(%struct.complex_double) align 8 %3, ptr noundef nonnull byval(%struct.mixed) align 4 %4)
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  call void @llvm.lifetime.end.p0(i64 104, ptr nonnull %7) #10
  call void @llvm.lifetime.end.p0(i64 104, ptr nonnull %6) #10
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #10
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #10
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %2) #10
  ret i32 0

125:
  %126 = phi i32 [ 0, %60 ], [ %131, %125 ]
  %127 = getelementptr inbounds [21 x i32], ptr %6, i32 0, i32 %126
  %128 = load i32, ptr %127, align 4, !tbaa !14
  tail call fastcc void @note(i32 noundef %128)
  %129 = getelementptr inbounds [21 x i32], ptr %7, i32 0, i32 %126
  %130 = load i32, ptr %129, align 4, !tbaa !14
  tail call fastcc void @note(i32 noundef %130)
  %131 = add nuw nsw i32 %126, 1
  %132 = icmp eq i32 %131, 21
  br i1 %132, label %110, label %125, !llvm.loop !34
}

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #8 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !14
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !14
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.4, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !12
  %12 = zext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !35
}

declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #9

declare dso_local noundef i32 @putchar(i32 noundef) local_unnamed_addr #7

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #7

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #10 = { nounwind }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"", !4, i64 0, !4, i64 8}
!4 = !{!"double", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!3, !4, i64 8}
!8 = !{!9, !4, i64 88}
!9 = !{!"", !5, i64 0, !4, i64 88, !5, i64 96}
!10 = !{!9, !5, i64 96}
!11 = !{i64 0, i64 84, !12, i64 88, i64 8, !13, i64 96, i64 1, !12}
!12 = !{!5, !5, i64 0}
!13 = !{!4, !4, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !5, i64 0}
!16 = distinct !{!16, !17, !18}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!"llvm.loop.unroll.disable"}
!19 = !{!20, !15, i64 0}
!20 = !{!"", !15, i64 0, !15, i64 4}
!21 = !{!20, !15, i64 4}
!22 = !{!23, !5, i64 2}
!23 = !{!"", !5, i64 0, !5, i64 1, !5, i64 2}
!24 = !{!25, !26, i64 0}
!25 = !{!"", !26, i64 0, !27, i64 4}
!26 = !{!"float", !5, i64 0}
!27 = !{!"short", !5, i64 0}
!28 = !{!25, !27, i64 4}
!29 = !{!23, !5, i64 0}
!30 = !{!23, !5, i64 1}
!31 = distinct !{!31, !17, !18}
!32 = !{i64 0, i64 8, !13, i64 8, i64 8, !13}
!33 = distinct !{!33, !17, !18}
!34 = distinct !{!34, !17, !18}
!35 = distinct !{!35, !17, !18}
