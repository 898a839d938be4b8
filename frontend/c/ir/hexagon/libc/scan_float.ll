source_filename = "libc/scan_float.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.scanned_float = type { i8, i8, i32, i64 }
%struct.big = type { i32, [84 x i32] }

@.str = private unnamed_addr constant [4 x i8] c"inf\00", align 1
@.str.1 = private unnamed_addr constant [9 x i8] c"infinity\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"nan\00", align 1

define dso_local void @__mdlc_scan_float(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.scanned_float) align 8 %0, ptr noundef %1, ptr noundef writeonly %2) local_unnamed_addr #0 {
  %4 = alloca %struct.big, align 4
  %5 = alloca %struct.big, align 4
  %6 = load i8, ptr %1, align 1, !tbaa !2
  %7 = zext i8 %6 to i32
  %8 = tail call i32 @isspace(i32 noundef %7) #5
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %17, label %10

10:
  %11 = phi ptr [ %12, %10 ], [ %1, %3 ]
  %12 = getelementptr inbounds i8, ptr %11, i32 1
  %13 = load i8, ptr %12, align 1, !tbaa !2
  %14 = zext i8 %13 to i32
  %15 = tail call i32 @isspace(i32 noundef %14) #5
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %17, label %10, !llvm.loop !5

17:
  %18 = phi ptr [ %1, %3 ], [ %12, %10 ]
  store i8 0, ptr %0, align 8, !tbaa !8
  %19 = getelementptr inbounds i8, ptr %0, i32 1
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
  store i8 %27, ptr %19, align 1, !tbaa !13
  %28 = getelementptr inbounds i8, ptr %0, i32 4
  store i32 0, ptr %28, align 4, !tbaa !14
  %29 = getelementptr inbounds i8, ptr %0, i32 8
  store i64 0, ptr %29, align 8, !tbaa !15
  %30 = load i8, ptr %25, align 1, !tbaa !2
  %31 = icmp eq i8 %30, 46
  %32 = zext i1 %31 to i32
  %33 = getelementptr inbounds i8, ptr %25, i32 %32
  %34 = load i8, ptr %33, align 1, !tbaa !2
  %35 = add i8 %34, -48
  %36 = icmp ult i8 %35, 10
  br i1 %36, label %37, label %270

37:
  %38 = icmp eq i8 %30, 48
  br i1 %38, label %39, label %62

39:
  %40 = getelementptr inbounds i8, ptr %25, i32 1
  %41 = load i8, ptr %40, align 1, !tbaa !2
  %42 = and i8 %41, -33
  %43 = icmp eq i8 %42, 88
  br i1 %43, label %44, label %62

44:
  %45 = getelementptr inbounds i8, ptr %25, i32 2
  %46 = load i8, ptr %45, align 1, !tbaa !2
  %47 = icmp eq i8 %46, 46
  %48 = zext i1 %47 to i32
  %49 = getelementptr inbounds i8, ptr %45, i32 %48
  %50 = load i8, ptr %49, align 1, !tbaa !2
  %51 = freeze i8 %50
  %52 = add i8 %51, -48
  %53 = icmp ult i8 %52, 10
  br i1 %53, label %64, label %54

54:
  %55 = or i8 %51, 32
  %56 = add i8 %55, -97
  %57 = icmp ult i8 %56, 26
  br i1 %57, label %58, label %62

58:
  %59 = zext nneg i8 %55 to i32
  %60 = add nsw i32 %59, -87
  %61 = icmp ult i32 %60, 16
  br i1 %61, label %64, label %63

62:
  call void @llvm.lifetime.start.p0(i64 340, ptr nonnull %5) #6
  store i32 0, ptr %5, align 4, !tbaa !16
  br label %65

63:
  call void @llvm.lifetime.start.p0(i64 340, ptr nonnull %5) #6
  store i32 0, ptr %5, align 4, !tbaa !16
  br label %65

64:
  call void @llvm.lifetime.start.p0(i64 340, ptr nonnull %5) #6
  store i32 0, ptr %5, align 4, !tbaa !16
  br label %65

65:
  %66 = phi i32 [ 17, %64 ], [ 770, %63 ], [ 770, %62 ]
  %67 = phi i1 [ true, %64 ], [ false, %63 ], [ false, %62 ]
  %68 = phi i32 [ 16, %64 ], [ 10, %63 ], [ 10, %62 ]
  %69 = phi i32 [ 2, %64 ], [ 0, %63 ], [ 0, %62 ]
  %70 = getelementptr inbounds i8, ptr %25, i32 %69
  br label %71

