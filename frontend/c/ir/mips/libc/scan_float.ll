source_filename = "libc/scan_float.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.scanned_float = type { i32, i8, i32, i64 }
%struct.big = type { i32, [84 x i32] }

@.str = private unnamed_addr constant [4 x i8] c"inf\00", align 1
@.str.1 = private unnamed_addr constant [9 x i8] c"infinity\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"nan\00", align 1

define dso_local void @__mdlc_scan_float(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.scanned_float) align 8 %0, ptr noundef %1, ptr noundef writeonly %2) local_unnamed_addr #0 {
  %4 = alloca %struct.big, align 4
  %5 = alloca %struct.big, align 4
  %6 = load i8, ptr %1, align 1, !tbaa !2
  %7 = zext i8 %6 to i32
  %8 = tail call i32 @isspace(i32 noundef signext %7) #6
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %17, label %10

10:
  %11 = phi ptr [ %12, %10 ], [ %1, %3 ]
  %12 = getelementptr inbounds i8, ptr %11, i32 1
  %13 = load i8, ptr %12, align 1, !tbaa !2
  %14 = zext i8 %13 to i32
  %15 = tail call i32 @isspace(i32 noundef signext %14) #6
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %17, label %10, !llvm.loop !5

17:
  %18 = phi ptr [ %1, %3 ], [ %12, %10 ]
  %19 = getelementptr inbounds i8, ptr %0, i32 4
  tail call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(24) %0, i8 0, i64 24, i1 false)
  %20 = load i8, ptr %18, align 1, !tbaa !2
  switch i8 %20, label %24 [
    i8 43, label %21
    i8 45, label %21
  ]

21:
  %22 = getelementptr inbounds i8, ptr %18, i32 1
  %23 = icmp eq i8 %20, 45
  br label %24

24:
  %25 = phi ptr [ %18, %17 ], [ %22, %21 ]
  %26 = phi i1 [ false, %17 ], [ %23, %21 ]
  %27 = zext i1 %26 to i8
  store i8 %27, ptr %19, align 4, !tbaa !8
  %28 = load i8, ptr %25, align 1, !tbaa !2
  %29 = icmp eq i8 %28, 46
  %30 = zext i1 %29 to i32
  %31 = getelementptr inbounds i8, ptr %25, i32 %30
  %32 = load i8, ptr %31, align 1, !tbaa !2
  %33 = add i8 %32, -48
  %34 = icmp ult i8 %33, 10
  br i1 %34, label %35, label %270

35:
  %36 = icmp eq i8 %28, 48
  br i1 %36, label %37, label %60

37:
  %38 = getelementptr inbounds i8, ptr %25, i32 1
  %39 = load i8, ptr %38, align 1, !tbaa !2
  %40 = and i8 %39, -33
  %41 = icmp eq i8 %40, 88
  br i1 %41, label %42, label %60

42:
  %43 = getelementptr inbounds i8, ptr %25, i32 2
  %44 = load i8, ptr %43, align 1, !tbaa !2
  %45 = icmp eq i8 %44, 46
  %46 = zext i1 %45 to i32
  %47 = getelementptr inbounds i8, ptr %43, i32 %46
  %48 = load i8, ptr %47, align 1, !tbaa !2
  %49 = freeze i8 %48
  %50 = add i8 %49, -48
  %51 = icmp ult i8 %50, 10
  br i1 %51, label %62, label %52

52:
  %53 = or i8 %49, 32
  %54 = add i8 %53, -97
  %55 = icmp ult i8 %54, 26
  br i1 %55, label %56, label %60

56:
  %57 = zext nneg i8 %53 to i32
  %58 = add nsw i32 %57, -87
  %59 = icmp ult i32 %58, 16
  br i1 %59, label %62, label %61

60:
  call void @llvm.lifetime.start.p0(i64 340, ptr nonnull %5) #7
  store i32 0, ptr %5, align 4, !tbaa !13
  br label %63

61:
  call void @llvm.lifetime.start.p0(i64 340, ptr nonnull %5) #7
  store i32 0, ptr %5, align 4, !tbaa !13
  br label %63

