source_filename = "libc/format_float.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.float_bits = type { i64, i64, i8 }
%struct.numeral = type { ptr, ptr, i32, i32 }

@.str = private unnamed_addr constant [4 x i8] c"NAN\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"nan\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"INF\00", align 1
@.str.3 = private unnamed_addr constant [4 x i8] c"inf\00", align 1
@expand_decimal.powers_of_five = internal unnamed_addr constant [9 x i32] [i32 1, i32 5, i32 25, i32 125, i32 625, i32 3125, i32 15625, i32 78125, i32 390625], align 8
@.str.4 = private unnamed_addr constant [2 x i8] c".\00", align 1
@.str.5 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1
@.str.6 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local void @__mdlc_format_float(ptr noundef %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = alloca [772 x i8], align 8
  %5 = alloca [193 x i16], align 8
  %6 = alloca %struct.float_bits, align 8
  %7 = alloca %struct.numeral, align 4
  call void @llvm.lifetime.start.p0(i64 772, ptr nonnull %4) #7
  call void @llvm.lifetime.start.p0(i64 386, ptr nonnull %5) #7
  store i64 %2, ptr %6, align 8, !tbaa !2
  %8 = getelementptr inbounds i8, ptr %6, i32 8
  store i64 0, ptr %8, align 8, !tbaa !8
  %9 = getelementptr inbounds i8, ptr %6, i32 16
  store i8 0, ptr %9, align 8, !tbaa !9
  store ptr %4, ptr %7, align 4, !tbaa !10
  %10 = getelementptr inbounds i8, ptr %7, i32 4
  store ptr %5, ptr %10, align 4, !tbaa !14
  %11 = getelementptr inbounds i8, ptr %7, i32 8
  store i32 0, ptr %11, align 4, !tbaa !15
  %12 = getelementptr inbounds i8, ptr %7, i32 12
  store i32 0, ptr %12, align 4, !tbaa !16
  call fastcc void @format_real(ptr noundef %0, ptr noundef %1, ptr noundef nonnull byval(%struct.float_bits) align 8 %6, ptr noundef nonnull byval(%struct.numeral) align 4 %7) #8
  call void @llvm.lifetime.end.p0(i64 386, ptr nonnull %5) #7
  call void @llvm.lifetime.end.p0(i64 772, ptr nonnull %4) #7
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @format_real(ptr noundef %0, ptr noundef %1, ptr nocapture noundef byval(%struct.float_bits) align 8 %2, ptr nocapture noundef byval(%struct.numeral) align 4 %3) unnamed_addr #2 {
  %5 = alloca [3 x i8], align 1
  %6 = alloca [8 x i8], align 8
  %7 = load i64, ptr %2, align 8, !tbaa !2
  %8 = lshr i64 %7, 32
  %9 = trunc nuw i64 %8 to i32
  %10 = getelementptr inbounds i8, ptr %2, i32 16
  %11 = load i8, ptr %10, align 8, !tbaa !9, !range !17, !noundef !18
  %12 = trunc nuw i8 %11 to i1
  %13 = select i1 %12, i32 16, i32 20
  %14 = shl nuw nsw i32 1, %13
  call void @llvm.lifetime.start.p0(i64 3, ptr nonnull %5) #7
  %15 = icmp slt i64 %7, 0
  br i1 %15, label %24, label %16

16:
  %17 = load i32, ptr %1, align 4, !tbaa !19
  %18 = and i32 %17, 6
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %27, label %20

20:
  %21 = and i32 %17, 2
  %22 = icmp eq i32 %21, 0
  %23 = select i1 %22, i8 32, i8 43
  br label %24

24:
  %25 = phi i8 [ %23, %20 ], [ 45, %4 ]
  %26 = getelementptr inbounds i8, ptr %5, i32 1
  store i8 %25, ptr %5, align 1, !tbaa !21
  br label %27

27:
  %28 = phi ptr [ %26, %24 ], [ %5, %16 ]
  %29 = select i1 %12, i32 32767, i32 2047
  %30 = lshr i32 %9, %13
  %31 = and i32 %30, %29
  %32 = zext nneg i32 %14 to i64
  %33 = shl nuw nsw i64 %32, 32
  %34 = add nsw i64 %33, -1
  %35 = and i64 %34, %7
  store i64 %35, ptr %2, align 8, !tbaa !2
  %36 = getelementptr inbounds i8, ptr %1, i32 12
  %37 = load i8, ptr %36, align 4, !tbaa !22
  %38 = icmp ult i8 %37, 97
  %39 = getelementptr inbounds i8, ptr %2, i32 8
  %40 = load i64, ptr %39, align 8, !tbaa !8
  %41 = or i64 %40, %35
  %42 = icmp eq i64 %41, 0
  %43 = icmp eq i32 %31, %29
  br i1 %43, label %44, label %54

44:
  %45 = load i32, ptr %1, align 4, !tbaa !19
  %46 = and i32 %45, -17
  store i32 %46, ptr %1, align 4, !tbaa !19
  %47 = ptrtoint ptr %28 to i32
  %48 = ptrtoint ptr %5 to i32
  %49 = sub i32 %47, %48
  %50 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %5, i32 noundef %49, i32 noundef 3) #9
  %51 = select i1 %38, ptr @.str, ptr @.str.1
  %52 = select i1 %38, ptr @.str.2, ptr @.str.3
  %53 = select i1 %42, ptr %52, ptr %51
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %53, i32 noundef 3) #9
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %50) #9
  br label %212

