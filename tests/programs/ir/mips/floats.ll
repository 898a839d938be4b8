source_filename = "floats.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@values = internal constant [19 x double] [double 0.000000e+00, double -0.000000e+00, double 1.000000e+00, double -1.500000e+00, double 1.000000e-01, double 3.000000e+00, double 2.557500e+02, double 0x4170000010000000, double 0xC1E0000000000000, double 0x41EFFFFFE0000000, double 1.000000e+18, double 0x47EFFFFFE0000000, double 0x3810000000000000, double 0x36A0000000000000, double 0x7FEFFFFFFFFFFFFF, double 4.940660e-324, double 0x7FF0000000000000, double 0xFFF0000000000000, double 0x7FFC000000000000], align 8
@.str = private unnamed_addr constant [17 x i8] c"float arithmetic\00", align 1
@.str.1 = private unnamed_addr constant [18 x i8] c"float comparisons\00", align 1
@.str.2 = private unnamed_addr constant [24 x i8] c"float signs and classes\00", align 1
@edges32 = internal constant [22 x i32] [i32 0, i32 1, i32 2, i32 3, i32 7, i32 10, i32 127, i32 128, i32 255, i32 32767, i32 32768, i32 65535, i32 65536, i32 305419896, i32 2147483647, i32 -2147483648, i32 -2147483647, i32 -559038737, i32 -32768, i32 -7, i32 -2, i32 -1], align 4
@edges64 = internal constant [17 x i64] [i64 0, i64 1, i64 3, i64 10, i64 2147483647, i64 2147483648, i64 4294967295, i64 4294967296, i64 4294967297, i64 1311768467463790320, i64 9223372036854775807, i64 -9223372036854775808, i64 -81985529216486896, i64 -4294967296, i64 -2147483648, i64 -7, i64 -1], align 8
@.str.3 = private unnamed_addr constant [18 x i8] c"float conversions\00", align 1
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.5 = private unnamed_addr constant [18 x i8] c"double arithmetic\00", align 1
@.str.6 = private unnamed_addr constant [19 x i8] c"double comparisons\00", align 1
@.str.7 = private unnamed_addr constant [25 x i8] c"double signs and classes\00", align 1
@.str.8 = private unnamed_addr constant [19 x i8] c"double conversions\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  tail call fastcc void @exercise_float()
  tail call fastcc void @exercise_double()
  ret i32 0
}

define internal fastcc void @exercise_float() unnamed_addr #1 {
  br label %1

1:
  %2 = phi i32 [ 0, %0 ], [ %6, %5 ]
  %3 = getelementptr inbounds [19 x double], ptr @values, i32 0, i32 %2
  br label %8

4:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  br label %37

5:
  %6 = add nuw nsw i32 %2, 1
  %7 = icmp eq i32 %6, 19
  br i1 %7, label %4, label %1, !llvm.loop !2

8:
  %9 = phi i32 [ 0, %1 ], [ %35, %8 ]
  %10 = load volatile double, ptr %3, align 8, !tbaa !5
  %11 = fptrunc double %10 to float
  %12 = getelementptr inbounds [19 x double], ptr @values, i32 0, i32 %9
  %13 = load volatile double, ptr %12, align 8, !tbaa !5
  %14 = fptrunc double %13 to float
  %15 = fadd float %11, %14
  %16 = fcmp uno float %15, 0.000000e+00
  %17 = bitcast float %15 to i32
  %18 = select i1 %16, i32 1, i32 %17
  tail call fastcc void @note(i32 noundef signext %18)
  %19 = fsub float %11, %14
  %20 = fcmp uno float %19, 0.000000e+00
  %21 = bitcast float %19 to i32
  %22 = select i1 %20, i32 1, i32 %21
  tail call fastcc void @note(i32 noundef signext %22)
  %23 = fmul float %11, %14
  %24 = fcmp uno float %23, 0.000000e+00
  %25 = bitcast float %23 to i32
  %26 = select i1 %24, i32 1, i32 %25
  tail call fastcc void @note(i32 noundef signext %26)
  %27 = fdiv float %11, %14
  %28 = fcmp uno float %27, 0.000000e+00
  %29 = bitcast float %27 to i32
  %30 = select i1 %28, i32 1, i32 %29
  tail call fastcc void @note(i32 noundef signext %30)
  %31 = fadd float %23, %11
  %32 = fcmp uno float %31, 0.000000e+00
  %33 = bitcast float %31 to i32
  %34 = select i1 %32, i32 1, i32 %33
  tail call fastcc void @note(i32 noundef signext %34)
  %35 = add nuw nsw i32 %9, 1
  %36 = icmp eq i32 %35, 19
  br i1 %36, label %5, label %8, !llvm.loop !9

