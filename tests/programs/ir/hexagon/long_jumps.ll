source_filename = "long_jumps.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

@.str = private unnamed_addr constant [4 x i8] c"%u\0A\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@outer = internal global [128 x i64] zeroinitializer, align 8
@seed = internal global i32 7, align 4
@.str.2 = private unnamed_addr constant [9 x i8] c"turn %u\0A\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  %1 = alloca i32, align 4
  %2 = call fastcc i32 @unchanged_values()
  %3 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef %2)
  %4 = call fastcc i32 @nested(i32 noundef 2)
  %5 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %4)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 0, ptr %1, align 4, !tbaa !2
  %6 = call i32 @__mdlc_context(ptr noundef nonnull @outer, i32 noundef 0) #8
  %7 = load volatile i32, ptr %1, align 4, !tbaa !2
  %8 = add nsw i32 %7, 1
  store volatile i32 %8, ptr %1, align 4, !tbaa !2
  %9 = icmp slt i32 %7, 299
  br i1 %9, label %10, label %18

10:
  %11 = load volatile i32, ptr %1, align 4, !tbaa !2
  %12 = add nsw i32 %11, 40000
  %13 = call ptr @llvm.stacksave.p0()
  %14 = alloca i8, i32 %12, align 8
  store volatile i8 1, ptr %14, align 8, !tbaa !6
  %15 = load volatile i8, ptr %14, align 8, !tbaa !6
  %16 = zext i8 %15 to i32
  %17 = call fastcc i32 @descend(ptr noundef nonnull @outer, i32 noundef 2, i32 noundef %16)
  call void @llvm.stackrestore.p0(ptr %13)
  br label %18

18:
  %19 = load volatile i32, ptr %1, align 4, !tbaa !2
  %20 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %19)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  ret i32 0
}

declare dso_local noundef i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #1

define internal fastcc i32 @unchanged_values() unnamed_addr #2 {
  %1 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %2 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %3 = add i32 %2, 11
  store volatile i32 %3, ptr @seed, align 4, !tbaa !2
  %4 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %5 = add i32 %4, 11
  store volatile i32 %5, ptr @seed, align 4, !tbaa !2
  %6 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %7 = add i32 %6, 11
  store volatile i32 %7, ptr @seed, align 4, !tbaa !2
  %8 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %9 = add i32 %8, 11
  store volatile i32 %9, ptr @seed, align 4, !tbaa !2
  %10 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %11 = add i32 %10, 11
  store volatile i32 %11, ptr @seed, align 4, !tbaa !2
  %12 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %13 = add i32 %12, 11
  store volatile i32 %13, ptr @seed, align 4, !tbaa !2
  %14 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %15 = add i32 %14, 11
  store volatile i32 %15, ptr @seed, align 4, !tbaa !2
  %16 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %17 = add i32 %16, 11
  store volatile i32 %17, ptr @seed, align 4, !tbaa !2
  %18 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %19 = add i32 %18, 11
  store volatile i32 %19, ptr @seed, align 4, !tbaa !2
  %20 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %21 = add i32 %20, 11
  store volatile i32 %21, ptr @seed, align 4, !tbaa !2
  %22 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %23 = add i32 %22, 11
  store volatile i32 %23, ptr @seed, align 4, !tbaa !2
  %24 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %25 = add i32 %24, 11
  store volatile i32 %25, ptr @seed, align 4, !tbaa !2
  %26 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %27 = add i32 %26, 11
  store volatile i32 %27, ptr @seed, align 4, !tbaa !2
  %28 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %29 = add i32 %28, 11
  store volatile i32 %29, ptr @seed, align 4, !tbaa !2
  %30 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %31 = add i32 %30, 11
  store volatile i32 %31, ptr @seed, align 4, !tbaa !2
  %32 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %33 = add i32 %32, 11
  store volatile i32 %33, ptr @seed, align 4, !tbaa !2
  %34 = call i32 @__mdlc_context(ptr noundef nonnull @outer, i32 noundef 0) #8
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %71, label %36

