source_filename = "libc/format_float.c"
target datalayout = "e-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mipsel-unknown-unknown-elf"

%struct.float_bits = type { i64, i64, i8 }
%struct.numeral = type { ptr, ptr, i32, i32 }

@.str = private unnamed_addr constant [4 x i8] c"NAN\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"nan\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"INF\00", align 1
@.str.3 = private unnamed_addr constant [4 x i8] c"inf\00", align 1
@expand_decimal.powers_of_five = internal unnamed_addr constant [9 x i32] [i32 1, i32 5, i32 25, i32 125, i32 625, i32 3125, i32 15625, i32 78125, i32 390625], align 4
@.str.4 = private unnamed_addr constant [2 x i8] c".\00", align 1
@.str.5 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1
@.str.6 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local void @__mdlc_format_float(ptr noundef %0, ptr noundef %1, i64 noundef zeroext %2) local_unnamed_addr #0 {
  %4 = alloca [772 x i8], align 1
  %5 = alloca [193 x i16], align 2
  call void @llvm.lifetime.start.p0(i64 772, ptr nonnull %4) #7
  call void @llvm.lifetime.start.p0(i64 386, ptr nonnull %5) #7
  %6 = trunc i64 %2 to i32
  %7 = lshr i64 %2, 32
  %8 = trunc nuw i64 %7 to i32
  %9 = ptrtoint ptr %4 to i32
  %10 = ptrtoint ptr %5 to i32
  call fastcc void @format_real(ptr noundef %0, ptr noundef %1, i32 inreg %6, i32 inreg %8, i32 inreg %9, i32 inreg %10) #8
  call void @llvm.lifetime.end.p0(i64 386, ptr nonnull %5) #7
  call void @llvm.lifetime.end.p0(i64 772, ptr nonnull %4) #7
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @format_real(ptr noundef %0, ptr noundef %1, i32 inreg %2, i32 inreg %3, i32 inreg %4, i32 inreg %5) unnamed_addr #2 {
  %7 = alloca %struct.float_bits, align 8
  %8 = alloca %struct.numeral, align 4
  %9 = alloca [3 x i8], align 4
  %10 = alloca [8 x i8], align 1
  store i32 %2, ptr %7, align 8
  %11 = getelementptr inbounds i8, ptr %7, i32 4
  store i32 %3, ptr %11, align 4
  %12 = getelementptr inbounds i8, ptr %7, i32 8
  store i32 0, ptr %12, align 8
  %13 = getelementptr inbounds i8, ptr %7, i32 12
  store i32 0, ptr %13, align 4
  %14 = getelementptr inbounds i8, ptr %7, i32 16
  store i32 0, ptr %14, align 8
  store i32 %4, ptr %8, align 4
  %15 = getelementptr inbounds i8, ptr %8, i32 4
  store i32 %5, ptr %15, align 4
  %16 = getelementptr inbounds i8, ptr %8, i32 8
  store i32 0, ptr %16, align 4
  %17 = getelementptr inbounds i8, ptr %8, i32 12
  store i32 0, ptr %17, align 4
  %18 = load i64, ptr %7, align 8, !tbaa !2
  call void @llvm.lifetime.start.p0(i64 3, ptr nonnull %9) #7
  %19 = icmp slt i64 %18, 0
  %20 = inttoptr i32 %4 to ptr
  br i1 %19, label %29, label %21

21:
  %22 = load i32, ptr %1, align 4, !tbaa !8
  %23 = and i32 %22, 6
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %32, label %25

25:
  %26 = and i32 %22, 2
  %27 = icmp eq i32 %26, 0
  %28 = select i1 %27, i8 32, i8 43
  br label %29

29:
  %30 = phi i8 [ %28, %25 ], [ 45, %6 ]
  %31 = getelementptr inbounds i8, ptr %9, i32 1
  store i8 %30, ptr %9, align 4, !tbaa !11
  br label %32

