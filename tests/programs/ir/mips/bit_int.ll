source_filename = "bit_int.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@edges64 = internal constant [17 x i64] [i64 0, i64 1, i64 3, i64 10, i64 2147483647, i64 2147483648, i64 4294967295, i64 4294967296, i64 4294967297, i64 1311768467463790320, i64 9223372036854775807, i64 -9223372036854775808, i64 -81985529216486896, i64 -4294967296, i64 -2147483648, i64 -7, i64 -1], align 8
@.str = private unnamed_addr constant [7 x i8] c"5 bits\00", align 1
@.str.1 = private unnamed_addr constant [8 x i8] c"24 bits\00", align 1
@.str.2 = private unnamed_addr constant [8 x i8] c"33 bits\00", align 1
@.str.3 = private unnamed_addr constant [8 x i8] c"65 bits\00", align 1
@.str.4 = private unnamed_addr constant [9 x i8] c"100 bits\00", align 1
@edges32 = internal constant [22 x i32] [i32 0, i32 1, i32 2, i32 3, i32 7, i32 10, i32 127, i32 128, i32 255, i32 32767, i32 32768, i32 65535, i32 65536, i32 305419896, i32 2147483647, i32 -2147483648, i32 -2147483647, i32 -559038737, i32 -32768, i32 -7, i32 -2, i32 -1], align 4
@.str.5 = private unnamed_addr constant [20 x i8] c"division at 41 bits\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.6 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  br label %1

1:
  %2 = phi i64 [ 0, %0 ], [ %15, %14 ]
  %3 = trunc nuw nsw i64 %2 to i32
  %4 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %3
  %5 = load volatile i64, ptr %4, align 8, !tbaa !2
  br label %7

6:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  br label %17

7:
  %8 = phi i64 [ 0, %1 ], [ %12, %7 ]
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %9
  %11 = load volatile i64, ptr %10, align 8, !tbaa !2
  tail call fastcc void @exercise5(i64 noundef zeroext %5, i64 noundef zeroext %11)
  %12 = add nuw nsw i64 %8, 1
  %13 = icmp ult i64 %8, 16
  br i1 %13, label %7, label %14, !llvm.loop !6

14:
  %15 = add nuw nsw i64 %2, 1
  %16 = icmp ult i64 %2, 16
  br i1 %16, label %1, label %6, !llvm.loop !9

17:
  %18 = phi i64 [ 0, %6 ], [ %31, %30 ]
  %19 = trunc nuw nsw i64 %18 to i32
  %20 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %19
  %21 = load volatile i64, ptr %20, align 8, !tbaa !2
  br label %23

22:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  br label %33

23:
  %24 = phi i64 [ 0, %17 ], [ %28, %23 ]
  %25 = trunc nuw nsw i64 %24 to i32
  %26 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %25
  %27 = load volatile i64, ptr %26, align 8, !tbaa !2
  tail call fastcc void @exercise24(i64 noundef zeroext %21, i64 noundef zeroext %27)
  %28 = add nuw nsw i64 %24, 1
  %29 = icmp ult i64 %24, 16
  br i1 %29, label %23, label %30, !llvm.loop !10

30:
  %31 = add nuw nsw i64 %18, 1
  %32 = icmp ult i64 %18, 16
  br i1 %32, label %17, label %22, !llvm.loop !11

33:
  %34 = phi i64 [ 0, %22 ], [ %47, %46 ]
  %35 = trunc nuw nsw i64 %34 to i32
  %36 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %35
  %37 = load volatile i64, ptr %36, align 8, !tbaa !2
  br label %39

38:
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  br label %49

39:
  %40 = phi i64 [ 0, %33 ], [ %44, %39 ]
  %41 = trunc nuw nsw i64 %40 to i32
  %42 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %41
  %43 = load volatile i64, ptr %42, align 8, !tbaa !2
  tail call fastcc void @exercise33(i64 noundef zeroext %37, i64 noundef zeroext %43)
  %44 = add nuw nsw i64 %40, 1
  %45 = icmp ult i64 %40, 16
  br i1 %45, label %39, label %46, !llvm.loop !12

46:
  %47 = add nuw nsw i64 %34, 1
  %48 = icmp ult i64 %34, 16
  br i1 %48, label %33, label %38, !llvm.loop !13

49:
  %50 = phi i64 [ 0, %38 ], [ %63, %62 ]
  %51 = trunc nuw nsw i64 %50 to i32
  %52 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %51
  %53 = load volatile i64, ptr %52, align 8, !tbaa !2
  br label %55

