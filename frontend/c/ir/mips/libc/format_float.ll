source_filename = "libc/format_float.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.numeral = type { [772 x i8], i32, i32 }

@.str = private unnamed_addr constant [4 x i8] c"NAN\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"nan\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"INF\00", align 1
@.str.3 = private unnamed_addr constant [4 x i8] c"inf\00", align 1
@expand_decimal.powers_of_five = internal unnamed_addr constant [9 x i32] [i32 1, i32 5, i32 25, i32 125, i32 625, i32 3125, i32 15625, i32 78125, i32 390625], align 4
@.str.4 = private unnamed_addr constant [2 x i8] c".\00", align 1
@.str.5 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1
@.str.6 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local void @__mdlc_format_float(ptr noundef %0, ptr noundef %1, i64 noundef zeroext %2) local_unnamed_addr #0 {
  %4 = alloca [3 x i8], align 4
  %5 = alloca %struct.numeral, align 4
  %6 = alloca [7 x i8], align 1
  call void @llvm.lifetime.start.p0(i64 3, ptr nonnull %4) #7
  %7 = icmp slt i64 %2, 0
  br i1 %7, label %16, label %8

8:
  %9 = load i32, ptr %1, align 4, !tbaa !2
  %10 = and i32 %9, 6
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %19, label %12

12:
  %13 = and i32 %9, 2
  %14 = icmp eq i32 %13, 0
  %15 = select i1 %14, i8 32, i8 43
  br label %16

16:
  %17 = phi i8 [ %15, %12 ], [ 45, %3 ]
  %18 = getelementptr inbounds i8, ptr %4, i32 1
  store i8 %17, ptr %4, align 4, !tbaa !7
  br label %19

19:
  %20 = phi ptr [ %18, %16 ], [ %4, %8 ]
  %21 = lshr i64 %2, 52
  %22 = trunc nuw nsw i64 %21 to i32
  %23 = and i32 %22, 2047
  %24 = and i64 %2, 4503599627370495
  %25 = getelementptr inbounds i8, ptr %1, i32 12
  %26 = load i8, ptr %25, align 4, !tbaa !8
  %27 = icmp slt i8 %26, 97
  switch i32 %23, label %39 [
    i32 2047, label %28
    i32 0, label %41
  ]

28:
  %29 = load i32, ptr %1, align 4, !tbaa !2
  %30 = and i32 %29, -17
  store i32 %30, ptr %1, align 4, !tbaa !2
  %31 = ptrtoint ptr %20 to i32
  %32 = ptrtoint ptr %4 to i32
  %33 = sub i32 %31, %32
  %34 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %4, i32 noundef signext %33, i32 noundef signext 3) #8
  %35 = icmp eq i64 %24, 0
  %36 = select i1 %27, ptr @.str, ptr @.str.1
  %37 = select i1 %27, ptr @.str.2, ptr @.str.3
  %38 = select i1 %35, ptr %37, ptr %36
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %38, i32 noundef signext 3) #8
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef signext 32, i32 noundef signext %34) #8
  br label %176

39:
  %40 = or disjoint i64 %24, 4503599627370496
  br label %41

41:
  %42 = phi i64 [ %40, %39 ], [ %24, %19 ]
  %43 = icmp eq i64 %42, 0
  %44 = tail call i32 @llvm.umax.i32(i32 %23, i32 1)
  %45 = add nsw i32 %44, -1023
  %46 = select i1 %43, i32 0, i32 %45
  call void @llvm.lifetime.start.p0(i64 780, ptr nonnull %5) #7
  %47 = or i8 %26, 32
  call void @llvm.lifetime.start.p0(i64 7, ptr nonnull %6) #7
  %48 = getelementptr inbounds i8, ptr %6, i32 7
  %49 = icmp eq i8 %47, 97
  br i1 %49, label %50, label %91

50:
  %51 = getelementptr inbounds i8, ptr %20, i32 1
  store i8 48, ptr %20, align 1, !tbaa !7
  %52 = select i1 %27, i8 88, i8 120
  store i8 %52, ptr %51, align 1, !tbaa !7
  %53 = getelementptr inbounds i8, ptr %5, i32 772
  store i32 14, ptr %53, align 4, !tbaa !9
  %54 = getelementptr inbounds i8, ptr %5, i32 776
  store i32 0, ptr %54, align 4, !tbaa !11
  br label %55

