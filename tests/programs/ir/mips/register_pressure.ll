source_filename = "register_pressure.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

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
  tail call fastcc void @without_calls(i32 noundef signext %4)
  tail call fastcc void @report(ptr noundef nonnull @.str)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 4, ptr %2, align 4, !tbaa !2
  %5 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  tail call fastcc void @across_calls(i32 noundef signext %5)
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 4, ptr %1, align 4, !tbaa !2
  %6 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  tail call fastcc void @mixed_types(i32 noundef signext %6)
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  ret i32 0
}

define internal fastcc void @without_calls(i32 noundef signext %0) unnamed_addr #1 {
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
  %74 = icmp eq i32 %0, 0
  br i1 %74, label %75, label %148

75:
  %76 = phi i32 [ %2, %1 ], [ %226, %148 ]
  %77 = phi i32 [ %3, %1 ], [ %229, %148 ]
  %78 = phi i32 [ %4, %1 ], [ %232, %148 ]
  %79 = phi i32 [ %5, %1 ], [ %235, %148 ]
  %80 = phi i32 [ %6, %1 ], [ %238, %148 ]
  %81 = phi i32 [ %7, %1 ], [ %241, %148 ]
  %82 = phi i32 [ %8, %1 ], [ %244, %148 ]
  %83 = phi i32 [ %9, %1 ], [ %247, %148 ]
  %84 = phi i32 [ %10, %1 ], [ %250, %148 ]
  %85 = phi i32 [ %11, %1 ], [ %253, %148 ]
  %86 = phi i32 [ %12, %1 ], [ %256, %148 ]
  %87 = phi i32 [ %13, %1 ], [ %259, %148 ]
  %88 = phi i32 [ %14, %1 ], [ %262, %148 ]
  %89 = phi i32 [ %15, %1 ], [ %265, %148 ]
  %90 = phi i32 [ %16, %1 ], [ %268, %148 ]
  %91 = phi i32 [ %17, %1 ], [ %271, %148 ]
  %92 = phi i32 [ %18, %1 ], [ %274, %148 ]
  %93 = phi i32 [ %19, %1 ], [ %277, %148 ]
  %94 = phi i32 [ %20, %1 ], [ %280, %148 ]
  %95 = phi i32 [ %21, %1 ], [ %283, %148 ]
  %96 = phi i32 [ %22, %1 ], [ %286, %148 ]
  %97 = phi i32 [ %23, %1 ], [ %289, %148 ]
  %98 = phi i32 [ %24, %1 ], [ %292, %148 ]
  %99 = phi i32 [ %25, %1 ], [ %295, %148 ]
  %100 = phi i32 [ %26, %1 ], [ %298, %148 ]
  %101 = phi i32 [ %27, %1 ], [ %301, %148 ]
  %102 = phi i32 [ %28, %1 ], [ %304, %148 ]
  %103 = phi i32 [ %29, %1 ], [ %307, %148 ]
  %104 = phi i32 [ %30, %1 ], [ %310, %148 ]
  %105 = phi i32 [ %31, %1 ], [ %313, %148 ]
  %106 = phi i32 [ %32, %1 ], [ %316, %148 ]
  %107 = phi i32 [ %33, %1 ], [ %319, %148 ]
  %108 = phi i32 [ %34, %1 ], [ %322, %148 ]
  %109 = phi i32 [ %35, %1 ], [ %325, %148 ]
  %110 = phi i32 [ %36, %1 ], [ %328, %148 ]
  %111 = phi i32 [ %37, %1 ], [ %331, %148 ]
  %112 = phi i32 [ %38, %1 ], [ %334, %148 ]
  %113 = phi i32 [ %39, %1 ], [ %337, %148 ]
  %114 = phi i32 [ %40, %1 ], [ %340, %148 ]
  %115 = phi i32 [ %41, %1 ], [ %343, %148 ]
  %116 = phi i32 [ %42, %1 ], [ %346, %148 ]
  %117 = phi i32 [ %43, %1 ], [ %349, %148 ]
  %118 = phi i32 [ %44, %1 ], [ %352, %148 ]
  %119 = phi i32 [ %45, %1 ], [ %355, %148 ]
  %120 = phi i32 [ %46, %1 ], [ %358, %148 ]
  %121 = phi i32 [ %47, %1 ], [ %361, %148 ]
  %122 = phi i32 [ %48, %1 ], [ %364, %148 ]
  %123 = phi i32 [ %49, %1 ], [ %367, %148 ]
  %124 = phi i32 [ %50, %1 ], [ %370, %148 ]
  %125 = phi i32 [ %51, %1 ], [ %373, %148 ]
  %126 = phi i32 [ %52, %1 ], [ %376, %148 ]
  %127 = phi i32 [ %53, %1 ], [ %379, %148 ]
  %128 = phi i32 [ %54, %1 ], [ %382, %148 ]
  %129 = phi i32 [ %55, %1 ], [ %385, %148 ]
  %130 = phi i32 [ %56, %1 ], [ %388, %148 ]
  %131 = phi i32 [ %57, %1 ], [ %391, %148 ]
  %132 = phi i32 [ %58, %1 ], [ %394, %148 ]
  %133 = phi i32 [ %59, %1 ], [ %397, %148 ]
  %134 = phi i32 [ %60, %1 ], [ %400, %148 ]
  %135 = phi i32 [ %61, %1 ], [ %403, %148 ]
  %136 = phi i32 [ %62, %1 ], [ %406, %148 ]
  %137 = phi i32 [ %63, %1 ], [ %409, %148 ]
  %138 = phi i32 [ %64, %1 ], [ %412, %148 ]
  %139 = phi i32 [ %65, %1 ], [ %415, %148 ]
  %140 = phi i32 [ %66, %1 ], [ %418, %148 ]
  %141 = phi i32 [ %67, %1 ], [ %421, %148 ]
  %142 = phi i32 [ %68, %1 ], [ %424, %148 ]
  %143 = phi i32 [ %69, %1 ], [ %427, %148 ]
  %144 = phi i32 [ %70, %1 ], [ %430, %148 ]
  %145 = phi i32 [ %71, %1 ], [ %433, %148 ]
  %146 = phi i32 [ %72, %1 ], [ %436, %148 ]
  %147 = phi i32 [ %73, %1 ], [ %439, %148 ]
  tail call fastcc void @note(i32 noundef signext %76)
  tail call fastcc void @note(i32 noundef signext %77)
  tail call fastcc void @note(i32 noundef signext %78)
  tail call fastcc void @note(i32 noundef signext %79)
  tail call fastcc void @note(i32 noundef signext %80)
  tail call fastcc void @note(i32 noundef signext %81)
  tail call fastcc void @note(i32 noundef signext %82)
  tail call fastcc void @note(i32 noundef signext %83)
  tail call fastcc void @note(i32 noundef signext %84)
  tail call fastcc void @note(i32 noundef signext %85)
  tail call fastcc void @note(i32 noundef signext %86)
  tail call fastcc void @note(i32 noundef signext %87)
  tail call fastcc void @note(i32 noundef signext %88)
  tail call fastcc void @note(i32 noundef signext %89)
  tail call fastcc void @note(i32 noundef signext %90)
  tail call fastcc void @note(i32 noundef signext %91)
  tail call fastcc void @note(i32 noundef signext %92)
  tail call fastcc void @note(i32 noundef signext %93)
  tail call fastcc void @note(i32 noundef signext %94)
  tail call fastcc void @note(i32 noundef signext %95)
  tail call fastcc void @note(i32 noundef signext %96)
  tail call fastcc void @note(i32 noundef signext %97)
  tail call fastcc void @note(i32 noundef signext %98)
  tail call fastcc void @note(i32 noundef signext %99)
  tail call fastcc void @note(i32 noundef signext %100)
  tail call fastcc void @note(i32 noundef signext %101)
  tail call fastcc void @note(i32 noundef signext %102)
  tail call fastcc void @note(i32 noundef signext %103)
  tail call fastcc void @note(i32 noundef signext %104)
  tail call fastcc void @note(i32 noundef signext %105)
  tail call fastcc void @note(i32 noundef signext %106)
  tail call fastcc void @note(i32 noundef signext %107)
  tail call fastcc void @note(i32 noundef signext %108)
  tail call fastcc void @note(i32 noundef signext %109)
  tail call fastcc void @note(i32 noundef signext %110)
  tail call fastcc void @note(i32 noundef signext %111)
  tail call fastcc void @note(i32 noundef signext %112)
  tail call fastcc void @note(i32 noundef signext %113)
  tail call fastcc void @note(i32 noundef signext %114)
  tail call fastcc void @note(i32 noundef signext %115)
  tail call fastcc void @note(i32 noundef signext %116)
  tail call fastcc void @note(i32 noundef signext %117)
  tail call fastcc void @note(i32 noundef signext %118)
  tail call fastcc void @note(i32 noundef signext %119)
  tail call fastcc void @note(i32 noundef signext %120)
  tail call fastcc void @note(i32 noundef signext %121)
  tail call fastcc void @note(i32 noundef signext %122)
  tail call fastcc void @note(i32 noundef signext %123)
  tail call fastcc void @note(i32 noundef signext %124)
  tail call fastcc void @note(i32 noundef signext %125)
  tail call fastcc void @note(i32 noundef signext %126)
  tail call fastcc void @note(i32 noundef signext %127)
  tail call fastcc void @note(i32 noundef signext %128)
  tail call fastcc void @note(i32 noundef signext %129)
  tail call fastcc void @note(i32 noundef signext %130)
  tail call fastcc void @note(i32 noundef signext %131)
  tail call fastcc void @note(i32 noundef signext %132)
  tail call fastcc void @note(i32 noundef signext %133)
  tail call fastcc void @note(i32 noundef signext %134)
  tail call fastcc void @note(i32 noundef signext %135)
  tail call fastcc void @note(i32 noundef signext %136)
  tail call fastcc void @note(i32 noundef signext %137)
  tail call fastcc void @note(i32 noundef signext %138)
  tail call fastcc void @note(i32 noundef signext %139)
  tail call fastcc void @note(i32 noundef signext %140)
  tail call fastcc void @note(i32 noundef signext %141)
  tail call fastcc void @note(i32 noundef signext %142)
  tail call fastcc void @note(i32 noundef signext %143)
  tail call fastcc void @note(i32 noundef signext %144)
  tail call fastcc void @note(i32 noundef signext %145)
  tail call fastcc void @note(i32 noundef signext %146)
  tail call fastcc void @note(i32 noundef signext %147)
  ret void