62:
  call void @llvm.lifetime.start.p0(i64 340, ptr nonnull %5) #7
  store i32 0, ptr %5, align 4, !tbaa !13
  br label %63

63:
  %64 = phi i32 [ 17, %62 ], [ 770, %61 ], [ 770, %60 ]
  %65 = phi i1 [ true, %62 ], [ false, %61 ], [ false, %60 ]
  %66 = phi i32 [ 16, %62 ], [ 10, %61 ], [ 10, %60 ]
  %67 = phi i32 [ 2, %62 ], [ 0, %61 ], [ 0, %60 ]
  %68 = getelementptr inbounds i8, ptr %25, i32 %67
  br label %69

69:
  %70 = phi ptr [ %68, %63 ], [ %125, %120 ]
  %71 = phi i32 [ 0, %63 ], [ %121, %120 ]
  %72 = phi i32 [ 0, %63 ], [ %122, %120 ]
  %73 = phi i1 [ false, %63 ], [ %123, %120 ]
  %74 = phi i1 [ false, %63 ], [ %124, %120 ]
  %75 = load i8, ptr %70, align 1, !tbaa !2
  %76 = add i8 %75, -48
  %77 = icmp ult i8 %76, 10
  br i1 %77, label %82, label %78

78:
  %79 = or i8 %75, 32
  %80 = add i8 %79, -97
  %81 = icmp ult i8 %80, 26
  br i1 %81, label %82, label %88

82:
  %83 = phi i8 [ %75, %69 ], [ %79, %78 ]
  %84 = phi i32 [ -48, %69 ], [ -87, %78 ]
  %85 = zext nneg i8 %83 to i32
  %86 = add nsw i32 %84, %85
  %87 = icmp slt i32 %86, %66
  br i1 %87, label %91, label %88

88:
  %89 = icmp ne i8 %75, 46
  %90 = select i1 %89, i1 true, i1 %73
  br i1 %90, label %126, label %120

91:
  %92 = icmp eq i8 %75, 46
  br i1 %92, label %120, label %93

93:
  %94 = icmp slt i32 %71, %64
  br i1 %94, label %95, label %114

95:
  br i1 %77, label %96, label %99

96:
  %97 = zext nneg i8 %75 to i32
  %98 = add nsw i32 %97, -48
  br label %106

99:
  %100 = or i8 %75, 32
  %101 = add i8 %100, -97
  %102 = icmp ult i8 %101, 26
  br i1 %102, label %103, label %106

103:
  %104 = zext nneg i8 %100 to i32
  %105 = add nsw i32 %104, -87
  br label %106

106:
  %107 = phi i32 [ %98, %96 ], [ %105, %103 ], [ 36, %99 ]
  call fastcc void @multiply_add(ptr noundef nonnull %5, i32 noundef signext %66, i32 noundef signext %107) #8
  %108 = load i32, ptr %5, align 4, !tbaa !13
  %109 = icmp ne i32 %108, 0
  %110 = zext i1 %109 to i32
  %111 = add nsw i32 %71, %110
  %112 = sext i1 %73 to i32
  %113 = add i32 %72, %112
  br label %120

114:
  %115 = icmp ne i8 %75, 48
  %116 = or i1 %74, %115
  %117 = xor i1 %73, true
  %118 = zext i1 %117 to i32
  %119 = add nsw i32 %72, %118
  br label %120

120:
  %121 = phi i32 [ %111, %106 ], [ %71, %114 ], [ %71, %91 ], [ %71, %88 ]
  %122 = phi i32 [ %113, %106 ], [ %119, %114 ], [ %72, %91 ], [ %72, %88 ]
  %123 = phi i1 [ %73, %106 ], [ %73, %114 ], [ true, %91 ], [ true, %88 ]
  %124 = phi i1 [ %74, %106 ], [ %116, %114 ], [ %74, %91 ], [ %74, %88 ]
  %125 = getelementptr inbounds i8, ptr %70, i32 1
  br label %69, !llvm.loop !15

