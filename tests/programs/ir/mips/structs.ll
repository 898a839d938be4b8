source_filename = "structs.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.colour = type { i8, i8, i8 }
%struct.point = type { i32, i32 }
%struct.complex_float = type { float, float }
%struct.complex_double = type { double, double }
%struct.mixed = type { float, i16 }
%struct.boxed = type { i64 }
%union.overlay = type { float }
%struct.large = type { [21 x i32], double, i8 }

@.str = private unnamed_addr constant [16 x i8] c"integer members\00", align 1
@.str.1 = private unnamed_addr constant [14 x i8] c"float members\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"large\00", align 1
@.str.3 = private unnamed_addr constant [29 x i8] c"more than the registers hold\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local void @rotate(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.colour) align 1 %0, i24 inreg %1) local_unnamed_addr #0 {
  %3 = lshr i24 %1, 16
  %4 = lshr i24 %1, 8
  %5 = trunc i24 %4 to i8
  %6 = trunc i24 %1 to i8
  store i8 %5, ptr %0, align 1, !tbaa !2
  %7 = getelementptr inbounds i8, ptr %0, i32 1
  store i8 %6, ptr %7, align 1, !tbaa !6
  %8 = getelementptr inbounds i8, ptr %0, i32 2
  %9 = trunc nuw i24 %3 to i8
  %10 = add i8 %9, 1
  store i8 %10, ptr %8, align 1, !tbaa !7
  ret void
}

define dso_local void @add_points(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.point) align 4 %0, i32 inreg %1, i32 inreg %2, i32 inreg %3, i32 inreg %4) local_unnamed_addr #0 {
  %6 = add nsw i32 %4, %1
  store i32 %6, ptr %0, align 4, !tbaa !8
  %7 = getelementptr inbounds i8, ptr %0, i32 4
  %8 = sub nsw i32 %2, %3
  store i32 %8, ptr %7, align 4, !tbaa !11
  ret void
}

define dso_local void @square(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.complex_float) align 4 %0, i32 inreg %1, i32 inreg %2) local_unnamed_addr #0 {
  %4 = bitcast i32 %1 to float
  %5 = bitcast i32 %2 to float
  %6 = fmul float %4, %4
  %7 = fmul float %5, %5
  %8 = fsub float %6, %7
  store float %8, ptr %0, align 4, !tbaa !12
  %9 = getelementptr inbounds i8, ptr %0, i32 4
  %10 = fmul float %4, 2.000000e+00
  %11 = fmul float %10, %5
  store float %11, ptr %9, align 4, !tbaa !15
  ret void
}

define dso_local void @blend(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.complex_double) align 8 %0, i32 %1, i32 inreg %2, i32 inreg %3, i32 inreg %4, i32 inreg %5, i32 inreg %6, i32 inreg %7, i32 inreg %8, i32 inreg %9) local_unnamed_addr #0 {
  %11 = zext i32 %2 to i64
  %12 = shl nuw i64 %11, 32
  %13 = zext i32 %3 to i64
  %14 = or disjoint i64 %12, %13
  %15 = bitcast i64 %14 to double
  %16 = zext i32 %4 to i64
  %17 = shl nuw i64 %16, 32
  %18 = zext i32 %5 to i64
  %19 = or disjoint i64 %17, %18
  %20 = bitcast i64 %19 to double
  %21 = zext i32 %6 to i64
  %22 = shl nuw i64 %21, 32
  %23 = zext i32 %7 to i64
  %24 = or disjoint i64 %22, %23
  %25 = bitcast i64 %24 to double
  %26 = zext i32 %8 to i64
  %27 = shl nuw i64 %26, 32
  %28 = zext i32 %9 to i64
  %29 = or disjoint i64 %27, %28
  %30 = bitcast i64 %29 to double
  %31 = fadd double %15, %30
  store double %31, ptr %0, align 8, !tbaa !16
  %32 = getelementptr inbounds i8, ptr %0, i32 8
  %33 = fmul double %20, %25
  store double %33, ptr %32, align 8, !tbaa !19
  ret void
}

define dso_local void @advance(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.mixed) align 4 %0, i32 inreg %1, i32 inreg %2) local_unnamed_addr #0 {
  %4 = bitcast i32 %1 to float
  %5 = fmul float %4, 1.500000e+00
  store float %5, ptr %0, align 4, !tbaa !20
  %6 = getelementptr inbounds i8, ptr %0, i32 4
  %7 = lshr i32 %2, 16
  %8 = trunc nuw i32 %7 to i16
  %9 = add i16 %8, -7
  store i16 %9, ptr %6, align 4, !tbaa !23
  ret void
}

