source_filename = "libc/sscanf.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%union.anon = type { i64 }

@.str = private unnamed_addr constant [4 x i8] c"cs[\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"]\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"uoxp\00", align 1
@.str.3 = private unnamed_addr constant [5 x i8] c"aefg\00", align 1

define dso_local i32 @vsscanf(ptr noundef %0, ptr noundef %1, ptr nocapture noundef readonly %2) local_unnamed_addr #0 {
  %4 = alloca [128 x i8], align 1
  %5 = alloca ptr, align 4
  %6 = alloca %union.anon, align 8
  %7 = alloca i64, align 8
  %8 = load i8, ptr %1, align 1, !tbaa !5
  %9 = icmp eq i8 %8, 0
  br i1 %9, label %309, label %10

10:
  %11 = ptrtoint ptr %0 to i32
  br label %12

12:
  %13 = phi i8 [ %8, %10 ], [ %307, %302 ]
  %14 = phi ptr [ %2, %10 ], [ %306, %302 ]
  %15 = phi i32 [ 0, %10 ], [ %305, %302 ]
  %16 = phi ptr [ %0, %10 ], [ %304, %302 ]
  %17 = phi ptr [ %1, %10 ], [ %303, %302 ]
  %18 = ptrtoint ptr %16 to i32
  %19 = sub i32 %18, %11
  %20 = sext i32 %19 to i64
  br label %21

21:
  %22 = phi i8 [ %13, %12 ], [ %300, %299 ]
  %23 = phi ptr [ %14, %12 ], [ %154, %299 ]
  %24 = phi ptr [ %17, %12 ], [ %149, %299 ]
  %25 = zext i8 %22 to i32
  %26 = call i32 @isspace(i32 noundef %25) #6
  %27 = icmp eq i32 %26, 0
  %28 = load i8, ptr %24, align 1, !tbaa !5
  br i1 %27, label %53, label %29

29:
  %30 = zext i8 %28 to i32
  %31 = call i32 @isspace(i32 noundef %30) #6
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %40, label %33

33:
  %34 = phi ptr [ %35, %33 ], [ %24, %29 ]
  %35 = getelementptr inbounds i8, ptr %34, i32 1
  %36 = load i8, ptr %35, align 1, !tbaa !5
  %37 = zext i8 %36 to i32
  %38 = call i32 @isspace(i32 noundef %37) #6
  %39 = icmp eq i32 %38, 0
  br i1 %39, label %40, label %33, !llvm.loop !8

40:
  %41 = phi ptr [ %24, %29 ], [ %35, %33 ]
  %42 = load i8, ptr %16, align 1, !tbaa !5
  %43 = zext i8 %42 to i32
  %44 = call i32 @isspace(i32 noundef %43) #6
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %302, label %46

46:
  %47 = phi ptr [ %48, %46 ], [ %16, %40 ]
  %48 = getelementptr inbounds i8, ptr %47, i32 1
  %49 = load i8, ptr %48, align 1, !tbaa !5
  %50 = zext i8 %49 to i32
  %51 = call i32 @isspace(i32 noundef %50) #6
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %302, label %46, !llvm.loop !8

53:
  %54 = icmp eq i8 %28, 37
  br i1 %54, label %55, label %72

55:
  %56 = getelementptr inbounds i8, ptr %24, i32 1
  %57 = load i8, ptr %56, align 1, !tbaa !5
  %58 = icmp eq i8 %57, 37
  br i1 %58, label %59, label %86

59:
  %60 = getelementptr inbounds i8, ptr %24, i32 1
  %61 = load i8, ptr %16, align 1, !tbaa !5
  %62 = zext i8 %61 to i32
  %63 = call i32 @isspace(i32 noundef %62) #6
  %64 = icmp eq i32 %63, 0
  br i1 %64, label %72, label %65

65:
  %66 = phi ptr [ %67, %65 ], [ %16, %59 ]
  %67 = getelementptr inbounds i8, ptr %66, i32 1
  %68 = load i8, ptr %67, align 1, !tbaa !5
  %69 = zext i8 %68 to i32
  %70 = call i32 @isspace(i32 noundef %69) #6
  %71 = icmp eq i32 %70, 0
  br i1 %71, label %72, label %65, !llvm.loop !8

