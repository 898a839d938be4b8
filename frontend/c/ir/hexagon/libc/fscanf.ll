source_filename = "libc/fscanf.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.scanner = type { ptr, i32, i32, ptr, i32, i32, i8, i8 }
%struct.conversion = type { i32, i8, i32, i8, %struct.length_modifier, i8, ptr, ptr }
%struct.length_modifier = type { i8, i8, i8 }
%union.anon = type { i64 }

@.str = private unnamed_addr constant [4 x i8] c"cs[\00", align 1
@stdin = external dso_local local_unnamed_addr constant ptr, align 4
@.str.1 = private unnamed_addr constant [2 x i8] c"]\00", align 1
@errno = external dso_local local_unnamed_addr global i32, align 4
@.str.2 = private unnamed_addr constant [5 x i8] c"aefg\00", align 1
@.str.3 = private unnamed_addr constant [8 x i8] c"diuboxp\00", align 1
@.str.4 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.5 = private unnamed_addr constant [3 x i8] c"nf\00", align 1
@.str.6 = private unnamed_addr constant [6 x i8] c"inity\00", align 1
@.str.7 = private unnamed_addr constant [3 x i8] c"an\00", align 1
@.str.8 = private unnamed_addr constant [6 x i8] c"%lf%n\00", align 1
@.str.9 = private unnamed_addr constant [5 x i8] c"%f%n\00", align 1

define dso_local i32 @vfscanf(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca ptr, align 4
  %5 = alloca ptr, align 4
  %6 = alloca ptr, align 4
  %7 = alloca ptr, align 4
  %8 = alloca %struct.scanner, align 4
  %9 = alloca %struct.conversion, align 4
  call void @llvm.lifetime.start.p0(i64 28, ptr nonnull %8) #8
  %10 = getelementptr inbounds i8, ptr %8, i32 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(28) %10, i8 0, i64 24, i1 false)
  store ptr %0, ptr %8, align 4, !tbaa !2
  %11 = load i8, ptr %1, align 1, !tbaa !9
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %237, label %13

13:
  %14 = getelementptr inbounds i8, ptr %8, i32 8
  %15 = getelementptr inbounds i8, ptr %9, i32 4
  %16 = getelementptr inbounds i8, ptr %9, i32 5
  %17 = getelementptr inbounds i8, ptr %9, i32 8
  %18 = getelementptr inbounds i8, ptr %9, i32 12
  %19 = getelementptr inbounds i8, ptr %9, i32 13
  %20 = getelementptr inbounds i8, ptr %9, i32 14
  %21 = getelementptr inbounds i8, ptr %9, i32 15
  %22 = getelementptr inbounds i8, ptr %9, i32 16
  %23 = getelementptr inbounds i8, ptr %9, i32 20
  %24 = getelementptr inbounds i8, ptr %9, i32 24
  %25 = getelementptr inbounds i8, ptr %8, i32 4
  br label %26

26:
  %27 = phi i32 [ 0, %13 ], [ %233, %230 ]
  %28 = phi i32 [ 0, %13 ], [ %232, %230 ]
  %29 = phi ptr [ %1, %13 ], [ %231, %230 ]
  br label %30

30:
  %31 = phi i32 [ %28, %26 ], [ %189, %227 ]
  %32 = phi ptr [ %29, %26 ], [ %167, %227 ]
  store i32 -1, ptr %14, align 4, !tbaa !10
  %33 = load i8, ptr %32, align 1, !tbaa !9
  %34 = zext i8 %33 to i32
  %35 = call i32 @isspace(i32 noundef %34) #9
  %36 = icmp eq i32 %35, 0
  %37 = load i8, ptr %32, align 1, !tbaa !9
  br i1 %36, label %51, label %38

38:
  %39 = zext i8 %37 to i32
  %40 = call i32 @isspace(i32 noundef %39) #9
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %49, label %42

42:
  %43 = phi ptr [ %44, %42 ], [ %32, %38 ]
  %44 = getelementptr inbounds i8, ptr %43, i32 1
  %45 = load i8, ptr %44, align 1, !tbaa !9
  %46 = zext i8 %45 to i32
  %47 = call i32 @isspace(i32 noundef %46) #9
  %48 = icmp eq i32 %47, 0
  br i1 %48, label %49, label %42, !llvm.loop !11

49:
  %50 = phi ptr [ %32, %38 ], [ %44, %42 ]
  call fastcc void @pass_space(ptr noundef nonnull %8) #10
  br label %230

51:
  %52 = icmp eq i8 %37, 37
  br i1 %52, label %53, label %58

53:
  %54 = getelementptr inbounds i8, ptr %32, i32 1
  %55 = load i8, ptr %54, align 1, !tbaa !9
  %56 = icmp eq i8 %55, 37
  br i1 %56, label %57, label %77

57:
  call fastcc void @pass_space(ptr noundef nonnull %8) #10
  br label %58

58:
  %59 = phi ptr [ %54, %57 ], [ %32, %51 ]
  %60 = call fastcc i32 @look(ptr noundef nonnull %8) #10
  %61 = load i8, ptr %59, align 1, !tbaa !9
  %62 = zext i8 %61 to i32
  %63 = icmp eq i32 %60, %62
  br i1 %63, label %64, label %72

64:
  %65 = getelementptr inbounds i8, ptr %59, i32 1
  %66 = load i32, ptr %25, align 4, !tbaa !14
  %67 = add i32 %66, 1
  store i32 %67, ptr %25, align 4, !tbaa !14
  %68 = load ptr, ptr %8, align 4, !tbaa !2
  %69 = getelementptr inbounds i8, ptr %68, i32 12
  %70 = load ptr, ptr %69, align 4, !tbaa !15
  %71 = getelementptr inbounds i8, ptr %70, i32 1
  store ptr %71, ptr %69, align 4, !tbaa !15
  br label %230

72:
  %73 = icmp ne i32 %60, -1
  %74 = icmp ne i32 %27, 0
  %75 = select i1 %73, i1 true, i1 %74
  %76 = select i1 %75, i32 %27, i32 -1
  br label %237

77:
  call void @llvm.lifetime.start.p0(i64 28, ptr nonnull %9) #8
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %7)
  store ptr %54, ptr %7, align 4, !tbaa !17
  store i32 0, ptr %9, align 4, !tbaa !18
  store i8 1, ptr %15, align 4, !tbaa !19
  call void @llvm.memset.p0.i32(ptr noundef nonnull align 1 dereferenceable(23) %16, i8 0, i32 23, i1 false)
  br label %78

78:
  %79 = phi ptr [ %54, %77 ], [ %83, %78 ]
  %80 = load i8, ptr %79, align 1, !tbaa !9
  %81 = add i8 %80, -48
  %82 = icmp ult i8 %81, 10
  %83 = getelementptr inbounds i8, ptr %79, i32 1
  br i1 %82, label %78, label %84, !llvm.loop !20

84:
  %85 = icmp eq i8 %80, 36
  br i1 %85, label %86, label %98

86:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6) #8
  store ptr %54, ptr %6, align 4, !tbaa !17
  %87 = load i8, ptr %54, align 1, !tbaa !9
  %88 = add i8 %87, -48
  %89 = icmp ult i8 %88, 10
  br i1 %89, label %90, label %94