54:
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  br label %65

55:
  %56 = phi i64 [ 0, %49 ], [ %60, %55 ]
  %57 = trunc nuw nsw i64 %56 to i32
  %58 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %57
  %59 = load volatile i64, ptr %58, align 8, !tbaa !2
  tail call fastcc void @exercise65(i64 noundef zeroext %53, i64 noundef zeroext %59)
  %60 = add nuw nsw i64 %56, 1
  %61 = icmp ult i64 %56, 16
  br i1 %61, label %55, label %62, !llvm.loop !14

62:
  %63 = add nuw nsw i64 %50, 1
  %64 = icmp ult i64 %50, 16
  br i1 %64, label %49, label %54, !llvm.loop !15

65:
  %66 = phi i64 [ 0, %54 ], [ %79, %78 ]
  %67 = trunc nuw nsw i64 %66 to i32
  %68 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %67
  %69 = load volatile i64, ptr %68, align 8, !tbaa !2
  br label %71

70:
  tail call fastcc void @report(ptr noundef nonnull @.str.4)
  br label %81

71:
  %72 = phi i64 [ 0, %65 ], [ %76, %71 ]
  %73 = trunc nuw nsw i64 %72 to i32
  %74 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %73
  %75 = load volatile i64, ptr %74, align 8, !tbaa !2
  tail call fastcc void @exercise100(i64 noundef zeroext %69, i64 noundef zeroext %75)
  %76 = add nuw nsw i64 %72, 1
  %77 = icmp ult i64 %72, 16
  br i1 %77, label %71, label %78, !llvm.loop !16

78:
  %79 = add nuw nsw i64 %66, 1
  %80 = icmp ult i64 %66, 16
  br i1 %80, label %65, label %70, !llvm.loop !17

81:
  %82 = phi i64 [ 0, %70 ], [ %110, %109 ]
  %83 = trunc nuw nsw i64 %82 to i32
  %84 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %83
  %85 = load volatile i64, ptr %84, align 8, !tbaa !2
  %86 = trunc i64 %85 to i41
  br label %88

87:
  tail call fastcc void @report(ptr noundef nonnull @.str.5)
  ret i32 0

88:
  %89 = phi i32 [ 0, %81 ], [ %107, %88 ]
  %90 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %89
  %91 = load volatile i32, ptr %90, align 4, !tbaa !18
  %92 = or i32 %91, 1
  %93 = zext i32 %92 to i41
  %94 = freeze i41 %86
  %95 = freeze i41 %93
  %96 = sdiv i41 %94, %95
  %97 = sext i41 %96 to i64
  %98 = trunc i41 %96 to i32
  tail call fastcc void @note(i32 noundef signext %98)
  %99 = lshr i64 %97, 32
  %100 = trunc nuw i64 %99 to i32
  tail call fastcc void @note(i32 noundef signext %100)
  %101 = mul i41 %96, %95
  %102 = sub i41 %94, %101
  %103 = sext i41 %102 to i64
  %104 = trunc i41 %102 to i32
  tail call fastcc void @note(i32 noundef signext %104)
  %105 = lshr i64 %103, 32
  %106 = trunc nuw i64 %105 to i32
  tail call fastcc void @note(i32 noundef signext %106)
  %107 = add nuw nsw i32 %89, 1
  %108 = icmp eq i32 %107, 22
  br i1 %108, label %109, label %88, !llvm.loop !20

109:
  %110 = add nuw nsw i64 %82, 1
  %111 = icmp ult i64 %82, 16
  br i1 %111, label %81, label %87, !llvm.loop !21
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @exercise5(i64 noundef zeroext %0, i64 noundef zeroext %1) unnamed_addr #2 {
  %3 = alloca [6 x i8], align 4
  %4 = trunc i64 %0 to i5
  %5 = trunc i64 %1 to i5
  %6 = mul i5 %5, %4
  %7 = add i5 %6, 1
  %8 = trunc i64 %1 to i32
  %9 = urem i32 %8, 5
  call void @llvm.lifetime.start.p0(i64 6, ptr nonnull %3) #5
  %10 = add i5 %7, %4
  %11 = zext i5 %10 to i8
  store i8 %11, ptr %3, align 4, !tbaa !22
  %12 = getelementptr inbounds i8, ptr %3, i32 1
  %13 = sub i5 %4, %7
  %14 = zext i5 %13 to i8
  store i8 %14, ptr %12, align 1, !tbaa !22
  %15 = getelementptr inbounds i8, ptr %3, i32 2
  %16 = mul i5 %7, %4
  %17 = zext i5 %16 to i8
  store i8 %17, ptr %15, align 2, !tbaa !22
  %18 = getelementptr inbounds i8, ptr %3, i32 3
  %19 = trunc nuw nsw i32 %9 to i5
  %20 = shl i5 %4, %19
  %21 = zext i5 %20 to i8
  store i8 %21, ptr %18, align 1, !tbaa !22
  %22 = getelementptr inbounds i8, ptr %3, i32 4
  %23 = lshr i5 %7, %19
  %24 = zext i5 %23 to i8
  store i8 %24, ptr %22, align 4, !tbaa !22
  %25 = getelementptr inbounds i8, ptr %3, i32 5
  %26 = ashr i5 %4, %19
  %27 = zext i5 %26 to i8
  store i8 %27, ptr %25, align 1, !tbaa !22
  br label %37

