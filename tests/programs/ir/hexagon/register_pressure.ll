source_filename = "register_pressure.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

@.str = private unnamed_addr constant [10 x i8] c"in a loop\00", align 1
@.str.1 = private unnamed_addr constant [13 x i8] c"across calls\00", align 1
@.str.2 = private unnamed_addr constant [12 x i8] c"mixed types\00", align 1
@source = internal global i32 12345, align 4
@digest = internal unnamed_addr global i32 1, align 4
@.str.3 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  store volatile i32 9, ptr %3, align 4, !tbaa !2
  %4 = load volatile i32, ptr %3, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  tail call fastcc void @without_calls(i32 noundef %4)
  tail call fastcc void @report(ptr noundef nonnull @.str)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 4, ptr %2, align 4, !tbaa !2
  %5 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  tail call fastcc void @across_calls(i32 noundef %5)
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 4, ptr %1, align 4, !tbaa !2
  %6 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  tail call fastcc void @mixed_types(i32 noundef %6)
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  ret i32 0
}

define internal fastcc void @without_calls(i32 noundef %0) unnamed_addr #1 {
  %2 = tail call fastcc i32 @next()
  %3 = tail call fastcc i32 @next()
  %4 = tail call fastcc i32 @next()
  %5 = tail call fastcc i32 @next()
  %6 = tail call fastcc i32 @next()
  %7 = tail call fastcc i32 @next()
  %8 = tail call fastcc i32 @next()
  %9 = tail call fastcc i32 @next()
  %10 = tail call fastcc i32 @next()
  %11 = tail call fastcc i32 @next()
  %12 = tail call fastcc i32 @next()
  %13 = tail call fastcc i32 @next()
  %14 = tail call fastcc i32 @next()
  %15 = tail call fastcc i32 @next()
  %16 = tail call fastcc i32 @next()
  %17 = tail call fastcc i32 @next()
  %18 = tail call fastcc i32 @next()
  %19 = tail call fastcc i32 @next()
  %20 = tail call fastcc i32 @next()
  %21 = tail call fastcc i32 @next()
  %22 = tail call fastcc i32 @next()
  %23 = tail call fastcc i32 @next()
  %24 = tail call fastcc i32 @next()
  %25 = tail call fastcc i32 @next()
  %26 = tail call fastcc i32 @next()
  %27 = tail call fastcc i32 @next()
  %28 = tail call fastcc i32 @next()
  %29 = tail call fastcc i32 @next()
  %30 = tail call fastcc i32 @next()
  %31 = tail call fastcc i32 @next()
  %32 = tail call fastcc i32 @next()
  %33 = tail call fastcc i32 @next()
  %34 = tail call fastcc i32 @next()
  %35 = tail call fastcc i32 @next()
  %36 = tail call fastcc i32 @next()
  %37 = tail call fastcc i32 @next()
  %38 = tail call fastcc i32 @next()
  %39 = tail call fastcc i32 @next()
  %40 = tail call fastcc i32 @next()
  %41 = tail call fastcc i32 @next()
  %42 = tail call fastcc i32 @next()
  %43 = tail call fastcc i32 @next()
  %44 = tail call fastcc i32 @next()
  %45 = tail call fastcc i32 @next()
  %46 = tail call fastcc i32 @next()
  %47 = tail call fastcc i32 @next()
  %48 = tail call fastcc i32 @next()
  %49 = tail call fastcc i32 @next()
  %50 = tail call fastcc i32 @next()
  %51 = tail call fastcc i32 @next()
  %52 = tail call fastcc i32 @next()
  %53 = tail call fastcc i32 @next()
  %54 = tail call fastcc i32 @next()
  %55 = tail call fastcc i32 @next()
  %56 = tail call fastcc i32 @next()
  %57 = tail call fastcc i32 @next()
  %58 = tail call fastcc i32 @next()
  %59 = tail call fastcc i32 @next()
  %60 = tail call fastcc i32 @next()
  %61 = tail call fastcc i32 @next()
  %62 = tail call fastcc i32 @next()
  %63 = tail call fastcc i32 @next()
  %64 = tail call fastcc i32 @next()
  %65 = tail call fastcc i32 @next()
  %66 = tail call fastcc i32 @next()
  %67 = tail call fastcc i32 @next()
  %68 = tail call fastcc i32 @next()
  %69 = tail call fastcc i32 @next()
  %70 = tail call fastcc i32 @next()
  %71 = tail call fastcc i32 @next()
  %72 = tail call fastcc i32 @next()
  %73 = tail call fastcc i32 @next()
  br label %74

74:
  %75 = phi i32 [ %0, %1 ], [ %152, %151 ]
  %76 = phi i32 [ %2, %1 ], [ %155, %151 ]
  %77 = phi i32 [ %3, %1 ], [ %158, %151 ]
  %78 = phi i32 [ %4, %1 ], [ %161, %151 ]
  %79 = phi i32 [ %5, %1 ], [ %164, %151 ]
  %80 = phi i32 [ %6, %1 ], [ %167, %151 ]
  %81 = phi i32 [ %7, %1 ], [ %170, %151 ]
  %82 = phi i32 [ %8, %1 ], [ %173, %151 ]
  %83 = phi i32 [ %9, %1 ], [ %176, %151 ]
  %84 = phi i32 [ %10, %1 ], [ %179, %151 ]
  %85 = phi i32 [ %11, %1 ], [ %182, %151 ]
  %86 = phi i32 [ %12, %1 ], [ %185, %151 ]
  %87 = phi i32 [ %13, %1 ], [ %188, %151 ]
  %88 = phi i32 [ %14, %1 ], [ %191, %151 ]
  %89 = phi i32 [ %15, %1 ], [ %194, %151 ]
  %90 = phi i32 [ %16, %1 ], [ %197, %151 ]
  %91 = phi i32 [ %17, %1 ], [ %200, %151 ]
  %92 = phi i32 [ %18, %1 ], [ %203, %151 ]
  %93 = phi i32 [ %19, %1 ], [ %206, %151 ]
  %94 = phi i32 [ %20, %1 ], [ %209, %151 ]
  %95 = phi i32 [ %21, %1 ], [ %212, %151 ]
  %96 = phi i32 [ %22, %1 ], [ %215, %151 ]
  %97 = phi i32 [ %23, %1 ], [ %218, %151 ]
  %98 = phi i32 [ %24, %1 ], [ %221, %151 ]
  %99 = phi i32 [ %25, %1 ], [ %224, %151 ]
  %100 = phi i32 [ %26, %1 ], [ %227, %151 ]
  %101 = phi i32 [ %27, %1 ], [ %230, %151 ]
  %102 = phi i32 [ %28, %1 ], [ %233, %151 ]
  %103 = phi i32 [ %29, %1 ], [ %236, %151 ]
  %104 = phi i32 [ %30, %1 ], [ %239, %151 ]
  %105 = phi i32 [ %31, %1 ], [ %242, %151 ]
  %106 = phi i32 [ %32, %1 ], [ %245, %151 ]
  %107 = phi i32 [ %33, %1 ], [ %248, %151 ]
  %108 = phi i32 [ %34, %1 ], [ %251, %151 ]
  %109 = phi i32 [ %35, %1 ], [ %254, %151 ]
  %110 = phi i32 [ %36, %1 ], [ %257, %151 ]
  %111 = phi i32 [ %37, %1 ], [ %260, %151 ]
  %112 = phi i32 [ %38, %1 ], [ %263, %151 ]
  %113 = phi i32 [ %39, %1 ], [ %266, %151 ]
  %114 = phi i32 [ %40, %1 ], [ %269, %151 ]
  %115 = phi i32 [ %41, %1 ], [ %272, %151 ]
  %116 = phi i32 [ %42, %1 ], [ %275, %151 ]
  %117 = phi i32 [ %43, %1 ], [ %278, %151 ]
  %118 = phi i32 [ %44, %1 ], [ %281, %151 ]
  %119 = phi i32 [ %45, %1 ], [ %284, %151 ]
  %120 = phi i32 [ %46, %1 ], [ %287, %151 ]
  %121 = phi i32 [ %47, %1 ], [ %290, %151 ]
  %122 = phi i32 [ %48, %1 ], [ %293, %151 ]
  %123 = phi i32 [ %49, %1 ], [ %296, %151 ]
  %124 = phi i32 [ %50, %1 ], [ %299, %151 ]
  %125 = phi i32 [ %51, %1 ], [ %302, %151 ]
  %126 = phi i32 [ %52, %1 ], [ %305, %151 ]
  %127 = phi i32 [ %53, %1 ], [ %308, %151 ]
  %128 = phi i32 [ %54, %1 ], [ %311, %151 ]
  %129 = phi i32 [ %55, %1 ], [ %314, %151 ]
  %130 = phi i32 [ %56, %1 ], [ %317, %151 ]
  %131 = phi i32 [ %57, %1 ], [ %320, %151 ]
  %132 = phi i32 [ %58, %1 ], [ %323, %151 ]
  %133 = phi i32 [ %59, %1 ], [ %326, %151 ]
  %134 = phi i32 [ %60, %1 ], [ %329, %151 ]
  %135 = phi i32 [ %61, %1 ], [ %332, %151 ]
  %136 = phi i32 [ %62, %1 ], [ %335, %151 ]
  %137 = phi i32 [ %63, %1 ], [ %338, %151 ]
  %138 = phi i32 [ %64, %1 ], [ %341, %151 ]
  %139 = phi i32 [ %65, %1 ], [ %344, %151 ]
  %140 = phi i32 [ %66, %1 ], [ %347, %151 ]
  %141 = phi i32 [ %67, %1 ], [ %350, %151 ]
  %142 = phi i32 [ %68, %1 ], [ %353, %151 ]
  %143 = phi i32 [ %69, %1 ], [ %356, %151 ]
  %144 = phi i32 [ %70, %1 ], [ %359, %151 ]
  %145 = phi i32 [ %71, %1 ], [ %362, %151 ]
  %146 = phi i32 [ %72, %1 ], [ %365, %151 ]
  %147 = phi i32 [ %73, %1 ], [ %368, %151 ]
  %148 = phi i32 [ 1, %1 ], [ %368, %151 ]
  %149 = icmp eq i32 %75, 0
  br i1 %149, label %150, label %151

