source_filename = "libc/format.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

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
  store ptr %2, ptr %5, align 4, !tbaa !5
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6) #8
  call void @llvm.va_copy.p0(ptr nonnull %6, ptr nonnull %5)
  %8 = getelementptr inbounds i8, ptr %7, i32 4
  %9 = getelementptr inbounds i8, ptr %7, i32 8
  %10 = getelementptr inbounds i8, ptr %7, i32 12
  %11 = getelementptr inbounds i8, ptr %0, i32 12
  br label %12

12:
  %13 = phi ptr [ %1, %3 ], [ %132, %212 ]
  br label %15

14:
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #8
  call void @llvm.va_end.p0(ptr nonnull %6)
  br label %216

15:
  %16 = phi ptr [ %19, %18 ], [ %13, %12 ]
  %17 = load i8, ptr %16, align 1, !tbaa !9
  switch i8 %17, label %18 [
    i8 0, label %20
    i8 37, label %20
  ]

18:
  %19 = getelementptr inbounds i8, ptr %16, i32 1
  br label %15, !llvm.loop !10

20:
  %21 = ptrtoint ptr %16 to i32
  %22 = ptrtoint ptr %13 to i32
  %23 = sub i32 %21, %22
  call void @__mdlc_put(ptr noundef %0, ptr noundef %13, i32 noundef %23) #9
  %24 = load i8, ptr %16, align 1, !tbaa !9
  %25 = icmp eq i8 %24, 0
  br i1 %25, label %213, label %26

26:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #8
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(16) %7, ptr noundef nonnull align 4 dereferenceable(16) @__const.__mdlc_format.spec, i32 16, i1 false)
  br label %27

27:
  %28 = phi i32 [ 0, %26 ], [ %38, %36 ]
  %29 = phi ptr [ %16, %26 ], [ %30, %36 ]
  %30 = getelementptr inbounds i8, ptr %29, i32 1
  %31 = load i8, ptr %30, align 1, !tbaa !9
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
  store i32 %38, ptr %7, align 4, !tbaa !13
  br label %27, !llvm.loop !16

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
  %51 = load i8, ptr %50, align 1, !tbaa !9
  %52 = add i8 %51, -48
  %53 = icmp ult i8 %52, 10
  br i1 %53, label %42, label %54, !llvm.loop !17

54:
  %55 = and i32 %49, 2147483647
  br label %66

56:
  %57 = getelementptr inbounds i8, ptr %29, i32 2
  %58 = load ptr, ptr %6, align 4
  %59 = getelementptr inbounds i8, ptr %58, i32 4
  store ptr %59, ptr %6, align 4
  %60 = load i32, ptr %58, align 4, !tbaa !18
  store i32 %60, ptr %8, align 4, !tbaa !19
  %61 = icmp slt i32 %60, 0
  br i1 %61, label %62, label %70

62:
  %63 = or i32 %28, 1
  store i32 %63, ptr %7, align 4, !tbaa !13
  %64 = sub i32 0, %60
  %65 = and i32 %64, 2147483647
  br label %66

66:
  %67 = phi i32 [ %65, %62 ], [ 0, %39 ], [ %55, %54 ]
  %68 = phi i32 [ %63, %62 ], [ %28, %39 ], [ %28, %54 ]
  %69 = phi ptr [ %57, %62 ], [ %30, %39 ], [ %50, %54 ]
  store i32 %67, ptr %8, align 4, !tbaa !19
  br label %70

70:
  %71 = phi i32 [ %28, %56 ], [ %68, %66 ]
  %72 = phi ptr [ %57, %56 ], [ %69, %66 ]
  %73 = load i8, ptr %72, align 1, !tbaa !9
  %74 = icmp eq i8 %73, 46
  br i1 %74, label %75, label %105

75:
  %76 = getelementptr inbounds i8, ptr %72, i32 1
  %77 = load i8, ptr %76, align 1, !tbaa !9
  %78 = icmp eq i8 %77, 42
  br i1 %78, label %82, label %79

79:
  %80 = add i8 %77, -48
  %81 = icmp ult i8 %80, 10
  br i1 %81, label %87, label %101

