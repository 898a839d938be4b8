source_filename = "builtins.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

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
  %2 = phi i32 [ 0, %0 ], [ %22, %1 ]
  %3 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %2
  %4 = load volatile i32, ptr %3, align 4, !tbaa !2
  %5 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %4, i1 false)
  tail call fastcc void @note(i32 noundef signext %5)
  %6 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %4, i1 false)
  tail call fastcc void @note(i32 noundef signext %6)
  %7 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %4)
  tail call fastcc void @note(i32 noundef signext %7)
  %8 = and i32 %7, 1
  tail call fastcc void @note(i32 noundef signext %8)
  %9 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %4, i1 true)
  %10 = add nuw nsw i32 %9, 1
  %11 = icmp eq i32 %4, 0
  %12 = select i1 %11, i32 0, i32 %10
  tail call fastcc void @note(i32 noundef signext %12)
  %13 = ashr i32 %4, 31
  %14 = xor i32 %13, %4
  %15 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %14, i1 false)
  %16 = add nsw i32 %15, -1
  tail call fastcc void @note(i32 noundef signext %16)
  %17 = trunc i32 %4 to i16
  %18 = tail call i16 @llvm.bswap.i16(i16 %17)
  %19 = zext i16 %18 to i32
  tail call fastcc void @note(i32 noundef signext %19)
  %20 = tail call i32 @llvm.bswap.i32(i32 %4)
  tail call fastcc void @note(i32 noundef signext %20)
  %21 = tail call noundef i32 @llvm.bitreverse.i32(i32 %4)
  tail call fastcc void @note(i32 noundef signext %21)
  %22 = add nuw nsw i32 %2, 1
  %23 = icmp eq i32 %22, 22
  br i1 %23, label %24, label %1, !llvm.loop !6

24:
  %25 = phi i64 [ %39, %24 ], [ 0, %1 ]
  %26 = trunc nuw nsw i64 %25 to i32
  %27 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %26
  %28 = load volatile i64, ptr %27, align 8, !tbaa !9
  %29 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %28, i1 false)
  %30 = trunc nuw nsw i64 %29 to i32
  tail call fastcc void @note(i32 noundef signext %30)
  %31 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %28, i1 false)
  %32 = trunc nuw nsw i64 %31 to i32
  tail call fastcc void @note(i32 noundef signext %32)
  %33 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %28)
  %34 = trunc nuw nsw i64 %33 to i32
  tail call fastcc void @note(i32 noundef signext %34)
  %35 = tail call i64 @llvm.bswap.i64(i64 %28)
  %36 = trunc i64 %35 to i32
  tail call fastcc void @note(i32 noundef signext %36)
  %37 = lshr i64 %35, 32
  %38 = trunc nuw i64 %37 to i32
  tail call fastcc void @note(i32 noundef signext %38)
  %39 = add nuw nsw i64 %25, 1
  %40 = icmp ult i64 %25, 16
  br i1 %40, label %24, label %41, !llvm.loop !11

41:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  br label %42

42:
  %43 = phi i32 [ 0, %41 ], [ %127, %126 ]
  %44 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %43
  %45 = load volatile i32, ptr %44, align 4, !tbaa !2
  %46 = trunc i32 %45 to i16
  %47 = trunc i32 %45 to i8
  %48 = zext i32 %45 to i33
  br label %50

49:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  br label %129