37:
  %38 = phi i32 [ 0, %4 ], [ %42, %41 ]
  %39 = getelementptr inbounds [19 x double], ptr @values, i32 0, i32 %38
  br label %44

40:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  br label %80

41:
  %42 = add nuw nsw i32 %38, 1
  %43 = icmp eq i32 %42, 19
  br i1 %43, label %40, label %37, !llvm.loop !10

44:
  %45 = phi i32 [ 0, %37 ], [ %77, %76 ]
  %46 = load volatile double, ptr %39, align 8, !tbaa !5
  %47 = fptrunc double %46 to float
  %48 = getelementptr inbounds [19 x double], ptr @values, i32 0, i32 %45
  %49 = load volatile double, ptr %48, align 8, !tbaa !5
  %50 = fptrunc double %49 to float
  %51 = fcmp oeq float %47, %50
  %52 = zext i1 %51 to i32
  tail call fastcc void @note(i32 noundef signext %52)
  %53 = fcmp une float %47, %50
  %54 = zext i1 %53 to i32
  tail call fastcc void @note(i32 noundef signext %54)
  %55 = fcmp olt float %47, %50
  %56 = zext i1 %55 to i32
  tail call fastcc void @note(i32 noundef signext %56)
  %57 = fcmp ole float %47, %50
  %58 = zext i1 %57 to i32
  tail call fastcc void @note(i32 noundef signext %58)
  %59 = fcmp ogt float %47, %50
  %60 = zext i1 %59 to i32
  tail call fastcc void @note(i32 noundef signext %60)
  %61 = fcmp oge float %47, %50
  %62 = zext i1 %61 to i32
  tail call fastcc void @note(i32 noundef signext %62)
  %63 = xor i1 %55, true
  %64 = zext i1 %63 to i32
  tail call fastcc void @note(i32 noundef signext %64)
  %65 = xor i1 %61, true
  %66 = zext i1 %65 to i32
  tail call fastcc void @note(i32 noundef signext %66)
  %67 = fcmp uno float %47, %50
  %68 = zext i1 %67 to i32
  tail call fastcc void @note(i32 noundef signext %68)
  %69 = fcmp one float %47, %50
  %70 = zext i1 %69 to i32
  tail call fastcc void @note(i32 noundef signext %70)
  %71 = select i1 %55, float %47, float %50
  %72 = fcmp uno float %71, 0.000000e+00
  %73 = bitcast float %71 to i32
  %74 = select i1 %72, i32 1, i32 %73
  tail call fastcc void @note(i32 noundef signext %74)
  br i1 %59, label %76, label %75

75:
  tail call fastcc void @note(i32 noundef signext %38)
  br label %76

76:
  %77 = add nuw nsw i32 %45, 1
  %78 = icmp eq i32 %77, 19
  br i1 %78, label %41, label %44, !llvm.loop !11

79:
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  br label %119

