source_filename = "libc/format.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.argument_list = type { ptr, ptr, ptr, i32 }
%struct.directive = type { %struct.conversion, %struct.length_modifier, i8, i32, i32, i32, i8 }
%struct.conversion = type { i32, i32, i32, i8 }
%struct.length_modifier = type { i8, i8, i8 }

@errno = external dso_local local_unnamed_addr global i32, align 4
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
  store ptr %2, ptr %6, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #6
  store ptr %1, ptr %7, align 4, !tbaa !6
  %10 = getelementptr inbounds i8, ptr %7, i32 4
  store ptr null, ptr %10, align 4, !tbaa !9
  %11 = getelementptr inbounds i8, ptr %7, i32 8
  store ptr null, ptr %11, align 4, !tbaa !10
  %12 = getelementptr inbounds i8, ptr %7, i32 12
  store i32 1, ptr %12, align 4, !tbaa !11
  call void @llvm.va_copy.p0(ptr nonnull %10, ptr nonnull %6)
  call void @llvm.va_copy.p0(ptr nonnull %11, ptr nonnull %6)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %8) #6
  store i32 0, ptr %8, align 4, !tbaa !12
  %13 = getelementptr inbounds i8, ptr %9, i32 24
  %14 = getelementptr inbounds i8, ptr %9, i32 32
  %15 = getelementptr inbounds i8, ptr %9, i32 4
  %16 = getelementptr inbounds i8, ptr %9, i32 28
  %17 = getelementptr inbounds i8, ptr %9, i32 8
  %18 = getelementptr inbounds i8, ptr %9, i32 20
  %19 = getelementptr inbounds i8, ptr %9, i32 19
  %20 = getelementptr inbounds i8, ptr %0, i32 20
  %21 = getelementptr inbounds i8, ptr %9, i32 12
  %22 = getelementptr inbounds i8, ptr %9, i32 16
  %23 = getelementptr inbounds i8, ptr %0, i32 12
  %24 = getelementptr inbounds i8, ptr %4, i32 4
  br label %25

25:
  %26 = phi ptr [ %1, %3 ], [ %220, %219 ]
  %27 = load i8, ptr %26, align 1, !tbaa !13
  switch i8 %27, label %212 [
    i8 0, label %227
    i8 37, label %28
  ]

28:
  call void @llvm.lifetime.start.p0(i64 36, ptr nonnull %9) #6
  %29 = getelementptr inbounds i8, ptr %26, i32 1
  %30 = call fastcc ptr @read_directive(ptr noundef nonnull %29, ptr noundef nonnull %9, ptr noundef nonnull %8) #7
  %31 = load i32, ptr %13, align 4, !tbaa !14
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %54, label %33

33:
  %34 = load i32, ptr %12, align 4, !tbaa !11
  %35 = icmp eq i32 %34, %31
  br i1 %35, label %38, label %36

36:
  call fastcc void @seek(ptr noundef nonnull %7, i32 noundef %31) #7
  %37 = load i32, ptr %12, align 4, !tbaa !11
  br label %38

38:
  %39 = phi i32 [ %37, %36 ], [ %31, %33 ]
  %40 = add nsw i32 %39, 1
  store i32 %40, ptr %12, align 4, !tbaa !11
  %41 = load ptr, ptr %11, align 4
  %42 = getelementptr i8, ptr %41, i32 4
  store ptr %42, ptr %11, align 4
  %43 = load i32, ptr %41, align 4, !tbaa !12
  %44 = icmp slt i32 %43, 0
  br i1 %44, label %45, label %48

45:
  %46 = load i32, ptr %9, align 4, !tbaa !19
  %47 = or i32 %46, 1
  store i32 %47, ptr %9, align 4, !tbaa !19
  br label %48

48:
  %49 = icmp eq i32 %43, -2147483648
  %50 = load i8, ptr %14, align 4, !tbaa !20, !range !21, !noundef !22
  %51 = zext i1 %49 to i8
  %52 = or i8 %50, %51
  store i8 %52, ptr %14, align 4, !tbaa !20
  %53 = call i32 @llvm.abs.i32(i32 %43, i1 false)
  store i32 %53, ptr %15, align 4, !tbaa !23
  br label %54

54:
  %55 = load i32, ptr %16, align 4, !tbaa !24
  %56 = icmp eq i32 %55, 0
  br i1 %56, label %68, label %57

57:
  %58 = load i32, ptr %12, align 4, !tbaa !11
  %59 = icmp eq i32 %58, %55
  br i1 %59, label %62, label %60

60:
  call fastcc void @seek(ptr noundef nonnull %7, i32 noundef %55) #7
  %61 = load i32, ptr %12, align 4, !tbaa !11
  br label %62