36:
  %37 = uitofp i32 %1 to float
  %38 = fmul float %37, 5.000000e-01
  %39 = mul i32 %3, 3
  %40 = add i32 %5, %39
  %41 = mul i32 %40, 3
  %42 = add i32 %41, %7
  %43 = mul i32 %42, 3
  %44 = add i32 %43, %9
  %45 = mul i32 %44, 3
  %46 = add i32 %45, %11
  %47 = mul i32 %46, 3
  %48 = add i32 %47, %13
  %49 = mul i32 %48, 3
  %50 = add i32 %49, %15
  %51 = mul i32 %50, 3
  %52 = add i32 %51, %17
  %53 = mul i32 %52, 3
  %54 = add i32 %53, %19
  %55 = mul i32 %54, 3
  %56 = add i32 %55, %21
  %57 = mul i32 %56, 3
  %58 = add i32 %57, %23
  %59 = mul i32 %58, 3
  %60 = add i32 %59, %25
  %61 = mul i32 %60, 3
  %62 = add i32 %61, %27
  %63 = mul i32 %62, 3
  %64 = add i32 %63, %29
  %65 = mul i32 %64, 3
  %66 = add i32 %65, %31
  %67 = mul i32 %66, 3
  %68 = fptoui float %38 to i32
  %69 = add i32 %33, %68
  %70 = add i32 %69, %67
  br label %205

71:
  %72 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %73 = urem i32 %72, 3
  %74 = add nuw nsw i32 %73, 2
  br label %75

75:
  %76 = phi i32 [ %74, %71 ], [ %203, %165 ]
  %77 = phi i32 [ 0, %71 ], [ %202, %165 ]
  %78 = phi i32 [ %5, %71 ], [ %166, %165 ]
  %79 = phi i32 [ %3, %71 ], [ %81, %165 ]
  %80 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %81 = add i32 %80, %79
  %82 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %83 = add i32 %82, 11
  store volatile i32 %83, ptr @seed, align 4, !tbaa !2
  %84 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %85 = add i32 %84, 11
  store volatile i32 %85, ptr @seed, align 4, !tbaa !2
  %86 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %87 = add i32 %86, 11
  store volatile i32 %87, ptr @seed, align 4, !tbaa !2
  %88 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %89 = add i32 %88, 11
  store volatile i32 %89, ptr @seed, align 4, !tbaa !2
  %90 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %91 = add i32 %90, 11
  store volatile i32 %91, ptr @seed, align 4, !tbaa !2
  %92 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %93 = add i32 %92, 11
  store volatile i32 %93, ptr @seed, align 4, !tbaa !2
  %94 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %95 = add i32 %94, 11
  store volatile i32 %95, ptr @seed, align 4, !tbaa !2
  %96 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %97 = add i32 %96, 11
  store volatile i32 %97, ptr @seed, align 4, !tbaa !2
  %98 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %99 = add i32 %98, 11
  store volatile i32 %99, ptr @seed, align 4, !tbaa !2
  %100 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %101 = add i32 %100, 11
  store volatile i32 %101, ptr @seed, align 4, !tbaa !2
  %102 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %103 = add i32 %102, 11
  store volatile i32 %103, ptr @seed, align 4, !tbaa !2
  %104 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %105 = add i32 %104, 11
  store volatile i32 %105, ptr @seed, align 4, !tbaa !2
  %106 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %107 = add i32 %106, 11
  store volatile i32 %107, ptr @seed, align 4, !tbaa !2
  %108 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %109 = add i32 %108, 11
  store volatile i32 %109, ptr @seed, align 4, !tbaa !2
  %110 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %111 = add i32 %110, 11
  store volatile i32 %111, ptr @seed, align 4, !tbaa !2
  %112 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %113 = add i32 %112, 11
  store volatile i32 %113, ptr @seed, align 4, !tbaa !2
  %114 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %115 = xor i32 %114, %81
  %116 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %117 = xor i32 %116, %81
  %118 = add i32 %117, %85
  %119 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %120 = xor i32 %119, %81
  %121 = add i32 %120, %87
  %122 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %123 = xor i32 %122, %81
  %124 = add i32 %123, %89
  %125 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %126 = xor i32 %125, %81
  %127 = add i32 %126, %91
  %128 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %129 = xor i32 %128, %81
  %130 = add i32 %129, %93
  %131 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %132 = xor i32 %131, %81
  %133 = add i32 %132, %95
  %134 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %135 = xor i32 %134, %81
  %136 = add i32 %135, %97
  %137 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %138 = xor i32 %137, %81
  %139 = add i32 %138, %99
  %140 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %141 = xor i32 %140, %81
  %142 = add i32 %141, %101
  %143 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %144 = xor i32 %143, %81
  %145 = add i32 %144, %103
  %146 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %147 = xor i32 %146, %81
  %148 = add i32 %147, %105
  %149 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %150 = xor i32 %149, %81
  %151 = add i32 %150, %107
  %152 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %153 = xor i32 %152, %81
  %154 = add i32 %153, %109
  %155 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %156 = xor i32 %155, %81
  %157 = add i32 %156, %111
  %158 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %159 = xor i32 %158, %81
  %160 = icmp eq i32 %76, 1
  br i1 %160, label %161, label %163