54:
  %55 = icmp eq i32 %31, 0
  br i1 %55, label %58, label %56

56:
  %57 = or i64 %35, %33
  store i64 %57, ptr %2, align 8, !tbaa !2
  br label %59

58:
  br i1 %42, label %64, label %59

59:
  %60 = phi i64 [ %57, %56 ], [ %35, %58 ]
  %61 = tail call i32 @llvm.umax.i32(i32 %31, i32 1)
  %62 = lshr i32 %29, 1
  %63 = sub nsw i32 %61, %62
  br label %64

64:
  %65 = phi i64 [ %60, %59 ], [ %35, %58 ]
  %66 = phi i32 [ %63, %59 ], [ 0, %58 ]
  %67 = or i8 %37, 32
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %6) #7
  %68 = getelementptr inbounds i8, ptr %6, i32 8
  %69 = icmp eq i8 %67, 97
  br i1 %69, label %70, label %120

70:
  %71 = getelementptr inbounds i8, ptr %28, i32 1
  store i8 48, ptr %28, align 1, !tbaa !21
  %72 = select i1 %38, i8 88, i8 120
  store i8 %72, ptr %71, align 1, !tbaa !21
  %73 = select i1 %12, i32 29, i32 14
  %74 = getelementptr inbounds i8, ptr %3, i32 8
  store i32 %73, ptr %74, align 4, !tbaa !15
  %75 = getelementptr inbounds i8, ptr %3, i32 12
  store i32 0, ptr %75, align 4, !tbaa !16
  %76 = select i1 %12, i32 12, i32 13
  %77 = load ptr, ptr %3, align 4, !tbaa !10
  br label %78

78:
  %79 = phi i32 [ %73, %70 ], [ %81, %78 ]
  %80 = phi i64 [ %40, %70 ], [ %87, %78 ]
  %81 = add nsw i32 %79, -1
  %82 = icmp eq i32 %81, %76
  %83 = select i1 %82, i64 %65, i64 %80
  %84 = trunc i64 %83 to i8
  %85 = and i8 %84, 15
  %86 = getelementptr inbounds i8, ptr %77, i32 %81
  store i8 %85, ptr %86, align 1, !tbaa !21
  %87 = lshr i64 %83, 4
  %88 = icmp eq i32 %81, 0
  br i1 %88, label %89, label %78, !llvm.loop !23

89:
  %90 = getelementptr inbounds i8, ptr %28, i32 2
  %91 = getelementptr inbounds i8, ptr %1, i32 8
  %92 = load i32, ptr %91, align 4, !tbaa !26
  %93 = icmp slt i32 %92, 0
  %94 = add nuw nsw i32 %92, 1
  %95 = select i1 %93, i32 %73, i32 %94
  call fastcc void @keep_digits(ptr noundef nonnull %3, i32 noundef %95, i32 noundef 16) #8
  %96 = load i32, ptr %91, align 4, !tbaa !26
  %97 = icmp slt i32 %96, 0
  br i1 %97, label %98, label %101

