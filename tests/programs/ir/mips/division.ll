source_filename = "division.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@edges32 = internal constant [22 x i32] [i32 0, i32 1, i32 2, i32 3, i32 7, i32 10, i32 127, i32 128, i32 255, i32 32767, i32 32768, i32 65535, i32 65536, i32 305419896, i32 2147483647, i32 -2147483648, i32 -2147483647, i32 -559038737, i32 -32768, i32 -7, i32 -2, i32 -1], align 4
@.str = private unnamed_addr constant [21 x i8] c"32 bits by variables\00", align 1
@edges64 = internal constant [17 x i64] [i64 0, i64 1, i64 3, i64 10, i64 2147483647, i64 2147483648, i64 4294967295, i64 4294967296, i64 4294967297, i64 1311768467463790320, i64 9223372036854775807, i64 -9223372036854775808, i64 -81985529216486896, i64 -4294967296, i64 -2147483648, i64 -7, i64 -1], align 8
@.str.1 = private unnamed_addr constant [21 x i8] c"64 bits by variables\00", align 1
@.str.2 = private unnamed_addr constant [22 x i8] c"unsigned by constants\00", align 1
@.str.3 = private unnamed_addr constant [31 x i8] c"signed and narrow by constants\00", align 1
@.str.4 = private unnamed_addr constant [21 x i8] c"64 bits by constants\00", align 1
@main.rows = internal constant [9 x [3 x i32]] zeroinitializer, align 4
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
  br label %46

11:
  %12 = phi i32 [ 0, %2 ], [ %44, %43 ]
  %13 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %12
  %14 = load volatile i32, ptr %13, align 4, !tbaa !2
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %43, label %19

16:
  %17 = add nuw nsw i32 %3, 1
  %18 = icmp eq i32 %17, 22
  br i1 %18, label %10, label %2, !llvm.loop !6

19:
  %20 = udiv i32 %5, %14
  tail call fastcc void @note(i32 noundef signext %20)
  %21 = urem i32 %5, %14
  tail call fastcc void @note(i32 noundef signext %21)
  %22 = icmp ne i32 %14, -1
  %23 = or i1 %6, %22
  br i1 %23, label %24, label %29

24:
  %25 = sdiv i32 %5, %14
  tail call fastcc void @note(i32 noundef signext %25)
  %26 = srem i32 %5, %14
  tail call fastcc void @note(i32 noundef signext %26)
  %27 = and i32 %14, 255
  %28 = icmp eq i32 %27, 0
  br i1 %28, label %43, label %29

29:
  %30 = phi i32 [ %27, %24 ], [ 255, %19 ]
  %31 = trunc nuw i32 %30 to i8
  %32 = freeze i8 %7
  %33 = freeze i8 %31
  %34 = udiv i8 %32, %33
  %35 = zext i8 %34 to i32
  tail call fastcc void @note(i32 noundef signext %35)
  %36 = mul i8 %34, %33
  %37 = sub i8 %32, %36
  %38 = zext i8 %37 to i32
  tail call fastcc void @note(i32 noundef signext %38)
  %39 = shl i32 %14, 24
  %40 = ashr exact i32 %39, 24
  %41 = sdiv i32 %9, %40
  tail call fastcc void @note(i32 noundef signext %41)
  %42 = srem i32 %9, %40
  tail call fastcc void @note(i32 noundef signext %42)
  br label %43

43:
  %44 = add nuw nsw i32 %12, 1
  %45 = icmp eq i32 %44, 22
  br i1 %45, label %16, label %11, !llvm.loop !9

46:
  %47 = phi i64 [ 0, %10 ], [ %60, %59 ]
  %48 = trunc nuw nsw i64 %47 to i32
  %49 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %48
  %50 = load volatile i64, ptr %49, align 8, !tbaa !10
  %51 = icmp ne i64 %50, -9223372036854775808
  br label %53

52:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  br label %91

53:
  %54 = phi i64 [ 0, %46 ], [ %89, %88 ]
  %55 = trunc nuw nsw i64 %54 to i32
  %56 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %55
  %57 = load volatile i64, ptr %56, align 8, !tbaa !10
  %58 = icmp eq i64 %57, 0
  br i1 %58, label %88, label %62

59:
  %60 = add nuw nsw i64 %47, 1
  %61 = icmp ult i64 %47, 16
  br i1 %61, label %46, label %52, !llvm.loop !12