71:
  %72 = phi ptr [ %70, %65 ], [ %127, %122 ]
  %73 = phi i32 [ 0, %65 ], [ %123, %122 ]
  %74 = phi i32 [ 0, %65 ], [ %124, %122 ]
  %75 = phi i1 [ false, %65 ], [ %125, %122 ]
  %76 = phi i1 [ false, %65 ], [ %126, %122 ]
  %77 = load i8, ptr %72, align 1, !tbaa !2
  %78 = add i8 %77, -48
  %79 = icmp ult i8 %78, 10
  br i1 %79, label %84, label %80

80:
  %81 = or i8 %77, 32
  %82 = add i8 %81, -97
  %83 = icmp ult i8 %82, 26
  br i1 %83, label %84, label %90

84:
  %85 = phi i8 [ %77, %71 ], [ %81, %80 ]
  %86 = phi i32 [ -48, %71 ], [ -87, %80 ]
  %87 = zext nneg i8 %85 to i32
  %88 = add nsw i32 %86, %87
  %89 = icmp slt i32 %88, %68
  br i1 %89, label %93, label %90

90:
  %91 = icmp ne i8 %77, 46
  %92 = select i1 %91, i1 true, i1 %75
  br i1 %92, label %128, label %122

93:
  %94 = icmp eq i8 %77, 46
  br i1 %94, label %122, label %95

95:
  %96 = icmp slt i32 %73, %66
  br i1 %96, label %97, label %116

97:
  br i1 %79, label %98, label %101

98:
  %99 = zext nneg i8 %77 to i32
  %100 = add nsw i32 %99, -48
  br label %108

101:
  %102 = or i8 %77, 32
  %103 = add i8 %102, -97
  %104 = icmp ult i8 %103, 26
  br i1 %104, label %105, label %108

105:
  %106 = zext nneg i8 %102 to i32
  %107 = add nsw i32 %106, -87
  br label %108

108:
  %109 = phi i32 [ %100, %98 ], [ %107, %105 ], [ 36, %101 ]
  call fastcc void @multiply_add(ptr noundef nonnull %5, i32 noundef %68, i32 noundef %109) #7
  %110 = load i32, ptr %5, align 4, !tbaa !16
  %111 = icmp ne i32 %110, 0
  %112 = zext i1 %111 to i32
  %113 = add nsw i32 %73, %112
  %114 = sext i1 %75 to i32
  %115 = add i32 %74, %114
  br label %122

116:
  %117 = icmp ne i8 %77, 48
  %118 = or i1 %76, %117
  %119 = xor i1 %75, true
  %120 = zext i1 %119 to i32
  %121 = add nsw i32 %74, %120
  br label %122

122:
  %123 = phi i32 [ %113, %108 ], [ %73, %116 ], [ %73, %93 ], [ %73, %90 ]
  %124 = phi i32 [ %115, %108 ], [ %121, %116 ], [ %74, %93 ], [ %74, %90 ]
  %125 = phi i1 [ %75, %108 ], [ %75, %116 ], [ true, %93 ], [ true, %90 ]
  %126 = phi i1 [ %76, %108 ], [ %118, %116 ], [ %76, %93 ], [ %76, %90 ]
  %127 = getelementptr inbounds i8, ptr %72, i32 1
  br label %71, !llvm.loop !18

128:
  %129 = select i1 %67, i8 112, i8 101
  %130 = or i8 %77, 32
  %131 = icmp eq i8 %130, %129
  br i1 %131, label %132, label %164

132:
  %133 = getelementptr inbounds i8, ptr %72, i32 1
  %134 = load i8, ptr %133, align 1, !tbaa !2
  switch i8 %134, label %139 [
    i8 43, label %135
    i8 45, label %135
  ]

135:
  %136 = getelementptr inbounds i8, ptr %72, i32 2
  %137 = icmp eq i8 %134, 45
  %138 = load i8, ptr %136, align 1, !tbaa !2
  br label %139