90:
  %91 = call i32 @__mdlc_read_number(ptr noundef nonnull %6) #9
  %92 = icmp slt i32 %91, 1
  br i1 %92, label %94, label %93

93:
  store ptr %83, ptr %7, align 4, !tbaa !17
  br label %94

94:
  %95 = phi ptr [ %83, %93 ], [ %54, %90 ], [ %54, %86 ]
  %96 = phi i32 [ %91, %93 ], [ 0, %90 ], [ 0, %86 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6) #8
  %97 = load i8, ptr %15, align 4, !tbaa !21
  br label %98

98:
  %99 = phi i8 [ %97, %94 ], [ 1, %84 ]
  %100 = phi ptr [ %95, %94 ], [ %54, %84 ]
  %101 = phi i32 [ %96, %94 ], [ 0, %84 ]
  store i32 %101, ptr %9, align 4, !tbaa !24
  br label %102

102:
  %103 = phi i8 [ %110, %106 ], [ %99, %98 ]
  %104 = phi ptr [ %111, %106 ], [ %100, %98 ]
  %105 = load i8, ptr %104, align 1, !tbaa !9
  switch i8 %105, label %112 [
    i8 42, label %106
    i8 39, label %106
    i8 73, label %106
  ]

106:
  %107 = icmp ne i8 %105, 42
  %108 = icmp ne i8 %103, 0
  %109 = and i1 %107, %108
  %110 = zext i1 %109 to i8
  store i8 %110, ptr %15, align 4, !tbaa !21
  %111 = getelementptr inbounds i8, ptr %104, i32 1
  store ptr %111, ptr %7, align 4, !tbaa !17
  br label %102, !llvm.loop !25

112:
  %113 = add i8 %105, -48
  %114 = icmp ult i8 %113, 10
  br i1 %114, label %115, label %118

115:
  %116 = call i32 @__mdlc_read_number(ptr noundef nonnull %7) #9
  %117 = load ptr, ptr %7, align 4, !tbaa !17
  br label %118

118:
  %119 = phi ptr [ %117, %115 ], [ %104, %112 ]
  %120 = phi i32 [ %116, %115 ], [ 0, %112 ]
  store i32 %120, ptr %17, align 4, !tbaa !26
  %121 = load i8, ptr %119, align 1, !tbaa !9
  %122 = icmp eq i8 %121, 109
  %123 = zext i1 %122 to i8
  store i8 %123, ptr %18, align 4, !tbaa !27
  %124 = zext i1 %122 to i32
  %125 = getelementptr inbounds i8, ptr %119, i32 %124
  store ptr %125, ptr %7, align 4, !tbaa !17
  store i8 4, ptr %19, align 1, !tbaa !9
  store i8 0, ptr %20, align 2, !tbaa !19
  store i8 0, ptr %21, align 1, !tbaa !19
  %126 = load i8, ptr %125, align 1, !tbaa !9
  %127 = or i8 %126, 32
  switch i8 %127, label %131 [
    i8 104, label %128
    i8 108, label %128
    i8 113, label %128
    i8 106, label %128
    i8 122, label %128
    i8 116, label %128
    i8 119, label %128
  ]

128:
  call void @__mdlc_read_length(ptr noundef nonnull %7, ptr noundef nonnull %19) #9
  %129 = load ptr, ptr %7, align 4, !tbaa !17
  %130 = load i8, ptr %129, align 1, !tbaa !9
  br label %131

131:
  %132 = phi i8 [ %126, %118 ], [ %130, %128 ]
  %133 = phi ptr [ %125, %118 ], [ %129, %128 ]
  store i8 %132, ptr %22, align 4, !tbaa !28
  %134 = load i8, ptr %133, align 1, !tbaa !9
  switch i8 %134, label %138 [
    i8 67, label %135
    i8 83, label %135
  ]

135:
  %136 = or i8 %134, 32
  store i8 %136, ptr %22, align 4, !tbaa !28
  store i8 1, ptr %20, align 2, !tbaa !29
  %137 = load i8, ptr %133, align 1, !tbaa !9
  br label %138

138:
  %139 = phi i8 [ %134, %131 ], [ %137, %135 ]
  %140 = icmp eq i8 %139, 112
  br i1 %140, label %141, label %143

141:
  store i8 4, ptr %19, align 1, !tbaa !30
  %142 = load i8, ptr %133, align 1, !tbaa !9
  br label %143

143:
  %144 = phi i8 [ %142, %141 ], [ %139, %138 ]
  %145 = icmp eq i8 %144, 91
  br i1 %145, label %146, label %160

146:
  %147 = getelementptr inbounds i8, ptr %133, i32 1
  store ptr %147, ptr %7, align 4, !tbaa !17
  store ptr %147, ptr %23, align 4, !tbaa !31
  %148 = load i8, ptr %147, align 1, !tbaa !9
  %149 = icmp eq i8 %148, 94
  %150 = zext i1 %149 to i32
  %151 = getelementptr inbounds i8, ptr %147, i32 %150
  store ptr %151, ptr %7, align 4, !tbaa !17
  %152 = load i8, ptr %151, align 1, !tbaa !9
  %153 = icmp eq i8 %152, 93
  %154 = zext i1 %153 to i32
  %155 = getelementptr inbounds i8, ptr %151, i32 %154
  store ptr %155, ptr %7, align 4, !tbaa !17
  %156 = call i32 @strcspn(ptr noundef nonnull %155, ptr noundef nonnull @.str.1) #9
  %157 = load ptr, ptr %7, align 4, !tbaa !17
  %158 = getelementptr inbounds i8, ptr %157, i32 %156
  store ptr %158, ptr %7, align 4, !tbaa !17
  store ptr %158, ptr %24, align 4, !tbaa !32
  %159 = load i8, ptr %158, align 1, !tbaa !9
  br label %160

160:
  %161 = phi i8 [ %159, %146 ], [ %144, %143 ]
  %162 = phi ptr [ %158, %146 ], [ %133, %143 ]
  %163 = icmp eq i8 %161, 0
  br i1 %163, label %164, label %165

164:
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %7)
  br label %236

165:
  %166 = load i8, ptr %22, align 4
  %167 = getelementptr inbounds i8, ptr %162, i32 1
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %7)
  %168 = icmp eq i8 %166, 0
  br i1 %168, label %236, label %169

169:
  %170 = load i8, ptr %15, align 4, !tbaa !21, !range !33, !noundef !34
  %171 = trunc nuw i8 %170 to i1
  br i1 %171, label %172, label %187

172:
  %173 = load i32, ptr %9, align 4, !tbaa !24
  %174 = icmp eq i32 %173, 0
  %175 = add nsw i32 %31, 1
  %176 = select i1 %174, i32 %175, i32 %31
  %177 = select i1 %174, i32 %175, i32 %173
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4)
  store ptr %2, ptr %4, align 4, !tbaa !17
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #8
  call void @llvm.va_copy.p0(ptr nonnull %5, ptr nonnull %4)
  %178 = load ptr, ptr %5, align 4
  %179 = icmp eq i32 %177, 1
  %180 = shl i32 %177, 2
  %181 = getelementptr i8, ptr %178, i32 %180
  %182 = getelementptr i8, ptr %181, i32 -4
  %183 = select i1 %179, ptr %178, ptr %182
  %184 = getelementptr i8, ptr %183, i32 4
  store ptr %184, ptr %5, align 4
  %185 = load ptr, ptr %183, align 4, !tbaa !17
  call void @llvm.va_end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #8
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4)
  %186 = load i8, ptr %22, align 4
  br label %187