150:
  tail call fastcc void @note(i32 noundef %76)
  tail call fastcc void @note(i32 noundef %77)
  tail call fastcc void @note(i32 noundef %78)
  tail call fastcc void @note(i32 noundef %79)
  tail call fastcc void @note(i32 noundef %80)
  tail call fastcc void @note(i32 noundef %81)
  tail call fastcc void @note(i32 noundef %82)
  tail call fastcc void @note(i32 noundef %83)
  tail call fastcc void @note(i32 noundef %84)
  tail call fastcc void @note(i32 noundef %85)
  tail call fastcc void @note(i32 noundef %86)
  tail call fastcc void @note(i32 noundef %87)
  tail call fastcc void @note(i32 noundef %88)
  tail call fastcc void @note(i32 noundef %89)
  tail call fastcc void @note(i32 noundef %90)
  tail call fastcc void @note(i32 noundef %91)
  tail call fastcc void @note(i32 noundef %92)
  tail call fastcc void @note(i32 noundef %93)
  tail call fastcc void @note(i32 noundef %94)
  tail call fastcc void @note(i32 noundef %95)
  tail call fastcc void @note(i32 noundef %96)
  tail call fastcc void @note(i32 noundef %97)
  tail call fastcc void @note(i32 noundef %98)
  tail call fastcc void @note(i32 noundef %99)
  tail call fastcc void @note(i32 noundef %100)
  tail call fastcc void @note(i32 noundef %101)
  tail call fastcc void @note(i32 noundef %102)
  tail call fastcc void @note(i32 noundef %103)
  tail call fastcc void @note(i32 noundef %104)
  tail call fastcc void @note(i32 noundef %105)
  tail call fastcc void @note(i32 noundef %106)
  tail call fastcc void @note(i32 noundef %107)
  tail call fastcc void @note(i32 noundef %108)
  tail call fastcc void @note(i32 noundef %109)
  tail call fastcc void @note(i32 noundef %110)
  tail call fastcc void @note(i32 noundef %111)
  tail call fastcc void @note(i32 noundef %112)
  tail call fastcc void @note(i32 noundef %113)
  tail call fastcc void @note(i32 noundef %114)
  tail call fastcc void @note(i32 noundef %115)
  tail call fastcc void @note(i32 noundef %116)
  tail call fastcc void @note(i32 noundef %117)
  tail call fastcc void @note(i32 noundef %118)
  tail call fastcc void @note(i32 noundef %119)
  tail call fastcc void @note(i32 noundef %120)
  tail call fastcc void @note(i32 noundef %121)
  tail call fastcc void @note(i32 noundef %122)
  tail call fastcc void @note(i32 noundef %123)
  tail call fastcc void @note(i32 noundef %124)
  tail call fastcc void @note(i32 noundef %125)
  tail call fastcc void @note(i32 noundef %126)
  tail call fastcc void @note(i32 noundef %127)
  tail call fastcc void @note(i32 noundef %128)
  tail call fastcc void @note(i32 noundef %129)
  tail call fastcc void @note(i32 noundef %130)
  tail call fastcc void @note(i32 noundef %131)
  tail call fastcc void @note(i32 noundef %132)
  tail call fastcc void @note(i32 noundef %133)
  tail call fastcc void @note(i32 noundef %134)
  tail call fastcc void @note(i32 noundef %135)
  tail call fastcc void @note(i32 noundef %136)
  tail call fastcc void @note(i32 noundef %137)
  tail call fastcc void @note(i32 noundef %138)
  tail call fastcc void @note(i32 noundef %139)
  tail call fastcc void @note(i32 noundef %140)
  tail call fastcc void @note(i32 noundef %141)
  tail call fastcc void @note(i32 noundef %142)
  tail call fastcc void @note(i32 noundef %143)
  tail call fastcc void @note(i32 noundef %144)
  tail call fastcc void @note(i32 noundef %145)
  tail call fastcc void @note(i32 noundef %146)
  tail call fastcc void @note(i32 noundef %147)
  ret void