148:
  %149 = phi i32 [ %439, %148 ], [ 1, %1 ]
  %150 = phi i32 [ %439, %148 ], [ %73, %1 ]
  %151 = phi i32 [ %436, %148 ], [ %72, %1 ]
  %152 = phi i32 [ %433, %148 ], [ %71, %1 ]
  %153 = phi i32 [ %430, %148 ], [ %70, %1 ]
  %154 = phi i32 [ %427, %148 ], [ %69, %1 ]
  %155 = phi i32 [ %424, %148 ], [ %68, %1 ]
  %156 = phi i32 [ %421, %148 ], [ %67, %1 ]
  %157 = phi i32 [ %418, %148 ], [ %66, %1 ]
  %158 = phi i32 [ %415, %148 ], [ %65, %1 ]
  %159 = phi i32 [ %412, %148 ], [ %64, %1 ]
  %160 = phi i32 [ %409, %148 ], [ %63, %1 ]
  %161 = phi i32 [ %406, %148 ], [ %62, %1 ]
  %162 = phi i32 [ %403, %148 ], [ %61, %1 ]
  %163 = phi i32 [ %400, %148 ], [ %60, %1 ]
  %164 = phi i32 [ %397, %148 ], [ %59, %1 ]
  %165 = phi i32 [ %394, %148 ], [ %58, %1 ]
  %166 = phi i32 [ %391, %148 ], [ %57, %1 ]
  %167 = phi i32 [ %388, %148 ], [ %56, %1 ]
  %168 = phi i32 [ %385, %148 ], [ %55, %1 ]
  %169 = phi i32 [ %382, %148 ], [ %54, %1 ]
  %170 = phi i32 [ %379, %148 ], [ %53, %1 ]
  %171 = phi i32 [ %376, %148 ], [ %52, %1 ]
  %172 = phi i32 [ %373, %148 ], [ %51, %1 ]
  %173 = phi i32 [ %370, %148 ], [ %50, %1 ]
  %174 = phi i32 [ %367, %148 ], [ %49, %1 ]
  %175 = phi i32 [ %364, %148 ], [ %48, %1 ]
  %176 = phi i32 [ %361, %148 ], [ %47, %1 ]
  %177 = phi i32 [ %358, %148 ], [ %46, %1 ]
  %178 = phi i32 [ %355, %148 ], [ %45, %1 ]
  %179 = phi i32 [ %352, %148 ], [ %44, %1 ]
  %180 = phi i32 [ %349, %148 ], [ %43, %1 ]
  %181 = phi i32 [ %346, %148 ], [ %42, %1 ]
  %182 = phi i32 [ %343, %148 ], [ %41, %1 ]
  %183 = phi i32 [ %340, %148 ], [ %40, %1 ]
  %184 = phi i32 [ %337, %148 ], [ %39, %1 ]
  %185 = phi i32 [ %334, %148 ], [ %38, %1 ]
  %186 = phi i32 [ %331, %148 ], [ %37, %1 ]
  %187 = phi i32 [ %328, %148 ], [ %36, %1 ]
  %188 = phi i32 [ %325, %148 ], [ %35, %1 ]
  %189 = phi i32 [ %322, %148 ], [ %34, %1 ]
  %190 = phi i32 [ %319, %148 ], [ %33, %1 ]
  %191 = phi i32 [ %316, %148 ], [ %32, %1 ]
  %192 = phi i32 [ %313, %148 ], [ %31, %1 ]
  %193 = phi i32 [ %310, %148 ], [ %30, %1 ]
  %194 = phi i32 [ %307, %148 ], [ %29, %1 ]
  %195 = phi i32 [ %304, %148 ], [ %28, %1 ]
  %196 = phi i32 [ %301, %148 ], [ %27, %1 ]
  %197 = phi i32 [ %298, %148 ], [ %26, %1 ]
  %198 = phi i32 [ %295, %148 ], [ %25, %1 ]
  %199 = phi i32 [ %292, %148 ], [ %24, %1 ]
  %200 = phi i32 [ %289, %148 ], [ %23, %1 ]
  %201 = phi i32 [ %286, %148 ], [ %22, %1 ]
  %202 = phi i32 [ %283, %148 ], [ %21, %1 ]
  %203 = phi i32 [ %280, %148 ], [ %20, %1 ]
  %204 = phi i32 [ %277, %148 ], [ %19, %1 ]
  %205 = phi i32 [ %274, %148 ], [ %18, %1 ]
  %206 = phi i32 [ %271, %148 ], [ %17, %1 ]
  %207 = phi i32 [ %268, %148 ], [ %16, %1 ]
  %208 = phi i32 [ %265, %148 ], [ %15, %1 ]
  %209 = phi i32 [ %262, %148 ], [ %14, %1 ]
  %210 = phi i32 [ %259, %148 ], [ %13, %1 ]
  %211 = phi i32 [ %256, %148 ], [ %12, %1 ]
  %212 = phi i32 [ %253, %148 ], [ %11, %1 ]
  %213 = phi i32 [ %250, %148 ], [ %10, %1 ]
  %214 = phi i32 [ %247, %148 ], [ %9, %1 ]
  %215 = phi i32 [ %244, %148 ], [ %8, %1 ]
  %216 = phi i32 [ %241, %148 ], [ %7, %1 ]
  %217 = phi i32 [ %238, %148 ], [ %6, %1 ]
  %218 = phi i32 [ %235, %148 ], [ %5, %1 ]
  %219 = phi i32 [ %232, %148 ], [ %4, %1 ]
  %220 = phi i32 [ %229, %148 ], [ %3, %1 ]
  %221 = phi i32 [ %226, %148 ], [ %2, %1 ]
  %222 = phi i32 [ %223, %148 ], [ %0, %1 ]
  %223 = add nsw i32 %222, -1
  %224 = lshr i32 %221, 3
  %225 = xor i32 %149, %224
  %226 = add i32 %225, %221
  %227 = lshr i32 %220, 3
  %228 = xor i32 %226, %227
  %229 = add i32 %228, %220
  %230 = lshr i32 %219, 3
  %231 = xor i32 %229, %230
  %232 = add i32 %231, %219
  %233 = lshr i32 %218, 3
  %234 = xor i32 %232, %233
  %235 = add i32 %234, %218
  %236 = lshr i32 %217, 3
  %237 = xor i32 %235, %236
  %238 = add i32 %237, %217
  %239 = lshr i32 %216, 3
  %240 = xor i32 %238, %239
  %241 = add i32 %240, %216
  %242 = lshr i32 %215, 3
  %243 = xor i32 %241, %242
  %244 = add i32 %243, %215
  %245 = lshr i32 %214, 3
  %246 = xor i32 %244, %245
  %247 = add i32 %246, %214
  %248 = lshr i32 %213, 3
  %249 = xor i32 %247, %248
  %250 = add i32 %249, %213
  %251 = lshr i32 %212, 3
  %252 = xor i32 %250, %251
  %253 = add i32 %252, %212
  %254 = lshr i32 %211, 3
  %255 = xor i32 %253, %254
  %256 = add i32 %255, %211
  %257 = lshr i32 %210, 3
  %258 = xor i32 %256, %257
  %259 = add i32 %258, %210
  %260 = lshr i32 %209, 3
  %261 = xor i32 %259, %260
  %262 = add i32 %261, %209
  %263 = lshr i32 %208, 3
  %264 = xor i32 %262, %263
  %265 = add i32 %264, %208
  %266 = lshr i32 %207, 3
  %267 = xor i32 %265, %266
  %268 = add i32 %267, %207
  %269 = lshr i32 %206, 3
  %270 = xor i32 %268, %269
  %271 = add i32 %270, %206
  %272 = lshr i32 %205, 3
  %273 = xor i32 %271, %272
  %274 = add i32 %273, %205
  %275 = lshr i32 %204, 3
  %276 = xor i32 %274, %275
  %277 = add i32 %276, %204
  %278 = lshr i32 %203, 3
  %279 = xor i32 %277, %278
  %280 = add i32 %279, %203
  %281 = lshr i32 %202, 3
  %282 = xor i32 %280, %281
  %283 = add i32 %282, %202
  %284 = lshr i32 %201, 3
  %285 = xor i32 %283, %284
  %286 = add i32 %285, %201
  %287 = lshr i32 %200, 3
  %288 = xor i32 %286, %287
  %289 = add i32 %288, %200
  %290 = lshr i32 %199, 3
  %291 = xor i32 %289, %290
  %292 = add i32 %291, %199
  %293 = lshr i32 %198, 3
  %294 = xor i32 %292, %293
  %295 = add i32 %294, %198
  %296 = lshr i32 %197, 3
  %297 = xor i32 %295, %296
  %298 = add i32 %297, %197
  %299 = lshr i32 %196, 3
  %300 = xor i32 %298, %299
  %301 = add i32 %300, %196
  %302 = lshr i32 %195, 3
  %303 = xor i32 %301, %302
  %304 = add i32 %303, %195
  %305 = lshr i32 %194, 3
  %306 = xor i32 %304, %305
  %307 = add i32 %306, %194
  %308 = lshr i32 %193, 3
  %309 = xor i32 %307, %308
  %310 = add i32 %309, %193
  %311 = lshr i32 %192, 3
  %312 = xor i32 %310, %311
  %313 = add i32 %312, %192
  %314 = lshr i32 %191, 3
  %315 = xor i32 %313, %314
  %316 = add i32 %315, %191
  %317 = lshr i32 %190, 3
  %318 = xor i32 %316, %317
  %319 = add i32 %318, %190
  %320 = lshr i32 %189, 3
  %321 = xor i32 %319, %320
  %322 = add i32 %321, %189
  %323 = lshr i32 %188, 3
  %324 = xor i32 %322, %323
  %325 = add i32 %324, %188
  %326 = lshr i32 %187, 3
  %327 = xor i32 %325, %326
  %328 = add i32 %327, %187
  %329 = lshr i32 %186, 3
  %330 = xor i32 %328, %329
  %331 = add i32 %330, %186
  %332 = lshr i32 %185, 3
  %333 = xor i32 %331, %332
  %334 = add i32 %333, %185
  %335 = lshr i32 %184, 3
  %336 = xor i32 %334, %335
  %337 = add i32 %336, %184
  %338 = lshr i32 %183, 3
  %339 = xor i32 %337, %338
  %340 = add i32 %339, %183
  %341 = lshr i32 %182, 3
  %342 = xor i32 %340, %341
  %343 = add i32 %342, %182
  %344 = lshr i32 %181, 3
  %345 = xor i32 %343, %344
  %346 = add i32 %345, %181
  %347 = lshr i32 %180, 3
  %348 = xor i32 %346, %347
  %349 = add i32 %348, %180
  %350 = lshr i32 %179, 3
  %351 = xor i32 %349, %350
  %352 = add i32 %351, %179
  %353 = lshr i32 %178, 3
  %354 = xor i32 %352, %353
  %355 = add i32 %354, %178
  %356 = lshr i32 %177, 3
  %357 = xor i32 %355, %356
  %358 = add i32 %357, %177
  %359 = lshr i32 %176, 3
  %360 = xor i32 %358, %359
  %361 = add i32 %360, %176
  %362 = lshr i32 %175, 3
  %363 = xor i32 %361, %362
  %364 = add i32 %363, %175
  %365 = lshr i32 %174, 3
  %366 = xor i32 %364, %365
  %367 = add i32 %366, %174
  %368 = lshr i32 %173, 3
  %369 = xor i32 %367, %368
  %370 = add i32 %369, %173
  %371 = lshr i32 %172, 3
  %372 = xor i32 %370, %371
  %373 = add i32 %372, %172
  %374 = lshr i32 %171, 3
  %375 = xor i32 %373, %374
  %376 = add i32 %375, %171
  %377 = lshr i32 %170, 3
  %378 = xor i32 %376, %377
  %379 = add i32 %378, %170
  %380 = lshr i32 %169, 3
  %381 = xor i32 %379, %380
  %382 = add i32 %381, %169
  %383 = lshr i32 %168, 3
  %384 = xor i32 %382, %383
  %385 = add i32 %384, %168
  %386 = lshr i32 %167, 3
  %387 = xor i32 %385, %386
  %388 = add i32 %387, %167
  %389 = lshr i32 %166, 3
  %390 = xor i32 %388, %389
  %391 = add i32 %390, %166
  %392 = lshr i32 %165, 3
  %393 = xor i32 %391, %392
  %394 = add i32 %393, %165
  %395 = lshr i32 %164, 3
  %396 = xor i32 %394, %395
  %397 = add i32 %396, %164
  %398 = lshr i32 %163, 3
  %399 = xor i32 %397, %398
  %400 = add i32 %399, %163
  %401 = lshr i32 %162, 3
  %402 = xor i32 %400, %401
  %403 = add i32 %402, %162
  %404 = lshr i32 %161, 3
  %405 = xor i32 %403, %404
  %406 = add i32 %405, %161
  %407 = lshr i32 %160, 3
  %408 = xor i32 %406, %407
  %409 = add i32 %408, %160
  %410 = lshr i32 %159, 3
  %411 = xor i32 %409, %410
  %412 = add i32 %411, %159
  %413 = lshr i32 %158, 3
  %414 = xor i32 %412, %413
  %415 = add i32 %414, %158
  %416 = lshr i32 %157, 3
  %417 = xor i32 %415, %416
  %418 = add i32 %417, %157
  %419 = lshr i32 %156, 3
  %420 = xor i32 %418, %419
  %421 = add i32 %420, %156
  %422 = lshr i32 %155, 3
  %423 = xor i32 %421, %422
  %424 = add i32 %423, %155
  %425 = lshr i32 %154, 3
  %426 = xor i32 %424, %425
  %427 = add i32 %426, %154
  %428 = lshr i32 %153, 3
  %429 = xor i32 %427, %428
  %430 = add i32 %429, %153
  %431 = lshr i32 %152, 3
  %432 = xor i32 %430, %431
  %433 = add i32 %432, %152
  %434 = lshr i32 %151, 3
  %435 = xor i32 %433, %434
  %436 = add i32 %435, %151
  %437 = lshr i32 %150, 3
  %438 = xor i32 %436, %437
  %439 = add i32 %438, %150
  %440 = icmp eq i32 %223, 0
  br i1 %440, label %75, label %148, !llvm.loop !6
}

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #2 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef signext 32)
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
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !10
}

