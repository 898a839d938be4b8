source_filename = "builtins.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@edges32 = internal constant [22 x i32] [i32 0, i32 1, i32 2, i32 3, i32 7, i32 10, i32 127, i32 128, i32 255, i32 32767, i32 32768, i32 65535, i32 65536, i32 305419896, i32 2147483647, i32 -2147483648, i32 -2147483647, i32 -559038737, i32 -32768, i32 -7, i32 -2, i32 -1], align 4
@edges64 = internal constant [17 x i64] [i64 0, i64 1, i64 3, i64 10, i64 2147483647, i64 2147483648, i64 4294967295, i64 4294967296, i64 4294967297, i64 1311768467463790320, i64 9223372036854775807, i64 -9223372036854775808, i64 -81985529216486896, i64 -4294967296, i64 -2147483648, i64 -7, i64 -1], align 8
@.str = private unnamed_addr constant [21 x i8] c"bit counts and swaps\00", align 1
@.str.1 = private unnamed_addr constant [23 x i8] c"overflow up to 32 bits\00", align 1
@.str.2 = private unnamed_addr constant [20 x i8] c"overflow at 64 bits\00", align 1
@.str.3 = private unnamed_addr constant [11 x i8] c"saturation\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  br label %1

1:
  %2 = phi i32 [ 0, %0 ], [ %21, %1 ]
  %3 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %2
  %4 = load volatile i32, ptr %3, align 4, !tbaa !5
  %5 = icmp eq i32 %4, 0
  %6 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %4, i1 false)
  tail call fastcc void @note(i32 noundef %6)
  %7 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %4, i1 false)
  tail call fastcc void @note(i32 noundef %7)
  %8 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %4)
  tail call fastcc void @note(i32 noundef %8)
  %9 = and i32 %8, 1
  tail call fastcc void @note(i32 noundef %9)
  %10 = add nuw nsw i32 %7, 1
  %11 = select i1 %5, i32 0, i32 %10
  tail call fastcc void @note(i32 noundef %11)
  %12 = ashr i32 %4, 31
  %13 = xor i32 %12, %4
  %14 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %13, i1 false)
  %15 = add nsw i32 %14, -1
  tail call fastcc void @note(i32 noundef %15)
  %16 = trunc i32 %4 to i16
  %17 = tail call i16 @llvm.bswap.i16(i16 %16)
  %18 = zext i16 %17 to i32
  tail call fastcc void @note(i32 noundef %18)
  %19 = tail call i32 @llvm.bswap.i32(i32 %4)
  tail call fastcc void @note(i32 noundef %19)
  %20 = tail call noundef i32 @llvm.bitreverse.i32(i32 %4)
  tail call fastcc void @note(i32 noundef %20)
  %21 = add nuw nsw i32 %2, 1
  %22 = icmp eq i32 %21, 22
  br i1 %22, label %23, label %1, !llvm.loop !9

23:
  %24 = phi i64 [ %44, %36 ], [ 0, %1 ]
  %25 = trunc nuw nsw i64 %24 to i32
  %26 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %25
  %27 = load volatile i64, ptr %26, align 8, !tbaa !12
  %28 = icmp eq i64 %27, 0
  br i1 %28, label %35, label %30

29:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  br label %46

30:
  %31 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %27, i1 true)
  %32 = trunc nuw nsw i64 %31 to i32
  tail call fastcc void @note(i32 noundef %32)
  %33 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %27, i1 true)
  %34 = trunc nuw nsw i64 %33 to i32
  br label %36

35:
  tail call fastcc void @note(i32 noundef 64)
  br label %36

36:
  %37 = phi i32 [ %34, %30 ], [ 64, %35 ]
  tail call fastcc void @note(i32 noundef %37)
  %38 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %27)
  %39 = trunc nuw nsw i64 %38 to i32
  tail call fastcc void @note(i32 noundef %39)
  %40 = tail call i64 @llvm.bswap.i64(i64 %27)
  %41 = trunc i64 %40 to i32
  tail call fastcc void @note(i32 noundef %41)
  %42 = lshr i64 %40, 32
  %43 = trunc nuw i64 %42 to i32
  tail call fastcc void @note(i32 noundef %43)
  %44 = add nuw nsw i64 %24, 1
  %45 = icmp ult i64 %24, 16
  br i1 %45, label %23, label %29, !llvm.loop !14

