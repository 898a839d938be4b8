source_filename = "division.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

@edges32 = internal constant [22 x i32] [i32 0, i32 1, i32 2, i32 3, i32 7, i32 10, i32 127, i32 128, i32 255, i32 32767, i32 32768, i32 65535, i32 65536, i32 305419896, i32 2147483647, i32 -2147483648, i32 -2147483647, i32 -559038737, i32 -32768, i32 -7, i32 -2, i32 -1], align 8
@.str = private unnamed_addr constant [21 x i8] c"32 bits by variables\00", align 1
@edges64 = internal constant [17 x i64] [i64 0, i64 1, i64 3, i64 10, i64 2147483647, i64 2147483648, i64 4294967295, i64 4294967296, i64 4294967297, i64 1311768467463790320, i64 9223372036854775807, i64 -9223372036854775808, i64 -81985529216486896, i64 -4294967296, i64 -2147483648, i64 -7, i64 -1], align 8
@.str.1 = private unnamed_addr constant [21 x i8] c"64 bits by variables\00", align 1
@.str.2 = private unnamed_addr constant [22 x i8] c"unsigned by constants\00", align 1
@.str.3 = private unnamed_addr constant [31 x i8] c"signed and narrow by constants\00", align 1
@.str.4 = private unnamed_addr constant [21 x i8] c"64 bits by constants\00", align 1
@main.rows = internal constant [9 x [3 x i32]] zeroinitializer, align 8
@.str.5 = private unnamed_addr constant [6 x i8] c"exact\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.6 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  %1 = alloca i32, align 4
  br label %2

2:
  %3 = phi i32 [ 0, %0 ], [ %17, %16 ]
  %4 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %3
  %5 = load volatile i32, ptr %4, align 4, !tbaa !2
  %6 = icmp ne i32 %5, -2147483648
  %7 = trunc i32 %5 to i8
  %8 = shl i32 %5, 16
  %9 = ashr exact i32 %8, 16
  br label %11

10:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  br label %55

11:
  %12 = phi i32 [ 0, %2 ], [ %53, %52 ]
  %13 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %12
  %14 = load volatile i32, ptr %13, align 4, !tbaa !2
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %52, label %19

16:
  %17 = add nuw nsw i32 %3, 1
  %18 = icmp eq i32 %17, 22
  br i1 %18, label %10, label %2, !llvm.loop !6

19:
  %20 = freeze i32 %5
  %21 = freeze i32 %14
  %22 = udiv i32 %20, %21
  tail call fastcc void @note(i32 noundef %22)
  %23 = mul i32 %22, %21
  %24 = sub i32 %20, %23
  tail call fastcc void @note(i32 noundef %24)
  %25 = icmp ne i32 %14, -1
  %26 = or i1 %6, %25
  br i1 %26, label %27, label %35

27:
  %28 = freeze i32 %5
  %29 = freeze i32 %14
  %30 = sdiv i32 %28, %29
  tail call fastcc void @note(i32 noundef %30)
  %31 = mul i32 %30, %29
  %32 = sub i32 %28, %31
  tail call fastcc void @note(i32 noundef %32)
  %33 = and i32 %14, 255
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %52, label %35

35:
  %36 = phi i32 [ %33, %27 ], [ 255, %19 ]
  %37 = trunc nuw i32 %36 to i8
  %38 = freeze i8 %7
  %39 = freeze i8 %37
  %40 = udiv i8 %38, %39
  %41 = zext i8 %40 to i32
  tail call fastcc void @note(i32 noundef %41)
  %42 = mul i8 %40, %39
  %43 = sub i8 %38, %42
  %44 = zext i8 %43 to i32
  tail call fastcc void @note(i32 noundef %44)
  %45 = shl i32 %14, 24
  %46 = ashr exact i32 %45, 24
  %47 = freeze i32 %9
  %48 = freeze i32 %46
  %49 = sdiv i32 %47, %48
  tail call fastcc void @note(i32 noundef %49)
  %50 = mul i32 %49, %48
  %51 = sub i32 %47, %50
  tail call fastcc void @note(i32 noundef %51)
  br label %52