151:
  %152 = add nsw i32 %75, -1
  %153 = lshr i32 %76, 3
  %154 = xor i32 %148, %153
  %155 = add i32 %154, %76
  %156 = lshr i32 %77, 3
  %157 = xor i32 %155, %156
  %158 = add i32 %157, %77
  %159 = lshr i32 %78, 3
  %160 = xor i32 %158, %159
  %161 = add i32 %160, %78
  %162 = lshr i32 %79, 3
  %163 = xor i32 %161, %162
  %164 = add i32 %163, %79
  %165 = lshr i32 %80, 3
  %166 = xor i32 %164, %165
  %167 = add i32 %166, %80
  %168 = lshr i32 %81, 3
  %169 = xor i32 %167, %168
  %170 = add i32 %169, %81
  %171 = lshr i32 %82, 3
  %172 = xor i32 %170, %171
  %173 = add i32 %172, %82
  %174 = lshr i32 %83, 3
  %175 = xor i32 %173, %174
  %176 = add i32 %175, %83
  %177 = lshr i32 %84, 3
  %178 = xor i32 %176, %177
  %179 = add i32 %178, %84
  %180 = lshr i32 %85, 3
  %181 = xor i32 %179, %180
  %182 = add i32 %181, %85
  %183 = lshr i32 %86, 3
  %184 = xor i32 %182, %183
  %185 = add i32 %184, %86
  %186 = lshr i32 %87, 3
  %187 = xor i32 %185, %186
  %188 = add i32 %187, %87
  %189 = lshr i32 %88, 3
  %190 = xor i32 %188, %189
  %191 = add i32 %190, %88
  %192 = lshr i32 %89, 3
  %193 = xor i32 %191, %192
  %194 = add i32 %193, %89
  %195 = lshr i32 %90, 3
  %196 = xor i32 %194, %195
  %197 = add i32 %196, %90
  %198 = lshr i32 %91, 3
  %199 = xor i32 %197, %198
  %200 = add i32 %199, %91
  %201 = lshr i32 %92, 3
  %202 = xor i32 %200, %201
  %203 = add i32 %202, %92
  %204 = lshr i32 %93, 3
  %205 = xor i32 %203, %204
  %206 = add i32 %205, %93
  %207 = lshr i32 %94, 3
  %208 = xor i32 %206, %207
  %209 = add i32 %208, %94
  %210 = lshr i32 %95, 3
  %211 = xor i32 %209, %210
  %212 = add i32 %211, %95
  %213 = lshr i32 %96, 3
  %214 = xor i32 %212, %213
  %215 = add i32 %214, %96
  %216 = lshr i32 %97, 3
  %217 = xor i32 %215, %216
  %218 = add i32 %217, %97
  %219 = lshr i32 %98, 3
  %220 = xor i32 %218, %219
  %221 = add i32 %220, %98
  %222 = lshr i32 %99, 3
  %223 = xor i32 %221, %222
  %224 = add i32 %223, %99
  %225 = lshr i32 %100, 3
  %226 = xor i32 %224, %225
  %227 = add i32 %226, %100
  %228 = lshr i32 %101, 3
  %229 = xor i32 %227, %228
  %230 = add i32 %229, %101
  %231 = lshr i32 %102, 3
  %232 = xor i32 %230, %231
  %233 = add i32 %232, %102
  %234 = lshr i32 %103, 3
  %235 = xor i32 %233, %234
  %236 = add i32 %235, %103
  %237 = lshr i32 %104, 3
  %238 = xor i32 %236, %237
  %239 = add i32 %238, %104
  %240 = lshr i32 %105, 3
  %241 = xor i32 %239, %240
  %242 = add i32 %241, %105
  %243 = lshr i32 %106, 3
  %244 = xor i32 %242, %243
  %245 = add i32 %244, %106
  %246 = lshr i32 %107, 3
  %247 = xor i32 %245, %246
  %248 = add i32 %247, %107
  %249 = lshr i32 %108, 3
  %250 = xor i32 %248, %249
  %251 = add i32 %250, %108
  %252 = lshr i32 %109, 3
  %253 = xor i32 %251, %252
  %254 = add i32 %253, %109
  %255 = lshr i32 %110, 3
  %256 = xor i32 %254, %255
  %257 = add i32 %256, %110
  %258 = lshr i32 %111, 3
  %259 = xor i32 %257, %258
  %260 = add i32 %259, %111
  %261 = lshr i32 %112, 3
  %262 = xor i32 %260, %261
  %263 = add i32 %262, %112
  %264 = lshr i32 %113, 3
  %265 = xor i32 %263, %264
  %266 = add i32 %265, %113
  %267 = lshr i32 %114, 3
  %268 = xor i32 %266, %267
  %269 = add i32 %268, %114
  %270 = lshr i32 %115, 3
  %271 = xor i32 %269, %270
  %272 = add i32 %271, %115
  %273 = lshr i32 %116, 3
  %274 = xor i32 %272, %273
  %275 = add i32 %274, %116
  %276 = lshr i32 %117, 3
  %277 = xor i32 %275, %276
  %278 = add i32 %277, %117
  %279 = lshr i32 %118, 3
  %280 = xor i32 %278, %279
  %281 = add i32 %280, %118
  %282 = lshr i32 %119, 3
  %283 = xor i32 %281, %282
  %284 = add i32 %283, %119
  %285 = lshr i32 %120, 3
  %286 = xor i32 %284, %285
  %287 = add i32 %286, %120
  %288 = lshr i32 %121, 3
  %289 = xor i32 %287, %288
  %290 = add i32 %289, %121
  %291 = lshr i32 %122, 3
  %292 = xor i32 %290, %291
  %293 = add i32 %292, %122
  %294 = lshr i32 %123, 3
  %295 = xor i32 %293, %294
  %296 = add i32 %295, %123
  %297 = lshr i32 %124, 3
  %298 = xor i32 %296, %297
  %299 = add i32 %298, %124
  %300 = lshr i32 %125, 3
  %301 = xor i32 %299, %300
  %302 = add i32 %301, %125
  %303 = lshr i32 %126, 3
  %304 = xor i32 %302, %303
  %305 = add i32 %304, %126
  %306 = lshr i32 %127, 3
  %307 = xor i32 %305, %306
  %308 = add i32 %307, %127
  %309 = lshr i32 %128, 3
  %310 = xor i32 %308, %309
  %311 = add i32 %310, %128
  %312 = lshr i32 %129, 3
  %313 = xor i32 %311, %312
  %314 = add i32 %313, %129
  %315 = lshr i32 %130, 3
  %316 = xor i32 %314, %315
  %317 = add i32 %316, %130
  %318 = lshr i32 %131, 3
  %319 = xor i32 %317, %318
  %320 = add i32 %319, %131
  %321 = lshr i32 %132, 3
  %322 = xor i32 %320, %321
  %323 = add i32 %322, %132
  %324 = lshr i32 %133, 3
  %325 = xor i32 %323, %324
  %326 = add i32 %325, %133
  %327 = lshr i32 %134, 3
  %328 = xor i32 %326, %327
  %329 = add i32 %328, %134
  %330 = lshr i32 %135, 3
  %331 = xor i32 %329, %330
  %332 = add i32 %331, %135
  %333 = lshr i32 %136, 3
  %334 = xor i32 %332, %333
  %335 = add i32 %334, %136
  %336 = lshr i32 %137, 3
  %337 = xor i32 %335, %336
  %338 = add i32 %337, %137
  %339 = lshr i32 %138, 3
  %340 = xor i32 %338, %339
  %341 = add i32 %340, %138
  %342 = lshr i32 %139, 3
  %343 = xor i32 %341, %342
  %344 = add i32 %343, %139
  %345 = lshr i32 %140, 3
  %346 = xor i32 %344, %345
  %347 = add i32 %346, %140
  %348 = lshr i32 %141, 3
  %349 = xor i32 %347, %348
  %350 = add i32 %349, %141
  %351 = lshr i32 %142, 3
  %352 = xor i32 %350, %351
  %353 = add i32 %352, %142
  %354 = lshr i32 %143, 3
  %355 = xor i32 %353, %354
  %356 = add i32 %355, %143
  %357 = lshr i32 %144, 3
  %358 = xor i32 %356, %357
  %359 = add i32 %358, %144
  %360 = lshr i32 %145, 3
  %361 = xor i32 %359, %360
  %362 = add i32 %361, %145
  %363 = lshr i32 %146, 3
  %364 = xor i32 %362, %363
  %365 = add i32 %364, %146
  %366 = lshr i32 %147, 3
  %367 = xor i32 %365, %366
  %368 = add i32 %367, %147
  br label %74, !llvm.loop !6
}

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #2 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !2
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !2
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.3, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !9
  %12 = zext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !10
}

