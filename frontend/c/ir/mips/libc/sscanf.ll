source_filename = "libc/sscanf.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.conversion = type { i32, i8, i32, i8, %struct.length_modifier, i8, ptr, ptr }
%struct.length_modifier = type { i8, i8, i8 }
%union.anon = type { i64 }

@.str = private unnamed_addr constant [4 x i8] c"cs[\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"]\00", align 1
@errno = external dso_local local_unnamed_addr global i32, align 4

define dso_local i32 @vsscanf(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca i32, align 4
  %5 = alloca ptr, align 4
  %6 = alloca ptr, align 4
  %7 = alloca ptr, align 4
  %8 = alloca ptr, align 4
  %9 = alloca %struct.conversion, align 4
  %10 = alloca i64, align 8
  %11 = load i8, ptr %1, align 1, !tbaa !2
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %296, label %13

13:
  %14 = getelementptr inbounds i8, ptr %9, i32 4
  %15 = getelementptr inbounds i8, ptr %9, i32 5
  %16 = getelementptr inbounds i8, ptr %9, i32 8
  %17 = getelementptr inbounds i8, ptr %9, i32 12
  %18 = getelementptr inbounds i8, ptr %9, i32 13
  %19 = getelementptr inbounds i8, ptr %9, i32 14
  %20 = getelementptr inbounds i8, ptr %9, i32 15
  %21 = getelementptr inbounds i8, ptr %9, i32 16
  %22 = getelementptr inbounds i8, ptr %9, i32 20
  %23 = getelementptr inbounds i8, ptr %9, i32 24
  %24 = ptrtoint ptr %0 to i32
  br label %25

25:
  %26 = phi i8 [ %11, %13 ], [ %293, %288 ]
  %27 = phi i32 [ 0, %13 ], [ %292, %288 ]
  %28 = phi i32 [ 0, %13 ], [ %291, %288 ]
  %29 = phi ptr [ %0, %13 ], [ %290, %288 ]
  %30 = phi ptr [ %1, %13 ], [ %289, %288 ]
  %31 = ptrtoint ptr %29 to i32
  %32 = sub i32 %31, %24
  %33 = sext i32 %32 to i64
  br label %34

34:
  %35 = phi i8 [ %26, %25 ], [ %286, %285 ]
  %36 = phi i32 [ %28, %25 ], [ %210, %285 ]
  %37 = phi ptr [ %30, %25 ], [ %188, %285 ]
  %38 = zext i8 %35 to i32
  %39 = call i32 @isspace(i32 noundef signext %38) #7
  %40 = icmp eq i32 %39, 0
  %41 = load i8, ptr %37, align 1, !tbaa !2
  br i1 %40, label %66, label %42

42:
  %43 = zext i8 %41 to i32
  %44 = call i32 @isspace(i32 noundef signext %43) #7
  %45 = icmp eq i32 %44, 0
  br i1 %45, label %53, label %46

46:
  %47 = phi ptr [ %48, %46 ], [ %37, %42 ]
  %48 = getelementptr inbounds i8, ptr %47, i32 1
  %49 = load i8, ptr %48, align 1, !tbaa !2
  %50 = zext i8 %49 to i32
  %51 = call i32 @isspace(i32 noundef signext %50) #7
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %53, label %46, !llvm.loop !5

53:
  %54 = phi ptr [ %37, %42 ], [ %48, %46 ]
  %55 = load i8, ptr %29, align 1, !tbaa !2
  %56 = zext i8 %55 to i32
  %57 = call i32 @isspace(i32 noundef signext %56) #7
  %58 = icmp eq i32 %57, 0
  br i1 %58, label %288, label %59

59:
  %60 = phi ptr [ %61, %59 ], [ %29, %53 ]
  %61 = getelementptr inbounds i8, ptr %60, i32 1
  %62 = load i8, ptr %61, align 1, !tbaa !2
  %63 = zext i8 %62 to i32
  %64 = call i32 @isspace(i32 noundef signext %63) #7
  %65 = icmp eq i32 %64, 0
  br i1 %65, label %288, label %59, !llvm.loop !5

66:
  %67 = icmp eq i8 %41, 37
  br i1 %67, label %68, label %84

68:
  %69 = getelementptr inbounds i8, ptr %37, i32 1
  %70 = load i8, ptr %69, align 1, !tbaa !2
  %71 = icmp eq i8 %70, 37
  br i1 %71, label %72, label %98

72:
  %73 = load i8, ptr %29, align 1, !tbaa !2
  %74 = zext i8 %73 to i32
  %75 = call i32 @isspace(i32 noundef signext %74) #7
  %76 = icmp eq i32 %75, 0
  br i1 %76, label %84, label %77

77:
  %78 = phi ptr [ %79, %77 ], [ %29, %72 ]
  %79 = getelementptr inbounds i8, ptr %78, i32 1
  %80 = load i8, ptr %79, align 1, !tbaa !2
  %81 = zext i8 %80 to i32
  %82 = call i32 @isspace(i32 noundef signext %81) #7
  %83 = icmp eq i32 %82, 0
  br i1 %83, label %84, label %77, !llvm.loop !5

84:
  %85 = phi ptr [ %69, %72 ], [ %69, %77 ], [ %37, %66 ]
  %86 = phi ptr [ %29, %72 ], [ %79, %77 ], [ %29, %66 ]
  %87 = load i8, ptr %86, align 1, !tbaa !2
  %88 = load i8, ptr %85, align 1, !tbaa !2
  %89 = icmp eq i8 %87, %88
  br i1 %89, label %95, label %90

90:
  %91 = icmp ne i8 %87, 0
  %92 = icmp ne i32 %27, 0
  %93 = select i1 %91, i1 true, i1 %92
  %94 = select i1 %93, i32 %27, i32 -1
  br label %296

95:
  %96 = getelementptr inbounds i8, ptr %85, i32 1
  %97 = getelementptr inbounds i8, ptr %86, i32 1
  br label %288

98:
  call void @llvm.lifetime.start.p0(i64 28, ptr nonnull %9) #8
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %8)
  store ptr %69, ptr %8, align 4, !tbaa !8
  store i32 0, ptr %9, align 4, !tbaa !10
  store i8 1, ptr %14, align 4, !tbaa !12
  call void @llvm.memset.p0.i32(ptr noundef nonnull align 1 dereferenceable(23) %15, i8 0, i32 23, i1 false)
  br label %99