46:
  %47 = phi i32 [ 0, %29 ], [ %131, %130 ]
  %48 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %47
  %49 = load volatile i32, ptr %48, align 4, !tbaa !5
  %50 = trunc i32 %49 to i16
  %51 = trunc i32 %49 to i8
  %52 = zext i32 %49 to i33
  br label %54

53:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  br label %133

54:
  %55 = phi i32 [ 0, %46 ], [ %128, %54 ]
  %56 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %55
  %57 = load volatile i32, ptr %56, align 4, !tbaa !5
  %58 = tail call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %49, i32 %57)
  %59 = extractvalue { i32, i1 } %58, 1
  %60 = extractvalue { i32, i1 } %58, 0
  %61 = zext i1 %59 to i32
  tail call fastcc void @note(i32 noundef %61)
  tail call fastcc void @note(i32 noundef %60)
  %62 = ashr i32 %60, 31
  tail call fastcc void @note(i32 noundef %62)
  %63 = tail call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %49, i32 %57)
  %64 = extractvalue { i32, i1 } %63, 1
  %65 = extractvalue { i32, i1 } %63, 0
  %66 = zext i1 %64 to i32
  tail call fastcc void @note(i32 noundef %66)
  tail call fastcc void @note(i32 noundef %65)
  %67 = ashr i32 %65, 31
  tail call fastcc void @note(i32 noundef %67)
  %68 = tail call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %49, i32 %57)
  %69 = extractvalue { i32, i1 } %68, 1
  %70 = extractvalue { i32, i1 } %68, 0
  %71 = zext i1 %69 to i32
  tail call fastcc void @note(i32 noundef %71)
  tail call fastcc void @note(i32 noundef %70)
  %72 = ashr i32 %70, 31
  tail call fastcc void @note(i32 noundef %72)
  %73 = tail call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %49, i32 %57)
  %74 = extractvalue { i32, i1 } %73, 1
  %75 = zext i1 %74 to i32
  tail call fastcc void @note(i32 noundef %75)
  tail call fastcc void @note(i32 noundef %60)
  tail call fastcc void @note(i32 noundef 0)
  %76 = icmp ult i32 %49, %57
  %77 = zext i1 %76 to i32
  tail call fastcc void @note(i32 noundef %77)
  tail call fastcc void @note(i32 noundef %65)
  tail call fastcc void @note(i32 noundef 0)
  %78 = tail call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %49, i32 %57)
  %79 = extractvalue { i32, i1 } %78, 1
  %80 = zext i1 %79 to i32
  tail call fastcc void @note(i32 noundef %80)
  tail call fastcc void @note(i32 noundef %70)
  tail call fastcc void @note(i32 noundef 0)
  %81 = trunc i32 %57 to i16
  %82 = tail call { i16, i1 } @llvm.sadd.with.overflow.i16(i16 %50, i16 %81)
  %83 = extractvalue { i16, i1 } %82, 1
  %84 = extractvalue { i16, i1 } %82, 0
  %85 = zext i1 %83 to i32
  tail call fastcc void @note(i32 noundef %85)
  %86 = sext i16 %84 to i32
  tail call fastcc void @note(i32 noundef %86)
  %87 = ashr i16 %84, 15
  %88 = sext i16 %87 to i32
  tail call fastcc void @note(i32 noundef %88)
  %89 = tail call { i16, i1 } @llvm.ssub.with.overflow.i16(i16 %50, i16 %81)
  %90 = extractvalue { i16, i1 } %89, 1
  %91 = extractvalue { i16, i1 } %89, 0
  %92 = zext i1 %90 to i32
  tail call fastcc void @note(i32 noundef %92)
  %93 = sext i16 %91 to i32
  tail call fastcc void @note(i32 noundef %93)
  %94 = ashr i16 %91, 15
  %95 = sext i16 %94 to i32
  tail call fastcc void @note(i32 noundef %95)
  %96 = tail call { i16, i1 } @llvm.smul.with.overflow.i16(i16 %50, i16 %81)
  %97 = extractvalue { i16, i1 } %96, 1
  %98 = extractvalue { i16, i1 } %96, 0
  %99 = zext i1 %97 to i32
  tail call fastcc void @note(i32 noundef %99)
  %100 = sext i16 %98 to i32
  tail call fastcc void @note(i32 noundef %100)
  %101 = ashr i16 %98, 15
  %102 = sext i16 %101 to i32
  tail call fastcc void @note(i32 noundef %102)
  %103 = trunc i32 %57 to i8
  %104 = tail call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %51, i8 %103)
  %105 = extractvalue { i8, i1 } %104, 1
  %106 = extractvalue { i8, i1 } %104, 0
  %107 = zext i1 %105 to i32
  tail call fastcc void @note(i32 noundef %107)
  %108 = zext i8 %106 to i32
  tail call fastcc void @note(i32 noundef %108)
  tail call fastcc void @note(i32 noundef 0)
  %109 = tail call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %51, i8 %103)
  %110 = extractvalue { i8, i1 } %109, 1
  %111 = extractvalue { i8, i1 } %109, 0
  %112 = zext i1 %110 to i32
  tail call fastcc void @note(i32 noundef %112)
  %113 = zext i8 %111 to i32
  tail call fastcc void @note(i32 noundef %113)
  tail call fastcc void @note(i32 noundef 0)
  %114 = tail call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %51, i8 %103)
  %115 = extractvalue { i8, i1 } %114, 1
  %116 = extractvalue { i8, i1 } %114, 0
  %117 = zext i1 %115 to i32
  tail call fastcc void @note(i32 noundef %117)
  %118 = zext i8 %116 to i32
  tail call fastcc void @note(i32 noundef %118)
  tail call fastcc void @note(i32 noundef 0)
  %119 = sext i32 %57 to i33
  %120 = tail call { i33, i1 } @llvm.sadd.with.overflow.i33(i33 %52, i33 %119)
  %121 = extractvalue { i33, i1 } %120, 1
  %122 = extractvalue { i33, i1 } %120, 0
  %123 = trunc i33 %122 to i32
  %124 = sext i32 %123 to i33
  %125 = icmp ne i33 %122, %124
  %126 = or i1 %121, %125
  %127 = zext i1 %126 to i32
  tail call fastcc void @note(i32 noundef %127)
  tail call fastcc void @note(i32 noundef %123)
  %128 = add nuw nsw i32 %55, 1
  %129 = icmp eq i32 %128, 22
  br i1 %129, label %130, label %54, !llvm.loop !15