define internal fastcc void @across_calls(i32 noundef %0) unnamed_addr #2 {
  %2 = alloca i32, align 4
  %3 = tail call fastcc i32 @next()
  %4 = tail call fastcc i32 @next()
  %5 = tail call fastcc i32 @next()
  %6 = tail call fastcc i32 @next()
  %7 = tail call fastcc i32 @next()
  %8 = tail call fastcc i32 @next()
  %9 = tail call fastcc i32 @next()
  %10 = tail call fastcc i32 @next()
  %11 = tail call fastcc i32 @next()
  %12 = tail call fastcc i32 @next()
  %13 = tail call fastcc i32 @next()
  %14 = tail call fastcc i32 @next()
  %15 = tail call fastcc i32 @next()
  %16 = tail call fastcc i32 @next()
  %17 = tail call fastcc i32 @next()
  %18 = tail call fastcc i32 @next()
  %19 = tail call fastcc i32 @next()
  %20 = tail call fastcc i32 @next()
  %21 = tail call fastcc i32 @next()
  %22 = tail call fastcc i32 @next()
  %23 = tail call fastcc i32 @next()
  %24 = tail call fastcc i32 @next()
  %25 = tail call fastcc i32 @next()
  %26 = tail call fastcc i32 @next()
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 0, ptr %2, align 4, !tbaa !2
  %27 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  %28 = icmp eq i32 %0, 0
  %29 = add nsw i32 %0, -1
  %30 = tail call i32 @llvm.smax.i32(i32 %27, i32 3)
  br label %31

31:
  %32 = phi i32 [ %4, %1 ], [ %115, %114 ]
  %33 = phi i32 [ %5, %1 ], [ %116, %114 ]
  %34 = phi i32 [ %6, %1 ], [ %117, %114 ]
  %35 = phi i32 [ %7, %1 ], [ %118, %114 ]
  %36 = phi i32 [ %8, %1 ], [ %119, %114 ]
  %37 = phi i32 [ %9, %1 ], [ %120, %114 ]
  %38 = phi i32 [ %10, %1 ], [ %121, %114 ]
  %39 = phi i32 [ %11, %1 ], [ %122, %114 ]
  %40 = phi i32 [ %12, %1 ], [ %123, %114 ]
  %41 = phi i32 [ %13, %1 ], [ %124, %114 ]
  %42 = phi i32 [ %14, %1 ], [ %125, %114 ]
  %43 = phi i32 [ %15, %1 ], [ %126, %114 ]
  %44 = phi i32 [ %16, %1 ], [ %127, %114 ]
  %45 = phi i32 [ %17, %1 ], [ %128, %114 ]
  %46 = phi i32 [ %18, %1 ], [ %129, %114 ]
  %47 = phi i32 [ %19, %1 ], [ %48, %114 ]
  %48 = phi i32 [ %20, %1 ], [ %49, %114 ]
  %49 = phi i32 [ %21, %1 ], [ %50, %114 ]
  %50 = phi i32 [ %22, %1 ], [ %51, %114 ]
  %51 = phi i32 [ %23, %1 ], [ %52, %114 ]
  %52 = phi i32 [ %24, %1 ], [ %53, %114 ]
  %53 = phi i32 [ %25, %1 ], [ %54, %114 ]
  %54 = phi i32 [ %26, %1 ], [ %47, %114 ]
  %55 = phi i32 [ %27, %1 ], [ %131, %114 ]
  %56 = phi i32 [ %3, %1 ], [ %130, %114 ]
  %57 = icmp eq i32 %55, %30
  br i1 %57, label %58, label %59

58:
  tail call fastcc void @note(i32 noundef %56)
  tail call fastcc void @note(i32 noundef %32)
  tail call fastcc void @note(i32 noundef %33)
  tail call fastcc void @note(i32 noundef %34)
  tail call fastcc void @note(i32 noundef %35)
  tail call fastcc void @note(i32 noundef %36)
  tail call fastcc void @note(i32 noundef %37)
  tail call fastcc void @note(i32 noundef %38)
  tail call fastcc void @note(i32 noundef %39)
  tail call fastcc void @note(i32 noundef %40)
  tail call fastcc void @note(i32 noundef %41)
  tail call fastcc void @note(i32 noundef %42)
  tail call fastcc void @note(i32 noundef %43)
  tail call fastcc void @note(i32 noundef %44)
  tail call fastcc void @note(i32 noundef %45)
  tail call fastcc void @note(i32 noundef %46)
  tail call fastcc void @note(i32 noundef %47)
  tail call fastcc void @note(i32 noundef %48)
  tail call fastcc void @note(i32 noundef %49)
  tail call fastcc void @note(i32 noundef %50)
  tail call fastcc void @note(i32 noundef %51)
  tail call fastcc void @note(i32 noundef %52)
  tail call fastcc void @note(i32 noundef %53)
  tail call fastcc void @note(i32 noundef %54)
  ret void

59:
  %60 = tail call fastcc i32 @next()
  %61 = and i32 %60, 256
  %62 = icmp eq i32 %61, 0
  br i1 %62, label %112, label %63

63:
  %64 = lshr i32 %56, 3
  %65 = xor i32 %60, %64
  %66 = add i32 %65, %56
  %67 = lshr i32 %32, 3
  %68 = xor i32 %66, %67
  %69 = add i32 %68, %32
  %70 = lshr i32 %33, 3
  %71 = xor i32 %69, %70
  %72 = add i32 %71, %33
  %73 = lshr i32 %34, 3
  %74 = xor i32 %72, %73
  %75 = add i32 %74, %34
  %76 = lshr i32 %35, 3
  %77 = xor i32 %75, %76
  %78 = add i32 %77, %35
  %79 = lshr i32 %36, 3
  %80 = xor i32 %78, %79
  %81 = add i32 %80, %36
  %82 = lshr i32 %37, 3
  %83 = xor i32 %81, %82
  %84 = add i32 %83, %37
  %85 = lshr i32 %38, 3
  %86 = xor i32 %84, %85
  %87 = add i32 %86, %38
  %88 = lshr i32 %39, 3
  %89 = xor i32 %87, %88
  %90 = add i32 %89, %39
  %91 = lshr i32 %40, 3
  %92 = xor i32 %90, %91
  %93 = add i32 %92, %40
  %94 = lshr i32 %41, 3
  %95 = xor i32 %93, %94
  %96 = add i32 %95, %41
  %97 = lshr i32 %42, 3
  %98 = xor i32 %96, %97
  %99 = add i32 %98, %42
  %100 = lshr i32 %43, 3
  %101 = xor i32 %99, %100
  %102 = add i32 %101, %43
  %103 = lshr i32 %44, 3
  %104 = xor i32 %102, %103
  %105 = add i32 %104, %44
  %106 = lshr i32 %45, 3
  %107 = xor i32 %105, %106
  %108 = add i32 %107, %45
  %109 = lshr i32 %46, 3
  %110 = xor i32 %108, %109
  %111 = add i32 %110, %46
  br label %114

112:
  br i1 %28, label %114, label %113

113:
  tail call fastcc void @across_calls(i32 noundef %29)
  br label %114