80:
  %81 = phi i32 [ 0, %40 ], [ %117, %116 ]
  %82 = getelementptr inbounds [19 x double], ptr @values, i32 0, i32 %81
  %83 = load volatile double, ptr %82, align 8, !tbaa !5
  %84 = fptrunc double %83 to float
  %85 = fneg float %84
  %86 = fcmp uno float %84, 0.000000e+00
  %87 = bitcast float %85 to i32
  %88 = select i1 %86, i32 1, i32 %87
  tail call fastcc void @note(i32 noundef signext %88)
  %89 = tail call float @llvm.fabs.f32(float %84)
  %90 = bitcast float %89 to i32
  %91 = select i1 %86, i32 1, i32 %90
  tail call fastcc void @note(i32 noundef signext %91)
  %92 = tail call float @llvm.sqrt.f32(float %84)
  %93 = fcmp uno float %92, 0.000000e+00
  %94 = bitcast float %92 to i32
  %95 = select i1 %93, i32 1, i32 %94
  tail call fastcc void @note(i32 noundef signext %95)
  %96 = zext i1 %86 to i32
  tail call fastcc void @note(i32 noundef signext %96)
  %97 = fcmp oeq float %89, 0x7FF0000000000000
  %98 = zext i1 %97 to i32
  tail call fastcc void @note(i32 noundef signext %98)
  %99 = fcmp one float %89, 0x7FF0000000000000
  %100 = zext i1 %99 to i32
  tail call fastcc void @note(i32 noundef signext %100)
  %101 = tail call i1 @llvm.is.fpclass.f32(float %84, i32 264)
  %102 = zext i1 %101 to i32
  tail call fastcc void @note(i32 noundef signext %102)
  %103 = fcmp one float %84, 0.000000e+00
  %104 = fcmp olt float %89, 0x3810000000000000
  %105 = xor i1 %97, true
  %106 = and i1 %104, %105
  %107 = and i1 %103, %106
  %108 = zext i1 %107 to i32
  tail call fastcc void @note(i32 noundef signext %108)
  %109 = fcmp ord float %84, 0.000000e+00
  br i1 %109, label %110, label %116

110:
  %111 = bitcast double %83 to i64
  %112 = lshr i64 %111, 63
  %113 = trunc nuw nsw i64 %112 to i32
  tail call fastcc void @note(i32 noundef signext %113)
  %114 = tail call float @llvm.copysign.f32(float 2.000000e+00, float %84)
  %115 = bitcast float %114 to i32
  tail call fastcc void @note(i32 noundef signext %115)
  br label %116

116:
  %117 = add nuw nsw i32 %81, 1
  %118 = icmp eq i32 %117, 19
  br i1 %118, label %79, label %80, !llvm.loop !12

119:
  %120 = phi i32 [ 0, %79 ], [ %174, %173 ]
  %121 = getelementptr inbounds [19 x double], ptr @values, i32 0, i32 %120
  %122 = load volatile double, ptr %121, align 8, !tbaa !5
  %123 = fptrunc double %122 to float
  %124 = fpext float %123 to double
  %125 = fcmp uno float %123, 0.000000e+00
  %126 = bitcast double %124 to i64
  %127 = select i1 %125, i64 1, i64 %126
  %128 = trunc i64 %127 to i32
  tail call fastcc void @note(i32 noundef signext %128)
  %129 = lshr i64 %127, 32
  %130 = trunc nuw i64 %129 to i32
  tail call fastcc void @note(i32 noundef signext %130)
  %131 = bitcast float %123 to i32
  %132 = select i1 %125, i32 1, i32 %131
  tail call fastcc void @note(i32 noundef signext %132)
  %133 = tail call float @llvm.fabs.f32(float %123)
  %134 = fcmp olt float %133, 1.280000e+02
  br i1 %134, label %135, label %138

135:
  %136 = fptosi float %123 to i8
  %137 = sext i8 %136 to i32
  tail call fastcc void @note(i32 noundef signext %137)
  br label %138

138:
  %139 = fcmp ogt float %123, -1.000000e+00
  %140 = fcmp olt float %123, 6.553600e+04
  %141 = and i1 %139, %140
  br i1 %141, label %142, label %145

142:
  %143 = fptoui float %123 to i16
  %144 = zext i16 %143 to i32
  tail call fastcc void @note(i32 noundef signext %144)
  br label %145

145:
  %146 = fcmp oge float %123, 0xC1E0000000000000
  %147 = fcmp olt float %123, 0x41E0000000000000
  %148 = and i1 %146, %147
  br i1 %148, label %149, label %151

149:
  %150 = fptosi float %123 to i32
  tail call fastcc void @note(i32 noundef signext %150)
  br label %151

151:
  %152 = fcmp olt float %123, 0x41F0000000000000
  %153 = and i1 %139, %152
  br i1 %153, label %154, label %156

154:
  %155 = fptoui float %123 to i32
  tail call fastcc void @note(i32 noundef signext %155)
  br label %156

156:
  %157 = fcmp oge float %123, 0xC3E0000000000000
  %158 = fcmp olt float %123, 0x43E0000000000000
  %159 = and i1 %157, %158
  br i1 %159, label %160, label %165