72:
  %73 = phi ptr [ %60, %59 ], [ %60, %65 ], [ %24, %53 ]
  %74 = phi ptr [ %16, %59 ], [ %67, %65 ], [ %16, %53 ]
  %75 = load i8, ptr %74, align 1, !tbaa !5
  %76 = load i8, ptr %73, align 1, !tbaa !5
  %77 = icmp eq i8 %75, %76
  br i1 %77, label %83, label %78

78:
  %79 = icmp ne i8 %75, 0
  %80 = icmp ne i32 %15, 0
  %81 = select i1 %79, i1 true, i1 %80
  %82 = select i1 %81, i32 %15, i32 -1
  br label %309

83:
  %84 = getelementptr inbounds i8, ptr %73, i32 1
  %85 = getelementptr inbounds i8, ptr %74, i32 1
  br label %302

86:
  %87 = icmp ne i8 %57, 42
  %88 = select i1 %87, i32 1, i32 2
  %89 = getelementptr inbounds i8, ptr %24, i32 %88
  %90 = load i8, ptr %89, align 1, !tbaa !5
  %91 = zext i8 %90 to i32
  %92 = call i32 @isdigit(i32 noundef %91) #6
  %93 = icmp eq i32 %92, 0
  br i1 %93, label %94, label %97

94:
  %95 = phi i32 [ 0, %86 ], [ %105, %97 ]
  %96 = phi ptr [ %89, %86 ], [ %101, %97 ]
  br label %110

97:
  %98 = phi i32 [ %105, %97 ], [ 0, %86 ]
  %99 = phi ptr [ %101, %97 ], [ %89, %86 ]
  %100 = mul i32 %98, 10
  %101 = getelementptr inbounds i8, ptr %99, i32 1
  %102 = load i8, ptr %99, align 1, !tbaa !5
  %103 = zext i8 %102 to i32
  %104 = add i32 %100, -48
  %105 = add i32 %104, %103
  %106 = load i8, ptr %101, align 1, !tbaa !5
  %107 = zext i8 %106 to i32
  %108 = call i32 @isdigit(i32 noundef %107) #6
  %109 = icmp eq i32 %108, 0
  br i1 %109, label %94, label %97, !llvm.loop !11

110:
  %111 = phi i1 [ false, %94 ], [ %120, %119 ]
  %112 = phi i32 [ 4, %94 ], [ %121, %119 ]
  %113 = phi ptr [ %96, %94 ], [ %122, %119 ]
  %114 = load i8, ptr %113, align 1, !tbaa !5
  switch i8 %114, label %136 [
    i8 104, label %115
    i8 106, label %119
    i8 108, label %117
    i8 116, label %118
    i8 76, label %118
    i8 122, label %118
    i8 112, label %144
    i8 91, label %123
  ]

115:
  %116 = lshr i32 %112, 1
  br label %119

117:
  br i1 %111, label %119, label %118

118:
  br label %119

119:
  %120 = phi i1 [ true, %118 ], [ %111, %115 ], [ true, %117 ], [ %111, %110 ]
  %121 = phi i32 [ 4, %118 ], [ %116, %115 ], [ 8, %117 ], [ 8, %110 ]
  %122 = getelementptr inbounds i8, ptr %113, i32 1
  br label %110, !llvm.loop !12

123:
  %124 = getelementptr inbounds i8, ptr %113, i32 1
  %125 = load i8, ptr %124, align 1, !tbaa !5
  %126 = icmp eq i8 %125, 94
  %127 = zext i1 %126 to i32
  %128 = getelementptr inbounds i8, ptr %124, i32 %127
  %129 = load i8, ptr %128, align 1, !tbaa !5
  %130 = icmp eq i8 %129, 93
  %131 = zext i1 %130 to i32
  %132 = getelementptr inbounds i8, ptr %128, i32 %131
  %133 = call i32 @strcspn(ptr noundef nonnull %132, ptr noundef nonnull @.str.1) #6
  %134 = getelementptr inbounds i8, ptr %132, i32 %133
  %135 = load i8, ptr %134, align 1, !tbaa !5
  br label %136

136:
  %137 = phi ptr [ %124, %123 ], [ null, %110 ]
  %138 = phi ptr [ %134, %123 ], [ null, %110 ]
  %139 = phi i8 [ %135, %123 ], [ %114, %110 ]
  %140 = phi ptr [ %134, %123 ], [ %113, %110 ]
  %141 = icmp eq i8 %139, 0
  %142 = icmp eq i8 %114, 0
  %143 = or i1 %142, %141
  br i1 %143, label %309, label %144

