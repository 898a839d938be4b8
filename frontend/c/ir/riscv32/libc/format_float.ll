source_filename = "libc/format_float.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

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

define dso_local void @__mdlc_format_float(ptr noundef %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #0 {
  %4 = alloca [772 x i8], align 1
  %5 = alloca [193 x i16], align 2
  %6 = alloca %struct.float_bits, align 8
  %7 = alloca %struct.numeral, align 4
  call void @llvm.lifetime.start.p0(i64 772, ptr nonnull %4) #7
  call void @llvm.lifetime.start.p0(i64 386, ptr nonnull %5) #7
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %6) #7
  store i64 %2, ptr %6, align 8, !tbaa !5
  %8 = getelementptr inbounds i8, ptr %6, i32 8
  store i64 0, ptr %8, align 8, !tbaa !5
  %9 = getelementptr inbounds i8, ptr %6, i32 16
  store i8 0, ptr %9, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #7
  store ptr %4, ptr %7, align 4, !tbaa !11
  %10 = getelementptr inbounds i8, ptr %7, i32 4
  store ptr %5, ptr %10, align 4, !tbaa !11
  %11 = getelementptr inbounds i8, ptr %7, i32 8
  store i32 0, ptr %11, align 4, !tbaa !13
  %12 = getelementptr inbounds i8, ptr %7, i32 12
  store i32 0, ptr %12, align 4, !tbaa !13
  call fastcc void @format_real(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %6, ptr noundef nonnull %7) #8
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %6) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #7
  call void @llvm.lifetime.end.p0(i64 386, ptr nonnull %5) #7
  call void @llvm.lifetime.end.p0(i64 772, ptr nonnull %4) #7
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @format_real(ptr noundef %0, ptr noundef %1, ptr nocapture noundef %2, ptr nocapture noundef %3) unnamed_addr #2 {
  %5 = alloca [3 x i8], align 1
  %6 = alloca [8 x i8], align 1
  %7 = load i64, ptr %2, align 8, !tbaa !15
  %8 = lshr i64 %7, 32
  %9 = trunc nuw i64 %8 to i32
  %10 = getelementptr inbounds i8, ptr %2, i32 16
  %11 = load i8, ptr %10, align 8, !tbaa !17, !range !18, !noundef !19
  %12 = trunc nuw i8 %11 to i1
  %13 = select i1 %12, i32 16, i32 20
  %14 = shl nuw nsw i32 1, %13
  call void @llvm.lifetime.start.p0(i64 3, ptr nonnull %5) #7
  %15 = icmp slt i64 %7, 0
  br i1 %15, label %24, label %16

16:
  %17 = load i32, ptr %1, align 4, !tbaa !20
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
  store i8 %25, ptr %5, align 1, !tbaa !22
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
  store i64 %35, ptr %2, align 8, !tbaa !15
  %36 = getelementptr inbounds i8, ptr %1, i32 12
  %37 = load i8, ptr %36, align 4, !tbaa !23
  %38 = icmp ult i8 %37, 97
  %39 = getelementptr inbounds i8, ptr %2, i32 8
  %40 = load i64, ptr %39, align 8, !tbaa !24
  %41 = or i64 %40, %35
  %42 = icmp eq i64 %41, 0
  %43 = icmp eq i32 %31, %29
  br i1 %43, label %44, label %54

44:
  %45 = load i32, ptr %1, align 4, !tbaa !20
  %46 = and i32 %45, -17
  store i32 %46, ptr %1, align 4, !tbaa !20
  %47 = ptrtoint ptr %28 to i32
  %48 = ptrtoint ptr %5 to i32
  %49 = sub i32 %47, %48
  %50 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %5, i32 noundef %49, i32 noundef 3) #9
  %51 = select i1 %38, ptr @.str, ptr @.str.1
  %52 = select i1 %38, ptr @.str.2, ptr @.str.3
  %53 = select i1 %42, ptr %52, ptr %51
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %53, i32 noundef 3) #9
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %50) #9
  br label %219

54:
  %55 = icmp eq i32 %31, 0
  br i1 %55, label %58, label %56

56:
  %57 = or i64 %35, %33
  store i64 %57, ptr %2, align 8, !tbaa !15
  br label %59