130:
  %131 = add nuw nsw i32 %47, 1
  %132 = icmp eq i32 %131, 22
  br i1 %132, label %53, label %46, !llvm.loop !16

133:
  %134 = phi i64 [ 0, %53 ], [ %176, %175 ]
  %135 = trunc nuw nsw i64 %134 to i32
  %136 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %135
  %137 = load volatile i64, ptr %136, align 8, !tbaa !12
  br label %139

138:
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  br label %178

139:
  %140 = phi i64 [ 0, %133 ], [ %173, %139 ]
  %141 = trunc nuw nsw i64 %140 to i32
  %142 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %141
  %143 = load volatile i64, ptr %142, align 8, !tbaa !12
  %144 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %137, i64 %143)
  %145 = extractvalue { i64, i1 } %144, 1
  %146 = extractvalue { i64, i1 } %144, 0
  %147 = zext i1 %145 to i32
  tail call fastcc void @note(i32 noundef %147)
  %148 = trunc i64 %146 to i32
  tail call fastcc void @note(i32 noundef %148)
  %149 = lshr i64 %146, 32
  %150 = trunc nuw i64 %149 to i32
  tail call fastcc void @note(i32 noundef %150)
  %151 = tail call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 %137, i64 %143)
  %152 = extractvalue { i64, i1 } %151, 1
  %153 = extractvalue { i64, i1 } %151, 0
  %154 = zext i1 %152 to i32
  tail call fastcc void @note(i32 noundef %154)
  %155 = trunc i64 %153 to i32
  tail call fastcc void @note(i32 noundef %155)
  %156 = lshr i64 %153, 32
  %157 = trunc nuw i64 %156 to i32
  tail call fastcc void @note(i32 noundef %157)
  %158 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %137, i64 %143)
  %159 = extractvalue { i64, i1 } %158, 1
  %160 = extractvalue { i64, i1 } %158, 0
  %161 = zext i1 %159 to i32
  tail call fastcc void @note(i32 noundef %161)
  %162 = trunc i64 %160 to i32
  tail call fastcc void @note(i32 noundef %162)
  %163 = lshr i64 %160, 32
  %164 = trunc nuw i64 %163 to i32
  tail call fastcc void @note(i32 noundef %164)
  %165 = tail call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %137, i64 %143)
  %166 = extractvalue { i64, i1 } %165, 1
  %167 = zext i1 %166 to i32
  tail call fastcc void @note(i32 noundef %167)
  tail call fastcc void @note(i32 noundef %148)
  tail call fastcc void @note(i32 noundef %150)
  %168 = icmp ult i64 %137, %143
  %169 = zext i1 %168 to i32
  tail call fastcc void @note(i32 noundef %169)
  tail call fastcc void @note(i32 noundef %155)
  tail call fastcc void @note(i32 noundef %157)
  %170 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %137, i64 %143)
  %171 = extractvalue { i64, i1 } %170, 1
  %172 = zext i1 %171 to i32
  tail call fastcc void @note(i32 noundef %172)
  tail call fastcc void @note(i32 noundef %162)
  tail call fastcc void @note(i32 noundef %164)
  %173 = add nuw nsw i64 %140, 1
  %174 = icmp ult i64 %140, 16
  br i1 %174, label %139, label %175, !llvm.loop !17