144:
  %145 = phi ptr [ %140, %136 ], [ %113, %110 ]
  %146 = phi i32 [ %112, %136 ], [ 4, %110 ]
  %147 = phi ptr [ %137, %136 ], [ null, %110 ]
  %148 = phi ptr [ %138, %136 ], [ null, %110 ]
  %149 = getelementptr inbounds i8, ptr %145, i32 1
  br i1 %87, label %150, label %153

150:
  %151 = getelementptr inbounds i8, ptr %23, i32 4
  %152 = load ptr, ptr %23, align 4, !tbaa !13
  br label %153

153:
  %154 = phi ptr [ %151, %150 ], [ %23, %144 ]
  %155 = phi ptr [ %152, %150 ], [ null, %144 ]
  switch i8 %114, label %160 [
    i8 110, label %156
    i8 99, label %172
    i8 91, label %172
  ]

156:
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %7) #7
  store i64 %20, ptr %7, align 8, !tbaa !15
  %157 = icmp eq ptr %155, null
  br i1 %157, label %299, label %158

158:
  %159 = call ptr @memcpy(ptr noundef nonnull %155, ptr noundef nonnull %7, i32 noundef %146) #6
  br label %299

160:
  %161 = load i8, ptr %16, align 1, !tbaa !5
  %162 = zext i8 %161 to i32
  %163 = call i32 @isspace(i32 noundef %162) #6
  %164 = icmp eq i32 %163, 0
  br i1 %164, label %172, label %165

165:
  %166 = phi ptr [ %167, %165 ], [ %16, %160 ]
  %167 = getelementptr inbounds i8, ptr %166, i32 1
  %168 = load i8, ptr %167, align 1, !tbaa !5
  %169 = zext i8 %168 to i32
  %170 = call i32 @isspace(i32 noundef %169) #6
  %171 = icmp eq i32 %170, 0
  br i1 %171, label %172, label %165, !llvm.loop !8

172:
  %173 = phi ptr [ %16, %160 ], [ %167, %165 ], [ %16, %153 ], [ %16, %153 ]
  %174 = load i8, ptr %173, align 1, !tbaa !5
  %175 = icmp eq i8 %174, 0
  br i1 %175, label %176, label %179

176:
  %177 = icmp eq i32 %15, 0
  %178 = select i1 %177, i32 -1, i32 %15
  br label %309

179:
  %180 = zext i8 %114 to i32
  %181 = call ptr @strchr(ptr noundef nonnull @.str, i32 noundef %180) #6
  %182 = icmp eq ptr %181, null
  br i1 %182, label %245, label %183

183:
  %184 = icmp eq i32 %95, 0
  %185 = icmp eq i8 %114, 99
  %186 = select i1 %185, i32 1, i32 -1
  %187 = select i1 %184, i32 %186, i32 %95
  %188 = call i32 @llvm.umax.i32(i32 %187, i32 1)
  %189 = ptrtoint ptr %148 to i32
  br label %190

190:
  %191 = phi i32 [ 0, %183 ], [ %234, %233 ]
  %192 = getelementptr inbounds i8, ptr %173, i32 %191
  %193 = load i8, ptr %192, align 1, !tbaa !5
  %194 = icmp eq i8 %193, 0
  br i1 %194, label %236, label %195

195:
  switch i8 %114, label %196 [
    i8 91, label %200
    i8 99, label %233
  ]

196:
  %197 = zext i8 %193 to i32
  %198 = call i32 @isspace(i32 noundef %197) #6
  %199 = icmp eq i32 %198, 0
  br i1 %199, label %233, label %236

200:
  %201 = load i8, ptr %147, align 1, !tbaa !5
  %202 = icmp eq i8 %201, 94
  %203 = zext i1 %202 to i32
  %204 = getelementptr inbounds i8, ptr %147, i32 %203
  %205 = icmp ult ptr %204, %148
  br i1 %205, label %206, label %232

206:
  %207 = phi ptr [ %229, %228 ], [ %204, %200 ]
  %208 = load i8, ptr %207, align 1, !tbaa !5
  %209 = ptrtoint ptr %207 to i32
  %210 = sub i32 %189, %209
  %211 = icmp sgt i32 %210, 2
  br i1 %211, label %212, label %222

212:
  %213 = getelementptr inbounds i8, ptr %207, i32 1
  %214 = load i8, ptr %213, align 1, !tbaa !5
  %215 = icmp eq i8 %214, 45
  br i1 %215, label %216, label %222