62:
  %63 = freeze i64 %50
  %64 = freeze i64 %57
  %65 = udiv i64 %63, %64
  %66 = trunc i64 %65 to i32
  tail call fastcc void @note(i32 noundef signext %66)
  %67 = lshr i64 %65, 32
  %68 = trunc nuw i64 %67 to i32
  tail call fastcc void @note(i32 noundef signext %68)
  %69 = mul i64 %65, %64
  %70 = sub i64 %63, %69
  %71 = trunc i64 %70 to i32
  tail call fastcc void @note(i32 noundef signext %71)
  %72 = lshr i64 %70, 32
  %73 = trunc nuw i64 %72 to i32
  tail call fastcc void @note(i32 noundef signext %73)
  %74 = icmp ne i64 %57, -1
  %75 = or i1 %51, %74
  br i1 %75, label %76, label %88

76:
  %77 = freeze i64 %50
  %78 = freeze i64 %57
  %79 = sdiv i64 %77, %78
  %80 = trunc i64 %79 to i32
  tail call fastcc void @note(i32 noundef signext %80)
  %81 = lshr i64 %79, 32
  %82 = trunc nuw i64 %81 to i32
  tail call fastcc void @note(i32 noundef signext %82)
  %83 = mul i64 %79, %78
  %84 = sub i64 %77, %83
  %85 = trunc i64 %84 to i32
  tail call fastcc void @note(i32 noundef signext %85)
  %86 = lshr i64 %84, 32
  %87 = trunc nuw i64 %86 to i32
  tail call fastcc void @note(i32 noundef signext %87)
  br label %88

88:
  %89 = add nuw nsw i64 %54, 1
  %90 = icmp ult i64 %54, 16
  br i1 %90, label %53, label %59, !llvm.loop !13

91:
  %92 = phi i32 [ 0, %52 ], [ %115, %91 ]
  %93 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %92
  %94 = load volatile i32, ptr %93, align 4, !tbaa !2
  %95 = freeze i32 %94
  %96 = udiv i32 %95, 3
  tail call fastcc void @note(i32 noundef signext %96)
  %97 = urem i32 %95, 3
  tail call fastcc void @note(i32 noundef signext %97)
  %98 = udiv i32 %95, 7
  tail call fastcc void @note(i32 noundef signext %98)
  %99 = urem i32 %95, 7
  tail call fastcc void @note(i32 noundef signext %99)
  %100 = udiv i32 %95, 10
  tail call fastcc void @note(i32 noundef signext %100)
  %101 = urem i32 %95, 10
  tail call fastcc void @note(i32 noundef signext %101)
  %102 = udiv i32 %95, 14
  tail call fastcc void @note(i32 noundef signext %102)
  %103 = urem i32 %95, 14
  tail call fastcc void @note(i32 noundef signext %103)
  %104 = lshr i32 %95, 4
  tail call fastcc void @note(i32 noundef signext %104)
  %105 = and i32 %95, 15
  tail call fastcc void @note(i32 noundef signext %105)
  %106 = udiv i32 %95, 641
  tail call fastcc void @note(i32 noundef signext %106)
  %107 = urem i32 %95, 641
  tail call fastcc void @note(i32 noundef signext %107)
  %108 = udiv i32 %95, 2147483647
  tail call fastcc void @note(i32 noundef signext %108)
  %109 = urem i32 %95, 2147483647
  tail call fastcc void @note(i32 noundef signext %109)
  %110 = icmp ugt i32 %95, -2147483648
  %111 = zext i1 %110 to i32
  tail call fastcc void @note(i32 noundef signext %111)
  %112 = icmp ult i32 %95, -2147483647
  %113 = add nsw i32 %95, 2147483647
  %114 = select i1 %112, i32 %95, i32 %113
  tail call fastcc void @note(i32 noundef signext %114)
  %115 = add nuw nsw i32 %92, 1
  %116 = icmp eq i32 %115, 22
  br i1 %116, label %117, label %91, !llvm.loop !14

117:
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  br label %118