187:
  %188 = phi i8 [ %186, %172 ], [ %166, %169 ]
  %189 = phi i32 [ %176, %172 ], [ %31, %169 ]
  %190 = phi ptr [ %185, %172 ], [ null, %169 ]
  switch i8 %188, label %203 [
    i8 110, label %191
    i8 99, label %204
    i8 91, label %204
  ]

191:
  %192 = icmp eq ptr %190, null
  br i1 %192, label %227, label %193, !llvm.loop !35

193:
  %194 = load i32, ptr %25, align 4, !tbaa !14
  %195 = load i8, ptr %19, align 1, !tbaa !30
  switch i8 %195, label %201 [
    i8 1, label %196
    i8 2, label %198
    i8 4, label %200
  ]

196:
  %197 = trunc i32 %194 to i8
  store i8 %197, ptr %190, align 1, !tbaa !9
  br label %227, !llvm.loop !35

198:
  %199 = trunc i32 %194 to i16
  store i16 %199, ptr %190, align 2, !tbaa !36
  br label %227, !llvm.loop !35

200:
  store i32 %194, ptr %190, align 4, !tbaa !18
  br label %227, !llvm.loop !35

201:
  %202 = zext i32 %194 to i64
  store i64 %202, ptr %190, align 8, !tbaa !38
  br label %227, !llvm.loop !35

203:
  call fastcc void @pass_space(ptr noundef nonnull %8) #10
  br label %204

204:
  %205 = call fastcc i32 @look(ptr noundef nonnull %8) #10
  %206 = icmp eq i32 %205, -1
  br i1 %206, label %207, label %210

207:
  %208 = icmp eq i32 %27, 0
  %209 = select i1 %208, i32 -1, i32 %27
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %9) #8
  br label %237

210:
  %211 = load i32, ptr %17, align 4, !tbaa !26
  %212 = icmp eq i32 %211, 0
  br i1 %212, label %214, label %213

213:
  store i32 %211, ptr %14, align 4, !tbaa !10
  br label %214

214:
  %215 = load i8, ptr %22, align 4, !tbaa !28
  %216 = zext i8 %215 to i32
  %217 = call ptr @strchr(ptr noundef nonnull @.str, i32 noundef %216) #9
  %218 = icmp eq ptr %217, null
  br i1 %218, label %221, label %219

219:
  %220 = call fastcc zeroext i1 @scan_text(ptr noundef nonnull %8, ptr noundef nonnull %9, ptr noundef %190) #10
  br i1 %220, label %223, label %236

221:
  %222 = call fastcc zeroext i1 @scan_number(ptr noundef nonnull %8, ptr noundef nonnull %9, ptr noundef %190) #10
  br i1 %222, label %223, label %236

223:
  %224 = load i8, ptr %15, align 4, !tbaa !21, !range !33, !noundef !34
  %225 = zext nneg i8 %224 to i32
  %226 = add nsw i32 %27, %225
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %9) #8
  br label %230

227:
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %9) #8
  %228 = load i8, ptr %167, align 1, !tbaa !9
  %229 = icmp eq i8 %228, 0
  br i1 %229, label %237, label %30

230:
  %231 = phi ptr [ %50, %49 ], [ %65, %64 ], [ %167, %223 ]
  %232 = phi i32 [ %31, %49 ], [ %31, %64 ], [ %189, %223 ]
  %233 = phi i32 [ %27, %49 ], [ %27, %64 ], [ %226, %223 ]
  %234 = load i8, ptr %231, align 1, !tbaa !9
  %235 = icmp eq i8 %234, 0
  br i1 %235, label %237, label %26, !llvm.loop !35

236:
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %9) #8
  br label %237

237:
  %238 = phi i32 [ %76, %72 ], [ %27, %236 ], [ %209, %207 ], [ 0, %3 ], [ %27, %227 ], [ %233, %230 ]
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %8) #8
  ret i32 %238
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #2

declare dso_local i32 @isspace(i32 noundef) local_unnamed_addr #3

define internal fastcc void @pass_space(ptr nocapture noundef %0) unnamed_addr #0 {
  %2 = tail call fastcc i32 @look(ptr noundef %0) #10
  %3 = tail call i32 @isspace(i32 noundef %2) #9
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %17, label %5

5:
  %6 = getelementptr inbounds i8, ptr %0, i32 4
  br label %7

7:
  %8 = load i32, ptr %6, align 4, !tbaa !14
  %9 = add i32 %8, 1
  store i32 %9, ptr %6, align 4, !tbaa !14
  %10 = load ptr, ptr %0, align 4, !tbaa !2
  %11 = getelementptr inbounds i8, ptr %10, i32 12
  %12 = load ptr, ptr %11, align 4, !tbaa !15
  %13 = getelementptr inbounds i8, ptr %12, i32 1
  store ptr %13, ptr %11, align 4, !tbaa !15
  %14 = tail call fastcc i32 @look(ptr noundef nonnull %0) #10
  %15 = tail call i32 @isspace(i32 noundef %14) #9
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %17, label %7, !llvm.loop !40

17:
  ret void
}

define internal fastcc range(i32 -1, 256) i32 @look(ptr nocapture noundef readonly %0) unnamed_addr #0 {
  %2 = getelementptr inbounds i8, ptr %0, i32 8
  %3 = load i32, ptr %2, align 4, !tbaa !10
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %20, label %5

5:
  %6 = load ptr, ptr %0, align 4, !tbaa !2
  %7 = getelementptr inbounds i8, ptr %6, i32 12
  %8 = load ptr, ptr %7, align 4, !tbaa !15
  %9 = getelementptr inbounds i8, ptr %6, i32 16
  %10 = load ptr, ptr %9, align 4, !tbaa !41
  %11 = icmp eq ptr %8, %10
  br i1 %11, label %12, label %16

12:
  %13 = tail call zeroext i1 @__mdlc_refill(ptr noundef nonnull %6) #9
  br i1 %13, label %14, label %20

14:
  %15 = load ptr, ptr %7, align 4, !tbaa !15
  br label %16

16:
  %17 = phi ptr [ %15, %14 ], [ %8, %5 ]
  %18 = load i8, ptr %17, align 1, !tbaa !9
  %19 = zext i8 %18 to i32
  br label %20

20:
  %21 = phi i32 [ -1, %1 ], [ %19, %16 ], [ -1, %12 ]
  ret i32 %21
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local ptr @strchr(ptr noundef, i32 noundef) local_unnamed_addr #3

define internal fastcc noundef zeroext i1 @scan_text(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, ptr noundef %2) unnamed_addr #0 {
  %4 = alloca [5 x i8], align 1
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = getelementptr inbounds i8, ptr %1, i32 16
  %8 = load i8, ptr %7, align 4, !tbaa !28
  %9 = icmp eq i8 %8, 99
  br i1 %9, label %10, label %16