161:
  %162 = call fastcc i32 @descend(ptr noundef nonnull @outer, i32 noundef 3, i32 noundef 1)
  br label %165

163:
  %164 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.2, i32 noundef %76)
  br label %165

165:
  %166 = phi i32 [ %162, %161 ], [ %164, %163 ]
  %167 = mul i32 %81, 3
  %168 = add i32 %167, %83
  %169 = add i32 %168, %115
  %170 = mul i32 %169, 3
  %171 = add i32 %118, %170
  %172 = mul i32 %171, 3
  %173 = add i32 %121, %172
  %174 = mul i32 %173, 3
  %175 = add i32 %124, %174
  %176 = mul i32 %175, 3
  %177 = add i32 %127, %176
  %178 = mul i32 %177, 3
  %179 = add i32 %130, %178
  %180 = mul i32 %179, 3
  %181 = add i32 %133, %180
  %182 = mul i32 %181, 3
  %183 = add i32 %136, %182
  %184 = mul i32 %183, 3
  %185 = add i32 %139, %184
  %186 = mul i32 %185, 3
  %187 = add i32 %142, %186
  %188 = mul i32 %187, 3
  %189 = add i32 %145, %188
  %190 = mul i32 %189, 3
  %191 = add i32 %148, %190
  %192 = mul i32 %191, 3
  %193 = add i32 %151, %192
  %194 = mul i32 %193, 3
  %195 = add i32 %154, %194
  %196 = mul i32 %195, 3
  %197 = add i32 %157, %196
  %198 = mul i32 %197, 3
  %199 = add i32 %77, %78
  %200 = add i32 %199, %113
  %201 = add i32 %200, %159
  %202 = add i32 %201, %198
  %203 = add nsw i32 %76, -1
  %204 = icmp eq i32 %203, 0
  br i1 %204, label %205, label %75, !llvm.loop !7

205:
  %206 = phi i32 [ %70, %36 ], [ %202, %165 ]
  ret i32 %206
}

define internal fastcc i32 @nested(i32 noundef %0) unnamed_addr #0 {
  %2 = alloca [128 x i64], align 8
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %2) #9
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  store volatile i32 0, ptr %3, align 4, !tbaa !2
  %4 = call i32 @__mdlc_context(ptr noundef nonnull %2, i32 noundef 0) #8
  switch i32 %4, label %23 [
    i32 0, label %5
    i32 1, label %9
    i32 -5, label %13
  ]

5:
  %6 = load volatile i32, ptr %3, align 4, !tbaa !2
  %7 = add nsw i32 %6, 1
  store volatile i32 %7, ptr %3, align 4, !tbaa !2
  %8 = call fastcc i32 @descend(ptr noundef nonnull %2, i32 noundef %0, i32 noundef 0)
  br label %23

9:
  %10 = load volatile i32, ptr %3, align 4, !tbaa !2
  %11 = add nsw i32 %10, 10
  store volatile i32 %11, ptr %3, align 4, !tbaa !2
  %12 = call fastcc i32 @descend(ptr noundef nonnull %2, i32 noundef 1, i32 noundef -5)
  br label %23

13:
  %14 = load volatile i32, ptr %3, align 4, !tbaa !2
  %15 = icmp eq i32 %0, 0
  br i1 %15, label %20, label %16

16:
  %17 = add nsw i32 %0, -1
  %18 = call fastcc i32 @nested(i32 noundef %17)
  %19 = mul nsw i32 %18, 100
  br label %20

20:
  %21 = phi i32 [ %19, %16 ], [ 0, %13 ]
  %22 = add nsw i32 %21, %14
  br label %23

23:
  %24 = phi i32 [ %22, %20 ], [ -1, %1 ], [ -1, %9 ], [ -1, %5 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %2) #9
  ret i32 %24
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

declare dso_local i32 @__mdlc_context(ptr noundef, i32 noundef) local_unnamed_addr #4

declare ptr @llvm.stacksave.p0() #5

