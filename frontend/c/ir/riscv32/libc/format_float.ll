source_filename = "libc/format_float.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.numeral = type { [772 x i8], i32, i32 }

@.str = private unnamed_addr constant [4 x i8] c"NAN\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"nan\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"INF\00", align 1
@.str.3 = private unnamed_addr constant [4 x i8] c"inf\00", align 1
@expand_decimal.powers_of_five = internal unnamed_addr constant [9 x i32] [i32 1, i32 5, i32 25, i32 125, i32 625, i32 3125, i32 15625, i32 78125, i32 390625], align 4
@.str.4 = private unnamed_addr constant [2 x i8] c".\00", align 1
@.str.5 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1
@.str.6 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local void @__mdlc_format_float(ptr noundef %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = alloca [3 x i8], align 1
  %5 = alloca %struct.numeral, align 4
  %6 = alloca [7 x i8], align 1
  call void @llvm.lifetime.start.p0(i64 3, ptr nonnull %4) #7
  %7 = icmp slt i64 %2, 0
  br i1 %7, label %16, label %8

8:
  %9 = load i32, ptr %1, align 4, !tbaa !5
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
  store i8 %17, ptr %4, align 1, !tbaa !10
  br label %19

19:
  %20 = phi ptr [ %18, %16 ], [ %4, %8 ]
  %21 = lshr i64 %2, 52
  %22 = trunc nuw nsw i64 %21 to i32
  %23 = and i32 %22, 2047
  %24 = and i64 %2, 4503599627370495
  %25 = getelementptr inbounds i8, ptr %1, i32 12
  %26 = load i8, ptr %25, align 4, !tbaa !11
  %27 = icmp ult i8 %26, 97
  switch i32 %23, label %39 [
    i32 2047, label %28
    i32 0, label %41
  ]

28:
  %29 = load i32, ptr %1, align 4, !tbaa !5
  %30 = and i32 %29, -17
  store i32 %30, ptr %1, align 4, !tbaa !5
  %31 = ptrtoint ptr %20 to i32
  %32 = ptrtoint ptr %4 to i32
  %33 = sub i32 %31, %32
  %34 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %4, i32 noundef %33, i32 noundef 3) #8
  %35 = icmp eq i64 %24, 0
  %36 = select i1 %27, ptr @.str, ptr @.str.1
  %37 = select i1 %27, ptr @.str.2, ptr @.str.3
  %38 = select i1 %35, ptr %37, ptr %36
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %38, i32 noundef 3) #8
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %34) #8
  br label %180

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
  br i1 %49, label %50, label %93

50:
  %51 = getelementptr inbounds i8, ptr %20, i32 1
  store i8 48, ptr %20, align 1, !tbaa !10
  %52 = select i1 %27, i8 88, i8 120
  store i8 %52, ptr %51, align 1, !tbaa !10
  %53 = getelementptr inbounds i8, ptr %5, i32 772
  store i32 14, ptr %53, align 4, !tbaa !12
  %54 = getelementptr inbounds i8, ptr %5, i32 776
  store i32 0, ptr %54, align 4, !tbaa !14
  br label %55

55:
  %56 = phi i32 [ 14, %50 ], [ %58, %55 ]
  %57 = phi i64 [ %42, %50 ], [ %62, %55 ]
  %58 = add nsw i32 %56, -1
  %59 = trunc i64 %57 to i8
  %60 = and i8 %59, 15
  %61 = getelementptr inbounds [772 x i8], ptr %5, i32 0, i32 %58
  store i8 %60, ptr %61, align 1, !tbaa !10
  %62 = lshr i64 %57, 4
  %63 = icmp eq i32 %58, 0
  br i1 %63, label %64, label %55, !llvm.loop !15

64:
  %65 = getelementptr inbounds i8, ptr %20, i32 2
  %66 = getelementptr inbounds i8, ptr %1, i32 8
  %67 = load i32, ptr %66, align 4, !tbaa !18
  %68 = icmp slt i32 %67, 0
  %69 = add nuw nsw i32 %67, 1
  %70 = select i1 %68, i32 772, i32 %69
  call fastcc void @keep_digits(ptr noundef nonnull %5, i32 noundef %70, i32 noundef 16) #9
  br i1 %68, label %71, label %74