28:
  %29 = icmp ugt i5 %7, %4
  %30 = zext i1 %29 to i32
  %31 = icmp sgt i5 %7, %4
  %32 = select i1 %31, i32 2, i32 0
  %33 = or disjoint i32 %32, %30
  %34 = icmp eq i5 %7, %4
  %35 = select i1 %34, i32 4, i32 0
  %36 = or disjoint i32 %33, %35
  tail call fastcc void @note(i32 noundef signext %36)
  call void @llvm.lifetime.end.p0(i64 6, ptr nonnull %3) #5
  ret void

37:
  %38 = phi i32 [ 0, %2 ], [ %48, %37 ]
  %39 = getelementptr inbounds [6 x i8], ptr %3, i32 0, i32 %38
  %40 = load i8, ptr %39, align 1, !tbaa !22
  %41 = and i8 %40, 31
  %42 = zext nneg i8 %41 to i32
  tail call fastcc void @note(i32 noundef signext %42)
  tail call fastcc void @note(i32 noundef signext 0)
  %43 = trunc i8 %40 to i5
  %44 = ashr i5 %43, 2
  %45 = sext i5 %44 to i32
  tail call fastcc void @note(i32 noundef signext %45)
  %46 = ashr i5 %43, 4
  %47 = sext i5 %46 to i32
  tail call fastcc void @note(i32 noundef signext %47)
  %48 = add nuw nsw i32 %38, 1
  %49 = icmp eq i32 %48, 6
  br i1 %49, label %28, label %37, !llvm.loop !24
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #3 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef signext 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !18
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !18
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.6, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !25
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !26
}

define internal fastcc void @exercise24(i64 noundef zeroext %0, i64 noundef zeroext %1) unnamed_addr #2 {
  %3 = alloca [6 x i32], align 4
  %4 = trunc i64 %0 to i24
  %5 = trunc i64 %1 to i24
  %6 = mul i24 %5, %4
  %7 = add i24 %6, 1
  %8 = trunc i64 %1 to i32
  %9 = urem i32 %8, 24
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #5
  %10 = add i24 %7, %4
  %11 = zext i24 %10 to i32
  store i32 %11, ptr %3, align 4, !tbaa !27
  %12 = getelementptr inbounds i8, ptr %3, i32 4
  %13 = sub i24 %4, %7
  %14 = zext i24 %13 to i32
  store i32 %14, ptr %12, align 4, !tbaa !27
  %15 = getelementptr inbounds i8, ptr %3, i32 8
  %16 = mul i24 %7, %4
  %17 = zext i24 %16 to i32
  store i32 %17, ptr %15, align 4, !tbaa !27
  %18 = getelementptr inbounds i8, ptr %3, i32 12
  %19 = trunc nuw nsw i32 %9 to i24
  %20 = shl i24 %4, %19
  %21 = zext i24 %20 to i32
  store i32 %21, ptr %18, align 4, !tbaa !27
  %22 = getelementptr inbounds i8, ptr %3, i32 16
  %23 = lshr i24 %7, %19
  %24 = zext i24 %23 to i32
  store i32 %24, ptr %22, align 4, !tbaa !27
  %25 = getelementptr inbounds i8, ptr %3, i32 20
  %26 = ashr i24 %4, %19
  %27 = zext i24 %26 to i32
  store i32 %27, ptr %25, align 4, !tbaa !27
  br label %37