160:
  %161 = fptosi float %123 to i64
  %162 = trunc i64 %161 to i32
  tail call fastcc void @note(i32 noundef signext %162)
  %163 = lshr i64 %161, 32
  %164 = trunc nuw i64 %163 to i32
  tail call fastcc void @note(i32 noundef signext %164)
  br label %165

165:
  %166 = fcmp olt float %123, 0x43F0000000000000
  %167 = and i1 %139, %166
  br i1 %167, label %168, label %173

168:
  %169 = fptoui float %123 to i64
  %170 = trunc i64 %169 to i32
  tail call fastcc void @note(i32 noundef signext %170)
  %171 = lshr i64 %169, 32
  %172 = trunc nuw i64 %171 to i32
  tail call fastcc void @note(i32 noundef signext %172)
  br label %173

173:
  %174 = add nuw nsw i32 %120, 1
  %175 = icmp eq i32 %174, 19
  br i1 %175, label %176, label %119, !llvm.loop !13

176:
  %177 = phi i32 [ %193, %176 ], [ 0, %173 ]
  %178 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %177
  %179 = load volatile i32, ptr %178, align 4, !tbaa !14
  %180 = uitofp i32 %179 to float
  %181 = bitcast float %180 to i32
  tail call fastcc void @note(i32 noundef signext %181)
  %182 = sitofp i32 %179 to float
  %183 = bitcast float %182 to i32
  tail call fastcc void @note(i32 noundef signext %183)
  %184 = trunc i32 %179 to i8
  %185 = sitofp i8 %184 to float
  %186 = bitcast float %185 to i32
  tail call fastcc void @note(i32 noundef signext %186)
  %187 = trunc i32 %179 to i16
  %188 = uitofp i16 %187 to float
  %189 = bitcast float %188 to i32
  tail call fastcc void @note(i32 noundef signext %189)
  %190 = icmp ugt i32 %179, 3
  %191 = uitofp i1 %190 to float
  %192 = bitcast float %191 to i32
  tail call fastcc void @note(i32 noundef signext %192)
  %193 = add nuw nsw i32 %177, 1
  %194 = icmp eq i32 %193, 22
  br i1 %194, label %195, label %176, !llvm.loop !16

195:
  %196 = phi i64 [ %204, %195 ], [ 0, %176 ]
  %197 = trunc nuw nsw i64 %196 to i32
  %198 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %197
  %199 = load volatile i64, ptr %198, align 8, !tbaa !17
  %200 = uitofp i64 %199 to float
  %201 = bitcast float %200 to i32
  tail call fastcc void @note(i32 noundef signext %201)
  %202 = sitofp i64 %199 to float
  %203 = bitcast float %202 to i32
  tail call fastcc void @note(i32 noundef signext %203)
  %204 = add nuw nsw i64 %196, 1
  %205 = icmp ult i64 %196, 16
  br i1 %205, label %195, label %206, !llvm.loop !19

206:
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  ret void
}

define internal fastcc void @exercise_double() unnamed_addr #1 {
  br label %1

1:
  %2 = phi i32 [ 0, %0 ], [ %6, %5 ]
  %3 = getelementptr inbounds [19 x double], ptr @values, i32 0, i32 %2
  br label %8

4:
  tail call fastcc void @report(ptr noundef nonnull @.str.5)
  br label %50

5:
  %6 = add nuw nsw i32 %2, 1
  %7 = icmp eq i32 %6, 19
  br i1 %7, label %4, label %1, !llvm.loop !20