58:
  br i1 %42, label %63, label %59

59:
  %60 = tail call i32 @llvm.umax.i32(i32 %31, i32 1)
  %61 = lshr i32 %29, 1
  %62 = sub nsw i32 %60, %61
  br label %63

63:
  %64 = phi i32 [ %62, %59 ], [ 0, %58 ]
  %65 = or i8 %37, 32
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %6) #7
  %66 = getelementptr inbounds i8, ptr %6, i32 8
  %67 = icmp eq i8 %65, 97
  br i1 %67, label %68, label %127

68:
  %69 = getelementptr inbounds i8, ptr %28, i32 1
  store i8 48, ptr %28, align 1, !tbaa !22
  %70 = select i1 %38, i8 88, i8 120
  store i8 %70, ptr %69, align 1, !tbaa !22
  %71 = select i1 %12, i32 29, i32 14
  %72 = getelementptr inbounds i8, ptr %3, i32 8
  store i32 %71, ptr %72, align 4, !tbaa !25
  %73 = getelementptr inbounds i8, ptr %3, i32 12
  store i32 0, ptr %73, align 4, !tbaa !27
  br label %74

74:
  %75 = phi i32 [ %71, %68 ], [ %77, %84 ]
  %76 = phi i64 [ %40, %68 ], [ %90, %84 ]
  %77 = add nsw i32 %75, -1
  %78 = load i8, ptr %10, align 8, !tbaa !17, !range !18, !noundef !19
  %79 = trunc nuw i8 %78 to i1
  %80 = select i1 %79, i32 12, i32 13
  %81 = icmp eq i32 %77, %80
  br i1 %81, label %82, label %84

82:
  %83 = load i64, ptr %2, align 8, !tbaa !15
  br label %84

84:
  %85 = phi i64 [ %83, %82 ], [ %76, %74 ]
  %86 = trunc i64 %85 to i8
  %87 = and i8 %86, 15
  %88 = load ptr, ptr %3, align 4, !tbaa !28
  %89 = getelementptr inbounds i8, ptr %88, i32 %77
  store i8 %87, ptr %89, align 1, !tbaa !22
  %90 = lshr i64 %85, 4
  %91 = icmp eq i32 %77, 0
  br i1 %91, label %92, label %74, !llvm.loop !29

92:
  %93 = getelementptr inbounds i8, ptr %28, i32 2
  %94 = getelementptr inbounds i8, ptr %1, i32 8
  %95 = load i32, ptr %94, align 4, !tbaa !32
  %96 = icmp slt i32 %95, 0
  br i1 %96, label %97, label %99

97:
  %98 = load i32, ptr %72, align 4, !tbaa !25
  br label %101

99:
  %100 = add nuw nsw i32 %95, 1
  br label %101

101:
  %102 = phi i32 [ %98, %97 ], [ %100, %99 ]
  tail call fastcc void @keep_digits(ptr noundef nonnull %3, i32 noundef %102, i32 noundef 16) #8
  %103 = load i32, ptr %94, align 4, !tbaa !32
  %104 = icmp slt i32 %103, 0
  br i1 %104, label %105, label %108

105:
  %106 = load i32, ptr %72, align 4, !tbaa !25
  %107 = tail call i32 @llvm.usub.sat.i32(i32 %106, i32 1)
  store i32 %107, ptr %94, align 4, !tbaa !32
  br label %108

108:
  %109 = tail call i32 @llvm.abs.i32(i32 %64, i1 true)
  br label %110

110:
  %111 = phi i32 [ %114, %110 ], [ %109, %108 ]
  %112 = phi ptr [ %119, %110 ], [ %66, %108 ]
  %113 = freeze i32 %111
  %114 = udiv i32 %113, 10
  %115 = mul i32 %114, 10
  %116 = sub i32 %113, %115
  %117 = trunc nuw nsw i32 %116 to i8
  %118 = or disjoint i8 %117, 48
  %119 = getelementptr inbounds i8, ptr %112, i32 -1
  store i8 %118, ptr %119, align 1, !tbaa !22
  %120 = icmp ugt i32 %111, 9
  br i1 %120, label %110, label %121, !llvm.loop !33

