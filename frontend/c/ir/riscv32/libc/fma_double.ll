source_filename = "libc/fma_double.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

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
  br label %241

20:
  %21 = tail call double @llvm.fabs.f64(double %2)
  %22 = bitcast double %21 to i64
  %23 = icmp ugt i64 %22, 9218868437227405311
  br i1 %23, label %241, label %24

24:
  %25 = icmp eq i64 %22, 0
  br i1 %25, label %26, label %28

26:
  %27 = fmul double %0, %1
  br label %241

28:
  %29 = lshr i64 %4, 52
  %30 = trunc nuw nsw i64 %29 to i32
  %31 = and i32 %30, 2047
  %32 = icmp eq i32 %31, 0
  %33 = shl i64 %4, 11
  br i1 %32, label %34, label %39, !prof !5

34:
  %35 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %33, i1 true)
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
  br i1 %47, label %49, label %54, !prof !5

49:
  %50 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %48, i1 true)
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
  br i1 %62, label %64, label %69, !prof !5

64:
  %65 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %63, i1 true)
  %66 = trunc nuw nsw i64 %65 to i32
  %67 = shl i64 %63, %65
  %68 = sub nsw i32 1, %66
  br label %71

69:
  %70 = or i64 %63, -9223372036854775808
  br label %71

71:
  %72 = phi i64 [ %67, %64 ], [ %70, %69 ]
  %73 = phi i32 [ %68, %64 ], [ %61, %69 ]
  %74 = lshr i64 %42, 2
  %75 = and i64 %74, 4294967295
  %76 = and i64 %57, 4294967295
  %77 = mul nuw i64 %76, %75
  %78 = lshr i64 %42, 34
  %79 = mul nuw nsw i64 %76, %78
  %80 = lshr i64 %77, 32
  %81 = add nuw nsw i64 %80, %79
  %82 = lshr i64 %57, 32
  %83 = mul nuw i64 %82, %75
  %84 = and i64 %81, 4294967295
  %85 = add nuw i64 %84, %83
  %86 = mul nuw nsw i64 %82, %78
  %87 = lshr i64 %81, 32
  %88 = add nuw nsw i64 %87, %86
  %89 = lshr i64 %85, 32
  %90 = add nuw nsw i64 %88, %89
  %91 = shl i64 %85, 32
  %92 = and i64 %77, 4294967295
  %93 = or disjoint i64 %91, %92
  %94 = lshr i64 %72, 2
  %95 = add nsw i32 %43, -1022
  %96 = add nsw i32 %95, %58
  %97 = sub nsw i32 %96, %73
  %98 = icmp sgt i32 %97, 0
  %99 = select i1 %98, i32 %96, i32 %73
  %100 = sub nsw i32 0, %97
  %101 = icmp sgt i32 %97, -1
  br i1 %101, label %132, label %102

102:
  %103 = icmp ugt i32 %100, 63
  br i1 %103, label %104, label %118

104:
  %105 = sub nsw i32 -64, %97
  %106 = tail call i32 @llvm.umin.i32(i32 %105, i32 63)
  %107 = zext nneg i32 %106 to i64
  %108 = lshr i64 %90, %107
  %109 = shl nsw i64 -1, %107
  %110 = xor i64 %109, -1
  %111 = and i64 %90, %110
  %112 = icmp ne i64 %111, 0
  %113 = zext i1 %112 to i64
  %114 = icmp ne i64 %93, 0
  %115 = zext i1 %114 to i64
  %116 = or i64 %108, %115
  %117 = or i64 %116, %113
  br label %153

118:
  %119 = zext nneg i32 %100 to i64
  %120 = lshr i64 %90, %119
  %121 = add nsw i32 %97, 64
  %122 = zext nneg i32 %121 to i64
  %123 = shl i64 %90, %122
  %124 = lshr i64 %93, %119
  %125 = shl nsw i64 -1, %119
  %126 = xor i64 %125, -1
  %127 = and i64 %93, %126
  %128 = icmp ne i64 %127, 0
  %129 = zext i1 %128 to i64
  %130 = or i64 %123, %124
  %131 = or i64 %130, %129
  br label %153

132:
  %133 = icmp eq i32 %96, %73
  br i1 %133, label %153, label %134

134:
  %135 = icmp ugt i32 %97, 63
  br i1 %135, label %136, label %147

136:
  %137 = add nsw i32 %97, -64
  %138 = tail call i32 @llvm.umin.i32(i32 %137, i32 63)
  %139 = zext nneg i32 %138 to i64
  %140 = lshr i64 %94, %139
  %141 = shl nsw i64 -1, %139
  %142 = xor i64 %141, -1
  %143 = and i64 %94, %142
  %144 = icmp ne i64 %143, 0
  %145 = zext i1 %144 to i64
  %146 = or i64 %140, %145
  br label %153

147:
  %148 = zext nneg i32 %97 to i64
  %149 = lshr i64 %94, %148
  %150 = sub nuw nsw i32 64, %97
  %151 = zext nneg i32 %150 to i64
  %152 = shl i64 %94, %151
  br label %153

