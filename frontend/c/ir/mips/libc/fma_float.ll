source_filename = "libc/fma_float.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local float @fmaf(float noundef %0, float noundef %1, float noundef %2) local_unnamed_addr #0 {
  %4 = bitcast float %0 to i32
  %5 = bitcast float %1 to i32
  %6 = bitcast float %2 to i32
  %7 = xor i32 %5, %4
  %8 = and i32 %7, -2147483648
  %9 = tail call float @llvm.fabs.f32(float %0)
  %10 = bitcast float %9 to i32
  %11 = add nsw i32 %10, -1
  %12 = tail call float @llvm.fabs.f32(float %1)
  %13 = bitcast float %12 to i32
  %14 = add nsw i32 %13, -1
  %15 = tail call range(i32 -1, 2147483647) i32 @llvm.umax.i32(i32 %11, i32 %14)
  %16 = icmp ugt i32 %15, 2139095038
  br i1 %16, label %17, label %20

17:
  %18 = fmul float %0, %1
  %19 = fadd float %18, %2
  br label %221

20:
  %21 = tail call float @llvm.fabs.f32(float %2)
  %22 = bitcast float %21 to i32
  %23 = icmp ugt i32 %22, 2139095039
  br i1 %23, label %221, label %24

24:
  %25 = icmp eq i32 %22, 0
  br i1 %25, label %26, label %28

26:
  %27 = fmul float %0, %1
  br label %221

28:
  %29 = lshr i32 %4, 23
  %30 = and i32 %29, 255
  %31 = icmp eq i32 %30, 0
  %32 = shl i32 %4, 8
  br i1 %31, label %33, label %37, !prof !2

33:
  %34 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %32, i1 false)
  %35 = shl i32 %32, %34
  %36 = sub nsw i32 1, %34
  br label %39

37:
  %38 = or i32 %32, -2147483648
  br label %39

39:
  %40 = phi i32 [ %35, %33 ], [ %38, %37 ]
  %41 = phi i32 [ %36, %33 ], [ %30, %37 ]
  %42 = lshr i32 %5, 23
  %43 = and i32 %42, 255
  %44 = icmp eq i32 %43, 0
  %45 = shl i32 %5, 8
  br i1 %44, label %46, label %50, !prof !2

46:
  %47 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %45, i1 false)
  %48 = shl i32 %45, %47
  %49 = sub nsw i32 1, %47
  br label %52

50:
  %51 = or i32 %45, -2147483648
  br label %52

52:
  %53 = phi i32 [ %48, %46 ], [ %51, %50 ]
  %54 = phi i32 [ %49, %46 ], [ %43, %50 ]
  %55 = lshr i32 %6, 23
  %56 = and i32 %55, 255
  %57 = icmp eq i32 %56, 0
  %58 = shl i32 %6, 8
  br i1 %57, label %59, label %63, !prof !2

59:
  %60 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %58, i1 false)
  %61 = shl i32 %58, %60
  %62 = sub nsw i32 1, %60
  br label %65

63:
  %64 = or i32 %58, -2147483648
  br label %65

65:
  %66 = phi i32 [ %61, %59 ], [ %64, %63 ]
  %67 = phi i32 [ %62, %59 ], [ %56, %63 ]
  %68 = lshr i32 %40, 2
  %69 = and i32 %68, 65535
  %70 = and i32 %53, 65535
  %71 = mul nuw i32 %70, %69
  %72 = lshr i32 %40, 18
  %73 = mul nuw nsw i32 %70, %72
  %74 = lshr i32 %71, 16
  %75 = add nuw nsw i32 %74, %73
  %76 = lshr i32 %53, 16
  %77 = mul nuw i32 %76, %69
  %78 = and i32 %75, 65535
  %79 = add nuw i32 %78, %77
  %80 = mul nuw nsw i32 %76, %72
  %81 = lshr i32 %75, 16
  %82 = add nuw nsw i32 %81, %80
  %83 = lshr i32 %79, 16
  %84 = add nuw nsw i32 %82, %83
  %85 = shl i32 %79, 16
  %86 = and i32 %71, 65535
  %87 = or disjoint i32 %85, %86
  %88 = lshr i32 %66, 2
  %89 = add nsw i32 %41, -126
  %90 = add nsw i32 %89, %54
  %91 = sub nsw i32 %90, %67
  %92 = icmp sgt i32 %91, 0
  %93 = select i1 %92, i32 %90, i32 %67
  %94 = sub nsw i32 0, %91
  %95 = icmp sgt i32 %91, -1
  br i1 %95, label %120, label %96

96:
  %97 = icmp ugt i32 %94, 31
  br i1 %97, label %98, label %111

98:
  %99 = sub nsw i32 -32, %91
  %100 = tail call i32 @llvm.umin.i32(i32 %99, i32 31)
  %101 = lshr i32 %84, %100
  %102 = shl nsw i32 -1, %100
  %103 = xor i32 %102, -1
  %104 = and i32 %84, %103
  %105 = icmp ne i32 %104, 0
  %106 = zext i1 %105 to i32
  %107 = icmp ne i32 %87, 0
  %108 = zext i1 %107 to i32
  %109 = or i32 %101, %108
  %110 = or i32 %109, %106
  br label %137

111:
  %112 = lshr i32 %84, %94
  %113 = shl nsw i32 -1, %94
  %114 = xor i32 %113, -1
  %115 = and i32 %87, %114
  %116 = icmp ne i32 %115, 0
  %117 = zext i1 %116 to i32
  %118 = tail call i32 @llvm.fshr.i32(i32 %84, i32 %87, i32 %94)
  %119 = or i32 %118, %117
  br label %137