114:
  %115 = phi i32 [ %69, %63 ], [ %32, %113 ], [ %32, %112 ]
  %116 = phi i32 [ %72, %63 ], [ %33, %113 ], [ %33, %112 ]
  %117 = phi i32 [ %75, %63 ], [ %34, %113 ], [ %34, %112 ]
  %118 = phi i32 [ %78, %63 ], [ %35, %113 ], [ %35, %112 ]
  %119 = phi i32 [ %81, %63 ], [ %36, %113 ], [ %36, %112 ]
  %120 = phi i32 [ %84, %63 ], [ %37, %113 ], [ %37, %112 ]
  %121 = phi i32 [ %87, %63 ], [ %38, %113 ], [ %38, %112 ]
  %122 = phi i32 [ %90, %63 ], [ %39, %113 ], [ %39, %112 ]
  %123 = phi i32 [ %93, %63 ], [ %40, %113 ], [ %40, %112 ]
  %124 = phi i32 [ %96, %63 ], [ %41, %113 ], [ %41, %112 ]
  %125 = phi i32 [ %99, %63 ], [ %42, %113 ], [ %42, %112 ]
  %126 = phi i32 [ %102, %63 ], [ %43, %113 ], [ %43, %112 ]
  %127 = phi i32 [ %105, %63 ], [ %44, %113 ], [ %44, %112 ]
  %128 = phi i32 [ %108, %63 ], [ %45, %113 ], [ %45, %112 ]
  %129 = phi i32 [ %111, %63 ], [ %46, %113 ], [ %46, %112 ]
  %130 = phi i32 [ %66, %63 ], [ %56, %113 ], [ %56, %112 ]
  %131 = add i32 %55, 1
  br label %31, !llvm.loop !11
}

define internal fastcc void @mixed_types(i32 noundef %0) unnamed_addr #1 {
  %2 = tail call fastcc i32 @next()
  %3 = uitofp i32 %2 to double
  %4 = tail call fastcc i32 @next()
  %5 = lshr i32 %4, 8
  %6 = uitofp nneg i32 %5 to float
  %7 = tail call fastcc i32 @next()
  %8 = zext i32 %7 to i64
  %9 = tail call fastcc i32 @next()
  %10 = uitofp i32 %9 to double
  %11 = tail call fastcc i32 @next()
  %12 = lshr i32 %11, 8
  %13 = uitofp nneg i32 %12 to float
  %14 = tail call fastcc i32 @next()
  %15 = zext i32 %14 to i64
  %16 = tail call fastcc i32 @next()
  %17 = uitofp i32 %16 to double
  %18 = tail call fastcc i32 @next()
  %19 = lshr i32 %18, 8
  %20 = uitofp nneg i32 %19 to float
  %21 = tail call fastcc i32 @next()
  %22 = zext i32 %21 to i64
  %23 = tail call fastcc i32 @next()
  %24 = uitofp i32 %23 to double
  %25 = tail call fastcc i32 @next()
  %26 = lshr i32 %25, 8
  %27 = uitofp nneg i32 %26 to float
  %28 = tail call fastcc i32 @next()
  %29 = zext i32 %28 to i64
  %30 = tail call fastcc i32 @next()
  %31 = uitofp i32 %30 to double
  %32 = tail call fastcc i32 @next()
  %33 = lshr i32 %32, 8
  %34 = uitofp nneg i32 %33 to float
  %35 = tail call fastcc i32 @next()
  %36 = zext i32 %35 to i64
  %37 = tail call fastcc i32 @next()
  %38 = uitofp i32 %37 to double
  %39 = tail call fastcc i32 @next()
  %40 = lshr i32 %39, 8
  %41 = uitofp nneg i32 %40 to float
  %42 = tail call fastcc i32 @next()
  %43 = zext i32 %42 to i64
  %44 = tail call fastcc i32 @next()
  %45 = uitofp i32 %44 to double
  %46 = tail call fastcc i32 @next()
  %47 = lshr i32 %46, 8
  %48 = uitofp nneg i32 %47 to float
  %49 = tail call fastcc i32 @next()
  %50 = zext i32 %49 to i64
  %51 = tail call fastcc i32 @next()
  %52 = uitofp i32 %51 to double
  %53 = tail call fastcc i32 @next()
  %54 = lshr i32 %53, 8
  %55 = uitofp nneg i32 %54 to float
  %56 = tail call fastcc i32 @next()
  %57 = zext i32 %56 to i64
  %58 = tail call fastcc i32 @next()
  %59 = uitofp i32 %58 to double
  %60 = tail call fastcc i32 @next()
  %61 = lshr i32 %60, 8
  %62 = uitofp nneg i32 %61 to float
  %63 = tail call fastcc i32 @next()
  %64 = zext i32 %63 to i64
  %65 = tail call fastcc i32 @next()
  %66 = uitofp i32 %65 to double
  %67 = tail call fastcc i32 @next()
  %68 = lshr i32 %67, 8
  %69 = uitofp nneg i32 %68 to float
  %70 = tail call fastcc i32 @next()
  %71 = zext i32 %70 to i64
  %72 = tail call fastcc i32 @next()
  %73 = uitofp i32 %72 to double
  %74 = tail call fastcc i32 @next()
  %75 = lshr i32 %74, 8
  %76 = uitofp nneg i32 %75 to float
  %77 = tail call fastcc i32 @next()
  %78 = zext i32 %77 to i64
  %79 = tail call fastcc i32 @next()
  %80 = uitofp i32 %79 to double
  %81 = tail call fastcc i32 @next()
  %82 = lshr i32 %81, 8
  %83 = uitofp nneg i32 %82 to float
  %84 = tail call fastcc i32 @next()
  %85 = zext i32 %84 to i64
  %86 = tail call fastcc i32 @next()
  %87 = uitofp i32 %86 to double
  %88 = tail call fastcc i32 @next()
  %89 = lshr i32 %88, 8
  %90 = uitofp nneg i32 %89 to float
  %91 = tail call fastcc i32 @next()
  %92 = zext i32 %91 to i64
  %93 = tail call fastcc i32 @next()
  %94 = uitofp i32 %93 to double
  %95 = tail call fastcc i32 @next()
  %96 = lshr i32 %95, 8
  %97 = uitofp nneg i32 %96 to float
  %98 = tail call fastcc i32 @next()
  %99 = zext i32 %98 to i64
  %100 = tail call fastcc i32 @next()
  %101 = uitofp i32 %100 to double
  %102 = tail call fastcc i32 @next()
  %103 = lshr i32 %102, 8
  %104 = uitofp nneg i32 %103 to float
  %105 = tail call fastcc i32 @next()
  %106 = zext i32 %105 to i64
  %107 = tail call fastcc i32 @next()
  %108 = uitofp i32 %107 to double
  %109 = tail call fastcc i32 @next()
  %110 = lshr i32 %109, 8
  %111 = uitofp nneg i32 %110 to float
  %112 = tail call fastcc i32 @next()
  %113 = zext i32 %112 to i64
  br label %114