62:
  %63 = phi i32 [ %61, %60 ], [ %55, %57 ]
  %64 = add nsw i32 %63, 1
  store i32 %64, ptr %12, align 4, !tbaa !11
  %65 = load ptr, ptr %11, align 4
  %66 = getelementptr i8, ptr %65, i32 4
  store ptr %66, ptr %11, align 4
  %67 = load i32, ptr %65, align 4, !tbaa !12
  store i32 %67, ptr %17, align 4, !tbaa !25
  br label %68

68:
  %69 = load i32, ptr %18, align 4, !tbaa !26
  %70 = icmp eq i32 %69, 0
  br i1 %70, label %99, label %71

71:
  %72 = load i8, ptr %19, align 1, !tbaa !27
  %73 = load i32, ptr %12, align 4, !tbaa !11
  %74 = icmp eq i32 %73, %69
  br i1 %74, label %77, label %75

75:
  call fastcc void @seek(ptr noundef nonnull %7, i32 noundef %69) #7
  %76 = load i32, ptr %12, align 4, !tbaa !11
  br label %77

77:
  %78 = phi i32 [ %76, %75 ], [ %69, %71 ]
  %79 = add nsw i32 %78, 1
  store i32 %79, ptr %12, align 4, !tbaa !11
  %80 = load ptr, ptr %11, align 4
  switch i8 %72, label %92 [
    i8 1, label %81
    i8 2, label %85
  ]

81:
  %82 = getelementptr i8, ptr %80, i32 4
  store ptr %82, ptr %11, align 4
  %83 = load i32, ptr %80, align 4, !tbaa !12
  %84 = zext i32 %83 to i64
  br label %99

85:
  %86 = ptrtoint ptr %80 to i32
  %87 = add i32 %86, 7
  %88 = and i32 %87, -8
  %89 = inttoptr i32 %88 to ptr
  %90 = getelementptr i8, ptr %89, i32 8
  store ptr %90, ptr %11, align 4
  %91 = load i64, ptr %89, align 8, !tbaa !28
  br label %99

92:
  %93 = ptrtoint ptr %80 to i32
  %94 = add i32 %93, 7
  %95 = and i32 %94, -8
  %96 = inttoptr i32 %95 to ptr
  %97 = getelementptr i8, ptr %96, i32 8
  store ptr %97, ptr %11, align 4
  %98 = load i64, ptr %96, align 8, !tbaa !30
  br label %99

99:
  %100 = phi i64 [ 0, %68 ], [ %84, %81 ], [ %91, %85 ], [ %98, %92 ]
  %101 = load i8, ptr %14, align 4, !tbaa !20, !range !21, !noundef !22
  %102 = trunc nuw i8 %101 to i1
  br i1 %102, label %103, label %104

103:
  store i32 75, ptr %20, align 4, !tbaa !32
  br label %104

104:
  %105 = load i8, ptr %21, align 4, !tbaa !34
  %106 = icmp eq i8 %105, 0
  br i1 %106, label %107, label %108

107:
  store i32 22, ptr %20, align 4, !tbaa !32
  br label %108

108:
  br i1 %102, label %109, label %110

109:
  call void @llvm.lifetime.end.p0(i64 36, ptr nonnull %9) #6
  br label %222

110:
  %111 = load i24, ptr %22, align 4
  %112 = zext i24 %111 to i32
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4)
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %5)
  %113 = trunc i64 %100 to i32
  %114 = inttoptr i32 %113 to ptr
  %115 = and i32 %112, 256
  %116 = icmp ne i32 %115, 0
  %117 = icmp ult i8 %105, 97
  %118 = or i1 %117, %116
  switch i8 %105, label %221 [
    i8 100, label %119
    i8 105, label %119
    i8 117, label %196
    i8 98, label %120
    i8 66, label %120
    i8 111, label %121
    i8 120, label %122
    i8 88, label %122
    i8 97, label %123
    i8 65, label %123
    i8 101, label %123
    i8 69, label %123
    i8 102, label %123
    i8 70, label %123
    i8 103, label %123
    i8 71, label %123
    i8 99, label %124
    i8 67, label %124
    i8 115, label %137
    i8 83, label %137
    i8 109, label %156
    i8 112, label %173
    i8 110, label %185
    i8 37, label %195
  ]

119:
  br label %196

120:
  br label %196

121:
  br label %196

122:
  br label %196

123:
  call void @__mdlc_format_float(ptr noundef %0, ptr noundef nonnull %9, i64 noundef %100) #8
  br label %218

124:
  store i32 -1, ptr %17, align 4, !tbaa !25
  %125 = icmp ne i64 %100, 0
  %126 = and i1 %125, %118
  br i1 %126, label %127, label %128

127:
  store i32 %113, ptr %4, align 4, !tbaa !12
  store i32 0, ptr %24, align 4, !tbaa !12
  call void @__mdlc_format_wide(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull %4) #8
  br label %218