define internal fastcc void @across_calls(i32 noundef signext %0) unnamed_addr #2 {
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
  %28 = icmp slt i32 %27, 3
  br i1 %28, label %29, label %32

29:
  %30 = icmp eq i32 %0, 0
  %31 = add nsw i32 %0, -1
  br label %57

32:
  %33 = phi i32 [ %4, %1 ], [ %138, %137 ]
  %34 = phi i32 [ %5, %1 ], [ %139, %137 ]
  %35 = phi i32 [ %6, %1 ], [ %140, %137 ]
  %36 = phi i32 [ %7, %1 ], [ %141, %137 ]
  %37 = phi i32 [ %8, %1 ], [ %142, %137 ]
  %38 = phi i32 [ %9, %1 ], [ %143, %137 ]
  %39 = phi i32 [ %10, %1 ], [ %144, %137 ]
  %40 = phi i32 [ %11, %1 ], [ %145, %137 ]
  %41 = phi i32 [ %12, %1 ], [ %146, %137 ]
  %42 = phi i32 [ %13, %1 ], [ %147, %137 ]
  %43 = phi i32 [ %14, %1 ], [ %148, %137 ]
  %44 = phi i32 [ %15, %1 ], [ %149, %137 ]
  %45 = phi i32 [ %16, %1 ], [ %150, %137 ]
  %46 = phi i32 [ %17, %1 ], [ %151, %137 ]
  %47 = phi i32 [ %18, %1 ], [ %152, %137 ]
  %48 = phi i32 [ %19, %1 ], [ %66, %137 ]
  %49 = phi i32 [ %20, %1 ], [ %65, %137 ]
  %50 = phi i32 [ %21, %1 ], [ %64, %137 ]
  %51 = phi i32 [ %22, %1 ], [ %63, %137 ]
  %52 = phi i32 [ %23, %1 ], [ %62, %137 ]
  %53 = phi i32 [ %24, %1 ], [ %61, %137 ]
  %54 = phi i32 [ %25, %1 ], [ %60, %137 ]
  %55 = phi i32 [ %26, %1 ], [ %67, %137 ]
  %56 = phi i32 [ %3, %1 ], [ %153, %137 ]
  tail call fastcc void @note(i32 noundef signext %56)
  tail call fastcc void @note(i32 noundef signext %33)
  tail call fastcc void @note(i32 noundef signext %34)
  tail call fastcc void @note(i32 noundef signext %35)
  tail call fastcc void @note(i32 noundef signext %36)
  tail call fastcc void @note(i32 noundef signext %37)
  tail call fastcc void @note(i32 noundef signext %38)
  tail call fastcc void @note(i32 noundef signext %39)
  tail call fastcc void @note(i32 noundef signext %40)
  tail call fastcc void @note(i32 noundef signext %41)
  tail call fastcc void @note(i32 noundef signext %42)
  tail call fastcc void @note(i32 noundef signext %43)
  tail call fastcc void @note(i32 noundef signext %44)
  tail call fastcc void @note(i32 noundef signext %45)
  tail call fastcc void @note(i32 noundef signext %46)
  tail call fastcc void @note(i32 noundef signext %47)
  tail call fastcc void @note(i32 noundef signext %48)
  tail call fastcc void @note(i32 noundef signext %49)
  tail call fastcc void @note(i32 noundef signext %50)
  tail call fastcc void @note(i32 noundef signext %51)
  tail call fastcc void @note(i32 noundef signext %52)
  tail call fastcc void @note(i32 noundef signext %53)
  tail call fastcc void @note(i32 noundef signext %54)
  tail call fastcc void @note(i32 noundef signext %55)
  ret void