121:
  %122 = select i1 %38, i8 80, i8 112
  %123 = icmp slt i32 %64, 0
  %124 = select i1 %123, i8 45, i8 43
  %125 = getelementptr inbounds i8, ptr %112, i32 -2
  store i8 %124, ptr %125, align 1, !tbaa !22
  %126 = getelementptr inbounds i8, ptr %112, i32 -3
  store i8 %122, ptr %126, align 1, !tbaa !22
  br label %209

127:
  %128 = select i1 %12, i32 -112, i32 -52
  %129 = add nsw i32 %64, %128
  tail call fastcc void @expand_decimal(ptr noundef %3, ptr noundef nonnull %2, i32 noundef %129) #8
  %130 = getelementptr inbounds i8, ptr %1, i32 8
  %131 = load i32, ptr %130, align 4, !tbaa !32
  %132 = icmp slt i32 %131, 0
  br i1 %132, label %135, label %133

133:
  %134 = icmp eq i8 %65, 103
  br i1 %134, label %137, label %142

135:
  store i32 6, ptr %130, align 4, !tbaa !32
  %136 = icmp eq i8 %65, 103
  br i1 %136, label %139, label %142

137:
  %138 = icmp eq i32 %131, 0
  br i1 %138, label %155, label %139

139:
  %140 = phi i32 [ %131, %137 ], [ 6, %135 ]
  %141 = add nsw i32 %140, -1
  store i32 %141, ptr %130, align 4, !tbaa !32
  br label %155

142:
  %143 = phi i32 [ 6, %135 ], [ %131, %133 ]
  %144 = add nuw nsw i32 %143, 1
  %145 = icmp eq i8 %65, 102
  br i1 %145, label %146, label %150

146:
  %147 = getelementptr inbounds i8, ptr %3, i32 12
  %148 = load i32, ptr %147, align 4, !tbaa !27
  %149 = add nsw i32 %148, %144
  tail call fastcc void @keep_digits(ptr noundef %3, i32 noundef %149, i32 noundef 10) #8
  br label %206

150:
  tail call fastcc void @keep_digits(ptr noundef %3, i32 noundef %144, i32 noundef 10) #8
  %151 = icmp eq i8 %65, 101
  br i1 %151, label %152, label %206

152:
  %153 = getelementptr inbounds i8, ptr %3, i32 12
  %154 = load i32, ptr %153, align 4, !tbaa !27
  br label %182

155:
  %156 = phi i32 [ 1, %137 ], [ %140, %139 ]
  tail call fastcc void @keep_digits(ptr noundef %3, i32 noundef %156, i32 noundef 10) #8
  %157 = getelementptr inbounds i8, ptr %3, i32 12
  %158 = load i32, ptr %157, align 4, !tbaa !27
  %159 = icmp slt i32 %158, -4
  br i1 %159, label %163, label %160

160:
  %161 = load i32, ptr %130, align 4, !tbaa !32
  %162 = icmp sgt i32 %158, %161
  br label %163

163:
  %164 = phi i1 [ true, %155 ], [ %162, %160 ]
  %165 = load i32, ptr %1, align 4, !tbaa !20
  %166 = and i32 %165, 8
  %167 = icmp eq i32 %166, 0
  br i1 %167, label %170, label %168

168:
  %169 = load i32, ptr %130, align 4, !tbaa !32
  br label %174

170:
  %171 = getelementptr inbounds i8, ptr %3, i32 8
  %172 = load i32, ptr %171, align 4, !tbaa !25
  %173 = add nsw i32 %172, -1
  store i32 %173, ptr %130, align 4, !tbaa !32
  br label %174

174:
  %175 = phi i32 [ %169, %168 ], [ %173, %170 ]
  %176 = select i1 %164, i32 0, i32 %158
  %177 = sub nsw i32 %175, %176
  %178 = icmp sgt i32 %177, -1
  %179 = and i1 %164, %178
  br i1 %179, label %182, label %180

180:
  %181 = tail call i32 @llvm.smax.i32(i32 %177, i32 0)
  store i32 %181, ptr %130, align 4, !tbaa !32
  br i1 %164, label %182, label %206