32:
  %33 = phi ptr [ %31, %29 ], [ %9, %21 ]
  %34 = lshr i64 %18, 52
  %35 = trunc nuw nsw i64 %34 to i32
  %36 = and i32 %35, 2047
  %37 = and i64 %18, 4503599627370495
  store i64 %37, ptr %7, align 8, !tbaa !2
  %38 = getelementptr inbounds i8, ptr %1, i32 12
  %39 = load i8, ptr %38, align 4, !tbaa !12
  %40 = icmp slt i8 %39, 97
  %41 = load i64, ptr %12, align 8, !tbaa !13
  %42 = or i64 %41, %37
  %43 = icmp eq i64 %42, 0
  switch i32 %36, label %54 [
    i32 2047, label %44
    i32 0, label %56
  ]

44:
  %45 = load i32, ptr %1, align 4, !tbaa !8
  %46 = and i32 %45, -17
  store i32 %46, ptr %1, align 4, !tbaa !8
  %47 = ptrtoint ptr %33 to i32
  %48 = ptrtoint ptr %9 to i32
  %49 = sub i32 %47, %48
  %50 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %9, i32 noundef signext %49, i32 noundef signext 3) #9
  %51 = select i1 %40, ptr @.str, ptr @.str.1
  %52 = select i1 %40, ptr @.str.2, ptr @.str.3
  %53 = select i1 %43, ptr %52, ptr %51
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %53, i32 noundef signext 3) #9
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef signext 32, i32 noundef signext %50) #9
  br label %192

54:
  %55 = or disjoint i64 %37, 4503599627370496
  store i64 %55, ptr %7, align 8, !tbaa !2
  br label %57

56:
  br i1 %43, label %61, label %57

57:
  %58 = phi i64 [ %55, %54 ], [ %37, %56 ]
  %59 = tail call i32 @llvm.umax.i32(i32 %36, i32 1)
  %60 = add nsw i32 %59, -1023
  br label %61

61:
  %62 = phi i64 [ %58, %57 ], [ %37, %56 ]
  %63 = phi i32 [ %60, %57 ], [ 0, %56 ]
  %64 = or i8 %39, 32
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %10) #7
  %65 = getelementptr inbounds i8, ptr %10, i32 8
  %66 = icmp eq i8 %64, 97
  br i1 %66, label %67, label %110

67:
  %68 = getelementptr inbounds i8, ptr %33, i32 1
  store i8 48, ptr %33, align 1, !tbaa !11
  %69 = select i1 %40, i8 88, i8 120
  store i8 %69, ptr %68, align 1, !tbaa !11
  store i32 14, ptr %16, align 4, !tbaa !14
  store i32 0, ptr %17, align 4, !tbaa !17
  br label %70

70:
  %71 = phi i32 [ 14, %67 ], [ %73, %70 ]
  %72 = phi i64 [ %41, %67 ], [ %79, %70 ]
  %73 = add nsw i32 %71, -1
  %74 = icmp eq i32 %73, 13
  %75 = select i1 %74, i64 %62, i64 %72
  %76 = trunc i64 %75 to i8
  %77 = and i8 %76, 15
  %78 = getelementptr inbounds i8, ptr %20, i32 %73
  store i8 %77, ptr %78, align 1, !tbaa !11
  %79 = lshr i64 %75, 4
  %80 = icmp eq i32 %73, 0
  br i1 %80, label %81, label %70, !llvm.loop !18

81:
  %82 = getelementptr inbounds i8, ptr %33, i32 2
  %83 = getelementptr inbounds i8, ptr %1, i32 8
  %84 = load i32, ptr %83, align 4, !tbaa !21
  %85 = icmp slt i32 %84, 0
  %86 = add nuw nsw i32 %84, 1
  %87 = select i1 %85, i32 14, i32 %86
  call fastcc void @keep_digits(ptr noundef nonnull %8, i32 noundef signext %87, i32 noundef signext 16) #8
  %88 = load i32, ptr %83, align 4, !tbaa !21
  %89 = icmp slt i32 %88, 0
  br i1 %89, label %90, label %93

