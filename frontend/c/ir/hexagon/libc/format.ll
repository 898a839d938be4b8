source_filename = "libc/format.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.conversion = type { i32, i32, i32, i8 }

@__const.__mdlc_format.spec = private unnamed_addr constant %struct.conversion { i32 0, i32 0, i32 -1, i8 0 }, align 4
@.str = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"(null)\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"(nil)\00", align 1
@.str.3 = private unnamed_addr constant [2 x i8] c"%\00", align 1
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789ABCDEF\00", align 1
@.str.5 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local range(i32 -1, -2147483648) i32 @__mdlc_format(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca i8, align 1
  %5 = alloca ptr, align 4
  %6 = alloca ptr, align 4
  %7 = alloca %struct.conversion, align 4
  store ptr %2, ptr %5, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6) #7
  call void @llvm.va_copy.p0(ptr nonnull %6, ptr nonnull %5)
  %8 = getelementptr inbounds i8, ptr %7, i32 4
  %9 = getelementptr inbounds i8, ptr %7, i32 8
  %10 = getelementptr inbounds i8, ptr %7, i32 12
  %11 = getelementptr inbounds i8, ptr %0, i32 12
  br label %12

12:
  %13 = phi ptr [ %1, %3 ], [ %132, %216 ]
  br label %15

14:
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #7
  call void @llvm.va_end.p0(ptr nonnull %6)
  br label %220

15:
  %16 = phi ptr [ %19, %18 ], [ %13, %12 ]
  %17 = load i8, ptr %16, align 1, !tbaa !6
  switch i8 %17, label %18 [
    i8 0, label %20
    i8 37, label %20
  ]

18:
  %19 = getelementptr inbounds i8, ptr %16, i32 1
  br label %15, !llvm.loop !7

20:
  %21 = ptrtoint ptr %16 to i32
  %22 = ptrtoint ptr %13 to i32
  %23 = sub i32 %21, %22
  call void @__mdlc_put(ptr noundef %0, ptr noundef %13, i32 noundef %23) #8
  %24 = load i8, ptr %16, align 1, !tbaa !6
  %25 = icmp eq i8 %24, 0
  br i1 %25, label %217, label %26

26:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #7
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(16) %7, ptr noundef nonnull align 4 dereferenceable(16) @__const.__mdlc_format.spec, i32 16, i1 false)
  br label %27

27:
  %28 = phi i32 [ 0, %26 ], [ %38, %36 ]
  %29 = phi ptr [ %16, %26 ], [ %30, %36 ]
  %30 = getelementptr inbounds i8, ptr %29, i32 1
  %31 = load i8, ptr %30, align 1, !tbaa !6
  switch i8 %31, label %39 [
    i8 45, label %32
    i8 43, label %36
    i8 32, label %34
    i8 35, label %35
    i8 48, label %33
    i8 42, label %56
  ]

32:
  br label %36

33:
  br label %36

34:
  br label %36

35:
  br label %36

36:
  %37 = phi i32 [ 16, %33 ], [ 4, %34 ], [ 8, %35 ], [ 1, %32 ], [ 2, %27 ]
  %38 = or i32 %28, %37
  store i32 %38, ptr %7, align 4, !tbaa !10
  br label %27, !llvm.loop !13

39:
  %40 = add i8 %31, -48
  %41 = icmp ult i8 %40, 10
  br i1 %41, label %42, label %66

42:
  %43 = phi i8 [ %51, %42 ], [ %31, %39 ]
  %44 = phi i32 [ %49, %42 ], [ 0, %39 ]
  %45 = phi ptr [ %50, %42 ], [ %30, %39 ]
  %46 = zext nneg i8 %43 to i32
  %47 = mul i32 %44, 10
  %48 = add nsw i32 %46, -48
  %49 = add i32 %48, %47
  %50 = getelementptr inbounds i8, ptr %45, i32 1
  %51 = load i8, ptr %50, align 1, !tbaa !6
  %52 = add i8 %51, -48
  %53 = icmp ult i8 %52, 10
  br i1 %53, label %42, label %54, !llvm.loop !14

54:
  %55 = and i32 %49, 2147483647
  br label %66