define dso_local void @triple(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.boxed) align 8 %0, i32 noundef signext %1, i32 inreg %2, i32 inreg %3) local_unnamed_addr #0 {
  %5 = zext i32 %3 to i64
  %6 = zext i32 %2 to i64
  %7 = shl nuw i64 %6, 32
  %8 = or disjoint i64 %7, %5
  %9 = mul nsw i64 %8, 3
  %10 = sext i32 %1 to i64
  %11 = add nsw i64 %9, %10
  store i64 %11, ptr %0, align 8, !tbaa !24
  ret void
}

define dso_local void @flip(ptr dead_on_unwind noalias nocapture writable writeonly sret(%union.overlay) align 4 %0, i32 inreg %1) local_unnamed_addr #0 {
  %3 = lshr i32 %1, 24
  %4 = trunc i32 %1 to i24
  %5 = trunc nuw i32 %3 to i8
  %6 = xor i8 %5, -128
  store i8 %6, ptr %0, align 4
  %7 = getelementptr inbounds i8, ptr %0, i32 1
  store i24 %4, ptr %7, align 1, !tbaa !27
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #1

define dso_local void @scramble(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.large) align 8 %0, i32 %1, i32 inreg %2, i32 inreg %3, i32 inreg %4, i32 inreg %5, i32 inreg %6, i32 inreg %7, i32 inreg %8, i32 inreg %9, i32 inreg %10, i32 inreg %11, i32 inreg %12, i32 inreg %13, i32 inreg %14, i32 inreg %15, i32 inreg %16, i32 inreg %17, i32 inreg %18, i32 inreg %19, i32 inreg %20, i32 inreg %21, i32 inreg %22, i32 inreg %23, i32 inreg %24, i32 inreg %25, i32 inreg %26, i32 inreg %27, i32 noundef signext %28) local_unnamed_addr #2 {
  %30 = alloca %struct.large, align 8
  store i32 %2, ptr %30, align 8
  %31 = getelementptr inbounds i8, ptr %30, i32 4
  store i32 %3, ptr %31, align 4
  %32 = getelementptr inbounds i8, ptr %30, i32 8
  store i32 %4, ptr %32, align 8
  %33 = getelementptr inbounds i8, ptr %30, i32 12
  store i32 %5, ptr %33, align 4
  %34 = getelementptr inbounds i8, ptr %30, i32 16
  store i32 %6, ptr %34, align 8
  %35 = getelementptr inbounds i8, ptr %30, i32 20
  store i32 %7, ptr %35, align 4
  %36 = getelementptr inbounds i8, ptr %30, i32 24
  store i32 %8, ptr %36, align 8
  %37 = getelementptr inbounds i8, ptr %30, i32 28
  store i32 %9, ptr %37, align 4
  %38 = getelementptr inbounds i8, ptr %30, i32 32
  store i32 %10, ptr %38, align 8
  %39 = getelementptr inbounds i8, ptr %30, i32 36
  store i32 %11, ptr %39, align 4
  %40 = getelementptr inbounds i8, ptr %30, i32 40
  store i32 %12, ptr %40, align 8
  %41 = getelementptr inbounds i8, ptr %30, i32 44
  store i32 %13, ptr %41, align 4
  %42 = getelementptr inbounds i8, ptr %30, i32 48
  store i32 %14, ptr %42, align 8
  %43 = getelementptr inbounds i8, ptr %30, i32 52
  store i32 %15, ptr %43, align 4
  %44 = getelementptr inbounds i8, ptr %30, i32 56
  store i32 %16, ptr %44, align 8
  %45 = getelementptr inbounds i8, ptr %30, i32 60
  store i32 %17, ptr %45, align 4
  %46 = getelementptr inbounds i8, ptr %30, i32 64
  store i32 %18, ptr %46, align 8
  %47 = getelementptr inbounds i8, ptr %30, i32 68
  store i32 %19, ptr %47, align 4
  %48 = getelementptr inbounds i8, ptr %30, i32 72
  store i32 %20, ptr %48, align 8
  %49 = getelementptr inbounds i8, ptr %30, i32 76
  store i32 %21, ptr %49, align 4
  %50 = getelementptr inbounds i8, ptr %30, i32 80
  store i32 %22, ptr %50, align 8
  %51 = getelementptr inbounds i8, ptr %30, i32 84
  store i32 %23, ptr %51, align 4
  %52 = getelementptr inbounds i8, ptr %30, i32 88
  store i32 %24, ptr %52, align 8
  %53 = getelementptr inbounds i8, ptr %30, i32 92
  store i32 %25, ptr %53, align 4
  %54 = getelementptr inbounds i8, ptr %30, i32 96
  store i32 %26, ptr %54, align 8
  %55 = getelementptr inbounds i8, ptr %30, i32 100
  store i32 %27, ptr %55, align 4
  br label %62