8:
  %9 = phi i32 [ 0, %1 ], [ %48, %8 ]
  %10 = load volatile double, ptr %3, align 8, !tbaa !5
  %11 = getelementptr inbounds [19 x double], ptr @values, i32 0, i32 %9
  %12 = load volatile double, ptr %11, align 8, !tbaa !5
  %13 = fadd double %10, %12
  %14 = fcmp uno double %13, 0.000000e+00
  %15 = bitcast double %13 to i64
  %16 = select i1 %14, i64 1, i64 %15
  %17 = trunc i64 %16 to i32
  tail call fastcc void @note(i32 noundef signext %17)
  %18 = lshr i64 %16, 32
  %19 = trunc nuw i64 %18 to i32
  tail call fastcc void @note(i32 noundef signext %19)
  %20 = fsub double %10, %12
  %21 = fcmp uno double %20, 0.000000e+00
  %22 = bitcast double %20 to i64
  %23 = select i1 %21, i64 1, i64 %22
  %24 = trunc i64 %23 to i32
  tail call fastcc void @note(i32 noundef signext %24)
  %25 = lshr i64 %23, 32
  %26 = trunc nuw i64 %25 to i32
  tail call fastcc void @note(i32 noundef signext %26)
  %27 = fmul double %10, %12
  %28 = fcmp uno double %27, 0.000000e+00
  %29 = bitcast double %27 to i64
  %30 = select i1 %28, i64 1, i64 %29
  %31 = trunc i64 %30 to i32
  tail call fastcc void @note(i32 noundef signext %31)
  %32 = lshr i64 %30, 32
  %33 = trunc nuw i64 %32 to i32
  tail call fastcc void @note(i32 noundef signext %33)
  %34 = fdiv double %10, %12
  %35 = fcmp uno double %34, 0.000000e+00
  %36 = bitcast double %34 to i64
  %37 = select i1 %35, i64 1, i64 %36
  %38 = trunc i64 %37 to i32
  tail call fastcc void @note(i32 noundef signext %38)
  %39 = lshr i64 %37, 32
  %40 = trunc nuw i64 %39 to i32
  tail call fastcc void @note(i32 noundef signext %40)
  %41 = fadd double %10, %27
  %42 = fcmp uno double %41, 0.000000e+00
  %43 = bitcast double %41 to i64
  %44 = select i1 %42, i64 1, i64 %43
  %45 = trunc i64 %44 to i32
  tail call fastcc void @note(i32 noundef signext %45)
  %46 = lshr i64 %44, 32
  %47 = trunc nuw i64 %46 to i32
  tail call fastcc void @note(i32 noundef signext %47)
  %48 = add nuw nsw i32 %9, 1
  %49 = icmp eq i32 %48, 19
  br i1 %49, label %5, label %8, !llvm.loop !21

50:
  %51 = phi i32 [ 0, %4 ], [ %55, %54 ]
  %52 = getelementptr inbounds [19 x double], ptr @values, i32 0, i32 %51
  br label %57

53:
  tail call fastcc void @report(ptr noundef nonnull @.str.6)
  br label %94

54:
  %55 = add nuw nsw i32 %51, 1
  %56 = icmp eq i32 %55, 19
  br i1 %56, label %53, label %50, !llvm.loop !22

57:
  %58 = phi i32 [ 0, %50 ], [ %91, %90 ]
  %59 = load volatile double, ptr %52, align 8, !tbaa !5
  %60 = getelementptr inbounds [19 x double], ptr @values, i32 0, i32 %58
  %61 = load volatile double, ptr %60, align 8, !tbaa !5
  %62 = fcmp oeq double %59, %61
  %63 = zext i1 %62 to i32
  tail call fastcc void @note(i32 noundef signext %63)
  %64 = fcmp une double %59, %61
  %65 = zext i1 %64 to i32
  tail call fastcc void @note(i32 noundef signext %65)
  %66 = fcmp olt double %59, %61
  %67 = zext i1 %66 to i32
  tail call fastcc void @note(i32 noundef signext %67)
  %68 = fcmp ole double %59, %61
  %69 = zext i1 %68 to i32
  tail call fastcc void @note(i32 noundef signext %69)
  %70 = fcmp ogt double %59, %61
  %71 = zext i1 %70 to i32
  tail call fastcc void @note(i32 noundef signext %71)
  %72 = fcmp oge double %59, %61
  %73 = zext i1 %72 to i32
  tail call fastcc void @note(i32 noundef signext %73)
  %74 = xor i1 %66, true
  %75 = zext i1 %74 to i32
  tail call fastcc void @note(i32 noundef signext %75)
  %76 = xor i1 %72, true
  %77 = zext i1 %76 to i32
  tail call fastcc void @note(i32 noundef signext %77)
  %78 = fcmp uno double %59, %61
  %79 = zext i1 %78 to i32
  tail call fastcc void @note(i32 noundef signext %79)
  %80 = fcmp one double %59, %61
  %81 = zext i1 %80 to i32
  tail call fastcc void @note(i32 noundef signext %81)
  %82 = select i1 %66, double %59, double %61
  %83 = fcmp uno double %82, 0.000000e+00
  %84 = bitcast double %82 to i64
  %85 = select i1 %83, i64 1, i64 %84
  %86 = trunc i64 %85 to i32
  tail call fastcc void @note(i32 noundef signext %86)
  %87 = lshr i64 %85, 32
  %88 = trunc nuw i64 %87 to i32
  tail call fastcc void @note(i32 noundef signext %88)
  br i1 %70, label %90, label %89