57:
  %58 = phi i32 [ %3, %29 ], [ %153, %137 ]
  %59 = phi i32 [ %27, %29 ], [ %154, %137 ]
  %60 = phi i32 [ %26, %29 ], [ %67, %137 ]
  %61 = phi i32 [ %25, %29 ], [ %60, %137 ]
  %62 = phi i32 [ %24, %29 ], [ %61, %137 ]
  %63 = phi i32 [ %23, %29 ], [ %62, %137 ]
  %64 = phi i32 [ %22, %29 ], [ %63, %137 ]
  %65 = phi i32 [ %21, %29 ], [ %64, %137 ]
  %66 = phi i32 [ %20, %29 ], [ %65, %137 ]
  %67 = phi i32 [ %19, %29 ], [ %66, %137 ]
  %68 = phi i32 [ %18, %29 ], [ %152, %137 ]
  %69 = phi i32 [ %17, %29 ], [ %151, %137 ]
  %70 = phi i32 [ %16, %29 ], [ %150, %137 ]
  %71 = phi i32 [ %15, %29 ], [ %149, %137 ]
  %72 = phi i32 [ %14, %29 ], [ %148, %137 ]
  %73 = phi i32 [ %13, %29 ], [ %147, %137 ]
  %74 = phi i32 [ %12, %29 ], [ %146, %137 ]
  %75 = phi i32 [ %11, %29 ], [ %145, %137 ]
  %76 = phi i32 [ %10, %29 ], [ %144, %137 ]
  %77 = phi i32 [ %9, %29 ], [ %143, %137 ]
  %78 = phi i32 [ %8, %29 ], [ %142, %137 ]
  %79 = phi i32 [ %7, %29 ], [ %141, %137 ]
  %80 = phi i32 [ %6, %29 ], [ %140, %137 ]
  %81 = phi i32 [ %5, %29 ], [ %139, %137 ]
  %82 = phi i32 [ %4, %29 ], [ %138, %137 ]
  %83 = tail call fastcc i32 @next()
  %84 = and i32 %83, 256
  %85 = icmp eq i32 %84, 0
  br i1 %85, label %135, label %86

86:
  %87 = lshr i32 %58, 3
  %88 = xor i32 %83, %87
  %89 = add i32 %88, %58
  %90 = lshr i32 %82, 3
  %91 = xor i32 %89, %90
  %92 = add i32 %91, %82
  %93 = lshr i32 %81, 3
  %94 = xor i32 %92, %93
  %95 = add i32 %94, %81
  %96 = lshr i32 %80, 3
  %97 = xor i32 %95, %96
  %98 = add i32 %97, %80
  %99 = lshr i32 %79, 3
  %100 = xor i32 %98, %99
  %101 = add i32 %100, %79
  %102 = lshr i32 %78, 3
  %103 = xor i32 %101, %102
  %104 = add i32 %103, %78
  %105 = lshr i32 %77, 3
  %106 = xor i32 %104, %105
  %107 = add i32 %106, %77
  %108 = lshr i32 %76, 3
  %109 = xor i32 %107, %108
  %110 = add i32 %109, %76
  %111 = lshr i32 %75, 3
  %112 = xor i32 %110, %111
  %113 = add i32 %112, %75
  %114 = lshr i32 %74, 3
  %115 = xor i32 %113, %114
  %116 = add i32 %115, %74
  %117 = lshr i32 %73, 3
  %118 = xor i32 %116, %117
  %119 = add i32 %118, %73
  %120 = lshr i32 %72, 3
  %121 = xor i32 %119, %120
  %122 = add i32 %121, %72
  %123 = lshr i32 %71, 3
  %124 = xor i32 %122, %123
  %125 = add i32 %124, %71
  %126 = lshr i32 %70, 3
  %127 = xor i32 %125, %126
  %128 = add i32 %127, %70
  %129 = lshr i32 %69, 3
  %130 = xor i32 %128, %129
  %131 = add i32 %130, %69
  %132 = lshr i32 %68, 3
  %133 = xor i32 %131, %132
  %134 = add i32 %133, %68
  br label %137

135:
  br i1 %30, label %137, label %136

136:
  tail call fastcc void @across_calls(i32 noundef signext %31)
  br label %137

137:
  %138 = phi i32 [ %92, %86 ], [ %82, %136 ], [ %82, %135 ]
  %139 = phi i32 [ %95, %86 ], [ %81, %136 ], [ %81, %135 ]
  %140 = phi i32 [ %98, %86 ], [ %80, %136 ], [ %80, %135 ]
  %141 = phi i32 [ %101, %86 ], [ %79, %136 ], [ %79, %135 ]
  %142 = phi i32 [ %104, %86 ], [ %78, %136 ], [ %78, %135 ]
  %143 = phi i32 [ %107, %86 ], [ %77, %136 ], [ %77, %135 ]
  %144 = phi i32 [ %110, %86 ], [ %76, %136 ], [ %76, %135 ]
  %145 = phi i32 [ %113, %86 ], [ %75, %136 ], [ %75, %135 ]
  %146 = phi i32 [ %116, %86 ], [ %74, %136 ], [ %74, %135 ]
  %147 = phi i32 [ %119, %86 ], [ %73, %136 ], [ %73, %135 ]
  %148 = phi i32 [ %122, %86 ], [ %72, %136 ], [ %72, %135 ]
  %149 = phi i32 [ %125, %86 ], [ %71, %136 ], [ %71, %135 ]
  %150 = phi i32 [ %128, %86 ], [ %70, %136 ], [ %70, %135 ]
  %151 = phi i32 [ %131, %86 ], [ %69, %136 ], [ %69, %135 ]
  %152 = phi i32 [ %134, %86 ], [ %68, %136 ], [ %68, %135 ]
  %153 = phi i32 [ %89, %86 ], [ %58, %136 ], [ %58, %135 ]
  %154 = add i32 %59, 1
  %155 = icmp eq i32 %154, 3
  br i1 %155, label %32, label %57, !llvm.loop !11
}

