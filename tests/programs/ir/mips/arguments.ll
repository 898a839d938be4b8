source_filename = "arguments.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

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

define dso_local noundef signext i8 @integers(i8 noundef signext %0, i8 noundef zeroext %1, i16 noundef signext %2, i16 noundef zeroext %3, i32 noundef signext %4, i64 noundef signext %5, i64 noundef signext %6, i8 noundef signext %7, i64 noundef signext %8, i1 noundef zeroext %9, i16 noundef zeroext %10) local_unnamed_addr #0 {
  %12 = sext i8 %0 to i32
  tail call fastcc void @note(i32 noundef signext %12)
  %13 = zext i8 %1 to i32
  tail call fastcc void @note(i32 noundef signext %13)
  %14 = sext i16 %2 to i32
  tail call fastcc void @note(i32 noundef signext %14)
  %15 = zext i16 %3 to i32
  tail call fastcc void @note(i32 noundef signext %15)
  tail call fastcc void @note(i32 noundef signext %4)
  %16 = trunc i64 %5 to i32
  tail call fastcc void @note(i32 noundef signext %16)
  %17 = lshr i64 %5, 32
  %18 = trunc nuw i64 %17 to i32
  tail call fastcc void @note(i32 noundef signext %18)
  %19 = trunc i64 %6 to i32
  tail call fastcc void @note(i32 noundef signext %19)
  %20 = lshr i64 %6, 32
  %21 = trunc nuw i64 %20 to i32
  tail call fastcc void @note(i32 noundef signext %21)
  %22 = sext i8 %7 to i32
  tail call fastcc void @note(i32 noundef signext %22)
  %23 = trunc i64 %8 to i32
  tail call fastcc void @note(i32 noundef signext %23)
  %24 = lshr i64 %8, 32
  %25 = trunc nuw i64 %24 to i32
  tail call fastcc void @note(i32 noundef signext %25)
  %26 = zext i1 %9 to i32
  tail call fastcc void @note(i32 noundef signext %26)
  %27 = zext i16 %10 to i32
  tail call fastcc void @note(i32 noundef signext %27)
  %28 = mul i8 %7, %0
  ret i8 %28
}

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #1 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