139:
  %140 = phi i8 [ %134, %132 ], [ %138, %135 ]
  %141 = phi ptr [ %133, %132 ], [ %136, %135 ]
  %142 = phi i1 [ false, %132 ], [ %137, %135 ]
  %143 = add i8 %140, -48
  %144 = icmp ult i8 %143, 10
  br i1 %144, label %145, label %159

145:
  %146 = phi i8 [ %156, %145 ], [ %140, %139 ]
  %147 = phi i32 [ %154, %145 ], [ 0, %139 ]
  %148 = phi ptr [ %155, %145 ], [ %141, %139 ]
  %149 = icmp slt i32 %147, 100000000
  %150 = mul nsw i32 %147, 10
  %151 = zext nneg i8 %146 to i32
  %152 = add nsw i32 %151, -48
  %153 = add i32 %152, %150
  %154 = select i1 %149, i32 %153, i32 %147
  %155 = getelementptr inbounds i8, ptr %148, i32 1
  %156 = load i8, ptr %155, align 1, !tbaa !2
  %157 = add i8 %156, -48
  %158 = icmp ult i8 %157, 10
  br i1 %158, label %145, label %159, !llvm.loop !19

159:
  %160 = phi ptr [ %72, %139 ], [ %155, %145 ]
  %161 = phi i32 [ 0, %139 ], [ %154, %145 ]
  %162 = sub nsw i32 0, %161
  %163 = select i1 %142, i32 %162, i32 %161
  br label %164

164:
  %165 = phi ptr [ %160, %159 ], [ %72, %128 ]
  %166 = phi i32 [ %163, %159 ], [ 0, %128 ]
  %167 = icmp eq i32 %73, 0
  br i1 %167, label %269, label %168

168:
  %169 = shl nsw i32 %74, 2
  %170 = select i1 %67, i32 %169, i32 %74
  %171 = add nsw i32 %166, %170
  store i8 1, ptr %0, align 8, !tbaa !8
  %172 = add nsw i32 %171, %73
  %173 = add i32 %172, 330
  %174 = icmp ult i32 %173, 661
  %175 = select i1 %67, i1 true, i1 %174
  %176 = icmp sgt i32 %172, 0
  %177 = select i1 %176, i32 100000000, i32 -100000000
  %178 = select i1 %175, i32 %171, i32 0
  %179 = select i1 %175, i32 %171, i32 %177
  %180 = select i1 %67, i32 0, i32 %178
  call void @llvm.lifetime.start.p0(i64 340, ptr nonnull %4) #6
  %181 = getelementptr inbounds i8, ptr %4, i32 4
  store i32 1, ptr %181, align 4, !tbaa !20
  store i32 1, ptr %4, align 4, !tbaa !16
  call fastcc void @multiply_by_power(ptr noundef nonnull %5, i32 noundef 5, i32 noundef %180) #7
  %182 = sub nsw i32 0, %180
  call fastcc void @multiply_by_power(ptr noundef nonnull %4, i32 noundef 5, i32 noundef %182) #7
  %183 = load i32, ptr %5, align 4, !tbaa !16
  %184 = shl nsw i32 %183, 5
  %185 = getelementptr inbounds i8, ptr %5, i32 4
  %186 = add nsw i32 %183, -1
  %187 = getelementptr inbounds [84 x i32], ptr %185, i32 0, i32 %186
  %188 = load i32, ptr %187, align 4, !tbaa !20
  %189 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %188, i1 false)
  %190 = sub nsw i32 %184, %189
  %191 = load i32, ptr %4, align 4, !tbaa !16
  %192 = shl nsw i32 %191, 5
  %193 = add nsw i32 %191, -1
  %194 = getelementptr inbounds [84 x i32], ptr %181, i32 0, i32 %193
  %195 = load i32, ptr %194, align 4, !tbaa !20
  %196 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %195, i1 false)
  %197 = sub i32 %196, %192
  %198 = add i32 %197, %190
  call fastcc void @multiply_by_power(ptr noundef nonnull %4, i32 noundef 2, i32 noundef %198) #7
  %199 = sub nsw i32 0, %198
  call fastcc void @multiply_by_power(ptr noundef nonnull %5, i32 noundef 2, i32 noundef %199) #7
  %200 = add i32 %179, 64
  %201 = add i32 %200, %198
  %202 = load i32, ptr %4, align 4, !tbaa !16
  br label %203