71:
  %72 = load i32, ptr %53, align 4
  %73 = tail call i32 @llvm.usub.sat.i32(i32 %72, i32 1)
  store i32 %73, ptr %66, align 4, !tbaa !18
  br label %74

74:
  %75 = tail call i32 @llvm.abs.i32(i32 %46, i1 true)
  br label %76

76:
  %77 = phi i32 [ %80, %76 ], [ %75, %74 ]
  %78 = phi ptr [ %85, %76 ], [ %48, %74 ]
  %79 = freeze i32 %77
  %80 = udiv i32 %79, 10
  %81 = mul i32 %80, 10
  %82 = sub i32 %79, %81
  %83 = trunc nuw nsw i32 %82 to i8
  %84 = or disjoint i8 %83, 48
  %85 = getelementptr inbounds i8, ptr %78, i32 -1
  store i8 %84, ptr %85, align 1, !tbaa !10
  %86 = icmp ugt i32 %77, 9
  br i1 %86, label %76, label %87, !llvm.loop !19

87:
  %88 = select i1 %27, i8 80, i8 112
  %89 = icmp slt i32 %46, 0
  %90 = select i1 %89, i8 45, i8 43
  %91 = getelementptr inbounds i8, ptr %78, i32 -2
  store i8 %90, ptr %91, align 1, !tbaa !10
  %92 = getelementptr inbounds i8, ptr %78, i32 -3
  store i8 %88, ptr %92, align 1, !tbaa !10
  br label %170

93:
  %94 = add nsw i32 %46, -52
  call fastcc void @expand_decimal(ptr noundef nonnull %5, i64 noundef %42, i32 noundef %94) #9
  %95 = getelementptr inbounds i8, ptr %1, i32 8
  %96 = load i32, ptr %95, align 4, !tbaa !18
  %97 = icmp slt i32 %96, 0
  br i1 %97, label %100, label %98

98:
  %99 = icmp eq i8 %47, 103
  br i1 %99, label %102, label %107

100:
  store i32 6, ptr %95, align 4, !tbaa !18
  %101 = icmp eq i8 %47, 103
  br i1 %101, label %104, label %107

102:
  %103 = icmp eq i32 %96, 0
  br i1 %103, label %120, label %104

104:
  %105 = phi i32 [ %96, %102 ], [ 6, %100 ]
  %106 = add nsw i32 %105, -1
  store i32 %106, ptr %95, align 4, !tbaa !18
  br label %120

107:
  %108 = phi i32 [ 6, %100 ], [ %96, %98 ]
  %109 = add nuw nsw i32 %108, 1
  %110 = icmp eq i8 %47, 102
  br i1 %110, label %111, label %115

111:
  %112 = getelementptr inbounds i8, ptr %5, i32 776
  %113 = load i32, ptr %112, align 4, !tbaa !14
  %114 = add nsw i32 %113, %109
  call fastcc void @keep_digits(ptr noundef nonnull %5, i32 noundef %114, i32 noundef 10) #9
  br label %167

115:
  call fastcc void @keep_digits(ptr noundef nonnull %5, i32 noundef %109, i32 noundef 10) #9
  %116 = icmp eq i8 %47, 101
  br i1 %116, label %117, label %167

117:
  %118 = getelementptr inbounds i8, ptr %5, i32 776
  %119 = load i32, ptr %118, align 4, !tbaa !14
  br label %143

120:
  %121 = phi i32 [ 0, %102 ], [ %106, %104 ]
  %122 = phi i32 [ 1, %102 ], [ %105, %104 ]
  call fastcc void @keep_digits(ptr noundef nonnull %5, i32 noundef %122, i32 noundef 10) #9
  %123 = getelementptr inbounds i8, ptr %5, i32 776
  %124 = load i32, ptr %123, align 4, !tbaa !14
  %125 = icmp slt i32 %124, -4
  %126 = icmp sgt i32 %124, %121
  %127 = select i1 %125, i1 true, i1 %126
  %128 = load i32, ptr %1, align 4, !tbaa !5
  %129 = and i32 %128, 8
  %130 = icmp eq i32 %129, 0
  br i1 %130, label %131, label %135

131:
  %132 = getelementptr inbounds i8, ptr %5, i32 772
  %133 = load i32, ptr %132, align 4, !tbaa !12
  %134 = add nsw i32 %133, -1
  store i32 %134, ptr %95, align 4, !tbaa !18
  br label %135

