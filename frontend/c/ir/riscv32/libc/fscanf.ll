source_filename = "libc/fscanf.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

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
@require_double.complaint = internal constant [74 x i8] c"error: a format converts a 128-bit `long double`, which is not supported\0A\00", align 1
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
  call void @llvm.lifetime.start.p0(i64 28, ptr nonnull %8) #9
  %10 = getelementptr inbounds i8, ptr %8, i32 4
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 4 dereferenceable(28) %10, i8 0, i64 24, i1 false)
  store ptr %0, ptr %8, align 4, !tbaa !5
  %11 = load i8, ptr %1, align 1, !tbaa !12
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
  store i32 -1, ptr %14, align 4, !tbaa !13
  %33 = load i8, ptr %32, align 1, !tbaa !12
  %34 = zext i8 %33 to i32
  %35 = call i32 @isspace(i32 noundef %34) #10
  %36 = icmp eq i32 %35, 0
  %37 = load i8, ptr %32, align 1, !tbaa !12
  br i1 %36, label %51, label %38

38:
  %39 = zext i8 %37 to i32
  %40 = call i32 @isspace(i32 noundef %39) #10
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %49, label %42

42:
  %43 = phi ptr [ %44, %42 ], [ %32, %38 ]
  %44 = getelementptr inbounds i8, ptr %43, i32 1
  %45 = load i8, ptr %44, align 1, !tbaa !12
  %46 = zext i8 %45 to i32
  %47 = call i32 @isspace(i32 noundef %46) #10
  %48 = icmp eq i32 %47, 0
  br i1 %48, label %49, label %42, !llvm.loop !14

49:
  %50 = phi ptr [ %32, %38 ], [ %44, %42 ]
  call fastcc void @pass_space(ptr noundef nonnull %8) #11
  br label %230

51:
  %52 = icmp eq i8 %37, 37
  br i1 %52, label %53, label %58

53:
  %54 = getelementptr inbounds i8, ptr %32, i32 1
  %55 = load i8, ptr %54, align 1, !tbaa !12
  %56 = icmp eq i8 %55, 37
  br i1 %56, label %57, label %77

57:
  call fastcc void @pass_space(ptr noundef nonnull %8) #11
  br label %58

58:
  %59 = phi ptr [ %54, %57 ], [ %32, %51 ]
  %60 = call fastcc i32 @look(ptr noundef nonnull %8) #11
  %61 = load i8, ptr %59, align 1, !tbaa !12
  %62 = zext i8 %61 to i32
  %63 = icmp eq i32 %60, %62
  br i1 %63, label %64, label %72

64:
  %65 = getelementptr inbounds i8, ptr %59, i32 1
  %66 = load i32, ptr %25, align 4, !tbaa !17
  %67 = add i32 %66, 1
  store i32 %67, ptr %25, align 4, !tbaa !17
  %68 = load ptr, ptr %8, align 4, !tbaa !5
  %69 = getelementptr inbounds i8, ptr %68, i32 12
  %70 = load ptr, ptr %69, align 4, !tbaa !18
  %71 = getelementptr inbounds i8, ptr %70, i32 1
  store ptr %71, ptr %69, align 4, !tbaa !18
  br label %230

72:
  %73 = icmp ne i32 %60, -1
  %74 = icmp ne i32 %27, 0
  %75 = select i1 %73, i1 true, i1 %74
  %76 = select i1 %75, i32 %27, i32 -1
  br label %237

77:
  call void @llvm.lifetime.start.p0(i64 28, ptr nonnull %9) #9
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %7)
  store ptr %54, ptr %7, align 4, !tbaa !20
  store i32 0, ptr %9, align 4, !tbaa !21
  store i8 1, ptr %15, align 4, !tbaa !22
  call void @llvm.memset.p0.i32(ptr noundef nonnull align 1 dereferenceable(23) %16, i8 0, i32 23, i1 false)
  br label %78

78:
  %79 = phi ptr [ %54, %77 ], [ %83, %78 ]
  %80 = load i8, ptr %79, align 1, !tbaa !12
  %81 = add i8 %80, -48
  %82 = icmp ult i8 %81, 10
  %83 = getelementptr inbounds i8, ptr %79, i32 1
  br i1 %82, label %78, label %84, !llvm.loop !23

84:
  %85 = icmp eq i8 %80, 36
  br i1 %85, label %86, label %98

86:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6) #9
  store ptr %54, ptr %6, align 4, !tbaa !20
  %87 = load i8, ptr %54, align 1, !tbaa !12
  %88 = add i8 %87, -48
  %89 = icmp ult i8 %88, 10
  br i1 %89, label %90, label %94

90:
  %91 = call i32 @__mdlc_read_number(ptr noundef nonnull %6) #10
  %92 = icmp slt i32 %91, 1
  br i1 %92, label %94, label %93

93:
  store ptr %83, ptr %7, align 4, !tbaa !20
  br label %94

94:
  %95 = phi ptr [ %83, %93 ], [ %54, %90 ], [ %54, %86 ]
  %96 = phi i32 [ %91, %93 ], [ 0, %90 ], [ 0, %86 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6) #9
  %97 = load i8, ptr %15, align 4, !tbaa !24
  br label %98

98:
  %99 = phi i8 [ %97, %94 ], [ 1, %84 ]
  %100 = phi ptr [ %95, %94 ], [ %54, %84 ]
  %101 = phi i32 [ %96, %94 ], [ 0, %84 ]
  store i32 %101, ptr %9, align 4, !tbaa !27
  br label %102

102:
  %103 = phi i8 [ %110, %106 ], [ %99, %98 ]
  %104 = phi ptr [ %111, %106 ], [ %100, %98 ]
  %105 = load i8, ptr %104, align 1, !tbaa !12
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
  store i8 %110, ptr %15, align 4, !tbaa !24
  %111 = getelementptr inbounds i8, ptr %104, i32 1
  store ptr %111, ptr %7, align 4, !tbaa !20
  br label %102, !llvm.loop !28

112:
  %113 = add i8 %105, -48
  %114 = icmp ult i8 %113, 10
  br i1 %114, label %115, label %118

115:
  %116 = call i32 @__mdlc_read_number(ptr noundef nonnull %7) #10
  %117 = load ptr, ptr %7, align 4, !tbaa !20
  br label %118