99:
  %100 = phi ptr [ %69, %98 ], [ %104, %99 ]
  %101 = load i8, ptr %100, align 1, !tbaa !2
  %102 = add i8 %101, -48
  %103 = icmp ult i8 %102, 10
  %104 = getelementptr inbounds i8, ptr %100, i32 1
  br i1 %103, label %99, label %105, !llvm.loop !14

105:
  %106 = icmp eq i8 %101, 36
  br i1 %106, label %107, label %119

107:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %7) #8
  store ptr %69, ptr %7, align 4, !tbaa !8
  %108 = load i8, ptr %69, align 1, !tbaa !2
  %109 = add i8 %108, -48
  %110 = icmp ult i8 %109, 10
  br i1 %110, label %111, label %115

111:
  %112 = call i32 @__mdlc_read_number(ptr noundef nonnull %7) #7
  %113 = icmp slt i32 %112, 1
  br i1 %113, label %115, label %114

114:
  store ptr %104, ptr %8, align 4, !tbaa !8
  br label %115

115:
  %116 = phi ptr [ %104, %114 ], [ %69, %111 ], [ %69, %107 ]
  %117 = phi i32 [ %112, %114 ], [ 0, %111 ], [ 0, %107 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %7) #8
  %118 = load i8, ptr %14, align 4, !tbaa !15
  br label %119

119:
  %120 = phi i8 [ %118, %115 ], [ 1, %105 ]
  %121 = phi ptr [ %116, %115 ], [ %69, %105 ]
  %122 = phi i32 [ %117, %115 ], [ 0, %105 ]
  store i32 %122, ptr %9, align 4, !tbaa !18
  br label %123

123:
  %124 = phi i8 [ %131, %127 ], [ %120, %119 ]
  %125 = phi ptr [ %132, %127 ], [ %121, %119 ]
  %126 = load i8, ptr %125, align 1, !tbaa !2
  switch i8 %126, label %133 [
    i8 42, label %127
    i8 39, label %127
    i8 73, label %127
  ]

127:
  %128 = icmp ne i8 %126, 42
  %129 = icmp ne i8 %124, 0
  %130 = and i1 %128, %129
  %131 = zext i1 %130 to i8
  store i8 %131, ptr %14, align 4, !tbaa !15
  %132 = getelementptr inbounds i8, ptr %125, i32 1
  store ptr %132, ptr %8, align 4, !tbaa !8
  br label %123, !llvm.loop !19

133:
  %134 = add i8 %126, -48
  %135 = icmp ult i8 %134, 10
  br i1 %135, label %136, label %139

136:
  %137 = call i32 @__mdlc_read_number(ptr noundef nonnull %8) #7
  %138 = load ptr, ptr %8, align 4, !tbaa !8
  br label %139