98:
  %99 = load i32, ptr %74, align 4
  %100 = tail call i32 @llvm.usub.sat.i32(i32 %99, i32 1)
  store i32 %100, ptr %91, align 4, !tbaa !26
  br label %101

101:
  %102 = tail call i32 @llvm.abs.i32(i32 %66, i1 true)
  br label %103

103:
  %104 = phi i32 [ %107, %103 ], [ %102, %101 ]
  %105 = phi ptr [ %112, %103 ], [ %68, %101 ]
  %106 = freeze i32 %104
  %107 = udiv i32 %106, 10
  %108 = mul i32 %107, 10
  %109 = sub i32 %106, %108
  %110 = trunc nuw nsw i32 %109 to i8
  %111 = or disjoint i8 %110, 48
  %112 = getelementptr inbounds i8, ptr %105, i32 -1
  store i8 %111, ptr %112, align 1, !tbaa !21
  %113 = icmp ugt i32 %104, 9
  br i1 %113, label %103, label %114, !llvm.loop !27

114:
  %115 = select i1 %38, i8 80, i8 112
  %116 = icmp slt i32 %66, 0
  %117 = select i1 %116, i8 45, i8 43
  %118 = getelementptr inbounds i8, ptr %105, i32 -2
  store i8 %117, ptr %118, align 1, !tbaa !21
  %119 = getelementptr inbounds i8, ptr %105, i32 -3
  store i8 %115, ptr %119, align 1, !tbaa !21
  br label %202

120:
  %121 = select i1 %12, i32 -112, i32 -52
  %122 = add nsw i32 %66, %121
  call fastcc void @expand_decimal(ptr noundef nonnull %3, ptr noundef nonnull %2, i32 noundef %122) #8
  %123 = getelementptr inbounds i8, ptr %1, i32 8
  %124 = load i32, ptr %123, align 4, !tbaa !26
  %125 = icmp slt i32 %124, 0
  br i1 %125, label %128, label %126

126:
  %127 = icmp eq i8 %67, 103
  br i1 %127, label %130, label %135

128:
  store i32 6, ptr %123, align 4, !tbaa !26
  %129 = icmp eq i8 %67, 103
  br i1 %129, label %132, label %135

130:
  %131 = icmp eq i32 %124, 0
  br i1 %131, label %148, label %132

132:
  %133 = phi i32 [ %124, %130 ], [ 6, %128 ]
  %134 = add nsw i32 %133, -1
  store i32 %134, ptr %123, align 4, !tbaa !26
  br label %148

135:
  %136 = phi i32 [ 6, %128 ], [ %124, %126 ]
  %137 = add nuw nsw i32 %136, 1
  %138 = icmp eq i8 %67, 102
  br i1 %138, label %139, label %143

139:
  %140 = getelementptr inbounds i8, ptr %3, i32 12
  %141 = load i32, ptr %140, align 4, !tbaa !16
  %142 = add nsw i32 %141, %137
  call fastcc void @keep_digits(ptr noundef nonnull %3, i32 noundef %142, i32 noundef 10) #8
  br label %199

143:
  call fastcc void @keep_digits(ptr noundef nonnull %3, i32 noundef %137, i32 noundef 10) #8
  %144 = icmp eq i8 %67, 101
  br i1 %144, label %145, label %199

145:
  %146 = getelementptr inbounds i8, ptr %3, i32 12
  %147 = load i32, ptr %146, align 4, !tbaa !16
  br label %175

148:
  %149 = phi i32 [ 1, %130 ], [ %133, %132 ]
  call fastcc void @keep_digits(ptr noundef nonnull %3, i32 noundef %149, i32 noundef 10) #8
  %150 = getelementptr inbounds i8, ptr %3, i32 12
  %151 = load i32, ptr %150, align 4, !tbaa !16
  %152 = icmp slt i32 %151, -4
  br i1 %152, label %156, label %153

153:
  %154 = load i32, ptr %123, align 4, !tbaa !26
  %155 = icmp sgt i32 %151, %154
  br label %156

156:
  %157 = phi i1 [ true, %148 ], [ %155, %153 ]
  %158 = load i32, ptr %1, align 4, !tbaa !19
  %159 = and i32 %158, 8
  %160 = icmp eq i32 %159, 0
  br i1 %160, label %163, label %161