define dso_local noundef double @reals(float noundef %0, double noundef %1, i32 noundef signext %2, float noundef %3, double noundef %4, double noundef %5, float noundef %6, double noundef %7, double noundef %8, float noundef %9, double noundef %10, i64 noundef signext %11, double noundef %12, float noundef %13, double noundef %14, double noundef %15) local_unnamed_addr #0 {
  %17 = fcmp uno float %0, 0.000000e+00
  %18 = bitcast float %0 to i32
  %19 = select i1 %17, i32 1, i32 %18
  tail call fastcc void @note(i32 noundef signext %19)
  %20 = fcmp uno double %1, 0.000000e+00
  %21 = bitcast double %1 to i64
  %22 = select i1 %20, i64 1, i64 %21
  %23 = trunc i64 %22 to i32
  tail call fastcc void @note(i32 noundef signext %23)
  %24 = lshr i64 %22, 32
  %25 = trunc nuw i64 %24 to i32
  tail call fastcc void @note(i32 noundef signext %25)
  tail call fastcc void @note(i32 noundef signext %2)
  %26 = fcmp uno float %3, 0.000000e+00
  %27 = bitcast float %3 to i32
  %28 = select i1 %26, i32 1, i32 %27
  tail call fastcc void @note(i32 noundef signext %28)
  %29 = fcmp uno double %4, 0.000000e+00
  %30 = bitcast double %4 to i64
  %31 = select i1 %29, i64 1, i64 %30
  %32 = trunc i64 %31 to i32
  tail call fastcc void @note(i32 noundef signext %32)
  %33 = lshr i64 %31, 32
  %34 = trunc nuw i64 %33 to i32
  tail call fastcc void @note(i32 noundef signext %34)
  %35 = fcmp uno double %5, 0.000000e+00
  %36 = bitcast double %5 to i64
  %37 = select i1 %35, i64 1, i64 %36
  %38 = trunc i64 %37 to i32
  tail call fastcc void @note(i32 noundef signext %38)
  %39 = lshr i64 %37, 32
  %40 = trunc nuw i64 %39 to i32
  tail call fastcc void @note(i32 noundef signext %40)
  %41 = fcmp uno float %6, 0.000000e+00
  %42 = bitcast float %6 to i32
  %43 = select i1 %41, i32 1, i32 %42
  tail call fastcc void @note(i32 noundef signext %43)
  %44 = fcmp uno double %7, 0.000000e+00
  %45 = bitcast double %7 to i64
  %46 = select i1 %44, i64 1, i64 %45
  %47 = trunc i64 %46 to i32
  tail call fastcc void @note(i32 noundef signext %47)
  %48 = lshr i64 %46, 32
  %49 = trunc nuw i64 %48 to i32
  tail call fastcc void @note(i32 noundef signext %49)
  %50 = fcmp uno double %8, 0.000000e+00
  %51 = bitcast double %8 to i64
  %52 = select i1 %50, i64 1, i64 %51
  %53 = trunc i64 %52 to i32
  tail call fastcc void @note(i32 noundef signext %53)
  %54 = lshr i64 %52, 32
  %55 = trunc nuw i64 %54 to i32
  tail call fastcc void @note(i32 noundef signext %55)
  %56 = fcmp uno float %9, 0.000000e+00
  %57 = bitcast float %9 to i32
  %58 = select i1 %56, i32 1, i32 %57
  tail call fastcc void @note(i32 noundef signext %58)
  %59 = fcmp uno double %10, 0.000000e+00
  %60 = bitcast double %10 to i64
  %61 = select i1 %59, i64 1, i64 %60
  %62 = trunc i64 %61 to i32
  tail call fastcc void @note(i32 noundef signext %62)
  %63 = lshr i64 %61, 32
  %64 = trunc nuw i64 %63 to i32
  tail call fastcc void @note(i32 noundef signext %64)
  %65 = trunc i64 %11 to i32
  tail call fastcc void @note(i32 noundef signext %65)
  %66 = lshr i64 %11, 32
  %67 = trunc nuw i64 %66 to i32
  tail call fastcc void @note(i32 noundef signext %67)
  %68 = fcmp uno double %12, 0.000000e+00
  %69 = bitcast double %12 to i64
  %70 = select i1 %68, i64 1, i64 %69
  %71 = trunc i64 %70 to i32
  tail call fastcc void @note(i32 noundef signext %71)
  %72 = lshr i64 %70, 32
  %73 = trunc nuw i64 %72 to i32
  tail call fastcc void @note(i32 noundef signext %73)
  %74 = fcmp uno float %13, 0.000000e+00
  %75 = bitcast float %13 to i32
  %76 = select i1 %74, i32 1, i32 %75
  tail call fastcc void @note(i32 noundef signext %76)
  %77 = fcmp uno double %14, 0.000000e+00
  %78 = bitcast double %14 to i64
  %79 = select i1 %77, i64 1, i64 %78
  %80 = trunc i64 %79 to i32
  tail call fastcc void @note(i32 noundef signext %80)
  %81 = lshr i64 %79, 32
  %82 = trunc nuw i64 %81 to i32
  tail call fastcc void @note(i32 noundef signext %82)
  %83 = fpext float %0 to double
  %84 = fsub double %15, %83
  ret double %84
}

define dso_local i32 @permute(i32 noundef signext %0, i32 noundef signext %1, i32 noundef signext %2, i32 noundef signext %3, i32 noundef signext %4, i32 noundef signext %5, i32 noundef signext %6, i32 noundef signext %7, i32 noundef signext %8, i32 noundef signext %9) local_unnamed_addr #2 {
  %11 = icmp eq i32 %0, 0
  br i1 %11, label %15, label %12

12:
  %13 = add nsw i32 %0, -1
  %14 = tail call i32 @permute(i32 noundef signext %13, i32 noundef signext %2, i32 noundef signext %1, i32 noundef signext %4, i32 noundef signext %5, i32 noundef signext %3, i32 noundef signext %9, i32 noundef signext %6, i32 noundef signext %7, i32 noundef signext %8)
  tail call fastcc void @note(i32 noundef signext %14)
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
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2) #10
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #10
  call void @llvm.va_start.p0(ptr nonnull %2)
  call void @llvm.va_copy.p0(ptr nonnull %3, ptr nonnull %2)
  %4 = load ptr, ptr %2, align 4, !tbaa !6
  call fastcc void @consume(ptr noundef %0, ptr noundef %4)
  %5 = load ptr, ptr %3, align 4, !tbaa !6
  call fastcc void @consume(ptr noundef %0, ptr noundef %5)
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.va_end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #10
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2) #10
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #4

declare void @llvm.va_start.p0(ptr) #5

declare void @llvm.va_copy.p0(ptr, ptr) #5

define internal fastcc void @consume(ptr nocapture noundef readonly %0, ptr noundef readonly %1) unnamed_addr #6 {
  br label %3

3:
  %4 = phi ptr [ %1, %2 ], [ %47, %46 ]
  %5 = phi ptr [ %0, %2 ], [ %48, %46 ]
  %6 = load i8, ptr %5, align 1, !tbaa !8
  switch i8 %6, label %46 [
    i8 0, label %49
    i8 105, label %7
    i8 108, label %10
    i8 100, label %18
    i8 115, label %29
    i8 50, label %35
    i8 53, label %39
  ]