56:
  %57 = getelementptr inbounds i8, ptr %29, i32 2
  %58 = load ptr, ptr %6, align 4
  %59 = getelementptr i8, ptr %58, i32 4
  store ptr %59, ptr %6, align 4
  %60 = load i32, ptr %58, align 4, !tbaa !15
  store i32 %60, ptr %8, align 4, !tbaa !16
  %61 = icmp slt i32 %60, 0
  br i1 %61, label %62, label %70

62:
  %63 = or i32 %28, 1
  store i32 %63, ptr %7, align 4, !tbaa !10
  %64 = sub i32 0, %60
  %65 = and i32 %64, 2147483647
  br label %66

66:
  %67 = phi i32 [ %65, %62 ], [ 0, %39 ], [ %55, %54 ]
  %68 = phi i32 [ %63, %62 ], [ %28, %39 ], [ %28, %54 ]
  %69 = phi ptr [ %57, %62 ], [ %30, %39 ], [ %50, %54 ]
  store i32 %67, ptr %8, align 4, !tbaa !16
  br label %70

70:
  %71 = phi i32 [ %28, %56 ], [ %68, %66 ]
  %72 = phi ptr [ %57, %56 ], [ %69, %66 ]
  %73 = load i8, ptr %72, align 1, !tbaa !6
  %74 = icmp eq i8 %73, 46
  br i1 %74, label %75, label %105

75:
  %76 = getelementptr inbounds i8, ptr %72, i32 1
  %77 = load i8, ptr %76, align 1, !tbaa !6
  %78 = icmp eq i8 %77, 42
  br i1 %78, label %82, label %79

79:
  %80 = add i8 %77, -48
  %81 = icmp ult i8 %80, 10
  br i1 %81, label %87, label %101

82:
  %83 = getelementptr inbounds i8, ptr %72, i32 2
  %84 = load ptr, ptr %6, align 4
  %85 = getelementptr i8, ptr %84, i32 4
  store ptr %85, ptr %6, align 4
  %86 = load i32, ptr %84, align 4, !tbaa !15
  br label %101

87:
  %88 = phi i8 [ %96, %87 ], [ %77, %79 ]
  %89 = phi i32 [ %94, %87 ], [ 0, %79 ]
  %90 = phi ptr [ %95, %87 ], [ %76, %79 ]
  %91 = zext nneg i8 %88 to i32
  %92 = mul i32 %89, 10
  %93 = add nsw i32 %91, -48
  %94 = add i32 %93, %92
  %95 = getelementptr inbounds i8, ptr %90, i32 1
  %96 = load i8, ptr %95, align 1, !tbaa !6
  %97 = add i8 %96, -48
  %98 = icmp ult i8 %97, 10
  br i1 %98, label %87, label %99, !llvm.loop !14

99:
  %100 = and i32 %94, 2147483647
  br label %101

101:
  %102 = phi ptr [ %83, %82 ], [ %95, %99 ], [ %76, %79 ]
  %103 = phi i32 [ %86, %82 ], [ %100, %99 ], [ 0, %79 ]
  store i32 %103, ptr %9, align 4, !tbaa !17
  %104 = load i8, ptr %102, align 1, !tbaa !6
  br label %105

105:
  %106 = phi i32 [ %103, %101 ], [ -1, %70 ]
  %107 = phi i8 [ %104, %101 ], [ %73, %70 ]
  %108 = phi ptr [ %102, %101 ], [ %72, %70 ]
  %109 = getelementptr inbounds i8, ptr %108, i32 1
  %110 = zext i8 %107 to i32
  %111 = add nsw i32 %110, -104
  %112 = call i32 @llvm.fshl.i32(i32 %111, i32 %111, i32 31)
  switch i32 %112, label %128 [
    i32 0, label %113
    i32 2, label %118
    i32 1, label %124
    i32 9, label %123
    i32 6, label %123
  ]

113:
  %114 = load i8, ptr %109, align 1, !tbaa !6
  %115 = icmp eq i8 %114, 104
  br i1 %115, label %116, label %128

116:
  %117 = getelementptr inbounds i8, ptr %108, i32 2
  br label %124