55:
  %56 = phi i32 [ 14, %50 ], [ %58, %55 ]
  %57 = phi i64 [ %42, %50 ], [ %62, %55 ]
  %58 = add nsw i32 %56, -1
  %59 = trunc i64 %57 to i8
  %60 = and i8 %59, 15
  %61 = getelementptr inbounds [772 x i8], ptr %5, i32 0, i32 %58
  store i8 %60, ptr %61, align 1, !tbaa !7
  %62 = lshr i64 %57, 4
  %63 = icmp eq i32 %58, 0
  br i1 %63, label %64, label %55, !llvm.loop !12

64:
  %65 = getelementptr inbounds i8, ptr %20, i32 2
  %66 = getelementptr inbounds i8, ptr %1, i32 8
  %67 = load i32, ptr %66, align 4, !tbaa !15
  %68 = icmp slt i32 %67, 0
  %69 = add nuw nsw i32 %67, 1
  %70 = select i1 %68, i32 772, i32 %69
  call fastcc void @keep_digits(ptr noundef nonnull %5, i32 noundef signext %70, i32 noundef signext 16) #9
  br i1 %68, label %71, label %74

71:
  %72 = load i32, ptr %53, align 4
  %73 = tail call i32 @llvm.usub.sat.i32(i32 %72, i32 1)
  store i32 %73, ptr %66, align 4, !tbaa !15
  br label %74

74:
  %75 = tail call i32 @llvm.abs.i32(i32 %46, i1 true)
  br label %76

76:
  %77 = phi i32 [ %83, %76 ], [ %75, %74 ]
  %78 = phi ptr [ %82, %76 ], [ %48, %74 ]
  %79 = urem i32 %77, 10
  %80 = trunc nuw nsw i32 %79 to i8
  %81 = or disjoint i8 %80, 48
  %82 = getelementptr inbounds i8, ptr %78, i32 -1
  store i8 %81, ptr %82, align 1, !tbaa !7
  %83 = udiv i32 %77, 10
  %84 = icmp ugt i32 %77, 9
  br i1 %84, label %76, label %85, !llvm.loop !16

85:
  %86 = select i1 %27, i8 80, i8 112
  %87 = icmp slt i32 %46, 0
  %88 = select i1 %87, i8 45, i8 43
  %89 = getelementptr inbounds i8, ptr %78, i32 -2
  store i8 %88, ptr %89, align 1, !tbaa !7
  %90 = getelementptr inbounds i8, ptr %78, i32 -3
  store i8 %86, ptr %90, align 1, !tbaa !7
  br label %166

91:
  %92 = add nsw i32 %46, -52
  call fastcc void @expand_decimal(ptr noundef nonnull %5, i64 noundef zeroext %42, i32 noundef signext %92) #9
  %93 = getelementptr inbounds i8, ptr %1, i32 8
  %94 = load i32, ptr %93, align 4, !tbaa !15
  %95 = icmp slt i32 %94, 0
  br i1 %95, label %98, label %96

96:
  %97 = icmp eq i8 %47, 103
  br i1 %97, label %100, label %105

98:
  store i32 6, ptr %93, align 4, !tbaa !15
  %99 = icmp eq i8 %47, 103
  br i1 %99, label %102, label %105

100:
  %101 = icmp eq i32 %94, 0
  br i1 %101, label %118, label %102

102:
  %103 = phi i32 [ %94, %100 ], [ 6, %98 ]
  %104 = add nsw i32 %103, -1
  store i32 %104, ptr %93, align 4, !tbaa !15
  br label %118

105:
  %106 = phi i32 [ 6, %98 ], [ %94, %96 ]
  %107 = add nuw nsw i32 %106, 1
  %108 = icmp eq i8 %47, 102
  br i1 %108, label %109, label %113

109:
  %110 = getelementptr inbounds i8, ptr %5, i32 776
  %111 = load i32, ptr %110, align 4, !tbaa !11
  %112 = add nsw i32 %111, %107
  call fastcc void @keep_digits(ptr noundef nonnull %5, i32 noundef signext %112, i32 noundef signext 10) #9
  br label %163

