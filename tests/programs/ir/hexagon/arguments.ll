source_filename = "arguments.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.five = type { [5 x i32] }
%struct.two = type { i32, i32 }

@.str = private unnamed_addr constant [6 x i8] c"fixed\00", align 1
@.str.1 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.2 = private unnamed_addr constant [2 x i8] c"l\00", align 1
@.str.3 = private unnamed_addr constant [3 x i8] c"il\00", align 1
@.str.4 = private unnamed_addr constant [4 x i8] c"did\00", align 1
@.str.5 = private unnamed_addr constant [13 x i8] c"iiiiiildsdil\00", align 1
@.str.6 = private unnamed_addr constant [5 x i8] c"text\00", align 1
@.str.7 = private unnamed_addr constant [6 x i8] c"2i52d\00", align 1
@.str.8 = private unnamed_addr constant [4 x i8] c"dil\00", align 1
@.str.9 = private unnamed_addr constant [9 x i8] c"variadic\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.10 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local noundef signext i8 @integers(i8 noundef signext %0, i8 noundef zeroext %1, i16 noundef signext %2, i16 noundef zeroext %3, i32 noundef %4, i64 noundef %5, i64 noundef %6, i8 noundef signext %7, i64 noundef %8, i1 noundef zeroext %9, i16 noundef zeroext %10) local_unnamed_addr #0 {
  %12 = sext i8 %0 to i32
  tail call fastcc void @note(i32 noundef %12)
  %13 = zext i8 %1 to i32
  tail call fastcc void @note(i32 noundef %13)
  %14 = sext i16 %2 to i32
  tail call fastcc void @note(i32 noundef %14)
  %15 = zext i16 %3 to i32
  tail call fastcc void @note(i32 noundef %15)
  tail call fastcc void @note(i32 noundef %4)
  %16 = trunc i64 %5 to i32
  tail call fastcc void @note(i32 noundef %16)
  %17 = lshr i64 %5, 32
  %18 = trunc nuw i64 %17 to i32
  tail call fastcc void @note(i32 noundef %18)
  %19 = trunc i64 %6 to i32
  tail call fastcc void @note(i32 noundef %19)
  %20 = lshr i64 %6, 32
  %21 = trunc nuw i64 %20 to i32
  tail call fastcc void @note(i32 noundef %21)
  %22 = sext i8 %7 to i32
  tail call fastcc void @note(i32 noundef %22)
  %23 = trunc i64 %8 to i32
  tail call fastcc void @note(i32 noundef %23)
  %24 = lshr i64 %8, 32
  %25 = trunc nuw i64 %24 to i32
  tail call fastcc void @note(i32 noundef %25)
  %26 = zext i1 %9 to i32
  tail call fastcc void @note(i32 noundef %26)
  %27 = zext i16 %10 to i32
  tail call fastcc void @note(i32 noundef %27)
  %28 = mul i8 %7, %0
  ret i8 %28
}

define internal fastcc void @note(i32 noundef %0) unnamed_addr #1 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