118:
  %119 = phi ptr [ %117, %115 ], [ %104, %112 ]
  %120 = phi i32 [ %116, %115 ], [ 0, %112 ]
  store i32 %120, ptr %17, align 4, !tbaa !29
  %121 = load i8, ptr %119, align 1, !tbaa !12
  %122 = icmp eq i8 %121, 109
  %123 = zext i1 %122 to i8
  store i8 %123, ptr %18, align 4, !tbaa !30
  %124 = zext i1 %122 to i32
  %125 = getelementptr inbounds i8, ptr %119, i32 %124
  store ptr %125, ptr %7, align 4, !tbaa !20
  store i8 4, ptr %19, align 1, !tbaa !12
  store i8 0, ptr %20, align 2, !tbaa !22
  store i8 0, ptr %21, align 1, !tbaa !22
  %126 = load i8, ptr %125, align 1, !tbaa !12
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
  call void @__mdlc_read_length(ptr noundef nonnull %7, ptr noundef nonnull %19) #10
  %129 = load ptr, ptr %7, align 4, !tbaa !20
  %130 = load i8, ptr %129, align 1, !tbaa !12
  br label %131

131:
  %132 = phi i8 [ %126, %118 ], [ %130, %128 ]
  %133 = phi ptr [ %125, %118 ], [ %129, %128 ]
  store i8 %132, ptr %22, align 4, !tbaa !31
  %134 = load i8, ptr %133, align 1, !tbaa !12
  switch i8 %134, label %138 [
    i8 67, label %135
    i8 83, label %135
  ]

135:
  %136 = or i8 %134, 32
  store i8 %136, ptr %22, align 4, !tbaa !31
  store i8 1, ptr %20, align 2, !tbaa !32
  %137 = load i8, ptr %133, align 1, !tbaa !12
  br label %138

138:
  %139 = phi i8 [ %134, %131 ], [ %137, %135 ]
  %140 = icmp eq i8 %139, 112
  br i1 %140, label %141, label %143

141:
  store i8 4, ptr %19, align 1, !tbaa !33
  %142 = load i8, ptr %133, align 1, !tbaa !12
  br label %143

143:
  %144 = phi i8 [ %142, %141 ], [ %139, %138 ]
  %145 = icmp eq i8 %144, 91
  br i1 %145, label %146, label %160

146:
  %147 = getelementptr inbounds i8, ptr %133, i32 1
  store ptr %147, ptr %7, align 4, !tbaa !20
  store ptr %147, ptr %23, align 4, !tbaa !34
  %148 = load i8, ptr %147, align 1, !tbaa !12
  %149 = icmp eq i8 %148, 94
  %150 = zext i1 %149 to i32
  %151 = getelementptr inbounds i8, ptr %147, i32 %150
  store ptr %151, ptr %7, align 4, !tbaa !20
  %152 = load i8, ptr %151, align 1, !tbaa !12
  %153 = icmp eq i8 %152, 93
  %154 = zext i1 %153 to i32
  %155 = getelementptr inbounds i8, ptr %151, i32 %154
  store ptr %155, ptr %7, align 4, !tbaa !20
  %156 = call i32 @strcspn(ptr noundef nonnull %155, ptr noundef nonnull @.str.1) #10
  %157 = load ptr, ptr %7, align 4, !tbaa !20
  %158 = getelementptr inbounds i8, ptr %157, i32 %156
  store ptr %158, ptr %7, align 4, !tbaa !20
  store ptr %158, ptr %24, align 4, !tbaa !35
  %159 = load i8, ptr %158, align 1, !tbaa !12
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
  %170 = load i8, ptr %15, align 4, !tbaa !24, !range !36, !noundef !37
  %171 = trunc nuw i8 %170 to i1
  br i1 %171, label %172, label %187

172:
  %173 = load i32, ptr %9, align 4, !tbaa !27
  %174 = icmp eq i32 %173, 0
  %175 = add nsw i32 %31, 1
  %176 = select i1 %174, i32 %175, i32 %31
  %177 = select i1 %174, i32 %175, i32 %173
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4)
  store ptr %2, ptr %4, align 4, !tbaa !20
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #9
  call void @llvm.va_copy.p0(ptr nonnull %5, ptr nonnull %4)
  %178 = load ptr, ptr %5, align 4
  %179 = icmp eq i32 %177, 1
  %180 = shl i32 %177, 2
  %181 = getelementptr i8, ptr %178, i32 %180
  %182 = getelementptr i8, ptr %181, i32 -4
  %183 = select i1 %179, ptr %178, ptr %182
  %184 = getelementptr inbounds i8, ptr %183, i32 4
  store ptr %184, ptr %5, align 4
  %185 = load ptr, ptr %183, align 4, !tbaa !20
  call void @llvm.va_end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #9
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
  br i1 %192, label %227, label %193, !llvm.loop !38

193:
  %194 = load i32, ptr %25, align 4, !tbaa !17
  %195 = load i8, ptr %19, align 1, !tbaa !33
  switch i8 %195, label %201 [
    i8 1, label %196
    i8 2, label %198
    i8 4, label %200
  ]

196:
  %197 = trunc i32 %194 to i8
  store i8 %197, ptr %190, align 1, !tbaa !12
  br label %227, !llvm.loop !38

198:
  %199 = trunc i32 %194 to i16
  store i16 %199, ptr %190, align 2, !tbaa !39
  br label %227, !llvm.loop !38

200:
  store i32 %194, ptr %190, align 4, !tbaa !21
  br label %227, !llvm.loop !38

201:
  %202 = zext i32 %194 to i64
  store i64 %202, ptr %190, align 8, !tbaa !41
  br label %227, !llvm.loop !38

203:
  call fastcc void @pass_space(ptr noundef nonnull %8) #11
  br label %204

204:
  %205 = call fastcc i32 @look(ptr noundef nonnull %8) #11
  %206 = icmp eq i32 %205, -1
  br i1 %206, label %207, label %210

207:
  %208 = icmp eq i32 %27, 0
  %209 = select i1 %208, i32 -1, i32 %27
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %9) #9
  br label %237

210:
  %211 = load i32, ptr %17, align 4, !tbaa !29
  %212 = icmp eq i32 %211, 0
  br i1 %212, label %214, label %213