139:
  %140 = phi ptr [ %138, %136 ], [ %125, %133 ]
  %141 = phi i32 [ %137, %136 ], [ 0, %133 ]
  store i32 %141, ptr %16, align 4, !tbaa !20
  %142 = load i8, ptr %140, align 1, !tbaa !2
  %143 = icmp eq i8 %142, 109
  %144 = zext i1 %143 to i8
  store i8 %144, ptr %17, align 4, !tbaa !21
  %145 = zext i1 %143 to i32
  %146 = getelementptr inbounds i8, ptr %140, i32 %145
  store ptr %146, ptr %8, align 4, !tbaa !8
  store i8 4, ptr %18, align 1, !tbaa !2
  store i8 0, ptr %19, align 2, !tbaa !12
  store i8 0, ptr %20, align 1, !tbaa !12
  %147 = load i8, ptr %146, align 1, !tbaa !2
  %148 = or i8 %147, 32
  switch i8 %148, label %152 [
    i8 104, label %149
    i8 108, label %149
    i8 113, label %149
    i8 106, label %149
    i8 122, label %149
    i8 116, label %149
    i8 119, label %149
  ]

149:
  call void @__mdlc_read_length(ptr noundef nonnull %8, ptr noundef nonnull %18) #7
  %150 = load ptr, ptr %8, align 4, !tbaa !8
  %151 = load i8, ptr %150, align 1, !tbaa !2
  br label %152

152:
  %153 = phi i8 [ %147, %139 ], [ %151, %149 ]
  %154 = phi ptr [ %146, %139 ], [ %150, %149 ]
  store i8 %153, ptr %21, align 4, !tbaa !22
  %155 = load i8, ptr %154, align 1, !tbaa !2
  switch i8 %155, label %159 [
    i8 67, label %156
    i8 83, label %156
  ]

156:
  %157 = or i8 %155, 32
  store i8 %157, ptr %21, align 4, !tbaa !22
  store i8 1, ptr %19, align 2, !tbaa !23
  %158 = load i8, ptr %154, align 1, !tbaa !2
  br label %159

159:
  %160 = phi i8 [ %155, %152 ], [ %158, %156 ]
  %161 = icmp eq i8 %160, 112
  br i1 %161, label %162, label %164

162:
  store i8 4, ptr %18, align 1, !tbaa !24
  %163 = load i8, ptr %154, align 1, !tbaa !2
  br label %164

164:
  %165 = phi i8 [ %163, %162 ], [ %160, %159 ]
  %166 = icmp eq i8 %165, 91
  br i1 %166, label %167, label %181

167:
  %168 = getelementptr inbounds i8, ptr %154, i32 1
  store ptr %168, ptr %8, align 4, !tbaa !8
  store ptr %168, ptr %22, align 4, !tbaa !25
  %169 = load i8, ptr %168, align 1, !tbaa !2
  %170 = icmp eq i8 %169, 94
  %171 = zext i1 %170 to i32
  %172 = getelementptr inbounds i8, ptr %168, i32 %171
  store ptr %172, ptr %8, align 4, !tbaa !8
  %173 = load i8, ptr %172, align 1, !tbaa !2
  %174 = icmp eq i8 %173, 93
  %175 = zext i1 %174 to i32
  %176 = getelementptr inbounds i8, ptr %172, i32 %175
  store ptr %176, ptr %8, align 4, !tbaa !8
  %177 = call i32 @strcspn(ptr noundef nonnull %176, ptr noundef nonnull @.str.1) #7
  %178 = load ptr, ptr %8, align 4, !tbaa !8
  %179 = getelementptr inbounds i8, ptr %178, i32 %177
  store ptr %179, ptr %8, align 4, !tbaa !8
  store ptr %179, ptr %23, align 4, !tbaa !26
  %180 = load i8, ptr %179, align 1, !tbaa !2
  br label %181

181:
  %182 = phi i8 [ %180, %167 ], [ %165, %164 ]
  %183 = phi ptr [ %179, %167 ], [ %154, %164 ]
  %184 = icmp eq i8 %182, 0
  br i1 %184, label %185, label %186

185:
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %8)
  br label %295

186:
  %187 = load i8, ptr %21, align 4
  %188 = getelementptr inbounds i8, ptr %183, i32 1
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %8)
  %189 = icmp eq i8 %187, 0
  br i1 %189, label %295, label %190

190:
  %191 = load i8, ptr %14, align 4, !tbaa !15, !range !27, !noundef !28
  %192 = trunc nuw i8 %191 to i1
  br i1 %192, label %193, label %208

193:
  %194 = load i32, ptr %9, align 4, !tbaa !18
  %195 = icmp eq i32 %194, 0
  %196 = add nsw i32 %36, 1
  %197 = select i1 %195, i32 %196, i32 %36
  %198 = select i1 %195, i32 %196, i32 %194
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5)
  store ptr %2, ptr %5, align 4, !tbaa !8
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6) #8
  call void @llvm.va_copy.p0(ptr nonnull %6, ptr nonnull %5)
  %199 = load ptr, ptr %6, align 4
  %200 = icmp eq i32 %198, 1
  %201 = shl i32 %198, 2
  %202 = getelementptr i8, ptr %199, i32 %201
  %203 = getelementptr i8, ptr %202, i32 -4
  %204 = select i1 %200, ptr %199, ptr %203
  %205 = getelementptr inbounds i8, ptr %204, i32 4
  store ptr %205, ptr %6, align 4
  %206 = load ptr, ptr %204, align 4, !tbaa !8
  call void @llvm.va_end.p0(ptr nonnull %6)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6) #8
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5)
  %207 = load i8, ptr %21, align 4
  br label %208

