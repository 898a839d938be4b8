source_filename = "libc/format.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.argument_list = type { ptr, ptr, ptr, i32 }
%struct.directive = type { %struct.conversion, %struct.length_modifier, i32, i32, i32, i32, i8 }
%struct.conversion = type { i32, i32, i32, i8 }
%struct.length_modifier = type { i8, i8, i8 }

@.str = private unnamed_addr constant [6 x i8] c"(nil)\00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"%\00", align 1
@.str.2 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.3 = private unnamed_addr constant [7 x i8] c"(null)\00", align 1
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1
@.str.5 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local i32 @__mdlc_format(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca [2 x i32], align 4
  %5 = alloca i8, align 1
  %6 = alloca ptr, align 4
  %7 = alloca %struct.argument_list, align 4
  %8 = alloca i32, align 4
  %9 = alloca %struct.directive, align 4
  store ptr %2, ptr %6, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #8
  store ptr %1, ptr %7, align 4, !tbaa !9
  %10 = getelementptr inbounds i8, ptr %7, i32 4
  store ptr null, ptr %10, align 4, !tbaa !12
  %11 = getelementptr inbounds i8, ptr %7, i32 8
  store ptr null, ptr %11, align 4, !tbaa !13
  %12 = getelementptr inbounds i8, ptr %7, i32 12
  store i32 1, ptr %12, align 4, !tbaa !14
  call void @llvm.va_copy.p0(ptr nonnull %10, ptr nonnull %6)
  call void @llvm.va_copy.p0(ptr nonnull %11, ptr nonnull %6)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %8) #8
  store i32 0, ptr %8, align 4, !tbaa !15
  %13 = getelementptr inbounds i8, ptr %9, i32 28
  %14 = getelementptr inbounds i8, ptr %9, i32 36
  %15 = getelementptr inbounds i8, ptr %9, i32 4
  %16 = getelementptr inbounds i8, ptr %9, i32 32
  %17 = getelementptr inbounds i8, ptr %9, i32 8
  %18 = getelementptr inbounds i8, ptr %9, i32 24
  %19 = getelementptr inbounds i8, ptr %9, i32 20
  %20 = getelementptr inbounds i8, ptr %0, i32 20
  %21 = getelementptr inbounds i8, ptr %9, i32 12
  %22 = getelementptr inbounds i8, ptr %9, i32 16
  %23 = getelementptr inbounds i8, ptr %0, i32 12
  %24 = getelementptr inbounds i8, ptr %4, i32 4
  br label %25

25:
  %26 = phi ptr [ %1, %3 ], [ %221, %220 ]
  %27 = load i8, ptr %26, align 1, !tbaa !16
  switch i8 %27, label %213 [
    i8 0, label %228
    i8 37, label %28
  ]

28:
  call void @llvm.lifetime.start.p0(i64 40, ptr nonnull %9) #8
  %29 = getelementptr inbounds i8, ptr %26, i32 1
  %30 = call fastcc ptr @read_directive(ptr noundef nonnull %29, ptr noundef nonnull %9, ptr noundef nonnull %8) #9
  %31 = load i32, ptr %13, align 4, !tbaa !17
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %54, label %33

33:
  %34 = load i32, ptr %12, align 4, !tbaa !14
  %35 = icmp eq i32 %34, %31
  br i1 %35, label %38, label %36

36:
  call fastcc void @seek(ptr noundef nonnull %7, i32 noundef %31) #9
  %37 = load i32, ptr %12, align 4, !tbaa !14
  br label %38

38:
  %39 = phi i32 [ %37, %36 ], [ %31, %33 ]
  %40 = add nsw i32 %39, 1
  store i32 %40, ptr %12, align 4, !tbaa !14
  %41 = load ptr, ptr %11, align 4
  %42 = getelementptr inbounds i8, ptr %41, i32 4
  store ptr %42, ptr %11, align 4
  %43 = load i32, ptr %41, align 4, !tbaa !15
  %44 = icmp slt i32 %43, 0
  br i1 %44, label %45, label %48

45:
  %46 = load i32, ptr %9, align 4, !tbaa !22
  %47 = or i32 %46, 1
  store i32 %47, ptr %9, align 4, !tbaa !22
  br label %48

48:
  %49 = icmp eq i32 %43, -2147483648
  %50 = load i8, ptr %14, align 4, !tbaa !23, !range !24, !noundef !25
  %51 = zext i1 %49 to i8
  %52 = or i8 %50, %51
  store i8 %52, ptr %14, align 4, !tbaa !23
  %53 = call i32 @llvm.abs.i32(i32 %43, i1 false)
  store i32 %53, ptr %15, align 4, !tbaa !26
  br label %54

54:
  %55 = load i32, ptr %16, align 4, !tbaa !27
  %56 = icmp eq i32 %55, 0
  br i1 %56, label %68, label %57

57:
  %58 = load i32, ptr %12, align 4, !tbaa !14
  %59 = icmp eq i32 %58, %55
  br i1 %59, label %62, label %60

60:
  call fastcc void @seek(ptr noundef nonnull %7, i32 noundef %55) #9
  %61 = load i32, ptr %12, align 4, !tbaa !14
  br label %62

62:
  %63 = phi i32 [ %61, %60 ], [ %55, %57 ]
  %64 = add nsw i32 %63, 1
  store i32 %64, ptr %12, align 4, !tbaa !14
  %65 = load ptr, ptr %11, align 4
  %66 = getelementptr inbounds i8, ptr %65, i32 4
  store ptr %66, ptr %11, align 4
  %67 = load i32, ptr %65, align 4, !tbaa !15
  store i32 %67, ptr %17, align 4, !tbaa !28
  br label %68

68:
  %69 = load i32, ptr %18, align 4, !tbaa !29
  %70 = icmp eq i32 %69, 0
  br i1 %70, label %95, label %71