213:
  store i32 %211, ptr %14, align 4, !tbaa !13
  br label %214

214:
  %215 = load i8, ptr %22, align 4, !tbaa !31
  %216 = zext i8 %215 to i32
  %217 = call ptr @strchr(ptr noundef nonnull @.str, i32 noundef %216) #10
  %218 = icmp eq ptr %217, null
  br i1 %218, label %221, label %219

219:
  %220 = call fastcc zeroext i1 @scan_text(ptr noundef nonnull %8, ptr noundef nonnull %9, ptr noundef %190) #11
  br i1 %220, label %223, label %236

221:
  %222 = call fastcc zeroext i1 @scan_number(ptr noundef nonnull %8, ptr noundef nonnull %9, ptr noundef %190) #11
  br i1 %222, label %223, label %236

223:
  %224 = load i8, ptr %15, align 4, !tbaa !24, !range !36, !noundef !37
  %225 = zext nneg i8 %224 to i32
  %226 = add nsw i32 %27, %225
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %9) #9
  br label %230

227:
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %9) #9
  %228 = load i8, ptr %167, align 1, !tbaa !12
  %229 = icmp eq i8 %228, 0
  br i1 %229, label %237, label %30

230:
  %231 = phi ptr [ %50, %49 ], [ %65, %64 ], [ %167, %223 ]
  %232 = phi i32 [ %31, %49 ], [ %31, %64 ], [ %189, %223 ]
  %233 = phi i32 [ %27, %49 ], [ %27, %64 ], [ %226, %223 ]
  %234 = load i8, ptr %231, align 1, !tbaa !12
  %235 = icmp eq i8 %234, 0
  br i1 %235, label %237, label %26, !llvm.loop !38

236:
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %9) #9
  br label %237

237:
  %238 = phi i32 [ %76, %72 ], [ %27, %236 ], [ %209, %207 ], [ 0, %3 ], [ %27, %227 ], [ %233, %230 ]
  call void @llvm.lifetime.end.p0(i64 28, ptr nonnull %8) #9
  ret i32 %238
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #2

declare dso_local i32 @isspace(i32 noundef) local_unnamed_addr #3

define internal fastcc void @pass_space(ptr nocapture noundef %0) unnamed_addr #0 {
  %2 = tail call fastcc i32 @look(ptr noundef %0) #11
  %3 = tail call i32 @isspace(i32 noundef %2) #10
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %17, label %5

5:
  %6 = getelementptr inbounds i8, ptr %0, i32 4
  br label %7

7:
  %8 = load i32, ptr %6, align 4, !tbaa !17
  %9 = add i32 %8, 1
  store i32 %9, ptr %6, align 4, !tbaa !17
  %10 = load ptr, ptr %0, align 4, !tbaa !5
  %11 = getelementptr inbounds i8, ptr %10, i32 12
  %12 = load ptr, ptr %11, align 4, !tbaa !18
  %13 = getelementptr inbounds i8, ptr %12, i32 1
  store ptr %13, ptr %11, align 4, !tbaa !18
  %14 = tail call fastcc i32 @look(ptr noundef nonnull %0) #11
  %15 = tail call i32 @isspace(i32 noundef %14) #10
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %17, label %7, !llvm.loop !43

17:
  ret void
}

define internal fastcc range(i32 -1, 256) i32 @look(ptr nocapture noundef readonly %0) unnamed_addr #0 {
  %2 = getelementptr inbounds i8, ptr %0, i32 8
  %3 = load i32, ptr %2, align 4, !tbaa !13
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %20, label %5

5:
  %6 = load ptr, ptr %0, align 4, !tbaa !5
  %7 = getelementptr inbounds i8, ptr %6, i32 12
  %8 = load ptr, ptr %7, align 4, !tbaa !18
  %9 = getelementptr inbounds i8, ptr %6, i32 16
  %10 = load ptr, ptr %9, align 4, !tbaa !44
  %11 = icmp eq ptr %8, %10
  br i1 %11, label %12, label %16

12:
  %13 = tail call zeroext i1 @__mdlc_refill(ptr noundef nonnull %6) #10
  br i1 %13, label %14, label %20

14:
  %15 = load ptr, ptr %7, align 4, !tbaa !18
  br label %16

16:
  %17 = phi ptr [ %15, %14 ], [ %8, %5 ]
  %18 = load i8, ptr %17, align 1, !tbaa !12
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
  %8 = load i8, ptr %7, align 4, !tbaa !31
  %9 = icmp eq i8 %8, 99
  br i1 %9, label %10, label %16

10:
  %11 = getelementptr inbounds i8, ptr %1, i32 8
  %12 = load i32, ptr %11, align 4, !tbaa !29
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %14, label %16

14:
  %15 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 1, ptr %15, align 4, !tbaa !13
  br label %16

16:
  %17 = getelementptr inbounds i8, ptr %1, i32 12
  %18 = load i8, ptr %17, align 4, !tbaa !30, !range !36, !noundef !37
  %19 = xor i8 %18, 1
  %20 = zext nneg i8 %19 to i32
  %21 = sub nsw i32 0, %20
  %22 = getelementptr inbounds i8, ptr %0, i32 12
  store ptr %2, ptr %22, align 4, !tbaa !45
  %23 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 0, ptr %23, align 4, !tbaa !46
  %24 = getelementptr inbounds i8, ptr %0, i32 20
  store i32 %21, ptr %24, align 4, !tbaa !47
  %25 = getelementptr inbounds i8, ptr %0, i32 25
  store i8 0, ptr %25, align 1, !tbaa !48
  %26 = getelementptr inbounds i8, ptr %0, i32 24
  store i8 0, ptr %26, align 4, !tbaa !49
  %27 = getelementptr inbounds i8, ptr %0, i32 4
  %28 = load i32, ptr %27, align 4, !tbaa !17
  %29 = getelementptr inbounds i8, ptr %1, i32 20
  %30 = getelementptr inbounds i8, ptr %1, i32 24
  %31 = getelementptr inbounds i8, ptr %1, i32 14
  %32 = getelementptr inbounds i8, ptr %0, i32 8
  %33 = tail call fastcc i32 @look(ptr noundef %0) #11
  %34 = icmp eq i32 %33, -1
  br i1 %34, label %169, label %35