161:
  %162 = load i32, ptr %123, align 4, !tbaa !26
  br label %167

163:
  %164 = getelementptr inbounds i8, ptr %3, i32 8
  %165 = load i32, ptr %164, align 4, !tbaa !15
  %166 = add nsw i32 %165, -1
  store i32 %166, ptr %123, align 4, !tbaa !26
  br label %167

167:
  %168 = phi i32 [ %162, %161 ], [ %166, %163 ]
  %169 = select i1 %157, i32 0, i32 %151
  %170 = sub nsw i32 %168, %169
  %171 = icmp sgt i32 %170, -1
  %172 = and i1 %157, %171
  br i1 %172, label %175, label %173

173:
  %174 = tail call i32 @llvm.smax.i32(i32 %170, i32 0)
  store i32 %174, ptr %123, align 4, !tbaa !26
  br i1 %157, label %175, label %199

175:
  %176 = phi i32 [ %147, %145 ], [ %151, %173 ], [ %151, %167 ]
  %177 = tail call i32 @llvm.abs.i32(i32 %176, i1 true)
  br label %178

178:
  %179 = phi i32 [ %183, %178 ], [ %177, %175 ]
  %180 = phi i32 [ %189, %178 ], [ 2, %175 ]
  %181 = phi ptr [ %188, %178 ], [ %68, %175 ]
  %182 = freeze i32 %179
  %183 = udiv i32 %182, 10
  %184 = mul i32 %183, 10
  %185 = sub i32 %182, %184
  %186 = trunc nuw nsw i32 %185 to i8
  %187 = or disjoint i8 %186, 48
  %188 = getelementptr inbounds i8, ptr %181, i32 -1
  store i8 %187, ptr %188, align 1, !tbaa !21
  %189 = add nsw i32 %180, -1
  %190 = icmp ugt i32 %179, 9
  %191 = icmp sgt i32 %180, 1
  %192 = select i1 %190, i1 true, i1 %191
  br i1 %192, label %178, label %193, !llvm.loop !27

193:
  %194 = select i1 %38, i8 69, i8 101
  %195 = icmp slt i32 %176, 0
  %196 = select i1 %195, i8 45, i8 43
  %197 = getelementptr inbounds i8, ptr %181, i32 -2
  store i8 %196, ptr %197, align 1, !tbaa !21
  %198 = getelementptr inbounds i8, ptr %181, i32 -3
  store i8 %194, ptr %198, align 1, !tbaa !21
  br label %202

199:
  %200 = getelementptr inbounds i8, ptr %3, i32 12
  %201 = load i32, ptr %200, align 4, !tbaa !16
  br label %202

202:
  %203 = phi ptr [ %90, %114 ], [ %28, %193 ], [ %28, %199 ]
  %204 = phi ptr [ %119, %114 ], [ %198, %193 ], [ %68, %199 ]
  %205 = phi i32 [ 0, %114 ], [ 0, %193 ], [ %201, %199 ]
  %206 = ptrtoint ptr %203 to i32
  %207 = ptrtoint ptr %5 to i32
  %208 = sub i32 %206, %207
  %209 = ptrtoint ptr %68 to i32
  %210 = ptrtoint ptr %204 to i32
  %211 = sub i32 %209, %210
  call fastcc void @put_number(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %3, i32 noundef %205, ptr noundef nonnull %5, i32 noundef %208, ptr noundef nonnull %204, i32 noundef %211) #8
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %6) #7
  br label %212