126:
  %127 = select i1 %65, i8 112, i8 101
  %128 = or i8 %75, 32
  %129 = icmp eq i8 %128, %127
  br i1 %129, label %130, label %162

130:
  %131 = getelementptr inbounds i8, ptr %70, i32 1
  %132 = load i8, ptr %131, align 1, !tbaa !2
  switch i8 %132, label %137 [
    i8 43, label %133
    i8 45, label %133
  ]

133:
  %134 = getelementptr inbounds i8, ptr %70, i32 2
  %135 = icmp eq i8 %132, 45
  %136 = load i8, ptr %134, align 1, !tbaa !2
  br label %137

137:
  %138 = phi i8 [ %132, %130 ], [ %136, %133 ]
  %139 = phi ptr [ %131, %130 ], [ %134, %133 ]
  %140 = phi i1 [ false, %130 ], [ %135, %133 ]
  %141 = add i8 %138, -48
  %142 = icmp ult i8 %141, 10
  br i1 %142, label %143, label %157

143:
  %144 = phi i8 [ %154, %143 ], [ %138, %137 ]
  %145 = phi i32 [ %152, %143 ], [ 0, %137 ]
  %146 = phi ptr [ %153, %143 ], [ %139, %137 ]
  %147 = icmp slt i32 %145, 100000000
  %148 = mul nsw i32 %145, 10
  %149 = zext nneg i8 %144 to i32
  %150 = add nsw i32 %149, -48
  %151 = add i32 %150, %148
  %152 = select i1 %147, i32 %151, i32 %145
  %153 = getelementptr inbounds i8, ptr %146, i32 1
  %154 = load i8, ptr %153, align 1, !tbaa !2
  %155 = add i8 %154, -48
  %156 = icmp ult i8 %155, 10
  br i1 %156, label %143, label %157, !llvm.loop !16

157:
  %158 = phi ptr [ %70, %137 ], [ %153, %143 ]
  %159 = phi i32 [ 0, %137 ], [ %152, %143 ]
  %160 = sub nsw i32 0, %159
  %161 = select i1 %140, i32 %160, i32 %159
  br label %162

162:
  %163 = phi ptr [ %158, %157 ], [ %70, %126 ]
  %164 = phi i32 [ %161, %157 ], [ 0, %126 ]
  %165 = icmp eq i32 %71, 0
  br i1 %165, label %269, label %166

166:
  %167 = shl nsw i32 %72, 2
  %168 = select i1 %65, i32 %167, i32 %72
  %169 = add nsw i32 %164, %168
  store i32 1, ptr %0, align 8, !tbaa !17
  %170 = add nsw i32 %169, %71
  %171 = add i32 %170, 330
  %172 = icmp ult i32 %171, 661
  %173 = select i1 %65, i1 true, i1 %172
  %174 = icmp sgt i32 %170, 0
  %175 = select i1 %174, i32 100000000, i32 -100000000
  %176 = select i1 %173, i32 %169, i32 0
  %177 = select i1 %173, i32 %169, i32 %175
  %178 = select i1 %65, i32 0, i32 %176
  call void @llvm.lifetime.start.p0(i64 340, ptr nonnull %4) #7
  %179 = getelementptr inbounds i8, ptr %4, i32 4
  store i32 1, ptr %179, align 4, !tbaa !18
  store i32 1, ptr %4, align 4, !tbaa !13
  call fastcc void @multiply_by_power(ptr noundef nonnull %5, i32 noundef signext 5, i32 noundef signext %178) #8
  %180 = sub nsw i32 0, %178
  call fastcc void @multiply_by_power(ptr noundef nonnull %4, i32 noundef signext 5, i32 noundef signext %180) #8
  %181 = load i32, ptr %5, align 4, !tbaa !13
  %182 = shl nsw i32 %181, 5
  %183 = getelementptr inbounds i8, ptr %5, i32 4
  %184 = add nsw i32 %181, -1
  %185 = getelementptr inbounds [84 x i32], ptr %183, i32 0, i32 %184
  %186 = load i32, ptr %185, align 4, !tbaa !18
  %187 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %186, i1 false)
  %188 = sub nsw i32 %182, %187
  %189 = load i32, ptr %4, align 4, !tbaa !13
  %190 = shl nsw i32 %189, 5
  %191 = add nsw i32 %189, -1
  %192 = getelementptr inbounds [84 x i32], ptr %179, i32 0, i32 %191
  %193 = load i32, ptr %192, align 4, !tbaa !18
  %194 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %193, i1 false)
  %195 = sub i32 %194, %190
  %196 = add i32 %195, %188
  call fastcc void @multiply_by_power(ptr noundef nonnull %4, i32 noundef signext 2, i32 noundef signext %196) #8
  %197 = sub nsw i32 0, %196
  call fastcc void @multiply_by_power(ptr noundef nonnull %5, i32 noundef signext 2, i32 noundef signext %197) #8
  %198 = add i32 %177, 64
  %199 = add i32 %198, %196
  %200 = load i32, ptr %4, align 4, !tbaa !13
  br label %201

