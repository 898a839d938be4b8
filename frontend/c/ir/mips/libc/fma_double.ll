source_filename = "libc/fma_double.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local double @fma(double noundef %0, double noundef %1, double noundef %2) local_unnamed_addr #0 {
  %4 = bitcast double %0 to i64
  %5 = bitcast double %1 to i64
  %6 = bitcast double %2 to i64
  %7 = xor i64 %5, %4
  %8 = and i64 %7, -9223372036854775808
  %9 = tail call double @llvm.fabs.f64(double %0)
  %10 = bitcast double %9 to i64
  %11 = add nsw i64 %10, -1
  %12 = tail call double @llvm.fabs.f64(double %1)
  %13 = bitcast double %12 to i64
  %14 = add nsw i64 %13, -1
  %15 = tail call range(i64 -1, 9223372036854775807) i64 @llvm.umax.i64(i64 %11, i64 %14)
  %16 = icmp ugt i64 %15, 9218868437227405310
  br i1 %16, label %17, label %20

17:
  %18 = fmul double %0, %1
  %19 = fadd double %18, %2
  br label %280

20:
  %21 = tail call double @llvm.fabs.f64(double %2)
  %22 = bitcast double %21 to i64
  %23 = icmp ugt i64 %22, 9218868437227405311
  br i1 %23, label %280, label %24

24:
  %25 = icmp eq i64 %22, 0
  br i1 %25, label %26, label %28

26:
  %27 = fmul double %0, %1
  br label %280

28:
  %29 = lshr i64 %4, 52
  %30 = trunc nuw nsw i64 %29 to i32
  %31 = and i32 %30, 2047
  %32 = icmp eq i32 %31, 0
  %33 = shl i64 %4, 11
  br i1 %32, label %34, label %39, !prof !2

34:
  %35 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %33, i1 false)
  %36 = trunc nuw nsw i64 %35 to i32
  %37 = shl i64 %33, %35
  %38 = sub nsw i32 1, %36
  br label %41

39:
  %40 = or i64 %33, -9223372036854775808
  br label %41

41:
  %42 = phi i64 [ %37, %34 ], [ %40, %39 ]
  %43 = phi i32 [ %38, %34 ], [ %31, %39 ]
  %44 = lshr i64 %5, 52
  %45 = trunc nuw nsw i64 %44 to i32
  %46 = and i32 %45, 2047
  %47 = icmp eq i32 %46, 0
  %48 = shl i64 %5, 11
  br i1 %47, label %49, label %54, !prof !2

49:
  %50 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %48, i1 false)
  %51 = trunc nuw nsw i64 %50 to i32
  %52 = shl i64 %48, %50
  %53 = sub nsw i32 1, %51
  br label %56

54:
  %55 = or i64 %48, -9223372036854775808
  br label %56

56:
  %57 = phi i64 [ %52, %49 ], [ %55, %54 ]
  %58 = phi i32 [ %53, %49 ], [ %46, %54 ]
  %59 = lshr i64 %6, 52
  %60 = trunc nuw nsw i64 %59 to i32
  %61 = and i32 %60, 2047
  %62 = icmp eq i32 %61, 0
  %63 = shl i64 %6, 11
  br i1 %62, label %64, label %73, !prof !2

64:
  %65 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %63, i1 false)
  %66 = trunc nuw nsw i64 %65 to i32
  %67 = shl i64 %63, %65
  %68 = sub nsw i32 1, %66
  %69 = lshr exact i64 %67, 2
  %70 = trunc i64 %69 to i32
  %71 = lshr i64 %67, 34
  %72 = trunc nuw nsw i64 %71 to i32
  br label %79

73:
  %74 = lshr exact i64 %63, 2
  %75 = trunc i64 %74 to i32
  %76 = lshr i64 %63, 34
  %77 = trunc nuw nsw i64 %76 to i32
  %78 = or i32 %77, 536870912
  br label %79

79:
  %80 = phi i32 [ %70, %64 ], [ %75, %73 ]
  %81 = phi i32 [ %72, %64 ], [ %78, %73 ]
  %82 = phi i32 [ %68, %64 ], [ %61, %73 ]
  %83 = lshr i64 %42, 2
  %84 = and i64 %83, 4294967295
  %85 = and i64 %57, 4294967295
  %86 = mul nuw i64 %85, %84
  %87 = lshr i64 %42, 34
  %88 = mul nuw nsw i64 %85, %87
  %89 = lshr i64 %86, 32
  %90 = add nuw nsw i64 %89, %88
  %91 = lshr i64 %57, 32
  %92 = mul nuw i64 %91, %84
  %93 = and i64 %90, 4294967295
  %94 = add nuw i64 %93, %92
  %95 = mul nuw nsw i64 %91, %87
  %96 = lshr i64 %90, 32
  %97 = add nuw nsw i64 %96, %95
  %98 = lshr i64 %94, 32
  %99 = add nuw nsw i64 %97, %98
  %100 = add nsw i32 %43, -1022
  %101 = add nsw i32 %100, %58
  %102 = sub nsw i32 %101, %82
  %103 = icmp sgt i32 %102, 0
  %104 = select i1 %103, i32 %101, i32 %82
  %105 = sub nsw i32 0, %102
  %106 = shl i64 %94, 32
  %107 = and i64 %86, 4294967295
  %108 = or disjoint i64 %106, %107
  %109 = icmp sgt i32 %102, -1
  br i1 %109, label %140, label %110