10:
  %11 = getelementptr inbounds i8, ptr %1, i32 8
  %12 = load i32, ptr %11, align 4, !tbaa !26
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %14, label %16

14:
  %15 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 1, ptr %15, align 4, !tbaa !10
  br label %16

16:
  %17 = getelementptr inbounds i8, ptr %1, i32 12
  %18 = load i8, ptr %17, align 4, !tbaa !27, !range !33, !noundef !34
  %19 = xor i8 %18, 1
  %20 = zext nneg i8 %19 to i32
  %21 = sub nsw i32 0, %20
  %22 = getelementptr inbounds i8, ptr %0, i32 12
  store ptr %2, ptr %22, align 4, !tbaa !42
  %23 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 0, ptr %23, align 4, !tbaa !43
  %24 = getelementptr inbounds i8, ptr %0, i32 20
  store i32 %21, ptr %24, align 4, !tbaa !44
  %25 = getelementptr inbounds i8, ptr %0, i32 25
  store i8 0, ptr %25, align 1, !tbaa !45
  %26 = getelementptr inbounds i8, ptr %0, i32 24
  store i8 0, ptr %26, align 4, !tbaa !46
  %27 = getelementptr inbounds i8, ptr %0, i32 4
  %28 = load i32, ptr %27, align 4, !tbaa !14
  %29 = getelementptr inbounds i8, ptr %1, i32 20
  %30 = getelementptr inbounds i8, ptr %1, i32 24
  %31 = getelementptr inbounds i8, ptr %1, i32 14
  %32 = getelementptr inbounds i8, ptr %0, i32 8
  %33 = tail call fastcc i32 @look(ptr noundef %0) #10
  %34 = icmp eq i32 %33, -1
  br i1 %34, label %169, label %35

35:
  %36 = load ptr, ptr %0, align 4, !tbaa !2
  %37 = getelementptr inbounds i8, ptr %36, i32 12
  %38 = load ptr, ptr %37, align 4, !tbaa !15
  %39 = load i8, ptr %38, align 1, !tbaa !9
  %40 = load i8, ptr %7, align 4, !tbaa !28
  switch i8 %40, label %41 [
    i8 91, label %45
    i8 99, label %82
  ]

41:
  %42 = zext i8 %39 to i32
  %43 = call i32 @isspace(i32 noundef %42) #9
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %82, label %169

45:
  %46 = load ptr, ptr %29, align 4, !tbaa !31
  %47 = load ptr, ptr %30, align 4, !tbaa !32
  %48 = load i8, ptr %46, align 1, !tbaa !9
  %49 = icmp eq i8 %48, 94
  %50 = zext i1 %49 to i32
  %51 = getelementptr inbounds i8, ptr %46, i32 %50
  %52 = icmp ult ptr %51, %47
  br i1 %52, label %53, label %81

53:
  %54 = ptrtoint ptr %47 to i32
  br label %55

55:
  %56 = phi ptr [ %51, %53 ], [ %78, %77 ]
  %57 = load i8, ptr %56, align 1, !tbaa !9
  %58 = ptrtoint ptr %56 to i32
  %59 = sub i32 %54, %58
  %60 = icmp sgt i32 %59, 2
  br i1 %60, label %61, label %71

61:
  %62 = getelementptr inbounds i8, ptr %56, i32 1
  %63 = load i8, ptr %62, align 1, !tbaa !9
  %64 = icmp eq i8 %63, 45
  br i1 %64, label %65, label %71

65:
  %66 = getelementptr inbounds i8, ptr %56, i32 2
  %67 = load i8, ptr %66, align 1, !tbaa !9
  %68 = icmp ult i8 %67, %57
  %69 = call i8 @llvm.umax.i8(i8 %67, i8 %57)
  %70 = select i1 %68, ptr %56, ptr %66
  br label %71

71:
  %72 = phi i8 [ %57, %61 ], [ %57, %55 ], [ %69, %65 ]
  %73 = phi ptr [ %56, %61 ], [ %56, %55 ], [ %70, %65 ]
  %74 = icmp ugt i8 %57, %39
  %75 = icmp ult i8 %72, %39
  %76 = select i1 %74, i1 true, i1 %75
  br i1 %76, label %77, label %80

77:
  %78 = getelementptr inbounds i8, ptr %73, i32 1
  %79 = icmp ult ptr %78, %47
  br i1 %79, label %55, label %81, !llvm.loop !47

80:
  br i1 %49, label %169, label %82

81:
  br i1 %49, label %82, label %169

82:
  %83 = load i8, ptr %31, align 1, !tbaa !29, !range !33, !noundef !34
  %84 = trunc nuw i8 %83 to i1
  br i1 %84, label %85, label %165

85:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5)
  call void @llvm.lifetime.start.p0(i64 5, ptr nonnull %4) #8
  %86 = load i32, ptr %27, align 4, !tbaa !14
  %87 = add i32 %86, 1
  store i32 %87, ptr %27, align 4, !tbaa !14
  %88 = load ptr, ptr %0, align 4, !tbaa !2
  %89 = getelementptr inbounds i8, ptr %88, i32 12
  %90 = load ptr, ptr %89, align 4, !tbaa !15
  %91 = getelementptr inbounds i8, ptr %90, i32 1
  store ptr %91, ptr %89, align 4, !tbaa !15
  %92 = load i8, ptr %90, align 1, !tbaa !9
  br label %93

93:
  %94 = phi i32 [ 1, %85 ], [ %96, %93 ]
  %95 = getelementptr inbounds i8, ptr %4, i32 %94
  store i8 0, ptr %95, align 1, !tbaa !9
  %96 = add nuw nsw i32 %94, 1
  %97 = icmp eq i32 %96, 5
  br i1 %97, label %98, label %93

98:
  %99 = zext i8 %92 to i32
  %100 = icmp ugt i8 %92, -65
  %101 = select i1 %100, i32 2, i32 1
  %102 = icmp ugt i8 %92, -33
  %103 = zext i1 %102 to i32
  %104 = add nuw nsw i32 %101, %103
  %105 = icmp ugt i8 %92, -17
  %106 = zext i1 %105 to i32
  %107 = add nuw nsw i32 %104, %106
  %108 = icmp eq i32 %107, 1
  %109 = lshr i32 255, %107
  %110 = select i1 %108, i32 255, i32 %109
  %111 = and i32 %110, %99
  %112 = icmp ugt i32 %107, 1
  br label %113

113:
  %114 = phi i32 [ %161, %152 ], [ 1, %98 ]
  br i1 %112, label %115, label %134

115:
  %116 = phi i32 [ %126, %123 ], [ %111, %113 ]
  %117 = phi i32 [ %127, %123 ], [ 1, %113 ]
  %118 = getelementptr inbounds i8, ptr %4, i32 %117
  %119 = load i8, ptr %118, align 1, !tbaa !9
  %120 = zext i8 %119 to i32
  %121 = and i32 %120, 192
  %122 = icmp eq i32 %121, 128
  br i1 %122, label %123, label %145

