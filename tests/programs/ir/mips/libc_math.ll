source_filename = "libc_math.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@values = internal constant [11 x double] [double 0.000000e+00, double -3.000000e-01, double 5.000000e-01, double 1.000000e+00, double -1.500000e+00, double 2.500000e+00, double 1.075000e+01, double -7.001250e+02, double 1.000000e+22, double 0x7FF0000000000000, double 0x7FFC000000000000], align 8
@.str = private unnamed_addr constant [9 x i8] c"rounding\00", align 1
@.str.1 = private unnamed_addr constant [6 x i8] c"exact\00", align 1
@.str.2 = private unnamed_addr constant [14 x i8] c"trigonometric\00", align 1
@.str.3 = private unnamed_addr constant [12 x i8] c"exponential\00", align 1
@.str.4 = private unnamed_addr constant [7 x i8] c"powers\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.5 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca double, align 8
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4) #7
  br label %6

6:
  %7 = phi i32 [ 0, %0 ], [ %84, %83 ]
  %8 = getelementptr inbounds [11 x double], ptr @values, i32 0, i32 %7
  %9 = load volatile double, ptr %8, align 8, !tbaa !2
  %10 = tail call double @llvm.floor.f64(double %9)
  %11 = fcmp uno double %10, 0.000000e+00
  %12 = bitcast double %10 to i64
  %13 = select i1 %11, i64 1, i64 %12
  %14 = trunc i64 %13 to i32
  tail call fastcc void @note(i32 noundef signext %14)
  %15 = lshr i64 %13, 32
  %16 = trunc nuw i64 %15 to i32
  tail call fastcc void @note(i32 noundef signext %16)
  %17 = fptrunc double %9 to float
  %18 = tail call float @llvm.floor.f32(float %17)
  %19 = fcmp uno float %18, 0.000000e+00
  %20 = bitcast float %18 to i32
  %21 = select i1 %19, i32 1, i32 %20
  tail call fastcc void @note(i32 noundef signext %21)
  %22 = tail call double @llvm.ceil.f64(double %9)
  %23 = fcmp uno double %22, 0.000000e+00
  %24 = bitcast double %22 to i64
  %25 = select i1 %23, i64 1, i64 %24
  %26 = trunc i64 %25 to i32
  tail call fastcc void @note(i32 noundef signext %26)
  %27 = lshr i64 %25, 32
  %28 = trunc nuw i64 %27 to i32
  tail call fastcc void @note(i32 noundef signext %28)
  %29 = tail call float @llvm.ceil.f32(float %17)
  %30 = fcmp uno float %29, 0.000000e+00
  %31 = bitcast float %29 to i32
  %32 = select i1 %30, i32 1, i32 %31
  tail call fastcc void @note(i32 noundef signext %32)
  %33 = tail call double @llvm.trunc.f64(double %9)
  %34 = fcmp uno double %33, 0.000000e+00
  %35 = bitcast double %33 to i64
  %36 = select i1 %34, i64 1, i64 %35
  %37 = trunc i64 %36 to i32
  tail call fastcc void @note(i32 noundef signext %37)
  %38 = lshr i64 %36, 32
  %39 = trunc nuw i64 %38 to i32
  tail call fastcc void @note(i32 noundef signext %39)
  %40 = tail call float @llvm.trunc.f32(float %17)
  %41 = fcmp uno float %40, 0.000000e+00
  %42 = bitcast float %40 to i32
  %43 = select i1 %41, i32 1, i32 %42
  tail call fastcc void @note(i32 noundef signext %43)
  %44 = tail call double @llvm.round.f64(double %9)
  %45 = fcmp uno double %44, 0.000000e+00
  %46 = bitcast double %44 to i64
  %47 = select i1 %45, i64 1, i64 %46
  %48 = trunc i64 %47 to i32
  tail call fastcc void @note(i32 noundef signext %48)
  %49 = lshr i64 %47, 32
  %50 = trunc nuw i64 %49 to i32
  tail call fastcc void @note(i32 noundef signext %50)
  %51 = tail call float @llvm.round.f32(float %17)
  %52 = fcmp uno float %51, 0.000000e+00
  %53 = bitcast float %51 to i32
  %54 = select i1 %52, i32 1, i32 %53
  tail call fastcc void @note(i32 noundef signext %54)
  %55 = tail call double @llvm.rint.f64(double %9)
  %56 = fcmp uno double %55, 0.000000e+00
  %57 = bitcast double %55 to i64
  %58 = select i1 %56, i64 1, i64 %57
  %59 = trunc i64 %58 to i32
  tail call fastcc void @note(i32 noundef signext %59)
  %60 = lshr i64 %58, 32
  %61 = trunc nuw i64 %60 to i32
  tail call fastcc void @note(i32 noundef signext %61)
  %62 = tail call float @llvm.rint.f32(float %17)
  %63 = fcmp uno float %62, 0.000000e+00
  %64 = bitcast float %62 to i32
  %65 = select i1 %63, i32 1, i32 %64
  tail call fastcc void @note(i32 noundef signext %65)
  %66 = tail call double @llvm.nearbyint.f64(double %9)
  %67 = fcmp uno double %66, 0.000000e+00
  %68 = bitcast double %66 to i64
  %69 = select i1 %67, i64 1, i64 %68
  %70 = trunc i64 %69 to i32
  tail call fastcc void @note(i32 noundef signext %70)
  %71 = lshr i64 %69, 32
  %72 = trunc nuw i64 %71 to i32
  tail call fastcc void @note(i32 noundef signext %72)
  %73 = tail call float @llvm.nearbyint.f32(float %17)
  %74 = fcmp uno float %73, 0.000000e+00
  %75 = bitcast float %73 to i32
  %76 = select i1 %74, i32 1, i32 %75
  tail call fastcc void @note(i32 noundef signext %76)
  %77 = tail call double @llvm.fabs.f64(double %9)
  %78 = fcmp olt double %77, 1.000000e+09
  br i1 %78, label %80, label %83

79:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  br label %86

80:
  %81 = tail call i32 @llvm.lround.i32.f64(double %9)
  tail call fastcc void @note(i32 noundef signext %81)
  %82 = tail call i32 @llvm.lrint.i32.f64(double %9)
  tail call fastcc void @note(i32 noundef signext %82)
  br label %83

83:
  %84 = add nuw nsw i32 %7, 1
  %85 = icmp eq i32 %84, 11
  br i1 %85, label %79, label %6, !llvm.loop !6

86:
  %87 = phi i32 [ 0, %79 ], [ %182, %181 ]
  %88 = getelementptr inbounds [11 x double], ptr @values, i32 0, i32 %87
  %89 = load volatile double, ptr %88, align 8, !tbaa !2
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #7
  %90 = call double @frexp(double noundef %89, ptr noundef nonnull %5) #7
  %91 = fcmp uno double %90, 0.000000e+00
  %92 = bitcast double %90 to i64
  %93 = select i1 %91, i64 1, i64 %92
  %94 = trunc i64 %93 to i32
  tail call fastcc void @note(i32 noundef signext %94)
  %95 = lshr i64 %93, 32
  %96 = trunc nuw i64 %95 to i32
  tail call fastcc void @note(i32 noundef signext %96)
  %97 = tail call double @llvm.fabs.f64(double %89)
  %98 = fcmp one double %97, 0x7FF0000000000000
  %99 = load i32, ptr %5, align 4
  %100 = select i1 %98, i32 %99, i32 0
  tail call fastcc void @note(i32 noundef signext %100)
  %101 = call double @modf(double noundef %89, ptr noundef nonnull %4) #7
  %102 = fcmp uno double %101, 0.000000e+00
  %103 = bitcast double %101 to i64
  %104 = select i1 %102, i64 1, i64 %103
  %105 = trunc i64 %104 to i32
  tail call fastcc void @note(i32 noundef signext %105)
  %106 = lshr i64 %104, 32
  %107 = trunc nuw i64 %106 to i32
  tail call fastcc void @note(i32 noundef signext %107)
  %108 = load double, ptr %4, align 8, !tbaa !2
  %109 = fcmp uno double %108, 0.000000e+00
  %110 = bitcast double %108 to i64
  %111 = select i1 %109, i64 1, i64 %110
  %112 = trunc i64 %111 to i32
  tail call fastcc void @note(i32 noundef signext %112)
  %113 = lshr i64 %111, 32
  %114 = trunc nuw i64 %113 to i32
  tail call fastcc void @note(i32 noundef signext %114)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  store volatile i32 -140, ptr %3, align 4, !tbaa !9
  %115 = load volatile i32, ptr %3, align 4, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  %116 = tail call double @ldexp(double noundef %89, i32 noundef signext %115) #8
  %117 = fcmp uno double %116, 0.000000e+00
  %118 = bitcast double %116 to i64
  %119 = select i1 %117, i64 1, i64 %118
  %120 = trunc i64 %119 to i32
  tail call fastcc void @note(i32 noundef signext %120)
  %121 = lshr i64 %119, 32
  %122 = trunc nuw i64 %121 to i32
  tail call fastcc void @note(i32 noundef signext %122)
  %123 = fptrunc double %89 to float
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 -140, ptr %2, align 4, !tbaa !9
  %124 = load volatile i32, ptr %2, align 4, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  %125 = tail call float @ldexpf(float noundef %123, i32 noundef signext %124) #8
  %126 = fcmp uno float %125, 0.000000e+00
  %127 = bitcast float %125 to i32
  %128 = select i1 %126, i32 1, i32 %127
  tail call fastcc void @note(i32 noundef signext %128)
  br label %130

129:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  br label %184

130:
  %131 = phi i32 [ 0, %86 ], [ %179, %130 ]
  %132 = getelementptr inbounds [11 x double], ptr @values, i32 0, i32 %131
  %133 = load volatile double, ptr %132, align 8, !tbaa !2
  %134 = frem double %89, %133
  %135 = fcmp uno double %134, 0.000000e+00
  %136 = bitcast double %134 to i64
  %137 = select i1 %135, i64 1, i64 %136
  %138 = trunc i64 %137 to i32
  tail call fastcc void @note(i32 noundef signext %138)
  %139 = lshr i64 %137, 32
  %140 = trunc nuw i64 %139 to i32
  tail call fastcc void @note(i32 noundef signext %140)
  %141 = fptrunc double %133 to float
  %142 = frem float %123, %141
  %143 = fcmp uno float %142, 0.000000e+00
  %144 = bitcast float %142 to i32
  %145 = select i1 %143, i32 1, i32 %144
  tail call fastcc void @note(i32 noundef signext %145)
  %146 = tail call double @llvm.minnum.f64(double %89, double %133)
  %147 = fcmp uno double %146, 0.000000e+00
  %148 = bitcast double %146 to i64
  %149 = select i1 %147, i64 1, i64 %148
  %150 = trunc i64 %149 to i32
  tail call fastcc void @note(i32 noundef signext %150)
  %151 = lshr i64 %149, 32
  %152 = trunc nuw i64 %151 to i32
  tail call fastcc void @note(i32 noundef signext %152)
  %153 = tail call float @llvm.minnum.f32(float %123, float %141)
  %154 = fcmp uno float %153, 0.000000e+00
  %155 = bitcast float %153 to i32
  %156 = select i1 %154, i32 1, i32 %155
  tail call fastcc void @note(i32 noundef signext %156)
  %157 = tail call double @llvm.maxnum.f64(double %89, double %133)
  %158 = fcmp uno double %157, 0.000000e+00
  %159 = bitcast double %157 to i64
  %160 = select i1 %158, i64 1, i64 %159
  %161 = trunc i64 %160 to i32
  tail call fastcc void @note(i32 noundef signext %161)
  %162 = lshr i64 %160, 32
  %163 = trunc nuw i64 %162 to i32
  tail call fastcc void @note(i32 noundef signext %163)
  %164 = tail call float @llvm.maxnum.f32(float %123, float %141)
  %165 = fcmp uno float %164, 0.000000e+00
  %166 = bitcast float %164 to i32
  %167 = select i1 %165, i32 1, i32 %166
  tail call fastcc void @note(i32 noundef signext %167)
  %168 = tail call double @llvm.fma.f64(double %89, double %133, double 0xBFB70A3D70A3D70A)
  %169 = fcmp uno double %168, 0.000000e+00
  %170 = bitcast double %168 to i64
  %171 = select i1 %169, i64 1, i64 %170
  %172 = trunc i64 %171 to i32
  tail call fastcc void @note(i32 noundef signext %172)
  %173 = lshr i64 %171, 32
  %174 = trunc nuw i64 %173 to i32
  tail call fastcc void @note(i32 noundef signext %174)
  %175 = tail call float @llvm.fma.f32(float %123, float %141, float 0xBFB70A3D80000000)
  %176 = fcmp uno float %175, 0.000000e+00
  %177 = bitcast float %175 to i32
  %178 = select i1 %176, i32 1, i32 %177
  tail call fastcc void @note(i32 noundef signext %178)
  %179 = add nuw nsw i32 %131, 1
  %180 = icmp eq i32 %179, 11
  br i1 %180, label %181, label %130, !llvm.loop !11

181:
  store double %133, ptr %4, align 8, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #7
  %182 = add nuw nsw i32 %87, 1
  %183 = icmp eq i32 %182, 11
  br i1 %183, label %129, label %86, !llvm.loop !12