89:
  tail call fastcc void @note(i32 noundef signext %51)
  br label %90

90:
  %91 = add nuw nsw i32 %58, 1
  %92 = icmp eq i32 %91, 19
  br i1 %92, label %54, label %57, !llvm.loop !23

93:
  tail call fastcc void @report(ptr noundef nonnull @.str.7)
  br label %144

94:
  %95 = phi i32 [ 0, %53 ], [ %142, %141 ]
  %96 = getelementptr inbounds [19 x double], ptr @values, i32 0, i32 %95
  %97 = load volatile double, ptr %96, align 8, !tbaa !5
  %98 = fneg double %97
  %99 = fcmp uno double %97, 0.000000e+00
  %100 = bitcast double %98 to i64
  %101 = select i1 %99, i64 1, i64 %100
  %102 = trunc i64 %101 to i32
  tail call fastcc void @note(i32 noundef signext %102)
  %103 = lshr i64 %101, 32
  %104 = trunc nuw i64 %103 to i32
  tail call fastcc void @note(i32 noundef signext %104)
  %105 = tail call double @llvm.fabs.f64(double %97)
  %106 = bitcast double %105 to i64
  %107 = select i1 %99, i64 1, i64 %106
  %108 = trunc i64 %107 to i32
  tail call fastcc void @note(i32 noundef signext %108)
  %109 = lshr i64 %107, 32
  %110 = trunc nuw nsw i64 %109 to i32
  tail call fastcc void @note(i32 noundef signext %110)
  %111 = tail call double @llvm.sqrt.f64(double %97)
  %112 = fcmp uno double %111, 0.000000e+00
  %113 = bitcast double %111 to i64
  %114 = select i1 %112, i64 1, i64 %113
  %115 = trunc i64 %114 to i32
  tail call fastcc void @note(i32 noundef signext %115)
  %116 = lshr i64 %114, 32
  %117 = trunc nuw i64 %116 to i32
  tail call fastcc void @note(i32 noundef signext %117)
  %118 = zext i1 %99 to i32
  tail call fastcc void @note(i32 noundef signext %118)
  %119 = fcmp oeq double %105, 0x7FF0000000000000
  %120 = zext i1 %119 to i32
  tail call fastcc void @note(i32 noundef signext %120)
  %121 = fcmp one double %105, 0x7FF0000000000000
  %122 = zext i1 %121 to i32
  tail call fastcc void @note(i32 noundef signext %122)
  %123 = tail call i1 @llvm.is.fpclass.f64(double %97, i32 264)
  %124 = zext i1 %123 to i32
  tail call fastcc void @note(i32 noundef signext %124)
  %125 = fcmp one double %97, 0.000000e+00
  %126 = fcmp olt double %105, 0x10000000000000
  %127 = xor i1 %119, true
  %128 = and i1 %126, %127
  %129 = and i1 %125, %128
  %130 = zext i1 %129 to i32
  tail call fastcc void @note(i32 noundef signext %130)
  %131 = fcmp ord double %97, 0.000000e+00
  br i1 %131, label %132, label %141

132:
  %133 = bitcast double %97 to i64
  %134 = lshr i64 %133, 63
  %135 = trunc nuw nsw i64 %134 to i32
  tail call fastcc void @note(i32 noundef signext %135)
  %136 = tail call double @llvm.copysign.f64(double 2.000000e+00, double %97)
  %137 = bitcast double %136 to i64
  %138 = trunc i64 %137 to i32
  tail call fastcc void @note(i32 noundef signext %138)
  %139 = lshr i64 %137, 32
  %140 = trunc nuw i64 %139 to i32
  tail call fastcc void @note(i32 noundef signext %140)
  br label %141

141:
  %142 = add nuw nsw i32 %95, 1
  %143 = icmp eq i32 %142, 19
  br i1 %143, label %93, label %94, !llvm.loop !24