123:
  %124 = shl i32 %116, 6
  %125 = and i32 %120, 63
  %126 = or disjoint i32 %125, %124
  %127 = add nuw nsw i32 %117, 1
  %128 = icmp eq i32 %127, %107
  br i1 %128, label %129, label %115, !llvm.loop !48

129:
  %130 = icmp ult i32 %124, 55296
  %131 = add i32 %124, -57344
  %132 = icmp ult i32 %131, 1056768
  %133 = or i1 %130, %132
  br i1 %133, label %134, label %145

134:
  %135 = phi i32 [ %126, %129 ], [ %111, %113 ]
  %136 = icmp ugt i32 %135, 127
  %137 = select i1 %136, i32 2, i32 1
  %138 = icmp ugt i32 %135, 2047
  %139 = zext i1 %138 to i32
  %140 = add nuw nsw i32 %137, %139
  %141 = icmp ugt i32 %135, 65535
  %142 = zext i1 %141 to i32
  %143 = add nuw nsw i32 %140, %142
  %144 = icmp eq i32 %143, %107
  br i1 %144, label %162, label %145

145:
  %146 = icmp eq i32 %114, 4
  br i1 %146, label %151, label %147

147:
  %148 = call fastcc i32 @look(ptr noundef nonnull %0) #10
  %149 = and i32 %148, 192
  %150 = icmp eq i32 %149, 128
  br i1 %150, label %152, label %151

151:
  store i32 84, ptr @errno, align 4, !tbaa !18
  call void @llvm.lifetime.end.p0(i64 5, ptr nonnull %4) #8
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5)
  br label %179

152:
  %153 = load i32, ptr %27, align 4, !tbaa !14
  %154 = add i32 %153, 1
  store i32 %154, ptr %27, align 4, !tbaa !14
  %155 = load ptr, ptr %0, align 4, !tbaa !2
  %156 = getelementptr inbounds i8, ptr %155, i32 12
  %157 = load ptr, ptr %156, align 4, !tbaa !15
  %158 = getelementptr inbounds i8, ptr %157, i32 1
  store ptr %158, ptr %156, align 4, !tbaa !15
  %159 = load i8, ptr %157, align 1, !tbaa !9
  %160 = getelementptr inbounds [5 x i8], ptr %4, i32 0, i32 %114
  store i8 %159, ptr %160, align 1, !tbaa !9
  %161 = add nuw nsw i32 %114, 1
  br label %113, !llvm.loop !49

162:
  %163 = load i32, ptr %32, align 4, !tbaa !10
  %164 = add i32 %163, -1
  store i32 %164, ptr %32, align 4, !tbaa !10
  store i32 %135, ptr %5, align 4, !tbaa !18
  call fastcc void @keep(ptr noundef nonnull %0, ptr noundef nonnull %5, i32 noundef 4) #10
  call void @llvm.lifetime.end.p0(i64 5, ptr nonnull %4) #8
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5)
  br label %166

165:
  call fastcc void @keep_next(ptr noundef nonnull %0) #10
  br label %166

166:
  %167 = call fastcc i32 @look(ptr noundef nonnull %0) #10
  %168 = icmp eq i32 %167, -1
  br i1 %168, label %169, label %35, !llvm.loop !50

169:
  %170 = load i32, ptr %27, align 4, !tbaa !14
  %171 = icmp eq i32 %170, %28
  br i1 %171, label %179, label %172

172:
  %173 = load i8, ptr %7, align 4, !tbaa !28
  %174 = icmp eq i8 %173, 99
  br i1 %174, label %179, label %175

175:
  store i32 0, ptr %6, align 4, !tbaa !18
  %176 = load i8, ptr %31, align 1, !tbaa !29, !range !33, !noundef !34
  %177 = trunc nuw i8 %176 to i1
  %178 = select i1 %177, i32 4, i32 1
  call fastcc void @keep(ptr noundef nonnull %0, ptr noundef nonnull %6, i32 noundef %178) #10
  br label %179

179:
  %180 = phi i1 [ true, %175 ], [ true, %172 ], [ false, %169 ], [ false, %151 ]
  %181 = load i8, ptr %25, align 1, !tbaa !45, !range !33, !noundef !34
  %182 = icmp eq i8 %181, 0
  %183 = and i1 %180, %182
  %184 = load i8, ptr %26, align 4, !tbaa !46, !range !33, !noundef !34
  %185 = trunc nuw i8 %184 to i1
  %186 = xor i1 %185, true
  %187 = and i1 %183, %185
  br i1 %187, label %188, label %190

188:
  %189 = load ptr, ptr %22, align 4, !tbaa !42
  store ptr %189, ptr %2, align 4, !tbaa !17
  br label %190

190:
  %191 = or i1 %183, %186
  br i1 %191, label %194, label %192

192:
  %193 = load ptr, ptr %22, align 4, !tbaa !42
  call void @free(ptr noundef %193) #9
  br label %194

194:
  ret i1 %183
}

define internal fastcc noundef zeroext i1 @scan_number(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, ptr noundef %2) unnamed_addr #0 {
  %4 = alloca %union.anon, align 8
  %5 = alloca [7 x i8], align 1
  %6 = alloca i32, align 4
  %7 = alloca [64 x i8], align 8
  %8 = getelementptr inbounds i8, ptr %1, i32 16
  %9 = load i8, ptr %8, align 4, !tbaa !28
  %10 = or i8 %9, 32
  %11 = zext i8 %10 to i32
  %12 = tail call ptr @strchr(ptr noundef nonnull @.str.2, i32 noundef %11) #9
  %13 = icmp ne ptr %12, null
  br i1 %13, label %17, label %14

14:
  %15 = tail call ptr @strchr(ptr noundef nonnull @.str.3, i32 noundef %11) #9
  %16 = icmp eq ptr %15, null
  br i1 %16, label %159, label %70

17:
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %7) #8
  %18 = getelementptr inbounds i8, ptr %0, i32 12
  store ptr %7, ptr %18, align 4, !tbaa !42
  %19 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 0, ptr %19, align 4, !tbaa !43
  %20 = getelementptr inbounds i8, ptr %0, i32 20
  store i32 64, ptr %20, align 4, !tbaa !44
  %21 = getelementptr inbounds i8, ptr %0, i32 25
  store i8 0, ptr %21, align 1, !tbaa !45
  %22 = getelementptr inbounds i8, ptr %0, i32 24
  store i8 0, ptr %22, align 4, !tbaa !46
  %23 = call fastcc zeroext i1 @keep_either(ptr noundef %0, i8 noundef zeroext 43, i8 noundef zeroext 45) #10
  %24 = call fastcc noundef zeroext i1 @keep_either(ptr noundef %0, i8 noundef zeroext 105, i8 noundef zeroext 73) #10
  br i1 %24, label %25, label %29

25:
  %26 = call fastcc zeroext i1 @keep_word(ptr noundef nonnull %0, ptr noundef nonnull @.str.5) #10
  br i1 %26, label %27, label %95

27:
  %28 = call fastcc zeroext i1 @keep_word(ptr noundef nonnull %0, ptr noundef nonnull @.str.6) #10
  br label %95

29:
  %30 = call fastcc noundef zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 110, i8 noundef zeroext 78) #10
  br i1 %30, label %31, label %42