90:
  %91 = load i32, ptr %16, align 4
  %92 = tail call i32 @llvm.usub.sat.i32(i32 %91, i32 1)
  store i32 %92, ptr %83, align 4, !tbaa !21
  br label %93

93:
  %94 = tail call i32 @llvm.abs.i32(i32 %63, i1 true)
  br label %95

95:
  %96 = phi i32 [ %102, %95 ], [ %94, %93 ]
  %97 = phi ptr [ %101, %95 ], [ %65, %93 ]
  %98 = urem i32 %96, 10
  %99 = trunc nuw nsw i32 %98 to i8
  %100 = or disjoint i8 %99, 48
  %101 = getelementptr inbounds i8, ptr %97, i32 -1
  store i8 %100, ptr %101, align 1, !tbaa !11
  %102 = udiv i32 %96, 10
  %103 = icmp ugt i32 %96, 9
  br i1 %103, label %95, label %104, !llvm.loop !22

104:
  %105 = select i1 %40, i8 80, i8 112
  %106 = icmp slt i32 %63, 0
  %107 = select i1 %106, i8 45, i8 43
  %108 = getelementptr inbounds i8, ptr %97, i32 -2
  store i8 %107, ptr %108, align 1, !tbaa !11
  %109 = getelementptr inbounds i8, ptr %97, i32 -3
  store i8 %105, ptr %109, align 1, !tbaa !11
  br label %182

110:
  %111 = add nsw i32 %63, -52
  call fastcc void @expand_decimal(ptr noundef nonnull %8, ptr noundef nonnull %7, i32 noundef signext %111) #8
  %112 = getelementptr inbounds i8, ptr %1, i32 8
  %113 = load i32, ptr %112, align 4, !tbaa !21
  %114 = icmp slt i32 %113, 0
  br i1 %114, label %117, label %115

115:
  %116 = icmp eq i8 %64, 103
  br i1 %116, label %119, label %124

117:
  store i32 6, ptr %112, align 4, !tbaa !21
  %118 = icmp eq i8 %64, 103
  br i1 %118, label %121, label %124

119:
  %120 = icmp eq i32 %113, 0
  br i1 %120, label %135, label %121

121:
  %122 = phi i32 [ %113, %119 ], [ 6, %117 ]
  %123 = add nsw i32 %122, -1
  store i32 %123, ptr %112, align 4, !tbaa !21
  br label %135

124:
  %125 = phi i32 [ 6, %117 ], [ %113, %115 ]
  %126 = add nuw nsw i32 %125, 1
  %127 = icmp eq i8 %64, 102
  br i1 %127, label %128, label %132

128:
  %129 = load i32, ptr %17, align 4, !tbaa !17
  %130 = add nsw i32 %129, %126
  call fastcc void @keep_digits(ptr noundef nonnull %8, i32 noundef signext %130, i32 noundef signext 10) #8
  %131 = load i32, ptr %17, align 4, !tbaa !17
  br label %182

132:
  call fastcc void @keep_digits(ptr noundef nonnull %8, i32 noundef signext %126, i32 noundef signext 10) #8
  %133 = icmp eq i8 %64, 101
  %134 = load i32, ptr %17, align 4, !tbaa !17
  br i1 %133, label %160, label %182

135:
  %136 = phi i32 [ 1, %119 ], [ %122, %121 ]
  call fastcc void @keep_digits(ptr noundef nonnull %8, i32 noundef signext %136, i32 noundef signext 10) #8
  %137 = load i32, ptr %17, align 4, !tbaa !17
  %138 = icmp slt i32 %137, -4
  br i1 %138, label %142, label %139

139:
  %140 = load i32, ptr %112, align 4, !tbaa !21
  %141 = icmp sgt i32 %137, %140
  br label %142

142:
  %143 = phi i1 [ true, %135 ], [ %141, %139 ]
  %144 = load i32, ptr %1, align 4, !tbaa !8
  %145 = and i32 %144, 8
  %146 = icmp eq i32 %145, 0
  br i1 %146, label %149, label %147

147:
  %148 = load i32, ptr %112, align 4, !tbaa !21
  br label %152