113:
  call fastcc void @keep_digits(ptr noundef nonnull %5, i32 noundef signext %107, i32 noundef signext 10) #9
  %114 = icmp eq i8 %47, 101
  br i1 %114, label %115, label %163

115:
  %116 = getelementptr inbounds i8, ptr %5, i32 776
  %117 = load i32, ptr %116, align 4, !tbaa !11
  br label %141

118:
  %119 = phi i32 [ 0, %100 ], [ %104, %102 ]
  %120 = phi i32 [ 1, %100 ], [ %103, %102 ]
  call fastcc void @keep_digits(ptr noundef nonnull %5, i32 noundef signext %120, i32 noundef signext 10) #9
  %121 = getelementptr inbounds i8, ptr %5, i32 776
  %122 = load i32, ptr %121, align 4, !tbaa !11
  %123 = icmp slt i32 %122, -4
  %124 = icmp sgt i32 %122, %119
  %125 = select i1 %123, i1 true, i1 %124
  %126 = load i32, ptr %1, align 4, !tbaa !2
  %127 = and i32 %126, 8
  %128 = icmp eq i32 %127, 0
  br i1 %128, label %129, label %133

129:
  %130 = getelementptr inbounds i8, ptr %5, i32 772
  %131 = load i32, ptr %130, align 4, !tbaa !9
  %132 = add nsw i32 %131, -1
  store i32 %132, ptr %93, align 4, !tbaa !15
  br label %133

133:
  %134 = phi i32 [ %132, %129 ], [ %119, %118 ]
  %135 = select i1 %125, i32 0, i32 %122
  %136 = sub nsw i32 %134, %135
  %137 = icmp sgt i32 %136, -1
  %138 = and i1 %125, %137
  br i1 %138, label %141, label %139

139:
  %140 = tail call i32 @llvm.smax.i32(i32 %136, i32 0)
  store i32 %140, ptr %93, align 4, !tbaa !15
  br i1 %125, label %141, label %163

141:
  %142 = phi i32 [ %117, %115 ], [ %122, %139 ], [ %122, %133 ]
  %143 = tail call i32 @llvm.abs.i32(i32 %142, i1 true)
  br label %144

144:
  %145 = phi i32 [ %152, %144 ], [ %143, %141 ]
  %146 = phi i32 [ %153, %144 ], [ 2, %141 ]
  %147 = phi ptr [ %151, %144 ], [ %48, %141 ]
  %148 = urem i32 %145, 10
  %149 = trunc nuw nsw i32 %148 to i8
  %150 = or disjoint i8 %149, 48
  %151 = getelementptr inbounds i8, ptr %147, i32 -1
  store i8 %150, ptr %151, align 1, !tbaa !7
  %152 = udiv i32 %145, 10
  %153 = add nsw i32 %146, -1
  %154 = icmp ugt i32 %145, 9
  %155 = icmp sgt i32 %146, 1
  %156 = select i1 %154, i1 true, i1 %155
  br i1 %156, label %144, label %157, !llvm.loop !16

157:
  %158 = select i1 %27, i8 69, i8 101
  %159 = icmp slt i32 %142, 0
  %160 = select i1 %159, i8 45, i8 43
  %161 = getelementptr inbounds i8, ptr %147, i32 -2
  store i8 %160, ptr %161, align 1, !tbaa !7
  %162 = getelementptr inbounds i8, ptr %147, i32 -3
  store i8 %158, ptr %162, align 1, !tbaa !7
  br label %166

163:
  %164 = getelementptr inbounds i8, ptr %5, i32 776
  %165 = load i32, ptr %164, align 4, !tbaa !11
  br label %166

166:
  %167 = phi ptr [ %65, %85 ], [ %20, %157 ], [ %20, %163 ]
  %168 = phi ptr [ %90, %85 ], [ %162, %157 ], [ %48, %163 ]
  %169 = phi i32 [ 0, %85 ], [ 0, %157 ], [ %165, %163 ]
  %170 = ptrtoint ptr %167 to i32
  %171 = ptrtoint ptr %4 to i32
  %172 = sub i32 %170, %171
  %173 = ptrtoint ptr %48 to i32
  %174 = ptrtoint ptr %168 to i32
  %175 = sub i32 %173, %174
  call fastcc void @put_number(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %5, i32 noundef signext %169, ptr noundef nonnull %4, i32 noundef signext %172, ptr noundef nonnull %168, i32 noundef signext %175) #9
  call void @llvm.lifetime.end.p0(i64 7, ptr nonnull %6) #7
  call void @llvm.lifetime.end.p0(i64 780, ptr nonnull %5) #7
  br label %176