71:
  %72 = load i32, ptr %19, align 4, !tbaa !30
  %73 = load i32, ptr %12, align 4, !tbaa !14
  %74 = icmp eq i32 %73, %69
  br i1 %74, label %77, label %75

75:
  call fastcc void @seek(ptr noundef nonnull %7, i32 noundef %69) #9
  %76 = load i32, ptr %12, align 4, !tbaa !14
  br label %77

77:
  %78 = phi i32 [ %76, %75 ], [ %69, %71 ]
  %79 = add nsw i32 %78, 1
  store i32 %79, ptr %12, align 4, !tbaa !14
  %80 = load ptr, ptr %11, align 4
  switch i32 %72, label %90 [
    i32 1, label %81
    i32 2, label %85
  ]

81:
  %82 = getelementptr inbounds i8, ptr %80, i32 4
  store ptr %82, ptr %11, align 4
  %83 = load i32, ptr %80, align 4, !tbaa !15
  %84 = zext i32 %83 to i64
  br label %95

85:
  %86 = getelementptr inbounds i8, ptr %80, i32 7
  %87 = call align 8 ptr @llvm.ptrmask.p0.i32(ptr nonnull %86, i32 -8)
  %88 = getelementptr inbounds i8, ptr %87, i32 8
  store ptr %88, ptr %11, align 4
  %89 = load i64, ptr %87, align 8, !tbaa !31
  br label %95

90:
  %91 = getelementptr inbounds i8, ptr %80, i32 7
  %92 = call align 8 ptr @llvm.ptrmask.p0.i32(ptr nonnull %91, i32 -8)
  %93 = getelementptr inbounds i8, ptr %92, i32 8
  store ptr %93, ptr %11, align 4
  %94 = load i64, ptr %92, align 8, !tbaa !33
  br label %95

95:
  %96 = phi i64 [ 0, %68 ], [ %84, %81 ], [ %89, %85 ], [ %94, %90 ]
  %97 = load i8, ptr %14, align 4, !tbaa !23, !range !24, !noundef !25
  %98 = trunc nuw i8 %97 to i1
  br i1 %98, label %99, label %100

99:
  store i32 139, ptr %20, align 4, !tbaa !35
  br label %100

100:
  %101 = load i8, ptr %21, align 4, !tbaa !37
  %102 = icmp eq i8 %101, 0
  br i1 %102, label %103, label %104

103:
  store i32 22, ptr %20, align 4, !tbaa !35
  br label %104

104:
  br i1 %98, label %105, label %106

105:
  call void @llvm.lifetime.end.p0(i64 40, ptr nonnull %9) #8
  br label %223

106:
  %107 = load i24, ptr %22, align 4
  %108 = zext i24 %107 to i32
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4)
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %5)
  %109 = trunc i64 %96 to i32
  %110 = inttoptr i32 %109 to ptr
  %111 = and i32 %108, 256
  %112 = icmp ne i32 %111, 0
  %113 = icmp ult i8 %101, 97
  %114 = or i1 %113, %112
  switch i8 %101, label %222 [
    i8 100, label %115
    i8 105, label %115
    i8 117, label %197
    i8 98, label %116
    i8 66, label %116
    i8 111, label %117
    i8 120, label %118
    i8 88, label %118
    i8 97, label %119
    i8 65, label %119
    i8 101, label %119
    i8 69, label %119
    i8 102, label %119
    i8 70, label %119
    i8 103, label %119
    i8 71, label %119
    i8 99, label %124
    i8 67, label %124
    i8 115, label %137
    i8 83, label %137
    i8 109, label %156
    i8 112, label %174
    i8 110, label %186
    i8 37, label %196
  ]

115:
  br label %197

116:
  br label %197

117:
  br label %197

118:
  br label %197

119:
  %120 = and i32 %108, 65536
  %121 = icmp eq i32 %120, 0
  br i1 %121, label %123, label %122

122:
  call void @__mdlc_format_quad(ptr noundef %0, ptr noundef nonnull %9, ptr noundef %110) #10
  br label %219

123:
  call void @__mdlc_format_float(ptr noundef %0, ptr noundef nonnull %9, i64 noundef %96) #10
  br label %219

124:
  store i32 -1, ptr %17, align 4, !tbaa !28
  %125 = icmp ne i64 %96, 0
  %126 = and i1 %125, %114
  br i1 %126, label %127, label %128

127:
  store i32 %109, ptr %4, align 4, !tbaa !15
  store i32 0, ptr %24, align 4, !tbaa !15
  call void @__mdlc_format_wide(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull %4) #10
  br label %219

128:
  %129 = trunc i64 %96 to i8
  store i8 %129, ptr %5, align 1, !tbaa !16
  %130 = load i32, ptr %9, align 4, !tbaa !22
  %131 = and i32 %130, -17
  store i32 %131, ptr %9, align 4, !tbaa !22
  %132 = load i32, ptr %15, align 4, !tbaa !26
  %133 = icmp eq i32 %132, 0
  br i1 %133, label %134, label %135

134:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %5, i32 noundef 1) #10
  br label %219

135:
  %136 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull %5, i32 noundef 1, i32 noundef 0) #10
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %136) #10
  br label %219

137:
  %138 = icmp ne i32 %109, 0
  %139 = and i1 %138, %114
  br i1 %139, label %140, label %141

140:
  call void @__mdlc_format_wide(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull %110) #10
  br label %219

141:
  %142 = load i32, ptr %17, align 4, !tbaa !28
  %143 = call i32 @llvm.smax.i32(i32 %142, i32 -1)
  %144 = icmp eq i32 %109, 0
  %145 = icmp ult i32 %143, 6
  %146 = select i1 %145, ptr @.str.2, ptr @.str.3
  %147 = select i1 %144, ptr %146, ptr %110
  %148 = call i32 @strnlen(ptr noundef nonnull %147, i32 noundef %143) #10
  %149 = load i32, ptr %9, align 4, !tbaa !22
  %150 = and i32 %149, -17
  store i32 %150, ptr %9, align 4, !tbaa !22
  %151 = load i32, ptr %15, align 4, !tbaa !26
  %152 = icmp eq i32 %151, 0
  br i1 %152, label %153, label %154

153:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %147, i32 noundef %148) #10
  br label %219

154:
  %155 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull %147, i32 noundef %148, i32 noundef 0) #10
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %155) #10
  br label %219

156:
  %157 = tail call ptr @__errno_location() #11
  %158 = load i32, ptr %157, align 4, !tbaa !15
  %159 = call ptr @strerror(i32 noundef %158) #10
  %160 = load i32, ptr %17, align 4, !tbaa !28
  %161 = call i32 @llvm.smax.i32(i32 %160, i32 -1)
  %162 = icmp eq ptr %159, null
  %163 = icmp ult i32 %161, 6
  %164 = select i1 %163, ptr @.str.2, ptr @.str.3
  %165 = select i1 %162, ptr %164, ptr %159
  %166 = call i32 @strnlen(ptr noundef nonnull %165, i32 noundef %161) #10
  %167 = load i32, ptr %9, align 4, !tbaa !22
  %168 = and i32 %167, -17
  store i32 %168, ptr %9, align 4, !tbaa !22
  %169 = load i32, ptr %15, align 4, !tbaa !26
  %170 = icmp eq i32 %169, 0
  br i1 %170, label %171, label %172

171:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %165, i32 noundef %166) #10
  br label %219

172:
  %173 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull %165, i32 noundef %166, i32 noundef 0) #10
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %173) #10
  br label %219

174:
  store i8 120, ptr %21, align 4, !tbaa !37
  %175 = load i32, ptr %9, align 4, !tbaa !22
  %176 = or i32 %175, 8
  store i32 %176, ptr %9, align 4, !tbaa !22
  %177 = icmp eq i32 %109, 0
  br i1 %177, label %179, label %178

178:
  call fastcc void @format_integer(ptr noundef %0, ptr noundef nonnull %9, i64 noundef %96, i1 noundef zeroext false, i32 noundef 4) #9
  br label %219

179:
  %180 = and i32 %176, -17
  store i32 %180, ptr %9, align 4, !tbaa !22
  %181 = load i32, ptr %15, align 4, !tbaa !26
  %182 = icmp eq i32 %181, 0
  br i1 %182, label %183, label %184

183:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull @.str, i32 noundef 5) #10
  br label %219

184:
  %185 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull @.str, i32 noundef 5, i32 noundef 0) #10
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %185) #10
  br label %219

186:
  %187 = load i32, ptr %23, align 4, !tbaa !38
  %188 = trunc i24 %107 to i8
  switch i8 %188, label %194 [
    i8 1, label %189
    i8 2, label %191
    i8 4, label %193
  ]

189:
  %190 = trunc i32 %187 to i8
  store i8 %190, ptr %110, align 1, !tbaa !16
  br label %219

191:
  %192 = trunc i32 %187 to i16
  store i16 %192, ptr %110, align 2, !tbaa !39
  br label %219

193:
  store i32 %187, ptr %110, align 4, !tbaa !15
  br label %219

194:
  %195 = zext i32 %187 to i64
  store i64 %195, ptr %110, align 8, !tbaa !31
  br label %219

196:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull @.str.1, i32 noundef 1) #10
  br label %219

197:
  %198 = phi i32 [ 4, %118 ], [ 3, %117 ], [ 1, %116 ], [ 0, %106 ], [ 0, %115 ]
  %199 = phi i1 [ false, %118 ], [ false, %117 ], [ false, %116 ], [ false, %106 ], [ true, %115 ]
  %200 = and i32 %108, 255
  %201 = icmp ugt i32 %200, 4
  br i1 %201, label %211, label %202

202:
  %203 = shl nuw nsw i32 %200, 3
  %204 = sub nuw nsw i32 32, %203
  %205 = shl i32 %109, %204
  %206 = ashr exact i32 %205, %204
  %207 = sext i32 %206 to i64
  %208 = lshr exact i32 %205, %204
  %209 = zext i32 %208 to i64
  %210 = select i1 %199, i64 %207, i64 %209
  br label %211

211:
  %212 = phi i64 [ %210, %202 ], [ %96, %197 ]
  call fastcc void @format_integer(ptr noundef %0, ptr noundef nonnull %9, i64 noundef %212, i1 noundef zeroext %199, i32 noundef %198) #9
  br label %219

213:
  %214 = phi i8 [ %218, %216 ], [ %27, %25 ]
  %215 = phi ptr [ %217, %216 ], [ %26, %25 ]
  switch i8 %214, label %216 [
    i8 0, label %223
    i8 37, label %223
  ]

216:
  %217 = getelementptr inbounds i8, ptr %215, i32 1
  %218 = load i8, ptr %217, align 1, !tbaa !16
  br label %213, !llvm.loop !41

219:
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 40, ptr nonnull %9) #8
  br label %220

220:
  %221 = phi ptr [ %224, %223 ], [ %30, %219 ]
  br label %25, !llvm.loop !44

222:
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 40, ptr nonnull %9) #8
  br label %223

223:
  %224 = phi ptr [ %30, %222 ], [ %30, %105 ], [ %215, %213 ], [ %215, %213 ]
  %225 = ptrtoint ptr %224 to i32
  %226 = ptrtoint ptr %26 to i32
  %227 = sub i32 %225, %226
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %26, i32 noundef %227) #10
  br label %220

228:
  call void @llvm.va_end.p0(ptr nonnull %11)
  call void @llvm.va_end.p0(ptr nonnull %10)
  %229 = load i32, ptr %23, align 4, !tbaa !38
  %230 = icmp slt i32 %229, 0
  br i1 %230, label %231, label %232