110:
  %111 = icmp ugt i32 %105, 63
  br i1 %111, label %112, label %126

112:
  %113 = sub nsw i32 -64, %102
  %114 = tail call i32 @llvm.umin.i32(i32 %113, i32 63)
  %115 = zext nneg i32 %114 to i64
  %116 = lshr i64 %99, %115
  %117 = shl nsw i64 -1, %115
  %118 = xor i64 %117, -1
  %119 = and i64 %99, %118
  %120 = icmp ne i64 %119, 0
  %121 = zext i1 %120 to i64
  %122 = icmp ne i64 %108, 0
  %123 = zext i1 %122 to i64
  %124 = or i64 %116, %123
  %125 = or i64 %124, %121
  br label %168

126:
  %127 = zext nneg i32 %105 to i64
  %128 = lshr i64 %99, %127
  %129 = add nsw i32 %102, 64
  %130 = zext nneg i32 %129 to i64
  %131 = shl i64 %99, %130
  %132 = lshr i64 %108, %127
  %133 = shl nsw i64 -1, %127
  %134 = xor i64 %133, -1
  %135 = and i64 %108, %134
  %136 = icmp ne i64 %135, 0
  %137 = zext i1 %136 to i64
  %138 = or i64 %131, %132
  %139 = or i64 %138, %137
  br label %168

140:
  %141 = icmp eq i32 %101, %82
  br i1 %141, label %168, label %142

142:
  %143 = icmp ugt i32 %102, 63
  %144 = zext i32 %80 to i64
  %145 = zext nneg i32 %81 to i64
  %146 = shl nuw nsw i64 %145, 32
  %147 = or disjoint i64 %146, %144
  br i1 %143, label %148, label %159

148:
  %149 = add nsw i32 %102, -64
  %150 = tail call i32 @llvm.umin.i32(i32 %149, i32 63)
  %151 = zext nneg i32 %150 to i64
  %152 = lshr i64 %147, %151
  %153 = shl nsw i64 -1, %151
  %154 = xor i64 %153, -1
  %155 = and i64 %147, %154
  %156 = icmp ne i64 %155, 0
  %157 = zext i1 %156 to i64
  %158 = or i64 %152, %157
  br label %168

159:
  %160 = zext nneg i32 %102 to i64
  %161 = lshr i64 %147, %160
  %162 = sub nuw nsw i32 64, %102
  %163 = zext nneg i32 %162 to i64
  %164 = shl i64 %147, %163
  %165 = trunc i64 %161 to i32
  %166 = lshr i64 %161, 32
  %167 = trunc nuw nsw i64 %166 to i32
  br label %168

168:
  %169 = phi i64 [ %108, %148 ], [ %108, %159 ], [ %108, %140 ], [ %139, %126 ], [ %125, %112 ]
  %170 = phi i64 [ %99, %148 ], [ %99, %159 ], [ %99, %140 ], [ %128, %126 ], [ 0, %112 ]
  %171 = phi i64 [ %158, %148 ], [ %164, %159 ], [ 0, %140 ], [ 0, %126 ], [ 0, %112 ]
  %172 = phi i32 [ 0, %148 ], [ %165, %159 ], [ %80, %140 ], [ %80, %126 ], [ %80, %112 ]
  %173 = phi i32 [ 0, %148 ], [ %167, %159 ], [ %81, %140 ], [ %81, %126 ], [ %81, %112 ]
  %174 = and i64 %6, -9223372036854775808
  %175 = icmp eq i64 %174, %8
  br i1 %175, label %189, label %176

176:
  %177 = zext i32 %172 to i64
  %178 = zext nneg i32 %173 to i64
  %179 = shl nuw nsw i64 %178, 32
  %180 = or disjoint i64 %179, %177
  %181 = xor i64 %180, -1
  %182 = icmp eq i64 %171, 0
  %183 = zext i1 %182 to i64
  %184 = add nsw i64 %181, %183
  %185 = sub i64 0, %171
  %186 = lshr i64 %184, 32
  %187 = trunc nuw i64 %186 to i32
  %188 = trunc i64 %184 to i32
  br label %189