149:
  %150 = load i32, ptr %16, align 4, !tbaa !14
  %151 = add nsw i32 %150, -1
  store i32 %151, ptr %112, align 4, !tbaa !21
  br label %152

152:
  %153 = phi i32 [ %148, %147 ], [ %151, %149 ]
  %154 = select i1 %143, i32 0, i32 %137
  %155 = sub nsw i32 %153, %154
  %156 = icmp sgt i32 %155, -1
  %157 = and i1 %143, %156
  br i1 %157, label %160, label %158

158:
  %159 = tail call i32 @llvm.smax.i32(i32 %155, i32 0)
  store i32 %159, ptr %112, align 4, !tbaa !21
  br i1 %143, label %160, label %182

160:
  %161 = phi i32 [ %137, %158 ], [ %134, %132 ], [ %137, %152 ]
  %162 = tail call i32 @llvm.abs.i32(i32 %161, i1 true)
  br label %163

163:
  %164 = phi i32 [ %171, %163 ], [ %162, %160 ]
  %165 = phi i32 [ %172, %163 ], [ 2, %160 ]
  %166 = phi ptr [ %170, %163 ], [ %65, %160 ]
  %167 = urem i32 %164, 10
  %168 = trunc nuw nsw i32 %167 to i8
  %169 = or disjoint i8 %168, 48
  %170 = getelementptr inbounds i8, ptr %166, i32 -1
  store i8 %169, ptr %170, align 1, !tbaa !11
  %171 = udiv i32 %164, 10
  %172 = add nsw i32 %165, -1
  %173 = icmp ugt i32 %164, 9
  %174 = icmp sgt i32 %165, 1
  %175 = select i1 %173, i1 true, i1 %174
  br i1 %175, label %163, label %176, !llvm.loop !22

176:
  %177 = select i1 %40, i8 69, i8 101
  %178 = icmp slt i32 %161, 0
  %179 = select i1 %178, i8 45, i8 43
  %180 = getelementptr inbounds i8, ptr %166, i32 -2
  store i8 %179, ptr %180, align 1, !tbaa !11
  %181 = getelementptr inbounds i8, ptr %166, i32 -3
  store i8 %177, ptr %181, align 1, !tbaa !11
  br label %182

182:
  %183 = phi ptr [ %82, %104 ], [ %33, %176 ], [ %33, %128 ], [ %33, %158 ], [ %33, %132 ]
  %184 = phi ptr [ %109, %104 ], [ %181, %176 ], [ %65, %128 ], [ %65, %158 ], [ %65, %132 ]
  %185 = phi i32 [ 0, %104 ], [ 0, %176 ], [ %131, %128 ], [ %137, %158 ], [ %134, %132 ]
  %186 = ptrtoint ptr %183 to i32
  %187 = ptrtoint ptr %9 to i32
  %188 = sub i32 %186, %187
  %189 = ptrtoint ptr %65 to i32
  %190 = ptrtoint ptr %184 to i32
  %191 = sub i32 %189, %190
  call fastcc void @put_number(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %8, i32 noundef signext %185, ptr noundef nonnull %9, i32 noundef signext %188, ptr noundef nonnull %184, i32 noundef signext %191) #8
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %10) #7
  br label %192

192:
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %9) #7
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @__mdlc_open_field(ptr noundef, ptr noundef, ptr noundef, i32 noundef signext, i32 noundef signext) local_unnamed_addr #3