118:
  %119 = load i8, ptr %109, align 1, !tbaa !6
  %120 = icmp eq i8 %119, 108
  br i1 %120, label %121, label %128

121:
  %122 = getelementptr inbounds i8, ptr %108, i32 2
  br label %124

123:
  br label %124

124:
  %125 = phi ptr [ %117, %116 ], [ %122, %121 ], [ %109, %105 ], [ %109, %123 ]
  %126 = phi i32 [ 1, %116 ], [ 8, %121 ], [ 8, %105 ], [ 4, %123 ]
  %127 = load i8, ptr %125, align 1, !tbaa !6
  br label %128

128:
  %129 = phi i8 [ %127, %124 ], [ %114, %113 ], [ %119, %118 ], [ %107, %105 ]
  %130 = phi ptr [ %125, %124 ], [ %109, %113 ], [ %109, %118 ], [ %108, %105 ]
  %131 = phi i32 [ %126, %124 ], [ 2, %113 ], [ 4, %118 ], [ 4, %105 ]
  %132 = getelementptr inbounds i8, ptr %130, i32 1
  store i8 %129, ptr %10, align 4, !tbaa !18
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %4)
  switch i8 %129, label %14 [
    i8 100, label %133
    i8 105, label %133
    i8 117, label %190
    i8 98, label %134
    i8 66, label %134
    i8 111, label %135
    i8 120, label %136
    i8 88, label %136
    i8 97, label %137
    i8 65, label %137
    i8 101, label %137
    i8 69, label %137
    i8 102, label %137
    i8 70, label %137
    i8 103, label %137
    i8 71, label %137
    i8 99, label %145
    i8 115, label %152
    i8 112, label %165
    i8 110, label %177
    i8 37, label %189
  ]

133:
  br label %190

134:
  br label %190

135:
  br label %190

136:
  br label %190

137:
  %138 = load ptr, ptr %6, align 4
  %139 = ptrtoint ptr %138 to i32
  %140 = add i32 %139, 7
  %141 = and i32 %140, -8
  %142 = inttoptr i32 %141 to ptr
  %143 = getelementptr i8, ptr %142, i32 8
  store ptr %143, ptr %6, align 4
  %144 = load i64, ptr %142, align 8, !tbaa !19
  call void @__mdlc_format_float(ptr noundef %0, ptr noundef nonnull %7, i64 noundef %144) #8
  br label %216

145:
  %146 = load ptr, ptr %6, align 4
  %147 = getelementptr i8, ptr %146, i32 4
  store ptr %147, ptr %6, align 4
  %148 = load i32, ptr %146, align 4, !tbaa !15
  %149 = trunc i32 %148 to i8
  store i8 %149, ptr %4, align 1, !tbaa !6
  %150 = and i32 %71, -17
  store i32 %150, ptr %7, align 4, !tbaa !10
  %151 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %7, ptr noundef nonnull %4, i32 noundef 1, i32 noundef 0) #8
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %151) #8
  br label %216

152:
  %153 = load ptr, ptr %6, align 4
  %154 = getelementptr i8, ptr %153, i32 4
  store ptr %154, ptr %6, align 4
  %155 = load ptr, ptr %153, align 4, !tbaa !2
  %156 = call i32 @llvm.smax.i32(i32 %106, i32 -1)
  %157 = icmp eq ptr %155, null
  %158 = icmp ult i32 %156, 6
  %159 = select i1 %158, ptr @.str, ptr @.str.1
  %160 = select i1 %157, ptr %159, ptr %155
  %161 = call i32 @strnlen(ptr noundef nonnull %160, i32 noundef %156) #8
  %162 = load i32, ptr %7, align 4, !tbaa !10
  %163 = and i32 %162, -17
  store i32 %163, ptr %7, align 4, !tbaa !10
  %164 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %7, ptr noundef nonnull %160, i32 noundef %161, i32 noundef 0) #8
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %164) #8
  br label %216