135:
  %136 = phi i32 [ %134, %131 ], [ %121, %120 ]
  %137 = select i1 %127, i32 0, i32 %124
  %138 = sub nsw i32 %136, %137
  %139 = icmp sgt i32 %138, -1
  %140 = and i1 %127, %139
  br i1 %140, label %143, label %141

141:
  %142 = tail call i32 @llvm.smax.i32(i32 %138, i32 0)
  store i32 %142, ptr %95, align 4, !tbaa !18
  br i1 %127, label %143, label %167

143:
  %144 = phi i32 [ %119, %117 ], [ %124, %141 ], [ %124, %135 ]
  %145 = tail call i32 @llvm.abs.i32(i32 %144, i1 true)
  br label %146

146:
  %147 = phi i32 [ %151, %146 ], [ %145, %143 ]
  %148 = phi i32 [ %157, %146 ], [ 2, %143 ]
  %149 = phi ptr [ %156, %146 ], [ %48, %143 ]
  %150 = freeze i32 %147
  %151 = udiv i32 %150, 10
  %152 = mul i32 %151, 10
  %153 = sub i32 %150, %152
  %154 = trunc nuw nsw i32 %153 to i8
  %155 = or disjoint i8 %154, 48
  %156 = getelementptr inbounds i8, ptr %149, i32 -1
  store i8 %155, ptr %156, align 1, !tbaa !10
  %157 = add nsw i32 %148, -1
  %158 = icmp ugt i32 %147, 9
  %159 = icmp sgt i32 %148, 1
  %160 = select i1 %158, i1 true, i1 %159
  br i1 %160, label %146, label %161, !llvm.loop !19

161:
  %162 = select i1 %27, i8 69, i8 101
  %163 = icmp slt i32 %144, 0
  %164 = select i1 %163, i8 45, i8 43
  %165 = getelementptr inbounds i8, ptr %149, i32 -2
  store i8 %164, ptr %165, align 1, !tbaa !10
  %166 = getelementptr inbounds i8, ptr %149, i32 -3
  store i8 %162, ptr %166, align 1, !tbaa !10
  br label %170

167:
  %168 = getelementptr inbounds i8, ptr %5, i32 776
  %169 = load i32, ptr %168, align 4, !tbaa !14
  br label %170

170:
  %171 = phi ptr [ %65, %87 ], [ %20, %161 ], [ %20, %167 ]
  %172 = phi ptr [ %92, %87 ], [ %166, %161 ], [ %48, %167 ]
  %173 = phi i32 [ 0, %87 ], [ 0, %161 ], [ %169, %167 ]
  %174 = ptrtoint ptr %171 to i32
  %175 = ptrtoint ptr %4 to i32
  %176 = sub i32 %174, %175
  %177 = ptrtoint ptr %48 to i32
  %178 = ptrtoint ptr %172 to i32
  %179 = sub i32 %177, %178
  call fastcc void @put_number(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %5, i32 noundef %173, ptr noundef nonnull %4, i32 noundef %176, ptr noundef nonnull %172, i32 noundef %179) #9
  call void @llvm.lifetime.end.p0(i64 7, ptr nonnull %6) #7
  call void @llvm.lifetime.end.p0(i64 780, ptr nonnull %5) #7
  br label %180