declare dso_local void @__mdlc_put(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #3

declare dso_local void @__mdlc_repeat(ptr noundef, i8 noundef signext, i32 noundef signext) local_unnamed_addr #3

define internal fastcc void @keep_digits(ptr nocapture noundef %0, i32 noundef signext %1, i32 noundef signext %2) unnamed_addr #4 {
  %4 = getelementptr inbounds i8, ptr %0, i32 8
  %5 = load i32, ptr %4, align 4, !tbaa !14
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %18, label %7

7:
  %8 = load ptr, ptr %0, align 4, !tbaa !23
  %9 = getelementptr i8, ptr %8, i32 -1
  br label %10

10:
  %11 = phi i32 [ %5, %7 ], [ %16, %15 ]
  %12 = getelementptr i8, ptr %9, i32 %11
  %13 = load i8, ptr %12, align 1, !tbaa !11
  %14 = icmp eq i8 %13, 0
  br i1 %14, label %15, label %18

15:
  %16 = add nsw i32 %11, -1
  store i32 %16, ptr %4, align 4, !tbaa !14
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %10, !llvm.loop !24

18:
  %19 = phi i32 [ 0, %3 ], [ %11, %10 ], [ 0, %15 ]
  %20 = icmp sgt i32 %19, %1
  br i1 %20, label %21, label %82

21:
  %22 = load ptr, ptr %0, align 4, !tbaa !23
  %23 = add nsw i32 %1, 1
  %24 = icmp slt i32 %23, %19
  br i1 %24, label %33, label %25

25:
  %26 = icmp sgt i32 %1, 0
  br i1 %26, label %27, label %33

27:
  %28 = getelementptr i8, ptr %22, i32 %1
  %29 = getelementptr i8, ptr %28, i32 -1
  %30 = load i8, ptr %29, align 1, !tbaa !11
  %31 = and i8 %30, 1
  %32 = zext nneg i8 %31 to i32
  br label %37

33:
  %34 = phi i32 [ 1, %21 ], [ 0, %25 ]
  %35 = icmp sgt i32 %1, -1
  br i1 %35, label %37, label %36

36:
  store i32 0, ptr %4, align 4, !tbaa !14
  br label %82

37:
  %38 = phi i32 [ %32, %27 ], [ %34, %33 ]
  %39 = getelementptr inbounds i8, ptr %22, i32 %1
  %40 = load i8, ptr %39, align 1, !tbaa !11
  %41 = zext i8 %40 to i32
  %42 = add nuw nsw i32 %38, %41
  %43 = lshr i32 %2, 1
  %44 = icmp ugt i32 %42, %43
  br i1 %44, label %45, label %66

45:
  %46 = icmp eq i32 %1, 0
  br i1 %46, label %62, label %47

47:
  %48 = add nsw i32 %2, -1
  br label %49

49:
  %50 = phi i32 [ %1, %47 ], [ %57, %56 ]
  %51 = getelementptr i8, ptr %22, i32 %50
  %52 = getelementptr i8, ptr %51, i32 -1
  %53 = load i8, ptr %52, align 1, !tbaa !11
  %54 = zext i8 %53 to i32
  %55 = icmp eq i32 %48, %54
  br i1 %55, label %56, label %59

56:
  %57 = add nsw i32 %50, -1
  %58 = icmp eq i32 %57, 0
  br i1 %58, label %62, label %49, !llvm.loop !25

59:
  %60 = getelementptr i8, ptr %51, i32 -1
  %61 = add i8 %53, 1
  store i8 %61, ptr %60, align 1, !tbaa !11
  br label %66

62:
  store i8 1, ptr %22, align 1, !tbaa !11
  %63 = getelementptr inbounds i8, ptr %0, i32 12
  %64 = load i32, ptr %63, align 4, !tbaa !17
  %65 = add nsw i32 %64, 1
  store i32 %65, ptr %63, align 4, !tbaa !17
  store i32 1, ptr %4, align 4, !tbaa !14
  br label %70

66:
  %67 = phi i32 [ %50, %59 ], [ %1, %37 ]
  %68 = tail call i32 @llvm.smax.i32(i32 %67, i32 0)
  store i32 %68, ptr %4, align 4, !tbaa !14
  %69 = icmp slt i32 %67, 1
  br i1 %69, label %82, label %70

70:
  %71 = phi i32 [ 1, %62 ], [ %68, %66 ]
  %72 = load ptr, ptr %0, align 4, !tbaa !23
  %73 = getelementptr i8, ptr %72, i32 -1
  br label %74

74:
  %75 = phi i32 [ %71, %70 ], [ %80, %79 ]
  %76 = getelementptr i8, ptr %73, i32 %75
  %77 = load i8, ptr %76, align 1, !tbaa !11
  %78 = icmp eq i8 %77, 0
  br i1 %78, label %79, label %82

79:
  %80 = add nsw i32 %75, -1
  store i32 %80, ptr %4, align 4, !tbaa !14
  %81 = icmp eq i32 %80, 0
  br i1 %81, label %82, label %74, !llvm.loop !24

82:
  ret void
}