231:
  store i32 139, ptr %20, align 4, !tbaa !35
  br label %235

232:
  %233 = load i32, ptr %20, align 4, !tbaa !35
  %234 = icmp eq i32 %233, 0
  br i1 %234, label %238, label %235

235:
  %236 = phi i32 [ 139, %231 ], [ %233, %232 ]
  %237 = tail call ptr @__errno_location() #11
  store i32 %236, ptr %237, align 4, !tbaa !15
  br label %238

238:
  %239 = phi i32 [ -1, %235 ], [ %229, %232 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %8) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #8
  ret i32 %239
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.va_copy.p0(ptr, ptr) #2

define internal fastcc ptr @read_directive(ptr noundef %0, ptr noundef %1, ptr nocapture noundef %2) unnamed_addr #3 {
  %4 = alloca ptr, align 4
  %5 = alloca ptr, align 4
  %6 = alloca ptr, align 4
  %7 = alloca ptr, align 4
  store ptr %0, ptr %7, align 4, !tbaa !5
  %8 = getelementptr inbounds i8, ptr %1, i32 8
  store i32 -1, ptr %8, align 4, !tbaa !45
  %9 = getelementptr inbounds i8, ptr %1, i32 32
  store i32 0, ptr %9, align 4, !tbaa !27
  %10 = getelementptr inbounds i8, ptr %1, i32 28
  store i32 0, ptr %10, align 4, !tbaa !17
  %11 = getelementptr inbounds i8, ptr %1, i32 36
  store i8 0, ptr %11, align 4, !tbaa !23
  br label %12

12:
  %13 = phi ptr [ %0, %3 ], [ %17, %12 ]
  %14 = load i8, ptr %13, align 1, !tbaa !16
  %15 = add i8 %14, -48
  %16 = icmp ult i8 %15, 10
  %17 = getelementptr inbounds i8, ptr %13, i32 1
  br i1 %16, label %12, label %18, !llvm.loop !46

18:
  %19 = icmp eq i8 %14, 36
  br i1 %19, label %20, label %33

20:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6) #8
  store ptr %0, ptr %6, align 4, !tbaa !5
  %21 = load i8, ptr %0, align 1, !tbaa !16
  %22 = add i8 %21, -48
  %23 = icmp ult i8 %22, 10
  br i1 %23, label %24, label %30

24:
  %25 = call i32 @__mdlc_read_number(ptr noundef nonnull %6) #10
  %26 = icmp slt i32 %25, 1
  br i1 %26, label %27, label %29

27:
  %28 = load ptr, ptr %7, align 4, !tbaa !5
  br label %30

29:
  store ptr %17, ptr %7, align 4, !tbaa !5
  br label %30

30:
  %31 = phi ptr [ %17, %29 ], [ %28, %27 ], [ %0, %20 ]
  %32 = phi i32 [ %25, %29 ], [ 0, %27 ], [ 0, %20 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6) #8
  br label %33

33:
  %34 = phi ptr [ %31, %30 ], [ %0, %18 ]
  %35 = phi i32 [ %32, %30 ], [ 0, %18 ]
  %36 = getelementptr inbounds i8, ptr %1, i32 24
  store i32 %35, ptr %36, align 4, !tbaa !29
  br label %37

37:
  %38 = phi ptr [ %34, %33 ], [ %53, %50 ]
  %39 = phi i32 [ 0, %33 ], [ %52, %50 ]
  %40 = load i8, ptr %38, align 1, !tbaa !16
  %41 = icmp ugt i8 %40, 48
  br i1 %41, label %42, label %44

42:
  %43 = icmp eq i8 %40, 73
  br i1 %43, label %50, label %54

44:
  switch i8 %40, label %54 [
    i8 45, label %45
    i8 43, label %50
    i8 32, label %46
    i8 35, label %47
    i8 48, label %48
    i8 39, label %49
  ]

45:
  br label %50

46:
  br label %50

47:
  br label %50

48:
  br label %50

49:
  br label %50

50:
  %51 = phi i32 [ 32, %49 ], [ 16, %48 ], [ 8, %47 ], [ 4, %46 ], [ 1, %45 ], [ 2, %44 ], [ 32, %42 ]
  %52 = or i32 %51, %39
  %53 = getelementptr inbounds i8, ptr %38, i32 1
  store ptr %53, ptr %7, align 4, !tbaa !5
  br label %37, !llvm.loop !47

54:
  store i32 %39, ptr %1, align 4, !tbaa !48
  %55 = load i8, ptr %38, align 1, !tbaa !16
  %56 = icmp eq i8 %55, 42
  br i1 %56, label %68, label %57

57:
  %58 = add i8 %55, -48
  %59 = icmp ult i8 %58, 10
  br i1 %59, label %60, label %62

60:
  %61 = call i32 @__mdlc_read_number(ptr noundef nonnull %7) #10
  br label %62

62:
  %63 = phi i32 [ %61, %60 ], [ 0, %57 ]
  %64 = lshr i32 %63, 31
  %65 = load i8, ptr %11, align 4, !tbaa !23, !range !24, !noundef !25
  %66 = trunc nuw nsw i32 %64 to i8
  %67 = or i8 %65, %66
  store i8 %67, ptr %11, align 4, !tbaa !23
  br label %90

68:
  %69 = getelementptr inbounds i8, ptr %38, i32 1
  store ptr %69, ptr %7, align 4, !tbaa !5
  br label %70

70:
  %71 = phi ptr [ %69, %68 ], [ %75, %70 ]
  %72 = load i8, ptr %71, align 1, !tbaa !16
  %73 = add i8 %72, -48
  %74 = icmp ult i8 %73, 10
  %75 = getelementptr inbounds i8, ptr %71, i32 1
  br i1 %74, label %70, label %76, !llvm.loop !46