56:
  %57 = lshr i32 %26, 24
  %58 = trunc nuw i32 %57 to i8
  %59 = load double, ptr %52, align 8, !tbaa !28
  %60 = fmul double %59, 5.000000e-01
  store double %60, ptr %52, align 8, !tbaa !28
  %61 = add i8 %58, -1
  store i8 %61, ptr %54, align 8, !tbaa !30
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(104) %0, ptr noundef nonnull align 8 dereferenceable(104) %30, i32 104, i1 false), !tbaa.struct !31
  ret void

62:
  %63 = phi i32 [ 0, %29 ], [ %73, %62 ]
  %64 = add nsw i32 %63, %28
  %65 = srem i32 %64, 21
  %66 = getelementptr inbounds [21 x i32], ptr %30, i32 0, i32 %65
  %67 = load i32, ptr %66, align 4, !tbaa !33
  %68 = srem i32 %67, 100
  %69 = add nsw i32 %68, %63
  %70 = getelementptr inbounds [21 x i32], ptr %30, i32 0, i32 %63
  %71 = load i32, ptr %70, align 4, !tbaa !33
  %72 = add nsw i32 %69, %71
  store i32 %72, ptr %70, align 4, !tbaa !33
  %73 = add nuw nsw i32 %63, 1
  %74 = icmp eq i32 %73, 21
  br i1 %74, label %56, label %62, !llvm.loop !34
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

define dso_local void @crowd(i32 inreg %0, i32 inreg %1, i32 inreg %2, i32 inreg %3, i32 inreg %4, i32 inreg %5, i32 noundef signext %6, i32 inreg %7, i32 inreg %8, i24 inreg %9, i32 inreg %10, i32 inreg %11, i32 inreg %12, i32 inreg %13, i32 inreg %14, i32 inreg %15, i32 inreg %16, i32 inreg %17, i32 inreg %18, i32 inreg %19, i32 inreg %20, i32 inreg %21, i32 inreg %22, i32 inreg %23, i32 inreg %24, i32 inreg %25, i32 inreg %26, i32 inreg %27, i32 inreg %28, i32 inreg %29, i32 inreg %30, i32 inreg %31, i32 inreg %32, i32 inreg %33, i32 inreg %34, i32 inreg %35, i32 inreg %36, i32 inreg %37, i32 inreg %38, i32 inreg %39, i32 inreg %40, i32 inreg %41) local_unnamed_addr #4 {
  %43 = zext i32 %38 to i64
  %44 = shl nuw i64 %43, 32
  %45 = zext i32 %39 to i64
  %46 = or disjoint i64 %44, %45
  %47 = bitcast i64 %46 to double
  %48 = bitcast i32 %40 to float
  tail call fastcc void @note(i32 noundef signext %0)
  tail call fastcc void @note(i32 noundef signext %3)
  tail call fastcc void @note(i32 noundef signext %4)
  tail call fastcc void @note(i32 noundef signext %6)
  tail call fastcc void @note(i32 noundef signext %7)
  tail call fastcc void @note(i32 noundef signext %8)
  %49 = and i24 %9, 255
  %50 = zext nneg i24 %49 to i32
  tail call fastcc void @note(i32 noundef signext %50)
  tail call fastcc void @note(i32 noundef signext %30)
  %51 = fcmp uno double %47, 0.000000e+00
  %52 = select i1 %51, i64 1, i64 %46
  %53 = trunc i64 %52 to i32
  tail call fastcc void @note(i32 noundef signext %53)
  %54 = lshr i64 %52, 32
  %55 = trunc nuw i64 %54 to i32
  tail call fastcc void @note(i32 noundef signext %55)
  %56 = fcmp uno float %48, 0.000000e+00
  %57 = select i1 %56, i32 1, i32 %40
  tail call fastcc void @note(i32 noundef signext %57)
  %58 = ashr i32 %41, 16
  tail call fastcc void @note(i32 noundef signext %58)
  ret void
}

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #5 {
  %2 = load i32, ptr @digest, align 4, !tbaa !33
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !33
  ret void
}