144:
  %145 = phi i32 [ 0, %93 ], [ %199, %198 ]
  %146 = getelementptr inbounds [19 x double], ptr @values, i32 0, i32 %145
  %147 = load volatile double, ptr %146, align 8, !tbaa !5
  %148 = fcmp uno double %147, 0.000000e+00
  %149 = bitcast double %147 to i64
  %150 = select i1 %148, i64 1, i64 %149
  %151 = trunc i64 %150 to i32
  tail call fastcc void @note(i32 noundef signext %151)
  %152 = lshr i64 %150, 32
  %153 = trunc nuw i64 %152 to i32
  tail call fastcc void @note(i32 noundef signext %153)
  %154 = fptrunc double %147 to float
  %155 = fcmp uno float %154, 0.000000e+00
  %156 = bitcast float %154 to i32
  %157 = select i1 %155, i32 1, i32 %156
  tail call fastcc void @note(i32 noundef signext %157)
  %158 = tail call double @llvm.fabs.f64(double %147)
  %159 = fcmp olt double %158, 1.280000e+02
  br i1 %159, label %160, label %163

160:
  %161 = fptosi double %147 to i8
  %162 = sext i8 %161 to i32
  tail call fastcc void @note(i32 noundef signext %162)
  br label %163

163:
  %164 = fcmp ogt double %147, -1.000000e+00
  %165 = fcmp olt double %147, 6.553600e+04
  %166 = and i1 %164, %165
  br i1 %166, label %167, label %170

167:
  %168 = fptoui double %147 to i16
  %169 = zext i16 %168 to i32
  tail call fastcc void @note(i32 noundef signext %169)
  br label %170

170:
  %171 = fcmp oge double %147, 0xC1E0000000000000
  %172 = fcmp olt double %147, 0x41E0000000000000
  %173 = and i1 %171, %172
  br i1 %173, label %174, label %176

174:
  %175 = fptosi double %147 to i32
  tail call fastcc void @note(i32 noundef signext %175)
  br label %176

176:
  %177 = fcmp olt double %147, 0x41F0000000000000
  %178 = and i1 %164, %177
  br i1 %178, label %179, label %181

179:
  %180 = fptoui double %147 to i32
  tail call fastcc void @note(i32 noundef signext %180)
  br label %181

181:
  %182 = fcmp oge double %147, 0xC3E0000000000000
  %183 = fcmp olt double %147, 0x43E0000000000000
  %184 = and i1 %182, %183
  br i1 %184, label %185, label %190

185:
  %186 = fptosi double %147 to i64
  %187 = trunc i64 %186 to i32
  tail call fastcc void @note(i32 noundef signext %187)
  %188 = lshr i64 %186, 32
  %189 = trunc nuw i64 %188 to i32
  tail call fastcc void @note(i32 noundef signext %189)
  br label %190

190:
  %191 = fcmp olt double %147, 0x43F0000000000000
  %192 = and i1 %164, %191
  br i1 %192, label %193, label %198

193:
  %194 = fptoui double %147 to i64
  %195 = trunc i64 %194 to i32
  tail call fastcc void @note(i32 noundef signext %195)
  %196 = lshr i64 %194, 32
  %197 = trunc nuw i64 %196 to i32
  tail call fastcc void @note(i32 noundef signext %197)
  br label %198

198:
  %199 = add nuw nsw i32 %145, 1
  %200 = icmp eq i32 %199, 19
  br i1 %200, label %201, label %144, !llvm.loop !25