define internal fastcc i32 @descend(ptr noundef %0, i32 noundef %1, i32 noundef %2) unnamed_addr #2 {
  %4 = add nuw nsw i32 %1, 1
  %5 = alloca i8, i32 %4, align 8
  %6 = trunc nuw nsw i32 %1 to i8
  %7 = getelementptr inbounds i8, ptr %5, i32 %1
  store volatile i8 %6, ptr %7, align 1, !tbaa !6
  %8 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %9 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %10 = add i32 %9, 11
  store volatile i32 %10, ptr @seed, align 4, !tbaa !2
  %11 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %12 = add i32 %11, 11
  store volatile i32 %12, ptr @seed, align 4, !tbaa !2
  %13 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %14 = add i32 %13, 11
  store volatile i32 %14, ptr @seed, align 4, !tbaa !2
  %15 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %16 = add i32 %15, 11
  store volatile i32 %16, ptr @seed, align 4, !tbaa !2
  %17 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %18 = add i32 %17, 11
  store volatile i32 %18, ptr @seed, align 4, !tbaa !2
  %19 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %20 = add i32 %19, 11
  store volatile i32 %20, ptr @seed, align 4, !tbaa !2
  %21 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %22 = add i32 %21, 11
  store volatile i32 %22, ptr @seed, align 4, !tbaa !2
  %23 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %24 = add i32 %23, 11
  store volatile i32 %24, ptr @seed, align 4, !tbaa !2
  %25 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %26 = add i32 %25, 11
  store volatile i32 %26, ptr @seed, align 4, !tbaa !2
  %27 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %28 = add i32 %27, 11
  store volatile i32 %28, ptr @seed, align 4, !tbaa !2
  %29 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %30 = add i32 %29, 11
  store volatile i32 %30, ptr @seed, align 4, !tbaa !2
  %31 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %32 = add i32 %31, 11
  store volatile i32 %32, ptr @seed, align 4, !tbaa !2
  %33 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %34 = add i32 %33, 11
  store volatile i32 %34, ptr @seed, align 4, !tbaa !2
  %35 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %36 = add i32 %35, 11
  store volatile i32 %36, ptr @seed, align 4, !tbaa !2
  %37 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %38 = add i32 %37, 11
  store volatile i32 %38, ptr @seed, align 4, !tbaa !2
  %39 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %40 = add i32 %39, 11
  store volatile i32 %40, ptr @seed, align 4, !tbaa !2
  %41 = icmp eq i32 %1, 0
  br i1 %41, label %42, label %46

42:
  %43 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %50, label %45

45:
  tail call fastcc void @__mdlc_longjmp(ptr noundef %0, i32 noundef %2) #10
  unreachable

46:
  %47 = add nsw i32 %1, -1
  %48 = tail call fastcc i32 @descend(ptr noundef %0, i32 noundef %47, i32 noundef %2)
  %49 = mul i32 %48, 3
  br label %50

50:
  %51 = phi i32 [ %49, %46 ], [ 0, %42 ]
  %52 = uitofp i32 %8 to float
  %53 = add i32 %51, %10
  %54 = mul i32 %53, 3
  %55 = add i32 %54, %12
  %56 = mul i32 %55, 3
  %57 = add i32 %56, %14
  %58 = mul i32 %57, 3
  %59 = add i32 %58, %16
  %60 = mul i32 %59, 3
  %61 = add i32 %60, %18
  %62 = mul i32 %61, 3
  %63 = add i32 %62, %20
  %64 = mul i32 %63, 3
  %65 = add i32 %64, %22
  %66 = mul i32 %65, 3
  %67 = add i32 %66, %24
  %68 = mul i32 %67, 3
  %69 = add i32 %68, %26
  %70 = mul i32 %69, 3
  %71 = add i32 %70, %28
  %72 = mul i32 %71, 3
  %73 = add i32 %72, %30
  %74 = mul i32 %73, 3
  %75 = add i32 %74, %32
  %76 = mul i32 %75, 3
  %77 = add i32 %76, %34
  %78 = mul i32 %77, 3
  %79 = add i32 %78, %36
  %80 = mul i32 %79, 3
  %81 = add i32 %80, %38
  %82 = mul i32 %81, 3
  %83 = add i32 %82, %40
  %84 = uitofp i32 %83 to float
  %85 = fmul float %52, %84
  %86 = fadd float %85, %84
  %87 = fptoui float %86 to i32
  ret i32 %87
}

declare void @llvm.stackrestore.p0(ptr) #5

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

define internal fastcc void @__mdlc_longjmp(ptr noundef %0, i32 noundef %1) unnamed_addr #6 {
  %3 = call i32 @llvm.umax.i32(i32 %1, i32 1)
  %4 = call i32 @__mdlc_context(ptr noundef %0, i32 noundef %3) #8
  unreachable
}

declare i32 @llvm.umax.i32(i32, i32) #7

attributes #0 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { returns_twice "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #6 = { noinline noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nounwind returns_twice }
attributes #9 = { nounwind }
attributes #10 = { noreturn }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!4, !4, i64 0}
!7 = distinct !{!7, !8, !9}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!"llvm.loop.unroll.disable"}