define dso_local noundef i32 @main() local_unnamed_addr #6 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.colour, align 4
  %3 = alloca %struct.point, align 4
  %4 = alloca %struct.boxed, align 8
  %5 = alloca %struct.complex_float, align 4
  %6 = alloca %struct.complex_double, align 8
  %7 = alloca %struct.mixed, align 4
  %8 = alloca %union.overlay, align 4
  %9 = alloca %struct.large, align 8
  %10 = alloca %struct.large, align 8
  %11 = alloca %struct.large, align 8
  %12 = alloca %struct.point, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 3, ptr %1, align 4, !tbaa !33
  %13 = load volatile i32, ptr %1, align 4, !tbaa !33
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %14 = trunc i32 %13 to i8
  %15 = sext i32 %13 to i64
  %16 = mul nsw i64 %15, -4886718345
  %17 = lshr i64 %16, 32
  %18 = trunc nuw i64 %17 to i32
  %19 = trunc i64 %16 to i32
  %20 = getelementptr inbounds i8, ptr %2, i32 1
  %21 = getelementptr inbounds i8, ptr %2, i32 2
  %22 = getelementptr inbounds i8, ptr %3, i32 4
  %23 = getelementptr inbounds i8, ptr %4, i32 4
  br label %31

24:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  %25 = sitofp i32 %13 to float
  %26 = fmul float %25, 2.500000e-01
  %27 = sitofp i32 %13 to double
  %28 = getelementptr inbounds i8, ptr %5, i32 4
  %29 = getelementptr inbounds i8, ptr %6, i32 8
  %30 = getelementptr inbounds i8, ptr %7, i32 4
  br label %167

31:
  %32 = phi i8 [ -1, %0 ], [ %49, %31 ]
  %33 = phi i8 [ -56, %0 ], [ %48, %31 ]
  %34 = phi i8 [ %14, %0 ], [ %47, %31 ]
  %35 = phi i32 [ -9, %0 ], [ %51, %31 ]
  %36 = phi i32 [ %13, %0 ], [ %50, %31 ]
  %37 = phi i32 [ %19, %0 ], [ %53, %31 ]
  %38 = phi i32 [ %18, %0 ], [ %52, %31 ]
  %39 = phi i32 [ 0, %0 ], [ %57, %31 ]
  call void @llvm.lifetime.start.p0(i64 3, ptr nonnull %2) #9
  %40 = zext i8 %32 to i24
  %41 = zext i8 %33 to i24
  %42 = shl nuw nsw i24 %41, 8
  %43 = or disjoint i24 %42, %40
  %44 = zext i8 %34 to i24
  %45 = shl nuw i24 %44, 16
  %46 = or disjoint i24 %43, %45
  call void @rotate(ptr dead_on_unwind nonnull writable sret(%struct.colour) align 1 %2, i24 inreg %46)
  %47 = load i8, ptr %2, align 4, !tbaa !27
  %48 = load i8, ptr %20, align 1, !tbaa !27
  %49 = load i8, ptr %21, align 2, !tbaa !27
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %2) #9
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %3) #9
  call void @add_points(ptr dead_on_unwind nonnull writable sret(%struct.point) align 4 %3, i32 inreg %36, i32 inreg %35, i32 inreg %39, i32 inreg %13)
  %50 = load i32, ptr %3, align 4, !tbaa !33
  %51 = load i32, ptr %22, align 4, !tbaa !33
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %3) #9
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4) #9
  call void @triple(ptr dead_on_unwind nonnull writable sret(%struct.boxed) align 8 %4, i32 noundef signext %39, i32 inreg %38, i32 inreg %37)
  %52 = load i32, ptr %4, align 8
  %53 = load i32, ptr %23, align 4, !tbaa !37
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #9
  %54 = zext i8 %47 to i32
  tail call fastcc void @note(i32 noundef signext %54)
  %55 = zext i8 %48 to i32
  tail call fastcc void @note(i32 noundef signext %55)
  %56 = zext i8 %49 to i32
  tail call fastcc void @note(i32 noundef signext %56)
  tail call fastcc void @note(i32 noundef signext %50)
  tail call fastcc void @note(i32 noundef signext %51)
  tail call fastcc void @note(i32 noundef signext %53)
  tail call fastcc void @note(i32 noundef signext %52)
  %57 = add nuw nsw i32 %39, 1
  %58 = icmp eq i32 %57, 5
  br i1 %58, label %24, label %31, !llvm.loop !38

59:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  call void @llvm.lifetime.start.p0(i64 104, ptr nonnull %9) #9
  %60 = getelementptr inbounds i8, ptr %9, i32 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(104) %60, i8 0, i64 96, i1 false)
  store i32 %13, ptr %9, align 8, !tbaa !33
  %61 = getelementptr inbounds i8, ptr %9, i32 4
  store i32 5, ptr %61, align 4, !tbaa !33
  %62 = getelementptr inbounds i8, ptr %9, i32 8
  store i32 8, ptr %62, align 8, !tbaa !33
  %63 = getelementptr inbounds i8, ptr %9, i32 96
  store i8 -1, ptr %63, align 8, !tbaa !30
  call void @llvm.lifetime.start.p0(i64 104, ptr nonnull %10) #9
  %64 = load i32, ptr %63, align 8
  call void @scramble(ptr dead_on_unwind nonnull writable sret(%struct.large) align 8 %11, i32 poison, i32 inreg %13, i32 inreg 5, i32 inreg 8, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 0, i32 inreg 1074266112, i32 inreg 0, i32 inreg %64, i32 inreg 0, i32 noundef signext 1)
  %65 = load i32, ptr %11, align 8
  %66 = getelementptr inbounds i8, ptr %11, i32 4
  %67 = load i32, ptr %66, align 4
  %68 = getelementptr inbounds i8, ptr %11, i32 8
  %69 = load i32, ptr %68, align 8
  %70 = getelementptr inbounds i8, ptr %11, i32 12
  %71 = load i32, ptr %70, align 4
  %72 = getelementptr inbounds i8, ptr %11, i32 16
  %73 = load i32, ptr %72, align 8
  %74 = getelementptr inbounds i8, ptr %11, i32 20
  %75 = load i32, ptr %74, align 4
  %76 = getelementptr inbounds i8, ptr %11, i32 24
  %77 = load i32, ptr %76, align 8
  %78 = getelementptr inbounds i8, ptr %11, i32 28
  %79 = load i32, ptr %78, align 4
  %80 = getelementptr inbounds i8, ptr %11, i32 32
  %81 = load i32, ptr %80, align 8
  %82 = getelementptr inbounds i8, ptr %11, i32 36
  %83 = load i32, ptr %82, align 4
  %84 = getelementptr inbounds i8, ptr %11, i32 40
  %85 = load i32, ptr %84, align 8
  %86 = getelementptr inbounds i8, ptr %11, i32 44
  %87 = load i32, ptr %86, align 4
  %88 = getelementptr inbounds i8, ptr %11, i32 48
  %89 = load i32, ptr %88, align 8
  %90 = getelementptr inbounds i8, ptr %11, i32 52
  %91 = load i32, ptr %90, align 4
  %92 = getelementptr inbounds i8, ptr %11, i32 56
  %93 = load i32, ptr %92, align 8
  %94 = getelementptr inbounds i8, ptr %11, i32 60
  %95 = load i32, ptr %94, align 4
  %96 = getelementptr inbounds i8, ptr %11, i32 64
  %97 = load i32, ptr %96, align 8
  %98 = getelementptr inbounds i8, ptr %11, i32 68
  %99 = load i32, ptr %98, align 4
  %100 = getelementptr inbounds i8, ptr %11, i32 72
  %101 = load i32, ptr %100, align 8
  %102 = getelementptr inbounds i8, ptr %11, i32 76
  %103 = load i32, ptr %102, align 4
  %104 = getelementptr inbounds i8, ptr %11, i32 80
  %105 = load i32, ptr %104, align 8
  %106 = getelementptr inbounds i8, ptr %11, i32 84
  %107 = load i32, ptr %106, align 4
  %108 = getelementptr inbounds i8, ptr %11, i32 88
  %109 = load i32, ptr %108, align 8
  %110 = getelementptr inbounds i8, ptr %11, i32 92
  %111 = load i32, ptr %110, align 4
  %112 = getelementptr inbounds i8, ptr %11, i32 96
  %113 = load i32, ptr %112, align 8
  %114 = getelementptr inbounds i8, ptr %11, i32 100
  %115 = load i32, ptr %114, align 4
  call void @scramble(ptr dead_on_unwind nonnull writable sret(%struct.large) align 8 %10, i32 poison, i32 inreg %65, i32 inreg %67, i32 inreg %69, i32 inreg %71, i32 inreg %73, i32 inreg %75, i32 inreg %77, i32 inreg %79, i32 inreg %81, i32 inreg %83, i32 inreg %85, i32 inreg %87, i32 inreg %89, i32 inreg %91, i32 inreg %93, i32 inreg %95, i32 inreg %97, i32 inreg %99, i32 inreg %101, i32 inreg %103, i32 inreg %105, i32 inreg %107, i32 inreg %109, i32 inreg %111, i32 inreg %113, i32 inreg %115, i32 noundef signext %13)
  %116 = load i32, ptr %10, align 8
  %117 = getelementptr inbounds i8, ptr %10, i32 4
  %118 = load i32, ptr %117, align 4
  %119 = getelementptr inbounds i8, ptr %10, i32 8
  %120 = load i32, ptr %119, align 8
  %121 = getelementptr inbounds i8, ptr %10, i32 12
  %122 = load i32, ptr %121, align 4
  %123 = getelementptr inbounds i8, ptr %10, i32 16
  %124 = load i32, ptr %123, align 8
  %125 = getelementptr inbounds i8, ptr %10, i32 20
  %126 = load i32, ptr %125, align 4
  %127 = getelementptr inbounds i8, ptr %10, i32 24
  %128 = load i32, ptr %127, align 8
  %129 = getelementptr inbounds i8, ptr %10, i32 28
  %130 = load i32, ptr %129, align 4
  %131 = getelementptr inbounds i8, ptr %10, i32 32
  %132 = load i32, ptr %131, align 8
  %133 = getelementptr inbounds i8, ptr %10, i32 36
  %134 = load i32, ptr %133, align 4
  %135 = getelementptr inbounds i8, ptr %10, i32 40
  %136 = load i32, ptr %135, align 8
  %137 = getelementptr inbounds i8, ptr %10, i32 44
  %138 = load i32, ptr %137, align 4
  %139 = getelementptr inbounds i8, ptr %10, i32 48
  %140 = load i32, ptr %139, align 8
  %141 = getelementptr inbounds i8, ptr %10, i32 52
  %142 = load i32, ptr %141, align 4
  %143 = getelementptr inbounds i8, ptr %10, i32 56
  %144 = load i32, ptr %143, align 8
  %145 = getelementptr inbounds i8, ptr %10, i32 60
  %146 = load i32, ptr %145, align 4
  %147 = getelementptr inbounds i8, ptr %10, i32 64
  %148 = load i32, ptr %147, align 8
  %149 = getelementptr inbounds i8, ptr %10, i32 68
  %150 = load i32, ptr %149, align 4
  %151 = getelementptr inbounds i8, ptr %10, i32 72
  %152 = load i32, ptr %151, align 8
  %153 = getelementptr inbounds i8, ptr %10, i32 76
  %154 = load i32, ptr %153, align 4
  %155 = getelementptr inbounds i8, ptr %10, i32 80
  %156 = load i32, ptr %155, align 8
  %157 = getelementptr inbounds i8, ptr %10, i32 84
  %158 = load i32, ptr %157, align 4
  %159 = getelementptr inbounds i8, ptr %10, i32 88
  %160 = load i32, ptr %159, align 8
  %161 = getelementptr inbounds i8, ptr %10, i32 92
  %162 = load i32, ptr %161, align 4
  %163 = getelementptr inbounds i8, ptr %10, i32 96
  %164 = load i32, ptr %163, align 8
  %165 = getelementptr inbounds i8, ptr %10, i32 100
  %166 = load i32, ptr %165, align 4
  call void @scramble(ptr dead_on_unwind nonnull writable sret(%struct.large) align 8 %10, i32 poison, i32 inreg %116, i32 inreg %118, i32 inreg %120, i32 inreg %122, i32 inreg %124, i32 inreg %126, i32 inreg %128, i32 inreg %130, i32 inreg %132, i32 inreg %134, i32 inreg %136, i32 inreg %138, i32 inreg %140, i32 inreg %142, i32 inreg %144, i32 inreg %146, i32 inreg %148, i32 inreg %150, i32 inreg %152, i32 inreg %154, i32 inreg %156, i32 inreg %158, i32 inreg %160, i32 inreg %162, i32 inreg %164, i32 inreg %166, i32 noundef signext 20)
  br label %240