35:
  %36 = load ptr, ptr %0, align 4, !tbaa !5
  %37 = getelementptr inbounds i8, ptr %36, i32 12
  %38 = load ptr, ptr %37, align 4, !tbaa !18
  %39 = load i8, ptr %38, align 1, !tbaa !12
  %40 = load i8, ptr %7, align 4, !tbaa !31
  switch i8 %40, label %41 [
    i8 91, label %45
    i8 99, label %82
  ]

41:
  %42 = zext i8 %39 to i32
  %43 = call i32 @isspace(i32 noundef %42) #10
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %82, label %169

45:
  %46 = load ptr, ptr %29, align 4, !tbaa !34
  %47 = load ptr, ptr %30, align 4, !tbaa !35
  %48 = load i8, ptr %46, align 1, !tbaa !12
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
  %57 = load i8, ptr %56, align 1, !tbaa !12
  %58 = ptrtoint ptr %56 to i32
  %59 = sub i32 %54, %58
  %60 = icmp sgt i32 %59, 2
  br i1 %60, label %61, label %71

61:
  %62 = getelementptr inbounds i8, ptr %56, i32 1
  %63 = load i8, ptr %62, align 1, !tbaa !12
  %64 = icmp eq i8 %63, 45
  br i1 %64, label %65, label %71

65:
  %66 = getelementptr inbounds i8, ptr %56, i32 2
  %67 = load i8, ptr %66, align 1, !tbaa !12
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
  br i1 %79, label %55, label %81, !llvm.loop !50

80:
  br i1 %49, label %169, label %82

81:
  br i1 %49, label %82, label %169

82:
  %83 = load i8, ptr %31, align 1, !tbaa !32, !range !36, !noundef !37
  %84 = trunc nuw i8 %83 to i1
  br i1 %84, label %85, label %165

85:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5)
  call void @llvm.lifetime.start.p0(i64 5, ptr nonnull %4) #9
  %86 = load i32, ptr %27, align 4, !tbaa !17
  %87 = add i32 %86, 1
  store i32 %87, ptr %27, align 4, !tbaa !17
  %88 = load ptr, ptr %0, align 4, !tbaa !5
  %89 = getelementptr inbounds i8, ptr %88, i32 12
  %90 = load ptr, ptr %89, align 4, !tbaa !18
  %91 = getelementptr inbounds i8, ptr %90, i32 1
  store ptr %91, ptr %89, align 4, !tbaa !18
  %92 = load i8, ptr %90, align 1, !tbaa !12
  br label %93

93:
  %94 = phi i32 [ 1, %85 ], [ %96, %93 ]
  %95 = getelementptr inbounds i8, ptr %4, i32 %94
  store i8 0, ptr %95, align 1, !tbaa !12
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
  %119 = load i8, ptr %118, align 1, !tbaa !12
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
  br i1 %128, label %129, label %115, !llvm.loop !51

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
  %148 = call fastcc i32 @look(ptr noundef nonnull %0) #11
  %149 = and i32 %148, 192
  %150 = icmp eq i32 %149, 128
  br i1 %150, label %152, label %151

151:
  store i32 138, ptr @errno, align 4, !tbaa !21
  call void @llvm.lifetime.end.p0(i64 5, ptr nonnull %4) #9
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5)
  br label %179

152:
  %153 = load i32, ptr %27, align 4, !tbaa !17
  %154 = add i32 %153, 1
  store i32 %154, ptr %27, align 4, !tbaa !17
  %155 = load ptr, ptr %0, align 4, !tbaa !5
  %156 = getelementptr inbounds i8, ptr %155, i32 12
  %157 = load ptr, ptr %156, align 4, !tbaa !18
  %158 = getelementptr inbounds i8, ptr %157, i32 1
  store ptr %158, ptr %156, align 4, !tbaa !18
  %159 = load i8, ptr %157, align 1, !tbaa !12
  %160 = getelementptr inbounds [5 x i8], ptr %4, i32 0, i32 %114
  store i8 %159, ptr %160, align 1, !tbaa !12
  %161 = add nuw nsw i32 %114, 1
  br label %113, !llvm.loop !52

162:
  %163 = load i32, ptr %32, align 4, !tbaa !13
  %164 = add i32 %163, -1
  store i32 %164, ptr %32, align 4, !tbaa !13
  store i32 %135, ptr %5, align 4, !tbaa !21
  call fastcc void @keep(ptr noundef nonnull %0, ptr noundef nonnull %5, i32 noundef 4) #11
  call void @llvm.lifetime.end.p0(i64 5, ptr nonnull %4) #9
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5)
  br label %166

165:
  call fastcc void @keep_next(ptr noundef nonnull %0) #11
  br label %166

166:
  %167 = call fastcc i32 @look(ptr noundef nonnull %0) #11
  %168 = icmp eq i32 %167, -1
  br i1 %168, label %169, label %35, !llvm.loop !53

169:
  %170 = load i32, ptr %27, align 4, !tbaa !17
  %171 = icmp eq i32 %170, %28
  br i1 %171, label %179, label %172

172:
  %173 = load i8, ptr %7, align 4, !tbaa !31
  %174 = icmp eq i8 %173, 99
  br i1 %174, label %182, label %175

175:
  store i32 0, ptr %6, align 4, !tbaa !21
  %176 = load i8, ptr %31, align 1, !tbaa !32, !range !36, !noundef !37
  %177 = trunc nuw i8 %176 to i1
  %178 = select i1 %177, i32 4, i32 1
  call fastcc void @keep(ptr noundef nonnull %0, ptr noundef nonnull %6, i32 noundef %178) #11
  br label %182

179:
  %180 = load i8, ptr %26, align 4, !tbaa !49, !range !36, !noundef !37
  %181 = trunc nuw i8 %180 to i1
  br label %190

182:
  %183 = load i8, ptr %25, align 1, !tbaa !48, !range !36, !noundef !37
  %184 = icmp eq i8 %183, 0
  %185 = load i8, ptr %26, align 4, !tbaa !49, !range !36, !noundef !37
  %186 = trunc nuw i8 %185 to i1
  %187 = and i1 %184, %186
  br i1 %187, label %188, label %190