50:
  %51 = phi i32 [ 0, %42 ], [ %124, %50 ]
  %52 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %51
  %53 = load volatile i32, ptr %52, align 4, !tbaa !2
  %54 = tail call { i32, i1 } @llvm.sadd.with.overflow.i32(i32 %45, i32 %53)
  %55 = extractvalue { i32, i1 } %54, 1
  %56 = extractvalue { i32, i1 } %54, 0
  %57 = zext i1 %55 to i32
  tail call fastcc void @note(i32 noundef signext %57)
  tail call fastcc void @note(i32 noundef signext %56)
  %58 = ashr i32 %56, 31
  tail call fastcc void @note(i32 noundef signext %58)
  %59 = tail call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %45, i32 %53)
  %60 = extractvalue { i32, i1 } %59, 1
  %61 = extractvalue { i32, i1 } %59, 0
  %62 = zext i1 %60 to i32
  tail call fastcc void @note(i32 noundef signext %62)
  tail call fastcc void @note(i32 noundef signext %61)
  %63 = ashr i32 %61, 31
  tail call fastcc void @note(i32 noundef signext %63)
  %64 = tail call { i32, i1 } @llvm.smul.with.overflow.i32(i32 %45, i32 %53)
  %65 = extractvalue { i32, i1 } %64, 1
  %66 = extractvalue { i32, i1 } %64, 0
  %67 = zext i1 %65 to i32
  tail call fastcc void @note(i32 noundef signext %67)
  tail call fastcc void @note(i32 noundef signext %66)
  %68 = ashr i32 %66, 31
  tail call fastcc void @note(i32 noundef signext %68)
  %69 = tail call { i32, i1 } @llvm.uadd.with.overflow.i32(i32 %45, i32 %53)
  %70 = extractvalue { i32, i1 } %69, 1
  %71 = zext i1 %70 to i32
  tail call fastcc void @note(i32 noundef signext %71)
  tail call fastcc void @note(i32 noundef signext %56)
  tail call fastcc void @note(i32 noundef signext 0)
  %72 = icmp ult i32 %45, %53
  %73 = zext i1 %72 to i32
  tail call fastcc void @note(i32 noundef signext %73)
  tail call fastcc void @note(i32 noundef signext %61)
  tail call fastcc void @note(i32 noundef signext 0)
  %74 = tail call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %45, i32 %53)
  %75 = extractvalue { i32, i1 } %74, 1
  %76 = zext i1 %75 to i32
  tail call fastcc void @note(i32 noundef signext %76)
  tail call fastcc void @note(i32 noundef signext %66)
  tail call fastcc void @note(i32 noundef signext 0)
  %77 = trunc i32 %53 to i16
  %78 = tail call { i16, i1 } @llvm.sadd.with.overflow.i16(i16 %46, i16 %77)
  %79 = extractvalue { i16, i1 } %78, 1
  %80 = extractvalue { i16, i1 } %78, 0
  %81 = zext i1 %79 to i32
  tail call fastcc void @note(i32 noundef signext %81)
  %82 = sext i16 %80 to i32
  tail call fastcc void @note(i32 noundef signext %82)
  %83 = ashr i16 %80, 15
  %84 = sext i16 %83 to i32
  tail call fastcc void @note(i32 noundef signext %84)
  %85 = tail call { i16, i1 } @llvm.ssub.with.overflow.i16(i16 %46, i16 %77)
  %86 = extractvalue { i16, i1 } %85, 1
  %87 = extractvalue { i16, i1 } %85, 0
  %88 = zext i1 %86 to i32
  tail call fastcc void @note(i32 noundef signext %88)
  %89 = sext i16 %87 to i32
  tail call fastcc void @note(i32 noundef signext %89)
  %90 = ashr i16 %87, 15
  %91 = sext i16 %90 to i32
  tail call fastcc void @note(i32 noundef signext %91)
  %92 = tail call { i16, i1 } @llvm.smul.with.overflow.i16(i16 %46, i16 %77)
  %93 = extractvalue { i16, i1 } %92, 1
  %94 = extractvalue { i16, i1 } %92, 0
  %95 = zext i1 %93 to i32
  tail call fastcc void @note(i32 noundef signext %95)
  %96 = sext i16 %94 to i32
  tail call fastcc void @note(i32 noundef signext %96)
  %97 = ashr i16 %94, 15
  %98 = sext i16 %97 to i32
  tail call fastcc void @note(i32 noundef signext %98)
  %99 = trunc i32 %53 to i8
  %100 = tail call { i8, i1 } @llvm.uadd.with.overflow.i8(i8 %47, i8 %99)
  %101 = extractvalue { i8, i1 } %100, 1
  %102 = extractvalue { i8, i1 } %100, 0
  %103 = zext i1 %101 to i32
  tail call fastcc void @note(i32 noundef signext %103)
  %104 = zext i8 %102 to i32
  tail call fastcc void @note(i32 noundef signext %104)
  tail call fastcc void @note(i32 noundef signext 0)
  %105 = tail call { i8, i1 } @llvm.usub.with.overflow.i8(i8 %47, i8 %99)
  %106 = extractvalue { i8, i1 } %105, 1
  %107 = extractvalue { i8, i1 } %105, 0
  %108 = zext i1 %106 to i32
  tail call fastcc void @note(i32 noundef signext %108)
  %109 = zext i8 %107 to i32
  tail call fastcc void @note(i32 noundef signext %109)
  tail call fastcc void @note(i32 noundef signext 0)
  %110 = tail call { i8, i1 } @llvm.umul.with.overflow.i8(i8 %47, i8 %99)
  %111 = extractvalue { i8, i1 } %110, 1
  %112 = extractvalue { i8, i1 } %110, 0
  %113 = zext i1 %111 to i32
  tail call fastcc void @note(i32 noundef signext %113)
  %114 = zext i8 %112 to i32
  tail call fastcc void @note(i32 noundef signext %114)
  tail call fastcc void @note(i32 noundef signext 0)
  %115 = sext i32 %53 to i33
  %116 = tail call { i33, i1 } @llvm.sadd.with.overflow.i33(i33 %48, i33 %115)
  %117 = extractvalue { i33, i1 } %116, 1
  %118 = extractvalue { i33, i1 } %116, 0
  %119 = trunc i33 %118 to i32
  %120 = sext i32 %119 to i33
  %121 = icmp ne i33 %118, %120
  %122 = or i1 %117, %121
  %123 = zext i1 %122 to i32
  tail call fastcc void @note(i32 noundef signext %123)
  tail call fastcc void @note(i32 noundef signext %119)
  %124 = add nuw nsw i32 %51, 1
  %125 = icmp eq i32 %124, 22
  br i1 %125, label %126, label %50, !llvm.loop !12