76:
  %77 = icmp eq i8 %72, 36
  br i1 %77, label %78, label %87

78:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #8
  store ptr %69, ptr %5, align 4, !tbaa !5
  %79 = load i8, ptr %69, align 1, !tbaa !16
  %80 = add i8 %79, -48
  %81 = icmp ult i8 %80, 10
  br i1 %81, label %82, label %85

82:
  %83 = call i32 @__mdlc_read_number(ptr noundef nonnull %5) #10
  %84 = icmp slt i32 %83, 1
  br i1 %84, label %85, label %86

85:
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #8
  br label %87

86:
  store ptr %75, ptr %7, align 4, !tbaa !5
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #8
  store i32 %83, ptr %10, align 4, !tbaa !15
  br label %90

87:
  store i32 0, ptr %10, align 4, !tbaa !15
  %88 = load i32, ptr %2, align 4, !tbaa !15
  %89 = add nsw i32 %88, 1
  store i32 %89, ptr %2, align 4, !tbaa !15
  store i32 %89, ptr %10, align 4, !tbaa !15
  br label %90

90:
  %91 = phi i32 [ %63, %62 ], [ 0, %87 ], [ 0, %86 ]
  %92 = getelementptr inbounds i8, ptr %1, i32 4
  store i32 %91, ptr %92, align 4, !tbaa !49
  %93 = load ptr, ptr %7, align 4
  %94 = load i8, ptr %93, align 1, !tbaa !16
  %95 = icmp eq i8 %94, 46
  br i1 %95, label %96, label %136

96:
  %97 = getelementptr inbounds i8, ptr %93, i32 1
  store ptr %97, ptr %7, align 4, !tbaa !5
  %98 = load i8, ptr %97, align 1, !tbaa !16
  %99 = icmp eq i8 %98, 42
  br i1 %99, label %111, label %100

100:
  %101 = add i8 %98, -48
  %102 = icmp ult i8 %101, 10
  br i1 %102, label %103, label %105

103:
  %104 = call i32 @__mdlc_read_number(ptr noundef nonnull %7) #10
  br label %105

105:
  %106 = phi i32 [ %104, %103 ], [ 0, %100 ]
  %107 = lshr i32 %106, 31
  %108 = load i8, ptr %11, align 4, !tbaa !23, !range !24, !noundef !25
  %109 = trunc nuw nsw i32 %107 to i8
  %110 = or i8 %108, %109
  store i8 %110, ptr %11, align 4, !tbaa !23
  br label %133

111:
  %112 = getelementptr inbounds i8, ptr %93, i32 2
  store ptr %112, ptr %7, align 4, !tbaa !5
  br label %113

113:
  %114 = phi ptr [ %112, %111 ], [ %118, %113 ]
  %115 = load i8, ptr %114, align 1, !tbaa !16
  %116 = add i8 %115, -48
  %117 = icmp ult i8 %116, 10
  %118 = getelementptr inbounds i8, ptr %114, i32 1
  br i1 %117, label %113, label %119, !llvm.loop !46

119:
  %120 = icmp eq i8 %115, 36
  br i1 %120, label %121, label %130

121:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4) #8
  store ptr %112, ptr %4, align 4, !tbaa !5
  %122 = load i8, ptr %112, align 1, !tbaa !16
  %123 = add i8 %122, -48
  %124 = icmp ult i8 %123, 10
  br i1 %124, label %125, label %128

125:
  %126 = call i32 @__mdlc_read_number(ptr noundef nonnull %4) #10
  %127 = icmp slt i32 %126, 1
  br i1 %127, label %128, label %129

128:
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #8
  br label %130

129:
  store ptr %118, ptr %7, align 4, !tbaa !5
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #8
  store i32 %126, ptr %9, align 4, !tbaa !15
  br label %133

130:
  store i32 0, ptr %9, align 4, !tbaa !15
  %131 = load i32, ptr %2, align 4, !tbaa !15
  %132 = add nsw i32 %131, 1
  store i32 %132, ptr %2, align 4, !tbaa !15
  store i32 %132, ptr %9, align 4, !tbaa !15
  br label %133

133:
  %134 = phi i32 [ %106, %105 ], [ 0, %130 ], [ 0, %129 ]
  store i32 %134, ptr %8, align 4, !tbaa !45
  %135 = load ptr, ptr %7, align 4
  br label %136

136:
  %137 = phi ptr [ %135, %133 ], [ %93, %90 ]
  %138 = getelementptr inbounds i8, ptr %1, i32 16
  store i8 4, ptr %138, align 1, !tbaa !16
  %139 = getelementptr inbounds i8, ptr %1, i32 17
  store i8 0, ptr %139, align 1, !tbaa !50
  %140 = getelementptr inbounds i8, ptr %1, i32 18
  store i8 0, ptr %140, align 1, !tbaa !50
  %141 = load i8, ptr %137, align 1, !tbaa !16
  %142 = or i8 %141, 32
  switch i8 %142, label %146 [
    i8 104, label %143
    i8 108, label %143
    i8 113, label %143
    i8 106, label %143
    i8 122, label %143
    i8 116, label %143
    i8 119, label %143
  ]

143:
  call void @__mdlc_read_length(ptr noundef nonnull %7, ptr noundef nonnull %138) #10
  %144 = load ptr, ptr %7, align 4
  %145 = load i8, ptr %144, align 1, !tbaa !16
  br label %146