52:
  %53 = add nuw nsw i32 %12, 1
  %54 = icmp eq i32 %53, 22
  br i1 %54, label %16, label %11, !llvm.loop !9

55:
  %56 = phi i64 [ 0, %10 ], [ %69, %68 ]
  %57 = trunc nuw nsw i64 %56 to i32
  %58 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %57
  %59 = load volatile i64, ptr %58, align 8, !tbaa !10
  %60 = icmp ne i64 %59, -9223372036854775808
  br label %62

61:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  br label %100

62:
  %63 = phi i64 [ 0, %55 ], [ %98, %97 ]
  %64 = trunc nuw nsw i64 %63 to i32
  %65 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %64
  %66 = load volatile i64, ptr %65, align 8, !tbaa !10
  %67 = icmp eq i64 %66, 0
  br i1 %67, label %97, label %71

68:
  %69 = add nuw nsw i64 %56, 1
  %70 = icmp ult i64 %56, 16
  br i1 %70, label %55, label %61, !llvm.loop !12

71:
  %72 = freeze i64 %59
  %73 = freeze i64 %66
  %74 = udiv i64 %72, %73
  %75 = trunc i64 %74 to i32
  tail call fastcc void @note(i32 noundef %75)
  %76 = lshr i64 %74, 32
  %77 = trunc nuw i64 %76 to i32
  tail call fastcc void @note(i32 noundef %77)
  %78 = mul i64 %74, %73
  %79 = sub i64 %72, %78
  %80 = trunc i64 %79 to i32
  tail call fastcc void @note(i32 noundef %80)
  %81 = lshr i64 %79, 32
  %82 = trunc nuw i64 %81 to i32
  tail call fastcc void @note(i32 noundef %82)
  %83 = icmp ne i64 %66, -1
  %84 = or i1 %60, %83
  br i1 %84, label %85, label %97

85:
  %86 = freeze i64 %59
  %87 = freeze i64 %66
  %88 = sdiv i64 %86, %87
  %89 = trunc i64 %88 to i32
  tail call fastcc void @note(i32 noundef %89)
  %90 = lshr i64 %88, 32
  %91 = trunc nuw i64 %90 to i32
  tail call fastcc void @note(i32 noundef %91)
  %92 = mul i64 %88, %87
  %93 = sub i64 %86, %92
  %94 = trunc i64 %93 to i32
  tail call fastcc void @note(i32 noundef %94)
  %95 = lshr i64 %93, 32
  %96 = trunc nuw i64 %95 to i32
  tail call fastcc void @note(i32 noundef %96)
  br label %97

97:
  %98 = add nuw nsw i64 %63, 1
  %99 = icmp ult i64 %63, 16
  br i1 %99, label %62, label %68, !llvm.loop !13

100:
  %101 = phi i32 [ 0, %61 ], [ %130, %100 ]
  %102 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %101
  %103 = load volatile i32, ptr %102, align 4, !tbaa !2
  %104 = freeze i32 %103
  %105 = udiv i32 %104, 3
  tail call fastcc void @note(i32 noundef %105)
  %106 = mul i32 %105, 3
  %107 = sub i32 %104, %106
  tail call fastcc void @note(i32 noundef %107)
  %108 = udiv i32 %104, 7
  tail call fastcc void @note(i32 noundef %108)
  %109 = mul i32 %108, 7
  %110 = sub i32 %104, %109
  tail call fastcc void @note(i32 noundef %110)
  %111 = udiv i32 %104, 10
  tail call fastcc void @note(i32 noundef %111)
  %112 = mul i32 %111, 10
  %113 = sub i32 %104, %112
  tail call fastcc void @note(i32 noundef %113)
  %114 = udiv i32 %104, 14
  tail call fastcc void @note(i32 noundef %114)
  %115 = mul i32 %114, 14
  %116 = sub i32 %104, %115
  tail call fastcc void @note(i32 noundef %116)
  %117 = lshr i32 %104, 4
  tail call fastcc void @note(i32 noundef %117)
  %118 = and i32 %104, 15
  tail call fastcc void @note(i32 noundef %118)
  %119 = udiv i32 %104, 641
  tail call fastcc void @note(i32 noundef %119)
  %120 = mul i32 %119, 641
  %121 = sub i32 %104, %120
  tail call fastcc void @note(i32 noundef %121)
  %122 = udiv i32 %104, 2147483647
  tail call fastcc void @note(i32 noundef %122)
  %123 = mul i32 %122, 2147483647
  %124 = sub i32 %104, %123
  tail call fastcc void @note(i32 noundef %124)
  %125 = icmp ugt i32 %104, -2147483648
  %126 = zext i1 %125 to i32
  tail call fastcc void @note(i32 noundef %126)
  %127 = icmp ult i32 %104, -2147483647
  %128 = add nsw i32 %104, 2147483647
  %129 = select i1 %127, i32 %104, i32 %128
  tail call fastcc void @note(i32 noundef %129)
  %130 = add nuw nsw i32 %101, 1
  %131 = icmp eq i32 %130, 22
  br i1 %131, label %132, label %100, !llvm.loop !14