82:
  %83 = getelementptr inbounds i8, ptr %72, i32 2
  %84 = load ptr, ptr %6, align 4
  %85 = getelementptr inbounds i8, ptr %84, i32 4
  store ptr %85, ptr %6, align 4
  %86 = load i32, ptr %84, align 4, !tbaa !18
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
  %96 = load i8, ptr %95, align 1, !tbaa !9
  %97 = add i8 %96, -48
  %98 = icmp ult i8 %97, 10
  br i1 %98, label %87, label %99, !llvm.loop !17

99:
  %100 = and i32 %94, 2147483647
  br label %101

101:
  %102 = phi ptr [ %83, %82 ], [ %95, %99 ], [ %76, %79 ]
  %103 = phi i32 [ %86, %82 ], [ %100, %99 ], [ 0, %79 ]
  store i32 %103, ptr %9, align 4, !tbaa !20
  %104 = load i8, ptr %102, align 1, !tbaa !9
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
  %114 = load i8, ptr %109, align 1, !tbaa !9
  %115 = icmp eq i8 %114, 104
  br i1 %115, label %116, label %128

116:
  %117 = getelementptr inbounds i8, ptr %108, i32 2
  br label %124

118:
  %119 = load i8, ptr %109, align 1, !tbaa !9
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
  %127 = load i8, ptr %125, align 1, !tbaa !9
  br label %128

128:
  %129 = phi i8 [ %127, %124 ], [ %114, %113 ], [ %119, %118 ], [ %107, %105 ]
  %130 = phi ptr [ %125, %124 ], [ %109, %113 ], [ %109, %118 ], [ %108, %105 ]
  %131 = phi i32 [ %126, %124 ], [ 2, %113 ], [ 4, %118 ], [ 4, %105 ]
  %132 = getelementptr inbounds i8, ptr %130, i32 1
  store i8 %129, ptr %10, align 4, !tbaa !21
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %4)
  switch i8 %129, label %14 [
    i8 100, label %133
    i8 105, label %133
    i8 117, label %188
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
    i8 99, label %143
    i8 115, label %150
    i8 112, label %163
    i8 110, label %175
    i8 37, label %187
  ]

133:
  br label %188

134:
  br label %188

135:
  br label %188

136:
  br label %188

137:
  %138 = load ptr, ptr %6, align 4
  %139 = getelementptr inbounds i8, ptr %138, i32 7
  %140 = call align 8 ptr @llvm.ptrmask.p0.i32(ptr nonnull %139, i32 -8)
  %141 = getelementptr inbounds i8, ptr %140, i32 8
  store ptr %141, ptr %6, align 4
  %142 = load i64, ptr %140, align 8, !tbaa !22
  call void @__mdlc_format_float(ptr noundef %0, ptr noundef nonnull %7, i64 noundef %142) #9
  br label %212

143:
  %144 = load ptr, ptr %6, align 4
  %145 = getelementptr inbounds i8, ptr %144, i32 4
  store ptr %145, ptr %6, align 4
  %146 = load i32, ptr %144, align 4, !tbaa !18
  %147 = trunc i32 %146 to i8
  store i8 %147, ptr %4, align 1, !tbaa !9
  %148 = and i32 %71, -17
  store i32 %148, ptr %7, align 4, !tbaa !13
  %149 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %7, ptr noundef nonnull %4, i32 noundef 1, i32 noundef 0) #9
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %149) #9
  br label %212

150:
  %151 = load ptr, ptr %6, align 4
  %152 = getelementptr inbounds i8, ptr %151, i32 4
  store ptr %152, ptr %6, align 4
  %153 = load ptr, ptr %151, align 4, !tbaa !5
  %154 = call i32 @llvm.smax.i32(i32 %106, i32 -1)
  %155 = icmp eq ptr %153, null
  %156 = icmp ult i32 %154, 6
  %157 = select i1 %156, ptr @.str, ptr @.str.1
  %158 = select i1 %155, ptr %157, ptr %153
  %159 = call i32 @strnlen(ptr noundef nonnull %158, i32 noundef %154) #9
  %160 = load i32, ptr %7, align 4, !tbaa !13
  %161 = and i32 %160, -17
  store i32 %161, ptr %7, align 4, !tbaa !13
  %162 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %7, ptr noundef nonnull %158, i32 noundef %159, i32 noundef 0) #9
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %162) #9
  br label %212