31:
  %32 = call fastcc zeroext i1 @keep_word(ptr noundef nonnull %0, ptr noundef nonnull @.str.7) #10
  br i1 %32, label %33, label %95

33:
  %34 = call fastcc zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 40, i8 noundef zeroext 40) #10
  br i1 %34, label %35, label %95

35:
  %36 = call fastcc zeroext i1 @keep_digits(ptr noundef %0, i32 noundef 36) #10
  br i1 %36, label %39, label %37

37:
  %38 = call fastcc zeroext i1 @keep_either(ptr noundef %0, i8 noundef zeroext 95, i8 noundef zeroext 95) #10
  br i1 %38, label %39, label %40

39:
  br label %35, !llvm.loop !51

40:
  %41 = call fastcc zeroext i1 @keep_either(ptr noundef %0, i8 noundef zeroext 41, i8 noundef zeroext 41) #10
  br label %95

42:
  %43 = call fastcc zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 48, i8 noundef zeroext 48) #10
  br i1 %43, label %44, label %47

44:
  %45 = call fastcc noundef zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 120, i8 noundef zeroext 88) #10
  %46 = select i1 %45, i32 16, i32 10
  br label %47

47:
  %48 = phi i1 [ false, %42 ], [ %45, %44 ]
  %49 = phi i32 [ 10, %42 ], [ %46, %44 ]
  %50 = call fastcc zeroext i1 @keep_digits(ptr noundef nonnull %0, i32 noundef %49) #10
  br i1 %50, label %55, label %51

51:
  %52 = xor i1 %48, true
  %53 = and i1 %43, %52
  %54 = call fastcc zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 46, i8 noundef zeroext 46) #10
  br i1 %54, label %59, label %62

55:
  %56 = call fastcc zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 46, i8 noundef zeroext 46) #10
  br i1 %56, label %57, label %63

57:
  %58 = call fastcc zeroext i1 @keep_digits(ptr noundef nonnull %0, i32 noundef %49) #10
  br label %63

59:
  %60 = call fastcc zeroext i1 @keep_digits(ptr noundef nonnull %0, i32 noundef %49) #10
  %61 = or i1 %53, %60
  br i1 %61, label %63, label %95

62:
  br i1 %53, label %63, label %95

63:
  %64 = select i1 %48, i8 112, i8 101
  %65 = add nsw i8 %64, -32
  %66 = call fastcc noundef zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext %64, i8 noundef zeroext %65) #10
  br i1 %66, label %67, label %95

67:
  %68 = call fastcc zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 43, i8 noundef zeroext 45) #10
  %69 = call fastcc zeroext i1 @keep_digits(ptr noundef nonnull %0, i32 noundef 10) #10
  br label %95

70:
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %7) #8
  %71 = getelementptr inbounds i8, ptr %0, i32 12
  store ptr %7, ptr %71, align 4, !tbaa !42
  %72 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 0, ptr %72, align 4, !tbaa !43
  %73 = getelementptr inbounds i8, ptr %0, i32 20
  store i32 64, ptr %73, align 4, !tbaa !44
  %74 = getelementptr inbounds i8, ptr %0, i32 25
  store i8 0, ptr %74, align 1, !tbaa !45
  %75 = getelementptr inbounds i8, ptr %0, i32 24
  store i8 0, ptr %75, align 4, !tbaa !46
  %76 = call fastcc zeroext i1 @keep_either(ptr noundef %0, i8 noundef zeroext 43, i8 noundef zeroext 45) #10
  %77 = and i8 %10, -9
  %78 = icmp eq i8 %77, 112
  br i1 %78, label %85, label %79

79:
  %80 = icmp eq i8 %10, 111
  %81 = icmp eq i8 %10, 98
  %82 = select i1 %81, i32 2, i32 10
  %83 = select i1 %80, i32 8, i32 %82
  %84 = icmp eq i8 %10, 105
  br i1 %84, label %85, label %92

85:
  %86 = phi i32 [ %83, %79 ], [ 16, %70 ]
  %87 = call fastcc zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 48, i8 noundef zeroext 48) #10
  br i1 %87, label %88, label %92

88:
  %89 = call fastcc noundef zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 120, i8 noundef zeroext 88) #10
  %90 = or i1 %78, %89
  %91 = select i1 %90, i32 16, i32 8
  br label %92

92:
  %93 = phi i32 [ %91, %88 ], [ %86, %85 ], [ %83, %79 ]
  %94 = call fastcc zeroext i1 @keep_digits(ptr noundef nonnull %0, i32 noundef %93) #10
  br label %95

95:
  call fastcc void @keep(ptr noundef %0, ptr noundef nonnull @.str.4, i32 noundef 1) #10
  %96 = getelementptr inbounds i8, ptr %0, i32 25
  %97 = load i8, ptr %96, align 1, !tbaa !45, !range !33, !noundef !34
  %98 = trunc nuw i8 %97 to i1
  br i1 %98, label %150, label %99

99:
  %100 = getelementptr inbounds i8, ptr %0, i32 12
  %101 = load ptr, ptr %100, align 4, !tbaa !42
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4) #8
  call void @llvm.lifetime.start.p0(i64 7, ptr nonnull %5) #8
  store i8 37, ptr %5, align 1, !tbaa !9
  %102 = getelementptr inbounds i8, ptr %5, i32 1
  store i8 108, ptr %102, align 1, !tbaa !9
  %103 = getelementptr inbounds i8, ptr %5, i32 2
  store i8 108, ptr %103, align 1, !tbaa !9
  %104 = getelementptr inbounds i8, ptr %5, i32 3
  %105 = load i8, ptr %8, align 4, !tbaa !28
  %106 = icmp eq i8 %105, 112
  %107 = select i1 %106, i8 120, i8 %105
  store i8 %107, ptr %104, align 1, !tbaa !9
  %108 = getelementptr inbounds i8, ptr %5, i32 4
  store i8 37, ptr %108, align 1, !tbaa !9
  %109 = getelementptr inbounds i8, ptr %5, i32 5
  store i8 110, ptr %109, align 1, !tbaa !9
  %110 = getelementptr inbounds i8, ptr %5, i32 6
  store i8 0, ptr %110, align 1, !tbaa !9
  br i1 %13, label %111, label %116

111:
  %112 = getelementptr inbounds i8, ptr %1, i32 14
  %113 = load i8, ptr %112, align 1, !tbaa !29, !range !33, !noundef !34
  %114 = trunc nuw i8 %113 to i1
  %115 = select i1 %114, ptr @.str.8, ptr @.str.9
  br label %116

116:
  %117 = phi ptr [ %115, %111 ], [ %5, %99 ]
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6) #8
  %118 = call i32 (ptr, ptr, ...) @sscanf(ptr noundef %101, ptr noundef nonnull %117, ptr noundef nonnull %4, ptr noundef nonnull %6) #9
  %119 = icmp eq i32 %118, 1
  br i1 %119, label %120, label %148

120:
  %121 = load i32, ptr %6, align 4, !tbaa !18
  %122 = getelementptr inbounds i8, ptr %101, i32 %121
  %123 = load i8, ptr %122, align 1, !tbaa !9
  %124 = icmp eq i8 %123, 0
  br i1 %124, label %125, label %148