132:
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  br label %133

133:
  %134 = phi i32 [ 0, %132 ], [ %192, %133 ]
  %135 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %134
  %136 = load volatile i32, ptr %135, align 4, !tbaa !2
  %137 = freeze i32 %136
  %138 = sdiv i32 %137, 2
  tail call fastcc void @note(i32 noundef %138)
  %139 = mul i32 %138, 2
  %140 = sub i32 %137, %139
  tail call fastcc void @note(i32 noundef %140)
  %141 = freeze i32 %136
  %142 = sdiv i32 %141, 3
  tail call fastcc void @note(i32 noundef %142)
  %143 = mul i32 %142, 3
  %144 = sub i32 %141, %143
  tail call fastcc void @note(i32 noundef %144)
  %145 = freeze i32 %136
  %146 = sdiv i32 %145, 7
  tail call fastcc void @note(i32 noundef %146)
  %147 = mul i32 %146, 7
  %148 = sub i32 %145, %147
  tail call fastcc void @note(i32 noundef %148)
  %149 = sdiv i32 %136, -5
  tail call fastcc void @note(i32 noundef %149)
  %150 = srem i32 %136, 5
  tail call fastcc void @note(i32 noundef %150)
  %151 = sdiv i32 %136, -8
  tail call fastcc void @note(i32 noundef %151)
  %152 = srem i32 %136, 8
  tail call fastcc void @note(i32 noundef %152)
  %153 = freeze i32 %136
  %154 = sdiv i32 %153, 1000
  tail call fastcc void @note(i32 noundef %154)
  %155 = mul i32 %154, 1000
  %156 = sub i32 %153, %155
  tail call fastcc void @note(i32 noundef %156)
  %157 = freeze i32 %136
  %158 = sdiv i32 %157, 1073741824
  tail call fastcc void @note(i32 noundef %158)
  %159 = mul i32 %158, 1073741824
  %160 = sub i32 %157, %159
  tail call fastcc void @note(i32 noundef %160)
  %161 = freeze i32 %136
  %162 = sdiv i32 %161, 2147483647
  tail call fastcc void @note(i32 noundef %162)
  %163 = mul i32 %162, 2147483647
  %164 = sub i32 %161, %163
  tail call fastcc void @note(i32 noundef %164)
  %165 = icmp eq i32 %136, -2147483648
  %166 = zext i1 %165 to i32
  tail call fastcc void @note(i32 noundef %166)
  %167 = srem i32 %136, -2147483648
  tail call fastcc void @note(i32 noundef %167)
  %168 = trunc i32 %136 to i8
  %169 = freeze i8 %168
  %170 = sdiv i8 %169, 3
  %171 = sext i8 %170 to i32
  tail call fastcc void @note(i32 noundef %171)
  %172 = mul i8 %170, 3
  %173 = sub i8 %169, %172
  %174 = sext i8 %173 to i32
  tail call fastcc void @note(i32 noundef %174)
  %175 = freeze i8 %168
  %176 = udiv i8 %175, 7
  %177 = zext nneg i8 %176 to i32
  tail call fastcc void @note(i32 noundef %177)
  %178 = mul i8 %176, 7
  %179 = sub i8 %175, %178
  %180 = zext nneg i8 %179 to i32
  tail call fastcc void @note(i32 noundef %180)
  %181 = trunc i32 %136 to i16
  %182 = sdiv i16 %181, -10
  %183 = sext i16 %182 to i32
  tail call fastcc void @note(i32 noundef %183)
  %184 = srem i16 %181, 10
  %185 = sext i16 %184 to i32
  tail call fastcc void @note(i32 noundef %185)
  %186 = freeze i16 %181
  %187 = udiv i16 %186, 1000
  %188 = zext nneg i16 %187 to i32
  tail call fastcc void @note(i32 noundef %188)
  %189 = mul i16 %187, 1000
  %190 = sub i16 %186, %189
  %191 = zext nneg i16 %190 to i32
  tail call fastcc void @note(i32 noundef %191)
  %192 = add nuw nsw i32 %134, 1
  %193 = icmp eq i32 %192, 22
  br i1 %193, label %194, label %133, !llvm.loop !15