128:
  %129 = trunc i64 %100 to i8
  store i8 %129, ptr %5, align 1, !tbaa !13
  %130 = load i32, ptr %9, align 4, !tbaa !19
  %131 = and i32 %130, -17
  store i32 %131, ptr %9, align 4, !tbaa !19
  %132 = load i32, ptr %15, align 4, !tbaa !23
  %133 = icmp eq i32 %132, 0
  br i1 %133, label %134, label %135

134:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %5, i32 noundef 1) #8
  br label %218

135:
  %136 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull %5, i32 noundef 1, i32 noundef 0) #8
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %136) #8
  br label %218

137:
  %138 = icmp ne i32 %113, 0
  %139 = and i1 %138, %118
  br i1 %139, label %140, label %141

140:
  call void @__mdlc_format_wide(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull %114) #8
  br label %218

141:
  %142 = load i32, ptr %17, align 4, !tbaa !25
  %143 = call i32 @llvm.smax.i32(i32 %142, i32 -1)
  %144 = icmp eq i32 %113, 0
  %145 = icmp ult i32 %143, 6
  %146 = select i1 %145, ptr @.str.2, ptr @.str.3
  %147 = select i1 %144, ptr %146, ptr %114
  %148 = call i32 @strnlen(ptr noundef nonnull %147, i32 noundef %143) #8
  %149 = load i32, ptr %9, align 4, !tbaa !19
  %150 = and i32 %149, -17
  store i32 %150, ptr %9, align 4, !tbaa !19
  %151 = load i32, ptr %15, align 4, !tbaa !23
  %152 = icmp eq i32 %151, 0
  br i1 %152, label %153, label %154

153:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %147, i32 noundef %148) #8
  br label %218

154:
  %155 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull %147, i32 noundef %148, i32 noundef 0) #8
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %155) #8
  br label %218

156:
  %157 = load i32, ptr @errno, align 4, !tbaa !12
  %158 = call ptr @strerror(i32 noundef %157) #8
  %159 = load i32, ptr %17, align 4, !tbaa !25
  %160 = call i32 @llvm.smax.i32(i32 %159, i32 -1)
  %161 = icmp eq ptr %158, null
  %162 = icmp ult i32 %160, 6
  %163 = select i1 %162, ptr @.str.2, ptr @.str.3
  %164 = select i1 %161, ptr %163, ptr %158
  %165 = call i32 @strnlen(ptr noundef nonnull %164, i32 noundef %160) #8
  %166 = load i32, ptr %9, align 4, !tbaa !19
  %167 = and i32 %166, -17
  store i32 %167, ptr %9, align 4, !tbaa !19
  %168 = load i32, ptr %15, align 4, !tbaa !23
  %169 = icmp eq i32 %168, 0
  br i1 %169, label %170, label %171

170:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %164, i32 noundef %165) #8
  br label %218

171:
  %172 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull %164, i32 noundef %165, i32 noundef 0) #8
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %172) #8
  br label %218

173:
  store i8 120, ptr %21, align 4, !tbaa !34
  %174 = load i32, ptr %9, align 4, !tbaa !19
  %175 = or i32 %174, 8
  store i32 %175, ptr %9, align 4, !tbaa !19
  %176 = icmp eq i32 %113, 0
  br i1 %176, label %178, label %177

177:
  call fastcc void @format_integer(ptr noundef %0, ptr noundef nonnull %9, i64 noundef %100, i1 noundef zeroext false, i32 noundef 4) #7
  br label %218

178:
  %179 = and i32 %175, -17
  store i32 %179, ptr %9, align 4, !tbaa !19
  %180 = load i32, ptr %15, align 4, !tbaa !23
  %181 = icmp eq i32 %180, 0
  br i1 %181, label %182, label %183

182:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull @.str, i32 noundef 5) #8
  br label %218

183:
  %184 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %9, ptr noundef nonnull @.str, i32 noundef 5, i32 noundef 0) #8
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %184) #8
  br label %218

185:
  %186 = load i32, ptr %23, align 4, !tbaa !35
  %187 = trunc i24 %111 to i8
  switch i8 %187, label %193 [
    i8 1, label %188
    i8 2, label %190
    i8 4, label %192
  ]

188:
  %189 = trunc i32 %186 to i8
  store i8 %189, ptr %114, align 1, !tbaa !13
  br label %218

190:
  %191 = trunc i32 %186 to i16
  store i16 %191, ptr %114, align 2, !tbaa !36
  br label %218

192:
  store i32 %186, ptr %114, align 4, !tbaa !12
  br label %218

193:
  %194 = zext i32 %186 to i64
  store i64 %194, ptr %114, align 8, !tbaa !28
  br label %218

195:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull @.str.1, i32 noundef 1) #8
  br label %218

196:
  %197 = phi i32 [ 4, %122 ], [ 3, %121 ], [ 1, %120 ], [ 0, %110 ], [ 0, %119 ]
  %198 = phi i1 [ false, %122 ], [ false, %121 ], [ false, %120 ], [ false, %110 ], [ true, %119 ]
  %199 = and i32 %112, 255
  %200 = icmp ugt i32 %199, 4
  br i1 %200, label %210, label %201