182:
  %183 = phi i32 [ %154, %152 ], [ %158, %180 ], [ %158, %174 ]
  %184 = tail call i32 @llvm.abs.i32(i32 %183, i1 true)
  br label %185

185:
  %186 = phi i32 [ %190, %185 ], [ %184, %182 ]
  %187 = phi i32 [ %196, %185 ], [ 2, %182 ]
  %188 = phi ptr [ %195, %185 ], [ %66, %182 ]
  %189 = freeze i32 %186
  %190 = udiv i32 %189, 10
  %191 = mul i32 %190, 10
  %192 = sub i32 %189, %191
  %193 = trunc nuw nsw i32 %192 to i8
  %194 = or disjoint i8 %193, 48
  %195 = getelementptr inbounds i8, ptr %188, i32 -1
  store i8 %194, ptr %195, align 1, !tbaa !22
  %196 = add nsw i32 %187, -1
  %197 = icmp ugt i32 %186, 9
  %198 = icmp sgt i32 %187, 1
  %199 = select i1 %197, i1 true, i1 %198
  br i1 %199, label %185, label %200, !llvm.loop !33

200:
  %201 = select i1 %38, i8 69, i8 101
  %202 = icmp slt i32 %183, 0
  %203 = select i1 %202, i8 45, i8 43
  %204 = getelementptr inbounds i8, ptr %188, i32 -2
  store i8 %203, ptr %204, align 1, !tbaa !22
  %205 = getelementptr inbounds i8, ptr %188, i32 -3
  store i8 %201, ptr %205, align 1, !tbaa !22
  br label %209

206:
  %207 = getelementptr inbounds i8, ptr %3, i32 12
  %208 = load i32, ptr %207, align 4, !tbaa !27
  br label %209

209:
  %210 = phi ptr [ %93, %121 ], [ %28, %200 ], [ %28, %206 ]
  %211 = phi ptr [ %126, %121 ], [ %205, %200 ], [ %66, %206 ]
  %212 = phi i32 [ 0, %121 ], [ 0, %200 ], [ %208, %206 ]
  %213 = ptrtoint ptr %210 to i32
  %214 = ptrtoint ptr %5 to i32
  %215 = sub i32 %213, %214
  %216 = ptrtoint ptr %66 to i32
  %217 = ptrtoint ptr %211 to i32
  %218 = sub i32 %216, %217
  call fastcc void @put_number(ptr noundef %0, ptr noundef %1, ptr noundef %3, i32 noundef %212, ptr noundef nonnull %5, i32 noundef %215, ptr noundef nonnull %211, i32 noundef %218) #8
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %6) #7
  br label %219

219:
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %5) #7
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local void @__mdlc_format_quad(ptr noundef %0, ptr noundef %1, ptr nocapture noundef readonly %2) local_unnamed_addr #0 {
  %4 = alloca [11568 x i8], align 1
  %5 = alloca [2892 x i16], align 2
  %6 = alloca %struct.float_bits, align 8
  %7 = alloca %struct.numeral, align 4
  call void @llvm.lifetime.start.p0(i64 11568, ptr nonnull %4) #7
  call void @llvm.lifetime.start.p0(i64 5784, ptr nonnull %5) #7
  %8 = getelementptr inbounds i8, ptr %2, i32 8
  %9 = load i64, ptr %8, align 8, !tbaa !5
  %10 = load i64, ptr %2, align 8, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %6) #7
  store i64 %9, ptr %6, align 8, !tbaa !5
  %11 = getelementptr inbounds i8, ptr %6, i32 8
  store i64 %10, ptr %11, align 8, !tbaa !5
  %12 = getelementptr inbounds i8, ptr %6, i32 16
  store i8 1, ptr %12, align 8, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #7
  store ptr %4, ptr %7, align 4, !tbaa !11
  %13 = getelementptr inbounds i8, ptr %7, i32 4
  store ptr %5, ptr %13, align 4, !tbaa !11
  %14 = getelementptr inbounds i8, ptr %7, i32 8
  store i32 0, ptr %14, align 4, !tbaa !13
  %15 = getelementptr inbounds i8, ptr %7, i32 12
  store i32 0, ptr %15, align 4, !tbaa !13
  call fastcc void @format_real(ptr noundef %0, ptr noundef %1, ptr noundef nonnull %6, ptr noundef nonnull %7) #8
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %6) #7
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #7
  call void @llvm.lifetime.end.p0(i64 5784, ptr nonnull %5) #7
  call void @llvm.lifetime.end.p0(i64 11568, ptr nonnull %4) #7
  ret void
}