188:
  %189 = load ptr, ptr %22, align 4, !tbaa !45
  store ptr %189, ptr %2, align 4, !tbaa !20
  br label %190

190:
  %191 = phi i1 [ %181, %179 ], [ %186, %182 ], [ %186, %188 ]
  %192 = phi i1 [ false, %179 ], [ %184, %182 ], [ %184, %188 ]
  %193 = xor i1 %191, true
  %194 = or i1 %192, %193
  br i1 %194, label %197, label %195

195:
  %196 = load ptr, ptr %22, align 4, !tbaa !45
  call void @free(ptr noundef %196) #10
  br label %197

197:
  ret i1 %192
}

define internal fastcc noundef zeroext i1 @scan_number(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, ptr noundef %2) unnamed_addr #0 {
  %4 = alloca %union.anon, align 8
  %5 = alloca [7 x i8], align 1
  %6 = alloca i32, align 4
  %7 = alloca [64 x i8], align 1
  %8 = getelementptr inbounds i8, ptr %1, i32 16
  %9 = load i8, ptr %8, align 4, !tbaa !31
  %10 = or i8 %9, 32
  %11 = zext i8 %10 to i32
  %12 = tail call ptr @strchr(ptr noundef nonnull @.str.2, i32 noundef %11) #10
  %13 = icmp ne ptr %12, null
  br i1 %13, label %17, label %14

14:
  %15 = tail call ptr @strchr(ptr noundef nonnull @.str.3, i32 noundef %11) #10
  %16 = icmp eq ptr %15, null
  br i1 %16, label %165, label %76

17:
  %18 = getelementptr inbounds i8, ptr %1, i32 13
  %19 = load i24, ptr %18, align 1
  %20 = and i24 %19, 65536
  %21 = icmp eq i24 %20, 0
  br i1 %21, label %23, label %22

22:
  tail call void @__mdlc_write(i32 noundef 2, ptr noundef nonnull @require_double.complaint, i32 noundef 73) #10
  tail call void @__mdlc_abort() #12
  unreachable

23:
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %7) #9
  %24 = getelementptr inbounds i8, ptr %0, i32 12
  store ptr %7, ptr %24, align 4, !tbaa !45
  %25 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 0, ptr %25, align 4, !tbaa !46
  %26 = getelementptr inbounds i8, ptr %0, i32 20
  store i32 64, ptr %26, align 4, !tbaa !47
  %27 = getelementptr inbounds i8, ptr %0, i32 25
  store i8 0, ptr %27, align 1, !tbaa !48
  %28 = getelementptr inbounds i8, ptr %0, i32 24
  store i8 0, ptr %28, align 4, !tbaa !49
  %29 = call fastcc zeroext i1 @keep_either(ptr noundef %0, i8 noundef zeroext 43, i8 noundef zeroext 45) #11
  %30 = call fastcc noundef zeroext i1 @keep_either(ptr noundef %0, i8 noundef zeroext 105, i8 noundef zeroext 73) #11
  br i1 %30, label %31, label %35

31:
  %32 = call fastcc zeroext i1 @keep_word(ptr noundef nonnull %0, ptr noundef nonnull @.str.5) #11
  br i1 %32, label %33, label %101

33:
  %34 = call fastcc zeroext i1 @keep_word(ptr noundef nonnull %0, ptr noundef nonnull @.str.6) #11
  br label %101

35:
  %36 = call fastcc noundef zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 110, i8 noundef zeroext 78) #11
  br i1 %36, label %37, label %48

37:
  %38 = call fastcc zeroext i1 @keep_word(ptr noundef nonnull %0, ptr noundef nonnull @.str.7) #11
  br i1 %38, label %39, label %101

39:
  %40 = call fastcc zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 40, i8 noundef zeroext 40) #11
  br i1 %40, label %41, label %101

41:
  %42 = call fastcc zeroext i1 @keep_digits(ptr noundef %0, i32 noundef 36) #11
  br i1 %42, label %45, label %43

43:
  %44 = call fastcc zeroext i1 @keep_either(ptr noundef %0, i8 noundef zeroext 95, i8 noundef zeroext 95) #11
  br i1 %44, label %45, label %46

45:
  br label %41, !llvm.loop !54

46:
  %47 = call fastcc zeroext i1 @keep_either(ptr noundef %0, i8 noundef zeroext 41, i8 noundef zeroext 41) #11
  br label %101

48:
  %49 = call fastcc zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 48, i8 noundef zeroext 48) #11
  br i1 %49, label %50, label %53

50:
  %51 = call fastcc noundef zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 120, i8 noundef zeroext 88) #11
  %52 = select i1 %51, i32 16, i32 10
  br label %53

53:
  %54 = phi i1 [ false, %48 ], [ %51, %50 ]
  %55 = phi i32 [ 10, %48 ], [ %52, %50 ]
  %56 = call fastcc zeroext i1 @keep_digits(ptr noundef nonnull %0, i32 noundef %55) #11
  br i1 %56, label %61, label %57

57:
  %58 = xor i1 %54, true
  %59 = and i1 %49, %58
  %60 = call fastcc zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 46, i8 noundef zeroext 46) #11
  br i1 %60, label %65, label %68

61:
  %62 = call fastcc zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 46, i8 noundef zeroext 46) #11
  br i1 %62, label %63, label %69

63:
  %64 = call fastcc zeroext i1 @keep_digits(ptr noundef nonnull %0, i32 noundef %55) #11
  br label %69

65:
  %66 = call fastcc zeroext i1 @keep_digits(ptr noundef nonnull %0, i32 noundef %55) #11
  %67 = or i1 %59, %66
  br i1 %67, label %69, label %101

68:
  br i1 %59, label %69, label %101

69:
  %70 = select i1 %54, i8 112, i8 101
  %71 = add nsw i8 %70, -32
  %72 = call fastcc noundef zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext %70, i8 noundef zeroext %71) #11
  br i1 %72, label %73, label %101

73:
  %74 = call fastcc zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 43, i8 noundef zeroext 45) #11
  %75 = call fastcc zeroext i1 @keep_digits(ptr noundef nonnull %0, i32 noundef 10) #11
  br label %101