153:
  %154 = phi i64 [ %93, %136 ], [ %93, %147 ], [ %93, %132 ], [ %131, %118 ], [ %117, %104 ]
  %155 = phi i64 [ %90, %136 ], [ %90, %147 ], [ %90, %132 ], [ %120, %118 ], [ 0, %104 ]
  %156 = phi i64 [ 0, %136 ], [ %149, %147 ], [ %94, %132 ], [ %94, %118 ], [ %94, %104 ]
  %157 = phi i64 [ %146, %136 ], [ %152, %147 ], [ 0, %132 ], [ 0, %118 ], [ 0, %104 ]
  %158 = and i64 %6, -9223372036854775808
  %159 = icmp eq i64 %158, %8
  br i1 %159, label %166, label %160

160:
  %161 = xor i64 %156, -1
  %162 = icmp eq i64 %157, 0
  %163 = zext i1 %162 to i64
  %164 = add nsw i64 %163, %161
  %165 = sub i64 0, %157
  br label %166

166:
  %167 = phi i64 [ %164, %160 ], [ %156, %153 ]
  %168 = phi i64 [ %165, %160 ], [ %157, %153 ]
  %169 = add nsw i64 %167, %155
  %170 = add i64 %168, %154
  %171 = icmp ult i64 %170, %168
  %172 = zext i1 %171 to i64
  %173 = add nsw i64 %169, %172
  %174 = icmp sgt i64 %173, -1
  br i1 %174, label %182, label %175

175:
  %176 = xor i64 %173, -1
  %177 = icmp eq i64 %170, 0
  %178 = zext i1 %177 to i64
  %179 = add nuw nsw i64 %176, %178
  %180 = sub i64 0, %170
  %181 = xor i64 %8, -9223372036854775808
  br label %182

182:
  %183 = phi i64 [ %180, %175 ], [ %170, %166 ]
  %184 = phi i64 [ %179, %175 ], [ %173, %166 ]
  %185 = phi i64 [ %181, %175 ], [ %8, %166 ]
  %186 = or i64 %184, %183
  %187 = icmp eq i64 %186, 0
  br i1 %187, label %241, label %188

188:
  %189 = icmp eq i64 %184, 0
  %190 = select i1 %189, i32 -62, i32 2
  %191 = add nsw i32 %190, %99
  %192 = select i1 %189, i64 0, i64 %183
  %193 = select i1 %189, i64 %183, i64 %184
  %194 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %193, i1 true)
  %195 = trunc nuw nsw i64 %194 to i32
  %196 = shl i64 %193, %194
  %197 = lshr i64 %192, 1
  %198 = xor i32 %195, 63
  %199 = zext nneg i32 %198 to i64
  %200 = lshr i64 %197, %199
  %201 = shl i64 %192, %194
  %202 = icmp ne i64 %201, 0
  %203 = zext i1 %202 to i64
  %204 = or i64 %196, %203
  %205 = or i64 %204, %200
  %206 = sub nsw i32 %191, %195
  %207 = icmp sgt i32 %206, 2046
  br i1 %207, label %208, label %210, !prof !5

208:
  %209 = or i64 %185, 9218868437227405312
  br label %238

210:
  %211 = icmp slt i32 %206, 1
  br i1 %211, label %212, label %223, !prof !5

212:
  %213 = sub nsw i32 1, %206
  %214 = tail call i32 @llvm.umin.i32(i32 %213, i32 63)
  %215 = zext nneg i32 %214 to i64
  %216 = lshr i64 %205, %215
  %217 = shl nsw i64 -1, %215
  %218 = xor i64 %217, -1
  %219 = and i64 %205, %218
  %220 = icmp ne i64 %219, 0
  %221 = zext i1 %220 to i64
  %222 = or i64 %216, %221
  br label %223

223:
  %224 = phi i32 [ 1, %212 ], [ %206, %210 ]
  %225 = phi i64 [ %222, %212 ], [ %205, %210 ]
  %226 = lshr i64 %225, 11
  %227 = and i64 %225, 2047
  %228 = and i64 %226, 1
  %229 = or i64 %228, %227
  %230 = icmp ugt i64 %229, 1024
  %231 = add nuw nsw i32 %224, 4095
  %232 = zext nneg i32 %231 to i64
  %233 = shl i64 %232, 52
  %234 = zext i1 %230 to i64
  %235 = add i64 %226, %185
  %236 = add i64 %235, %233
  %237 = add i64 %236, %234
  br label %238

238:
  %239 = phi i64 [ %209, %208 ], [ %237, %223 ]
  %240 = bitcast i64 %239 to double
  br label %241

241:
  %242 = phi double [ %19, %17 ], [ %27, %26 ], [ %2, %20 ], [ %240, %238 ], [ 0.000000e+00, %182 ]
  ret double %242
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i64 @llvm.umax.i64(i64, i64) #2

declare i32 @llvm.umin.i32(i32, i32) #2

declare double @llvm.fabs.f64(double) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!"branch_weights", !"expected", i32 1, i32 2000}