126:
  %127 = add nuw nsw i32 %43, 1
  %128 = icmp eq i32 %127, 22
  br i1 %128, label %49, label %42, !llvm.loop !13

129:
  %130 = phi i64 [ 0, %49 ], [ %172, %171 ]
  %131 = trunc nuw nsw i64 %130 to i32
  %132 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %131
  %133 = load volatile i64, ptr %132, align 8, !tbaa !9
  br label %135

134:
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  br label %174

135:
  %136 = phi i64 [ 0, %129 ], [ %169, %135 ]
  %137 = trunc nuw nsw i64 %136 to i32
  %138 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %137
  %139 = load volatile i64, ptr %138, align 8, !tbaa !9
  %140 = tail call { i64, i1 } @llvm.sadd.with.overflow.i64(i64 %133, i64 %139)
  %141 = extractvalue { i64, i1 } %140, 1
  %142 = extractvalue { i64, i1 } %140, 0
  %143 = zext i1 %141 to i32
  tail call fastcc void @note(i32 noundef signext %143)
  %144 = trunc i64 %142 to i32
  tail call fastcc void @note(i32 noundef signext %144)
  %145 = lshr i64 %142, 32
  %146 = trunc nuw i64 %145 to i32
  tail call fastcc void @note(i32 noundef signext %146)
  %147 = tail call { i64, i1 } @llvm.ssub.with.overflow.i64(i64 %133, i64 %139)
  %148 = extractvalue { i64, i1 } %147, 1
  %149 = extractvalue { i64, i1 } %147, 0
  %150 = zext i1 %148 to i32
  tail call fastcc void @note(i32 noundef signext %150)
  %151 = trunc i64 %149 to i32
  tail call fastcc void @note(i32 noundef signext %151)
  %152 = lshr i64 %149, 32
  %153 = trunc nuw i64 %152 to i32
  tail call fastcc void @note(i32 noundef signext %153)
  %154 = tail call { i64, i1 } @llvm.smul.with.overflow.i64(i64 %133, i64 %139)
  %155 = extractvalue { i64, i1 } %154, 1
  %156 = extractvalue { i64, i1 } %154, 0
  %157 = zext i1 %155 to i32
  tail call fastcc void @note(i32 noundef signext %157)
  %158 = trunc i64 %156 to i32
  tail call fastcc void @note(i32 noundef signext %158)
  %159 = lshr i64 %156, 32
  %160 = trunc nuw i64 %159 to i32
  tail call fastcc void @note(i32 noundef signext %160)
  %161 = tail call { i64, i1 } @llvm.uadd.with.overflow.i64(i64 %133, i64 %139)
  %162 = extractvalue { i64, i1 } %161, 1
  %163 = zext i1 %162 to i32
  tail call fastcc void @note(i32 noundef signext %163)
  tail call fastcc void @note(i32 noundef signext %144)
  tail call fastcc void @note(i32 noundef signext %146)
  %164 = icmp ult i64 %133, %139
  %165 = zext i1 %164 to i32
  tail call fastcc void @note(i32 noundef signext %165)
  tail call fastcc void @note(i32 noundef signext %151)
  tail call fastcc void @note(i32 noundef signext %153)
  %166 = tail call { i64, i1 } @llvm.umul.with.overflow.i64(i64 %133, i64 %139)
  %167 = extractvalue { i64, i1 } %166, 1
  %168 = zext i1 %167 to i32
  tail call fastcc void @note(i32 noundef signext %168)
  tail call fastcc void @note(i32 noundef signext %158)
  tail call fastcc void @note(i32 noundef signext %160)
  %169 = add nuw nsw i64 %136, 1
  %170 = icmp ult i64 %136, 16
  br i1 %170, label %135, label %171, !llvm.loop !14

171:
  %172 = add nuw nsw i64 %130, 1
  %173 = icmp ult i64 %130, 16
  br i1 %173, label %129, label %134, !llvm.loop !15

174:
  %175 = phi i32 [ 0, %134 ], [ %205, %204 ]
  %176 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %175
  %177 = load volatile i32, ptr %176, align 4, !tbaa !2
  %178 = trunc i32 %177 to i16
  %179 = and i32 %177, 255
  %180 = tail call i32 @llvm.abs.i32(i32 %177, i1 false)
  br label %181