176:
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %4) #7
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @__mdlc_open_field(ptr noundef, ptr noundef, ptr noundef, i32 noundef signext, i32 noundef signext) local_unnamed_addr #2

declare dso_local void @__mdlc_put(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #2

declare dso_local void @__mdlc_repeat(ptr noundef, i8 noundef signext, i32 noundef signext) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @keep_digits(ptr nocapture noundef %0, i32 noundef signext %1, i32 noundef signext %2) unnamed_addr #3 {
  %4 = getelementptr inbounds i8, ptr %0, i32 772
  %5 = load i32, ptr %4, align 4, !tbaa !9
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %15, label %7

7:
  %8 = phi i32 [ %9, %13 ], [ %5, %3 ]
  %9 = add nsw i32 %8, -1
  %10 = getelementptr inbounds [772 x i8], ptr %0, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !7
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %13, label %15

13:
  store i32 %9, ptr %4, align 4, !tbaa !9
  %14 = icmp eq i32 %9, 0
  br i1 %14, label %15, label %7, !llvm.loop !17

15:
  %16 = phi i32 [ 0, %3 ], [ %8, %7 ], [ 0, %13 ]
  %17 = icmp sgt i32 %16, %1
  br i1 %17, label %18, label %76

18:
  %19 = add nsw i32 %1, 1
  %20 = icmp slt i32 %19, %16
  br i1 %20, label %29, label %21

21:
  %22 = icmp sgt i32 %1, 0
  br i1 %22, label %23, label %29

23:
  %24 = getelementptr i8, ptr %0, i32 %1
  %25 = getelementptr i8, ptr %24, i32 -1
  %26 = load i8, ptr %25, align 1, !tbaa !7
  %27 = and i8 %26, 1
  %28 = zext nneg i8 %27 to i32
  br label %33

29:
  %30 = phi i32 [ 1, %18 ], [ 0, %21 ]
  %31 = icmp sgt i32 %1, -1
  br i1 %31, label %33, label %32

32:
  store i32 0, ptr %4, align 4, !tbaa !9
  br label %76

33:
  %34 = phi i32 [ %28, %23 ], [ %30, %29 ]
  %35 = getelementptr inbounds i8, ptr %0, i32 %1
  %36 = load i8, ptr %35, align 1, !tbaa !7
  %37 = zext i8 %36 to i32
  %38 = add nuw nsw i32 %34, %37
  %39 = lshr i32 %2, 1
  %40 = icmp ugt i32 %38, %39
  br i1 %40, label %41, label %62

41:
  %42 = icmp eq i32 %1, 0
  br i1 %42, label %58, label %43

43:
  %44 = add nsw i32 %2, -1
  br label %45

45:
  %46 = phi i32 [ %1, %43 ], [ %53, %52 ]
  %47 = getelementptr i8, ptr %0, i32 %46
  %48 = getelementptr i8, ptr %47, i32 -1
  %49 = load i8, ptr %48, align 1, !tbaa !7
  %50 = zext i8 %49 to i32
  %51 = icmp eq i32 %44, %50
  br i1 %51, label %52, label %55

52:
  %53 = add nsw i32 %46, -1
  %54 = icmp eq i32 %53, 0
  br i1 %54, label %58, label %45, !llvm.loop !18

55:
  %56 = getelementptr i8, ptr %47, i32 -1
  %57 = add i8 %49, 1
  store i8 %57, ptr %56, align 1, !tbaa !7
  br label %62

58:
  store i8 1, ptr %0, align 1, !tbaa !7
  %59 = getelementptr inbounds i8, ptr %0, i32 776
  %60 = load i32, ptr %59, align 4, !tbaa !11
  %61 = add nsw i32 %60, 1
  store i32 %61, ptr %59, align 4, !tbaa !11
  store i32 1, ptr %4, align 4, !tbaa !9
  br label %66

62:
  %63 = phi i32 [ %46, %55 ], [ %1, %33 ]
  %64 = tail call i32 @llvm.smax.i32(i32 %63, i32 0)
  store i32 %64, ptr %4, align 4, !tbaa !9
  %65 = icmp slt i32 %63, 1
  br i1 %65, label %76, label %66

66:
  %67 = phi i32 [ %64, %62 ], [ 1, %58 ]
  br label %68

68:
  %69 = phi i32 [ %70, %74 ], [ %67, %66 ]
  %70 = add nsw i32 %69, -1
  %71 = getelementptr inbounds [772 x i8], ptr %0, i32 0, i32 %70
  %72 = load i8, ptr %71, align 1, !tbaa !7
  %73 = icmp eq i8 %72, 0
  br i1 %73, label %74, label %76

74:
  store i32 %70, ptr %4, align 4, !tbaa !9
  %75 = icmp eq i32 %70, 0
  br i1 %75, label %76, label %68, !llvm.loop !17

76:
  ret void
}