146:
  %147 = phi i8 [ %141, %136 ], [ %145, %143 ]
  %148 = phi ptr [ %137, %136 ], [ %144, %143 ]
  %149 = getelementptr inbounds i8, ptr %1, i32 12
  store i8 %147, ptr %149, align 4, !tbaa !51
  switch i8 %147, label %159 [
    i8 100, label %150
    i8 105, label %150
    i8 117, label %150
    i8 98, label %150
    i8 66, label %150
    i8 111, label %150
    i8 120, label %150
    i8 88, label %150
    i8 97, label %154
    i8 65, label %154
    i8 101, label %154
    i8 69, label %154
    i8 102, label %154
    i8 70, label %154
    i8 103, label %154
    i8 71, label %154
    i8 99, label %161
    i8 67, label %161
    i8 115, label %161
    i8 83, label %161
    i8 112, label %161
    i8 110, label %161
  ]

150:
  %151 = load i8, ptr %138, align 4, !tbaa !52
  %152 = icmp ugt i8 %151, 4
  %153 = select i1 %152, i32 2, i32 1
  br label %161

154:
  %155 = load i24, ptr %138, align 4
  %156 = and i24 %155, 65536
  %157 = icmp eq i24 %156, 0
  %158 = select i1 %157, i32 3, i32 1
  br label %161

159:
  %160 = getelementptr inbounds i8, ptr %1, i32 20
  store i32 0, ptr %160, align 4, !tbaa !30
  br label %169

161:
  %162 = phi i32 [ %158, %154 ], [ 1, %146 ], [ 1, %146 ], [ 1, %146 ], [ 1, %146 ], [ 1, %146 ], [ 1, %146 ], [ %153, %150 ]
  %163 = getelementptr inbounds i8, ptr %1, i32 20
  store i32 %162, ptr %163, align 4, !tbaa !30
  %164 = load i32, ptr %36, align 4, !tbaa !29
  %165 = icmp eq i32 %164, 0
  br i1 %165, label %166, label %171

166:
  %167 = load i32, ptr %2, align 4, !tbaa !15
  %168 = add nsw i32 %167, 1
  store i32 %168, ptr %2, align 4, !tbaa !15
  br label %169

169:
  %170 = phi i32 [ %168, %166 ], [ 0, %159 ]
  store i32 %170, ptr %36, align 4, !tbaa !29
  br label %171