76:
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %7) #9
  %77 = getelementptr inbounds i8, ptr %0, i32 12
  store ptr %7, ptr %77, align 4, !tbaa !45
  %78 = getelementptr inbounds i8, ptr %0, i32 16
  store i32 0, ptr %78, align 4, !tbaa !46
  %79 = getelementptr inbounds i8, ptr %0, i32 20
  store i32 64, ptr %79, align 4, !tbaa !47
  %80 = getelementptr inbounds i8, ptr %0, i32 25
  store i8 0, ptr %80, align 1, !tbaa !48
  %81 = getelementptr inbounds i8, ptr %0, i32 24
  store i8 0, ptr %81, align 4, !tbaa !49
  %82 = call fastcc zeroext i1 @keep_either(ptr noundef %0, i8 noundef zeroext 43, i8 noundef zeroext 45) #11
  %83 = and i8 %10, -9
  %84 = icmp eq i8 %83, 112
  br i1 %84, label %91, label %85

85:
  %86 = icmp eq i8 %10, 111
  %87 = icmp eq i8 %10, 98
  %88 = select i1 %87, i32 2, i32 10
  %89 = select i1 %86, i32 8, i32 %88
  %90 = icmp eq i8 %10, 105
  br i1 %90, label %91, label %98

91:
  %92 = phi i32 [ %89, %85 ], [ 16, %76 ]
  %93 = call fastcc zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 48, i8 noundef zeroext 48) #11
  br i1 %93, label %94, label %98

94:
  %95 = call fastcc noundef zeroext i1 @keep_either(ptr noundef nonnull %0, i8 noundef zeroext 120, i8 noundef zeroext 88) #11
  %96 = or i1 %84, %95
  %97 = select i1 %96, i32 16, i32 8
  br label %98

98:
  %99 = phi i32 [ %97, %94 ], [ %92, %91 ], [ %89, %85 ]
  %100 = call fastcc zeroext i1 @keep_digits(ptr noundef nonnull %0, i32 noundef %99) #11
  br label %101

101:
  call fastcc void @keep(ptr noundef %0, ptr noundef nonnull @.str.4, i32 noundef 1) #11
  %102 = getelementptr inbounds i8, ptr %0, i32 25
  %103 = load i8, ptr %102, align 1, !tbaa !48, !range !36, !noundef !37
  %104 = trunc nuw i8 %103 to i1
  br i1 %104, label %156, label %105

105:
  %106 = getelementptr inbounds i8, ptr %0, i32 12
  %107 = load ptr, ptr %106, align 4, !tbaa !45
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4) #9
  call void @llvm.lifetime.start.p0(i64 7, ptr nonnull %5) #9
  store i8 37, ptr %5, align 1, !tbaa !12
  %108 = getelementptr inbounds i8, ptr %5, i32 1
  store i8 108, ptr %108, align 1, !tbaa !12
  %109 = getelementptr inbounds i8, ptr %5, i32 2
  store i8 108, ptr %109, align 1, !tbaa !12
  %110 = getelementptr inbounds i8, ptr %5, i32 3
  %111 = load i8, ptr %8, align 4, !tbaa !31
  %112 = icmp eq i8 %111, 112
  %113 = select i1 %112, i8 120, i8 %111
  store i8 %113, ptr %110, align 1, !tbaa !12
  %114 = getelementptr inbounds i8, ptr %5, i32 4
  store i8 37, ptr %114, align 1, !tbaa !12
  %115 = getelementptr inbounds i8, ptr %5, i32 5
  store i8 110, ptr %115, align 1, !tbaa !12
  %116 = getelementptr inbounds i8, ptr %5, i32 6
  store i8 0, ptr %116, align 1, !tbaa !12
  br i1 %13, label %117, label %122

117:
  %118 = getelementptr inbounds i8, ptr %1, i32 14
  %119 = load i8, ptr %118, align 1, !tbaa !32, !range !36, !noundef !37
  %120 = trunc nuw i8 %119 to i1
  %121 = select i1 %120, ptr @.str.8, ptr @.str.9
  br label %122

122:
  %123 = phi ptr [ %121, %117 ], [ %5, %105 ]
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6) #9
  %124 = call i32 (ptr, ptr, ...) @sscanf(ptr noundef %107, ptr noundef nonnull %123, ptr noundef nonnull %4, ptr noundef nonnull %6) #10
  %125 = icmp eq i32 %124, 1
  br i1 %125, label %126, label %154

126:
  %127 = load i32, ptr %6, align 4, !tbaa !21
  %128 = getelementptr inbounds i8, ptr %107, i32 %127
  %129 = load i8, ptr %128, align 1, !tbaa !12
  %130 = icmp eq i8 %129, 0
  br i1 %130, label %131, label %154

131:
  %132 = icmp eq ptr %2, null
  %133 = xor i1 %13, true
  %134 = or i1 %132, %133
  br i1 %134, label %141, label %135

135:
  %136 = getelementptr inbounds i8, ptr %1, i32 14
  %137 = load i8, ptr %136, align 1, !tbaa !32, !range !36, !noundef !37
  %138 = trunc nuw i8 %137 to i1
  %139 = select i1 %138, i32 8, i32 4
  %140 = call ptr @memcpy(ptr noundef nonnull %2, ptr noundef nonnull %4, i32 noundef %139) #10
  br label %154

141:
  %142 = or i1 %132, %13
  br i1 %142, label %154, label %143

143:
  %144 = load i64, ptr %4, align 8, !tbaa !12
  %145 = getelementptr inbounds i8, ptr %1, i32 13
  %146 = load i8, ptr %145, align 1, !tbaa !33
  switch i8 %146, label %153 [
    i8 1, label %147
    i8 2, label %149
    i8 4, label %151
  ]

147:
  %148 = trunc i64 %144 to i8
  store i8 %148, ptr %2, align 1, !tbaa !12
  br label %154

149:
  %150 = trunc i64 %144 to i16
  store i16 %150, ptr %2, align 2, !tbaa !39
  br label %154

151:
  %152 = trunc i64 %144 to i32
  store i32 %152, ptr %2, align 4, !tbaa !21
  br label %154

153:
  store i64 %144, ptr %2, align 8, !tbaa !41
  br label %154