167:
  %168 = phi i32 [ 0, %24 ], [ %215, %167 ]
  %169 = phi float [ %25, %24 ], [ %190, %167 ]
  %170 = phi i32 [ 262144, %24 ], [ %191, %167 ]
  %171 = phi double [ 1.000000e-01, %24 ], [ %188, %167 ]
  %172 = phi double [ %27, %24 ], [ %187, %167 ]
  %173 = phi float [ %26, %24 ], [ %177, %167 ]
  %174 = phi float [ 5.000000e-01, %24 ], [ %178, %167 ]
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %5) #9
  %175 = bitcast float %173 to i32
  %176 = bitcast float %174 to i32
  call void @square(ptr dead_on_unwind nonnull writable sret(%struct.complex_float) align 4 %5, i32 inreg %175, i32 inreg %176)
  %177 = load float, ptr %5, align 4, !tbaa !39
  %178 = load float, ptr %28, align 4, !tbaa !39
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %5) #9
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %6) #9
  %179 = bitcast double %172 to i64
  %180 = lshr i64 %179, 32
  %181 = trunc nuw i64 %180 to i32
  %182 = trunc i64 %179 to i32
  %183 = bitcast double %171 to i64
  %184 = lshr i64 %183, 32
  %185 = trunc nuw i64 %184 to i32
  %186 = trunc i64 %183 to i32
  call void @blend(ptr dead_on_unwind nonnull writable sret(%struct.complex_double) align 8 %6, i32 poison, i32 inreg %181, i32 inreg %182, i32 inreg %185, i32 inreg %186, i32 inreg %181, i32 inreg %182, i32 inreg %185, i32 inreg %186)
  %187 = load double, ptr %6, align 8, !tbaa !32
  %188 = load double, ptr %29, align 8, !tbaa !32
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %6) #9
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %7) #9
  %189 = bitcast float %169 to i32
  call void @advance(ptr dead_on_unwind nonnull writable sret(%struct.mixed) align 4 %7, i32 inreg %189, i32 inreg %170)
  %190 = load float, ptr %7, align 4, !tbaa !39
  %191 = load i32, ptr %30, align 4
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %7) #9
  %192 = fcmp uno float %177, 0.000000e+00
  %193 = bitcast float %177 to i32
  %194 = select i1 %192, i32 1, i32 %193
  tail call fastcc void @note(i32 noundef signext %194)
  %195 = fcmp uno float %178, 0.000000e+00
  %196 = bitcast float %178 to i32
  %197 = select i1 %195, i32 1, i32 %196
  tail call fastcc void @note(i32 noundef signext %197)
  %198 = fcmp uno double %187, 0.000000e+00
  %199 = bitcast double %187 to i64
  %200 = select i1 %198, i64 1, i64 %199
  %201 = trunc i64 %200 to i32
  tail call fastcc void @note(i32 noundef signext %201)
  %202 = lshr i64 %200, 32
  %203 = trunc nuw i64 %202 to i32
  tail call fastcc void @note(i32 noundef signext %203)
  %204 = fcmp uno double %188, 0.000000e+00
  %205 = bitcast double %188 to i64
  %206 = select i1 %204, i64 1, i64 %205
  %207 = trunc i64 %206 to i32
  tail call fastcc void @note(i32 noundef signext %207)
  %208 = lshr i64 %206, 32
  %209 = trunc nuw i64 %208 to i32
  tail call fastcc void @note(i32 noundef signext %209)
  %210 = fcmp uno float %190, 0.000000e+00
  %211 = bitcast float %190 to i32
  %212 = select i1 %210, i32 1, i32 %211
  tail call fastcc void @note(i32 noundef signext %212)
  %213 = ashr i32 %191, 16
  tail call fastcc void @note(i32 noundef signext %213)
  call void @flip(ptr dead_on_unwind nonnull writable sret(%union.overlay) align 4 %8, i32 inreg %193)
  %214 = load i32, ptr %8, align 4, !tbaa !27
  tail call fastcc void @note(i32 noundef signext %214)
  %215 = add nuw nsw i32 %168, 1
  %216 = icmp eq i32 %215, 5
  br i1 %216, label %59, label %167, !llvm.loop !40