201:
  %202 = shl nuw nsw i32 %199, 3
  %203 = sub nuw nsw i32 32, %202
  %204 = shl i32 %113, %203
  %205 = ashr exact i32 %204, %203
  %206 = sext i32 %205 to i64
  %207 = lshr exact i32 %204, %203
  %208 = zext i32 %207 to i64
  %209 = select i1 %198, i64 %206, i64 %208
  br label %210

210:
  %211 = phi i64 [ %209, %201 ], [ %100, %196 ]
  call fastcc void @format_integer(ptr noundef %0, ptr noundef nonnull %9, i64 noundef %211, i1 noundef zeroext %198, i32 noundef %197) #7
  br label %218

212:
  %213 = phi i8 [ %217, %215 ], [ %27, %25 ]
  %214 = phi ptr [ %216, %215 ], [ %26, %25 ]
  switch i8 %213, label %215 [
    i8 0, label %222
    i8 37, label %222
  ]

215:
  %216 = getelementptr inbounds i8, ptr %214, i32 1
  %217 = load i8, ptr %216, align 1, !tbaa !13
  br label %212, !llvm.loop !38

218:
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 36, ptr nonnull %9) #6
  br label %219

219:
  %220 = phi ptr [ %223, %222 ], [ %30, %218 ]
  br label %25, !llvm.loop !41

221:
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 36, ptr nonnull %9) #6
  br label %222

222:
  %223 = phi ptr [ %30, %221 ], [ %30, %109 ], [ %214, %212 ], [ %214, %212 ]
  %224 = ptrtoint ptr %223 to i32
  %225 = ptrtoint ptr %26 to i32
  %226 = sub i32 %224, %225
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %26, i32 noundef %226) #8
  br label %219

227:
  call void @llvm.va_end.p0(ptr nonnull %11)
  call void @llvm.va_end.p0(ptr nonnull %10)
  %228 = load i32, ptr %23, align 4, !tbaa !35
  %229 = icmp slt i32 %228, 0
  br i1 %229, label %230, label %231

230:
  store i32 75, ptr %20, align 4, !tbaa !32
  br label %234

231:
  %232 = load i32, ptr %20, align 4, !tbaa !32
  %233 = icmp eq i32 %232, 0
  br i1 %233, label %236, label %234

234:
  %235 = phi i32 [ 75, %230 ], [ %232, %231 ]
  store i32 %235, ptr @errno, align 4, !tbaa !12
  br label %236

236:
  %237 = phi i32 [ -1, %234 ], [ %228, %231 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %8) #6
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #6
  ret i32 %237
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.va_copy.p0(ptr, ptr) #2

define internal fastcc ptr @read_directive(ptr noundef %0, ptr noundef %1, ptr nocapture noundef %2) unnamed_addr #3 {
  %4 = alloca ptr, align 4
  %5 = alloca ptr, align 4
  %6 = alloca ptr, align 4
  %7 = alloca ptr, align 4
  store ptr %0, ptr %7, align 4, !tbaa !2
  %8 = getelementptr inbounds i8, ptr %1, i32 8
  store i32 -1, ptr %8, align 4, !tbaa !42
  %9 = getelementptr inbounds i8, ptr %1, i32 28
  store i32 0, ptr %9, align 4, !tbaa !24
  %10 = getelementptr inbounds i8, ptr %1, i32 24
  store i32 0, ptr %10, align 4, !tbaa !14
  %11 = getelementptr inbounds i8, ptr %1, i32 32
  store i8 0, ptr %11, align 4, !tbaa !20
  br label %12

12:
  %13 = phi ptr [ %0, %3 ], [ %17, %12 ]
  %14 = load i8, ptr %13, align 1, !tbaa !13
  %15 = add i8 %14, -48
  %16 = icmp ult i8 %15, 10
  %17 = getelementptr inbounds i8, ptr %13, i32 1
  br i1 %16, label %12, label %18, !llvm.loop !43

18:
  %19 = icmp eq i8 %14, 36
  br i1 %19, label %20, label %33

20:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6) #6
  store ptr %0, ptr %6, align 4, !tbaa !2
  %21 = load i8, ptr %0, align 1, !tbaa !13
  %22 = add i8 %21, -48
  %23 = icmp ult i8 %22, 10
  br i1 %23, label %24, label %30

24:
  %25 = call i32 @__mdlc_read_number(ptr noundef nonnull %6) #8
  %26 = icmp slt i32 %25, 1
  br i1 %26, label %27, label %29

27:
  %28 = load ptr, ptr %7, align 4, !tbaa !2
  br label %30

29:
  store ptr %17, ptr %7, align 4, !tbaa !2
  br label %30