175:
  %176 = add nuw nsw i64 %134, 1
  %177 = icmp ult i64 %134, 16
  br i1 %177, label %133, label %138, !llvm.loop !18

178:
  %179 = phi i32 [ 0, %138 ], [ %209, %208 ]
  %180 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %179
  %181 = load volatile i32, ptr %180, align 4, !tbaa !5
  %182 = trunc i32 %181 to i16
  %183 = and i32 %181, 255
  %184 = tail call i32 @llvm.abs.i32(i32 %181, i1 false)
  br label %185

185:
  %186 = phi i32 [ 0, %178 ], [ %206, %185 ]
  %187 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %186
  %188 = load volatile i32, ptr %187, align 4, !tbaa !5
  %189 = tail call i32 @llvm.uadd.sat.i32(i32 %181, i32 %188)
  tail call fastcc void @note(i32 noundef %189)
  %190 = tail call i32 @llvm.usub.sat.i32(i32 %181, i32 %188)
  tail call fastcc void @note(i32 noundef %190)
  %191 = tail call i32 @llvm.sadd.sat.i32(i32 %181, i32 %188)
  tail call fastcc void @note(i32 noundef %191)
  %192 = tail call i32 @llvm.ssub.sat.i32(i32 %181, i32 %188)
  tail call fastcc void @note(i32 noundef %192)
  %193 = trunc i32 %188 to i16
  %194 = tail call i16 @llvm.sadd.sat.i16(i16 %182, i16 %193)
  %195 = sext i16 %194 to i32
  tail call fastcc void @note(i32 noundef %195)
  %196 = and i32 %188, 255
  %197 = sub nsw i32 %183, %196
  %198 = tail call i32 @llvm.smax.i32(i32 %197, i32 0)
  tail call fastcc void @note(i32 noundef %198)
  tail call fastcc void @note(i32 noundef %184)
  %199 = icmp slt i32 %181, %188
  %200 = tail call i32 @llvm.smin.i32(i32 %181, i32 %188)
  tail call fastcc void @note(i32 noundef %200)
  %201 = tail call i32 @llvm.umax.i32(i32 %181, i32 %188)
  tail call fastcc void @note(i32 noundef %201)
  %202 = icmp sgt i32 %181, %188
  %203 = zext i1 %202 to i32
  %204 = sext i1 %199 to i32
  %205 = add nsw i32 %204, %203
  tail call fastcc void @note(i32 noundef %205)
  %206 = add nuw nsw i32 %186, 1
  %207 = icmp eq i32 %206, 22
  br i1 %207, label %208, label %185, !llvm.loop !19

208:
  %209 = add nuw nsw i32 %179, 1
  %210 = icmp eq i32 %209, 22
  br i1 %210, label %211, label %178, !llvm.loop !20

211:
  %212 = phi i64 [ %233, %232 ], [ 0, %208 ]
  %213 = trunc nuw nsw i64 %212 to i32
  %214 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %213
  %215 = load volatile i64, ptr %214, align 8, !tbaa !12
  br label %217

216:
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  ret i32 0