212:
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %5) #7
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @__mdlc_open_field(ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_put(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_repeat(ptr noundef, i8 noundef zeroext, i32 noundef) local_unnamed_addr #3

define internal fastcc void @keep_digits(ptr nocapture noundef %0, i32 noundef %1, i32 noundef %2) unnamed_addr #4 {
  %4 = getelementptr inbounds i8, ptr %0, i32 8
  %5 = load i32, ptr %4, align 4, !tbaa !15
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %18, label %7

7:
  %8 = load ptr, ptr %0, align 4, !tbaa !10
  %9 = getelementptr i8, ptr %8, i32 -1
  br label %10

10:
  %11 = phi i32 [ %5, %7 ], [ %16, %15 ]
  %12 = getelementptr i8, ptr %9, i32 %11
  %13 = load i8, ptr %12, align 1, !tbaa !21
  %14 = icmp eq i8 %13, 0
  br i1 %14, label %15, label %18

15:
  %16 = add nsw i32 %11, -1
  store i32 %16, ptr %4, align 4, !tbaa !15
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %10, !llvm.loop !28

18:
  %19 = phi i32 [ 0, %3 ], [ %11, %10 ], [ 0, %15 ]
  %20 = icmp sgt i32 %19, %1
  br i1 %20, label %21, label %82

21:
  %22 = load ptr, ptr %0, align 4, !tbaa !10
  %23 = add nsw i32 %1, 1
  %24 = icmp slt i32 %23, %19
  br i1 %24, label %33, label %25

25:
  %26 = icmp sgt i32 %1, 0
  br i1 %26, label %27, label %33

27:
  %28 = getelementptr i8, ptr %22, i32 %1
  %29 = getelementptr i8, ptr %28, i32 -1
  %30 = load i8, ptr %29, align 1, !tbaa !21
  %31 = and i8 %30, 1
  %32 = zext nneg i8 %31 to i32
  br label %37

33:
  %34 = phi i32 [ 1, %21 ], [ 0, %25 ]
  %35 = icmp sgt i32 %1, -1
  br i1 %35, label %37, label %36

36:
  store i32 0, ptr %4, align 4, !tbaa !15
  br label %82

37:
  %38 = phi i32 [ %32, %27 ], [ %34, %33 ]
  %39 = getelementptr inbounds i8, ptr %22, i32 %1
  %40 = load i8, ptr %39, align 1, !tbaa !21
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
  %53 = load i8, ptr %52, align 1, !tbaa !21
  %54 = zext i8 %53 to i32
  %55 = icmp eq i32 %48, %54
  br i1 %55, label %56, label %59

56:
  %57 = add nsw i32 %50, -1
  %58 = icmp eq i32 %57, 0
  br i1 %58, label %62, label %49, !llvm.loop !29

59:
  %60 = getelementptr i8, ptr %51, i32 -1
  %61 = add i8 %53, 1
  store i8 %61, ptr %60, align 1, !tbaa !21
  br label %66

62:
  store i8 1, ptr %22, align 1, !tbaa !21
  %63 = getelementptr inbounds i8, ptr %0, i32 12
  %64 = load i32, ptr %63, align 4, !tbaa !16
  %65 = add nsw i32 %64, 1
  store i32 %65, ptr %63, align 4, !tbaa !16
  store i32 1, ptr %4, align 4, !tbaa !15
  br label %70

66:
  %67 = phi i32 [ %50, %59 ], [ %1, %37 ]
  %68 = tail call i32 @llvm.smax.i32(i32 %67, i32 0)
  store i32 %68, ptr %4, align 4, !tbaa !15
  %69 = icmp slt i32 %67, 1
  br i1 %69, label %82, label %70

70:
  %71 = phi i32 [ 1, %62 ], [ %68, %66 ]
  %72 = load ptr, ptr %0, align 4, !tbaa !10
  %73 = getelementptr i8, ptr %72, i32 -1
  br label %74

74:
  %75 = phi i32 [ %71, %70 ], [ %80, %79 ]
  %76 = getelementptr i8, ptr %73, i32 %75
  %77 = load i8, ptr %76, align 1, !tbaa !21
  %78 = icmp eq i8 %77, 0
  br i1 %78, label %79, label %82

79:
  %80 = add nsw i32 %75, -1
  store i32 %80, ptr %4, align 4, !tbaa !15
  %81 = icmp eq i32 %80, 0
  br i1 %81, label %82, label %74, !llvm.loop !28

82:
  ret void
}

define internal fastcc void @expand_decimal(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, i32 noundef %2) unnamed_addr #4 {
  %4 = getelementptr inbounds i8, ptr %0, i32 4
  %5 = load ptr, ptr %4, align 4, !tbaa !14
  %6 = getelementptr inbounds i8, ptr %0, i32 12
  store i32 0, ptr %6, align 4, !tbaa !16
  %7 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %7, align 4, !tbaa !15
  %8 = load i64, ptr %1, align 8, !tbaa !2
  %9 = tail call fastcc i32 @append_bits(ptr noundef %5, i32 noundef 0, i64 noundef %8) #8
  %10 = getelementptr inbounds i8, ptr %1, i32 16
  %11 = load i8, ptr %10, align 8, !tbaa !9, !range !17, !noundef !18
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %13, label %17

13:
  %14 = getelementptr inbounds i8, ptr %1, i32 8
  %15 = load i64, ptr %14, align 8, !tbaa !8
  %16 = tail call fastcc i32 @append_bits(ptr noundef %5, i32 noundef %9, i64 noundef %15) #8
  br label %17

17:
  %18 = phi i32 [ %16, %13 ], [ %9, %3 ]
  %19 = icmp eq i32 %18, 0
  br i1 %19, label %86, label %20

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
  %32 = tail call fastcc i32 @multiply_add(ptr noundef %5, i32 noundef %28, i32 noundef %31, i32 noundef 0) #8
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
  store i32 %49, ptr %7, align 4, !tbaa !15
  %50 = tail call i32 @llvm.smin.i32(i32 %2, i32 0)
  %51 = add i32 %50, -1
  %52 = add i32 %51, %49
  store i32 %52, ptr %6, align 4, !tbaa !16
  %53 = icmp sgt i32 %49, 0
  br i1 %53, label %63, label %86

54:
  %55 = phi i32 [ %60, %54 ], [ %23, %25 ]
  %56 = phi i32 [ %61, %54 ], [ %26, %25 ]
  %57 = tail call i32 @llvm.umin.i32(i32 %56, i32 8)
  %58 = getelementptr inbounds [9 x i32], ptr @expand_decimal.powers_of_five, i32 0, i32 %57
  %59 = load i32, ptr %58, align 4, !tbaa !33
  %60 = tail call fastcc i32 @multiply_add(ptr noundef %5, i32 noundef %55, i32 noundef %59, i32 noundef 0) #8
  %61 = add nsw i32 %56, -8
  %62 = icmp ugt i32 %56, 8
  br i1 %62, label %54, label %35, !llvm.loop !34

63:
  %64 = phi i32 [ %77, %74 ], [ 0, %35 ]
  %65 = phi i32 [ %84, %74 ], [ 0, %35 ]
  %66 = phi i32 [ %82, %74 ], [ %49, %35 ]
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
  %76 = freeze i32 %75
  %77 = udiv i32 %76, 10
  %78 = mul i32 %77, 10
  %79 = sub i32 %76, %78
  %80 = trunc nuw nsw i32 %79 to i8
  %81 = load ptr, ptr %0, align 4, !tbaa !10
  %82 = add nsw i32 %66, -1
  %83 = getelementptr inbounds i8, ptr %81, i32 %82
  store i8 %80, ptr %83, align 1, !tbaa !21
  %84 = add nuw nsw i32 %65, 1
  %85 = icmp eq i32 %84, %49
  br i1 %85, label %86, label %63, !llvm.loop !35

86:
  ret void
}