30:
  %31 = phi ptr [ %17, %29 ], [ %28, %27 ], [ %0, %20 ]
  %32 = phi i32 [ %25, %29 ], [ 0, %27 ], [ 0, %20 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6) #6
  br label %33

33:
  %34 = phi ptr [ %31, %30 ], [ %0, %18 ]
  %35 = phi i32 [ %32, %30 ], [ 0, %18 ]
  %36 = getelementptr inbounds i8, ptr %1, i32 20
  store i32 %35, ptr %36, align 4, !tbaa !26
  br label %37

37:
  %38 = phi ptr [ %34, %33 ], [ %53, %50 ]
  %39 = phi i32 [ 0, %33 ], [ %52, %50 ]
  %40 = load i8, ptr %38, align 1, !tbaa !13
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
  store ptr %53, ptr %7, align 4, !tbaa !2
  br label %37, !llvm.loop !44

54:
  store i32 %39, ptr %1, align 4, !tbaa !45
  %55 = load i8, ptr %38, align 1, !tbaa !13
  %56 = icmp eq i8 %55, 42
  br i1 %56, label %68, label %57

57:
  %58 = add i8 %55, -48
  %59 = icmp ult i8 %58, 10
  br i1 %59, label %60, label %62

60:
  %61 = call i32 @__mdlc_read_number(ptr noundef nonnull %7) #8
  br label %62

62:
  %63 = phi i32 [ %61, %60 ], [ 0, %57 ]
  %64 = lshr i32 %63, 31
  %65 = load i8, ptr %11, align 4, !tbaa !20, !range !21, !noundef !22
  %66 = trunc nuw nsw i32 %64 to i8
  %67 = or i8 %65, %66
  store i8 %67, ptr %11, align 4, !tbaa !20
  br label %90

68:
  %69 = getelementptr inbounds i8, ptr %38, i32 1
  store ptr %69, ptr %7, align 4, !tbaa !2
  br label %70

70:
  %71 = phi ptr [ %69, %68 ], [ %75, %70 ]
  %72 = load i8, ptr %71, align 1, !tbaa !13
  %73 = add i8 %72, -48
  %74 = icmp ult i8 %73, 10
  %75 = getelementptr inbounds i8, ptr %71, i32 1
  br i1 %74, label %70, label %76, !llvm.loop !43

76:
  %77 = icmp eq i8 %72, 36
  br i1 %77, label %78, label %87

78:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #6
  store ptr %69, ptr %5, align 4, !tbaa !2
  %79 = load i8, ptr %69, align 1, !tbaa !13
  %80 = add i8 %79, -48
  %81 = icmp ult i8 %80, 10
  br i1 %81, label %82, label %85

82:
  %83 = call i32 @__mdlc_read_number(ptr noundef nonnull %5) #8
  %84 = icmp slt i32 %83, 1
  br i1 %84, label %85, label %86

85:
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #6
  br label %87

86:
  store ptr %75, ptr %7, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #6
  store i32 %83, ptr %10, align 4, !tbaa !12
  br label %90

87:
  store i32 0, ptr %10, align 4, !tbaa !12
  %88 = load i32, ptr %2, align 4, !tbaa !12
  %89 = add nsw i32 %88, 1
  store i32 %89, ptr %2, align 4, !tbaa !12
  store i32 %89, ptr %10, align 4, !tbaa !12
  br label %90

90:
  %91 = phi i32 [ %63, %62 ], [ 0, %87 ], [ 0, %86 ]
  %92 = getelementptr inbounds i8, ptr %1, i32 4
  store i32 %91, ptr %92, align 4, !tbaa !46
  %93 = load ptr, ptr %7, align 4
  %94 = load i8, ptr %93, align 1, !tbaa !13
  %95 = icmp eq i8 %94, 46
  br i1 %95, label %96, label %136

96:
  %97 = getelementptr inbounds i8, ptr %93, i32 1
  store ptr %97, ptr %7, align 4, !tbaa !2
  %98 = load i8, ptr %97, align 1, !tbaa !13
  %99 = icmp eq i8 %98, 42
  br i1 %99, label %111, label %100

100:
  %101 = add i8 %98, -48
  %102 = icmp ult i8 %101, 10
  br i1 %102, label %103, label %105

103:
  %104 = call i32 @__mdlc_read_number(ptr noundef nonnull %7) #8
  br label %105

105:
  %106 = phi i32 [ %104, %103 ], [ 0, %100 ]
  %107 = lshr i32 %106, 31
  %108 = load i8, ptr %11, align 4, !tbaa !20, !range !21, !noundef !22
  %109 = trunc nuw nsw i32 %107 to i8
  %110 = or i8 %108, %109
  store i8 %110, ptr %11, align 4, !tbaa !20
  br label %133

111:
  %112 = getelementptr inbounds i8, ptr %93, i32 2
  store ptr %112, ptr %7, align 4, !tbaa !2
  br label %113