184:
  %185 = phi i32 [ 0, %129 ], [ %218, %184 ]
  %186 = getelementptr inbounds [11 x double], ptr @values, i32 0, i32 %185
  %187 = load volatile double, ptr %186, align 8, !tbaa !2
  %188 = tail call double @llvm.sin.f64(double %187)
  %189 = fptrunc double %188 to float
  %190 = fcmp uno float %189, 0.000000e+00
  %191 = bitcast float %189 to i32
  %192 = select i1 %190, i32 1, i32 %191
  tail call fastcc void @note(i32 noundef signext %192)
  %193 = tail call double @llvm.cos.f64(double %187)
  %194 = fptrunc double %193 to float
  %195 = fcmp uno float %194, 0.000000e+00
  %196 = bitcast float %194 to i32
  %197 = select i1 %195, i32 1, i32 %196
  tail call fastcc void @note(i32 noundef signext %197)
  %198 = tail call double @llvm.tan.f64(double %187)
  %199 = fptrunc double %198 to float
  %200 = fcmp uno float %199, 0.000000e+00
  %201 = bitcast float %199 to i32
  %202 = select i1 %200, i32 1, i32 %201
  tail call fastcc void @note(i32 noundef signext %202)
  %203 = tail call double @llvm.asin.f64(double %187)
  %204 = fptrunc double %203 to float
  %205 = fcmp uno float %204, 0.000000e+00
  %206 = bitcast float %204 to i32
  %207 = select i1 %205, i32 1, i32 %206
  tail call fastcc void @note(i32 noundef signext %207)
  %208 = tail call double @llvm.acos.f64(double %187)
  %209 = fptrunc double %208 to float
  %210 = fcmp uno float %209, 0.000000e+00
  %211 = bitcast float %209 to i32
  %212 = select i1 %210, i32 1, i32 %211
  tail call fastcc void @note(i32 noundef signext %212)
  %213 = tail call double @atan2(double noundef %187, double noundef -2.000000e+00) #8
  %214 = fptrunc double %213 to float
  %215 = fcmp uno float %214, 0.000000e+00
  %216 = bitcast float %214 to i32
  %217 = select i1 %215, i32 1, i32 %216
  tail call fastcc void @note(i32 noundef signext %217)
  %218 = add nuw nsw i32 %185, 1
  %219 = icmp eq i32 %218, 11
  br i1 %219, label %220, label %184, !llvm.loop !13

220:
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  br label %221

221:
  %222 = phi i32 [ 0, %220 ], [ %250, %221 ]
  %223 = getelementptr inbounds [11 x double], ptr @values, i32 0, i32 %222
  %224 = load volatile double, ptr %223, align 8, !tbaa !2
  %225 = tail call double @llvm.exp.f64(double %224)
  %226 = fptrunc double %225 to float
  %227 = fcmp uno float %226, 0.000000e+00
  %228 = bitcast float %226 to i32
  %229 = select i1 %227, i32 1, i32 %228
  tail call fastcc void @note(i32 noundef signext %229)
  %230 = tail call double @expm1(double noundef %224) #8
  %231 = fptrunc double %230 to float
  %232 = fcmp uno float %231, 0.000000e+00
  %233 = bitcast float %231 to i32
  %234 = select i1 %232, i32 1, i32 %233
  tail call fastcc void @note(i32 noundef signext %234)
  %235 = tail call double @llvm.log.f64(double %224)
  %236 = fptrunc double %235 to float
  %237 = fcmp uno float %236, 0.000000e+00
  %238 = bitcast float %236 to i32
  %239 = select i1 %237, i32 1, i32 %238
  tail call fastcc void @note(i32 noundef signext %239)
  %240 = tail call double @llvm.log10.f64(double %224)
  %241 = fptrunc double %240 to float
  %242 = fcmp uno float %241, 0.000000e+00
  %243 = bitcast float %241 to i32
  %244 = select i1 %242, i32 1, i32 %243
  tail call fastcc void @note(i32 noundef signext %244)
  %245 = tail call double @llvm.tanh.f64(double %224)
  %246 = fptrunc double %245 to float
  %247 = fcmp uno float %246, 0.000000e+00
  %248 = bitcast float %246 to i32
  %249 = select i1 %247, i32 1, i32 %248
  tail call fastcc void @note(i32 noundef signext %249)
  %250 = add nuw nsw i32 %222, 1
  %251 = icmp eq i32 %250, 11
  br i1 %251, label %252, label %221, !llvm.loop !14

252:
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  br label %253