125:
  %126 = icmp eq ptr %2, null
  %127 = xor i1 %13, true
  %128 = or i1 %126, %127
  br i1 %128, label %135, label %129

129:
  %130 = getelementptr inbounds i8, ptr %1, i32 14
  %131 = load i8, ptr %130, align 1, !tbaa !29, !range !33, !noundef !34
  %132 = trunc nuw i8 %131 to i1
  %133 = select i1 %132, i32 8, i32 4
  %134 = call ptr @memcpy(ptr noundef nonnull %2, ptr noundef nonnull %4, i32 noundef %133) #9
  br label %148

135:
  %136 = or i1 %126, %13
  br i1 %136, label %148, label %137

137:
  %138 = load i64, ptr %4, align 8, !tbaa !9
  %139 = getelementptr inbounds i8, ptr %1, i32 13
  %140 = load i8, ptr %139, align 1, !tbaa !30
  switch i8 %140, label %147 [
    i8 1, label %141
    i8 2, label %143
    i8 4, label %145
  ]

141:
  %142 = trunc i64 %138 to i8
  store i8 %142, ptr %2, align 1, !tbaa !9
  br label %148

143:
  %144 = trunc i64 %138 to i16
  store i16 %144, ptr %2, align 2, !tbaa !36
  br label %148

145:
  %146 = trunc i64 %138 to i32
  store i32 %146, ptr %2, align 4, !tbaa !18
  br label %148

147:
  store i64 %138, ptr %2, align 8, !tbaa !38
  br label %148

148:
  %149 = phi i1 [ false, %120 ], [ false, %116 ], [ true, %135 ], [ true, %141 ], [ true, %143 ], [ true, %145 ], [ true, %147 ], [ true, %129 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6) #8
  call void @llvm.lifetime.end.p0(i64 7, ptr nonnull %5) #8
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #8
  br label %150

150:
  %151 = phi i1 [ false, %95 ], [ %149, %148 ]
  %152 = getelementptr inbounds i8, ptr %0, i32 24
  %153 = load i8, ptr %152, align 4, !tbaa !46, !range !33, !noundef !34
  %154 = trunc nuw i8 %153 to i1
  br i1 %154, label %155, label %158

155:
  %156 = getelementptr inbounds i8, ptr %0, i32 12
  %157 = load ptr, ptr %156, align 4, !tbaa !42
  call void @free(ptr noundef %157) #9
  br label %158

158:
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %7) #8
  br label %159

159:
  %160 = phi i1 [ %151, %158 ], [ false, %14 ]
  ret i1 %160
}

define dso_local i32 @vscanf(ptr noundef %0, ptr noundef %1) local_unnamed_addr #4 {
  %3 = load ptr, ptr @stdin, align 4, !tbaa !17
  %4 = tail call i32 @vfscanf(ptr noundef %3, ptr noundef %0, ptr noundef %1) #10
  ret i32 %4
}

define dso_local i32 @fscanf(ptr noundef %0, ptr noundef %1, ...) local_unnamed_addr #4 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4, !tbaa !17
  %5 = call i32 @vfscanf(ptr noundef %0, ptr noundef %1, ptr noundef %4) #10
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #8
  ret i32 %5
}

declare void @llvm.va_start.p0(ptr) #5

declare void @llvm.va_end.p0(ptr) #5

define dso_local i32 @scanf(ptr noundef %0, ...) local_unnamed_addr #4 {
  %2 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2) #8
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 4, !tbaa !17
  %4 = load ptr, ptr @stdin, align 4, !tbaa !17
  %5 = call i32 @vfscanf(ptr noundef %4, ptr noundef %0, ptr noundef %3) #10
  call void @llvm.va_end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2) #8
  ret i32 %5
}

declare dso_local zeroext i1 @__mdlc_refill(ptr noundef) local_unnamed_addr #3

declare dso_local i32 @strcspn(ptr noundef, ptr noundef) local_unnamed_addr #3

declare dso_local i32 @__mdlc_read_number(ptr noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_read_length(ptr noundef, ptr noundef) local_unnamed_addr #3

declare void @llvm.va_copy.p0(ptr, ptr) #5

define internal fastcc void @keep_next(ptr nocapture noundef %0) unnamed_addr #0 {
  %2 = alloca i8, align 1
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %2) #8
  %3 = getelementptr inbounds i8, ptr %0, i32 4
  %4 = load i32, ptr %3, align 4, !tbaa !14
  %5 = add i32 %4, 1
  store i32 %5, ptr %3, align 4, !tbaa !14
  %6 = load ptr, ptr %0, align 4, !tbaa !2
  %7 = getelementptr inbounds i8, ptr %6, i32 12
  %8 = load ptr, ptr %7, align 4, !tbaa !15
  %9 = getelementptr inbounds i8, ptr %8, i32 1
  store ptr %9, ptr %7, align 4, !tbaa !15
  %10 = load i8, ptr %8, align 1, !tbaa !9
  store i8 %10, ptr %2, align 1, !tbaa !9
  %11 = getelementptr inbounds i8, ptr %0, i32 8
  %12 = load i32, ptr %11, align 4, !tbaa !10
  %13 = add i32 %12, -1
  store i32 %13, ptr %11, align 4, !tbaa !10
  call fastcc void @keep(ptr noundef nonnull %0, ptr noundef nonnull %2, i32 noundef 1) #10
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %2) #8
  ret void
}

define internal fastcc void @keep(ptr nocapture noundef %0, ptr noundef %1, i32 noundef %2) unnamed_addr #0 {
  %4 = getelementptr inbounds i8, ptr %0, i32 12
  %5 = load ptr, ptr %4, align 4, !tbaa !42
  %6 = icmp eq ptr %5, null
  br i1 %6, label %44, label %7

7:
  %8 = getelementptr inbounds i8, ptr %0, i32 25
  %9 = load i8, ptr %8, align 1, !tbaa !45, !range !33, !noundef !34
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %44, label %11

11:
  %12 = getelementptr inbounds i8, ptr %0, i32 20
  %13 = load i32, ptr %12, align 4, !tbaa !44
  %14 = getelementptr inbounds i8, ptr %0, i32 16
  %15 = load i32, ptr %14, align 4, !tbaa !43
  %16 = sub i32 %13, %15
  %17 = icmp ult i32 %16, %2
  br i1 %17, label %18, label %37

18:
  %19 = shl i32 %13, 1
  %20 = add i32 %19, 64
  %21 = getelementptr inbounds i8, ptr %0, i32 24
  %22 = load i8, ptr %21, align 4, !tbaa !46, !range !33, !noundef !34
  %23 = trunc nuw i8 %22 to i1
  %24 = select i1 %23, ptr %5, ptr null
  %25 = tail call ptr @realloc(ptr noundef %24, i32 noundef %20) #9
  %26 = icmp eq ptr %25, null
  %27 = zext i1 %26 to i8
  store i8 %27, ptr %8, align 1, !tbaa !45
  br i1 %26, label %44, label %28

28:
  %29 = load i8, ptr %21, align 4, !tbaa !46, !range !33, !noundef !34
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %35, label %31

31:
  %32 = load ptr, ptr %4, align 4, !tbaa !42
  %33 = load i32, ptr %14, align 4, !tbaa !43
  %34 = tail call ptr @memcpy(ptr noundef nonnull %25, ptr noundef %32, i32 noundef %33) #9
  br label %35