113:
  %114 = phi ptr [ %112, %111 ], [ %118, %113 ]
  %115 = load i8, ptr %114, align 1, !tbaa !13
  %116 = add i8 %115, -48
  %117 = icmp ult i8 %116, 10
  %118 = getelementptr inbounds i8, ptr %114, i32 1
  br i1 %117, label %113, label %119, !llvm.loop !43

119:
  %120 = icmp eq i8 %115, 36
  br i1 %120, label %121, label %130

121:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4) #6
  store ptr %112, ptr %4, align 4, !tbaa !2
  %122 = load i8, ptr %112, align 1, !tbaa !13
  %123 = add i8 %122, -48
  %124 = icmp ult i8 %123, 10
  br i1 %124, label %125, label %128

125:
  %126 = call i32 @__mdlc_read_number(ptr noundef nonnull %4) #8
  %127 = icmp slt i32 %126, 1
  br i1 %127, label %128, label %129

128:
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #6
  br label %130

129:
  store ptr %118, ptr %7, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #6
  store i32 %126, ptr %9, align 4, !tbaa !12
  br label %133

130:
  store i32 0, ptr %9, align 4, !tbaa !12
  %131 = load i32, ptr %2, align 4, !tbaa !12
  %132 = add nsw i32 %131, 1
  store i32 %132, ptr %2, align 4, !tbaa !12
  store i32 %132, ptr %9, align 4, !tbaa !12
  br label %133

133:
  %134 = phi i32 [ %106, %105 ], [ 0, %130 ], [ 0, %129 ]
  store i32 %134, ptr %8, align 4, !tbaa !42
  %135 = load ptr, ptr %7, align 4
  br label %136

136:
  %137 = phi ptr [ %135, %133 ], [ %93, %90 ]
  %138 = getelementptr inbounds i8, ptr %1, i32 16
  store i8 4, ptr %138, align 1, !tbaa !13
  %139 = getelementptr inbounds i8, ptr %1, i32 17
  store i8 0, ptr %139, align 1, !tbaa !47
  %140 = getelementptr inbounds i8, ptr %1, i32 18
  store i8 0, ptr %140, align 1, !tbaa !47
  %141 = load i8, ptr %137, align 1, !tbaa !13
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
  call void @__mdlc_read_length(ptr noundef nonnull %7, ptr noundef nonnull %138) #8
  %144 = load ptr, ptr %7, align 4
  %145 = load i8, ptr %144, align 1, !tbaa !13
  br label %146

146:
  %147 = phi i8 [ %141, %136 ], [ %145, %143 ]
  %148 = phi ptr [ %137, %136 ], [ %144, %143 ]
  %149 = getelementptr inbounds i8, ptr %1, i32 12
  store i8 %147, ptr %149, align 4, !tbaa !48
  switch i8 %147, label %155 [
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
    i8 99, label %157
    i8 67, label %157
    i8 115, label %157
    i8 83, label %157
    i8 112, label %157
    i8 110, label %157
  ]

150:
  %151 = load i8, ptr %138, align 4, !tbaa !49
  %152 = icmp ugt i8 %151, 4
  %153 = select i1 %152, i8 2, i8 1
  br label %157

154:
  br label %157

155:
  %156 = getelementptr inbounds i8, ptr %1, i32 19
  store i8 0, ptr %156, align 1, !tbaa !27
  br label %165

157:
  %158 = phi i8 [ 1, %146 ], [ 1, %146 ], [ 1, %146 ], [ 1, %146 ], [ 1, %146 ], [ 1, %146 ], [ %153, %150 ], [ 3, %154 ]
  %159 = getelementptr inbounds i8, ptr %1, i32 19
  store i8 %158, ptr %159, align 1, !tbaa !27
  %160 = load i32, ptr %36, align 4, !tbaa !26
  %161 = icmp eq i32 %160, 0
  br i1 %161, label %162, label %167

162:
  %163 = load i32, ptr %2, align 4, !tbaa !12
  %164 = add nsw i32 %163, 1
  store i32 %164, ptr %2, align 4, !tbaa !12
  br label %165

165:
  %166 = phi i32 [ %164, %162 ], [ 0, %155 ]
  store i32 %166, ptr %36, align 4, !tbaa !26
  br label %167