208:
  %209 = phi i8 [ %207, %193 ], [ %187, %190 ]
  %210 = phi i32 [ %197, %193 ], [ %36, %190 ]
  %211 = phi ptr [ %206, %193 ], [ null, %190 ]
  switch i8 %209, label %220 [
    i8 110, label %212
    i8 99, label %232
    i8 91, label %232
  ]

212:
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %10) #8
  store i64 %33, ptr %10, align 8, !tbaa !29
  %213 = icmp eq ptr %211, null
  br i1 %213, label %285, label %214

214:
  %215 = load i8, ptr %18, align 1, !tbaa !24
  %216 = zext i8 %215 to i32
  %217 = sub nsw i32 8, %216
  %218 = getelementptr inbounds i8, ptr %10, i32 %217
  %219 = call ptr @memcpy(ptr noundef nonnull %211, ptr noundef nonnull %218, i32 noundef signext %216) #7
  br label %285

220:
  %221 = load i8, ptr %29, align 1, !tbaa !2
  %222 = zext i8 %221 to i32
  %223 = call i32 @isspace(i32 noundef signext %222) #7
  %224 = icmp eq i32 %223, 0
  br i1 %224, label %232, label %225

225:
  %226 = phi ptr [ %227, %225 ], [ %29, %220 ]
  %227 = getelementptr inbounds i8, ptr %226, i32 1
  %228 = load i8, ptr %227, align 1, !tbaa !2
  %229 = zext i8 %228 to i32
  %230 = call i32 @isspace(i32 noundef signext %229) #7
  %231 = icmp eq i32 %230, 0
  br i1 %231, label %232, label %225, !llvm.loop !5

232:
  %233 = phi ptr [ %29, %220 ], [ %227, %225 ], [ %29, %208 ], [ %29, %208 ]
  %234 = load i8, ptr %233, align 1, !tbaa !2
  %235 = icmp eq i8 %234, 0
  br i1 %235, label %236, label %239

236:
  %237 = icmp eq i32 %27, 0
  %238 = select i1 %237, i32 -1, i32 %27
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %9) #8
  br label %296

239:
  %240 = load i8, ptr %21, align 4, !tbaa !22
  %241 = sext i8 %240 to i32
  %242 = call ptr @strchr(ptr noundef nonnull @.str, i32 noundef signext %241) #7
  %243 = icmp eq ptr %242, null
  br i1 %243, label %275, label %244

244:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4) #8
  %245 = call fastcc i32 @match_text(ptr noundef nonnull readonly %233, ptr noundef nonnull readonly %9, ptr noundef null, ptr noundef nonnull %4) #9
  %246 = icmp ne i32 %245, 0
  %247 = icmp ne ptr %211, null
  %248 = and i1 %247, %246
  br i1 %248, label %249, label %273

249:
  %250 = load i8, ptr %19, align 2, !tbaa !23, !range !27, !noundef !28
  %251 = trunc nuw i8 %250 to i1
  %252 = select i1 %251, i32 4, i32 1
  %253 = load i8, ptr %17, align 4, !tbaa !21, !range !27, !noundef !28
  %254 = trunc nuw i8 %253 to i1
  br i1 %254, label %255, label %262

255:
  %256 = load i32, ptr %4, align 4, !tbaa !10
  %257 = add i32 %256, 1
  %258 = select i1 %251, i32 2, i32 0
  %259 = shl i32 %257, %258
  %260 = call ptr @malloc(i32 noundef signext %259) #7
  store ptr %260, ptr %211, align 4, !tbaa !8
  %261 = icmp eq ptr %260, null
  br i1 %261, label %273, label %262

262:
  %263 = phi ptr [ %260, %255 ], [ %211, %249 ]
  %264 = call fastcc i32 @match_text(ptr noundef nonnull readonly %233, ptr noundef nonnull readonly %9, ptr noundef nonnull %263, ptr noundef nonnull %4) #9
  %265 = load i8, ptr %21, align 4, !tbaa !22
  %266 = icmp eq i8 %265, 99
  br i1 %266, label %273, label %267

267:
  %268 = load i32, ptr %4, align 4, !tbaa !10
  %269 = select i1 %251, i32 2, i32 0
  %270 = shl i32 %268, %269
  %271 = getelementptr inbounds i8, ptr %263, i32 %270
  %272 = call ptr @memset(ptr noundef nonnull %271, i32 noundef signext 0, i32 noundef signext %252) #7
  br label %273