180:
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %4) #7
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @__mdlc_open_field(ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @__mdlc_put(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @__mdlc_repeat(ptr noundef, i8 noundef zeroext, i32 noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @keep_digits(ptr nocapture noundef %0, i32 noundef %1, i32 noundef %2) unnamed_addr #3 {
  %4 = getelementptr inbounds i8, ptr %0, i32 772
  %5 = load i32, ptr %4, align 4, !tbaa !12
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %15, label %7

7:
  %8 = phi i32 [ %9, %13 ], [ %5, %3 ]
  %9 = add nsw i32 %8, -1
  %10 = getelementptr inbounds [772 x i8], ptr %0, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !10
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %13, label %15

13:
  store i32 %9, ptr %4, align 4, !tbaa !12
  %14 = icmp eq i32 %9, 0
  br i1 %14, label %15, label %7, !llvm.loop !20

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
  %26 = load i8, ptr %25, align 1, !tbaa !10
  %27 = and i8 %26, 1
  %28 = zext nneg i8 %27 to i32
  br label %33

29:
  %30 = phi i32 [ 1, %18 ], [ 0, %21 ]
  %31 = icmp sgt i32 %1, -1
  br i1 %31, label %33, label %32

32:
  store i32 0, ptr %4, align 4, !tbaa !12
  br label %76

33:
  %34 = phi i32 [ %28, %23 ], [ %30, %29 ]
  %35 = getelementptr inbounds i8, ptr %0, i32 %1
  %36 = load i8, ptr %35, align 1, !tbaa !10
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
  %49 = load i8, ptr %48, align 1, !tbaa !10
  %50 = zext i8 %49 to i32
  %51 = icmp eq i32 %44, %50
  br i1 %51, label %52, label %55

52:
  %53 = add nsw i32 %46, -1
  %54 = icmp eq i32 %53, 0
  br i1 %54, label %58, label %45, !llvm.loop !21

55:
  %56 = getelementptr i8, ptr %47, i32 -1
  %57 = add i8 %49, 1
  store i8 %57, ptr %56, align 1, !tbaa !10
  br label %62

58:
  store i8 1, ptr %0, align 1, !tbaa !10
  %59 = getelementptr inbounds i8, ptr %0, i32 776
  %60 = load i32, ptr %59, align 4, !tbaa !14
  %61 = add nsw i32 %60, 1
  store i32 %61, ptr %59, align 4, !tbaa !14
  store i32 1, ptr %4, align 4, !tbaa !12
  br label %66

62:
  %63 = phi i32 [ %46, %55 ], [ %1, %33 ]
  %64 = tail call i32 @llvm.smax.i32(i32 %63, i32 0)
  store i32 %64, ptr %4, align 4, !tbaa !12
  %65 = icmp slt i32 %63, 1
  br i1 %65, label %76, label %66

66:
  %67 = phi i32 [ %64, %62 ], [ 1, %58 ]
  br label %68

68:
  %69 = phi i32 [ %70, %74 ], [ %67, %66 ]
  %70 = add nsw i32 %69, -1
  %71 = getelementptr inbounds [772 x i8], ptr %0, i32 0, i32 %70
  %72 = load i8, ptr %71, align 1, !tbaa !10
  %73 = icmp eq i8 %72, 0
  br i1 %73, label %74, label %76

74:
  store i32 %70, ptr %4, align 4, !tbaa !12
  %75 = icmp eq i32 %70, 0
  br i1 %75, label %76, label %68, !llvm.loop !20

76:
  ret void
}

define internal fastcc void @expand_decimal(ptr nocapture noundef writeonly %0, i64 noundef %1, i32 noundef %2) unnamed_addr #4 {
  %4 = alloca [193 x i16], align 2
  call void @llvm.lifetime.start.p0(i64 386, ptr nonnull %4) #7
  %5 = getelementptr inbounds i8, ptr %0, i32 776
  store i32 0, ptr %5, align 4, !tbaa !14
  %6 = getelementptr inbounds i8, ptr %0, i32 772
  store i32 0, ptr %6, align 4, !tbaa !12
  %7 = icmp eq i64 %1, 0
  br i1 %7, label %83, label %10

8:
  %9 = icmp sgt i32 %2, 0
  br i1 %9, label %25, label %20

10:
  %11 = phi i64 [ %18, %10 ], [ %1, %3 ]
  %12 = phi i32 [ %17, %10 ], [ 0, %3 ]
  %13 = phi i32 [ %16, %10 ], [ 0, %3 ]
  %14 = lshr i64 %11, 48
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = call fastcc i32 @multiply_add(ptr noundef nonnull %4, i32 noundef %13, i32 noundef 65536, i32 noundef %15) #9
  %17 = add nuw nsw i32 %12, 1
  %18 = shl i64 %11, 16
  %19 = icmp eq i32 %17, 4
  br i1 %19, label %8, label %10, !llvm.loop !22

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
  %30 = call fastcc i32 @multiply_add(ptr noundef nonnull %4, i32 noundef %27, i32 noundef %29, i32 noundef 0) #9
  %31 = add nsw i32 %26, -16
  %32 = icmp ugt i32 %26, 16
  br i1 %32, label %25, label %20, !llvm.loop !23

33:
  %34 = phi i32 [ %21, %20 ], [ %58, %52 ]
  %35 = add nsw i32 %34, -1
  %36 = getelementptr inbounds [193 x i16], ptr %4, i32 0, i32 %35
  %37 = load i16, ptr %36, align 2, !tbaa !24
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
  store i32 %47, ptr %6, align 4, !tbaa !12
  %48 = tail call i32 @llvm.smin.i32(i32 %2, i32 0)
  %49 = add i32 %48, -1
  %50 = add i32 %49, %47
  store i32 %50, ptr %5, align 4, !tbaa !14
  %51 = icmp sgt i32 %47, 0
  br i1 %51, label %61, label %83

52:
  %53 = phi i32 [ %59, %52 ], [ %24, %23 ]
  %54 = phi i32 [ %58, %52 ], [ %21, %23 ]
  %55 = tail call i32 @llvm.umin.i32(i32 %53, i32 8)
  %56 = getelementptr inbounds [9 x i32], ptr @expand_decimal.powers_of_five, i32 0, i32 %55
  %57 = load i32, ptr %56, align 4, !tbaa !26
  %58 = call fastcc i32 @multiply_add(ptr noundef nonnull %4, i32 noundef %54, i32 noundef %57, i32 noundef 0) #9
  %59 = add nsw i32 %53, -8
  %60 = icmp ugt i32 %53, 8
  br i1 %60, label %52, label %33, !llvm.loop !27

61:
  %62 = phi i32 [ %75, %72 ], [ 0, %33 ]
  %63 = phi i32 [ %81, %72 ], [ 0, %33 ]
  %64 = phi i32 [ %79, %72 ], [ %47, %33 ]
  %65 = and i32 %63, 3
  %66 = icmp eq i32 %65, 0
  br i1 %66, label %67, label %72

67:
  %68 = lshr exact i32 %63, 2
  %69 = getelementptr inbounds [193 x i16], ptr %4, i32 0, i32 %68
  %70 = load i16, ptr %69, align 2, !tbaa !24
  %71 = zext i16 %70 to i32
  br label %72

72:
  %73 = phi i32 [ %71, %67 ], [ %62, %61 ]
  %74 = freeze i32 %73
  %75 = udiv i32 %74, 10
  %76 = mul i32 %75, 10
  %77 = sub i32 %74, %76
  %78 = trunc nuw nsw i32 %77 to i8
  %79 = add nsw i32 %64, -1
  %80 = getelementptr inbounds [772 x i8], ptr %0, i32 0, i32 %79
  store i8 %78, ptr %80, align 1, !tbaa !10
  %81 = add nuw nsw i32 %63, 1
  %82 = icmp eq i32 %81, %47
  br i1 %82, label %83, label %61, !llvm.loop !28

83:
  call void @llvm.lifetime.end.p0(i64 386, ptr nonnull %4) #7
  ret void
}

define internal fastcc void @put_number(ptr noundef %0, ptr noundef %1, ptr nocapture noundef readonly %2, i32 noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6, i32 noundef %7) unnamed_addr #5 {
  %9 = getelementptr inbounds i8, ptr %1, i32 8
  %10 = load i32, ptr %9, align 4, !tbaa !18
  %11 = icmp sgt i32 %10, 0
  br i1 %11, label %16, label %12

12:
  %13 = load i32, ptr %1, align 4, !tbaa !5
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
  %25 = tail call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef %4, i32 noundef %5, i32 noundef %24) #8
  %26 = icmp sgt i32 %18, %19
  br i1 %26, label %30, label %27