171:
  %172 = load i8, ptr %148, align 1, !tbaa !16
  %173 = icmp ne i8 %172, 0
  %174 = zext i1 %173 to i32
  %175 = getelementptr inbounds i8, ptr %148, i32 %174
  ret ptr %175
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local void @__mdlc_put(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #4

declare void @llvm.va_end.p0(ptr) #2

declare dso_local ptr @__errno_location() local_unnamed_addr #5

declare dso_local i32 @__mdlc_read_number(ptr noundef) local_unnamed_addr #4

declare dso_local void @__mdlc_read_length(ptr noundef, ptr noundef) local_unnamed_addr #4

define internal fastcc void @seek(ptr noundef %0, i32 noundef %1) unnamed_addr #3 {
  %3 = alloca i32, align 4
  %4 = alloca %struct.directive, align 4
  %5 = getelementptr inbounds i8, ptr %0, i32 8
  tail call void @llvm.va_end.p0(ptr nonnull %5)
  %6 = getelementptr inbounds i8, ptr %0, i32 4
  tail call void @llvm.va_copy.p0(ptr nonnull %5, ptr nonnull %6)
  %7 = getelementptr inbounds i8, ptr %0, i32 12
  store i32 1, ptr %7, align 4, !tbaa !14
  %8 = icmp sgt i32 %1, 1
  br i1 %8, label %9, label %57

9:
  %10 = getelementptr inbounds i8, ptr %4, i32 24
  %11 = getelementptr inbounds i8, ptr %4, i32 20
  br label %12

12:
  %13 = phi i32 [ 1, %9 ], [ %55, %53 ]
  %14 = load ptr, ptr %0, align 4, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #8
  store i32 0, ptr %3, align 4, !tbaa !15
  %15 = load i8, ptr %14, align 1, !tbaa !16
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %33, label %17

17:
  %18 = phi i8 [ %24, %22 ], [ %15, %12 ]
  %19 = phi ptr [ %23, %22 ], [ %14, %12 ]
  %20 = getelementptr inbounds i8, ptr %19, i32 1
  %21 = icmp eq i8 %18, 37
  br i1 %21, label %26, label %22

22:
  %23 = phi ptr [ %20, %17 ], [ %27, %26 ]
  %24 = load i8, ptr %23, align 1, !tbaa !16
  %25 = icmp eq i8 %24, 0
  br i1 %25, label %31, label %17, !llvm.loop !53

26:
  call void @llvm.lifetime.start.p0(i64 40, ptr nonnull %4) #8
  %27 = call fastcc ptr @read_directive(ptr noundef nonnull %20, ptr noundef nonnull %4, ptr noundef nonnull %3) #9
  %28 = load i32, ptr %10, align 4, !tbaa !29
  %29 = icmp eq i32 %28, %13
  %30 = load i32, ptr %11, align 4
  call void @llvm.lifetime.end.p0(i64 40, ptr nonnull %4) #8
  br i1 %29, label %37, label %22

31:
  %32 = load i32, ptr %7, align 4, !tbaa !14
  br label %33

33:
  %34 = phi i32 [ %32, %31 ], [ %13, %12 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #8
  %35 = add nsw i32 %34, 1
  store i32 %35, ptr %7, align 4, !tbaa !14
  %36 = load ptr, ptr %5, align 4
  br label %41

37:
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #8
  %38 = load i32, ptr %7, align 4, !tbaa !14
  %39 = add nsw i32 %38, 1
  store i32 %39, ptr %7, align 4, !tbaa !14
  %40 = load ptr, ptr %5, align 4
  switch i32 %30, label %49 [
    i32 1, label %41
    i32 2, label %45
  ]

41:
  %42 = phi i32 [ %35, %33 ], [ %39, %37 ]
  %43 = phi ptr [ %36, %33 ], [ %40, %37 ]
  %44 = getelementptr inbounds i8, ptr %43, i32 4
  br label %53

45:
  %46 = getelementptr inbounds i8, ptr %40, i32 7
  %47 = call align 8 ptr @llvm.ptrmask.p0.i32(ptr nonnull %46, i32 -8)
  %48 = getelementptr inbounds i8, ptr %47, i32 8
  br label %53

49:
  %50 = getelementptr inbounds i8, ptr %40, i32 7
  %51 = call align 8 ptr @llvm.ptrmask.p0.i32(ptr nonnull %50, i32 -8)
  %52 = getelementptr inbounds i8, ptr %51, i32 8
  br label %53

53:
  %54 = phi ptr [ %44, %41 ], [ %48, %45 ], [ %52, %49 ]
  %55 = phi i32 [ %42, %41 ], [ %39, %45 ], [ %39, %49 ]
  store ptr %54, ptr %5, align 4
  %56 = icmp slt i32 %55, %1
  br i1 %56, label %12, label %57, !llvm.loop !54

57:
  ret void
}

declare ptr @llvm.ptrmask.p0.i32(ptr, i32) #6

declare dso_local void @__mdlc_format_quad(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #4

declare dso_local void @__mdlc_format_float(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #4

declare dso_local void @__mdlc_format_wide(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #4

declare dso_local ptr @strerror(i32 noundef) local_unnamed_addr #4

define internal fastcc void @format_integer(ptr noundef %0, ptr noundef %1, i64 noundef %2, i1 noundef zeroext %3, i32 noundef %4) unnamed_addr #3 {
  %6 = alloca [3 x i8], align 1
  %7 = alloca [64 x i8], align 1
  call void @llvm.lifetime.start.p0(i64 3, ptr nonnull %6) #8
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %7) #8
  %8 = getelementptr inbounds i8, ptr %7, i32 64
  br i1 %3, label %9, label %25

9:
  %10 = icmp slt i64 %2, 0
  br i1 %10, label %19, label %11

11:
  %12 = load i32, ptr %1, align 4, !tbaa !22
  %13 = and i32 %12, 6
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %22, label %15

15:
  %16 = and i32 %12, 2
  %17 = icmp eq i32 %16, 0
  %18 = select i1 %17, i8 32, i8 43
  br label %19

19:
  %20 = phi i8 [ %18, %15 ], [ 45, %9 ]
  %21 = getelementptr inbounds i8, ptr %6, i32 1
  store i8 %20, ptr %6, align 1, !tbaa !16
  br label %22

22:
  %23 = phi ptr [ %21, %19 ], [ %6, %11 ]
  %24 = tail call i64 @llvm.abs.i64(i64 %2, i1 false)
  br label %25

25:
  %26 = phi i64 [ %24, %22 ], [ %2, %5 ]
  %27 = phi ptr [ %23, %22 ], [ %6, %5 ]
  %28 = load i32, ptr %1, align 4, !tbaa !22
  %29 = and i32 %28, 8
  %30 = icmp ne i32 %29, 0
  %31 = icmp eq i32 %4, 3
  %32 = and i1 %31, %30
  %33 = icmp ne i64 %26, 0
  %34 = and i1 %33, %30
  br i1 %34, label %35, label %41

35:
  switch i32 %4, label %43 [
    i32 4, label %36
    i32 1, label %36
  ]

36:
  %37 = getelementptr inbounds i8, ptr %27, i32 1
  store i8 48, ptr %27, align 1, !tbaa !16
  %38 = getelementptr inbounds i8, ptr %1, i32 12
  %39 = load i8, ptr %38, align 4, !tbaa !37
  %40 = getelementptr inbounds i8, ptr %27, i32 2
  store i8 %39, ptr %37, align 1, !tbaa !16
  br label %43

41:
  %42 = icmp eq i64 %26, 0
  br i1 %42, label %100, label %43

43:
  %44 = phi ptr [ %27, %41 ], [ %27, %35 ], [ %40, %36 ]
  %45 = getelementptr inbounds i8, ptr %1, i32 12
  %46 = load i8, ptr %45, align 4, !tbaa !37
  %47 = icmp ult i8 %46, 97
  %48 = select i1 %47, ptr @.str.4, ptr @.str.5
  %49 = icmp eq i32 %4, 0
  %50 = shl nsw i32 -1, %4
  %51 = xor i32 %50, -1
  %52 = zext nneg i32 %4 to i64
  br label %53

53:
  %54 = phi ptr [ %8, %43 ], [ %97, %92 ]
  %55 = phi i64 [ %26, %43 ], [ %98, %92 ]
  br i1 %49, label %59, label %56

56:
  %57 = trunc i64 %55 to i32
  %58 = and i32 %57, %51
  br label %92

59:
  %60 = lshr i64 %55, 32
  %61 = trunc nuw i64 %60 to i32
  %62 = trunc i64 %55 to i32
  %63 = icmp eq i32 %61, 0
  br i1 %63, label %64, label %67

64:
  %65 = udiv i32 %62, 10
  %66 = zext nneg i32 %65 to i64
  br label %88

67:
  %68 = freeze i32 %61
  %69 = udiv i32 %68, 10
  %70 = mul i32 %69, 10
  %71 = sub i32 %68, %70
  %72 = tail call i32 @llvm.fshl.i32(i32 %71, i32 %62, i32 16)
  %73 = freeze i32 %72
  %74 = udiv i32 %73, 10
  %75 = mul i32 %74, 10
  %76 = sub i32 %73, %75
  %77 = shl nuw nsw i32 %76, 16
  %78 = and i32 %62, 65535
  %79 = or disjoint i32 %77, %78
  %80 = zext nneg i32 %69 to i64
  %81 = shl nuw nsw i64 %80, 32
  %82 = shl i32 %74, 16
  %83 = zext i32 %82 to i64
  %84 = or disjoint i64 %81, %83
  %85 = udiv i32 %79, 10
  %86 = zext nneg i32 %85 to i64
  %87 = or i64 %84, %86
  br label %88

88:
  %89 = phi i64 [ %87, %67 ], [ %66, %64 ]
  %90 = phi i32 [ %79, %67 ], [ %62, %64 ]
  %91 = urem i32 %90, 10
  br label %92

92:
  %93 = phi i64 [ %89, %88 ], [ %55, %56 ]
  %94 = phi i32 [ %91, %88 ], [ %58, %56 ]
  %95 = getelementptr inbounds i8, ptr %48, i32 %94
  %96 = load i8, ptr %95, align 1, !tbaa !16
  %97 = getelementptr inbounds i8, ptr %54, i32 -1
  store i8 %96, ptr %97, align 1, !tbaa !16
  %98 = lshr i64 %93, %52
  %99 = icmp eq i64 %98, 0
  br i1 %99, label %100, label %53, !llvm.loop !55

100:
  %101 = phi ptr [ %27, %41 ], [ %44, %92 ]
  %102 = phi ptr [ %8, %41 ], [ %97, %92 ]
  %103 = ptrtoint ptr %8 to i32
  %104 = ptrtoint ptr %102 to i32
  %105 = sub i32 %103, %104
  %106 = getelementptr inbounds i8, ptr %1, i32 8
  %107 = load i32, ptr %106, align 4, !tbaa !28
  %108 = icmp sgt i32 %107, -1
  br i1 %108, label %109, label %112

109:
  %110 = load i32, ptr %1, align 4, !tbaa !22
  %111 = and i32 %110, -17
  store i32 %111, ptr %1, align 4, !tbaa !22
  br label %112

112:
  %113 = icmp slt i32 %107, 0
  %114 = select i1 %113, i32 1, i32 %107
  %115 = sub nsw i32 %114, %105
  %116 = icmp slt i32 %115, 1
  %117 = zext i1 %32 to i32
  %118 = select i1 %116, i32 %117, i32 %115
  %119 = ptrtoint ptr %101 to i32
  %120 = ptrtoint ptr %6 to i32
  %121 = sub i32 %119, %120
  %122 = add nsw i32 %118, %105
  %123 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %6, i32 noundef %121, i32 noundef %122) #10
  %124 = icmp eq i32 %118, 0
  br i1 %124, label %126, label %125

125:
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 48, i32 noundef %118) #10
  br label %126

126:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %102, i32 noundef %105) #10
  %127 = icmp sgt i32 %123, 0
  br i1 %127, label %128, label %129