define internal fastcc void @expand_decimal(ptr nocapture noundef writeonly %0, i64 noundef zeroext %1, i32 noundef signext %2) unnamed_addr #4 {
  %4 = alloca [193 x i16], align 2
  call void @llvm.lifetime.start.p0(i64 386, ptr nonnull %4) #7
  %5 = getelementptr inbounds i8, ptr %0, i32 776
  store i32 0, ptr %5, align 4, !tbaa !11
  %6 = getelementptr inbounds i8, ptr %0, i32 772
  store i32 0, ptr %6, align 4, !tbaa !9
  %7 = icmp eq i64 %1, 0
  br i1 %7, label %81, label %10

8:
  %9 = icmp sgt i32 %2, 0
  br i1 %9, label %25, label %20

10:
  %11 = phi i64 [ %18, %10 ], [ %1, %3 ]
  %12 = phi i32 [ %17, %10 ], [ 0, %3 ]
  %13 = phi i32 [ %16, %10 ], [ 0, %3 ]
  %14 = lshr i64 %11, 48
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = call fastcc i32 @multiply_add(ptr noundef nonnull %4, i32 noundef signext %13, i32 noundef signext 65536, i32 noundef signext %15) #9
  %17 = add nuw nsw i32 %12, 1
  %18 = shl i64 %11, 16
  %19 = icmp eq i32 %17, 4
  br i1 %19, label %8, label %10, !llvm.loop !19

20:
  %21 = phi i32 [ %16, %8 ], [ %30, %25 ]
  %22 = icmp slt i32 %2, 0
  br i1 %22, label %23, label %33

23:
  %24 = sub nsw i32 0, %2
  br label %52

25:
  %26 = phi i32 [ %31, %25 ], [ %2, %8 ]
  %27 = phi i32 [ %30, %25 ], [ %16, %8 ]
  %28 = tail call i32 @llvm.umin.i32(i32 %26, i32 16)
  %29 = shl nuw nsw i32 1, %28
  %30 = call fastcc i32 @multiply_add(ptr noundef nonnull %4, i32 noundef signext %27, i32 noundef signext %29, i32 noundef signext 0) #9
  %31 = add nsw i32 %26, -16
  %32 = icmp ugt i32 %26, 16
  br i1 %32, label %25, label %20, !llvm.loop !20

33:
  %34 = phi i32 [ %21, %20 ], [ %58, %52 ]
  %35 = add nsw i32 %34, -1
  %36 = getelementptr inbounds [193 x i16], ptr %4, i32 0, i32 %35
  %37 = load i16, ptr %36, align 2, !tbaa !21
  %38 = shl nsw i32 %34, 2
  %39 = icmp ult i16 %37, 1000
  %40 = sext i1 %39 to i32
  %41 = add i32 %38, %40
  %42 = icmp ult i16 %37, 100
  %43 = sext i1 %42 to i32
  %44 = add i32 %41, %43
  %45 = icmp ult i16 %37, 10
  %46 = sext i1 %45 to i32
  %47 = add i32 %44, %46
  store i32 %47, ptr %6, align 4, !tbaa !9
  %48 = tail call i32 @llvm.smin.i32(i32 %2, i32 0)
  %49 = add i32 %48, -1
  %50 = add i32 %49, %47
  store i32 %50, ptr %5, align 4, !tbaa !11
  %51 = icmp sgt i32 %47, 0
  br i1 %51, label %61, label %81