154:
  %155 = phi i1 [ false, %126 ], [ false, %122 ], [ true, %141 ], [ true, %147 ], [ true, %149 ], [ true, %151 ], [ true, %153 ], [ true, %135 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6) #9
  call void @llvm.lifetime.end.p0(i64 7, ptr nonnull %5) #9
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #9
  br label %156

156:
  %157 = phi i1 [ false, %101 ], [ %155, %154 ]
  %158 = getelementptr inbounds i8, ptr %0, i32 24
  %159 = load i8, ptr %158, align 4, !tbaa !49, !range !36, !noundef !37
  %160 = trunc nuw i8 %159 to i1
  br i1 %160, label %161, label %164

161:
  %162 = getelementptr inbounds i8, ptr %0, i32 12
  %163 = load ptr, ptr %162, align 4, !tbaa !45
  call void @free(ptr noundef %163) #10
  br label %164

164:
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %7) #9
  br label %165

165:
  %166 = phi i1 [ %157, %164 ], [ false, %14 ]
  ret i1 %166
}

define dso_local i32 @vscanf(ptr noundef %0, ptr noundef %1) local_unnamed_addr #4 {
  %3 = load ptr, ptr @stdin, align 4, !tbaa !20
  %4 = tail call i32 @vfscanf(ptr noundef %3, ptr noundef %0, ptr noundef %1) #11
  ret i32 %4
}

define dso_local i32 @fscanf(ptr noundef %0, ptr noundef %1, ...) local_unnamed_addr #4 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #9
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4, !tbaa !20
  %5 = call i32 @vfscanf(ptr noundef %0, ptr noundef %1, ptr noundef %4) #11
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #9
  ret i32 %5
}

declare void @llvm.va_start.p0(ptr) #5

declare void @llvm.va_end.p0(ptr) #5

define dso_local i32 @scanf(ptr noundef %0, ...) local_unnamed_addr #4 {
  %2 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2) #9
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 4, !tbaa !20
  %4 = load ptr, ptr @stdin, align 4, !tbaa !20
  %5 = call i32 @vfscanf(ptr noundef %4, ptr noundef %0, ptr noundef %3) #11
  call void @llvm.va_end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2) #9
  ret i32 %5
}

declare dso_local zeroext i1 @__mdlc_refill(ptr noundef) local_unnamed_addr #3

declare dso_local i32 @strcspn(ptr noundef, ptr noundef) local_unnamed_addr #3

declare dso_local i32 @__mdlc_read_number(ptr noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_read_length(ptr noundef, ptr noundef) local_unnamed_addr #3

declare void @llvm.va_copy.p0(ptr, ptr) #5

define internal fastcc void @keep_next(ptr nocapture noundef %0) unnamed_addr #0 {
  %2 = alloca i8, align 1
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %2) #9
  %3 = getelementptr inbounds i8, ptr %0, i32 4
  %4 = load i32, ptr %3, align 4, !tbaa !17
  %5 = add i32 %4, 1
  store i32 %5, ptr %3, align 4, !tbaa !17
  %6 = load ptr, ptr %0, align 4, !tbaa !5
  %7 = getelementptr inbounds i8, ptr %6, i32 12
  %8 = load ptr, ptr %7, align 4, !tbaa !18
  %9 = getelementptr inbounds i8, ptr %8, i32 1
  store ptr %9, ptr %7, align 4, !tbaa !18
  %10 = load i8, ptr %8, align 1, !tbaa !12
  store i8 %10, ptr %2, align 1, !tbaa !12
  %11 = getelementptr inbounds i8, ptr %0, i32 8
  %12 = load i32, ptr %11, align 4, !tbaa !13
  %13 = add i32 %12, -1
  store i32 %13, ptr %11, align 4, !tbaa !13
  call fastcc void @keep(ptr noundef nonnull %0, ptr noundef nonnull %2, i32 noundef 1) #11
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %2) #9
  ret void
}

define internal fastcc void @keep(ptr nocapture noundef %0, ptr noundef %1, i32 noundef %2) unnamed_addr #0 {
  %4 = getelementptr inbounds i8, ptr %0, i32 12
  %5 = load ptr, ptr %4, align 4, !tbaa !45
  %6 = icmp eq ptr %5, null
  br i1 %6, label %44, label %7

7:
  %8 = getelementptr inbounds i8, ptr %0, i32 25
  %9 = load i8, ptr %8, align 1, !tbaa !48, !range !36, !noundef !37
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %44, label %11

11:
  %12 = getelementptr inbounds i8, ptr %0, i32 20
  %13 = load i32, ptr %12, align 4, !tbaa !47
  %14 = getelementptr inbounds i8, ptr %0, i32 16
  %15 = load i32, ptr %14, align 4, !tbaa !46
  %16 = sub i32 %13, %15
  %17 = icmp ult i32 %16, %2
  br i1 %17, label %18, label %37

18:
  %19 = shl i32 %13, 1
  %20 = add i32 %19, 64
  %21 = getelementptr inbounds i8, ptr %0, i32 24
  %22 = load i8, ptr %21, align 4, !tbaa !49, !range !36, !noundef !37
  %23 = trunc nuw i8 %22 to i1
  %24 = select i1 %23, ptr %5, ptr null
  %25 = tail call ptr @realloc(ptr noundef %24, i32 noundef %20) #10
  %26 = icmp eq ptr %25, null
  %27 = zext i1 %26 to i8
  store i8 %27, ptr %8, align 1, !tbaa !48
  br i1 %26, label %44, label %28

28:
  %29 = load i8, ptr %21, align 4, !tbaa !49, !range !36, !noundef !37
  %30 = trunc nuw i8 %29 to i1
  br i1 %30, label %35, label %31

31:
  %32 = load ptr, ptr %4, align 4, !tbaa !45
  %33 = load i32, ptr %14, align 4, !tbaa !46
  %34 = tail call ptr @memcpy(ptr noundef nonnull %25, ptr noundef %32, i32 noundef %33) #10
  br label %35

35:
  store ptr %25, ptr %4, align 4, !tbaa !45
  store i32 %20, ptr %12, align 4, !tbaa !47
  store i8 1, ptr %21, align 4, !tbaa !49
  %36 = load i32, ptr %14, align 4, !tbaa !46
  br label %37