28:
  %29 = icmp ugt i24 %7, %4
  %30 = zext i1 %29 to i32
  %31 = icmp sgt i24 %7, %4
  %32 = select i1 %31, i32 2, i32 0
  %33 = or disjoint i32 %32, %30
  %34 = icmp eq i24 %7, %4
  %35 = select i1 %34, i32 4, i32 0
  %36 = or disjoint i32 %33, %35
  tail call fastcc void @note(i32 noundef signext %36)
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #5
  ret void

37:
  %38 = phi i32 [ 0, %2 ], [ %47, %37 ]
  %39 = getelementptr inbounds [6 x i32], ptr %3, i32 0, i32 %38
  %40 = load i32, ptr %39, align 4, !tbaa !27
  %41 = and i32 %40, 16777215
  tail call fastcc void @note(i32 noundef signext %41)
  tail call fastcc void @note(i32 noundef signext 0)
  %42 = trunc i32 %40 to i24
  %43 = ashr i24 %42, 12
  %44 = sext i24 %43 to i32
  tail call fastcc void @note(i32 noundef signext %44)
  %45 = shl i32 %40, 8
  %46 = ashr i32 %45, 31
  tail call fastcc void @note(i32 noundef signext %46)
  %47 = add nuw nsw i32 %38, 1
  %48 = icmp eq i32 %47, 6
  br i1 %48, label %28, label %37, !llvm.loop !29
}

define internal fastcc void @exercise33(i64 noundef zeroext %0, i64 noundef zeroext %1) unnamed_addr #2 {
  %3 = alloca [6 x i64], align 8
  %4 = trunc i64 %0 to i33
  %5 = trunc i64 %1 to i33
  %6 = mul i33 %5, %4
  %7 = add i33 %6, 1
  %8 = trunc i64 %1 to i32
  %9 = urem i32 %8, 33
  call void @llvm.lifetime.start.p0(i64 48, ptr nonnull %3) #5
  %10 = add i33 %7, %4
  %11 = zext i33 %10 to i64
  store i64 %11, ptr %3, align 8, !tbaa !30
  %12 = getelementptr inbounds i8, ptr %3, i32 8
  %13 = sub i33 %4, %7
  %14 = zext i33 %13 to i64
  store i64 %14, ptr %12, align 8, !tbaa !30
  %15 = getelementptr inbounds i8, ptr %3, i32 16
  %16 = mul i33 %7, %4
  %17 = zext i33 %16 to i64
  store i64 %17, ptr %15, align 8, !tbaa !30
  %18 = getelementptr inbounds i8, ptr %3, i32 24
  %19 = zext nneg i32 %9 to i33
  %20 = shl i33 %4, %19
  %21 = zext i33 %20 to i64
  store i64 %21, ptr %18, align 8, !tbaa !30
  %22 = getelementptr inbounds i8, ptr %3, i32 32
  %23 = lshr i33 %7, %19
  %24 = zext i33 %23 to i64
  store i64 %24, ptr %22, align 8, !tbaa !30
  %25 = getelementptr inbounds i8, ptr %3, i32 40
  %26 = ashr i33 %4, %19
  %27 = zext i33 %26 to i64
  store i64 %27, ptr %25, align 8, !tbaa !30
  br label %37

28:
  %29 = icmp ugt i33 %7, %4
  %30 = zext i1 %29 to i32
  %31 = icmp sgt i33 %7, %4
  %32 = select i1 %31, i32 2, i32 0
  %33 = or disjoint i32 %32, %30
  %34 = icmp eq i33 %7, %4
  %35 = select i1 %34, i32 4, i32 0
  %36 = or disjoint i32 %33, %35
  tail call fastcc void @note(i32 noundef signext %36)
  call void @llvm.lifetime.end.p0(i64 48, ptr nonnull %3) #5
  ret void

37:
  %38 = phi i32 [ 0, %2 ], [ %51, %37 ]
  %39 = getelementptr inbounds [6 x i64], ptr %3, i32 0, i32 %38
  %40 = load i64, ptr %39, align 8, !tbaa !30
  %41 = trunc i64 %40 to i32
  tail call fastcc void @note(i32 noundef signext %41)
  %42 = lshr i64 %40, 32
  %43 = trunc nuw i64 %42 to i32
  %44 = and i32 %43, 1
  tail call fastcc void @note(i32 noundef signext %44)
  %45 = trunc i64 %40 to i33
  %46 = ashr i33 %45, 16
  %47 = sext i33 %46 to i64
  %48 = trunc nsw i33 %46 to i32
  tail call fastcc void @note(i32 noundef signext %48)
  %49 = lshr i64 %47, 32
  %50 = trunc nuw i64 %49 to i32
  tail call fastcc void @note(i32 noundef signext %50)
  %51 = add nuw nsw i32 %38, 1
  %52 = icmp eq i32 %51, 6
  br i1 %52, label %28, label %37, !llvm.loop !32
}