define internal fastcc void @put_number(ptr noundef %0, ptr noundef %1, ptr nocapture noundef readonly %2, i32 noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6, i32 noundef %7) unnamed_addr #2 {
  %9 = getelementptr inbounds i8, ptr %1, i32 8
  %10 = load i32, ptr %9, align 4, !tbaa !26
  %11 = icmp sgt i32 %10, 0
  br i1 %11, label %16, label %12

12:
  %13 = load i32, ptr %1, align 4, !tbaa !19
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
  %25 = tail call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef %4, i32 noundef %5, i32 noundef %24) #9
  %26 = icmp sgt i32 %18, %19
  br i1 %26, label %30, label %27

27:
  %28 = getelementptr inbounds i8, ptr %1, i32 12
  %29 = getelementptr inbounds i8, ptr %2, i32 8
  br label %31

30:
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef %6, i32 noundef %7) #9
  tail call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %25) #9
  ret void

31:
  %32 = phi i32 [ %18, %27 ], [ %52, %51 ]
  %33 = load i8, ptr %28, align 4, !tbaa !22
  %34 = icmp ult i8 %33, 97
  %35 = select i1 %34, ptr @.str.5, ptr @.str.6
  %36 = icmp sgt i32 %32, -1
  br i1 %36, label %37, label %45