declare dso_local i32 @__mdlc_open_field(ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_put(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_repeat(ptr noundef, i8 noundef zeroext, i32 noundef) local_unnamed_addr #3

define internal fastcc void @keep_digits(ptr nocapture noundef %0, i32 noundef %1, i32 noundef %2) unnamed_addr #4 {
  %4 = getelementptr inbounds i8, ptr %0, i32 8
  %5 = load i32, ptr %4, align 4, !tbaa !25
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %18, label %7

7:
  %8 = load ptr, ptr %0, align 4, !tbaa !28
  %9 = getelementptr i8, ptr %8, i32 -1
  br label %10

10:
  %11 = phi i32 [ %5, %7 ], [ %16, %15 ]
  %12 = getelementptr i8, ptr %9, i32 %11
  %13 = load i8, ptr %12, align 1, !tbaa !22
  %14 = icmp eq i8 %13, 0
  br i1 %14, label %15, label %18

15:
  %16 = add nsw i32 %11, -1
  store i32 %16, ptr %4, align 4, !tbaa !25
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %18, label %10, !llvm.loop !34

18:
  %19 = phi i32 [ 0, %3 ], [ %11, %10 ], [ 0, %15 ]
  %20 = icmp sgt i32 %19, %1
  br i1 %20, label %21, label %82

21:
  %22 = load ptr, ptr %0, align 4, !tbaa !28
  %23 = add nsw i32 %1, 1
  %24 = icmp slt i32 %23, %19
  br i1 %24, label %33, label %25

25:
  %26 = icmp sgt i32 %1, 0
  br i1 %26, label %27, label %33

27:
  %28 = getelementptr i8, ptr %22, i32 %1
  %29 = getelementptr i8, ptr %28, i32 -1
  %30 = load i8, ptr %29, align 1, !tbaa !22
  %31 = and i8 %30, 1
  %32 = zext nneg i8 %31 to i32
  br label %37

33:
  %34 = phi i32 [ 1, %21 ], [ 0, %25 ]
  %35 = icmp sgt i32 %1, -1
  br i1 %35, label %37, label %36

36:
  store i32 0, ptr %4, align 4, !tbaa !25
  br label %82

37:
  %38 = phi i32 [ %32, %27 ], [ %34, %33 ]
  %39 = getelementptr inbounds i8, ptr %22, i32 %1
  %40 = load i8, ptr %39, align 1, !tbaa !22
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
  %53 = load i8, ptr %52, align 1, !tbaa !22
  %54 = zext i8 %53 to i32
  %55 = icmp eq i32 %48, %54
  br i1 %55, label %56, label %59

56:
  %57 = add nsw i32 %50, -1
  %58 = icmp eq i32 %57, 0
  br i1 %58, label %62, label %49, !llvm.loop !35

59:
  %60 = getelementptr i8, ptr %51, i32 -1
  %61 = add i8 %53, 1
  store i8 %61, ptr %60, align 1, !tbaa !22
  br label %66

62:
  store i8 1, ptr %22, align 1, !tbaa !22
  %63 = getelementptr inbounds i8, ptr %0, i32 12
  %64 = load i32, ptr %63, align 4, !tbaa !27
  %65 = add nsw i32 %64, 1
  store i32 %65, ptr %63, align 4, !tbaa !27
  store i32 1, ptr %4, align 4, !tbaa !25
  br label %70

66:
  %67 = phi i32 [ %50, %59 ], [ %1, %37 ]
  %68 = tail call i32 @llvm.smax.i32(i32 %67, i32 0)
  store i32 %68, ptr %4, align 4, !tbaa !25
  %69 = icmp slt i32 %67, 1
  br i1 %69, label %82, label %70

70:
  %71 = phi i32 [ 1, %62 ], [ %68, %66 ]
  %72 = load ptr, ptr %0, align 4, !tbaa !28
  %73 = getelementptr i8, ptr %72, i32 -1
  br label %74

74:
  %75 = phi i32 [ %71, %70 ], [ %80, %79 ]
  %76 = getelementptr i8, ptr %73, i32 %75
  %77 = load i8, ptr %76, align 1, !tbaa !22
  %78 = icmp eq i8 %77, 0
  br i1 %78, label %79, label %82

79:
  %80 = add nsw i32 %75, -1
  store i32 %80, ptr %4, align 4, !tbaa !25
  %81 = icmp eq i32 %80, 0
  br i1 %81, label %82, label %74, !llvm.loop !34

82:
  ret void
}

define internal fastcc void @expand_decimal(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, i32 noundef %2) unnamed_addr #4 {
  %4 = getelementptr inbounds i8, ptr %0, i32 4
  %5 = load ptr, ptr %4, align 4, !tbaa !36
  %6 = getelementptr inbounds i8, ptr %0, i32 12
  store i32 0, ptr %6, align 4, !tbaa !27
  %7 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 0, ptr %7, align 4, !tbaa !25
  %8 = load i64, ptr %1, align 8, !tbaa !15
  %9 = tail call fastcc i32 @append_bits(ptr noundef %5, i32 noundef 0, i64 noundef %8) #8
  %10 = getelementptr inbounds i8, ptr %1, i32 16
  %11 = load i8, ptr %10, align 8, !tbaa !17, !range !18, !noundef !19
  %12 = trunc nuw i8 %11 to i1
  br i1 %12, label %13, label %17

13:
  %14 = getelementptr inbounds i8, ptr %1, i32 8
  %15 = load i64, ptr %14, align 8, !tbaa !24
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
  br i1 %34, label %27, label %22, !llvm.loop !37

35:
  %36 = phi i32 [ %23, %22 ], [ %60, %54 ]
  %37 = getelementptr i16, ptr %5, i32 %36
  %38 = getelementptr i8, ptr %37, i32 -2
  %39 = load i16, ptr %38, align 2, !tbaa !38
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
  store i32 %49, ptr %7, align 4, !tbaa !25
  %50 = tail call i32 @llvm.smin.i32(i32 %2, i32 0)
  %51 = add i32 %50, -1
  %52 = add i32 %51, %49
  store i32 %52, ptr %6, align 4, !tbaa !27
  %53 = icmp sgt i32 %49, 0
  br i1 %53, label %63, label %86

54:
  %55 = phi i32 [ %60, %54 ], [ %23, %25 ]
  %56 = phi i32 [ %61, %54 ], [ %26, %25 ]
  %57 = tail call i32 @llvm.umin.i32(i32 %56, i32 8)
  %58 = getelementptr inbounds [9 x i32], ptr @expand_decimal.powers_of_five, i32 0, i32 %57
  %59 = load i32, ptr %58, align 4, !tbaa !13
  %60 = tail call fastcc i32 @multiply_add(ptr noundef %5, i32 noundef %55, i32 noundef %59, i32 noundef 0) #8
  %61 = add nsw i32 %56, -8
  %62 = icmp ugt i32 %56, 8
  br i1 %62, label %54, label %35, !llvm.loop !40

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
  %72 = load i16, ptr %71, align 2, !tbaa !38
  %73 = zext i16 %72 to i32
  br label %74

74:
  %75 = phi i32 [ %73, %69 ], [ %64, %63 ]
  %76 = freeze i32 %75
  %77 = udiv i32 %76, 10
  %78 = mul i32 %77, 10
  %79 = sub i32 %76, %78
  %80 = trunc nuw nsw i32 %79 to i8
  %81 = load ptr, ptr %0, align 4, !tbaa !28
  %82 = add nsw i32 %66, -1
  %83 = getelementptr inbounds i8, ptr %81, i32 %82
  store i8 %80, ptr %83, align 1, !tbaa !22
  %84 = add nuw nsw i32 %65, 1
  %85 = icmp eq i32 %84, %49
  br i1 %85, label %86, label %63, !llvm.loop !41

86:
  ret void
}