define internal fastcc void @exercise65(i64 noundef zeroext %0, i64 noundef zeroext %1) unnamed_addr #2 {
  %3 = alloca [6 x i128], align 8
  %4 = sext i64 %0 to i65
  %5 = zext i64 %1 to i65
  %6 = zext i64 %0 to i65
  %7 = mul i65 %5, %6
  %8 = add i65 %7, 1
  %9 = trunc i64 %1 to i32
  %10 = urem i32 %9, 65
  call void @llvm.lifetime.start.p0(i64 96, ptr nonnull %3) #5
  %11 = add i65 %8, %4
  %12 = zext i65 %11 to i128
  store i128 %12, ptr %3, align 8, !tbaa !33
  %13 = getelementptr inbounds i8, ptr %3, i32 16
  %14 = sub i65 %4, %8
  %15 = zext i65 %14 to i128
  store i128 %15, ptr %13, align 8, !tbaa !33
  %16 = getelementptr inbounds i8, ptr %3, i32 32
  %17 = mul i65 %8, %4
  %18 = zext i65 %17 to i128
  store i128 %18, ptr %16, align 8, !tbaa !33
  %19 = getelementptr inbounds i8, ptr %3, i32 48
  %20 = zext nneg i32 %10 to i65
  %21 = shl i65 %4, %20
  %22 = zext i65 %21 to i128
  store i128 %22, ptr %19, align 8, !tbaa !33
  %23 = getelementptr inbounds i8, ptr %3, i32 64
  %24 = lshr i65 %8, %20
  %25 = zext i65 %24 to i128
  store i128 %25, ptr %23, align 8, !tbaa !33
  %26 = getelementptr inbounds i8, ptr %3, i32 80
  %27 = ashr i65 %4, %20
  %28 = zext i65 %27 to i128
  store i128 %28, ptr %26, align 8, !tbaa !33
  br label %38

29:
  %30 = icmp ugt i65 %8, %4
  %31 = zext i1 %30 to i32
  %32 = icmp sgt i65 %8, %4
  %33 = select i1 %32, i32 2, i32 0
  %34 = or disjoint i32 %33, %31
  %35 = icmp eq i65 %8, %4
  %36 = select i1 %35, i32 4, i32 0
  %37 = or disjoint i32 %34, %36
  tail call fastcc void @note(i32 noundef signext %37)
  call void @llvm.lifetime.end.p0(i64 96, ptr nonnull %3) #5
  ret void

38:
  %39 = phi i32 [ 0, %2 ], [ %50, %38 ]
  %40 = getelementptr inbounds [6 x i128], ptr %3, i32 0, i32 %39
  %41 = load i128, ptr %40, align 8, !tbaa !33
  %42 = trunc i128 %41 to i32
  tail call fastcc void @note(i32 noundef signext %42)
  %43 = lshr i128 %41, 32
  %44 = trunc i128 %43 to i32
  tail call fastcc void @note(i32 noundef signext %44)
  %45 = trunc i128 %41 to i65
  %46 = ashr i65 %45, 32
  %47 = trunc i65 %46 to i32
  tail call fastcc void @note(i32 noundef signext %47)
  %48 = lshr i65 %46, 32
  %49 = trunc i65 %48 to i32
  tail call fastcc void @note(i32 noundef signext %49)
  %50 = add nuw nsw i32 %39, 1
  %51 = icmp eq i32 %50, 6
  br i1 %51, label %29, label %38, !llvm.loop !35
}