273:
  %274 = phi i32 [ %245, %244 ], [ 0, %255 ], [ %245, %267 ], [ %245, %262 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #8
  br label %277

275:
  %276 = call fastcc i32 @scan_number(ptr noundef nonnull %233, ptr noundef nonnull %9, ptr noundef %211) #9
  br label %277

277:
  %278 = phi i32 [ %274, %273 ], [ %276, %275 ]
  %279 = icmp eq i32 %278, 0
  br i1 %279, label %295, label %280

280:
  %281 = getelementptr inbounds i8, ptr %233, i32 %278
  %282 = load i8, ptr %14, align 4, !tbaa !15, !range !27, !noundef !28
  %283 = zext nneg i8 %282 to i32
  %284 = add nsw i32 %27, %283
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %9) #8
  br label %288

285:
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %10) #8
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %9) #8
  %286 = load i8, ptr %188, align 1, !tbaa !2
  %287 = icmp eq i8 %286, 0
  br i1 %287, label %296, label %34

288:
  %289 = phi ptr [ %96, %95 ], [ %54, %53 ], [ %188, %280 ], [ %54, %59 ]
  %290 = phi ptr [ %97, %95 ], [ %29, %53 ], [ %281, %280 ], [ %61, %59 ]
  %291 = phi i32 [ %36, %95 ], [ %36, %53 ], [ %210, %280 ], [ %36, %59 ]
  %292 = phi i32 [ %27, %95 ], [ %27, %53 ], [ %284, %280 ], [ %27, %59 ]
  %293 = load i8, ptr %289, align 1, !tbaa !2
  %294 = icmp eq i8 %293, 0
  br i1 %294, label %296, label %25, !llvm.loop !31

295:
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %9) #8
  br label %296

296:
  %297 = phi i32 [ %94, %90 ], [ %27, %295 ], [ %238, %236 ], [ 0, %3 ], [ %27, %285 ], [ %292, %288 ]
  ret i32 %297
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @isspace(i32 noundef signext) local_unnamed_addr #2

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local ptr @strchr(ptr noundef, i32 noundef signext) local_unnamed_addr #2

define internal fastcc i32 @scan_number(ptr noundef %0, ptr nocapture noundef readonly %1, ptr noundef %2) unnamed_addr #3 {
  %4 = getelementptr inbounds i8, ptr %1, i32 8
  %5 = load i32, ptr %4, align 4, !tbaa !20
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %7, label %9

7:
  %8 = tail call fastcc i32 @scan_whole_number(ptr noundef %0, ptr noundef nonnull %1, ptr noundef %2) #9
  br label %17

9:
  %10 = tail call i32 @strnlen(ptr noundef %0, i32 noundef signext %5) #7
  %11 = add i32 %10, 1
  %12 = tail call ptr @llvm.stacksave.p0()
  %13 = alloca i8, i32 %11, align 1
  %14 = call ptr @memcpy(ptr noundef nonnull %13, ptr noundef %0, i32 noundef signext %10) #7
  %15 = getelementptr inbounds i8, ptr %13, i32 %10
  store i8 0, ptr %15, align 1, !tbaa !2
  %16 = call fastcc i32 @scan_whole_number(ptr noundef nonnull %13, ptr noundef nonnull %1, ptr noundef %2) #9
  call void @llvm.stackrestore.p0(ptr %12)
  br label %17

17:
  %18 = phi i32 [ %16, %9 ], [ %8, %7 ]
  ret i32 %18
}

define dso_local i32 @sscanf(ptr noundef %0, ptr noundef %1, ...) local_unnamed_addr #0 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4, !tbaa !8
  %5 = call i32 @vsscanf(ptr noundef %0, ptr noundef %1, ptr noundef %4) #9
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #8
  ret i32 %5
}

declare void @llvm.va_start.p0(ptr) #4

declare void @llvm.va_end.p0(ptr) #4

declare dso_local i32 @strcspn(ptr noundef, ptr noundef) local_unnamed_addr #2

declare dso_local i32 @__mdlc_read_number(ptr noundef) local_unnamed_addr #2

declare dso_local void @__mdlc_read_length(ptr noundef, ptr noundef) local_unnamed_addr #2

declare void @llvm.va_copy.p0(ptr, ptr) #4

define internal fastcc i32 @match_text(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, ptr noundef writeonly %2, ptr nocapture noundef %3) unnamed_addr #3 {
  %5 = getelementptr inbounds i8, ptr %1, i32 8
  %6 = load i32, ptr %5, align 4, !tbaa !20
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %13