define internal fastcc void @put_number(ptr noundef %0, ptr noundef %1, ptr nocapture noundef readonly %2, i32 noundef %3, ptr noundef %4, i32 noundef %5, ptr noundef %6, i32 noundef %7) unnamed_addr #2 {
  %9 = getelementptr inbounds i8, ptr %1, i32 8
  %10 = load i32, ptr %9, align 4, !tbaa !32
  %11 = icmp sgt i32 %10, 0
  br i1 %11, label %16, label %12

12:
  %13 = load i32, ptr %1, align 4, !tbaa !20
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
  %33 = load i8, ptr %28, align 4, !tbaa !23
  %34 = icmp ult i8 %33, 97
  %35 = select i1 %34, ptr @.str.5, ptr @.str.6
  %36 = icmp sgt i32 %32, -1
  br i1 %36, label %37, label %45

37:
  %38 = load i32, ptr %29, align 4, !tbaa !25
  %39 = icmp slt i32 %32, %38
  br i1 %39, label %40, label %45

40:
  %41 = load ptr, ptr %2, align 4, !tbaa !28
  %42 = getelementptr inbounds i8, ptr %41, i32 %32
  %43 = load i8, ptr %42, align 1, !tbaa !22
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
  br i1 %53, label %30, label %31, !llvm.loop !42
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
  br i1 %14, label %4, label %5, !llvm.loop !43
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
  %14 = load i16, ptr %13, align 2, !tbaa !38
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
  store i16 %24, ptr %25, align 2, !tbaa !38
  %26 = add nuw nsw i32 %10, 1
  %27 = icmp slt i32 %26, %1
  %28 = icmp ugt i32 %19, 9999
  %29 = select i1 %27, i1 true, i1 %28
  br i1 %29, label %8, label %30, !llvm.loop !44