114:
  %115 = phi i32 [ %0, %1 ], [ %166, %165 ]
  %116 = phi double [ %3, %1 ], [ %169, %165 ]
  %117 = phi float [ %6, %1 ], [ %170, %165 ]
  %118 = phi i64 [ %8, %1 ], [ %175, %165 ]
  %119 = phi double [ %10, %1 ], [ %178, %165 ]
  %120 = phi float [ %13, %1 ], [ %179, %165 ]
  %121 = phi i64 [ %15, %1 ], [ %184, %165 ]
  %122 = phi double [ %17, %1 ], [ %187, %165 ]
  %123 = phi float [ %20, %1 ], [ %188, %165 ]
  %124 = phi i64 [ %22, %1 ], [ %193, %165 ]
  %125 = phi double [ %24, %1 ], [ %196, %165 ]
  %126 = phi float [ %27, %1 ], [ %197, %165 ]
  %127 = phi i64 [ %29, %1 ], [ %202, %165 ]
  %128 = phi double [ %31, %1 ], [ %205, %165 ]
  %129 = phi float [ %34, %1 ], [ %206, %165 ]
  %130 = phi i64 [ %36, %1 ], [ %211, %165 ]
  %131 = phi double [ %38, %1 ], [ %214, %165 ]
  %132 = phi float [ %41, %1 ], [ %215, %165 ]
  %133 = phi i64 [ %43, %1 ], [ %220, %165 ]
  %134 = phi double [ %45, %1 ], [ %223, %165 ]
  %135 = phi float [ %48, %1 ], [ %224, %165 ]
  %136 = phi i64 [ %50, %1 ], [ %229, %165 ]
  %137 = phi double [ %52, %1 ], [ %232, %165 ]
  %138 = phi float [ %55, %1 ], [ %233, %165 ]
  %139 = phi i64 [ %57, %1 ], [ %238, %165 ]
  %140 = phi double [ %59, %1 ], [ %241, %165 ]
  %141 = phi float [ %62, %1 ], [ %242, %165 ]
  %142 = phi i64 [ %64, %1 ], [ %247, %165 ]
  %143 = phi double [ %66, %1 ], [ %250, %165 ]
  %144 = phi float [ %69, %1 ], [ %251, %165 ]
  %145 = phi i64 [ %71, %1 ], [ %256, %165 ]
  %146 = phi double [ %73, %1 ], [ %259, %165 ]
  %147 = phi float [ %76, %1 ], [ %260, %165 ]
  %148 = phi i64 [ %78, %1 ], [ %265, %165 ]
  %149 = phi double [ %80, %1 ], [ %268, %165 ]
  %150 = phi float [ %83, %1 ], [ %269, %165 ]
  %151 = phi i64 [ %85, %1 ], [ %274, %165 ]
  %152 = phi double [ %87, %1 ], [ %277, %165 ]
  %153 = phi float [ %90, %1 ], [ %278, %165 ]
  %154 = phi i64 [ %92, %1 ], [ %283, %165 ]
  %155 = phi double [ %94, %1 ], [ %286, %165 ]
  %156 = phi float [ %97, %1 ], [ %287, %165 ]
  %157 = phi i64 [ %99, %1 ], [ %292, %165 ]
  %158 = phi double [ %101, %1 ], [ %295, %165 ]
  %159 = phi float [ %104, %1 ], [ %296, %165 ]
  %160 = phi i64 [ %106, %1 ], [ %301, %165 ]
  %161 = phi double [ %108, %1 ], [ %304, %165 ]
  %162 = phi float [ %111, %1 ], [ %305, %165 ]
  %163 = phi i64 [ %113, %1 ], [ %310, %165 ]
  %164 = icmp eq i32 %115, 0
  br i1 %164, label %311, label %165

165:
  %166 = add nsw i32 %115, -1
  %167 = fmul double %116, 5.000000e-01
  %168 = fpext float %117 to double
  %169 = fadd double %167, %168
  %170 = fadd float %117, -1.500000e+00
  %171 = shl i64 %118, 9
  %172 = tail call fastcc i32 @next()
  %173 = zext i32 %172 to i64
  %174 = or i64 %171, %173
  %175 = add i64 %174, %118
  %176 = fmul double %119, 5.000000e-01
  %177 = fpext float %120 to double
  %178 = fadd double %176, %177
  %179 = fadd float %120, -1.500000e+00
  %180 = shl i64 %121, 9
  %181 = tail call fastcc i32 @next()
  %182 = zext i32 %181 to i64
  %183 = or i64 %180, %182
  %184 = add i64 %183, %121
  %185 = fmul double %122, 5.000000e-01
  %186 = fpext float %123 to double
  %187 = fadd double %185, %186
  %188 = fadd float %123, -1.500000e+00
  %189 = shl i64 %124, 9
  %190 = tail call fastcc i32 @next()
  %191 = zext i32 %190 to i64
  %192 = or i64 %189, %191
  %193 = add i64 %192, %124
  %194 = fmul double %125, 5.000000e-01
  %195 = fpext float %126 to double
  %196 = fadd double %194, %195
  %197 = fadd float %126, -1.500000e+00
  %198 = shl i64 %127, 9
  %199 = tail call fastcc i32 @next()
  %200 = zext i32 %199 to i64
  %201 = or i64 %198, %200
  %202 = add i64 %201, %127
  %203 = fmul double %128, 5.000000e-01
  %204 = fpext float %129 to double
  %205 = fadd double %203, %204
  %206 = fadd float %129, -1.500000e+00
  %207 = shl i64 %130, 9
  %208 = tail call fastcc i32 @next()
  %209 = zext i32 %208 to i64
  %210 = or i64 %207, %209
  %211 = add i64 %210, %130
  %212 = fmul double %131, 5.000000e-01
  %213 = fpext float %132 to double
  %214 = fadd double %212, %213
  %215 = fadd float %132, -1.500000e+00
  %216 = shl i64 %133, 9
  %217 = tail call fastcc i32 @next()
  %218 = zext i32 %217 to i64
  %219 = or i64 %216, %218
  %220 = add i64 %219, %133
  %221 = fmul double %134, 5.000000e-01
  %222 = fpext float %135 to double
  %223 = fadd double %221, %222
  %224 = fadd float %135, -1.500000e+00
  %225 = shl i64 %136, 9
  %226 = tail call fastcc i32 @next()
  %227 = zext i32 %226 to i64
  %228 = or i64 %225, %227
  %229 = add i64 %228, %136
  %230 = fmul double %137, 5.000000e-01
  %231 = fpext float %138 to double
  %232 = fadd double %230, %231
  %233 = fadd float %138, -1.500000e+00
  %234 = shl i64 %139, 9
  %235 = tail call fastcc i32 @next()
  %236 = zext i32 %235 to i64
  %237 = or i64 %234, %236
  %238 = add i64 %237, %139
  %239 = fmul double %140, 5.000000e-01
  %240 = fpext float %141 to double
  %241 = fadd double %239, %240
  %242 = fadd float %141, -1.500000e+00
  %243 = shl i64 %142, 9
  %244 = tail call fastcc i32 @next()
  %245 = zext i32 %244 to i64
  %246 = or i64 %243, %245
  %247 = add i64 %246, %142
  %248 = fmul double %143, 5.000000e-01
  %249 = fpext float %144 to double
  %250 = fadd double %248, %249
  %251 = fadd float %144, -1.500000e+00
  %252 = shl i64 %145, 9
  %253 = tail call fastcc i32 @next()
  %254 = zext i32 %253 to i64
  %255 = or i64 %252, %254
  %256 = add i64 %255, %145
  %257 = fmul double %146, 5.000000e-01
  %258 = fpext float %147 to double
  %259 = fadd double %257, %258
  %260 = fadd float %147, -1.500000e+00
  %261 = shl i64 %148, 9
  %262 = tail call fastcc i32 @next()
  %263 = zext i32 %262 to i64
  %264 = or i64 %261, %263
  %265 = add i64 %264, %148
  %266 = fmul double %149, 5.000000e-01
  %267 = fpext float %150 to double
  %268 = fadd double %266, %267
  %269 = fadd float %150, -1.500000e+00
  %270 = shl i64 %151, 9
  %271 = tail call fastcc i32 @next()
  %272 = zext i32 %271 to i64
  %273 = or i64 %270, %272
  %274 = add i64 %273, %151
  %275 = fmul double %152, 5.000000e-01
  %276 = fpext float %153 to double
  %277 = fadd double %275, %276
  %278 = fadd float %153, -1.500000e+00
  %279 = shl i64 %154, 9
  %280 = tail call fastcc i32 @next()
  %281 = zext i32 %280 to i64
  %282 = or i64 %279, %281
  %283 = add i64 %282, %154
  %284 = fmul double %155, 5.000000e-01
  %285 = fpext float %156 to double
  %286 = fadd double %284, %285
  %287 = fadd float %156, -1.500000e+00
  %288 = shl i64 %157, 9
  %289 = tail call fastcc i32 @next()
  %290 = zext i32 %289 to i64
  %291 = or i64 %288, %290
  %292 = add i64 %291, %157
  %293 = fmul double %158, 5.000000e-01
  %294 = fpext float %159 to double
  %295 = fadd double %293, %294
  %296 = fadd float %159, -1.500000e+00
  %297 = shl i64 %160, 9
  %298 = tail call fastcc i32 @next()
  %299 = zext i32 %298 to i64
  %300 = or i64 %297, %299
  %301 = add i64 %300, %160
  %302 = fmul double %161, 5.000000e-01
  %303 = fpext float %162 to double
  %304 = fadd double %302, %303
  %305 = fadd float %162, -1.500000e+00
  %306 = shl i64 %163, 9
  %307 = tail call fastcc i32 @next()
  %308 = zext i32 %307 to i64
  %309 = or i64 %306, %308
  %310 = add i64 %309, %163
  br label %114, !llvm.loop !12