define internal fastcc void @mixed_types(i32 noundef signext %0) unnamed_addr #1 {
  %2 = tail call fastcc i32 @next()
  %3 = uitofp i32 %2 to double
  %4 = tail call fastcc i32 @next()
  %5 = lshr i32 %4, 8
  %6 = uitofp nneg i32 %5 to float
  %7 = tail call fastcc i32 @next()
  %8 = tail call fastcc i32 @next()
  %9 = uitofp i32 %8 to double
  %10 = tail call fastcc i32 @next()
  %11 = lshr i32 %10, 8
  %12 = uitofp nneg i32 %11 to float
  %13 = tail call fastcc i32 @next()
  %14 = tail call fastcc i32 @next()
  %15 = uitofp i32 %14 to double
  %16 = tail call fastcc i32 @next()
  %17 = lshr i32 %16, 8
  %18 = uitofp nneg i32 %17 to float
  %19 = tail call fastcc i32 @next()
  %20 = tail call fastcc i32 @next()
  %21 = uitofp i32 %20 to double
  %22 = tail call fastcc i32 @next()
  %23 = lshr i32 %22, 8
  %24 = uitofp nneg i32 %23 to float
  %25 = tail call fastcc i32 @next()
  %26 = tail call fastcc i32 @next()
  %27 = uitofp i32 %26 to double
  %28 = tail call fastcc i32 @next()
  %29 = lshr i32 %28, 8
  %30 = uitofp nneg i32 %29 to float
  %31 = tail call fastcc i32 @next()
  %32 = tail call fastcc i32 @next()
  %33 = uitofp i32 %32 to double
  %34 = tail call fastcc i32 @next()
  %35 = lshr i32 %34, 8
  %36 = uitofp nneg i32 %35 to float
  %37 = tail call fastcc i32 @next()
  %38 = tail call fastcc i32 @next()
  %39 = uitofp i32 %38 to double
  %40 = tail call fastcc i32 @next()
  %41 = lshr i32 %40, 8
  %42 = uitofp nneg i32 %41 to float
  %43 = tail call fastcc i32 @next()
  %44 = tail call fastcc i32 @next()
  %45 = uitofp i32 %44 to double
  %46 = tail call fastcc i32 @next()
  %47 = lshr i32 %46, 8
  %48 = uitofp nneg i32 %47 to float
  %49 = tail call fastcc i32 @next()
  %50 = tail call fastcc i32 @next()
  %51 = uitofp i32 %50 to double
  %52 = tail call fastcc i32 @next()
  %53 = lshr i32 %52, 8
  %54 = uitofp nneg i32 %53 to float
  %55 = tail call fastcc i32 @next()
  %56 = tail call fastcc i32 @next()
  %57 = uitofp i32 %56 to double
  %58 = tail call fastcc i32 @next()
  %59 = lshr i32 %58, 8
  %60 = uitofp nneg i32 %59 to float
  %61 = tail call fastcc i32 @next()
  %62 = tail call fastcc i32 @next()
  %63 = uitofp i32 %62 to double
  %64 = tail call fastcc i32 @next()
  %65 = lshr i32 %64, 8
  %66 = uitofp nneg i32 %65 to float
  %67 = tail call fastcc i32 @next()
  %68 = tail call fastcc i32 @next()
  %69 = uitofp i32 %68 to double
  %70 = tail call fastcc i32 @next()
  %71 = lshr i32 %70, 8
  %72 = uitofp nneg i32 %71 to float
  %73 = tail call fastcc i32 @next()
  %74 = tail call fastcc i32 @next()
  %75 = uitofp i32 %74 to double
  %76 = tail call fastcc i32 @next()
  %77 = lshr i32 %76, 8
  %78 = uitofp nneg i32 %77 to float
  %79 = tail call fastcc i32 @next()
  %80 = tail call fastcc i32 @next()
  %81 = uitofp i32 %80 to double
  %82 = tail call fastcc i32 @next()
  %83 = lshr i32 %82, 8
  %84 = uitofp nneg i32 %83 to float
  %85 = tail call fastcc i32 @next()
  %86 = tail call fastcc i32 @next()
  %87 = uitofp i32 %86 to double
  %88 = tail call fastcc i32 @next()
  %89 = lshr i32 %88, 8
  %90 = uitofp nneg i32 %89 to float
  %91 = tail call fastcc i32 @next()
  %92 = tail call fastcc i32 @next()
  %93 = uitofp i32 %92 to double
  %94 = tail call fastcc i32 @next()
  %95 = lshr i32 %94, 8
  %96 = uitofp nneg i32 %95 to float
  %97 = tail call fastcc i32 @next()
  %98 = icmp eq i32 %0, 0
  br i1 %98, label %361, label %99

99:
  %100 = zext i32 %97 to i64
  %101 = zext i32 %91 to i64
  %102 = zext i32 %85 to i64
  %103 = zext i32 %79 to i64
  %104 = zext i32 %73 to i64
  %105 = zext i32 %67 to i64
  %106 = zext i32 %61 to i64
  %107 = zext i32 %55 to i64
  %108 = zext i32 %49 to i64
  %109 = zext i32 %43 to i64
  %110 = zext i32 %37 to i64
  %111 = zext i32 %31 to i64
  %112 = zext i32 %25 to i64
  %113 = zext i32 %19 to i64
  %114 = zext i32 %13 to i64
  %115 = zext i32 %7 to i64
  br label %116