7:
  %8 = getelementptr inbounds i8, ptr %4, i32 4
  %9 = load i32, ptr %4, align 4, !tbaa !2
  br label %43

10:
  %11 = getelementptr inbounds i8, ptr %4, i32 7
  %12 = tail call align 8 ptr @llvm.ptrmask.p0.i32(ptr nonnull %11, i32 -8)
  %13 = getelementptr inbounds i8, ptr %12, i32 8
  %14 = load i64, ptr %12, align 8, !tbaa !9
  %15 = trunc i64 %14 to i32
  tail call fastcc void @note(i32 noundef signext %15)
  %16 = lshr i64 %14, 32
  %17 = trunc nuw i64 %16 to i32
  br label %43

18:
  %19 = getelementptr inbounds i8, ptr %4, i32 7
  %20 = tail call align 8 ptr @llvm.ptrmask.p0.i32(ptr nonnull %19, i32 -8)
  %21 = getelementptr inbounds i8, ptr %20, i32 8
  %22 = load double, ptr %20, align 8, !tbaa !11
  %23 = fcmp uno double %22, 0.000000e+00
  %24 = bitcast double %22 to i64
  %25 = select i1 %23, i64 1, i64 %24
  %26 = trunc i64 %25 to i32
  tail call fastcc void @note(i32 noundef signext %26)
  %27 = lshr i64 %25, 32
  %28 = trunc nuw i64 %27 to i32
  br label %43

29:
  %30 = getelementptr inbounds i8, ptr %4, i32 4
  %31 = load ptr, ptr %4, align 4, !tbaa !6
  %32 = getelementptr inbounds i8, ptr %31, i32 1
  %33 = load i8, ptr %32, align 1, !tbaa !8
  %34 = sext i8 %33 to i32
  br label %43

35:
  %36 = getelementptr inbounds i8, ptr %4, i32 8
  %37 = getelementptr inbounds i8, ptr %4, i32 4
  %38 = load i32, ptr %37, align 4, !tbaa !2
  br label %43

39:
  %40 = getelementptr inbounds i8, ptr %4, i32 20
  %41 = getelementptr inbounds i8, ptr %4, i32 16
  %42 = load i32, ptr %41, align 4, !tbaa !8
  br label %43

43:
  %44 = phi i32 [ %9, %7 ], [ %17, %10 ], [ %28, %18 ], [ %34, %29 ], [ %38, %35 ], [ %42, %39 ]
  %45 = phi ptr [ %8, %7 ], [ %13, %10 ], [ %21, %18 ], [ %30, %29 ], [ %36, %35 ], [ %40, %39 ]
  tail call fastcc void @note(i32 noundef signext %44)
  br label %46

46:
  %47 = phi ptr [ %4, %3 ], [ %45, %43 ]
  %48 = getelementptr inbounds i8, ptr %5, i32 1
  br label %3, !llvm.loop !13

49:
  ret void
}

declare void @llvm.va_end.p0(ptr) #5

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #4

define dso_local void @after_many(i32 noundef signext %0, double noundef %1, i64 noundef signext %2, i32 noundef signext %3, i32 noundef signext %4, i32 noundef signext %5, i32 noundef signext %6, i32 noundef signext %7, i32 noundef signext %8, ptr nocapture noundef readonly %9, ...) local_unnamed_addr #3 {
  %11 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %11) #10
  call void @llvm.va_start.p0(ptr nonnull %11)
  %12 = add nsw i32 %3, %0
  %13 = add nsw i32 %12, %4
  %14 = add nsw i32 %13, %5
  %15 = add nsw i32 %14, %6
  %16 = add nsw i32 %15, %7
  %17 = add nsw i32 %16, %8
  call fastcc void @note(i32 noundef signext %17)
  %18 = fcmp uno double %1, 0.000000e+00
  %19 = bitcast double %1 to i64
  %20 = select i1 %18, i64 1, i64 %19
  %21 = trunc i64 %20 to i32
  call fastcc void @note(i32 noundef signext %21)
  %22 = lshr i64 %20, 32
  %23 = trunc nuw i64 %22 to i32
  call fastcc void @note(i32 noundef signext %23)
  %24 = trunc i64 %2 to i32
  call fastcc void @note(i32 noundef signext %24)
  %25 = lshr i64 %2, 32
  %26 = trunc nuw i64 %25 to i32
  call fastcc void @note(i32 noundef signext %26)
  %27 = load ptr, ptr %11, align 4, !tbaa !6
  call fastcc void @consume(ptr noundef %9, ptr noundef %27)
  call void @llvm.va_end.p0(ptr nonnull %11)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %11) #10
  ret void
}