define dso_local noundef double @reals(float noundef %0, double noundef %1, i32 noundef %2, float noundef %3, double noundef %4, double noundef %5, float noundef %6, double noundef %7, double noundef %8, float noundef %9, double noundef %10, i64 noundef %11, double noundef %12, float noundef %13, double noundef %14, double noundef %15) local_unnamed_addr #0 {
  %17 = fcmp uno float %0, 0.000000e+00
  %18 = bitcast float %0 to i32
  %19 = select i1 %17, i32 1, i32 %18
  tail call fastcc void @note(i32 noundef %19)
  %20 = fcmp uno double %1, 0.000000e+00
  %21 = bitcast double %1 to i64
  %22 = select i1 %20, i64 1, i64 %21
  %23 = trunc i64 %22 to i32
  tail call fastcc void @note(i32 noundef %23)
  %24 = lshr i64 %22, 32
  %25 = trunc nuw i64 %24 to i32
  tail call fastcc void @note(i32 noundef %25)
  tail call fastcc void @note(i32 noundef %2)
  %26 = fcmp uno float %3, 0.000000e+00
  %27 = bitcast float %3 to i32
  %28 = select i1 %26, i32 1, i32 %27
  tail call fastcc void @note(i32 noundef %28)
  %29 = fcmp uno double %4, 0.000000e+00
  %30 = bitcast double %4 to i64
  %31 = select i1 %29, i64 1, i64 %30
  %32 = trunc i64 %31 to i32
  tail call fastcc void @note(i32 noundef %32)
  %33 = lshr i64 %31, 32
  %34 = trunc nuw i64 %33 to i32
  tail call fastcc void @note(i32 noundef %34)
  %35 = fcmp uno double %5, 0.000000e+00
  %36 = bitcast double %5 to i64
  %37 = select i1 %35, i64 1, i64 %36
  %38 = trunc i64 %37 to i32
  tail call fastcc void @note(i32 noundef %38)
  %39 = lshr i64 %37, 32
  %40 = trunc nuw i64 %39 to i32
  tail call fastcc void @note(i32 noundef %40)
  %41 = fcmp uno float %6, 0.000000e+00
  %42 = bitcast float %6 to i32
  %43 = select i1 %41, i32 1, i32 %42
  tail call fastcc void @note(i32 noundef %43)
  %44 = fcmp uno double %7, 0.000000e+00
  %45 = bitcast double %7 to i64
  %46 = select i1 %44, i64 1, i64 %45
  %47 = trunc i64 %46 to i32
  tail call fastcc void @note(i32 noundef %47)
  %48 = lshr i64 %46, 32
  %49 = trunc nuw i64 %48 to i32
  tail call fastcc void @note(i32 noundef %49)
  %50 = fcmp uno double %8, 0.000000e+00
  %51 = bitcast double %8 to i64
  %52 = select i1 %50, i64 1, i64 %51
  %53 = trunc i64 %52 to i32
  tail call fastcc void @note(i32 noundef %53)
  %54 = lshr i64 %52, 32
  %55 = trunc nuw i64 %54 to i32
  tail call fastcc void @note(i32 noundef %55)
  %56 = fcmp uno float %9, 0.000000e+00
  %57 = bitcast float %9 to i32
  %58 = select i1 %56, i32 1, i32 %57
  tail call fastcc void @note(i32 noundef %58)
  %59 = fcmp uno double %10, 0.000000e+00
  %60 = bitcast double %10 to i64
  %61 = select i1 %59, i64 1, i64 %60
  %62 = trunc i64 %61 to i32
  tail call fastcc void @note(i32 noundef %62)
  %63 = lshr i64 %61, 32
  %64 = trunc nuw i64 %63 to i32
  tail call fastcc void @note(i32 noundef %64)
  %65 = trunc i64 %11 to i32
  tail call fastcc void @note(i32 noundef %65)
  %66 = lshr i64 %11, 32
  %67 = trunc nuw i64 %66 to i32
  tail call fastcc void @note(i32 noundef %67)
  %68 = fcmp uno double %12, 0.000000e+00
  %69 = bitcast double %12 to i64
  %70 = select i1 %68, i64 1, i64 %69
  %71 = trunc i64 %70 to i32
  tail call fastcc void @note(i32 noundef %71)
  %72 = lshr i64 %70, 32
  %73 = trunc nuw i64 %72 to i32
  tail call fastcc void @note(i32 noundef %73)
  %74 = fcmp uno float %13, 0.000000e+00
  %75 = bitcast float %13 to i32
  %76 = select i1 %74, i32 1, i32 %75
  tail call fastcc void @note(i32 noundef %76)
  %77 = fcmp uno double %14, 0.000000e+00
  %78 = bitcast double %14 to i64
  %79 = select i1 %77, i64 1, i64 %78
  %80 = trunc i64 %79 to i32
  tail call fastcc void @note(i32 noundef %80)
  %81 = lshr i64 %79, 32
  %82 = trunc nuw i64 %81 to i32
  tail call fastcc void @note(i32 noundef %82)
  %83 = fpext float %0 to double
  %84 = fsub double %15, %83
  ret double %84
}

define dso_local i32 @permute(i32 noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %9) local_unnamed_addr #2 {
  %11 = icmp eq i32 %0, 0
  br i1 %11, label %15, label %12

12:
  %13 = add nsw i32 %0, -1
  %14 = tail call i32 @permute(i32 noundef %13, i32 noundef %2, i32 noundef %1, i32 noundef %4, i32 noundef %5, i32 noundef %3, i32 noundef %9, i32 noundef %6, i32 noundef %7, i32 noundef %8)
  tail call fastcc void @note(i32 noundef %14)
  br label %15