217:
  %218 = load double, ptr %159, align 8
  %219 = fcmp uno double %218, 0.000000e+00
  %220 = bitcast double %218 to i64
  %221 = select i1 %219, i64 1, i64 %220
  %222 = trunc i64 %221 to i32
  tail call fastcc void @note(i32 noundef signext %222)
  %223 = lshr i64 %221, 32
  %224 = trunc nuw i64 %223 to i32
  tail call fastcc void @note(i32 noundef signext %224)
  %225 = load i8, ptr %163, align 8, !tbaa !30
  %226 = sext i8 %225 to i32
  tail call fastcc void @note(i32 noundef signext %226)
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  call void @add_points(ptr dead_on_unwind nonnull writable sret(%struct.point) align 4 %12, i32 inreg %50, i32 inreg %51, i32 inreg %50, i32 inreg %51)
  %227 = sub nsw i32 0, %13
  %228 = load i32, ptr %12, align 4
  %229 = zext i8 %49 to i24
  %230 = zext i8 %48 to i24
  %231 = shl nuw nsw i24 %230, 8
  %232 = or disjoint i24 %231, %229
  %233 = zext i8 %47 to i24
  %234 = shl nuw i24 %233, 16
  %235 = or disjoint i24 %232, %234
  %236 = load i32, ptr %155, align 8
  %237 = lshr i64 %205, 32
  %238 = trunc nuw i64 %237 to i32
  %239 = trunc i64 %205 to i32
  tail call void @crowd(i32 inreg %50, i32 inreg poison, i32 inreg poison, i32 inreg 2, i32 inreg %228, i32 inreg poison, i32 noundef signext %13, i32 inreg %227, i32 inreg 77, i24 inreg %235, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg %236, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg poison, i32 inreg %238, i32 inreg %239, i32 inreg %211, i32 inreg %191)
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  call void @llvm.lifetime.end.p0(i64 104, ptr nonnull %10) #9
  call void @llvm.lifetime.end.p0(i64 104, ptr nonnull %9) #9
  ret i32 0