52:
  %53 = phi i32 [ %59, %52 ], [ %24, %23 ]
  %54 = phi i32 [ %58, %52 ], [ %21, %23 ]
  %55 = tail call i32 @llvm.umin.i32(i32 %53, i32 8)
  %56 = getelementptr inbounds [9 x i32], ptr @expand_decimal.powers_of_five, i32 0, i32 %55
  %57 = load i32, ptr %56, align 4, !tbaa !23
  %58 = call fastcc i32 @multiply_add(ptr noundef nonnull %4, i32 noundef signext %54, i32 noundef signext %57, i32 noundef signext 0) #9
  %59 = add nsw i32 %53, -8
  %60 = icmp ugt i32 %53, 8
  br i1 %60, label %52, label %33, !llvm.loop !24

61:
  %62 = phi i32 [ %79, %72 ], [ 0, %33 ]
  %63 = phi i32 [ %78, %72 ], [ 0, %33 ]
  %64 = phi i32 [ %76, %72 ], [ %47, %33 ]
  %65 = and i32 %63, 3
  %66 = icmp eq i32 %65, 0
  br i1 %66, label %67, label %72

67:
  %68 = lshr exact i32 %63, 2
  %69 = getelementptr inbounds [193 x i16], ptr %4, i32 0, i32 %68
  %70 = load i16, ptr %69, align 2, !tbaa !21
  %71 = zext i16 %70 to i32
  br label %72

72:
  %73 = phi i32 [ %71, %67 ], [ %62, %61 ]
  %74 = urem i32 %73, 10
  %75 = trunc nuw nsw i32 %74 to i8
  %76 = add nsw i32 %64, -1
  %77 = getelementptr inbounds [772 x i8], ptr %0, i32 0, i32 %76
  store i8 %75, ptr %77, align 1, !tbaa !7
  %78 = add nuw nsw i32 %63, 1
  %79 = udiv i32 %73, 10
  %80 = icmp eq i32 %78, %47
  br i1 %80, label %81, label %61, !llvm.loop !25

81:
  call void @llvm.lifetime.end.p0(i64 386, ptr nonnull %4) #7
  ret void
}

define internal fastcc void @put_number(ptr noundef %0, ptr noundef %1, ptr nocapture noundef readonly %2, i32 noundef signext %3, ptr noundef %4, i32 noundef signext %5, ptr noundef %6, i32 noundef signext %7) unnamed_addr #5 {
  %9 = getelementptr inbounds i8, ptr %1, i32 8
  %10 = load i32, ptr %9, align 4, !tbaa !15
  %11 = icmp sgt i32 %10, 0
  br i1 %11, label %16, label %12

12:
  %13 = load i32, ptr %1, align 4, !tbaa !2
  %14 = and i32 %13, 8
  %15 = icmp ne i32 %14, 0
  br label %16

16:
  %17 = phi i1 [ true, %8 ], [ %15, %12 ]
  %18 = tail call i32 @llvm.smin.i32(i32 %3, i32 0)
  %19 = add i32 %10, %3
  %20 = zext i1 %17 to i32
  %21 = sub i32 %7, %18
  %22 = add i32 %21, 1
  %23 = add i32 %22, %19
  %24 = add i32 %23, %20
  %25 = tail call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef %4, i32 noundef signext %5, i32 noundef signext %24) #8
  %26 = icmp sgt i32 %18, %19
  br i1 %26, label %30, label %27

27:
  %28 = getelementptr inbounds i8, ptr %1, i32 12
  %29 = getelementptr inbounds i8, ptr %2, i32 772
  br label %31

30:
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef %6, i32 noundef signext %7) #8
  tail call void @__mdlc_repeat(ptr noundef %0, i8 noundef signext 32, i32 noundef signext %25) #8
  ret void

31:
  %32 = phi i32 [ %18, %27 ], [ %51, %50 ]
  %33 = load i8, ptr %28, align 4, !tbaa !8
  %34 = icmp slt i8 %33, 97
  %35 = select i1 %34, ptr @.str.5, ptr @.str.6
  %36 = icmp sgt i32 %32, -1
  br i1 %36, label %37, label %44