15:
  %16 = shl i32 %2, 1
  %17 = add i32 %16, %1
  %18 = mul i32 %3, 3
  %19 = add i32 %17, %18
  %20 = mul i32 %4, 5
  %21 = add i32 %19, %20
  %22 = mul i32 %5, 7
  %23 = add i32 %21, %22
  %24 = mul i32 %6, 11
  %25 = add i32 %23, %24
  %26 = mul i32 %7, 13
  %27 = add i32 %25, %26
  %28 = mul i32 %8, 17
  %29 = add i32 %27, %28
  %30 = mul i32 %9, 19
  %31 = add i32 %29, %30
  ret i32 %31
}

define dso_local void @twice(ptr nocapture noundef readonly %0, ...) local_unnamed_addr #3 {
  %2 = alloca ptr, align 4
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2) #9
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #9
  call void @llvm.va_start.p0(ptr nonnull %2)
  call void @llvm.va_copy.p0(ptr nonnull %3, ptr nonnull %2)
  %4 = load ptr, ptr %2, align 4, !tbaa !6
  call fastcc void @consume(ptr noundef %0, ptr noundef %4)
  %5 = load ptr, ptr %3, align 4, !tbaa !6
  call fastcc void @consume(ptr noundef %0, ptr noundef %5)
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.va_end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #9
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2) #9
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #4

declare void @llvm.va_start.p0(ptr) #5

declare void @llvm.va_copy.p0(ptr, ptr) #5

define internal fastcc void @consume(ptr nocapture noundef readonly %0, ptr noundef %1) unnamed_addr #6 {
  br label %3

3:
  %4 = phi ptr [ %1, %2 ], [ %51, %50 ]
  %5 = phi ptr [ %0, %2 ], [ %52, %50 ]
  %6 = load i8, ptr %5, align 1, !tbaa !8
  switch i8 %6, label %50 [
    i8 0, label %53
    i8 105, label %7
    i8 108, label %10
    i8 100, label %20
    i8 115, label %33
    i8 50, label %39
    i8 53, label %43
  ]

7:
  %8 = getelementptr i8, ptr %4, i32 4
  %9 = load i32, ptr %4, align 4, !tbaa !2
  br label %47

10:
  %11 = ptrtoint ptr %4 to i32
  %12 = add i32 %11, 7
  %13 = and i32 %12, -8
  %14 = inttoptr i32 %13 to ptr
  %15 = getelementptr i8, ptr %14, i32 8
  %16 = load i64, ptr %14, align 8, !tbaa !9
  %17 = trunc i64 %16 to i32
  tail call fastcc void @note(i32 noundef %17)
  %18 = lshr i64 %16, 32
  %19 = trunc nuw i64 %18 to i32
  br label %47

20:
  %21 = ptrtoint ptr %4 to i32
  %22 = add i32 %21, 7
  %23 = and i32 %22, -8
  %24 = inttoptr i32 %23 to ptr
  %25 = getelementptr i8, ptr %24, i32 8
  %26 = load double, ptr %24, align 8, !tbaa !11
  %27 = fcmp uno double %26, 0.000000e+00
  %28 = bitcast double %26 to i64
  %29 = select i1 %27, i64 1, i64 %28
  %30 = trunc i64 %29 to i32
  tail call fastcc void @note(i32 noundef %30)
  %31 = lshr i64 %29, 32
  %32 = trunc nuw i64 %31 to i32
  br label %47

33:
  %34 = getelementptr i8, ptr %4, i32 4
  %35 = load ptr, ptr %4, align 4, !tbaa !6
  %36 = getelementptr inbounds i8, ptr %35, i32 1
  %37 = load i8, ptr %36, align 1, !tbaa !8
  %38 = zext i8 %37 to i32
  br label %47

39:
  %40 = getelementptr i8, ptr %4, i32 8
  %41 = getelementptr inbounds i8, ptr %4, i32 4
  %42 = load i32, ptr %41, align 4, !tbaa !2
  br label %47