37:
  %38 = phi i32 [ %36, %35 ], [ %15, %11 ]
  %39 = phi ptr [ %25, %35 ], [ %5, %11 ]
  %40 = getelementptr inbounds i8, ptr %39, i32 %38
  %41 = tail call ptr @memcpy(ptr noundef nonnull %40, ptr noundef %1, i32 noundef %2) #10
  %42 = load i32, ptr %14, align 4, !tbaa !46
  %43 = add i32 %42, %2
  store i32 %43, ptr %14, align 4, !tbaa !46
  br label %44

44:
  ret void
}

declare dso_local void @free(ptr noundef) local_unnamed_addr #3

declare dso_local ptr @realloc(ptr noundef, i32 noundef) local_unnamed_addr #3

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

define internal fastcc noundef zeroext i1 @keep_either(ptr nocapture noundef %0, i8 noundef zeroext %1, i8 noundef zeroext %2) unnamed_addr #0 {
  %4 = tail call fastcc i32 @look(ptr noundef %0) #11
  %5 = zext i8 %1 to i32
  %6 = icmp eq i32 %4, %5
  %7 = zext i8 %2 to i32
  %8 = icmp eq i32 %4, %7
  %9 = or i1 %6, %8
  br i1 %9, label %10, label %11

10:
  tail call fastcc void @keep_next(ptr noundef %0) #11
  br label %11

11:
  ret i1 %9
}

declare dso_local void @__mdlc_write(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_abort() local_unnamed_addr #6

define internal fastcc zeroext i1 @keep_word(ptr nocapture noundef %0, ptr nocapture noundef readonly %1) unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1, !tbaa !12
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %17, label %5

5:
  %6 = phi i8 [ %15, %13 ], [ %3, %2 ]
  %7 = phi ptr [ %14, %13 ], [ %1, %2 ]
  %8 = add i8 %6, -32
  %9 = tail call fastcc noundef zeroext i1 @keep_either(ptr noundef %0, i8 noundef zeroext %6, i8 noundef zeroext %8) #11
  br i1 %9, label %13, label %10

10:
  %11 = load i8, ptr %7, align 1, !tbaa !12
  %12 = icmp eq i8 %11, 0
  br label %17

13:
  %14 = getelementptr inbounds i8, ptr %7, i32 1
  %15 = load i8, ptr %14, align 1, !tbaa !12
  %16 = icmp eq i8 %15, 0
  br i1 %16, label %17, label %5, !llvm.loop !55

17:
  %18 = phi i1 [ true, %2 ], [ %12, %10 ], [ true, %13 ]
  ret i1 %18
}

define internal fastcc zeroext i1 @keep_digits(ptr nocapture noundef %0, i32 noundef %1) unnamed_addr #0 {
  %3 = getelementptr inbounds i8, ptr %0, i32 4
  %4 = load i32, ptr %3, align 4, !tbaa !17
  br label %5

5:
  %6 = tail call fastcc i32 @look(ptr noundef %0) #11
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
  tail call fastcc void @keep_next(ptr noundef %0) #11
  br label %5, !llvm.loop !56

24:
  %25 = load i32, ptr %3, align 4, !tbaa !17
  %26 = icmp ne i32 %25, %4
  ret i1 %26
}

declare dso_local i32 @sscanf(ptr noundef, ptr noundef, ...) local_unnamed_addr #3

declare void @llvm.memset.p0.i32(ptr nocapture writeonly, i8, i32, i1 immarg) #7

declare i8 @llvm.umax.i8(i8, i8) #8

attributes #0 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #6 = { noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nounwind }
attributes #10 = { nobuiltin nounwind "no-builtins" }
attributes #11 = { nobuiltin "no-builtins" }
attributes #12 = { nobuiltin noreturn nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !7, i64 0}
!6 = !{!"", !7, i64 0, !10, i64 4, !10, i64 8, !7, i64 12, !10, i64 16, !10, i64 20, !11, i64 24, !11, i64 25}
!7 = !{!"any pointer", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C/C++ TBAA"}
!10 = !{!"int", !8, i64 0}
!11 = !{!"_Bool", !8, i64 0}
!12 = !{!8, !8, i64 0}
!13 = !{!6, !10, i64 8}
!14 = distinct !{!14, !15, !16}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{!"llvm.loop.unroll.disable"}
!17 = !{!6, !10, i64 4}
!18 = !{!19, !7, i64 12}
!19 = !{!"__mdlc_file", !10, i64 0, !10, i64 4, !10, i64 8, !7, i64 12, !7, i64 16, !7, i64 20}
!20 = !{!7, !7, i64 0}
!21 = !{!10, !10, i64 0}
!22 = !{!11, !11, i64 0}
!23 = distinct !{!23, !15, !16}
!24 = !{!25, !11, i64 4}
!25 = !{!"", !10, i64 0, !11, i64 4, !10, i64 8, !11, i64 12, !26, i64 13, !8, i64 16, !7, i64 20, !7, i64 24}
!26 = !{!"", !8, i64 0, !11, i64 1, !11, i64 2}
!27 = !{!25, !10, i64 0}
!28 = distinct !{!28, !15, !16}
!29 = !{!25, !10, i64 8}
!30 = !{!25, !11, i64 12}
!31 = !{!25, !8, i64 16}
!32 = !{!25, !11, i64 14}
!33 = !{!25, !8, i64 13}
!34 = !{!25, !7, i64 20}
!35 = !{!25, !7, i64 24}
!36 = !{i8 0, i8 2}
!37 = !{}
!38 = distinct !{!38, !15, !16}
!39 = !{!40, !40, i64 0}
!40 = !{!"short", !8, i64 0}
!41 = !{!42, !42, i64 0}
!42 = !{!"long long", !8, i64 0}
!43 = distinct !{!43, !15, !16}
!44 = !{!19, !7, i64 16}
!45 = !{!6, !7, i64 12}
!46 = !{!6, !10, i64 16}
!47 = !{!6, !10, i64 20}
!48 = !{!6, !11, i64 25}
!49 = !{!6, !11, i64 24}
!50 = distinct !{!50, !15, !16}
!51 = distinct !{!51, !15, !16}
!52 = distinct !{!52, !15, !16}
!53 = distinct !{!53, !15, !16}
!54 = distinct !{!54, !15, !16}
!55 = distinct !{!55, !15, !16}
!56 = distinct !{!56, !15, !16}