27:
  %28 = getelementptr inbounds i8, ptr %1, i32 12
  %29 = getelementptr inbounds i8, ptr %2, i32 772
  br label %31

30:
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef %6, i32 noundef %7) #8
  tail call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %25) #8
  ret void

31:
  %32 = phi i32 [ %18, %27 ], [ %51, %50 ]
  %33 = load i8, ptr %28, align 4, !tbaa !11
  %34 = icmp ult i8 %33, 97
  %35 = select i1 %34, ptr @.str.5, ptr @.str.6
  %36 = icmp sgt i32 %32, -1
  br i1 %36, label %37, label %44

37:
  %38 = load i32, ptr %29, align 4, !tbaa !12
  %39 = icmp slt i32 %32, %38
  br i1 %39, label %40, label %44

40:
  %41 = getelementptr inbounds [772 x i8], ptr %2, i32 0, i32 %32
  %42 = load i8, ptr %41, align 1, !tbaa !10
  %43 = zext i8 %42 to i32
  br label %44

44:
  %45 = phi i32 [ %43, %40 ], [ 0, %37 ], [ 0, %31 ]
  %46 = getelementptr inbounds i8, ptr %35, i32 %45
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %46, i32 noundef 1) #8
  %47 = icmp eq i32 %32, %3
  %48 = and i1 %17, %47
  br i1 %48, label %49, label %50