311:
  %312 = fcmp uno double %116, 0.000000e+00
  %313 = bitcast double %116 to i64
  %314 = select i1 %312, i64 1, i64 %313
  %315 = trunc i64 %314 to i32
  tail call fastcc void @note(i32 noundef %315)
  %316 = lshr i64 %314, 32
  %317 = trunc nuw i64 %316 to i32
  tail call fastcc void @note(i32 noundef %317)
  %318 = fcmp uno float %117, 0.000000e+00
  %319 = bitcast float %117 to i32
  %320 = select i1 %318, i32 1, i32 %319
  tail call fastcc void @note(i32 noundef %320)
  %321 = trunc i64 %118 to i32
  tail call fastcc void @note(i32 noundef %321)
  %322 = lshr i64 %118, 32
  %323 = trunc nuw i64 %322 to i32
  tail call fastcc void @note(i32 noundef %323)
  %324 = fcmp uno double %119, 0.000000e+00
  %325 = bitcast double %119 to i64
  %326 = select i1 %324, i64 1, i64 %325
  %327 = trunc i64 %326 to i32
  tail call fastcc void @note(i32 noundef %327)
  %328 = lshr i64 %326, 32
  %329 = trunc nuw i64 %328 to i32
  tail call fastcc void @note(i32 noundef %329)
  %330 = fcmp uno float %120, 0.000000e+00
  %331 = bitcast float %120 to i32
  %332 = select i1 %330, i32 1, i32 %331
  tail call fastcc void @note(i32 noundef %332)
  %333 = trunc i64 %121 to i32
  tail call fastcc void @note(i32 noundef %333)
  %334 = lshr i64 %121, 32
  %335 = trunc nuw i64 %334 to i32
  tail call fastcc void @note(i32 noundef %335)
  %336 = fcmp uno double %122, 0.000000e+00
  %337 = bitcast double %122 to i64
  %338 = select i1 %336, i64 1, i64 %337
  %339 = trunc i64 %338 to i32
  tail call fastcc void @note(i32 noundef %339)
  %340 = lshr i64 %338, 32
  %341 = trunc nuw i64 %340 to i32
  tail call fastcc void @note(i32 noundef %341)
  %342 = fcmp uno float %123, 0.000000e+00
  %343 = bitcast float %123 to i32
  %344 = select i1 %342, i32 1, i32 %343
  tail call fastcc void @note(i32 noundef %344)
  %345 = trunc i64 %124 to i32
  tail call fastcc void @note(i32 noundef %345)
  %346 = lshr i64 %124, 32
  %347 = trunc nuw i64 %346 to i32
  tail call fastcc void @note(i32 noundef %347)
  %348 = fcmp uno double %125, 0.000000e+00
  %349 = bitcast double %125 to i64
  %350 = select i1 %348, i64 1, i64 %349
  %351 = trunc i64 %350 to i32
  tail call fastcc void @note(i32 noundef %351)
  %352 = lshr i64 %350, 32
  %353 = trunc nuw i64 %352 to i32
  tail call fastcc void @note(i32 noundef %353)
  %354 = fcmp uno float %126, 0.000000e+00
  %355 = bitcast float %126 to i32
  %356 = select i1 %354, i32 1, i32 %355
  tail call fastcc void @note(i32 noundef %356)
  %357 = trunc i64 %127 to i32
  tail call fastcc void @note(i32 noundef %357)
  %358 = lshr i64 %127, 32
  %359 = trunc nuw i64 %358 to i32
  tail call fastcc void @note(i32 noundef %359)
  %360 = fcmp uno double %128, 0.000000e+00
  %361 = bitcast double %128 to i64
  %362 = select i1 %360, i64 1, i64 %361
  %363 = trunc i64 %362 to i32
  tail call fastcc void @note(i32 noundef %363)
  %364 = lshr i64 %362, 32
  %365 = trunc nuw i64 %364 to i32
  tail call fastcc void @note(i32 noundef %365)
  %366 = fcmp uno float %129, 0.000000e+00
  %367 = bitcast float %129 to i32
  %368 = select i1 %366, i32 1, i32 %367
  tail call fastcc void @note(i32 noundef %368)
  %369 = trunc i64 %130 to i32
  tail call fastcc void @note(i32 noundef %369)
  %370 = lshr i64 %130, 32
  %371 = trunc nuw i64 %370 to i32
  tail call fastcc void @note(i32 noundef %371)
  %372 = fcmp uno double %131, 0.000000e+00
  %373 = bitcast double %131 to i64
  %374 = select i1 %372, i64 1, i64 %373
  %375 = trunc i64 %374 to i32
  tail call fastcc void @note(i32 noundef %375)
  %376 = lshr i64 %374, 32
  %377 = trunc nuw i64 %376 to i32
  tail call fastcc void @note(i32 noundef %377)
  %378 = fcmp uno float %132, 0.000000e+00
  %379 = bitcast float %132 to i32
  %380 = select i1 %378, i32 1, i32 %379
  tail call fastcc void @note(i32 noundef %380)
  %381 = trunc i64 %133 to i32
  tail call fastcc void @note(i32 noundef %381)
  %382 = lshr i64 %133, 32
  %383 = trunc nuw i64 %382 to i32
  tail call fastcc void @note(i32 noundef %383)
  %384 = fcmp uno double %134, 0.000000e+00
  %385 = bitcast double %134 to i64
  %386 = select i1 %384, i64 1, i64 %385
  %387 = trunc i64 %386 to i32
  tail call fastcc void @note(i32 noundef %387)
  %388 = lshr i64 %386, 32
  %389 = trunc nuw i64 %388 to i32
  tail call fastcc void @note(i32 noundef %389)
  %390 = fcmp uno float %135, 0.000000e+00
  %391 = bitcast float %135 to i32
  %392 = select i1 %390, i32 1, i32 %391
  tail call fastcc void @note(i32 noundef %392)
  %393 = trunc i64 %136 to i32
  tail call fastcc void @note(i32 noundef %393)
  %394 = lshr i64 %136, 32
  %395 = trunc nuw i64 %394 to i32
  tail call fastcc void @note(i32 noundef %395)
  %396 = fcmp uno double %137, 0.000000e+00
  %397 = bitcast double %137 to i64
  %398 = select i1 %396, i64 1, i64 %397
  %399 = trunc i64 %398 to i32
  tail call fastcc void @note(i32 noundef %399)
  %400 = lshr i64 %398, 32
  %401 = trunc nuw i64 %400 to i32
  tail call fastcc void @note(i32 noundef %401)
  %402 = fcmp uno float %138, 0.000000e+00
  %403 = bitcast float %138 to i32
  %404 = select i1 %402, i32 1, i32 %403
  tail call fastcc void @note(i32 noundef %404)
  %405 = trunc i64 %139 to i32
  tail call fastcc void @note(i32 noundef %405)
  %406 = lshr i64 %139, 32
  %407 = trunc nuw i64 %406 to i32
  tail call fastcc void @note(i32 noundef %407)
  %408 = fcmp uno double %140, 0.000000e+00
  %409 = bitcast double %140 to i64
  %410 = select i1 %408, i64 1, i64 %409
  %411 = trunc i64 %410 to i32
  tail call fastcc void @note(i32 noundef %411)
  %412 = lshr i64 %410, 32
  %413 = trunc nuw i64 %412 to i32
  tail call fastcc void @note(i32 noundef %413)
  %414 = fcmp uno float %141, 0.000000e+00
  %415 = bitcast float %141 to i32
  %416 = select i1 %414, i32 1, i32 %415
  tail call fastcc void @note(i32 noundef %416)
  %417 = trunc i64 %142 to i32
  tail call fastcc void @note(i32 noundef %417)
  %418 = lshr i64 %142, 32
  %419 = trunc nuw i64 %418 to i32
  tail call fastcc void @note(i32 noundef %419)
  %420 = fcmp uno double %143, 0.000000e+00
  %421 = bitcast double %143 to i64
  %422 = select i1 %420, i64 1, i64 %421
  %423 = trunc i64 %422 to i32
  tail call fastcc void @note(i32 noundef %423)
  %424 = lshr i64 %422, 32
  %425 = trunc nuw i64 %424 to i32
  tail call fastcc void @note(i32 noundef %425)
  %426 = fcmp uno float %144, 0.000000e+00
  %427 = bitcast float %144 to i32
  %428 = select i1 %426, i32 1, i32 %427
  tail call fastcc void @note(i32 noundef %428)
  %429 = trunc i64 %145 to i32
  tail call fastcc void @note(i32 noundef %429)
  %430 = lshr i64 %145, 32
  %431 = trunc nuw i64 %430 to i32
  tail call fastcc void @note(i32 noundef %431)
  %432 = fcmp uno double %146, 0.000000e+00
  %433 = bitcast double %146 to i64
  %434 = select i1 %432, i64 1, i64 %433
  %435 = trunc i64 %434 to i32
  tail call fastcc void @note(i32 noundef %435)
  %436 = lshr i64 %434, 32
  %437 = trunc nuw i64 %436 to i32
  tail call fastcc void @note(i32 noundef %437)
  %438 = fcmp uno float %147, 0.000000e+00
  %439 = bitcast float %147 to i32
  %440 = select i1 %438, i32 1, i32 %439
  tail call fastcc void @note(i32 noundef %440)
  %441 = trunc i64 %148 to i32
  tail call fastcc void @note(i32 noundef %441)
  %442 = lshr i64 %148, 32
  %443 = trunc nuw i64 %442 to i32
  tail call fastcc void @note(i32 noundef %443)
  %444 = fcmp uno double %149, 0.000000e+00
  %445 = bitcast double %149 to i64
  %446 = select i1 %444, i64 1, i64 %445
  %447 = trunc i64 %446 to i32
  tail call fastcc void @note(i32 noundef %447)
  %448 = lshr i64 %446, 32
  %449 = trunc nuw i64 %448 to i32
  tail call fastcc void @note(i32 noundef %449)
  %450 = fcmp uno float %150, 0.000000e+00
  %451 = bitcast float %150 to i32
  %452 = select i1 %450, i32 1, i32 %451
  tail call fastcc void @note(i32 noundef %452)
  %453 = trunc i64 %151 to i32
  tail call fastcc void @note(i32 noundef %453)
  %454 = lshr i64 %151, 32
  %455 = trunc nuw i64 %454 to i32
  tail call fastcc void @note(i32 noundef %455)
  %456 = fcmp uno double %152, 0.000000e+00
  %457 = bitcast double %152 to i64
  %458 = select i1 %456, i64 1, i64 %457
  %459 = trunc i64 %458 to i32
  tail call fastcc void @note(i32 noundef %459)
  %460 = lshr i64 %458, 32
  %461 = trunc nuw i64 %460 to i32
  tail call fastcc void @note(i32 noundef %461)
  %462 = fcmp uno float %153, 0.000000e+00
  %463 = bitcast float %153 to i32
  %464 = select i1 %462, i32 1, i32 %463
  tail call fastcc void @note(i32 noundef %464)
  %465 = trunc i64 %154 to i32
  tail call fastcc void @note(i32 noundef %465)
  %466 = lshr i64 %154, 32
  %467 = trunc nuw i64 %466 to i32
  tail call fastcc void @note(i32 noundef %467)
  %468 = fcmp uno double %155, 0.000000e+00
  %469 = bitcast double %155 to i64
  %470 = select i1 %468, i64 1, i64 %469
  %471 = trunc i64 %470 to i32
  tail call fastcc void @note(i32 noundef %471)
  %472 = lshr i64 %470, 32
  %473 = trunc nuw i64 %472 to i32
  tail call fastcc void @note(i32 noundef %473)
  %474 = fcmp uno float %156, 0.000000e+00
  %475 = bitcast float %156 to i32
  %476 = select i1 %474, i32 1, i32 %475
  tail call fastcc void @note(i32 noundef %476)
  %477 = trunc i64 %157 to i32
  tail call fastcc void @note(i32 noundef %477)
  %478 = lshr i64 %157, 32
  %479 = trunc nuw i64 %478 to i32
  tail call fastcc void @note(i32 noundef %479)
  %480 = fcmp uno double %158, 0.000000e+00
  %481 = bitcast double %158 to i64
  %482 = select i1 %480, i64 1, i64 %481
  %483 = trunc i64 %482 to i32
  tail call fastcc void @note(i32 noundef %483)
  %484 = lshr i64 %482, 32
  %485 = trunc nuw i64 %484 to i32
  tail call fastcc void @note(i32 noundef %485)
  %486 = fcmp uno float %159, 0.000000e+00
  %487 = bitcast float %159 to i32
  %488 = select i1 %486, i32 1, i32 %487
  tail call fastcc void @note(i32 noundef %488)
  %489 = trunc i64 %160 to i32
  tail call fastcc void @note(i32 noundef %489)
  %490 = lshr i64 %160, 32
  %491 = trunc nuw i64 %490 to i32
  tail call fastcc void @note(i32 noundef %491)
  %492 = fcmp uno double %161, 0.000000e+00
  %493 = bitcast double %161 to i64
  %494 = select i1 %492, i64 1, i64 %493
  %495 = trunc i64 %494 to i32
  tail call fastcc void @note(i32 noundef %495)
  %496 = lshr i64 %494, 32
  %497 = trunc nuw i64 %496 to i32
  tail call fastcc void @note(i32 noundef %497)
  %498 = fcmp uno float %162, 0.000000e+00
  %499 = bitcast float %162 to i32
  %500 = select i1 %498, i32 1, i32 %499
  tail call fastcc void @note(i32 noundef %500)
  %501 = trunc i64 %163 to i32
  tail call fastcc void @note(i32 noundef %501)
  %502 = lshr i64 %163, 32
  %503 = trunc nuw i64 %502 to i32
  tail call fastcc void @note(i32 noundef %503)
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

define internal fastcc i32 @next() unnamed_addr #4 {
  %1 = load volatile i32, ptr @source, align 4, !tbaa !2
  %2 = mul i32 %1, 1664525
  %3 = add i32 %2, 1013904223
  store volatile i32 %3, ptr @source, align 4, !tbaa !2
  ret i32 %3
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

define internal fastcc void @note(i32 noundef %0) unnamed_addr #5 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

declare dso_local noundef i32 @putchar(i32 noundef) local_unnamed_addr #0

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #0

declare i32 @llvm.smax.i32(i32, i32) #6

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nofree noinline norecurse nounwind memory(readwrite, argmem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7, !8}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = !{!4, !4, i64 0}
!10 = distinct !{!10, !7, !8}
!11 = distinct !{!11, !7, !8}
!12 = distinct !{!12, !7, !8}