167:
  %168 = load i8, ptr %148, align 1, !tbaa !13
  %169 = icmp ne i8 %168, 0
  %170 = zext i1 %169 to i32
  %171 = getelementptr inbounds i8, ptr %148, i32 %170
  ret ptr %171
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local void @__mdlc_put(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #4

declare void @llvm.va_end.p0(ptr) #2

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
  store i32 1, ptr %7, align 4, !tbaa !11
  %8 = icmp sgt i32 %1, 1
  br i1 %8, label %9, label %61

9:
  %10 = getelementptr inbounds i8, ptr %4, i32 20
  %11 = getelementptr inbounds i8, ptr %4, i32 19
  br label %12

12:
  %13 = phi i32 [ 1, %9 ], [ %59, %57 ]
  %14 = load ptr, ptr %0, align 4, !tbaa !6
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #6
  store i32 0, ptr %3, align 4, !tbaa !12
  %15 = load i8, ptr %14, align 1, !tbaa !13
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
  %24 = load i8, ptr %23, align 1, !tbaa !13
  %25 = icmp eq i8 %24, 0
  br i1 %25, label %31, label %17, !llvm.loop !50

26:
  call void @llvm.lifetime.start.p0(i64 36, ptr nonnull %4) #6
  %27 = call fastcc ptr @read_directive(ptr noundef nonnull %20, ptr noundef nonnull %4, ptr noundef nonnull %3) #7
  %28 = load i32, ptr %10, align 4, !tbaa !26
  %29 = icmp eq i32 %28, %13
  %30 = load i8, ptr %11, align 1
  call void @llvm.lifetime.end.p0(i64 36, ptr nonnull %4) #6
  br i1 %29, label %37, label %22

31:
  %32 = load i32, ptr %7, align 4, !tbaa !11
  br label %33

33:
  %34 = phi i32 [ %32, %31 ], [ %13, %12 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #6
  %35 = add nsw i32 %34, 1
  store i32 %35, ptr %7, align 4, !tbaa !11
  %36 = load ptr, ptr %5, align 4
  br label %41

37:
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #6
  %38 = load i32, ptr %7, align 4, !tbaa !11
  %39 = add nsw i32 %38, 1
  store i32 %39, ptr %7, align 4, !tbaa !11
  %40 = load ptr, ptr %5, align 4
  switch i8 %30, label %51 [
    i8 1, label %41
    i8 2, label %45
  ]

41:
  %42 = phi i32 [ %35, %33 ], [ %39, %37 ]
  %43 = phi ptr [ %36, %33 ], [ %40, %37 ]
  %44 = getelementptr i8, ptr %43, i32 4
  br label %57

45:
  %46 = ptrtoint ptr %40 to i32
  %47 = add i32 %46, 7
  %48 = and i32 %47, -8
  %49 = inttoptr i32 %48 to ptr
  %50 = getelementptr i8, ptr %49, i32 8
  br label %57

51:
  %52 = ptrtoint ptr %40 to i32
  %53 = add i32 %52, 7
  %54 = and i32 %53, -8
  %55 = inttoptr i32 %54 to ptr
  %56 = getelementptr i8, ptr %55, i32 8
  br label %57

57:
  %58 = phi ptr [ %44, %41 ], [ %50, %45 ], [ %56, %51 ]
  %59 = phi i32 [ %42, %41 ], [ %39, %45 ], [ %39, %51 ]
  store ptr %58, ptr %5, align 4
  %60 = icmp slt i32 %59, %1
  br i1 %60, label %12, label %61, !llvm.loop !51

61:
  ret void
}

declare dso_local void @__mdlc_format_float(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #4

declare dso_local void @__mdlc_format_wide(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #4

declare dso_local ptr @strerror(i32 noundef) local_unnamed_addr #4

define internal fastcc void @format_integer(ptr noundef %0, ptr noundef %1, i64 noundef %2, i1 noundef zeroext %3, i32 noundef %4) unnamed_addr #3 {
  %6 = alloca [3 x i8], align 1
  %7 = alloca [64 x i8], align 8
  call void @llvm.lifetime.start.p0(i64 3, ptr nonnull %6) #6
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %7) #6
  %8 = getelementptr inbounds i8, ptr %7, i32 64
  br i1 %3, label %9, label %25

9:
  %10 = icmp slt i64 %2, 0
  br i1 %10, label %19, label %11

11:
  %12 = load i32, ptr %1, align 4, !tbaa !19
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
  store i8 %20, ptr %6, align 1, !tbaa !13
  br label %22

22:
  %23 = phi ptr [ %21, %19 ], [ %6, %11 ]
  %24 = tail call i64 @llvm.abs.i64(i64 %2, i1 false)
  br label %25

25:
  %26 = phi i64 [ %24, %22 ], [ %2, %5 ]
  %27 = phi ptr [ %23, %22 ], [ %6, %5 ]
  %28 = load i32, ptr %1, align 4, !tbaa !19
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
  store i8 48, ptr %27, align 1, !tbaa !13
  %38 = getelementptr inbounds i8, ptr %1, i32 12
  %39 = load i8, ptr %38, align 4, !tbaa !34
  %40 = getelementptr inbounds i8, ptr %27, i32 2
  store i8 %39, ptr %37, align 1, !tbaa !13
  br label %43

41:
  %42 = icmp eq i64 %26, 0
  br i1 %42, label %100, label %43

43:
  %44 = phi ptr [ %27, %41 ], [ %27, %35 ], [ %40, %36 ]
  %45 = getelementptr inbounds i8, ptr %1, i32 12
  %46 = load i8, ptr %45, align 4, !tbaa !34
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
  %96 = load i8, ptr %95, align 1, !tbaa !13
  %97 = getelementptr inbounds i8, ptr %54, i32 -1
  store i8 %96, ptr %97, align 1, !tbaa !13
  %98 = lshr i64 %93, %52
  %99 = icmp eq i64 %98, 0
  br i1 %99, label %100, label %53, !llvm.loop !52

100:
  %101 = phi ptr [ %27, %41 ], [ %44, %92 ]
  %102 = phi ptr [ %8, %41 ], [ %97, %92 ]
  %103 = ptrtoint ptr %8 to i32
  %104 = ptrtoint ptr %102 to i32
  %105 = sub i32 %103, %104
  %106 = getelementptr inbounds i8, ptr %1, i32 8
  %107 = load i32, ptr %106, align 4, !tbaa !25
  %108 = icmp sgt i32 %107, -1
  br i1 %108, label %109, label %112

109:
  %110 = load i32, ptr %1, align 4, !tbaa !19
  %111 = and i32 %110, -17
  store i32 %111, ptr %1, align 4, !tbaa !19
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
  %123 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %6, i32 noundef %121, i32 noundef %122) #8
  %124 = icmp eq i32 %118, 0
  br i1 %124, label %126, label %125

125:
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 48, i32 noundef %118) #8
  br label %126

126:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %102, i32 noundef %105) #8
  %127 = icmp sgt i32 %123, 0
  br i1 %127, label %128, label %129

128:
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %123) #8
  br label %129

129:
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %7) #6
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %6) #6
  ret void
}

declare dso_local void @__mdlc_repeat(ptr noundef, i8 noundef zeroext, i32 noundef) local_unnamed_addr #4

declare dso_local i32 @__mdlc_open_field(ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #4

declare dso_local i32 @strnlen(ptr noundef, i32 noundef) local_unnamed_addr #4

declare i32 @llvm.abs.i32(i32, i1 immarg) #5

declare i64 @llvm.abs.i64(i64, i1 immarg) #5

declare i32 @llvm.fshl.i32(i32, i32, i32) #5

declare i32 @llvm.smax.i32(i32, i32) #5

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"any pointer", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !3, i64 0}
!7 = !{!"", !3, i64 0, !3, i64 4, !3, i64 8, !8, i64 12}
!8 = !{!"int", !4, i64 0}
!9 = !{!7, !3, i64 4}
!10 = !{!7, !3, i64 8}
!11 = !{!7, !8, i64 12}
!12 = !{!8, !8, i64 0}
!13 = !{!4, !4, i64 0}
!14 = !{!15, !8, i64 24}
!15 = !{!"", !16, i64 0, !17, i64 16, !4, i64 19, !8, i64 20, !8, i64 24, !8, i64 28, !18, i64 32}
!16 = !{!"", !8, i64 0, !8, i64 4, !8, i64 8, !4, i64 12}
!17 = !{!"", !4, i64 0, !18, i64 1, !18, i64 2}
!18 = !{!"_Bool", !4, i64 0}
!19 = !{!16, !8, i64 0}
!20 = !{!15, !18, i64 32}
!21 = !{i8 0, i8 2}
!22 = !{}
!23 = !{!16, !8, i64 4}
!24 = !{!15, !8, i64 28}
!25 = !{!16, !8, i64 8}
!26 = !{!15, !8, i64 20}
!27 = !{!15, !4, i64 19}
!28 = !{!29, !29, i64 0}
!29 = !{!"long long", !4, i64 0}
!30 = !{!31, !31, i64 0}
!31 = !{!"double", !4, i64 0}
!32 = !{!33, !8, i64 20}
!33 = !{!"", !3, i64 0, !8, i64 4, !8, i64 8, !8, i64 12, !3, i64 16, !8, i64 20}
!34 = !{!16, !4, i64 12}
!35 = !{!33, !8, i64 12}
!36 = !{!37, !37, i64 0}
!37 = !{!"short", !4, i64 0}
!38 = distinct !{!38, !39, !40}
!39 = !{!"llvm.loop.mustprogress"}
!40 = !{!"llvm.loop.unroll.disable"}
!41 = distinct !{!41, !39, !40}
!42 = !{!15, !8, i64 8}
!43 = distinct !{!43, !39, !40}
!44 = distinct !{!44, !39, !40}
!45 = !{!15, !8, i64 0}
!46 = !{!15, !8, i64 4}
!47 = !{!18, !18, i64 0}
!48 = !{!15, !4, i64 12}
!49 = !{!15, !4, i64 16}
!50 = distinct !{!50, !39, !40}
!51 = distinct !{!51, !39, !40}
!52 = distinct !{!52, !39, !40}