8:
  %9 = getelementptr inbounds i8, ptr %1, i32 16
  %10 = load i8, ptr %9, align 4, !tbaa !22
  %11 = icmp eq i8 %10, 99
  %12 = select i1 %11, i32 1, i32 -1
  br label %13

13:
  %14 = phi i32 [ %12, %8 ], [ %6, %4 ]
  store i32 0, ptr %3, align 4, !tbaa !10
  %15 = getelementptr inbounds i8, ptr %1, i32 16
  %16 = getelementptr inbounds i8, ptr %1, i32 20
  %17 = getelementptr inbounds i8, ptr %1, i32 24
  %18 = getelementptr inbounds i8, ptr %1, i32 14
  %19 = icmp eq ptr %2, null
  br label %20

20:
  %21 = phi i32 [ 0, %13 ], [ %129, %127 ]
  %22 = getelementptr inbounds i8, ptr %0, i32 %21
  %23 = load i8, ptr %22, align 1, !tbaa !2
  %24 = icmp eq i8 %23, 0
  br i1 %24, label %133, label %25

25:
  %26 = load i8, ptr %15, align 4, !tbaa !22
  switch i8 %26, label %27 [
    i8 91, label %31
    i8 99, label %68
  ]

27:
  %28 = zext i8 %23 to i32
  %29 = tail call i32 @isspace(i32 noundef signext %28) #7
  %30 = icmp eq i32 %29, 0
  br i1 %30, label %68, label %133

31:
  %32 = load ptr, ptr %16, align 4, !tbaa !25
  %33 = load ptr, ptr %17, align 4, !tbaa !26
  %34 = load i8, ptr %32, align 1, !tbaa !2
  %35 = icmp eq i8 %34, 94
  %36 = zext i1 %35 to i32
  %37 = getelementptr inbounds i8, ptr %32, i32 %36
  %38 = icmp ult ptr %37, %33
  br i1 %38, label %39, label %67

39:
  %40 = ptrtoint ptr %33 to i32
  br label %41

41:
  %42 = phi ptr [ %37, %39 ], [ %64, %63 ]
  %43 = load i8, ptr %42, align 1, !tbaa !2
  %44 = ptrtoint ptr %42 to i32
  %45 = sub i32 %40, %44
  %46 = icmp sgt i32 %45, 2
  br i1 %46, label %47, label %57

47:
  %48 = getelementptr inbounds i8, ptr %42, i32 1
  %49 = load i8, ptr %48, align 1, !tbaa !2
  %50 = icmp eq i8 %49, 45
  br i1 %50, label %51, label %57

51:
  %52 = getelementptr inbounds i8, ptr %42, i32 2
  %53 = load i8, ptr %52, align 1, !tbaa !2
  %54 = icmp ult i8 %53, %43
  %55 = tail call i8 @llvm.umax.i8(i8 %53, i8 %43)
  %56 = select i1 %54, ptr %42, ptr %52
  br label %57

57:
  %58 = phi i8 [ %43, %47 ], [ %43, %41 ], [ %55, %51 ]
  %59 = phi ptr [ %42, %47 ], [ %42, %41 ], [ %56, %51 ]
  %60 = icmp ugt i8 %43, %23
  %61 = icmp ult i8 %58, %23
  %62 = select i1 %60, i1 true, i1 %61
  br i1 %62, label %63, label %66

63:
  %64 = getelementptr inbounds i8, ptr %59, i32 1
  %65 = icmp ult ptr %64, %33
  br i1 %65, label %41, label %67, !llvm.loop !32

66:
  br i1 %35, label %133, label %68

67:
  br i1 %35, label %68, label %133

68:
  %69 = load i8, ptr %18, align 1, !tbaa !23, !range !27, !noundef !28
  %70 = trunc nuw i8 %69 to i1
  br i1 %70, label %76, label %71

71:
  br i1 %19, label %127, label %72

72:
  %73 = load i8, ptr %22, align 1, !tbaa !2
  %74 = load i32, ptr %3, align 4, !tbaa !10
  %75 = getelementptr inbounds i8, ptr %2, i32 %74
  store i8 %73, ptr %75, align 1, !tbaa !2
  br label %127

76:
  %77 = load i8, ptr %22, align 1, !tbaa !2
  %78 = zext i8 %77 to i32
  %79 = icmp ugt i8 %77, -65
  %80 = select i1 %79, i32 2, i32 1
  %81 = icmp ugt i8 %77, -33
  %82 = zext i1 %81 to i32
  %83 = add nuw nsw i32 %80, %82
  %84 = icmp ugt i8 %77, -17
  %85 = zext i1 %84 to i32
  %86 = add nuw nsw i32 %83, %85
  %87 = icmp eq i32 %86, 1
  %88 = lshr i32 255, %86
  %89 = select i1 %87, i32 255, i32 %88
  %90 = and i32 %89, %78
  %91 = icmp ugt i32 %86, 1
  br i1 %91, label %92, label %111