165:
  %166 = load ptr, ptr %6, align 4
  %167 = getelementptr i8, ptr %166, i32 4
  store ptr %167, ptr %6, align 4
  %168 = load ptr, ptr %166, align 4, !tbaa !2
  store i8 120, ptr %10, align 4, !tbaa !18
  %169 = or i32 %71, 8
  store i32 %169, ptr %7, align 4, !tbaa !10
  %170 = icmp eq ptr %168, null
  br i1 %170, label %174, label %171

171:
  %172 = ptrtoint ptr %168 to i32
  %173 = zext i32 %172 to i64
  call fastcc void @format_integer(ptr noundef %0, ptr noundef nonnull %7, i64 noundef %173, i1 noundef zeroext false, i32 noundef 4) #9
  br label %216

174:
  %175 = and i32 %169, -17
  store i32 %175, ptr %7, align 4, !tbaa !10
  %176 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %7, ptr noundef nonnull @.str.2, i32 noundef 5, i32 noundef 0) #8
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %176) #8
  br label %216

177:
  %178 = load ptr, ptr %6, align 4
  %179 = getelementptr i8, ptr %178, i32 4
  store ptr %179, ptr %6, align 4
  %180 = load ptr, ptr %178, align 4, !tbaa !2
  %181 = load i32, ptr %11, align 4, !tbaa !21
  switch i32 %131, label %187 [
    i32 1, label %182
    i32 2, label %184
    i32 4, label %186
  ]

182:
  %183 = trunc i32 %181 to i8
  store i8 %183, ptr %180, align 1, !tbaa !6
  br label %216

184:
  %185 = trunc i32 %181 to i16
  store i16 %185, ptr %180, align 2, !tbaa !23
  br label %216

186:
  store i32 %181, ptr %180, align 4, !tbaa !15
  br label %216

187:
  %188 = zext i32 %181 to i64
  store i64 %188, ptr %180, align 8, !tbaa !25
  br label %216

189:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull @.str.3, i32 noundef 1) #8
  br label %216

190:
  %191 = phi i1 [ false, %136 ], [ false, %135 ], [ false, %134 ], [ false, %128 ], [ true, %133 ]
  %192 = phi i32 [ 4, %136 ], [ 3, %135 ], [ 1, %134 ], [ 0, %128 ], [ 0, %133 ]
  %193 = icmp ugt i32 %131, 4
  br i1 %193, label %194, label %202

194:
  %195 = load ptr, ptr %6, align 4
  %196 = ptrtoint ptr %195 to i32
  %197 = add i32 %196, 7
  %198 = and i32 %197, -8
  %199 = inttoptr i32 %198 to ptr
  %200 = getelementptr i8, ptr %199, i32 8
  store ptr %200, ptr %6, align 4
  %201 = load i64, ptr %199, align 8, !tbaa !25
  br label %214

202:
  %203 = shl nuw nsw i32 %131, 3
  %204 = sub nuw nsw i32 32, %203
  %205 = load ptr, ptr %6, align 4
  %206 = getelementptr i8, ptr %205, i32 4
  store ptr %206, ptr %6, align 4
  %207 = load i32, ptr %205, align 4, !tbaa !15
  %208 = shl i32 %207, %204
  %209 = ashr exact i32 %208, %204
  %210 = sext i32 %209 to i64
  %211 = lshr exact i32 %208, %204
  %212 = zext i32 %211 to i64
  %213 = select i1 %191, i64 %210, i64 %212
  br label %214

214:
  %215 = phi i64 [ %201, %194 ], [ %213, %202 ]
  call fastcc void @format_integer(ptr noundef %0, ptr noundef nonnull %7, i64 noundef %215, i1 noundef zeroext %191, i32 noundef %192) #9
  br label %216

216:
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #7
  br label %12

217:
  call void @llvm.va_end.p0(ptr nonnull %6)
  %218 = load i32, ptr %11, align 4, !tbaa !21
  %219 = call i32 @llvm.smax.i32(i32 %218, i32 -1)
  br label %220

220:
  %221 = phi i32 [ %219, %217 ], [ -1, %14 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6) #7
  ret i32 %221
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.va_copy.p0(ptr, ptr) #2