203:
  %204 = phi i32 [ %201, %168 ], [ %261, %259 ]
  %205 = phi i64 [ 0, %168 ], [ %260, %259 ]
  %206 = shl nuw i64 %205, 1
  %207 = load i32, ptr %5, align 4, !tbaa !16
  %208 = icmp eq i32 %207, %202
  br i1 %208, label %211, label %209

209:
  %210 = icmp slt i32 %207, %202
  br i1 %210, label %259, label %223

211:
  %212 = phi i32 [ %215, %214 ], [ %202, %203 ]
  %213 = icmp eq i32 %212, 0
  br i1 %213, label %223, label %214

214:
  %215 = add nsw i32 %212, -1
  %216 = getelementptr inbounds [84 x i32], ptr %185, i32 0, i32 %215
  %217 = load i32, ptr %216, align 4, !tbaa !20
  %218 = getelementptr inbounds [84 x i32], ptr %181, i32 0, i32 %215
  %219 = load i32, ptr %218, align 4, !tbaa !20
  %220 = icmp eq i32 %217, %219
  br i1 %220, label %211, label %221, !llvm.loop !21

221:
  %222 = icmp ult i32 %217, %219
  br i1 %222, label %259, label %223

223:
  %224 = icmp sgt i32 %207, 0
  br i1 %224, label %227, label %225

225:
  %226 = icmp eq i32 %207, 0
  br i1 %226, label %257, label %248

227:
  %228 = phi i32 [ %246, %237 ], [ 0, %223 ]
  %229 = phi i32 [ %245, %237 ], [ 0, %223 ]
  %230 = getelementptr inbounds [84 x i32], ptr %185, i32 0, i32 %228
  %231 = load i32, ptr %230, align 4, !tbaa !20
  %232 = zext i32 %231 to i64
  %233 = icmp slt i32 %228, %202
  br i1 %233, label %234, label %237

234:
  %235 = getelementptr inbounds [84 x i32], ptr %181, i32 0, i32 %228
  %236 = load i32, ptr %235, align 4, !tbaa !20
  br label %237

237:
  %238 = phi i32 [ %236, %234 ], [ 0, %227 ]
  %239 = zext i32 %238 to i64
  %240 = zext nneg i32 %229 to i64
  %241 = add nuw nsw i64 %240, %239
  %242 = sub nsw i64 %232, %241
  %243 = trunc i64 %242 to i32
  store i32 %243, ptr %230, align 4, !tbaa !20
  %244 = lshr i64 %242, 63
  %245 = trunc nuw nsw i64 %244 to i32
  %246 = add nuw nsw i32 %228, 1
  %247 = icmp eq i32 %246, %207
  br i1 %247, label %248, label %227, !llvm.loop !22

248:
  br label %249

249:
  %250 = phi i32 [ %251, %255 ], [ %207, %248 ]
  %251 = add nsw i32 %250, -1
  %252 = getelementptr inbounds [84 x i32], ptr %185, i32 0, i32 %251
  %253 = load i32, ptr %252, align 4, !tbaa !20
  %254 = icmp eq i32 %253, 0
  br i1 %254, label %255, label %257

255:
  store i32 %251, ptr %5, align 4, !tbaa !16
  %256 = icmp eq i32 %251, 0
  br i1 %256, label %257, label %249, !llvm.loop !23

257:
  %258 = or disjoint i64 %206, 1
  br label %259

259:
  %260 = phi i64 [ %206, %221 ], [ %258, %257 ], [ %206, %209 ]
  call fastcc void @multiply_add(ptr noundef nonnull %5, i32 noundef 2, i32 noundef 0) #7
  %261 = add nsw i32 %204, -1
  %262 = icmp sgt i64 %260, -1
  br i1 %262, label %203, label %263, !llvm.loop !24

263:
  store i32 %261, ptr %28, align 4, !tbaa !14
  %264 = load i32, ptr %5, align 4, !tbaa !16
  %265 = icmp ne i32 %264, 0
  call void @llvm.lifetime.end.p0(i64 340, ptr nonnull %4) #6
  %266 = or i1 %76, %265
  %267 = zext i1 %266 to i64
  %268 = or i64 %260, %267
  store i64 %268, ptr %29, align 8, !tbaa !15
  br label %269

269:
  call void @llvm.lifetime.end.p0(i64 340, ptr nonnull %5) #6
  br label %303