116:
  %117 = phi i64 [ %310, %116 ], [ %100, %99 ]
  %118 = phi float [ %305, %116 ], [ %96, %99 ]
  %119 = phi double [ %304, %116 ], [ %93, %99 ]
  %120 = phi i64 [ %301, %116 ], [ %101, %99 ]
  %121 = phi float [ %296, %116 ], [ %90, %99 ]
  %122 = phi double [ %295, %116 ], [ %87, %99 ]
  %123 = phi i64 [ %292, %116 ], [ %102, %99 ]
  %124 = phi float [ %287, %116 ], [ %84, %99 ]
  %125 = phi double [ %286, %116 ], [ %81, %99 ]
  %126 = phi i64 [ %283, %116 ], [ %103, %99 ]
  %127 = phi float [ %278, %116 ], [ %78, %99 ]
  %128 = phi double [ %277, %116 ], [ %75, %99 ]
  %129 = phi i64 [ %274, %116 ], [ %104, %99 ]
  %130 = phi float [ %269, %116 ], [ %72, %99 ]
  %131 = phi double [ %268, %116 ], [ %69, %99 ]
  %132 = phi i64 [ %265, %116 ], [ %105, %99 ]
  %133 = phi float [ %260, %116 ], [ %66, %99 ]
  %134 = phi double [ %259, %116 ], [ %63, %99 ]
  %135 = phi i64 [ %256, %116 ], [ %106, %99 ]
  %136 = phi float [ %251, %116 ], [ %60, %99 ]
  %137 = phi double [ %250, %116 ], [ %57, %99 ]
  %138 = phi i64 [ %247, %116 ], [ %107, %99 ]
  %139 = phi float [ %242, %116 ], [ %54, %99 ]
  %140 = phi double [ %241, %116 ], [ %51, %99 ]
  %141 = phi i64 [ %238, %116 ], [ %108, %99 ]
  %142 = phi float [ %233, %116 ], [ %48, %99 ]
  %143 = phi double [ %232, %116 ], [ %45, %99 ]
  %144 = phi i64 [ %229, %116 ], [ %109, %99 ]
  %145 = phi float [ %224, %116 ], [ %42, %99 ]
  %146 = phi double [ %223, %116 ], [ %39, %99 ]
  %147 = phi i64 [ %220, %116 ], [ %110, %99 ]
  %148 = phi float [ %215, %116 ], [ %36, %99 ]
  %149 = phi double [ %214, %116 ], [ %33, %99 ]
  %150 = phi i64 [ %211, %116 ], [ %111, %99 ]
  %151 = phi float [ %206, %116 ], [ %30, %99 ]
  %152 = phi double [ %205, %116 ], [ %27, %99 ]
  %153 = phi i64 [ %202, %116 ], [ %112, %99 ]
  %154 = phi float [ %197, %116 ], [ %24, %99 ]
  %155 = phi double [ %196, %116 ], [ %21, %99 ]
  %156 = phi i64 [ %193, %116 ], [ %113, %99 ]
  %157 = phi float [ %188, %116 ], [ %18, %99 ]
  %158 = phi double [ %187, %116 ], [ %15, %99 ]
  %159 = phi i64 [ %184, %116 ], [ %114, %99 ]
  %160 = phi float [ %179, %116 ], [ %12, %99 ]
  %161 = phi double [ %178, %116 ], [ %9, %99 ]
  %162 = phi i64 [ %175, %116 ], [ %115, %99 ]
  %163 = phi float [ %170, %116 ], [ %6, %99 ]
  %164 = phi double [ %169, %116 ], [ %3, %99 ]
  %165 = phi i32 [ %166, %116 ], [ %0, %99 ]
  %166 = add nsw i32 %165, -1
  %167 = fmul double %164, 5.000000e-01
  %168 = fpext float %163 to double
  %169 = fadd double %167, %168
  %170 = fadd float %163, -1.500000e+00
  %171 = shl i64 %162, 9
  %172 = tail call fastcc i32 @next()
  %173 = zext i32 %172 to i64
  %174 = or i64 %171, %173
  %175 = add i64 %174, %162
  %176 = fmul double %161, 5.000000e-01
  %177 = fpext float %160 to double
  %178 = fadd double %176, %177
  %179 = fadd float %160, -1.500000e+00
  %180 = shl i64 %159, 9
  %181 = tail call fastcc i32 @next()
  %182 = zext i32 %181 to i64
  %183 = or i64 %180, %182
  %184 = add i64 %183, %159
  %185 = fmul double %158, 5.000000e-01
  %186 = fpext float %157 to double
  %187 = fadd double %185, %186
  %188 = fadd float %157, -1.500000e+00
  %189 = shl i64 %156, 9
  %190 = tail call fastcc i32 @next()
  %191 = zext i32 %190 to i64
  %192 = or i64 %189, %191
  %193 = add i64 %192, %156
  %194 = fmul double %155, 5.000000e-01
  %195 = fpext float %154 to double
  %196 = fadd double %194, %195
  %197 = fadd float %154, -1.500000e+00
  %198 = shl i64 %153, 9
  %199 = tail call fastcc i32 @next()
  %200 = zext i32 %199 to i64
  %201 = or i64 %198, %200
  %202 = add i64 %201, %153
  %203 = fmul double %152, 5.000000e-01
  %204 = fpext float %151 to double
  %205 = fadd double %203, %204
  %206 = fadd float %151, -1.500000e+00
  %207 = shl i64 %150, 9
  %208 = tail call fastcc i32 @next()
  %209 = zext i32 %208 to i64
  %210 = or i64 %207, %209
  %211 = add i64 %210, %150
  %212 = fmul double %149, 5.000000e-01
  %213 = fpext float %148 to double
  %214 = fadd double %212, %213
  %215 = fadd float %148, -1.500000e+00
  %216 = shl i64 %147, 9
  %217 = tail call fastcc i32 @next()
  %218 = zext i32 %217 to i64
  %219 = or i64 %216, %218
  %220 = add i64 %219, %147
  %221 = fmul double %146, 5.000000e-01
  %222 = fpext float %145 to double
  %223 = fadd double %221, %222
  %224 = fadd float %145, -1.500000e+00
  %225 = shl i64 %144, 9
  %226 = tail call fastcc i32 @next()
  %227 = zext i32 %226 to i64
  %228 = or i64 %225, %227
  %229 = add i64 %228, %144
  %230 = fmul double %143, 5.000000e-01
  %231 = fpext float %142 to double
  %232 = fadd double %230, %231
  %233 = fadd float %142, -1.500000e+00
  %234 = shl i64 %141, 9
  %235 = tail call fastcc i32 @next()
  %236 = zext i32 %235 to i64
  %237 = or i64 %234, %236
  %238 = add i64 %237, %141
  %239 = fmul double %140, 5.000000e-01
  %240 = fpext float %139 to double
  %241 = fadd double %239, %240
  %242 = fadd float %139, -1.500000e+00
  %243 = shl i64 %138, 9
  %244 = tail call fastcc i32 @next()
  %245 = zext i32 %244 to i64
  %246 = or i64 %243, %245
  %247 = add i64 %246, %138
  %248 = fmul double %137, 5.000000e-01
  %249 = fpext float %136 to double
  %250 = fadd double %248, %249
  %251 = fadd float %136, -1.500000e+00
  %252 = shl i64 %135, 9
  %253 = tail call fastcc i32 @next()
  %254 = zext i32 %253 to i64
  %255 = or i64 %252, %254
  %256 = add i64 %255, %135
  %257 = fmul double %134, 5.000000e-01
  %258 = fpext float %133 to double
  %259 = fadd double %257, %258
  %260 = fadd float %133, -1.500000e+00
  %261 = shl i64 %132, 9
  %262 = tail call fastcc i32 @next()
  %263 = zext i32 %262 to i64
  %264 = or i64 %261, %263
  %265 = add i64 %264, %132
  %266 = fmul double %131, 5.000000e-01
  %267 = fpext float %130 to double
  %268 = fadd double %266, %267
  %269 = fadd float %130, -1.500000e+00
  %270 = shl i64 %129, 9
  %271 = tail call fastcc i32 @next()
  %272 = zext i32 %271 to i64
  %273 = or i64 %270, %272
  %274 = add i64 %273, %129
  %275 = fmul double %128, 5.000000e-01
  %276 = fpext float %127 to double
  %277 = fadd double %275, %276
  %278 = fadd float %127, -1.500000e+00
  %279 = shl i64 %126, 9
  %280 = tail call fastcc i32 @next()
  %281 = zext i32 %280 to i64
  %282 = or i64 %279, %281
  %283 = add i64 %282, %126
  %284 = fmul double %125, 5.000000e-01
  %285 = fpext float %124 to double
  %286 = fadd double %284, %285
  %287 = fadd float %124, -1.500000e+00
  %288 = shl i64 %123, 9
  %289 = tail call fastcc i32 @next()
  %290 = zext i32 %289 to i64
  %291 = or i64 %288, %290
  %292 = add i64 %291, %123
  %293 = fmul double %122, 5.000000e-01
  %294 = fpext float %121 to double
  %295 = fadd double %293, %294
  %296 = fadd float %121, -1.500000e+00
  %297 = shl i64 %120, 9
  %298 = tail call fastcc i32 @next()
  %299 = zext i32 %298 to i64
  %300 = or i64 %297, %299
  %301 = add i64 %300, %120
  %302 = fmul double %119, 5.000000e-01
  %303 = fpext float %118 to double
  %304 = fadd double %302, %303
  %305 = fadd float %118, -1.500000e+00
  %306 = shl i64 %117, 9
  %307 = tail call fastcc i32 @next()
  %308 = zext i32 %307 to i64
  %309 = or i64 %306, %308
  %310 = add i64 %309, %117
  %311 = icmp eq i32 %166, 0
  br i1 %311, label %312, label %116, !llvm.loop !12

312:
  %313 = lshr i64 %310, 32
  %314 = trunc nuw i64 %313 to i32
  %315 = trunc i64 %310 to i32
  %316 = lshr i64 %301, 32
  %317 = trunc nuw i64 %316 to i32
  %318 = trunc i64 %301 to i32
  %319 = lshr i64 %292, 32
  %320 = trunc nuw i64 %319 to i32
  %321 = trunc i64 %292 to i32
  %322 = lshr i64 %283, 32
  %323 = trunc nuw i64 %322 to i32
  %324 = trunc i64 %283 to i32
  %325 = lshr i64 %274, 32
  %326 = trunc nuw i64 %325 to i32
  %327 = trunc i64 %274 to i32
  %328 = lshr i64 %265, 32
  %329 = trunc nuw i64 %328 to i32
  %330 = trunc i64 %265 to i32
  %331 = lshr i64 %256, 32
  %332 = trunc nuw i64 %331 to i32
  %333 = trunc i64 %256 to i32
  %334 = lshr i64 %247, 32
  %335 = trunc nuw i64 %334 to i32
  %336 = trunc i64 %247 to i32
  %337 = lshr i64 %238, 32
  %338 = trunc nuw i64 %337 to i32
  %339 = trunc i64 %238 to i32
  %340 = lshr i64 %229, 32
  %341 = trunc nuw i64 %340 to i32
  %342 = trunc i64 %229 to i32
  %343 = lshr i64 %220, 32
  %344 = trunc nuw i64 %343 to i32
  %345 = trunc i64 %220 to i32
  %346 = lshr i64 %211, 32
  %347 = trunc nuw i64 %346 to i32
  %348 = trunc i64 %211 to i32
  %349 = lshr i64 %202, 32
  %350 = trunc nuw i64 %349 to i32
  %351 = trunc i64 %202 to i32
  %352 = lshr i64 %193, 32
  %353 = trunc nuw i64 %352 to i32
  %354 = trunc i64 %193 to i32
  %355 = lshr i64 %184, 32
  %356 = trunc nuw i64 %355 to i32
  %357 = trunc i64 %184 to i32
  %358 = lshr i64 %175, 32
  %359 = trunc nuw i64 %358 to i32
  %360 = trunc i64 %175 to i32
  br label %361