253:
  %254 = phi i32 [ 0, %252 ], [ %279, %253 ]
  %255 = getelementptr inbounds [11 x double], ptr @values, i32 0, i32 %254
  %256 = load volatile double, ptr %255, align 8, !tbaa !2
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 3, ptr %1, align 4, !tbaa !9
  %257 = load volatile i32, ptr %1, align 4, !tbaa !9
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %258 = sitofp i32 %257 to double
  %259 = tail call double @llvm.pow.f64(double %256, double %258)
  %260 = fptrunc double %259 to float
  %261 = fcmp uno float %260, 0.000000e+00
  %262 = bitcast float %260 to i32
  %263 = select i1 %261, i32 1, i32 %262
  tail call fastcc void @note(i32 noundef signext %263)
  %264 = tail call double @llvm.pow.f64(double 1.700000e+00, double %256)
  %265 = fptrunc double %264 to float
  %266 = fcmp uno float %265, 0.000000e+00
  %267 = bitcast float %265 to i32
  %268 = select i1 %266, i32 1, i32 %267
  tail call fastcc void @note(i32 noundef signext %268)
  %269 = tail call double @cbrt(double noundef %256) #8
  %270 = fptrunc double %269 to float
  %271 = fcmp uno float %270, 0.000000e+00
  %272 = bitcast float %270 to i32
  %273 = select i1 %271, i32 1, i32 %272
  tail call fastcc void @note(i32 noundef signext %273)
  %274 = tail call double @hypot(double noundef %256, double noundef 2.000000e+00) #8
  %275 = fptrunc double %274 to float
  %276 = fcmp uno float %275, 0.000000e+00
  %277 = bitcast float %275 to i32
  %278 = select i1 %276, i32 1, i32 %277
  tail call fastcc void @note(i32 noundef signext %278)
  %279 = add nuw nsw i32 %254, 1
  %280 = icmp eq i32 %279, 11
  br i1 %280, label %281, label %253, !llvm.loop !15

281:
  tail call fastcc void @report(ptr noundef nonnull @.str.4)
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #7
  ret i32 0
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare double @llvm.floor.f64(double) #2

declare float @llvm.floor.f32(float) #2

declare double @llvm.ceil.f64(double) #2

declare float @llvm.ceil.f32(float) #2

declare double @llvm.trunc.f64(double) #2

declare float @llvm.trunc.f32(float) #2

declare double @llvm.round.f64(double) #2

declare float @llvm.round.f32(float) #2

declare double @llvm.rint.f64(double) #2

declare float @llvm.rint.f32(float) #2

declare double @llvm.nearbyint.f64(double) #2

declare float @llvm.nearbyint.f32(float) #2

declare double @llvm.fabs.f64(double) #2

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #3 {
  %2 = load i32, ptr @digest, align 4, !tbaa !9
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !9
  ret void
}

declare i32 @llvm.lround.i32.f64(double) #2

declare i32 @llvm.lrint.i32.f64(double) #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #4 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef signext 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !9
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !9
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.5, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !16
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !17
}

declare dso_local double @frexp(double noundef, ptr nocapture noundef) local_unnamed_addr #5

declare dso_local double @modf(double noundef, ptr nocapture noundef) local_unnamed_addr #5

declare dso_local double @ldexp(double noundef, i32 noundef signext) local_unnamed_addr #6

declare dso_local float @ldexpf(float noundef, i32 noundef signext) local_unnamed_addr #6

declare double @llvm.minnum.f64(double, double) #2

declare float @llvm.minnum.f32(float, float) #2

declare double @llvm.maxnum.f64(double, double) #2

declare float @llvm.maxnum.f32(float, float) #2

declare double @llvm.fma.f64(double, double, double) #2

declare float @llvm.fma.f32(float, float, float) #2

declare double @llvm.sin.f64(double) #2

declare double @llvm.cos.f64(double) #2

declare double @llvm.tan.f64(double) #2

declare double @llvm.asin.f64(double) #2

declare double @llvm.acos.f64(double) #2

declare dso_local double @atan2(double noundef, double noundef) local_unnamed_addr #6

declare double @llvm.exp.f64(double) #2

declare dso_local double @expm1(double noundef) local_unnamed_addr #6

declare double @llvm.log.f64(double) #2

declare double @llvm.log10.f64(double) #2

declare double @llvm.tanh.f64(double) #2

declare double @llvm.pow.f64(double, double) #2

declare dso_local double @cbrt(double noundef) local_unnamed_addr #6

declare dso_local double @hypot(double noundef, double noundef) local_unnamed_addr #6

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #0

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #0

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nounwind }
attributes #8 = { nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"double", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7, !8}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !4, i64 0}
!11 = distinct !{!11, !7, !8}
!12 = distinct !{!12, !7, !8}
!13 = distinct !{!13, !7, !8}
!14 = distinct !{!14, !7, !8}
!15 = distinct !{!15, !7, !8}
!16 = !{!4, !4, i64 0}
!17 = distinct !{!17, !7, !8}