43:
  %44 = getelementptr i8, ptr %4, i32 20
  %45 = getelementptr inbounds i8, ptr %4, i32 16
  %46 = load i32, ptr %45, align 4, !tbaa !8
  br label %47

47:
  %48 = phi i32 [ %9, %7 ], [ %19, %10 ], [ %32, %20 ], [ %38, %33 ], [ %42, %39 ], [ %46, %43 ]
  %49 = phi ptr [ %8, %7 ], [ %15, %10 ], [ %25, %20 ], [ %34, %33 ], [ %40, %39 ], [ %44, %43 ]
  tail call fastcc void @note(i32 noundef %48)
  br label %50

50:
  %51 = phi ptr [ %4, %3 ], [ %49, %47 ]
  %52 = getelementptr inbounds i8, ptr %5, i32 1
  br label %3, !llvm.loop !13

53:
  ret void
}

declare void @llvm.va_end.p0(ptr) #5

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #4

define dso_local void @after_many(i32 noundef %0, double noundef %1, i64 noundef %2, i32 noundef %3, i32 noundef %4, i32 noundef %5, i32 noundef %6, i32 noundef %7, i32 noundef %8, ptr nocapture noundef readonly %9, ...) local_unnamed_addr #3 {
  %11 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %11) #9
  call void @llvm.va_start.p0(ptr nonnull %11)
  %12 = add nsw i32 %3, %0
  %13 = add nsw i32 %12, %4
  %14 = add nsw i32 %13, %5
  %15 = add nsw i32 %14, %6
  %16 = add nsw i32 %15, %7
  %17 = add nsw i32 %16, %8
  call fastcc void @note(i32 noundef %17)
  %18 = fcmp uno double %1, 0.000000e+00
  %19 = bitcast double %1 to i64
  %20 = select i1 %18, i64 1, i64 %19
  %21 = trunc i64 %20 to i32
  call fastcc void @note(i32 noundef %21)
  %22 = lshr i64 %20, 32
  %23 = trunc nuw i64 %22 to i32
  call fastcc void @note(i32 noundef %23)
  %24 = trunc i64 %2 to i32
  call fastcc void @note(i32 noundef %24)
  %25 = lshr i64 %2, 32
  %26 = trunc nuw i64 %25 to i32
  call fastcc void @note(i32 noundef %26)
  %27 = load ptr, ptr %11, align 4, !tbaa !6
  call fastcc void @consume(ptr noundef %9, ptr noundef %27)
  call void @llvm.va_end.p0(ptr nonnull %11)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %11) #9
  ret void
}