128:
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %123) #10
  br label %129

129:
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %7) #8
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %6) #8
  ret void
}

declare dso_local void @__mdlc_repeat(ptr noundef, i8 noundef zeroext, i32 noundef) local_unnamed_addr #4

declare dso_local i32 @__mdlc_open_field(ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #4

declare dso_local i32 @strnlen(ptr noundef, i32 noundef) local_unnamed_addr #4

declare i32 @llvm.abs.i32(i32, i1 immarg) #7

declare i32 @llvm.fshl.i32(i32, i32, i32) #7

declare i32 @llvm.smax.i32(i32, i32) #7

declare i64 @llvm.abs.i64(i64, i1 immarg) #7

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }
attributes #9 = { nobuiltin "no-builtins" }
attributes #10 = { nobuiltin nounwind "no-builtins" }
attributes #11 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"any pointer", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !6, i64 0}
!10 = !{!"", !6, i64 0, !6, i64 4, !6, i64 8, !11, i64 12}
!11 = !{!"int", !7, i64 0}
!12 = !{!10, !6, i64 4}
!13 = !{!10, !6, i64 8}
!14 = !{!10, !11, i64 12}
!15 = !{!11, !11, i64 0}
!16 = !{!7, !7, i64 0}
!17 = !{!18, !11, i64 28}
!18 = !{!"", !19, i64 0, !20, i64 16, !11, i64 20, !11, i64 24, !11, i64 28, !11, i64 32, !21, i64 36}
!19 = !{!"", !11, i64 0, !11, i64 4, !11, i64 8, !7, i64 12}
!20 = !{!"", !7, i64 0, !21, i64 1, !21, i64 2}
!21 = !{!"_Bool", !7, i64 0}
!22 = !{!19, !11, i64 0}
!23 = !{!18, !21, i64 36}
!24 = !{i8 0, i8 2}
!25 = !{}
!26 = !{!19, !11, i64 4}
!27 = !{!18, !11, i64 32}
!28 = !{!19, !11, i64 8}
!29 = !{!18, !11, i64 24}
!30 = !{!18, !11, i64 20}
!31 = !{!32, !32, i64 0}
!32 = !{!"long long", !7, i64 0}
!33 = !{!34, !34, i64 0}
!34 = !{!"double", !7, i64 0}
!35 = !{!36, !11, i64 20}
!36 = !{!"", !6, i64 0, !11, i64 4, !11, i64 8, !11, i64 12, !6, i64 16, !11, i64 20}
!37 = !{!19, !7, i64 12}
!38 = !{!36, !11, i64 12}
!39 = !{!40, !40, i64 0}
!40 = !{!"short", !7, i64 0}
!41 = distinct !{!41, !42, !43}
!42 = !{!"llvm.loop.mustprogress"}
!43 = !{!"llvm.loop.unroll.disable"}
!44 = distinct !{!44, !42, !43}
!45 = !{!18, !11, i64 8}
!46 = distinct !{!46, !42, !43}
!47 = distinct !{!47, !42, !43}
!48 = !{!18, !11, i64 0}
!49 = !{!18, !11, i64 4}
!50 = !{!21, !21, i64 0}
!51 = !{!18, !7, i64 12}
!52 = !{!18, !7, i64 16}
!53 = distinct !{!53, !42, !43}
!54 = distinct !{!54, !42, !43}
!55 = distinct !{!55, !42, !43}