163:
  %164 = load ptr, ptr %6, align 4
  %165 = getelementptr inbounds i8, ptr %164, i32 4
  store ptr %165, ptr %6, align 4
  %166 = load ptr, ptr %164, align 4, !tbaa !5
  store i8 120, ptr %10, align 4, !tbaa !21
  %167 = or i32 %71, 8
  store i32 %167, ptr %7, align 4, !tbaa !13
  %168 = icmp eq ptr %166, null
  br i1 %168, label %172, label %169

169:
  %170 = ptrtoint ptr %166 to i32
  %171 = zext i32 %170 to i64
  call fastcc void @format_integer(ptr noundef %0, ptr noundef nonnull %7, i64 noundef %171, i1 noundef zeroext false, i32 noundef 4) #10
  br label %212

172:
  %173 = and i32 %167, -17
  store i32 %173, ptr %7, align 4, !tbaa !13
  %174 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %7, ptr noundef nonnull @.str.2, i32 noundef 5, i32 noundef 0) #9
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %174) #9
  br label %212

175:
  %176 = load ptr, ptr %6, align 4
  %177 = getelementptr inbounds i8, ptr %176, i32 4
  store ptr %177, ptr %6, align 4
  %178 = load ptr, ptr %176, align 4, !tbaa !5
  %179 = load i32, ptr %11, align 4, !tbaa !24
  switch i32 %131, label %185 [
    i32 1, label %180
    i32 2, label %182
    i32 4, label %184
  ]

180:
  %181 = trunc i32 %179 to i8
  store i8 %181, ptr %178, align 1, !tbaa !9
  br label %212

182:
  %183 = trunc i32 %179 to i16
  store i16 %183, ptr %178, align 2, !tbaa !26
  br label %212

184:
  store i32 %179, ptr %178, align 4, !tbaa !18
  br label %212

185:
  %186 = zext i32 %179 to i64
  store i64 %186, ptr %178, align 8, !tbaa !28
  br label %212

187:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull @.str.3, i32 noundef 1) #9
  br label %212

188:
  %189 = phi i1 [ false, %136 ], [ false, %135 ], [ false, %134 ], [ false, %128 ], [ true, %133 ]
  %190 = phi i32 [ 4, %136 ], [ 3, %135 ], [ 1, %134 ], [ 0, %128 ], [ 0, %133 ]
  %191 = icmp ugt i32 %131, 4
  br i1 %191, label %192, label %198

192:
  %193 = load ptr, ptr %6, align 4
  %194 = getelementptr inbounds i8, ptr %193, i32 7
  %195 = call align 8 ptr @llvm.ptrmask.p0.i32(ptr nonnull %194, i32 -8)
  %196 = getelementptr inbounds i8, ptr %195, i32 8
  store ptr %196, ptr %6, align 4
  %197 = load i64, ptr %195, align 8, !tbaa !28
  br label %210

198:
  %199 = shl nuw nsw i32 %131, 3
  %200 = sub nuw nsw i32 32, %199
  %201 = load ptr, ptr %6, align 4
  %202 = getelementptr inbounds i8, ptr %201, i32 4
  store ptr %202, ptr %6, align 4
  %203 = load i32, ptr %201, align 4, !tbaa !18
  %204 = shl i32 %203, %200
  %205 = ashr exact i32 %204, %200
  %206 = sext i32 %205 to i64
  %207 = lshr exact i32 %204, %200
  %208 = zext i32 %207 to i64
  %209 = select i1 %189, i64 %206, i64 %208
  br label %210

210:
  %211 = phi i64 [ %197, %192 ], [ %209, %198 ]
  call fastcc void @format_integer(ptr noundef %0, ptr noundef nonnull %7, i64 noundef %211, i1 noundef zeroext %189, i32 noundef %190) #10
  br label %212

212:
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #8
  br label %12

213:
  call void @llvm.va_end.p0(ptr nonnull %6)
  %214 = load i32, ptr %11, align 4, !tbaa !24
  %215 = call i32 @llvm.smax.i32(i32 %214, i32 -1)
  br label %216

216:
  %217 = phi i32 [ %215, %213 ], [ -1, %14 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6) #8
  ret i32 %217
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.va_copy.p0(ptr, ptr) #2