216:
  %217 = getelementptr inbounds i8, ptr %207, i32 2
  %218 = load i8, ptr %217, align 1, !tbaa !5
  %219 = icmp ult i8 %218, %208
  %220 = call i8 @llvm.umax.i8(i8 %218, i8 %208)
  %221 = select i1 %219, ptr %207, ptr %217
  br label %222

222:
  %223 = phi i8 [ %208, %212 ], [ %208, %206 ], [ %220, %216 ]
  %224 = phi ptr [ %207, %212 ], [ %207, %206 ], [ %221, %216 ]
  %225 = icmp ugt i8 %208, %193
  %226 = icmp ult i8 %223, %193
  %227 = select i1 %225, i1 true, i1 %226
  br i1 %227, label %228, label %231

228:
  %229 = getelementptr inbounds i8, ptr %224, i32 1
  %230 = icmp ult ptr %229, %148
  br i1 %230, label %206, label %232, !llvm.loop !17

231:
  br i1 %202, label %236, label %233

232:
  br i1 %202, label %233, label %236

233:
  %234 = add nuw i32 %191, 1
  %235 = icmp eq i32 %234, %188
  br i1 %235, label %236, label %190, !llvm.loop !18

236:
  %237 = phi i32 [ %191, %231 ], [ %191, %196 ], [ %191, %190 ], [ %188, %233 ], [ %191, %232 ]
  %238 = icmp ne ptr %155, null
  %239 = icmp ne i32 %237, 0
  %240 = and i1 %238, %239
  br i1 %240, label %241, label %291

241:
  %242 = call ptr @memcpy(ptr noundef nonnull %155, ptr noundef nonnull %173, i32 noundef %237) #6
  br i1 %185, label %294, label %243

243:
  %244 = getelementptr inbounds i8, ptr %155, i32 %237
  store i8 0, ptr %244, align 1, !tbaa !5
  br label %294

245:
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %4) #7
  call void @llvm.memset.p0.i32(ptr noundef nonnull align 1 dereferenceable(128) %4, i8 0, i32 128, i1 false)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #7
  %246 = icmp eq i32 %95, 0
  br i1 %246, label %250, label %247

247:
  %248 = call i32 @llvm.umin.i32(i32 %95, i32 127)
  %249 = call ptr @strncat(ptr noundef nonnull %4, ptr noundef nonnull %173, i32 noundef %248) #6
  br label %250

250:
  %251 = phi ptr [ %249, %247 ], [ %173, %245 ]
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %6) #7
  %252 = or i8 %114, 32
  %253 = zext i8 %252 to i32
  switch i8 %252, label %258 [
    i8 105, label %254
    i8 100, label %254
  ]

254:
  %255 = icmp eq i8 %252, 100
  %256 = select i1 %255, i32 10, i32 0
  %257 = call i64 @strtoll(ptr noundef %251, ptr noundef nonnull %5, i32 noundef %256) #6
  store i64 %257, ptr %6, align 8, !tbaa !5
  br label %275

258:
  %259 = call ptr @strchr(ptr noundef nonnull @.str.2, i32 noundef %253) #6
  %260 = icmp eq ptr %259, null
  br i1 %260, label %267, label %261

261:
  %262 = icmp eq i8 %252, 117
  %263 = icmp eq i8 %252, 111
  %264 = select i1 %263, i32 8, i32 16
  %265 = select i1 %262, i32 10, i32 %264
  %266 = call i64 @strtoull(ptr noundef %251, ptr noundef nonnull %5, i32 noundef %265) #6
  store i64 %266, ptr %6, align 8, !tbaa !5
  br label %275

267:
  %268 = call ptr @strchr(ptr noundef nonnull @.str.3, i32 noundef %253) #6
  %269 = icmp eq ptr %268, null
  br i1 %269, label %289, label %270

270:
  br i1 %111, label %271, label %273

271:
  %272 = call double @strtod(ptr noundef %251, ptr noundef nonnull %5) #6
  store double %272, ptr %6, align 8, !tbaa !5
  br label %275

273:
  %274 = call float @strtof(ptr noundef %251, ptr noundef nonnull %5) #6
  store float %274, ptr %6, align 8, !tbaa !5
  br label %275