define internal fastcc void @expand_decimal(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, i32 noundef signext %2) unnamed_addr #4 {
  %4 = getelementptr inbounds i8, ptr %0, i32 4
  %5 = load ptr, ptr %4, align 4, !tbaa !26
  %6 = getelementptr inbounds i8, ptr %0, i32 12
  store i32 0, ptr %6, align 4, !tbaa !17
  %7 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %7, align 4, !tbaa !14
  %8 = load i64, ptr %1, align 8, !tbaa !2
  %9 = tail call fastcc i32 @append_bits(ptr noundef %5, i32 noundef signext 0, i64 noundef zeroext %8) #8
  %10 = getelementptr inbounds i8, ptr %1, i32 16
  %11 = load i8, ptr %10, align 8, !tbaa !27, !range !28, !noundef !29
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %13, label %17

13:
  %14 = getelementptr inbounds i8, ptr %1, i32 8
  %15 = load i64, ptr %14, align 8, !tbaa !13
  %16 = tail call fastcc i32 @append_bits(ptr noundef %5, i32 noundef signext %9, i64 noundef zeroext %15) #8
  br label %17

17:
  %18 = phi i32 [ %16, %13 ], [ %9, %3 ]
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %84, label %20

20:
  %21 = icmp sgt i32 %2, 0
  br i1 %21, label %27, label %22

22:
  %23 = phi i32 [ %18, %20 ], [ %32, %27 ]
  %24 = icmp slt i32 %2, 0
  br i1 %24, label %25, label %35

25:
  %26 = sub nsw i32 0, %2
  br label %54

27:
  %28 = phi i32 [ %32, %27 ], [ %18, %20 ]
  %29 = phi i32 [ %33, %27 ], [ %2, %20 ]
  %30 = tail call i32 @llvm.umin.i32(i32 %29, i32 16)
  %31 = shl nuw nsw i32 1, %30
  %32 = tail call fastcc i32 @multiply_add(ptr noundef %5, i32 noundef signext %28, i32 noundef signext %31, i32 noundef signext 0) #8
  %33 = add nsw i32 %29, -16
  %34 = icmp ugt i32 %29, 16
  br i1 %34, label %27, label %22, !llvm.loop !30

35:
  %36 = phi i32 [ %23, %22 ], [ %60, %54 ]
  %37 = getelementptr i16, ptr %5, i32 %36
  %38 = getelementptr i8, ptr %37, i32 -2
  %39 = load i16, ptr %38, align 2, !tbaa !31
  %40 = shl nsw i32 %36, 2
  %41 = icmp ult i16 %39, 1000
  %42 = sext i1 %41 to i32
  %43 = add i32 %40, %42
  %44 = icmp ult i16 %39, 100
  %45 = sext i1 %44 to i32
  %46 = add i32 %43, %45
  %47 = icmp ult i16 %39, 10
  %48 = sext i1 %47 to i32
  %49 = add i32 %46, %48
  store i32 %49, ptr %7, align 4, !tbaa !14
  %50 = tail call i32 @llvm.smin.i32(i32 %2, i32 0)
  %51 = add i32 %50, -1
  %52 = add i32 %51, %49
  store i32 %52, ptr %6, align 4, !tbaa !17
  %53 = icmp sgt i32 %49, 0
  br i1 %53, label %63, label %84