201:
  %202 = phi i32 [ %199, %166 ], [ %259, %257 ]
  %203 = phi i64 [ 0, %166 ], [ %258, %257 ]
  %204 = shl nuw i64 %203, 1
  %205 = load i32, ptr %5, align 4, !tbaa !13
  %206 = icmp eq i32 %205, %200
  br i1 %206, label %209, label %207

207:
  %208 = icmp slt i32 %205, %200
  br i1 %208, label %257, label %221

209:
  %210 = phi i32 [ %213, %212 ], [ %200, %201 ]
  %211 = icmp eq i32 %210, 0
  br i1 %211, label %221, label %212

212:
  %213 = add nsw i32 %210, -1
  %214 = getelementptr inbounds [84 x i32], ptr %183, i32 0, i32 %213
  %215 = load i32, ptr %214, align 4, !tbaa !18
  %216 = getelementptr inbounds [84 x i32], ptr %179, i32 0, i32 %213
  %217 = load i32, ptr %216, align 4, !tbaa !18
  %218 = icmp eq i32 %215, %217
  br i1 %218, label %209, label %219, !llvm.loop !19

219:
  %220 = icmp ult i32 %215, %217
  br i1 %220, label %257, label %221

221:
  %222 = icmp sgt i32 %205, 0
  br i1 %222, label %225, label %223

223:
  %224 = icmp eq i32 %205, 0
  br i1 %224, label %255, label %246

225:
  %226 = phi i32 [ %244, %235 ], [ 0, %221 ]
  %227 = phi i32 [ %243, %235 ], [ 0, %221 ]
  %228 = getelementptr inbounds [84 x i32], ptr %183, i32 0, i32 %226
  %229 = load i32, ptr %228, align 4, !tbaa !18
  %230 = zext i32 %229 to i64
  %231 = icmp slt i32 %226, %200
  br i1 %231, label %232, label %235

232:
  %233 = getelementptr inbounds [84 x i32], ptr %179, i32 0, i32 %226
  %234 = load i32, ptr %233, align 4, !tbaa !18
  br label %235

235:
  %236 = phi i32 [ %234, %232 ], [ 0, %225 ]
  %237 = zext i32 %236 to i64
  %238 = zext nneg i32 %227 to i64
  %239 = add nuw nsw i64 %238, %237
  %240 = sub nsw i64 %230, %239
  %241 = trunc i64 %240 to i32
  store i32 %241, ptr %228, align 4, !tbaa !18
  %242 = lshr i64 %240, 63
  %243 = trunc nuw nsw i64 %242 to i32
  %244 = add nuw nsw i32 %226, 1
  %245 = icmp eq i32 %244, %205
  br i1 %245, label %246, label %225, !llvm.loop !20

246:
  br label %247

247:
  %248 = phi i32 [ %249, %253 ], [ %205, %246 ]
  %249 = add nsw i32 %248, -1
  %250 = getelementptr inbounds [84 x i32], ptr %183, i32 0, i32 %249
  %251 = load i32, ptr %250, align 4, !tbaa !18
  %252 = icmp eq i32 %251, 0
  br i1 %252, label %253, label %255