201:
  %202 = phi i32 [ %233, %201 ], [ 0, %198 ]
  %203 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %202
  %204 = load volatile i32, ptr %203, align 4, !tbaa !14
  %205 = uitofp i32 %204 to double
  %206 = bitcast double %205 to i64
  %207 = trunc i64 %206 to i32
  tail call fastcc void @note(i32 noundef signext %207)
  %208 = lshr i64 %206, 32
  %209 = trunc nuw nsw i64 %208 to i32
  tail call fastcc void @note(i32 noundef signext %209)
  %210 = sitofp i32 %204 to double
  %211 = bitcast double %210 to i64
  %212 = trunc i64 %211 to i32
  tail call fastcc void @note(i32 noundef signext %212)
  %213 = lshr i64 %211, 32
  %214 = trunc nuw i64 %213 to i32
  tail call fastcc void @note(i32 noundef signext %214)
  %215 = trunc i32 %204 to i8
  %216 = sitofp i8 %215 to double
  %217 = bitcast double %216 to i64
  %218 = trunc i64 %217 to i32
  tail call fastcc void @note(i32 noundef signext %218)
  %219 = lshr i64 %217, 32
  %220 = trunc nuw i64 %219 to i32
  tail call fastcc void @note(i32 noundef signext %220)
  %221 = trunc i32 %204 to i16
  %222 = uitofp i16 %221 to double
  %223 = bitcast double %222 to i64
  %224 = trunc i64 %223 to i32
  tail call fastcc void @note(i32 noundef signext %224)
  %225 = lshr i64 %223, 32
  %226 = trunc nuw nsw i64 %225 to i32
  tail call fastcc void @note(i32 noundef signext %226)
  %227 = icmp ugt i32 %204, 3
  %228 = uitofp i1 %227 to double
  %229 = bitcast double %228 to i64
  %230 = trunc i64 %229 to i32
  tail call fastcc void @note(i32 noundef signext %230)
  %231 = lshr i64 %229, 32
  %232 = trunc nuw nsw i64 %231 to i32
  tail call fastcc void @note(i32 noundef signext %232)
  %233 = add nuw nsw i32 %202, 1
  %234 = icmp eq i32 %233, 22
  br i1 %234, label %235, label %201, !llvm.loop !26

235:
  %236 = phi i64 [ %250, %235 ], [ 0, %201 ]
  %237 = trunc nuw nsw i64 %236 to i32
  %238 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %237
  %239 = load volatile i64, ptr %238, align 8, !tbaa !17
  %240 = uitofp i64 %239 to double
  %241 = bitcast double %240 to i64
  %242 = trunc i64 %241 to i32
  tail call fastcc void @note(i32 noundef signext %242)
  %243 = lshr i64 %241, 32
  %244 = trunc nuw nsw i64 %243 to i32
  tail call fastcc void @note(i32 noundef signext %244)
  %245 = sitofp i64 %239 to double
  %246 = bitcast double %245 to i64
  %247 = trunc i64 %246 to i32
  tail call fastcc void @note(i32 noundef signext %247)
  %248 = lshr i64 %246, 32
  %249 = trunc nuw i64 %248 to i32
  tail call fastcc void @note(i32 noundef signext %249)
  %250 = add nuw nsw i64 %236, 1
  %251 = icmp ult i64 %236, 16
  br i1 %251, label %235, label %252, !llvm.loop !27

252:
  tail call fastcc void @report(ptr noundef nonnull @.str.8)
  ret void
}

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #1 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef signext 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !14
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !14
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.4, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !28
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !29
}

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #2 {
  %2 = load i32, ptr @digest, align 4, !tbaa !14
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !14
  ret void
}

declare float @llvm.fabs.f32(float) #3

declare float @llvm.sqrt.f32(float) #3

declare i1 @llvm.is.fpclass.f32(float, i32 immarg) #3

declare float @llvm.copysign.f32(float, float) #3

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #0

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #0

declare double @llvm.fabs.f64(double) #3

declare double @llvm.sqrt.f64(double) #3

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #3

declare double @llvm.copysign.f64(double, double) #3

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = distinct !{!2, !3, !4}
!3 = !{!"llvm.loop.mustprogress"}
!4 = !{!"llvm.loop.unroll.disable"}
!5 = !{!6, !6, i64 0}
!6 = !{!"double", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !3, !4}
!10 = distinct !{!10, !3, !4}
!11 = distinct !{!11, !3, !4}
!12 = distinct !{!12, !3, !4}
!13 = distinct !{!13, !3, !4}
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !7, i64 0}
!16 = distinct !{!16, !3, !4}
!17 = !{!18, !18, i64 0}
!18 = !{!"long long", !7, i64 0}
!19 = distinct !{!19, !3, !4}
!20 = distinct !{!20, !3, !4}
!21 = distinct !{!21, !3, !4}
!22 = distinct !{!22, !3, !4}
!23 = distinct !{!23, !3, !4}
!24 = distinct !{!24, !3, !4}
!25 = distinct !{!25, !3, !4}
!26 = distinct !{!26, !3, !4}
!27 = distinct !{!27, !3, !4}
!28 = !{!7, !7, i64 0}
!29 = distinct !{!29, !3, !4}