270:
  %271 = tail call i32 @strncasecmp(ptr noundef nonnull %25, ptr noundef nonnull @.str, i32 noundef 3) #5
  %272 = icmp eq i32 %271, 0
  br i1 %272, label %273, label %278

273:
  store i8 2, ptr %0, align 8, !tbaa !8
  %274 = tail call i32 @strncasecmp(ptr noundef nonnull %25, ptr noundef nonnull @.str.1, i32 noundef 8) #5
  %275 = icmp eq i32 %274, 0
  %276 = select i1 %275, i32 8, i32 3
  %277 = getelementptr inbounds i8, ptr %25, i32 %276
  br label %303

278:
  %279 = tail call i32 @strncasecmp(ptr noundef nonnull %25, ptr noundef nonnull @.str.2, i32 noundef 3) #5
  %280 = icmp eq i32 %279, 0
  br i1 %280, label %281, label %302

281:
  store i8 3, ptr %0, align 8, !tbaa !8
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
  store i8 0, ptr %19, align 1, !tbaa !13
  br label %303

303:
  %304 = phi ptr [ %165, %269 ], [ %277, %273 ], [ %1, %302 ], [ %301, %298 ], [ %282, %281 ]
  %305 = icmp eq ptr %2, null
  br i1 %305, label %307, label %306

306:
  store ptr %304, ptr %2, align 4, !tbaa !26
  br label %307

307:
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @strncasecmp(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @isspace(i32 noundef) local_unnamed_addr #2

define internal fastcc void @multiply_add(ptr nocapture noundef %0, i32 noundef %1, i32 noundef %2) unnamed_addr #3 {
  %4 = load i32, ptr %0, align 4, !tbaa !16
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
  %16 = load i32, ptr %15, align 4, !tbaa !20
  %17 = zext i32 %16 to i64
  %18 = mul nuw i64 %17, %8
  %19 = zext i32 %13 to i64
  %20 = add nuw i64 %18, %19
  %21 = trunc i64 %20 to i32
  store i32 %21, ptr %15, align 4, !tbaa !20
  %22 = lshr i64 %20, 32
  %23 = trunc nuw i64 %22 to i32
  %24 = add nuw nsw i32 %14, 1
  %25 = icmp eq i32 %24, %4
  br i1 %25, label %9, label %12, !llvm.loop !28

26:
  %27 = getelementptr inbounds i8, ptr %0, i32 4
  %28 = add nsw i32 %4, 1
  store i32 %28, ptr %0, align 4, !tbaa !16
  %29 = getelementptr inbounds [84 x i32], ptr %27, i32 0, i32 %4
  store i32 %10, ptr %29, align 4, !tbaa !20
  br label %30

30:
  ret void
}

define internal fastcc void @multiply_by_power(ptr nocapture noundef %0, i32 noundef %1, i32 noundef %2) unnamed_addr #3 {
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
  tail call fastcc void @multiply_add(ptr noundef %0, i32 noundef %8, i32 noundef 0) #7
  %16 = icmp sgt i32 %7, 1
  br i1 %16, label %13, label %17

17:
  ret void
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #4

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = distinct !{!5, !6, !7}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!"llvm.loop.unroll.disable"}
!8 = !{!9, !3, i64 0}
!9 = !{!"", !3, i64 0, !10, i64 1, !11, i64 4, !12, i64 8}
!10 = !{!"_Bool", !3, i64 0}
!11 = !{!"int", !3, i64 0}
!12 = !{!"long long", !3, i64 0}
!13 = !{!9, !10, i64 1}
!14 = !{!9, !11, i64 4}
!15 = !{!9, !12, i64 8}
!16 = !{!17, !11, i64 0}
!17 = !{!"", !11, i64 0, !3, i64 4}
!18 = distinct !{!18, !6, !7}
!19 = distinct !{!19, !6, !7}
!20 = !{!11, !11, i64 0}
!21 = distinct !{!21, !6, !7}
!22 = distinct !{!22, !6, !7}
!23 = distinct !{!23, !6, !7}
!24 = distinct !{!24, !6, !7}
!25 = distinct !{!25, !6, !7}
!26 = !{!27, !27, i64 0}
!27 = !{!"any pointer", !3, i64 0}
!28 = distinct !{!28, !6, !7}
!29 = distinct !{!29, !6, !7}