253:
  store i32 %249, ptr %5, align 4, !tbaa !13
  %254 = icmp eq i32 %249, 0
  br i1 %254, label %255, label %247, !llvm.loop !21

255:
  %256 = or disjoint i64 %204, 1
  br label %257

257:
  %258 = phi i64 [ %204, %219 ], [ %256, %255 ], [ %204, %207 ]
  call fastcc void @multiply_add(ptr noundef nonnull %5, i32 noundef signext 2, i32 noundef signext 0) #8
  %259 = add nsw i32 %202, -1
  %260 = icmp sgt i64 %258, -1
  br i1 %260, label %201, label %261, !llvm.loop !22

261:
  %262 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %259, ptr %262, align 8, !tbaa !23
  %263 = load i32, ptr %5, align 4, !tbaa !13
  %264 = icmp ne i32 %263, 0
  %265 = getelementptr inbounds i8, ptr %0, i32 16
  call void @llvm.lifetime.end.p0(i64 340, ptr nonnull %4) #7
  %266 = or i1 %74, %264
  %267 = zext i1 %266 to i64
  %268 = or i64 %258, %267
  store i64 %268, ptr %265, align 8, !tbaa !24
  br label %269

269:
  call void @llvm.lifetime.end.p0(i64 340, ptr nonnull %5) #7
  br label %303

270:
  %271 = tail call i32 @strncasecmp(ptr noundef nonnull %25, ptr noundef nonnull @.str, i32 noundef signext 3) #6
  %272 = icmp eq i32 %271, 0
  br i1 %272, label %273, label %278

273:
  store i32 2, ptr %0, align 8, !tbaa !17
  %274 = tail call i32 @strncasecmp(ptr noundef nonnull %25, ptr noundef nonnull @.str.1, i32 noundef signext 8) #6
  %275 = icmp eq i32 %274, 0
  %276 = select i1 %275, i32 8, i32 3
  %277 = getelementptr inbounds i8, ptr %25, i32 %276
  br label %303

278:
  %279 = tail call i32 @strncasecmp(ptr noundef nonnull %25, ptr noundef nonnull @.str.2, i32 noundef signext 3) #6
  %280 = icmp eq i32 %279, 0
  br i1 %280, label %281, label %302

281:
  store i32 3, ptr %0, align 8, !tbaa !17
  %282 = getelementptr inbounds i8, ptr %25, i32 3
  %283 = load i8, ptr %282, align 1, !tbaa !2
  %284 = icmp eq i8 %283, 40
  br i1 %284, label %285, label %303

285:
  %286 = phi ptr [ %287, %297 ], [ %282, %281 ]
  %287 = getelementptr inbounds i8, ptr %286, i32 1
  %288 = load i8, ptr %287, align 1, !tbaa !2
  %289 = add i8 %288, -48
  %290 = icmp ult i8 %289, 10
  br i1 %290, label %297, label %291

291:
  %292 = or i8 %288, 32
  %293 = add i8 %292, -97
  %294 = icmp ult i8 %293, 26
  %295 = icmp eq i8 %288, 95
  %296 = or i1 %295, %294
  br i1 %296, label %297, label %298

297:
  br label %285, !llvm.loop !25

298:
  %299 = icmp eq i8 %288, 41
  %300 = getelementptr inbounds i8, ptr %286, i32 2
  %301 = select i1 %299, ptr %300, ptr %282
  br label %303

302:
  store i8 0, ptr %19, align 4, !tbaa !8
  br label %303

303:
  %304 = phi ptr [ %163, %269 ], [ %277, %273 ], [ %1, %302 ], [ %301, %298 ], [ %282, %281 ]
  %305 = icmp eq ptr %2, null
  br i1 %305, label %307, label %306

306:
  store ptr %304, ptr %2, align 4, !tbaa !26
  br label %307

307:
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #2