define dso_local noundef i32 @main() local_unnamed_addr #7 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca %struct.five, align 4
  %4 = alloca %struct.two, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 -3, ptr %2, align 4, !tbaa !2
  %5 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  %6 = sext i32 %5 to i64
  %7 = mul nsw i64 %6, 4886718345
  %8 = trunc i32 %5 to i8
  %9 = trunc i32 %5 to i16
  %10 = mul i16 %9, 999
  %11 = xor i64 %7, -1
  %12 = mul i64 %6, 24433591725
  %13 = icmp ne i32 %5, 0
  %14 = tail call signext i8 @integers(i8 noundef signext %8, i8 noundef zeroext %8, i16 noundef signext %10, i16 noundef zeroext %9, i32 noundef %5, i64 noundef %7, i64 noundef %11, i8 noundef signext -100, i64 noundef %12, i1 noundef zeroext %13, i16 noundef zeroext -1)
  %15 = sext i8 %14 to i32
  tail call fastcc void @note(i32 noundef %15)
  %16 = sitofp i32 %5 to float
  %17 = sitofp i32 %5 to double
  %18 = fmul double %17, 1.000000e+100
  %19 = fmul float %16, 5.000000e-01
  %20 = fmul double %17, 3.000000e-01
  %21 = tail call double @reals(float noundef %16, double noundef 1.000000e-01, i32 noundef %5, float noundef 2.500000e+00, double noundef %18, double noundef 4.000000e+00, float noundef 5.000000e+00, double noundef 6.000000e+00, double noundef 7.000000e+00, float noundef %19, double noundef 9.000000e+00, i64 noundef %7, double noundef %20, float noundef 1.200000e+01, double noundef 1.300000e+01, double noundef %17)
  %22 = fcmp uno double %21, 0.000000e+00
  %23 = bitcast double %21 to i64
  %24 = select i1 %22, i64 1, i64 %23
  %25 = trunc i64 %24 to i32
  tail call fastcc void @note(i32 noundef %25)
  %26 = lshr i64 %24, 32
  %27 = trunc nuw i64 %26 to i32
  tail call fastcc void @note(i32 noundef %27)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 7, ptr %1, align 4, !tbaa !2
  %28 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %29 = tail call i32 @permute(i32 noundef %28, i32 noundef 1, i32 noundef 2, i32 noundef 3, i32 noundef 4, i32 noundef 5, i32 noundef 6, i32 noundef 7, i32 noundef 8, i32 noundef 9)
  tail call fastcc void @note(i32 noundef %29)
  tail call fastcc void @report(ptr noundef nonnull @.str)
  tail call void (ptr, ...) @twice(ptr noundef nonnull @.str.1)
  tail call void (ptr, ...) @twice(ptr noundef nonnull @.str.2, i64 noundef %7)
  tail call void (ptr, ...) @twice(ptr noundef nonnull @.str.3, i32 noundef %5, i64 noundef %7)
  %30 = shl i32 %5, 24
  %31 = ashr exact i32 %30, 24
  %32 = fmul double %17, 1.000000e-01
  tail call void (ptr, ...) @twice(ptr noundef nonnull @.str.4, double noundef 1.500000e+00, i32 noundef %31, double noundef %32)
  tail call void (ptr, ...) @twice(ptr noundef nonnull @.str.5, i32 noundef 1, i32 noundef 2, i32 noundef 3, i32 noundef 4, i32 noundef 5, i32 noundef %5, i64 noundef %7, double noundef 2.500000e+00, ptr noundef nonnull @.str.6, double noundef -0.000000e+00, i32 noundef %5, i64 noundef %11)
  store i32 1, ptr %3, align 4, !tbaa !2
  %33 = getelementptr inbounds i8, ptr %3, i32 4
  store i32 2, ptr %33, align 4, !tbaa !2
  %34 = getelementptr inbounds i8, ptr %3, i32 8
  store i32 3, ptr %34, align 4, !tbaa !2
  %35 = getelementptr inbounds i8, ptr %3, i32 12
  store i32 4, ptr %35, align 4, !tbaa !2
  %36 = getelementptr inbounds i8, ptr %3, i32 16
  store i32 %5, ptr %36, align 4, !tbaa !2
  store i32 %5, ptr %4, align 4, !tbaa !16
  %37 = getelementptr inbounds i8, ptr %4, i32 4
  store i32 9, ptr %37, align 4, !tbaa !18
  %38 = zext i32 %5 to i64
  %39 = shl nuw i64 %38, 32
  %40 = or disjoint i64 %39, 1
  tail call void (ptr, ...) @twice(ptr noundef nonnull @.str.7, i64 %40, i32 noundef %5, ptr noundef nonnull byval(%struct.five) align 4 %3, ptr noundef nonnull byval(%struct.two) align 4 %4, double noundef 1.000000e-05)
  tail call void (i32, double, i64, i32, i32, i32, i32, i32, i32, ptr, ...) @after_many(i32 noundef %5, double noundef 5.000000e-01, i64 noundef %7, i32 noundef 1, i32 noundef 2, i32 noundef 3, i32 noundef 4, i32 noundef 5, i32 noundef 6, ptr noundef nonnull @.str.8, double noundef 3.250000e+00, i32 noundef %5, i64 noundef %7)
  tail call fastcc void @report(ptr noundef nonnull @.str.9)
  ret i32 0
}

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #8 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !2
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !2
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.10, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !8
  %12 = zext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !19
}

declare dso_local noundef i32 @putchar(i32 noundef) local_unnamed_addr #7

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #7

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noinline nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline norecurse nosync nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #6 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { nounwind }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"any pointer", !4, i64 0}
!8 = !{!4, !4, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"long long", !4, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"double", !4, i64 0}
!13 = distinct !{!13, !14, !15}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!"llvm.loop.unroll.disable"}
!16 = !{!17, !3, i64 0}
!17 = !{!"", !3, i64 0, !3, i64 4}
!18 = !{!17, !3, i64 4}
!19 = distinct !{!19, !14, !15}