118:
  %119 = phi i32 [ 0, %117 ], [ %165, %118 ]
  %120 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %119
  %121 = load volatile i32, ptr %120, align 4, !tbaa !2
  %122 = sdiv i32 %121, 2
  tail call fastcc void @note(i32 noundef signext %122)
  %123 = srem i32 %121, 2
  tail call fastcc void @note(i32 noundef signext %123)
  %124 = sdiv i32 %121, 3
  tail call fastcc void @note(i32 noundef signext %124)
  %125 = srem i32 %121, 3
  tail call fastcc void @note(i32 noundef signext %125)
  %126 = sdiv i32 %121, 7
  tail call fastcc void @note(i32 noundef signext %126)
  %127 = srem i32 %121, 7
  tail call fastcc void @note(i32 noundef signext %127)
  %128 = sdiv i32 %121, -5
  tail call fastcc void @note(i32 noundef signext %128)
  %129 = srem i32 %121, 5
  tail call fastcc void @note(i32 noundef signext %129)
  %130 = sdiv i32 %121, -8
  tail call fastcc void @note(i32 noundef signext %130)
  %131 = srem i32 %121, 8
  tail call fastcc void @note(i32 noundef signext %131)
  %132 = sdiv i32 %121, 1000
  tail call fastcc void @note(i32 noundef signext %132)
  %133 = srem i32 %121, 1000
  tail call fastcc void @note(i32 noundef signext %133)
  %134 = sdiv i32 %121, 1073741824
  tail call fastcc void @note(i32 noundef signext %134)
  %135 = srem i32 %121, 1073741824
  tail call fastcc void @note(i32 noundef signext %135)
  %136 = sdiv i32 %121, 2147483647
  tail call fastcc void @note(i32 noundef signext %136)
  %137 = srem i32 %121, 2147483647
  tail call fastcc void @note(i32 noundef signext %137)
  %138 = icmp eq i32 %121, -2147483648
  %139 = zext i1 %138 to i32
  tail call fastcc void @note(i32 noundef signext %139)
  %140 = srem i32 %121, -2147483648
  tail call fastcc void @note(i32 noundef signext %140)
  %141 = trunc i32 %121 to i8
  %142 = freeze i8 %141
  %143 = sdiv i8 %142, 3
  %144 = sext i8 %143 to i32
  tail call fastcc void @note(i32 noundef signext %144)
  %145 = mul i8 %143, 3
  %146 = sub i8 %142, %145
  %147 = sext i8 %146 to i32
  tail call fastcc void @note(i32 noundef signext %147)
  %148 = freeze i8 %141
  %149 = udiv i8 %148, 7
  %150 = zext nneg i8 %149 to i32
  tail call fastcc void @note(i32 noundef signext %150)
  %151 = mul i8 %149, 7
  %152 = sub i8 %148, %151
  %153 = zext nneg i8 %152 to i32
  tail call fastcc void @note(i32 noundef signext %153)
  %154 = trunc i32 %121 to i16
  %155 = sdiv i16 %154, -10
  %156 = sext i16 %155 to i32
  tail call fastcc void @note(i32 noundef signext %156)
  %157 = srem i16 %154, 10
  %158 = sext i16 %157 to i32
  tail call fastcc void @note(i32 noundef signext %158)
  %159 = freeze i16 %154
  %160 = udiv i16 %159, 1000
  %161 = zext nneg i16 %160 to i32
  tail call fastcc void @note(i32 noundef signext %161)
  %162 = mul i16 %160, 1000
  %163 = sub i16 %159, %162
  %164 = zext nneg i16 %163 to i32
  tail call fastcc void @note(i32 noundef signext %164)
  %165 = add nuw nsw i32 %119, 1
  %166 = icmp eq i32 %165, 22
  br i1 %166, label %167, label %118, !llvm.loop !15

167:
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  br label %168