54:
  %55 = phi i32 [ %60, %54 ], [ %23, %25 ]
  %56 = phi i32 [ %61, %54 ], [ %26, %25 ]
  %57 = tail call i32 @llvm.umin.i32(i32 %56, i32 8)
  %58 = getelementptr inbounds [9 x i32], ptr @expand_decimal.powers_of_five, i32 0, i32 %57
  %59 = load i32, ptr %58, align 4, !tbaa !33
  %60 = tail call fastcc i32 @multiply_add(ptr noundef %5, i32 noundef signext %55, i32 noundef signext %59, i32 noundef signext 0) #8
  %61 = add nsw i32 %56, -8
  %62 = icmp ugt i32 %56, 8
  br i1 %62, label %54, label %35, !llvm.loop !34

63:
  %64 = phi i32 [ %82, %74 ], [ 0, %35 ]
  %65 = phi i32 [ %81, %74 ], [ 0, %35 ]
  %66 = phi i32 [ %79, %74 ], [ %49, %35 ]
  %67 = and i32 %65, 3
  %68 = icmp eq i32 %67, 0
  br i1 %68, label %69, label %74

69:
  %70 = lshr exact i32 %65, 1
  %71 = getelementptr inbounds i8, ptr %5, i32 %70
  %72 = load i16, ptr %71, align 2, !tbaa !31
  %73 = zext i16 %72 to i32
  br label %74

74:
  %75 = phi i32 [ %73, %69 ], [ %64, %63 ]
  %76 = urem i32 %75, 10
  %77 = trunc nuw nsw i32 %76 to i8
  %78 = load ptr, ptr %0, align 4, !tbaa !23
  %79 = add nsw i32 %66, -1
  %80 = getelementptr inbounds i8, ptr %78, i32 %79
  store i8 %77, ptr %80, align 1, !tbaa !11
  %81 = add nuw nsw i32 %65, 1
  %82 = udiv i32 %75, 10
  %83 = icmp eq i32 %81, %49
  br i1 %83, label %84, label %63, !llvm.loop !35

84:
  ret void
}

define internal fastcc void @put_number(ptr noundef %0, ptr noundef %1, ptr nocapture noundef readonly %2, i32 noundef signext %3, ptr noundef %4, i32 noundef signext %5, ptr noundef %6, i32 noundef signext %7) unnamed_addr #2 {
  %9 = getelementptr inbounds i8, ptr %1, i32 8
  %10 = load i32, ptr %9, align 4, !tbaa !21
  %11 = icmp sgt i32 %10, 0
  br i1 %11, label %16, label %12

12:
  %13 = load i32, ptr %1, align 4, !tbaa !8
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
  %25 = tail call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef %4, i32 noundef signext %5, i32 noundef signext %24) #9
  %26 = icmp sgt i32 %18, %19
  br i1 %26, label %30, label %27

27:
  %28 = getelementptr inbounds i8, ptr %1, i32 12
  %29 = getelementptr inbounds i8, ptr %2, i32 8
  br label %31

30:
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef %6, i32 noundef signext %7) #9
  tail call void @__mdlc_repeat(ptr noundef %0, i8 noundef signext 32, i32 noundef signext %25) #9
  ret void

31:
  %32 = phi i32 [ %18, %27 ], [ %52, %51 ]
  %33 = load i8, ptr %28, align 4, !tbaa !12
  %34 = icmp slt i8 %33, 97
  %35 = select i1 %34, ptr @.str.5, ptr @.str.6
  %36 = icmp sgt i32 %32, -1
  br i1 %36, label %37, label %45

37:
  %38 = load i32, ptr %29, align 4, !tbaa !14
  %39 = icmp slt i32 %32, %38
  br i1 %39, label %40, label %45

40:
  %41 = load ptr, ptr %2, align 4, !tbaa !23
  %42 = getelementptr inbounds i8, ptr %41, i32 %32
  %43 = load i8, ptr %42, align 1, !tbaa !11
  %44 = zext i8 %43 to i32
  br label %45

45:
  %46 = phi i32 [ %44, %40 ], [ 0, %37 ], [ 0, %31 ]
  %47 = getelementptr inbounds i8, ptr %35, i32 %46
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %47, i32 noundef signext 1) #9
  %48 = icmp eq i32 %32, %3
  %49 = and i1 %17, %48
  br i1 %49, label %50, label %51