181:
  %182 = phi i32 [ 0, %174 ], [ %202, %181 ]
  %183 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %182
  %184 = load volatile i32, ptr %183, align 4, !tbaa !2
  %185 = tail call i32 @llvm.uadd.sat.i32(i32 %177, i32 %184)
  tail call fastcc void @note(i32 noundef signext %185)
  %186 = tail call i32 @llvm.usub.sat.i32(i32 %177, i32 %184)
  tail call fastcc void @note(i32 noundef signext %186)
  %187 = tail call i32 @llvm.sadd.sat.i32(i32 %177, i32 %184)
  tail call fastcc void @note(i32 noundef signext %187)
  %188 = tail call i32 @llvm.ssub.sat.i32(i32 %177, i32 %184)
  tail call fastcc void @note(i32 noundef signext %188)
  %189 = trunc i32 %184 to i16
  %190 = tail call i16 @llvm.sadd.sat.i16(i16 %178, i16 %189)
  %191 = sext i16 %190 to i32
  tail call fastcc void @note(i32 noundef signext %191)
  %192 = and i32 %184, 255
  %193 = sub nsw i32 %179, %192
  %194 = tail call i32 @llvm.smax.i32(i32 %193, i32 0)
  tail call fastcc void @note(i32 noundef signext %194)
  tail call fastcc void @note(i32 noundef signext %180)
  %195 = icmp slt i32 %177, %184
  %196 = tail call i32 @llvm.smin.i32(i32 %177, i32 %184)
  tail call fastcc void @note(i32 noundef signext %196)
  %197 = tail call i32 @llvm.umax.i32(i32 %177, i32 %184)
  tail call fastcc void @note(i32 noundef signext %197)
  %198 = icmp sgt i32 %177, %184
  %199 = zext i1 %198 to i32
  %200 = sext i1 %195 to i32
  %201 = add nsw i32 %200, %199
  tail call fastcc void @note(i32 noundef signext %201)
  %202 = add nuw nsw i32 %182, 1
  %203 = icmp eq i32 %202, 22
  br i1 %203, label %204, label %181, !llvm.loop !16

204:
  %205 = add nuw nsw i32 %175, 1
  %206 = icmp eq i32 %205, 22
  br i1 %206, label %207, label %174, !llvm.loop !17

207:
  %208 = phi i64 [ %229, %228 ], [ 0, %204 ]
  %209 = trunc nuw nsw i64 %208 to i32
  %210 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %209
  %211 = load volatile i64, ptr %210, align 8, !tbaa !9
  br label %213

212:
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  ret i32 0

213:
  %214 = phi i64 [ 0, %207 ], [ %226, %213 ]
  %215 = trunc nuw nsw i64 %214 to i32
  %216 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %215
  %217 = load volatile i64, ptr %216, align 8, !tbaa !9
  %218 = tail call i64 @llvm.uadd.sat.i64(i64 %211, i64 %217)
  %219 = trunc i64 %218 to i32
  tail call fastcc void @note(i32 noundef signext %219)
  %220 = lshr i64 %218, 32
  %221 = trunc nuw i64 %220 to i32
  tail call fastcc void @note(i32 noundef signext %221)
  %222 = tail call i64 @llvm.usub.sat.i64(i64 %211, i64 %217)
  %223 = trunc i64 %222 to i32
  tail call fastcc void @note(i32 noundef signext %223)
  %224 = lshr i64 %222, 32
  %225 = trunc nuw i64 %224 to i32
  tail call fastcc void @note(i32 noundef signext %225)
  %226 = add nuw nsw i64 %214, 1
  %227 = icmp ult i64 %214, 16
  br i1 %227, label %213, label %228, !llvm.loop !18

228:
  %229 = add nuw nsw i64 %208, 1
  %230 = icmp ult i64 %208, 16
  br i1 %230, label %207, label %212, !llvm.loop !19
}

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #1 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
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
  %3 = tail call i32 @putchar(i32 noundef signext 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !2
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !2
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.4, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !20
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !21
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

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #0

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

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
!9 = !{!10, !10, i64 0}
!10 = !{!"long long", !4, i64 0}
!11 = distinct !{!11, !7, !8}
!12 = distinct !{!12, !7, !8}
!13 = distinct !{!13, !7, !8}
!14 = distinct !{!14, !7, !8}
!15 = distinct !{!15, !7, !8}
!16 = distinct !{!16, !7, !8}
!17 = distinct !{!17, !7, !8}
!18 = distinct !{!18, !7, !8}
!19 = distinct !{!19, !7, !8}
!20 = !{!4, !4, i64 0}
!21 = distinct !{!21, !7, !8}