168:
  %169 = phi i64 [ 0, %167 ], [ %231, %168 ]
  %170 = trunc nuw nsw i64 %169 to i32
  %171 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %170
  %172 = load volatile i64, ptr %171, align 8, !tbaa !10
  %173 = freeze i64 %172
  %174 = udiv i64 %173, 7
  %175 = trunc i64 %174 to i32
  tail call fastcc void @note(i32 noundef signext %175)
  %176 = lshr i64 %174, 32
  %177 = trunc nuw nsw i64 %176 to i32
  tail call fastcc void @note(i32 noundef signext %177)
  %178 = mul i64 %174, 7
  %179 = sub i64 %173, %178
  %180 = trunc nuw nsw i64 %179 to i32
  tail call fastcc void @note(i32 noundef signext %180)
  tail call fastcc void @note(i32 noundef signext 0)
  %181 = freeze i64 %172
  %182 = udiv i64 %181, 10
  %183 = trunc i64 %182 to i32
  tail call fastcc void @note(i32 noundef signext %183)
  %184 = lshr i64 %182, 32
  %185 = trunc nuw nsw i64 %184 to i32
  tail call fastcc void @note(i32 noundef signext %185)
  %186 = mul i64 %182, 10
  %187 = sub i64 %181, %186
  %188 = trunc nuw nsw i64 %187 to i32
  tail call fastcc void @note(i32 noundef signext %188)
  tail call fastcc void @note(i32 noundef signext 0)
  %189 = lshr i64 %172, 40
  %190 = trunc nuw nsw i64 %189 to i32
  tail call fastcc void @note(i32 noundef signext %190)
  tail call fastcc void @note(i32 noundef signext 0)
  %191 = trunc i64 %172 to i32
  tail call fastcc void @note(i32 noundef signext %191)
  %192 = lshr i64 %172, 32
  %193 = trunc nuw i64 %192 to i32
  %194 = and i32 %193, 255
  tail call fastcc void @note(i32 noundef signext %194)
  %195 = freeze i64 %172
  %196 = udiv i64 %195, 4294967297
  %197 = trunc nuw i64 %196 to i32
  tail call fastcc void @note(i32 noundef signext %197)
  tail call fastcc void @note(i32 noundef signext 0)
  %198 = mul i64 %196, 4294967297
  %199 = sub i64 %195, %198
  %200 = trunc i64 %199 to i32
  tail call fastcc void @note(i32 noundef signext %200)
  %201 = lshr i64 %199, 32
  %202 = trunc nuw nsw i64 %201 to i32
  tail call fastcc void @note(i32 noundef signext %202)
  %203 = freeze i64 %172
  %204 = sdiv i64 %203, 4
  %205 = trunc i64 %204 to i32
  tail call fastcc void @note(i32 noundef signext %205)
  %206 = lshr i64 %204, 32
  %207 = trunc nuw i64 %206 to i32
  tail call fastcc void @note(i32 noundef signext %207)
  %208 = mul i64 %204, 4
  %209 = sub i64 %203, %208
  %210 = trunc nsw i64 %209 to i32
  tail call fastcc void @note(i32 noundef signext %210)
  %211 = lshr i64 %209, 32
  %212 = trunc nuw i64 %211 to i32
  tail call fastcc void @note(i32 noundef signext %212)
  %213 = sdiv i64 %172, -3
  %214 = trunc i64 %213 to i32
  tail call fastcc void @note(i32 noundef signext %214)
  %215 = lshr i64 %213, 32
  %216 = trunc nuw i64 %215 to i32
  tail call fastcc void @note(i32 noundef signext %216)
  %217 = srem i64 %172, 3
  %218 = trunc nsw i64 %217 to i32
  tail call fastcc void @note(i32 noundef signext %218)
  %219 = lshr i64 %217, 32
  %220 = trunc nuw i64 %219 to i32
  tail call fastcc void @note(i32 noundef signext %220)
  %221 = freeze i64 %172
  %222 = sdiv i64 %221, 8589934592
  %223 = trunc nsw i64 %222 to i32
  tail call fastcc void @note(i32 noundef signext %223)
  %224 = lshr i64 %222, 32
  %225 = trunc nuw i64 %224 to i32
  tail call fastcc void @note(i32 noundef signext %225)
  %226 = mul i64 %222, 8589934592
  %227 = sub i64 %221, %226
  %228 = trunc i64 %227 to i32
  tail call fastcc void @note(i32 noundef signext %228)
  %229 = lshr i64 %227, 32
  %230 = trunc nuw i64 %229 to i32
  tail call fastcc void @note(i32 noundef signext %230)
  %231 = add nuw nsw i64 %169, 1
  %232 = icmp ult i64 %169, 16
  br i1 %232, label %168, label %233, !llvm.loop !16

233:
  tail call fastcc void @report(ptr noundef nonnull @.str.4)
  br label %235

234:
  tail call fastcc void @report(ptr noundef nonnull @.str.5)
  ret i32 0

235:
  %236 = phi i32 [ 0, %233 ], [ %241, %235 ]
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 4, ptr %1, align 4, !tbaa !2
  %237 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %238 = getelementptr inbounds [3 x i32], ptr @main.rows, i32 %237
  %239 = getelementptr inbounds [3 x i32], ptr @main.rows, i32 %236
  %240 = tail call fastcc i32 @elements_between(ptr noundef nonnull %238, ptr noundef nonnull %239)
  tail call fastcc void @note(i32 noundef signext %240)
  %241 = add nuw nsw i32 %236, 1
  %242 = icmp eq i32 %241, 9
  br i1 %242, label %234, label %235, !llvm.loop !17
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #2 {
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
  %3 = tail call i32 @putchar(i32 noundef signext 32)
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
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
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

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #0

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