120:
  %121 = icmp eq i32 %90, %67
  br i1 %121, label %137, label %122

122:
  %123 = icmp ugt i32 %91, 31
  br i1 %123, label %124, label %134

124:
  %125 = add nsw i32 %91, -32
  %126 = tail call i32 @llvm.umin.i32(i32 %125, i32 31)
  %127 = lshr i32 %88, %126
  %128 = shl nsw i32 -1, %126
  %129 = xor i32 %128, -1
  %130 = and i32 %88, %129
  %131 = icmp ne i32 %130, 0
  %132 = zext i1 %131 to i32
  %133 = or i32 %127, %132
  br label %137

134:
  %135 = lshr i32 %88, %91
  %136 = tail call i32 @llvm.fshr.i32(i32 %88, i32 0, i32 %91)
  br label %137

137:
  %138 = phi i32 [ %87, %124 ], [ %87, %134 ], [ %87, %120 ], [ %119, %111 ], [ %110, %98 ]
  %139 = phi i32 [ %84, %124 ], [ %84, %134 ], [ %84, %120 ], [ %112, %111 ], [ 0, %98 ]
  %140 = phi i32 [ %133, %124 ], [ %136, %134 ], [ 0, %120 ], [ 0, %111 ], [ 0, %98 ]
  %141 = phi i32 [ 0, %124 ], [ %135, %134 ], [ %88, %120 ], [ %88, %111 ], [ %88, %98 ]
  %142 = and i32 %6, -2147483648
  %143 = icmp eq i32 %142, %8
  br i1 %143, label %150, label %144

144:
  %145 = xor i32 %141, -1
  %146 = icmp eq i32 %140, 0
  %147 = zext i1 %146 to i32
  %148 = add nsw i32 %147, %145
  %149 = sub i32 0, %140
  br label %150

150:
  %151 = phi i32 [ %148, %144 ], [ %141, %137 ]
  %152 = phi i32 [ %149, %144 ], [ %140, %137 ]
  %153 = add nsw i32 %151, %139
  %154 = add i32 %152, %138
  %155 = icmp ult i32 %154, %152
  %156 = zext i1 %155 to i32
  %157 = add nsw i32 %153, %156
  %158 = icmp sgt i32 %157, -1
  br i1 %158, label %166, label %159

159:
  %160 = xor i32 %157, -1
  %161 = icmp eq i32 %154, 0
  %162 = zext i1 %161 to i32
  %163 = add nuw nsw i32 %160, %162
  %164 = sub i32 0, %154
  %165 = xor i32 %8, -2147483648
  br label %166

166:
  %167 = phi i32 [ %164, %159 ], [ %154, %150 ]
  %168 = phi i32 [ %163, %159 ], [ %157, %150 ]
  %169 = phi i32 [ %165, %159 ], [ %8, %150 ]
  %170 = or i32 %168, %167
  %171 = icmp eq i32 %170, 0
  br i1 %171, label %221, label %172

172:
  %173 = icmp eq i32 %168, 0
  %174 = select i1 %173, i32 -30, i32 2
  %175 = add nsw i32 %174, %93
  %176 = select i1 %173, i32 0, i32 %167
  %177 = select i1 %173, i32 %167, i32 %168
  %178 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %177, i1 false)
  %179 = shl i32 %177, %178
  %180 = lshr i32 %176, 1
  %181 = sub nsw i32 31, %178
  %182 = lshr i32 %180, %181
  %183 = or i32 %182, %179
  %184 = shl i32 %176, %178
  %185 = icmp ne i32 %184, 0
  %186 = zext i1 %185 to i32
  %187 = or i32 %183, %186
  %188 = sub nsw i32 %175, %178
  %189 = icmp sgt i32 %188, 254
  br i1 %189, label %190, label %192, !prof !2

190:
  %191 = or i32 %169, 2139095040
  br label %218

192:
  %193 = icmp slt i32 %188, 1
  br i1 %193, label %194, label %204, !prof !2

194:
  %195 = sub nsw i32 1, %188
  %196 = tail call i32 @llvm.umin.i32(i32 %195, i32 31)
  %197 = lshr i32 %187, %196
  %198 = shl nsw i32 -1, %196
  %199 = xor i32 %198, -1
  %200 = and i32 %187, %199
  %201 = icmp ne i32 %200, 0
  %202 = zext i1 %201 to i32
  %203 = or i32 %197, %202
  br label %204

204:
  %205 = phi i32 [ 1, %194 ], [ %188, %192 ]
  %206 = phi i32 [ %203, %194 ], [ %187, %192 ]
  %207 = lshr i32 %206, 8
  %208 = and i32 %206, 255
  %209 = and i32 %207, 1
  %210 = or i32 %209, %208
  %211 = icmp ugt i32 %210, 128
  %212 = shl nuw nsw i32 %205, 23
  %213 = zext i1 %211 to i32
  %214 = add i32 %169, -8388608
  %215 = add i32 %214, %212
  %216 = add i32 %215, %207
  %217 = add i32 %216, %213
  br label %218

218:
  %219 = phi i32 [ %191, %190 ], [ %217, %204 ]
  %220 = bitcast i32 %219 to float
  br label %221

221:
  %222 = phi float [ %19, %17 ], [ %27, %26 ], [ %2, %20 ], [ %220, %218 ], [ 0.000000e+00, %166 ]
  ret float %222
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

declare i32 @llvm.umax.i32(i32, i32) #2

declare i32 @llvm.umin.i32(i32, i32) #2

declare i32 @llvm.fshr.i32(i32, i32, i32) #2

declare float @llvm.fabs.f32(float) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"branch_weights", !"expected", i32 1, i32 2000}