37:
  %38 = load i32, ptr %29, align 4, !tbaa !9
  %39 = icmp slt i32 %32, %38
  br i1 %39, label %40, label %44

40:
  %41 = getelementptr inbounds [772 x i8], ptr %2, i32 0, i32 %32
  %42 = load i8, ptr %41, align 1, !tbaa !7
  %43 = zext i8 %42 to i32
  br label %44

44:
  %45 = phi i32 [ %43, %40 ], [ 0, %37 ], [ 0, %31 ]
  %46 = getelementptr inbounds i8, ptr %35, i32 %45
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %46, i32 noundef signext 1) #8
  %47 = icmp eq i32 %32, %3
  %48 = and i1 %17, %47
  br i1 %48, label %49, label %50

49:
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull @.str.4, i32 noundef signext 1) #8
  br label %50

50:
  %51 = add i32 %32, 1
  %52 = icmp eq i32 %32, %19
  br i1 %52, label %30, label %31, !llvm.loop !26
}

define internal fastcc i32 @multiply_add(ptr nocapture noundef %0, i32 noundef signext %1, i32 noundef signext %2, i32 noundef signext %3) unnamed_addr #3 {
  %5 = icmp sgt i32 %1, 0
  %6 = icmp ne i32 %3, 0
  %7 = or i1 %5, %6
  br i1 %7, label %8, label %28

8:
  %9 = phi i1 [ %25, %18 ], [ %5, %4 ]
  %10 = phi i32 [ %24, %18 ], [ 0, %4 ]
  %11 = phi i32 [ %23, %18 ], [ %3, %4 ]
  br i1 %9, label %12, label %18

12:
  %13 = getelementptr inbounds i16, ptr %0, i32 %10
  %14 = load i16, ptr %13, align 2, !tbaa !21
  %15 = zext i16 %14 to i32
  %16 = mul i32 %15, %2
  %17 = add i32 %16, %11
  br label %18

18:
  %19 = phi i32 [ %17, %12 ], [ %11, %8 ]
  %20 = urem i32 %19, 10000
  %21 = trunc nuw nsw i32 %20 to i16
  %22 = getelementptr inbounds i16, ptr %0, i32 %10
  store i16 %21, ptr %22, align 2, !tbaa !21
  %23 = udiv i32 %19, 10000
  %24 = add nuw nsw i32 %10, 1
  %25 = icmp slt i32 %24, %1
  %26 = icmp ugt i32 %19, 9999
  %27 = select i1 %25, i1 true, i1 %26
  br i1 %27, label %8, label %28, !llvm.loop !27

28:
  %29 = phi i32 [ 0, %4 ], [ %24, %18 ]
  ret i32 %29
}

declare i32 @llvm.umax.i32(i32, i32) #6

declare i32 @llvm.usub.sat.i32(i32, i32) #6

declare i32 @llvm.smax.i32(i32, i32) #6

declare i32 @llvm.abs.i32(i32, i1 immarg) #6

declare i32 @llvm.smin.i32(i32, i32) #6

declare i32 @llvm.umin.i32(i32, i32) #6

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin nounwind "no-builtins" }
attributes #9 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"", !4, i64 0, !4, i64 4, !4, i64 8, !5, i64 12}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!5, !5, i64 0}
!8 = !{!3, !5, i64 12}
!9 = !{!10, !4, i64 772}
!10 = !{!"", !5, i64 0, !4, i64 772, !4, i64 776}
!11 = !{!10, !4, i64 776}
!12 = distinct !{!12, !13, !14}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!"llvm.loop.unroll.disable"}
!15 = !{!3, !4, i64 8}
!16 = distinct !{!16, !13, !14}
!17 = distinct !{!17, !13, !14}
!18 = distinct !{!18, !13, !14}
!19 = distinct !{!19, !13, !14}
!20 = distinct !{!20, !13, !14}
!21 = !{!22, !22, i64 0}
!22 = !{!"short", !5, i64 0}
!23 = !{!4, !4, i64 0}
!24 = distinct !{!24, !13, !14}
!25 = distinct !{!25, !13, !14}
!26 = distinct !{!26, !13, !14}
!27 = distinct !{!27, !13, !14}