define dso_local noundef i32 @main() local_unnamed_addr #7 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 -3, ptr %2, align 4, !tbaa !2
  %3 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  %4 = sext i32 %3 to i64
  %5 = mul nsw i64 %4, 4886718345
  %6 = trunc i32 %3 to i8
  %7 = trunc i32 %3 to i16
  %8 = mul i16 %7, 999
  %9 = xor i64 %5, -1
  %10 = mul i64 %4, 24433591725
  %11 = icmp ne i32 %3, 0
  %12 = tail call signext i8 @integers(i8 noundef signext %6, i8 noundef zeroext %6, i16 noundef signext %8, i16 noundef zeroext %7, i32 noundef signext %3, i64 noundef signext %5, i64 noundef signext %9, i8 noundef signext -100, i64 noundef signext %10, i1 noundef zeroext %11, i16 noundef zeroext -1)
  %13 = sext i8 %12 to i32
  tail call fastcc void @note(i32 noundef signext %13)
  %14 = sitofp i32 %3 to float
  %15 = sitofp i32 %3 to double
  %16 = fmul double %15, 1.000000e+100
  %17 = fmul float %14, 5.000000e-01
  %18 = fmul double %15, 3.000000e-01
  %19 = tail call double @reals(float noundef %14, double noundef 1.000000e-01, i32 noundef signext %3, float noundef 2.500000e+00, double noundef %16, double noundef 4.000000e+00, float noundef 5.000000e+00, double noundef 6.000000e+00, double noundef 7.000000e+00, float noundef %17, double noundef 9.000000e+00, i64 noundef signext %5, double noundef %18, float noundef 1.200000e+01, double noundef 1.300000e+01, double noundef %15)
  %20 = fcmp uno double %19, 0.000000e+00
  %21 = bitcast double %19 to i64
  %22 = select i1 %20, i64 1, i64 %21
  %23 = trunc i64 %22 to i32
  tail call fastcc void @note(i32 noundef signext %23)
  %24 = lshr i64 %22, 32
  %25 = trunc nuw i64 %24 to i32
  tail call fastcc void @note(i32 noundef signext %25)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 7, ptr %1, align 4, !tbaa !2
  %26 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %27 = tail call i32 @permute(i32 noundef signext %26, i32 noundef signext 1, i32 noundef signext 2, i32 noundef signext 3, i32 noundef signext 4, i32 noundef signext 5, i32 noundef signext 6, i32 noundef signext 7, i32 noundef signext 8, i32 noundef signext 9)
  tail call fastcc void @note(i32 noundef signext %27)
  tail call fastcc void @report(ptr noundef nonnull @.str)
  tail call void (ptr, ...) @twice(ptr noundef nonnull @.str.1)
  tail call void (ptr, ...) @twice(ptr noundef nonnull @.str.2, i64 noundef signext %5)
  tail call void (ptr, ...) @twice(ptr noundef nonnull @.str.3, i32 noundef signext %3, i64 noundef signext %5)
  %28 = shl i32 %3, 24
  %29 = ashr exact i32 %28, 24
  %30 = fmul double %15, 1.000000e-01
  tail call void (ptr, ...) @twice(ptr noundef nonnull @.str.4, double noundef 1.500000e+00, i32 noundef signext %29, double noundef %30)
  tail call void (ptr, ...) @twice(ptr noundef nonnull @.str.5, i32 noundef signext 1, i32 noundef signext 2, i32 noundef signext 3, i32 noundef signext 4, i32 noundef signext 5, i32 noundef signext %3, i64 noundef signext %5, double noundef 2.500000e+00, ptr noundef nonnull @.str.6, double noundef -0.000000e+00, i32 noundef signext %3, i64 noundef signext %9)
  tail call void (ptr, ...) @twice(ptr noundef nonnull @.str.7, i32 inreg 1, i32 inreg %3, i32 noundef signext %3, i32 inreg 1, i32 inreg 2, i32 inreg 3, i32 inreg 4, i32 inreg %3, i32 inreg %3, i32 inreg 9, double noundef 1.000000e-05)
  tail call void (i32, double, i64, i32, i32, i32, i32, i32, i32, ptr, ...) @after_many(i32 noundef signext %3, double noundef 5.000000e-01, i64 noundef signext %5, i32 noundef signext 1, i32 noundef signext 2, i32 noundef signext 3, i32 noundef signext 4, i32 noundef signext 5, i32 noundef signext 6, ptr noundef nonnull @.str.8, double noundef 3.250000e+00, i32 noundef signext %3, i64 noundef signext %5)
  tail call fastcc void @report(ptr noundef nonnull @.str.9)
  ret i32 0
}

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #8 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef signext 32)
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
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !16
}

declare ptr @llvm.ptrmask.p0.i32(ptr, i32) #9

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #7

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
attributes #9 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #10 = { nounwind }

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
!16 = distinct !{!16, !14, !15}