194:
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  br label %195

195:
  %196 = phi i64 [ 0, %194 ], [ %258, %195 ]
  %197 = trunc nuw nsw i64 %196 to i32
  %198 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %197
  %199 = load volatile i64, ptr %198, align 8, !tbaa !10
  %200 = freeze i64 %199
  %201 = udiv i64 %200, 7
  %202 = trunc i64 %201 to i32
  tail call fastcc void @note(i32 noundef %202)
  %203 = lshr i64 %201, 32
  %204 = trunc nuw nsw i64 %203 to i32
  tail call fastcc void @note(i32 noundef %204)
  %205 = mul i64 %201, 7
  %206 = sub i64 %200, %205
  %207 = trunc nuw nsw i64 %206 to i32
  tail call fastcc void @note(i32 noundef %207)
  tail call fastcc void @note(i32 noundef 0)
  %208 = freeze i64 %199
  %209 = udiv i64 %208, 10
  %210 = trunc i64 %209 to i32
  tail call fastcc void @note(i32 noundef %210)
  %211 = lshr i64 %209, 32
  %212 = trunc nuw nsw i64 %211 to i32
  tail call fastcc void @note(i32 noundef %212)
  %213 = mul i64 %209, 10
  %214 = sub i64 %208, %213
  %215 = trunc nuw nsw i64 %214 to i32
  tail call fastcc void @note(i32 noundef %215)
  tail call fastcc void @note(i32 noundef 0)
  %216 = lshr i64 %199, 40
  %217 = trunc nuw nsw i64 %216 to i32
  tail call fastcc void @note(i32 noundef %217)
  tail call fastcc void @note(i32 noundef 0)
  %218 = trunc i64 %199 to i32
  tail call fastcc void @note(i32 noundef %218)
  %219 = lshr i64 %199, 32
  %220 = trunc nuw i64 %219 to i32
  %221 = and i32 %220, 255
  tail call fastcc void @note(i32 noundef %221)
  %222 = freeze i64 %199
  %223 = udiv i64 %222, 4294967297
  %224 = trunc nuw i64 %223 to i32
  tail call fastcc void @note(i32 noundef %224)
  tail call fastcc void @note(i32 noundef 0)
  %225 = mul i64 %223, 4294967297
  %226 = sub i64 %222, %225
  %227 = trunc i64 %226 to i32
  tail call fastcc void @note(i32 noundef %227)
  %228 = lshr i64 %226, 32
  %229 = trunc nuw nsw i64 %228 to i32
  tail call fastcc void @note(i32 noundef %229)
  %230 = freeze i64 %199
  %231 = sdiv i64 %230, 4
  %232 = trunc i64 %231 to i32
  tail call fastcc void @note(i32 noundef %232)
  %233 = lshr i64 %231, 32
  %234 = trunc nuw i64 %233 to i32
  tail call fastcc void @note(i32 noundef %234)
  %235 = mul i64 %231, 4
  %236 = sub i64 %230, %235
  %237 = trunc nsw i64 %236 to i32
  tail call fastcc void @note(i32 noundef %237)
  %238 = lshr i64 %236, 32
  %239 = trunc nuw i64 %238 to i32
  tail call fastcc void @note(i32 noundef %239)
  %240 = sdiv i64 %199, -3
  %241 = trunc i64 %240 to i32
  tail call fastcc void @note(i32 noundef %241)
  %242 = lshr i64 %240, 32
  %243 = trunc nuw i64 %242 to i32
  tail call fastcc void @note(i32 noundef %243)
  %244 = srem i64 %199, 3
  %245 = trunc nsw i64 %244 to i32
  tail call fastcc void @note(i32 noundef %245)
  %246 = lshr i64 %244, 32
  %247 = trunc nuw i64 %246 to i32
  tail call fastcc void @note(i32 noundef %247)
  %248 = freeze i64 %199
  %249 = sdiv i64 %248, 8589934592
  %250 = trunc nsw i64 %249 to i32
  tail call fastcc void @note(i32 noundef %250)
  %251 = lshr i64 %249, 32
  %252 = trunc nuw i64 %251 to i32
  tail call fastcc void @note(i32 noundef %252)
  %253 = mul i64 %249, 8589934592
  %254 = sub i64 %248, %253
  %255 = trunc i64 %254 to i32
  tail call fastcc void @note(i32 noundef %255)
  %256 = lshr i64 %254, 32
  %257 = trunc nuw i64 %256 to i32
  tail call fastcc void @note(i32 noundef %257)
  %258 = add nuw nsw i64 %196, 1
  %259 = icmp ult i64 %196, 16
  br i1 %259, label %195, label %260, !llvm.loop !16