189:
  %190 = phi i64 [ %185, %176 ], [ %171, %168 ]
  %191 = phi i32 [ %187, %176 ], [ %173, %168 ]
  %192 = phi i32 [ %188, %176 ], [ %172, %168 ]
  %193 = zext i32 %192 to i64
  %194 = zext i32 %191 to i64
  %195 = shl nuw i64 %194, 32
  %196 = add i64 %190, %169
  %197 = icmp ult i64 %196, %190
  %198 = zext i1 %197 to i64
  %199 = add nuw nsw i64 %170, %193
  %200 = add i64 %199, %195
  %201 = add i64 %200, %198
  %202 = lshr i64 %201, 32
  %203 = trunc nuw i64 %202 to i32
  %204 = trunc i64 %201 to i32
  %205 = icmp sgt i64 %201, -1
  br i1 %205, label %216, label %206

206:
  %207 = xor i64 %201, -1
  %208 = icmp eq i64 %196, 0
  %209 = zext i1 %208 to i64
  %210 = add nuw i64 %207, %209
  %211 = sub i64 0, %196
  %212 = lshr i64 %210, 32
  %213 = trunc nuw i64 %212 to i32
  %214 = trunc i64 %210 to i32
  %215 = xor i64 %8, -9223372036854775808
  br label %216

216:
  %217 = phi i32 [ %214, %206 ], [ %204, %189 ]
  %218 = phi i32 [ %213, %206 ], [ %203, %189 ]
  %219 = phi i64 [ %211, %206 ], [ %196, %189 ]
  %220 = phi i64 [ %215, %206 ], [ %8, %189 ]
  %221 = zext i32 %217 to i64
  %222 = zext i32 %218 to i64
  %223 = shl nuw i64 %222, 32
  %224 = or disjoint i64 %223, %221
  %225 = or i64 %224, %219
  %226 = icmp eq i64 %225, 0
  br i1 %226, label %280, label %227

227:
  %228 = icmp eq i64 %224, 0
  %229 = select i1 %228, i64 %219, i64 %224
  %230 = select i1 %228, i32 -62, i32 2
  %231 = add nsw i32 %104, %230
  %232 = select i1 %228, i64 0, i64 %219
  %233 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %229, i1 false)
  %234 = trunc nuw nsw i64 %233 to i32
  %235 = shl i64 %229, %233
  %236 = lshr i64 %232, 1
  %237 = sub nsw i32 63, %234
  %238 = zext nneg i32 %237 to i64
  %239 = lshr i64 %236, %238
  %240 = shl i64 %232, %233
  %241 = icmp ne i64 %240, 0
  %242 = zext i1 %241 to i64
  %243 = or i64 %235, %242
  %244 = or i64 %243, %239
  %245 = sub nsw i32 %231, %234
  %246 = icmp sgt i32 %245, 2046
  br i1 %246, label %247, label %249, !prof !2

247:
  %248 = or i64 %220, 9218868437227405312
  br label %277

249:
  %250 = icmp slt i32 %245, 1
  br i1 %250, label %251, label %262, !prof !2

251:
  %252 = sub nsw i32 1, %245
  %253 = tail call i32 @llvm.umin.i32(i32 %252, i32 63)
  %254 = zext nneg i32 %253 to i64
  %255 = lshr i64 %244, %254
  %256 = shl nsw i64 -1, %254
  %257 = xor i64 %256, -1
  %258 = and i64 %244, %257
  %259 = icmp ne i64 %258, 0
  %260 = zext i1 %259 to i64
  %261 = or i64 %255, %260
  br label %262

262:
  %263 = phi i32 [ 1, %251 ], [ %245, %249 ]
  %264 = phi i64 [ %261, %251 ], [ %244, %249 ]
  %265 = lshr i64 %264, 11
  %266 = and i64 %264, 2047
  %267 = and i64 %265, 1
  %268 = or i64 %267, %266
  %269 = icmp ugt i64 %268, 1024
  %270 = add nuw nsw i32 %263, 4095
  %271 = zext nneg i32 %270 to i64
  %272 = shl i64 %271, 52
  %273 = zext i1 %269 to i64
  %274 = add i64 %265, %220
  %275 = add i64 %274, %272
  %276 = add i64 %275, %273
  br label %277

277:
  %278 = phi i64 [ %248, %247 ], [ %276, %262 ]
  %279 = bitcast i64 %278 to double
  br label %280

280:
  %281 = phi double [ %19, %17 ], [ %27, %26 ], [ %2, %20 ], [ %279, %277 ], [ 0.000000e+00, %216 ]
  ret double %281
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i64 @llvm.umax.i64(i64, i64) #2

declare i32 @llvm.umin.i32(i32, i32) #2

declare double @llvm.fabs.f64(double) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"branch_weights", !"expected", i32 1, i32 2000}