92:
  %93 = phi i32 [ %103, %100 ], [ %90, %76 ]
  %94 = phi i32 [ %104, %100 ], [ 1, %76 ]
  %95 = getelementptr inbounds i8, ptr %22, i32 %94
  %96 = load i8, ptr %95, align 1, !tbaa !2
  %97 = zext i8 %96 to i32
  %98 = and i32 %97, 192
  %99 = icmp eq i32 %98, 128
  br i1 %99, label %100, label %122

100:
  %101 = shl i32 %93, 6
  %102 = and i32 %97, 63
  %103 = or disjoint i32 %102, %101
  %104 = add nuw nsw i32 %94, 1
  %105 = icmp eq i32 %104, %86
  br i1 %105, label %106, label %92, !llvm.loop !33

106:
  %107 = icmp ult i32 %101, 55296
  %108 = add i32 %101, -57344
  %109 = icmp ult i32 %108, 1056768
  %110 = or i1 %107, %109
  br i1 %110, label %111, label %122

111:
  %112 = phi i32 [ %103, %106 ], [ %90, %76 ]
  %113 = icmp ugt i32 %112, 127
  %114 = select i1 %113, i32 2, i32 1
  %115 = icmp ugt i32 %112, 2047
  %116 = zext i1 %115 to i32
  %117 = add nuw nsw i32 %114, %116
  %118 = icmp ugt i32 %112, 65535
  %119 = zext i1 %118 to i32
  %120 = add nuw nsw i32 %117, %119
  %121 = icmp eq i32 %120, %86
  br i1 %121, label %123, label %122

122:
  store i32 88, ptr @errno, align 4, !tbaa !10
  br label %133

123:
  br i1 %19, label %127, label %124

124:
  %125 = load i32, ptr %3, align 4, !tbaa !10
  %126 = getelementptr inbounds i32, ptr %2, i32 %125
  store i32 %112, ptr %126, align 4, !tbaa !10
  br label %127

127:
  %128 = phi i32 [ 1, %72 ], [ 1, %71 ], [ %86, %123 ], [ %86, %124 ]
  %129 = add i32 %128, %21
  %130 = load i32, ptr %3, align 4, !tbaa !10
  %131 = add i32 %130, 1
  store i32 %131, ptr %3, align 4, !tbaa !10
  %132 = icmp ult i32 %131, %14
  br i1 %132, label %20, label %133, !llvm.loop !34

133:
  %134 = phi i32 [ 0, %122 ], [ %21, %20 ], [ %129, %127 ], [ %21, %67 ], [ %21, %27 ], [ %21, %66 ]
  ret i32 %134
}

declare dso_local ptr @malloc(i32 noundef signext) local_unnamed_addr #2

declare dso_local ptr @memset(ptr noundef, i32 noundef signext, i32 noundef signext) local_unnamed_addr #2

define internal fastcc i32 @scan_whole_number(ptr noundef %0, ptr nocapture noundef readonly %1, ptr noundef %2) unnamed_addr #3 {
  %4 = alloca %union.anon, align 8
  %5 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4) #8
  %6 = getelementptr inbounds i8, ptr %1, i32 13
  %7 = load i8, ptr %6, align 1, !tbaa !24
  %8 = zext i8 %7 to i32
  %9 = sub nsw i32 8, %8
  %10 = getelementptr inbounds i8, ptr %4, i32 %9
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #8
  %11 = getelementptr inbounds i8, ptr %1, i32 16
  %12 = load i8, ptr %11, align 4, !tbaa !22
  %13 = or i8 %12, 32
  switch i8 %13, label %53 [
    i8 100, label %14
    i8 105, label %16
    i8 117, label %18
    i8 98, label %20
    i8 111, label %22
    i8 120, label %24
    i8 112, label %24
    i8 97, label %26
    i8 101, label %26
    i8 102, label %26
    i8 103, label %26
  ]

14:
  %15 = call i64 @strtoll(ptr noundef %0, ptr noundef nonnull %5, i32 noundef signext 10) #7
  store i64 %15, ptr %4, align 8, !tbaa !2
  br label %38

16:
  %17 = call i64 @strtoll(ptr noundef %0, ptr noundef nonnull %5, i32 noundef signext 0) #7
  store i64 %17, ptr %4, align 8, !tbaa !2
  br label %38

18:
  %19 = call i64 @strtoull(ptr noundef %0, ptr noundef nonnull %5, i32 noundef signext 10) #7
  store i64 %19, ptr %4, align 8, !tbaa !2
  br label %38

20:
  %21 = call i64 @strtoull(ptr noundef %0, ptr noundef nonnull %5, i32 noundef signext 2) #7
  store i64 %21, ptr %4, align 8, !tbaa !2
  br label %38