240:
  %241 = phi i32 [ 0, %59 ], [ %246, %240 ]
  %242 = getelementptr inbounds [21 x i32], ptr %9, i32 0, i32 %241
  %243 = load i32, ptr %242, align 4, !tbaa !33
  tail call fastcc void @note(i32 noundef signext %243)
  %244 = getelementptr inbounds [21 x i32], ptr %10, i32 0, i32 %241
  %245 = load i32, ptr %244, align 4, !tbaa !33
  tail call fastcc void @note(i32 noundef signext %245)
  %246 = add nuw nsw i32 %241, 1
  %247 = icmp eq i32 %246, 21
  br i1 %247, label %217, label %240, !llvm.loop !41
}

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #7 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef signext 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !33
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !33
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.4, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !27
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !42
}

declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #8

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #6

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #6

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #9 = { nounwind }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"", !4, i64 0, !4, i64 1, !4, i64 2}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!3, !4, i64 1}
!7 = !{!3, !4, i64 2}
!8 = !{!9, !10, i64 0}
!9 = !{!"", !10, i64 0, !10, i64 4}
!10 = !{!"int", !4, i64 0}
!11 = !{!9, !10, i64 4}
!12 = !{!13, !14, i64 0}
!13 = !{!"", !14, i64 0, !14, i64 4}
!14 = !{!"float", !4, i64 0}
!15 = !{!13, !14, i64 4}
!16 = !{!17, !18, i64 0}
!17 = !{!"", !18, i64 0, !18, i64 8}
!18 = !{!"double", !4, i64 0}
!19 = !{!17, !18, i64 8}
!20 = !{!21, !14, i64 0}
!21 = !{!"", !14, i64 0, !22, i64 4}
!22 = !{!"short", !4, i64 0}
!23 = !{!21, !22, i64 4}
!24 = !{!25, !26, i64 0}
!25 = !{!"", !26, i64 0}
!26 = !{!"long long", !4, i64 0}
!27 = !{!4, !4, i64 0}
!28 = !{!29, !18, i64 88}
!29 = !{!"", !4, i64 0, !18, i64 88, !4, i64 96}
!30 = !{!29, !4, i64 96}
!31 = !{i64 0, i64 84, !27, i64 88, i64 8, !32, i64 96, i64 1, !27}
!32 = !{!18, !18, i64 0}
!33 = !{!10, !10, i64 0}
!34 = distinct !{!34, !35, !36}
!35 = !{!"llvm.loop.mustprogress"}
!36 = !{!"llvm.loop.unroll.disable"}
!37 = !{!26, !26, i64 0}
!38 = distinct !{!38, !35, !36}
!39 = !{!14, !14, i64 0}
!40 = distinct !{!40, !35, !36}
!41 = distinct !{!41, !35, !36}
!42 = distinct !{!42, !35, !36}