37:
  %38 = load i32, ptr %29, align 4, !tbaa !15
  %39 = icmp slt i32 %32, %38
  br i1 %39, label %40, label %45

40:
  %41 = load ptr, ptr %2, align 4, !tbaa !10
  %42 = getelementptr inbounds i8, ptr %41, i32 %32
  %43 = load i8, ptr %42, align 1, !tbaa !21
  %44 = zext i8 %43 to i32
  br label %45

45:
  %46 = phi i32 [ %44, %40 ], [ 0, %37 ], [ 0, %31 ]
  %47 = getelementptr inbounds i8, ptr %35, i32 %46
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %47, i32 noundef 1) #9
  %48 = icmp eq i32 %32, %3
  %49 = and i1 %17, %48
  br i1 %49, label %50, label %51

50:
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull @.str.4, i32 noundef 1) #9
  br label %51

51:
  %52 = add i32 %32, 1
  %53 = icmp eq i32 %32, %19
  br i1 %53, label %30, label %31, !llvm.loop !36
}

define internal fastcc i32 @append_bits(ptr nocapture noundef %0, i32 noundef %1, i64 noundef %2) unnamed_addr #5 {
  br label %5

4:
  ret i32 %11

5:
  %6 = phi i32 [ 0, %3 ], [ %12, %5 ]
  %7 = phi i64 [ %2, %3 ], [ %13, %5 ]
  %8 = phi i32 [ %1, %3 ], [ %11, %5 ]
  %9 = lshr i64 %7, 48
  %10 = trunc nuw nsw i64 %9 to i32
  %11 = tail call fastcc i32 @multiply_add(ptr noundef %0, i32 noundef %8, i32 noundef 65536, i32 noundef %10) #8
  %12 = add nuw nsw i32 %6, 1
  %13 = shl i64 %7, 16
  %14 = icmp eq i32 %12, 4
  br i1 %14, label %4, label %5, !llvm.loop !37
}

define internal fastcc i32 @multiply_add(ptr nocapture noundef %0, i32 noundef %1, i32 noundef %2, i32 noundef %3) unnamed_addr #5 {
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
  %14 = load i16, ptr %13, align 2, !tbaa !31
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
  store i16 %24, ptr %25, align 2, !tbaa !31
  %26 = add nuw nsw i32 %10, 1
  %27 = icmp slt i32 %26, %1
  %28 = icmp ugt i32 %19, 9999
  %29 = select i1 %27, i1 true, i1 %28
  br i1 %29, label %8, label %30, !llvm.loop !38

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
!8 = !{!3, !4, i64 8}
!9 = !{!3, !7, i64 16}
!10 = !{!11, !12, i64 0}
!11 = !{!"", !12, i64 0, !12, i64 4, !13, i64 8, !13, i64 12}
!12 = !{!"any pointer", !5, i64 0}
!13 = !{!"int", !5, i64 0}
!14 = !{!11, !12, i64 4}
!15 = !{!11, !13, i64 8}
!16 = !{!11, !13, i64 12}
!17 = !{i8 0, i8 2}
!18 = !{}
!19 = !{!20, !13, i64 0}
!20 = !{!"", !13, i64 0, !13, i64 4, !13, i64 8, !5, i64 12}
!21 = !{!5, !5, i64 0}
!22 = !{!20, !5, i64 12}
!23 = distinct !{!23, !24, !25}
!24 = !{!"llvm.loop.mustprogress"}
!25 = !{!"llvm.loop.unroll.disable"}
!26 = !{!20, !13, i64 8}
!27 = distinct !{!27, !24, !25}
!28 = distinct !{!28, !24, !25}
!29 = distinct !{!29, !24, !25}
!30 = distinct !{!30, !24, !25}
!31 = !{!32, !32, i64 0}
!32 = !{!"short", !5, i64 0}
!33 = !{!13, !13, i64 0}
!34 = distinct !{!34, !24, !25}
!35 = distinct !{!35, !24, !25}
!36 = distinct !{!36, !24, !25}
!37 = distinct !{!37, !24, !25}
!38 = distinct !{!38, !24, !25}