declare dso_local void @__mdlc_put(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #4

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.va_end.p0(ptr) #2

declare dso_local void @__mdlc_format_float(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #3

declare dso_local i32 @strnlen(ptr noundef, i32 noundef) local_unnamed_addr #3

define internal fastcc void @format_integer(ptr noundef %0, ptr noundef %1, i64 noundef %2, i1 noundef zeroext %3, i32 noundef %4) unnamed_addr #5 {
  %6 = alloca [3 x i8], align 1
  %7 = alloca [64 x i8], align 8
  call void @llvm.lifetime.start.p0(i64 3, ptr nonnull %6) #7
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %7) #7
  %8 = getelementptr inbounds i8, ptr %7, i32 64
  br i1 %3, label %9, label %25

9:
  %10 = icmp slt i64 %2, 0
  br i1 %10, label %19, label %11

11:
  %12 = load i32, ptr %1, align 4, !tbaa !10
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
  store i8 %20, ptr %6, align 1, !tbaa !6
  br label %22

22:
  %23 = phi ptr [ %21, %19 ], [ %6, %11 ]
  %24 = tail call i64 @llvm.abs.i64(i64 %2, i1 false)
  br label %25

25:
  %26 = phi i64 [ %24, %22 ], [ %2, %5 ]
  %27 = phi ptr [ %23, %22 ], [ %6, %5 ]
  %28 = load i32, ptr %1, align 4, !tbaa !10
  %29 = and i32 %28, 8
  %30 = icmp ne i32 %29, 0
  %31 = icmp ne i64 %26, 0
  %32 = and i1 %31, %30
  br i1 %32, label %33, label %39

33:
  switch i32 %4, label %41 [
    i32 4, label %34
    i32 1, label %34
  ]

34:
  %35 = getelementptr inbounds i8, ptr %27, i32 1
  store i8 48, ptr %27, align 1, !tbaa !6
  %36 = getelementptr inbounds i8, ptr %1, i32 12
  %37 = load i8, ptr %36, align 4, !tbaa !18
  %38 = getelementptr inbounds i8, ptr %27, i32 2
  store i8 %37, ptr %35, align 1, !tbaa !6
  br label %41

39:
  %40 = icmp eq i64 %26, 0
  br i1 %40, label %98, label %41

41:
  %42 = phi ptr [ %27, %39 ], [ %27, %33 ], [ %38, %34 ]
  %43 = getelementptr inbounds i8, ptr %1, i32 12
  %44 = load i8, ptr %43, align 4, !tbaa !18
  %45 = icmp ult i8 %44, 97
  %46 = select i1 %45, ptr @.str.4, ptr @.str.5
  %47 = icmp eq i32 %4, 0
  %48 = shl nsw i32 -1, %4
  %49 = xor i32 %48, -1
  %50 = zext nneg i32 %4 to i64
  br label %51

51:
  %52 = phi ptr [ %8, %41 ], [ %95, %90 ]
  %53 = phi i64 [ %26, %41 ], [ %96, %90 ]
  br i1 %47, label %57, label %54

54:
  %55 = trunc i64 %53 to i32
  %56 = and i32 %55, %49
  br label %90

57:
  %58 = lshr i64 %53, 32
  %59 = trunc nuw i64 %58 to i32
  %60 = trunc i64 %53 to i32
  %61 = icmp eq i32 %59, 0
  br i1 %61, label %62, label %65

62:
  %63 = udiv i32 %60, 10
  %64 = zext nneg i32 %63 to i64
  br label %86

65:
  %66 = freeze i32 %59
  %67 = udiv i32 %66, 10
  %68 = mul i32 %67, 10
  %69 = sub i32 %66, %68
  %70 = tail call i32 @llvm.fshl.i32(i32 %69, i32 %60, i32 16)
  %71 = freeze i32 %70
  %72 = udiv i32 %71, 10
  %73 = mul i32 %72, 10
  %74 = sub i32 %71, %73
  %75 = shl nuw nsw i32 %74, 16
  %76 = and i32 %60, 65535
  %77 = or disjoint i32 %75, %76
  %78 = zext nneg i32 %67 to i64
  %79 = shl nuw nsw i64 %78, 32
  %80 = shl i32 %72, 16
  %81 = zext i32 %80 to i64
  %82 = or disjoint i64 %79, %81
  %83 = udiv i32 %77, 10
  %84 = zext nneg i32 %83 to i64
  %85 = or i64 %82, %84
  br label %86

86:
  %87 = phi i64 [ %85, %65 ], [ %64, %62 ]
  %88 = phi i32 [ %77, %65 ], [ %60, %62 ]
  %89 = urem i32 %88, 10
  br label %90

90:
  %91 = phi i64 [ %87, %86 ], [ %53, %54 ]
  %92 = phi i32 [ %89, %86 ], [ %56, %54 ]
  %93 = getelementptr inbounds i8, ptr %46, i32 %92
  %94 = load i8, ptr %93, align 1, !tbaa !6
  %95 = getelementptr inbounds i8, ptr %52, i32 -1
  store i8 %94, ptr %95, align 1, !tbaa !6
  %96 = lshr i64 %91, %50
  %97 = icmp eq i64 %96, 0
  br i1 %97, label %98, label %51, !llvm.loop !27

98:
  %99 = phi ptr [ %27, %39 ], [ %42, %90 ]
  %100 = phi ptr [ %8, %39 ], [ %95, %90 ]
  %101 = getelementptr inbounds i8, ptr %1, i32 8
  %102 = load i32, ptr %101, align 4, !tbaa !17
  %103 = icmp sgt i32 %102, -1
  br i1 %103, label %104, label %107

104:
  %105 = load i32, ptr %1, align 4, !tbaa !10
  %106 = and i32 %105, -17
  store i32 %106, ptr %1, align 4, !tbaa !10
  br label %107

107:
  %108 = ptrtoint ptr %8 to i32
  %109 = ptrtoint ptr %100 to i32
  %110 = sub i32 %108, %109
  %111 = icmp eq i32 %4, 3
  %112 = and i1 %111, %30
  %113 = icmp slt i32 %102, 0
  %114 = select i1 %113, i32 1, i32 %102
  %115 = sub nsw i32 %114, %110
  %116 = icmp slt i32 %115, 1
  %117 = zext i1 %112 to i32
  %118 = select i1 %116, i32 %117, i32 %115
  %119 = ptrtoint ptr %99 to i32
  %120 = ptrtoint ptr %6 to i32
  %121 = sub i32 %119, %120
  %122 = add nsw i32 %118, %110
  %123 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %6, i32 noundef %121, i32 noundef %122) #8
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 48, i32 noundef %118) #8
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %100, i32 noundef %110) #8
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %123) #8
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %7) #7
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %6) #7
  ret void
}