49:
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull @.str.4, i32 noundef 1) #8
  br label %50

50:
  %51 = add i32 %32, 1
  %52 = icmp eq i32 %32, %19
  br i1 %52, label %30, label %31, !llvm.loop !29
}

define internal fastcc i32 @multiply_add(ptr nocapture noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3) unnamed_addr #3 {
  %5 = icmp sgt i32 %1, 0
  %6 = icmp ne i32 %3, 0
  %7 = or i1 %5, %6
  br i1 %7, label %8, label %30

8:
  %9 = phi i1 [ %27, %18 ], [ %5, %4 ]
  %10 = phi i32 [ %26, %18 ], [ 0, %4 ]
  %11 = phi i32 [ %21, %18 ], [ %3, %4 ]
  br i1 %9, label %12, label %18

12:
  %13 = getelementptr inbounds i16, ptr %0, i32 %10
  %14 = load i16, ptr %13, align 2, !tbaa !24
  %15 = zext i16 %14 to i32
  %16 = mul i32 %15, %2
  %17 = add i32 %16, %11
  br label %18

18:
  %19 = phi i32 [ %17, %12 ], [ %11, %8 ]
  %20 = freeze i32 %19
  %21 = udiv i32 %20, 10000
  %22 = mul i32 %21, 10000
  %23 = sub i32 %20, %22
  %24 = trunc nuw nsw i32 %23 to i16
  %25 = getelementptr inbounds i16, ptr %0, i32 %10
  store i16 %24, ptr %25, align 2, !tbaa !24
  %26 = add nuw nsw i32 %10, 1
  %27 = icmp slt i32 %26, %1
  %28 = icmp ugt i32 %19, 9999
  %29 = select i1 %27, i1 true, i1 %28
  br i1 %29, label %8, label %30, !llvm.loop !30

30:
  %31 = phi i32 [ 0, %4 ], [ %26, %18 ]
  ret i32 %31
}

declare i32 @llvm.umax.i32(i32, i32) #6

declare i32 @llvm.usub.sat.i32(i32, i32) #6

declare i32 @llvm.smax.i32(i32, i32) #6

declare i32 @llvm.abs.i32(i32, i1 immarg) #6

declare i32 @llvm.smin.i32(i32, i32) #6

declare i32 @llvm.umin.i32(i32, i32) #6

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(argmem: write) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin nounwind "no-builtins" }
attributes #9 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !7, i64 0}
!6 = !{!"", !7, i64 0, !7, i64 4, !7, i64 8, !8, i64 12}
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C/C++ TBAA"}
!10 = !{!8, !8, i64 0}
!11 = !{!6, !8, i64 12}
!12 = !{!13, !7, i64 772}
!13 = !{!"", !8, i64 0, !7, i64 772, !7, i64 776}
!14 = !{!13, !7, i64 776}
!15 = distinct !{!15, !16, !17}
!16 = !{!"llvm.loop.mustprogress"}
!17 = !{!"llvm.loop.unroll.disable"}
!18 = !{!6, !7, i64 8}
!19 = distinct !{!19, !16, !17}
!20 = distinct !{!20, !16, !17}
!21 = distinct !{!21, !16, !17}
!22 = distinct !{!22, !16, !17}
!23 = distinct !{!23, !16, !17}
!24 = !{!25, !25, i64 0}
!25 = !{!"short", !8, i64 0}
!26 = !{!7, !7, i64 0}
!27 = distinct !{!27, !16, !17}
!28 = distinct !{!28, !16, !17}
!29 = distinct !{!29, !16, !17}
!30 = distinct !{!30, !16, !17}