declare dso_local i32 @strncasecmp(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @isspace(i32 noundef signext) local_unnamed_addr #3

define internal fastcc void @multiply_add(ptr nocapture noundef %0, i32 noundef signext %1, i32 noundef signext %2) unnamed_addr #4 {
  %4 = load i32, ptr %0, align 4, !tbaa !13
  %5 = icmp sgt i32 %4, 0
  br i1 %5, label %6, label %9

6:
  %7 = getelementptr inbounds i8, ptr %0, i32 4
  %8 = zext i32 %1 to i64
  br label %12

9:
  %10 = phi i32 [ %2, %3 ], [ %23, %12 ]
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %30, label %26

12:
  %13 = phi i32 [ %2, %6 ], [ %23, %12 ]
  %14 = phi i32 [ 0, %6 ], [ %24, %12 ]
  %15 = getelementptr inbounds [84 x i32], ptr %7, i32 0, i32 %14
  %16 = load i32, ptr %15, align 4, !tbaa !18
  %17 = zext i32 %16 to i64
  %18 = mul nuw i64 %17, %8
  %19 = zext i32 %13 to i64
  %20 = add nuw i64 %18, %19
  %21 = trunc i64 %20 to i32
  store i32 %21, ptr %15, align 4, !tbaa !18
  %22 = lshr i64 %20, 32
  %23 = trunc nuw i64 %22 to i32
  %24 = add nuw nsw i32 %14, 1
  %25 = icmp eq i32 %24, %4
  br i1 %25, label %9, label %12, !llvm.loop !28

26:
  %27 = getelementptr inbounds i8, ptr %0, i32 4
  %28 = add nsw i32 %4, 1
  store i32 %28, ptr %0, align 4, !tbaa !13
  %29 = getelementptr inbounds [84 x i32], ptr %27, i32 0, i32 %4
  store i32 %10, ptr %29, align 4, !tbaa !18
  br label %30

30:
  ret void
}

define internal fastcc void @multiply_by_power(ptr nocapture noundef %0, i32 noundef signext %1, i32 noundef signext %2) unnamed_addr #4 {
  %4 = icmp sgt i32 %2, 0
  br i1 %4, label %5, label %17

5:
  %6 = phi i32 [ %14, %13 ], [ 1, %3 ]
  %7 = phi i32 [ %9, %13 ], [ %2, %3 ]
  %8 = mul nuw i32 %6, %1
  %9 = add nsw i32 %7, -1
  %10 = icmp ne i32 %9, 0
  %11 = icmp ult i32 %8, 858993460
  %12 = select i1 %10, i1 %11, i1 false
  br i1 %12, label %13, label %15

13:
  %14 = phi i32 [ %8, %5 ], [ 1, %15 ]
  br label %5, !llvm.loop !29

15:
  tail call fastcc void @multiply_add(ptr noundef %0, i32 noundef signext %8, i32 noundef signext 0) #8
  %16 = icmp sgt i32 %7, 1
  br i1 %16, label %13, label %17

17:
  ret void
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #5

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nobuiltin nounwind "no-builtins" }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = distinct !{!5, !6, !7}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!"llvm.loop.unroll.disable"}
!8 = !{!9, !11, i64 4}
!9 = !{!"", !10, i64 0, !11, i64 4, !10, i64 8, !12, i64 16}
!10 = !{!"int", !3, i64 0}
!11 = !{!"_Bool", !3, i64 0}
!12 = !{!"long long", !3, i64 0}
!13 = !{!14, !10, i64 0}
!14 = !{!"", !10, i64 0, !3, i64 4}
!15 = distinct !{!15, !6, !7}
!16 = distinct !{!16, !6, !7}
!17 = !{!9, !10, i64 0}
!18 = !{!10, !10, i64 0}
!19 = distinct !{!19, !6, !7}
!20 = distinct !{!20, !6, !7}
!21 = distinct !{!21, !6, !7}
!22 = distinct !{!22, !6, !7}
!23 = !{!9, !10, i64 8}
!24 = !{!9, !12, i64 16}
!25 = distinct !{!25, !6, !7}
!26 = !{!27, !27, i64 0}
!27 = !{!"any pointer", !3, i64 0}
!28 = distinct !{!28, !6, !7}
!29 = distinct !{!29, !6, !7}