declare dso_local void @__mdlc_repeat(ptr noundef, i8 noundef zeroext, i32 noundef) local_unnamed_addr #3

declare dso_local i32 @__mdlc_open_field(ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #3

declare i32 @llvm.fshl.i32(i32, i32, i32) #6

declare i64 @llvm.abs.i64(i64, i1 immarg) #6

declare i32 @llvm.smax.i32(i32, i32) #6

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin nounwind "no-builtins" }
attributes #9 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"any pointer", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!4, !4, i64 0}
!7 = distinct !{!7, !8, !9}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = !{!11, !12, i64 0}
!11 = !{!"", !12, i64 0, !12, i64 4, !12, i64 8, !4, i64 12}
!12 = !{!"int", !4, i64 0}
!13 = distinct !{!13, !8, !9}
!14 = distinct !{!14, !8, !9}
!15 = !{!12, !12, i64 0}
!16 = !{!11, !12, i64 4}
!17 = !{!11, !12, i64 8}
!18 = !{!11, !4, i64 12}
!19 = !{!20, !20, i64 0}
!20 = !{!"double", !4, i64 0}
!21 = !{!22, !12, i64 12}
!22 = !{!"", !3, i64 0, !12, i64 4, !12, i64 8, !12, i64 12, !12, i64 16}
!23 = !{!24, !24, i64 0}
!24 = !{!"short", !4, i64 0}
!25 = !{!26, !26, i64 0}
!26 = !{!"long long", !4, i64 0}
!27 = distinct !{!27, !8, !9}