275:
  %276 = phi i32 [ %146, %254 ], [ %146, %261 ], [ 8, %271 ], [ 4, %273 ]
  %277 = icmp eq ptr %155, null
  %278 = load ptr, ptr %5, align 4
  %279 = icmp eq ptr %278, %251
  %280 = select i1 %277, i1 true, i1 %279
  br i1 %280, label %284, label %281

281:
  %282 = call ptr @memcpy(ptr noundef nonnull %155, ptr noundef nonnull %6, i32 noundef %276) #6
  %283 = load ptr, ptr %5, align 4, !tbaa !13
  br label %284

284:
  %285 = phi ptr [ %283, %281 ], [ %278, %275 ]
  %286 = ptrtoint ptr %285 to i32
  %287 = ptrtoint ptr %251 to i32
  %288 = sub i32 %286, %287
  br label %289

289:
  %290 = phi i32 [ %288, %284 ], [ 0, %267 ]
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %6) #7
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #7
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %4) #7
  br label %291

291:
  %292 = phi i32 [ %290, %289 ], [ %237, %236 ]
  %293 = icmp eq i32 %292, 0
  br i1 %293, label %309, label %294

294:
  %295 = phi i32 [ %292, %291 ], [ %237, %241 ], [ %237, %243 ]
  %296 = getelementptr inbounds i8, ptr %173, i32 %295
  %297 = zext i1 %87 to i32
  %298 = add nsw i32 %15, %297
  br label %302

299:
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %7) #7
  %300 = load i8, ptr %149, align 1, !tbaa !5
  %301 = icmp eq i8 %300, 0
  br i1 %301, label %309, label %21

302:
  %303 = phi ptr [ %84, %83 ], [ %41, %40 ], [ %149, %294 ], [ %41, %46 ]
  %304 = phi ptr [ %85, %83 ], [ %16, %40 ], [ %296, %294 ], [ %48, %46 ]
  %305 = phi i32 [ %15, %83 ], [ %15, %40 ], [ %298, %294 ], [ %15, %46 ]
  %306 = phi ptr [ %23, %83 ], [ %23, %40 ], [ %154, %294 ], [ %23, %46 ]
  %307 = load i8, ptr %303, align 1, !tbaa !5
  %308 = icmp eq i8 %307, 0
  br i1 %308, label %309, label %12, !llvm.loop !19

309:
  %310 = phi i32 [ %82, %78 ], [ %178, %176 ], [ 0, %3 ], [ %15, %136 ], [ %15, %299 ], [ %305, %302 ], [ %15, %291 ]
  ret i32 %310
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @isspace(i32 noundef) local_unnamed_addr #2

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local ptr @strchr(ptr noundef, i32 noundef) local_unnamed_addr #2

define dso_local i32 @sscanf(ptr noundef %0, ptr noundef %1, ...) local_unnamed_addr #0 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #7
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4, !tbaa !13
  %5 = call i32 @vsscanf(ptr noundef %0, ptr noundef %1, ptr noundef %4) #8
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #7
  ret i32 %5
}

declare void @llvm.va_start.p0(ptr) #3

declare void @llvm.va_end.p0(ptr) #3

declare dso_local i32 @isdigit(i32 noundef) local_unnamed_addr #2

declare dso_local i32 @strcspn(ptr noundef, ptr noundef) local_unnamed_addr #2

declare void @llvm.memset.p0.i32(ptr nocapture writeonly, i8, i32, i1 immarg) #4

declare dso_local ptr @strncat(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local i64 @strtoll(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local i64 @strtoull(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local double @strtod(ptr noundef, ptr noundef) local_unnamed_addr #2

declare dso_local float @strtof(ptr noundef, ptr noundef) local_unnamed_addr #2

declare i8 @llvm.umax.i8(i8, i8) #5

declare i32 @llvm.umax.i32(i32, i32) #5

declare i32 @llvm.umin.i32(i32, i32) #5

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nobuiltin nounwind "no-builtins" }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = distinct !{!8, !9, !10}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!"llvm.loop.unroll.disable"}
!11 = distinct !{!11, !9, !10}
!12 = distinct !{!12, !10}
!13 = !{!14, !14, i64 0}
!14 = !{!"any pointer", !6, i64 0}
!15 = !{!16, !16, i64 0}
!16 = !{!"long long", !6, i64 0}
!17 = distinct !{!17, !9, !10}
!18 = distinct !{!18, !9, !10}
!19 = distinct !{!19, !9, !10}