217:
  %218 = phi i64 [ 0, %211 ], [ %230, %217 ]
  %219 = trunc nuw nsw i64 %218 to i32
  %220 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %219
  %221 = load volatile i64, ptr %220, align 8, !tbaa !12
  %222 = tail call i64 @llvm.uadd.sat.i64(i64 %215, i64 %221)
  %223 = trunc i64 %222 to i32
  tail call fastcc void @note(i32 noundef %223)
  %224 = lshr i64 %222, 32
  %225 = trunc nuw i64 %224 to i32
  tail call fastcc void @note(i32 noundef %225)
  %226 = tail call i64 @llvm.usub.sat.i64(i64 %215, i64 %221)
  %227 = trunc i64 %226 to i32
  tail call fastcc void @note(i32 noundef %227)
  %228 = lshr i64 %226, 32
  %229 = trunc nuw i64 %228 to i32
  tail call fastcc void @note(i32 noundef %229)
  %230 = add nuw nsw i64 %218, 1
  %231 = icmp ult i64 %218, 16
  br i1 %231, label %217, label %232, !llvm.loop !21

232:
  %233 = add nuw nsw i64 %212, 1
  %234 = icmp ult i64 %212, 16
  br i1 %234, label %211, label %216, !llvm.loop !22
}

define internal fastcc void @note(i32 noundef %0) unnamed_addr #1 {
  %2 = load i32, ptr @digest, align 4, !tbaa !5
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !5
  ret void
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2

declare i32 @llvm.cttz.i32(i32, i1 immarg) #2

declare i32 @llvm.ctpop.i32(i32) #2

declare i16 @llvm.bswap.i16(i16) #2

declare i32 @llvm.bswap.i32(i32) #2

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2

declare i64 @llvm.cttz.i64(i64, i1 immarg) #2

declare i64 @llvm.ctpop.i64(i64) #2

declare i64 @llvm.bswap.i64(i64) #2

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #3 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !5
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !5
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.4, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !23
  %12 = zext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !24
}

declare { i32, i1 } @llvm.sadd.with.overflow.i32(i32, i32) #2

declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32) #2

declare { i32, i1 } @llvm.smul.with.overflow.i32(i32, i32) #2

declare { i32, i1 } @llvm.uadd.with.overflow.i32(i32, i32) #2

declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32) #2

declare { i16, i1 } @llvm.sadd.with.overflow.i16(i16, i16) #2

declare { i16, i1 } @llvm.ssub.with.overflow.i16(i16, i16) #2

declare { i16, i1 } @llvm.smul.with.overflow.i16(i16, i16) #2

declare { i8, i1 } @llvm.uadd.with.overflow.i8(i8, i8) #2

declare { i8, i1 } @llvm.usub.with.overflow.i8(i8, i8) #2

declare { i8, i1 } @llvm.umul.with.overflow.i8(i8, i8) #2

declare { i33, i1 } @llvm.sadd.with.overflow.i33(i33, i33) #2

declare { i64, i1 } @llvm.sadd.with.overflow.i64(i64, i64) #2

declare { i64, i1 } @llvm.ssub.with.overflow.i64(i64, i64) #2

declare { i64, i1 } @llvm.smul.with.overflow.i64(i64, i64) #2

declare { i64, i1 } @llvm.uadd.with.overflow.i64(i64, i64) #2

declare { i64, i1 } @llvm.umul.with.overflow.i64(i64, i64) #2

declare dso_local noundef i32 @putchar(i32 noundef) local_unnamed_addr #0

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #0

declare i32 @llvm.uadd.sat.i32(i32, i32) #4

declare i32 @llvm.usub.sat.i32(i32, i32) #4

declare i32 @llvm.abs.i32(i32, i1 immarg) #4

declare i32 @llvm.smin.i32(i32, i32) #4

declare i32 @llvm.umax.i32(i32, i32) #4

declare i32 @llvm.bitreverse.i32(i32) #4

declare i64 @llvm.uadd.sat.i64(i64, i64) #4

declare i64 @llvm.usub.sat.i64(i64, i64) #4

declare i32 @llvm.sadd.sat.i32(i32, i32) #4

declare i32 @llvm.ssub.sat.i32(i32, i32) #4

declare i32 @llvm.smax.i32(i32, i32) #4

declare i16 @llvm.sadd.sat.i16(i16, i16) #4

attributes #0 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nofree noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = !{!13, !13, i64 0}
!13 = !{!"long long", !7, i64 0}
!14 = distinct !{!14, !10, !11}
!15 = distinct !{!15, !10, !11}
!16 = distinct !{!16, !10, !11}
!17 = distinct !{!17, !10, !11}
!18 = distinct !{!18, !10, !11}
!19 = distinct !{!19, !10, !11}
!20 = distinct !{!20, !10, !11}
!21 = distinct !{!21, !10, !11}
!22 = distinct !{!22, !10, !11}
!23 = !{!7, !7, i64 0}
!24 = distinct !{!24, !10, !11}