260:
  tail call fastcc void @report(ptr noundef nonnull @.str.4)
  br label %262

261:
  tail call fastcc void @report(ptr noundef nonnull @.str.5)
  ret i32 0

262:
  %263 = phi i32 [ 0, %260 ], [ %268, %262 ]
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 4, ptr %1, align 4, !tbaa !2
  %264 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %265 = getelementptr inbounds [3 x i32], ptr @main.rows, i32 %264
  %266 = getelementptr inbounds [3 x i32], ptr @main.rows, i32 %263
  %267 = tail call fastcc i32 @elements_between(ptr noundef nonnull %265, ptr noundef nonnull %266)
  tail call fastcc void @note(i32 noundef %267)
  %268 = add nuw nsw i32 %263, 1
  %269 = icmp eq i32 %268, 9
  br i1 %269, label %261, label %262, !llvm.loop !17
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @note(i32 noundef %0) unnamed_addr #2 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #3 {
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
  %10 = getelementptr inbounds [17 x i8], ptr @.str.6, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !18
  %12 = zext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !19
}

define internal fastcc range(i32 -178956970, 178956971) i32 @elements_between(ptr noundef %0, ptr noundef %1) unnamed_addr #4 {
  %3 = ptrtoint ptr %1 to i32
  %4 = ptrtoint ptr %0 to i32
  %5 = sub i32 %3, %4
  %6 = sdiv exact i32 %5, 12
  ret i32 %6
}

declare dso_local noundef i32 @putchar(i32 noundef) local_unnamed_addr #0

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #0

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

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
!9 = distinct !{!9, !7, !8}
!10 = !{!11, !11, i64 0}
!11 = !{!"long long", !4, i64 0}
!12 = distinct !{!12, !7, !8}
!13 = distinct !{!13, !7, !8}
!14 = distinct !{!14, !7, !8}
!15 = distinct !{!15, !7, !8}
!16 = distinct !{!16, !7, !8}
!17 = distinct !{!17, !7, !8}
!18 = !{!4, !4, i64 0}
!19 = distinct !{!19, !7, !8}