50:
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull @.str.4, i32 noundef signext 1) #9
  br label %51

51:
  %52 = add i32 %32, 1
  %53 = icmp eq i32 %32, %19
  br i1 %53, label %30, label %31, !llvm.loop !36
}

define internal fastcc i32 @append_bits(ptr nocapture noundef %0, i32 noundef signext %1, i64 noundef zeroext %2) unnamed_addr #5 {
  br label %5

4:
  ret i32 %11

5:
  %6 = phi i32 [ 0, %3 ], [ %12, %5 ]
  %7 = phi i64 [ %2, %3 ], [ %13, %5 ]
  %8 = phi i32 [ %1, %3 ], [ %11, %5 ]
  %9 = lshr i64 %7, 48
  %10 = trunc nuw nsw i64 %9 to i32
  %11 = tail call fastcc i32 @multiply_add(ptr noundef %0, i32 noundef signext %8, i32 noundef signext 65536, i32 noundef signext %10) #8
  %12 = add nuw nsw i32 %6, 1
  %13 = shl i64 %7, 16
  %14 = icmp eq i32 %12, 4
  br i1 %14, label %4, label %5, !llvm.loop !37
}

define internal fastcc i32 @multiply_add(ptr nocapture noundef %0, i32 noundef signext %1, i32 noundef signext %2, i32 noundef signext %3) unnamed_addr #5 {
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
  %14 = load i16, ptr %13, align 2, !tbaa !31
  %15 = zext i16 %14 to i32
  %16 = mul i32 %15, %2
  %17 = add i32 %16, %11
  br label %18

18:
  %19 = phi i32 [ %17, %12 ], [ %11, %8 ]
  %20 = urem i32 %19, 10000
  %21 = trunc nuw nsw i32 %20 to i16
  %22 = getelementptr inbounds i16, ptr %0, i32 %10
  store i16 %21, ptr %22, align 2, !tbaa !31
  %23 = udiv i32 %19, 10000
  %24 = add nuw nsw i32 %10, 1
  %25 = icmp slt i32 %24, %1
  %26 = icmp ugt i32 %19, 9999
  %27 = select i1 %25, i1 true, i1 %26
  br i1 %27, label %8, label %28, !llvm.loop !38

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
attributes #2 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin "no-builtins" }
attributes #9 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"", !4, i64 0, !4, i64 8, !7, i64 16}
!4 = !{!"long long", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!"_Bool", !5, i64 0}
!8 = !{!9, !10, i64 0}
!9 = !{!"", !10, i64 0, !10, i64 4, !10, i64 8, !5, i64 12}
!10 = !{!"int", !5, i64 0}
!11 = !{!5, !5, i64 0}
!12 = !{!9, !5, i64 12}
!13 = !{!3, !4, i64 8}
!14 = !{!15, !10, i64 8}
!15 = !{!"", !16, i64 0, !16, i64 4, !10, i64 8, !10, i64 12}
!16 = !{!"any pointer", !5, i64 0}
!17 = !{!15, !10, i64 12}
!18 = distinct !{!18, !19, !20}
!19 = !{!"llvm.loop.mustprogress"}
!20 = !{!"llvm.loop.unroll.disable"}
!21 = !{!9, !10, i64 8}
!22 = distinct !{!22, !19, !20}
!23 = !{!15, !16, i64 0}
!24 = distinct !{!24, !19, !20}
!25 = distinct !{!25, !19, !20}
!26 = !{!15, !16, i64 4}
!27 = !{!3, !7, i64 16}
!28 = !{i8 0, i8 2}
!29 = !{}
!30 = distinct !{!30, !19, !20}
!31 = !{!32, !32, i64 0}
!32 = !{!"short", !5, i64 0}
!33 = !{!10, !10, i64 0}
!34 = distinct !{!34, !19, !20}
!35 = distinct !{!35, !19, !20}
!36 = distinct !{!36, !19, !20}
!37 = distinct !{!37, !19, !20}
!38 = distinct !{!38, !19, !20}