22:
  %23 = call i64 @strtoull(ptr noundef %0, ptr noundef nonnull %5, i32 noundef signext 8) #7
  store i64 %23, ptr %4, align 8, !tbaa !2
  br label %38

24:
  %25 = call i64 @strtoull(ptr noundef %0, ptr noundef nonnull %5, i32 noundef signext 16) #7
  store i64 %25, ptr %4, align 8, !tbaa !2
  br label %38

26:
  %27 = getelementptr inbounds i8, ptr %1, i32 14
  %28 = load i8, ptr %27, align 1, !tbaa !23, !range !27, !noundef !28
  %29 = trunc nuw i8 %28 to i1
  br i1 %29, label %30, label %32

30:
  %31 = call double @strtod(ptr noundef %0, ptr noundef nonnull %5) #7
  store double %31, ptr %4, align 8, !tbaa !2
  br label %34

32:
  %33 = call float @strtof(ptr noundef %0, ptr noundef nonnull %5) #7
  store float %33, ptr %4, align 8, !tbaa !2
  br label %34

34:
  %35 = load i8, ptr %27, align 1, !tbaa !23, !range !27, !noundef !28
  %36 = trunc nuw i8 %35 to i1
  %37 = select i1 %36, i32 8, i32 4
  br label %38

38:
  %39 = phi i32 [ %37, %34 ], [ %8, %24 ], [ %8, %22 ], [ %8, %20 ], [ %8, %18 ], [ %8, %16 ], [ %8, %14 ]
  %40 = phi ptr [ %4, %34 ], [ %10, %24 ], [ %10, %22 ], [ %10, %20 ], [ %10, %18 ], [ %10, %16 ], [ %10, %14 ]
  %41 = icmp eq ptr %2, null
  %42 = load ptr, ptr %5, align 4
  %43 = icmp eq ptr %42, %0
  %44 = select i1 %41, i1 true, i1 %43
  br i1 %44, label %48, label %45

45:
  %46 = call ptr @memcpy(ptr noundef nonnull %2, ptr noundef nonnull %40, i32 noundef signext %39) #7
  %47 = load ptr, ptr %5, align 4, !tbaa !8
  br label %48

48:
  %49 = phi ptr [ %47, %45 ], [ %42, %38 ]
  %50 = ptrtoint ptr %49 to i32
  %51 = ptrtoint ptr %0 to i32
  %52 = sub i32 %50, %51
  br label %53

53:
  %54 = phi i32 [ %52, %48 ], [ 0, %3 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #8
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #8
  ret i32 %54
}

declare dso_local i32 @strnlen(ptr noundef, i32 noundef signext) local_unnamed_addr #2

declare ptr @llvm.stacksave.p0() #4

declare void @llvm.stackrestore.p0(ptr) #4

declare dso_local i64 @strtoll(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #2

declare dso_local i64 @strtoull(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #2

declare dso_local double @strtod(ptr noundef, ptr noundef) local_unnamed_addr #2

declare dso_local float @strtof(ptr noundef, ptr noundef) local_unnamed_addr #2

declare void @llvm.memset.p0.i32(ptr nocapture writeonly, i8, i32, i1 immarg) #5

declare i8 @llvm.umax.i8(i8, i8) #6

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nobuiltin nounwind "no-builtins" }
attributes #8 = { nounwind }
attributes #9 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = distinct !{!5, !6, !7}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!"llvm.loop.unroll.disable"}
!8 = !{!9, !9, i64 0}
!9 = !{!"any pointer", !3, i64 0}
!10 = !{!11, !11, i64 0}
!11 = !{!"int", !3, i64 0}
!12 = !{!13, !13, i64 0}
!13 = !{!"_Bool", !3, i64 0}
!14 = distinct !{!14, !6, !7}
!15 = !{!16, !13, i64 4}
!16 = !{!"", !11, i64 0, !13, i64 4, !11, i64 8, !13, i64 12, !17, i64 13, !3, i64 16, !9, i64 20, !9, i64 24}
!17 = !{!"", !3, i64 0, !13, i64 1, !13, i64 2}
!18 = !{!16, !11, i64 0}
!19 = distinct !{!19, !6, !7}
!20 = !{!16, !11, i64 8}
!21 = !{!16, !13, i64 12}
!22 = !{!16, !3, i64 16}
!23 = !{!16, !13, i64 14}
!24 = !{!16, !3, i64 13}
!25 = !{!16, !9, i64 20}
!26 = !{!16, !9, i64 24}
!27 = !{i8 0, i8 2}
!28 = !{}
!29 = !{!30, !30, i64 0}
!30 = !{!"long long", !3, i64 0}
!31 = distinct !{!31, !6, !7}
!32 = distinct !{!32, !6, !7}
!33 = distinct !{!33, !6, !7}
!34 = distinct !{!34, !6, !7}