361:
  %362 = phi double [ %3, %1 ], [ %169, %312 ]
  %363 = phi float [ %6, %1 ], [ %170, %312 ]
  %364 = phi i32 [ %7, %1 ], [ %360, %312 ]
  %365 = phi i32 [ 0, %1 ], [ %359, %312 ]
  %366 = phi double [ %9, %1 ], [ %178, %312 ]
  %367 = phi float [ %12, %1 ], [ %179, %312 ]
  %368 = phi i32 [ %13, %1 ], [ %357, %312 ]
  %369 = phi i32 [ 0, %1 ], [ %356, %312 ]
  %370 = phi double [ %15, %1 ], [ %187, %312 ]
  %371 = phi float [ %18, %1 ], [ %188, %312 ]
  %372 = phi i32 [ %19, %1 ], [ %354, %312 ]
  %373 = phi i32 [ 0, %1 ], [ %353, %312 ]
  %374 = phi double [ %21, %1 ], [ %196, %312 ]
  %375 = phi float [ %24, %1 ], [ %197, %312 ]
  %376 = phi i32 [ %25, %1 ], [ %351, %312 ]
  %377 = phi i32 [ 0, %1 ], [ %350, %312 ]
  %378 = phi double [ %27, %1 ], [ %205, %312 ]
  %379 = phi float [ %30, %1 ], [ %206, %312 ]
  %380 = phi i32 [ %31, %1 ], [ %348, %312 ]
  %381 = phi i32 [ 0, %1 ], [ %347, %312 ]
  %382 = phi double [ %33, %1 ], [ %214, %312 ]
  %383 = phi float [ %36, %1 ], [ %215, %312 ]
  %384 = phi i32 [ %37, %1 ], [ %345, %312 ]
  %385 = phi i32 [ 0, %1 ], [ %344, %312 ]
  %386 = phi double [ %39, %1 ], [ %223, %312 ]
  %387 = phi float [ %42, %1 ], [ %224, %312 ]
  %388 = phi i32 [ %43, %1 ], [ %342, %312 ]
  %389 = phi i32 [ 0, %1 ], [ %341, %312 ]
  %390 = phi double [ %45, %1 ], [ %232, %312 ]
  %391 = phi float [ %48, %1 ], [ %233, %312 ]
  %392 = phi i32 [ %49, %1 ], [ %339, %312 ]
  %393 = phi i32 [ 0, %1 ], [ %338, %312 ]
  %394 = phi double [ %51, %1 ], [ %241, %312 ]
  %395 = phi float [ %54, %1 ], [ %242, %312 ]
  %396 = phi i32 [ %55, %1 ], [ %336, %312 ]
  %397 = phi i32 [ 0, %1 ], [ %335, %312 ]
  %398 = phi double [ %57, %1 ], [ %250, %312 ]
  %399 = phi float [ %60, %1 ], [ %251, %312 ]
  %400 = phi i32 [ %61, %1 ], [ %333, %312 ]
  %401 = phi i32 [ 0, %1 ], [ %332, %312 ]
  %402 = phi double [ %63, %1 ], [ %259, %312 ]
  %403 = phi float [ %66, %1 ], [ %260, %312 ]
  %404 = phi i32 [ %67, %1 ], [ %330, %312 ]
  %405 = phi i32 [ 0, %1 ], [ %329, %312 ]
  %406 = phi double [ %69, %1 ], [ %268, %312 ]
  %407 = phi float [ %72, %1 ], [ %269, %312 ]
  %408 = phi i32 [ %73, %1 ], [ %327, %312 ]
  %409 = phi i32 [ 0, %1 ], [ %326, %312 ]
  %410 = phi double [ %75, %1 ], [ %277, %312 ]
  %411 = phi float [ %78, %1 ], [ %278, %312 ]
  %412 = phi i32 [ %79, %1 ], [ %324, %312 ]
  %413 = phi i32 [ 0, %1 ], [ %323, %312 ]
  %414 = phi double [ %81, %1 ], [ %286, %312 ]
  %415 = phi float [ %84, %1 ], [ %287, %312 ]
  %416 = phi i32 [ %85, %1 ], [ %321, %312 ]
  %417 = phi i32 [ 0, %1 ], [ %320, %312 ]
  %418 = phi double [ %87, %1 ], [ %295, %312 ]
  %419 = phi float [ %90, %1 ], [ %296, %312 ]
  %420 = phi i32 [ %91, %1 ], [ %318, %312 ]
  %421 = phi i32 [ 0, %1 ], [ %317, %312 ]
  %422 = phi double [ %93, %1 ], [ %304, %312 ]
  %423 = phi float [ %96, %1 ], [ %305, %312 ]
  %424 = phi i32 [ %97, %1 ], [ %315, %312 ]
  %425 = phi i32 [ 0, %1 ], [ %314, %312 ]
  %426 = fcmp uno double %362, 0.000000e+00
  %427 = bitcast double %362 to i64
  %428 = select i1 %426, i64 1, i64 %427
  %429 = trunc i64 %428 to i32
  tail call fastcc void @note(i32 noundef signext %429)
  %430 = lshr i64 %428, 32
  %431 = trunc nuw i64 %430 to i32
  tail call fastcc void @note(i32 noundef signext %431)
  %432 = fcmp uno float %363, 0.000000e+00
  %433 = bitcast float %363 to i32
  %434 = select i1 %432, i32 1, i32 %433
  tail call fastcc void @note(i32 noundef signext %434)
  tail call fastcc void @note(i32 noundef signext %364)
  tail call fastcc void @note(i32 noundef signext %365)
  %435 = fcmp uno double %366, 0.000000e+00
  %436 = bitcast double %366 to i64
  %437 = select i1 %435, i64 1, i64 %436
  %438 = trunc i64 %437 to i32
  tail call fastcc void @note(i32 noundef signext %438)
  %439 = lshr i64 %437, 32
  %440 = trunc nuw i64 %439 to i32
  tail call fastcc void @note(i32 noundef signext %440)
  %441 = fcmp uno float %367, 0.000000e+00
  %442 = bitcast float %367 to i32
  %443 = select i1 %441, i32 1, i32 %442
  tail call fastcc void @note(i32 noundef signext %443)
  tail call fastcc void @note(i32 noundef signext %368)
  tail call fastcc void @note(i32 noundef signext %369)
  %444 = fcmp uno double %370, 0.000000e+00
  %445 = bitcast double %370 to i64
  %446 = select i1 %444, i64 1, i64 %445
  %447 = trunc i64 %446 to i32
  tail call fastcc void @note(i32 noundef signext %447)
  %448 = lshr i64 %446, 32
  %449 = trunc nuw i64 %448 to i32
  tail call fastcc void @note(i32 noundef signext %449)
  %450 = fcmp uno float %371, 0.000000e+00
  %451 = bitcast float %371 to i32
  %452 = select i1 %450, i32 1, i32 %451
  tail call fastcc void @note(i32 noundef signext %452)
  tail call fastcc void @note(i32 noundef signext %372)
  tail call fastcc void @note(i32 noundef signext %373)
  %453 = fcmp uno double %374, 0.000000e+00
  %454 = bitcast double %374 to i64
  %455 = select i1 %453, i64 1, i64 %454
  %456 = trunc i64 %455 to i32
  tail call fastcc void @note(i32 noundef signext %456)
  %457 = lshr i64 %455, 32
  %458 = trunc nuw i64 %457 to i32
  tail call fastcc void @note(i32 noundef signext %458)
  %459 = fcmp uno float %375, 0.000000e+00
  %460 = bitcast float %375 to i32
  %461 = select i1 %459, i32 1, i32 %460
  tail call fastcc void @note(i32 noundef signext %461)
  tail call fastcc void @note(i32 noundef signext %376)
  tail call fastcc void @note(i32 noundef signext %377)
  %462 = fcmp uno double %378, 0.000000e+00
  %463 = bitcast double %378 to i64
  %464 = select i1 %462, i64 1, i64 %463
  %465 = trunc i64 %464 to i32
  tail call fastcc void @note(i32 noundef signext %465)
  %466 = lshr i64 %464, 32
  %467 = trunc nuw i64 %466 to i32
  tail call fastcc void @note(i32 noundef signext %467)
  %468 = fcmp uno float %379, 0.000000e+00
  %469 = bitcast float %379 to i32
  %470 = select i1 %468, i32 1, i32 %469
  tail call fastcc void @note(i32 noundef signext %470)
  tail call fastcc void @note(i32 noundef signext %380)
  tail call fastcc void @note(i32 noundef signext %381)
  %471 = fcmp uno double %382, 0.000000e+00
  %472 = bitcast double %382 to i64
  %473 = select i1 %471, i64 1, i64 %472
  %474 = trunc i64 %473 to i32
  tail call fastcc void @note(i32 noundef signext %474)
  %475 = lshr i64 %473, 32
  %476 = trunc nuw i64 %475 to i32
  tail call fastcc void @note(i32 noundef signext %476)
  %477 = fcmp uno float %383, 0.000000e+00
  %478 = bitcast float %383 to i32
  %479 = select i1 %477, i32 1, i32 %478
  tail call fastcc void @note(i32 noundef signext %479)
  tail call fastcc void @note(i32 noundef signext %384)
  tail call fastcc void @note(i32 noundef signext %385)
  %480 = fcmp uno double %386, 0.000000e+00
  %481 = bitcast double %386 to i64
  %482 = select i1 %480, i64 1, i64 %481
  %483 = trunc i64 %482 to i32
  tail call fastcc void @note(i32 noundef signext %483)
  %484 = lshr i64 %482, 32
  %485 = trunc nuw i64 %484 to i32
  tail call fastcc void @note(i32 noundef signext %485)
  %486 = fcmp uno float %387, 0.000000e+00
  %487 = bitcast float %387 to i32
  %488 = select i1 %486, i32 1, i32 %487
  tail call fastcc void @note(i32 noundef signext %488)
  tail call fastcc void @note(i32 noundef signext %388)
  tail call fastcc void @note(i32 noundef signext %389)
  %489 = fcmp uno double %390, 0.000000e+00
  %490 = bitcast double %390 to i64
  %491 = select i1 %489, i64 1, i64 %490
  %492 = trunc i64 %491 to i32
  tail call fastcc void @note(i32 noundef signext %492)
  %493 = lshr i64 %491, 32
  %494 = trunc nuw i64 %493 to i32
  tail call fastcc void @note(i32 noundef signext %494)
  %495 = fcmp uno float %391, 0.000000e+00
  %496 = bitcast float %391 to i32
  %497 = select i1 %495, i32 1, i32 %496
  tail call fastcc void @note(i32 noundef signext %497)
  tail call fastcc void @note(i32 noundef signext %392)
  tail call fastcc void @note(i32 noundef signext %393)
  %498 = fcmp uno double %394, 0.000000e+00
  %499 = bitcast double %394 to i64
  %500 = select i1 %498, i64 1, i64 %499
  %501 = trunc i64 %500 to i32
  tail call fastcc void @note(i32 noundef signext %501)
  %502 = lshr i64 %500, 32
  %503 = trunc nuw i64 %502 to i32
  tail call fastcc void @note(i32 noundef signext %503)
  %504 = fcmp uno float %395, 0.000000e+00
  %505 = bitcast float %395 to i32
  %506 = select i1 %504, i32 1, i32 %505
  tail call fastcc void @note(i32 noundef signext %506)
  tail call fastcc void @note(i32 noundef signext %396)
  tail call fastcc void @note(i32 noundef signext %397)
  %507 = fcmp uno double %398, 0.000000e+00
  %508 = bitcast double %398 to i64
  %509 = select i1 %507, i64 1, i64 %508
  %510 = trunc i64 %509 to i32
  tail call fastcc void @note(i32 noundef signext %510)
  %511 = lshr i64 %509, 32
  %512 = trunc nuw i64 %511 to i32
  tail call fastcc void @note(i32 noundef signext %512)
  %513 = fcmp uno float %399, 0.000000e+00
  %514 = bitcast float %399 to i32
  %515 = select i1 %513, i32 1, i32 %514
  tail call fastcc void @note(i32 noundef signext %515)
  tail call fastcc void @note(i32 noundef signext %400)
  tail call fastcc void @note(i32 noundef signext %401)
  %516 = fcmp uno double %402, 0.000000e+00
  %517 = bitcast double %402 to i64
  %518 = select i1 %516, i64 1, i64 %517
  %519 = trunc i64 %518 to i32
  tail call fastcc void @note(i32 noundef signext %519)
  %520 = lshr i64 %518, 32
  %521 = trunc nuw i64 %520 to i32
  tail call fastcc void @note(i32 noundef signext %521)
  %522 = fcmp uno float %403, 0.000000e+00
  %523 = bitcast float %403 to i32
  %524 = select i1 %522, i32 1, i32 %523
  tail call fastcc void @note(i32 noundef signext %524)
  tail call fastcc void @note(i32 noundef signext %404)
  tail call fastcc void @note(i32 noundef signext %405)
  %525 = fcmp uno double %406, 0.000000e+00
  %526 = bitcast double %406 to i64
  %527 = select i1 %525, i64 1, i64 %526
  %528 = trunc i64 %527 to i32
  tail call fastcc void @note(i32 noundef signext %528)
  %529 = lshr i64 %527, 32
  %530 = trunc nuw i64 %529 to i32
  tail call fastcc void @note(i32 noundef signext %530)
  %531 = fcmp uno float %407, 0.000000e+00
  %532 = bitcast float %407 to i32
  %533 = select i1 %531, i32 1, i32 %532
  tail call fastcc void @note(i32 noundef signext %533)
  tail call fastcc void @note(i32 noundef signext %408)
  tail call fastcc void @note(i32 noundef signext %409)
  %534 = fcmp uno double %410, 0.000000e+00
  %535 = bitcast double %410 to i64
  %536 = select i1 %534, i64 1, i64 %535
  %537 = trunc i64 %536 to i32
  tail call fastcc void @note(i32 noundef signext %537)
  %538 = lshr i64 %536, 32
  %539 = trunc nuw i64 %538 to i32
  tail call fastcc void @note(i32 noundef signext %539)
  %540 = fcmp uno float %411, 0.000000e+00
  %541 = bitcast float %411 to i32
  %542 = select i1 %540, i32 1, i32 %541
  tail call fastcc void @note(i32 noundef signext %542)
  tail call fastcc void @note(i32 noundef signext %412)
  tail call fastcc void @note(i32 noundef signext %413)
  %543 = fcmp uno double %414, 0.000000e+00
  %544 = bitcast double %414 to i64
  %545 = select i1 %543, i64 1, i64 %544
  %546 = trunc i64 %545 to i32
  tail call fastcc void @note(i32 noundef signext %546)
  %547 = lshr i64 %545, 32
  %548 = trunc nuw i64 %547 to i32
  tail call fastcc void @note(i32 noundef signext %548)
  %549 = fcmp uno float %415, 0.000000e+00
  %550 = bitcast float %415 to i32
  %551 = select i1 %549, i32 1, i32 %550
  tail call fastcc void @note(i32 noundef signext %551)
  tail call fastcc void @note(i32 noundef signext %416)
  tail call fastcc void @note(i32 noundef signext %417)
  %552 = fcmp uno double %418, 0.000000e+00
  %553 = bitcast double %418 to i64
  %554 = select i1 %552, i64 1, i64 %553
  %555 = trunc i64 %554 to i32
  tail call fastcc void @note(i32 noundef signext %555)
  %556 = lshr i64 %554, 32
  %557 = trunc nuw i64 %556 to i32
  tail call fastcc void @note(i32 noundef signext %557)
  %558 = fcmp uno float %419, 0.000000e+00
  %559 = bitcast float %419 to i32
  %560 = select i1 %558, i32 1, i32 %559
  tail call fastcc void @note(i32 noundef signext %560)
  tail call fastcc void @note(i32 noundef signext %420)
  tail call fastcc void @note(i32 noundef signext %421)
  %561 = fcmp uno double %422, 0.000000e+00
  %562 = bitcast double %422 to i64
  %563 = select i1 %561, i64 1, i64 %562
  %564 = trunc i64 %563 to i32
  tail call fastcc void @note(i32 noundef signext %564)
  %565 = lshr i64 %563, 32
  %566 = trunc nuw i64 %565 to i32
  tail call fastcc void @note(i32 noundef signext %566)
  %567 = fcmp uno float %423, 0.000000e+00
  %568 = bitcast float %423 to i32
  %569 = select i1 %567, i32 1, i32 %568
  tail call fastcc void @note(i32 noundef signext %569)
  tail call fastcc void @note(i32 noundef signext %424)
  tail call fastcc void @note(i32 noundef signext %425)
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

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #5 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #0

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #0

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nofree noinline norecurse nounwind memory(readwrite, argmem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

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