35:
  store ptr %25, ptr %4, align 4, !tbaa !42
  store i32 %20, ptr %12, align 4, !tbaa !44
  store i8 1, ptr %21, align 4, !tbaa !46
  %36 = load i32, ptr %14, align 4, !tbaa !43
  br label %37

37:
  %38 = phi i32 [ %36, %35 ], [ %15, %11 ]
  %39 = phi ptr [ %25, %35 ], [ %5, %11 ]
  %40 = getelementptr inbounds i8, ptr %39, i32 %38
  %41 = tail call ptr @memcpy(ptr noundef nonnull %40, ptr noundef %1, i32 noundef %2) #9
  %42 = load i32, ptr %14, align 4, !tbaa !43
  %43 = add i32 %42, %2
  store i32 %43, ptr %14, align 4, !tbaa !43
  br label %44

44:
  ret void
}

declare dso_local void @free(ptr noundef) local_unnamed_addr #3

declare dso_local ptr @realloc(ptr noundef, i32 noundef) local_unnamed_addr #3

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

define internal fastcc noundef zeroext i1 @keep_either(ptr nocapture noundef %0, i8 noundef zeroext %1, i8 noundef zeroext %2) unnamed_addr #0 {
  %4 = tail call fastcc i32 @look(ptr noundef %0) #10
  %5 = zext i8 %1 to i32
  %6 = icmp eq i32 %4, %5
  %7 = zext i8 %2 to i32
  %8 = icmp eq i32 %4, %7
  %9 = or i1 %6, %8
  br i1 %9, label %10, label %11

10:
  tail call fastcc void @keep_next(ptr noundef %0) #10
  br label %11

11:
  ret i1 %9
}

define internal fastcc zeroext i1 @keep_word(ptr nocapture noundef %0, ptr nocapture noundef readonly %1) unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1, !tbaa !9
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %17, label %5

5:
  %6 = phi i8 [ %15, %13 ], [ %3, %2 ]
  %7 = phi ptr [ %14, %13 ], [ %1, %2 ]
  %8 = add i8 %6, -32
  %9 = tail call fastcc noundef zeroext i1 @keep_either(ptr noundef %0, i8 noundef zeroext %6, i8 noundef zeroext %8) #10
  br i1 %9, label %13, label %10

10:
  %11 = load i8, ptr %7, align 1, !tbaa !9
  %12 = icmp eq i8 %11, 0
  br label %17

13:
  %14 = getelementptr inbounds i8, ptr %7, i32 1
  %15 = load i8, ptr %14, align 1, !tbaa !9
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %17, label %5, !llvm.loop !52

17:
  %18 = phi i1 [ true, %2 ], [ %12, %10 ], [ true, %13 ]
  ret i1 %18
}

define internal fastcc zeroext i1 @keep_digits(ptr nocapture noundef %0, i32 noundef %1) unnamed_addr #0 {
  %3 = getelementptr inbounds i8, ptr %0, i32 4
  %4 = load i32, ptr %3, align 4, !tbaa !14
  br label %5

5:
  %6 = tail call fastcc i32 @look(ptr noundef %0) #10
  %7 = trunc i32 %6 to i8
  %8 = add i8 %7, -48
  %9 = icmp ult i8 %8, 10
  br i1 %9, label %10, label %13

10:
  %11 = and i32 %6, 255
  %12 = add nsw i32 %11, -48
  br label %20

13:
  %14 = or i8 %7, 32
  %15 = add i8 %14, -97
  %16 = icmp ult i8 %15, 26
  br i1 %16, label %17, label %20

17:
  %18 = zext nneg i8 %14 to i32
  %19 = add nsw i32 %18, -87
  br label %20

20:
  %21 = phi i32 [ %12, %10 ], [ %19, %17 ], [ 36, %13 ]
  %22 = icmp slt i32 %21, %1
  br i1 %22, label %23, label %24

23:
  tail call fastcc void @keep_next(ptr noundef %0) #10
  br label %5, !llvm.loop !53

24:
  %25 = load i32, ptr %3, align 4, !tbaa !14
  %26 = icmp ne i32 %25, %4
  ret i1 %26
}

declare dso_local i32 @sscanf(ptr noundef, ptr noundef, ...) local_unnamed_addr #3

declare void @llvm.memset.p0.i32(ptr nocapture writeonly, i8, i32, i1 immarg) #6

declare i8 @llvm.umax.i8(i8, i8) #7

attributes #0 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind }
attributes #9 = { nobuiltin nounwind "no-builtins" }
attributes #10 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"", !4, i64 0, !7, i64 4, !7, i64 8, !4, i64 12, !7, i64 16, !7, i64 20, !8, i64 24, !8, i64 25}
!4 = !{!"any pointer", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!"int", !5, i64 0}
!8 = !{!"_Bool", !5, i64 0}
!9 = !{!5, !5, i64 0}
!10 = !{!3, !7, i64 8}
!11 = distinct !{!11, !12, !13}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!"llvm.loop.unroll.disable"}
!14 = !{!3, !7, i64 4}
!15 = !{!16, !4, i64 12}
!16 = !{!"__mdlc_file", !7, i64 0, !7, i64 4, !7, i64 8, !4, i64 12, !4, i64 16, !4, i64 20}
!17 = !{!4, !4, i64 0}
!18 = !{!7, !7, i64 0}
!19 = !{!8, !8, i64 0}
!20 = distinct !{!20, !12, !13}
!21 = !{!22, !8, i64 4}
!22 = !{!"", !7, i64 0, !8, i64 4, !7, i64 8, !8, i64 12, !23, i64 13, !5, i64 16, !4, i64 20, !4, i64 24}
!23 = !{!"", !5, i64 0, !8, i64 1, !8, i64 2}
!24 = !{!22, !7, i64 0}
!25 = distinct !{!25, !12, !13}
!26 = !{!22, !7, i64 8}
!27 = !{!22, !8, i64 12}
!28 = !{!22, !5, i64 16}
!29 = !{!22, !8, i64 14}
!30 = !{!22, !5, i64 13}
!31 = !{!22, !4, i64 20}
!32 = !{!22, !4, i64 24}
!33 = !{i8 0, i8 2}
!34 = !{}
!35 = distinct !{!35, !12, !13}
!36 = !{!37, !37, i64 0}
!37 = !{!"short", !5, i64 0}
!38 = !{!39, !39, i64 0}
!39 = !{!"long long", !5, i64 0}
!40 = distinct !{!40, !12, !13}
!41 = !{!16, !4, i64 16}
!42 = !{!3, !4, i64 12}
!43 = !{!3, !7, i64 16}
!44 = !{!3, !7, i64 20}
!45 = !{!3, !8, i64 25}
!46 = !{!3, !8, i64 24}
!47 = distinct !{!47, !12, !13}
!48 = distinct !{!48, !12, !13}
!49 = distinct !{!49, !12, !13}
!50 = distinct !{!50, !12, !13}
!51 = distinct !{!51, !12, !13}
!52 = distinct !{!52, !12, !13}
!53 = distinct !{!53, !12, !13}