declare dso_local void @__mdlc_put(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #4

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.va_end.p0(ptr) #2

declare dso_local void @__mdlc_format_float(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #3

declare ptr @llvm.ptrmask.p0.i32(ptr, i32) #5

declare dso_local i32 @strnlen(ptr noundef, i32 noundef) local_unnamed_addr #3

define internal fastcc void @format_integer(ptr noundef %0, ptr noundef %1, i64 noundef %2, i1 noundef zeroext %3, i32 noundef %4) unnamed_addr #6 {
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
  %12 = load i32, ptr %1, align 4, !tbaa !13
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
  store i8 %20, ptr %6, align 1, !tbaa !9
  br label %22

22:
  %23 = phi ptr [ %21, %19 ], [ %6, %11 ]
  %24 = tail call i64 @llvm.abs.i64(i64 %2, i1 false)
  br label %25

25:
  %26 = phi i64 [ %24, %22 ], [ %2, %5 ]
  %27 = phi ptr [ %23, %22 ], [ %6, %5 ]
  %28 = load i32, ptr %1, align 4, !tbaa !13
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
  store i8 48, ptr %27, align 1, !tbaa !9
  %36 = getelementptr inbounds i8, ptr %1, i32 12
  %37 = load i8, ptr %36, align 4, !tbaa !21
  %38 = getelementptr inbounds i8, ptr %27, i32 2
  store i8 %37, ptr %35, align 1, !tbaa !9
  br label %41

39:
  %40 = icmp eq i64 %26, 0
  br i1 %40, label %98, label %41

41:
  %42 = phi ptr [ %27, %39 ], [ %27, %33 ], [ %38, %34 ]
  %43 = getelementptr inbounds i8, ptr %1, i32 12
  %44 = load i8, ptr %43, align 4, !tbaa !21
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
  %94 = load i8, ptr %93, align 1, !tbaa !9
  %95 = getelementptr inbounds i8, ptr %52, i32 -1
  store i8 %94, ptr %95, align 1, !tbaa !9
  %96 = lshr i64 %91, %50
  %97 = icmp eq i64 %96, 0
  br i1 %97, label %98, label %51, !llvm.loop !30

98:
  %99 = phi ptr [ %27, %39 ], [ %42, %90 ]
  %100 = phi ptr [ %8, %39 ], [ %95, %90 ]
  %101 = getelementptr inbounds i8, ptr %1, i32 8
  %102 = load i32, ptr %101, align 4, !tbaa !20
  %103 = icmp sgt i32 %102, -1
  br i1 %103, label %104, label %107

104:
  %105 = load i32, ptr %1, align 4, !tbaa !13
  %106 = and i32 %105, -17
  store i32 %106, ptr %1, align 4, !tbaa !13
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
  %123 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull %6, i32 noundef %121, i32 noundef %122) #9
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 48, i32 noundef %118) #9
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %100, i32 noundef %110) #9
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %123) #9
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %7) #8
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %6) #8
  ret void
}

declare dso_local void @__mdlc_repeat(ptr noundef, i8 noundef zeroext, i32 noundef) local_unnamed_addr #3

declare dso_local i32 @__mdlc_open_field(ptr noundef, ptr noundef, ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #3

declare i32 @llvm.fshl.i32(i32, i32, i32) #7

declare i64 @llvm.abs.i64(i64, i1 immarg) #7

declare i32 @llvm.smax.i32(i32, i32) #7

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }
attributes #9 = { nobuiltin nounwind "no-builtins" }
attributes #10 = { nobuiltin "no-builtins" }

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
!9 = !{!7, !7, i64 0}
!10 = distinct !{!10, !11, !12}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!"llvm.loop.unroll.disable"}
!13 = !{!14, !15, i64 0}
!14 = !{!"", !15, i64 0, !15, i64 4, !15, i64 8, !7, i64 12}
!15 = !{!"int", !7, i64 0}
!16 = distinct !{!16, !11, !12}
!17 = distinct !{!17, !11, !12}
!18 = !{!15, !15, i64 0}
!19 = !{!14, !15, i64 4}
!20 = !{!14, !15, i64 8}
!21 = !{!14, !7, i64 12}
!22 = !{!23, !23, i64 0}
!23 = !{!"double", !7, i64 0}
!24 = !{!25, !15, i64 12}
!25 = !{!"", !6, i64 0, !15, i64 4, !15, i64 8, !15, i64 12, !15, i64 16}
!26 = !{!27, !27, i64 0}
!27 = !{!"short", !7, i64 0}
!28 = !{!29, !29, i64 0}
!29 = !{!"long long", !7, i64 0}
!30 = distinct !{!30, !11, !12}