define internal fastcc void @exercise100(i64 noundef zeroext %0, i64 noundef zeroext %1) unnamed_addr #2 {
  %3 = alloca [6 x i128], align 8
  %4 = sext i64 %0 to i100
  %5 = zext i64 %1 to i100
  %6 = zext i64 %0 to i100
  %7 = mul i100 %5, %6
  %8 = add i100 %7, 1
  %9 = trunc i64 %1 to i32
  %10 = urem i32 %9, 100
  call void @llvm.lifetime.start.p0(i64 96, ptr nonnull %3) #5
  %11 = add i100 %8, %4
  %12 = zext i100 %11 to i128
  store i128 %12, ptr %3, align 8, !tbaa !36
  %13 = getelementptr inbounds i8, ptr %3, i32 16
  %14 = sub i100 %4, %8
  %15 = zext i100 %14 to i128
  store i128 %15, ptr %13, align 8, !tbaa !36
  %16 = getelementptr inbounds i8, ptr %3, i32 32
  %17 = mul i100 %8, %4
  %18 = zext i100 %17 to i128
  store i128 %18, ptr %16, align 8, !tbaa !36
  %19 = getelementptr inbounds i8, ptr %3, i32 48
  %20 = zext nneg i32 %10 to i100
  %21 = shl i100 %4, %20
  %22 = zext i100 %21 to i128
  store i128 %22, ptr %19, align 8, !tbaa !36
  %23 = getelementptr inbounds i8, ptr %3, i32 64
  %24 = lshr i100 %8, %20
  %25 = zext i100 %24 to i128
  store i128 %25, ptr %23, align 8, !tbaa !36
  %26 = getelementptr inbounds i8, ptr %3, i32 80
  %27 = ashr i100 %4, %20
  %28 = zext i100 %27 to i128
  store i128 %28, ptr %26, align 8, !tbaa !36
  br label %38

29:
  %30 = icmp ugt i100 %8, %4
  %31 = zext i1 %30 to i32
  %32 = icmp sgt i100 %8, %4
  %33 = select i1 %32, i32 2, i32 0
  %34 = or disjoint i32 %33, %31
  %35 = icmp eq i100 %8, %4
  %36 = select i1 %35, i32 4, i32 0
  %37 = or disjoint i32 %34, %36
  tail call fastcc void @note(i32 noundef signext %37)
  call void @llvm.lifetime.end.p0(i64 96, ptr nonnull %3) #5
  ret void

38:
  %39 = phi i32 [ 0, %2 ], [ %50, %38 ]
  %40 = getelementptr inbounds [6 x i128], ptr %3, i32 0, i32 %39
  %41 = load i128, ptr %40, align 8, !tbaa !36
  %42 = trunc i128 %41 to i32
  tail call fastcc void @note(i32 noundef signext %42)
  %43 = lshr i128 %41, 32
  %44 = trunc i128 %43 to i32
  tail call fastcc void @note(i32 noundef signext %44)
  %45 = trunc i128 %41 to i100
  %46 = ashr i100 %45, 50
  %47 = trunc i100 %46 to i32
  tail call fastcc void @note(i32 noundef signext %47)
  %48 = lshr i100 %46, 32
  %49 = trunc i100 %48 to i32
  tail call fastcc void @note(i32 noundef signext %49)
  %50 = add nuw nsw i32 %39, 1
  %51 = icmp eq i32 %50, 6
  br i1 %51, label %29, label %38, !llvm.loop !38
}

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #4 {
  %2 = load i32, ptr @digest, align 4, !tbaa !18
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !18
  ret void
}

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #0

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #0

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"long long", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7, !8}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = distinct !{!9, !7, !8}
!10 = distinct !{!10, !7, !8}
!11 = distinct !{!11, !7, !8}
!12 = distinct !{!12, !7, !8}
!13 = distinct !{!13, !7, !8}
!14 = distinct !{!14, !7, !8}
!15 = distinct !{!15, !7, !8}
!16 = distinct !{!16, !7, !8}
!17 = distinct !{!17, !7, !8}
!18 = !{!19, !19, i64 0}
!19 = !{!"int", !4, i64 0}
!20 = distinct !{!20, !7, !8}
!21 = distinct !{!21, !7, !8}
!22 = !{!23, !23, i64 0}
!23 = !{!"_BitInt(5)", !4, i64 0}
!24 = distinct !{!24, !7, !8}
!25 = !{!4, !4, i64 0}
!26 = distinct !{!26, !7, !8}
!27 = !{!28, !28, i64 0}
!28 = !{!"_BitInt(24)", !4, i64 0}
!29 = distinct !{!29, !7, !8}
!30 = !{!31, !31, i64 0}
!31 = !{!"_BitInt(33)", !4, i64 0}
!32 = distinct !{!32, !7, !8}
!33 = !{!34, !34, i64 0}
!34 = !{!"_BitInt(65)", !4, i64 0}
!35 = distinct !{!35, !7, !8}
!36 = !{!37, !37, i64 0}
!37 = !{!"_BitInt(100)", !4, i64 0}
!38 = distinct !{!38, !7, !8}