30:
  %31 = phi i32 [ 0, %4 ], [ %26, %18 ]
  ret i32 %31
}

declare i32 @llvm.umax.i32(i32, i32) #6

declare i32 @llvm.smax.i32(i32, i32) #6

declare i32 @llvm.abs.i32(i32, i1 immarg) #6

declare i32 @llvm.smin.i32(i32, i32) #6

declare i32 @llvm.umin.i32(i32, i32) #6

declare i32 @llvm.usub.sat.i32(i32, i32) #6

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin "no-builtins" }
attributes #9 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"long long", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"_Bool", !7, i64 0}
!11 = !{!12, !12, i64 0}
!12 = !{!"any pointer", !7, i64 0}
!13 = !{!14, !14, i64 0}
!14 = !{!"int", !7, i64 0}
!15 = !{!16, !6, i64 0}
!16 = !{!"", !6, i64 0, !6, i64 8, !10, i64 16}
!17 = !{!16, !10, i64 16}
!18 = !{i8 0, i8 2}
!19 = !{}
!20 = !{!21, !14, i64 0}
!21 = !{!"", !14, i64 0, !14, i64 4, !14, i64 8, !7, i64 12}
!22 = !{!7, !7, i64 0}
!23 = !{!21, !7, i64 12}
!24 = !{!16, !6, i64 8}
!25 = !{!26, !14, i64 8}
!26 = !{!"", !12, i64 0, !12, i64 4, !14, i64 8, !14, i64 12}
!27 = !{!26, !14, i64 12}
!28 = !{!26, !12, i64 0}
!29 = distinct !{!29, !30, !31}
!30 = !{!"llvm.loop.mustprogress"}
!31 = !{!"llvm.loop.unroll.disable"}
!32 = !{!21, !14, i64 8}
!33 = distinct !{!33, !30, !31}
!34 = distinct !{!34, !30, !31}
!35 = distinct !{!35, !30, !31}
!36 = !{!26, !12, i64 4}
!37 = distinct !{!37, !30, !31}
!38 = !{!39, !39, i64 0}
!39 = !{!"short", !7, i64 0}
!40 = distinct !{!40, !30, !31}
!41 = distinct !{!41, !30, !31}
!42 = distinct !{!42, !30, !31}
!43 = distinct !{!43, !30, !31}
!44 = distinct !{!44, !30, !31}
