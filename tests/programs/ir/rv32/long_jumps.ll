source_filename = "long_jumps.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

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
  store volatile i32 0, ptr %1, align 4, !tbaa !5
  %6 = icmp ne ptr @setjmp, null
  %7 = icmp ne ptr @longjmp, null
  %8 = and i1 %6, %7
  br i1 %8, label %9, label %11

9:
  %10 = call i32 @setjmp(ptr noundef nonnull @outer) #9
  br label %13

11:
  %12 = call i32 @__mdlc_context(ptr noundef nonnull @outer, i32 noundef 0) #9
  br label %13

13:
  %14 = load volatile i32, ptr %1, align 4, !tbaa !5
  %15 = add nsw i32 %14, 1
  store volatile i32 %15, ptr %1, align 4, !tbaa !5
  %16 = icmp slt i32 %14, 299
  br i1 %16, label %17, label %25

17:
  %18 = load volatile i32, ptr %1, align 4, !tbaa !5
  %19 = add nsw i32 %18, 40000
  %20 = call ptr @llvm.stacksave.p0()
  %21 = alloca i8, i32 %19, align 1
  store volatile i8 1, ptr %21, align 1, !tbaa !9
  %22 = load volatile i8, ptr %21, align 1, !tbaa !9
  %23 = zext i8 %22 to i32
  %24 = call fastcc i32 @descend(ptr noundef nonnull @outer, i32 noundef 2, i32 noundef %23)
  call void @llvm.stackrestore.p0(ptr %20)
  br label %25

25:
  %26 = load volatile i32, ptr %1, align 4, !tbaa !5
  %27 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef %26)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  ret i32 0
}

declare dso_local noundef i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #1

define internal fastcc i32 @unchanged_values() unnamed_addr #2 {
  %1 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %2 = uitofp i32 %1 to float
  %3 = fmul float %2, 5.000000e-01
  %4 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %5 = add i32 %4, 11
  store volatile i32 %5, ptr @seed, align 4, !tbaa !5
  %6 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %7 = add i32 %6, 11
  store volatile i32 %7, ptr @seed, align 4, !tbaa !5
  %8 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %9 = add i32 %8, 11
  store volatile i32 %9, ptr @seed, align 4, !tbaa !5
  %10 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %11 = add i32 %10, 11
  store volatile i32 %11, ptr @seed, align 4, !tbaa !5
  %12 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %13 = add i32 %12, 11
  store volatile i32 %13, ptr @seed, align 4, !tbaa !5
  %14 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %15 = add i32 %14, 11
  store volatile i32 %15, ptr @seed, align 4, !tbaa !5
  %16 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %17 = add i32 %16, 11
  store volatile i32 %17, ptr @seed, align 4, !tbaa !5
  %18 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %19 = add i32 %18, 11
  store volatile i32 %19, ptr @seed, align 4, !tbaa !5
  %20 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %21 = add i32 %20, 11
  store volatile i32 %21, ptr @seed, align 4, !tbaa !5
  %22 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %23 = add i32 %22, 11
  store volatile i32 %23, ptr @seed, align 4, !tbaa !5
  %24 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %25 = add i32 %24, 11
  store volatile i32 %25, ptr @seed, align 4, !tbaa !5
  %26 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %27 = add i32 %26, 11
  store volatile i32 %27, ptr @seed, align 4, !tbaa !5
  %28 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %29 = add i32 %28, 11
  store volatile i32 %29, ptr @seed, align 4, !tbaa !5
  %30 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %31 = add i32 %30, 11
  store volatile i32 %31, ptr @seed, align 4, !tbaa !5
  %32 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %33 = add i32 %32, 11
  store volatile i32 %33, ptr @seed, align 4, !tbaa !5
  %34 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %35 = add i32 %34, 11
  store volatile i32 %35, ptr @seed, align 4, !tbaa !5
  %36 = icmp ne ptr @setjmp, null
  %37 = icmp ne ptr @longjmp, null
  %38 = and i1 %36, %37
  br i1 %38, label %39, label %42

39:
  %40 = call i32 @setjmp(ptr noundef nonnull @outer) #9
  %41 = icmp eq i32 %40, 0
  br i1 %41, label %78, label %45

42:
  %43 = call i32 @__mdlc_context(ptr noundef nonnull @outer, i32 noundef 0) #9
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %78, label %45

45:
  %46 = mul i32 %5, 3
  %47 = add i32 %7, %46
  %48 = mul i32 %47, 3
  %49 = add i32 %48, %9
  %50 = mul i32 %49, 3
  %51 = add i32 %50, %11
  %52 = mul i32 %51, 3
  %53 = add i32 %52, %13
  %54 = mul i32 %53, 3
  %55 = add i32 %54, %15
  %56 = mul i32 %55, 3
  %57 = add i32 %56, %17
  %58 = mul i32 %57, 3
  %59 = add i32 %58, %19
  %60 = mul i32 %59, 3
  %61 = add i32 %60, %21
  %62 = mul i32 %61, 3
  %63 = add i32 %62, %23
  %64 = mul i32 %63, 3
  %65 = add i32 %64, %25
  %66 = mul i32 %65, 3
  %67 = add i32 %66, %27
  %68 = mul i32 %67, 3
  %69 = add i32 %68, %29
  %70 = mul i32 %69, 3
  %71 = add i32 %70, %31
  %72 = mul i32 %71, 3
  %73 = add i32 %72, %33
  %74 = mul i32 %73, 3
  %75 = fptoui float %3 to i32
  %76 = add i32 %35, %75
  %77 = add i32 %76, %74
  br label %212

78:
  %79 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %80 = urem i32 %79, 3
  %81 = add nuw nsw i32 %80, 2
  br label %82

82:
  %83 = phi i32 [ %81, %78 ], [ %210, %172 ]
  %84 = phi i32 [ 0, %78 ], [ %209, %172 ]
  %85 = phi i32 [ %7, %78 ], [ %173, %172 ]
  %86 = phi i32 [ %5, %78 ], [ %88, %172 ]
  %87 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %88 = add i32 %87, %86
  %89 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %90 = add i32 %89, 11
  store volatile i32 %90, ptr @seed, align 4, !tbaa !5
  %91 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %92 = add i32 %91, 11
  store volatile i32 %92, ptr @seed, align 4, !tbaa !5
  %93 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %94 = add i32 %93, 11
  store volatile i32 %94, ptr @seed, align 4, !tbaa !5
  %95 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %96 = add i32 %95, 11
  store volatile i32 %96, ptr @seed, align 4, !tbaa !5
  %97 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %98 = add i32 %97, 11
  store volatile i32 %98, ptr @seed, align 4, !tbaa !5
  %99 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %100 = add i32 %99, 11
  store volatile i32 %100, ptr @seed, align 4, !tbaa !5
  %101 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %102 = add i32 %101, 11
  store volatile i32 %102, ptr @seed, align 4, !tbaa !5
  %103 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %104 = add i32 %103, 11
  store volatile i32 %104, ptr @seed, align 4, !tbaa !5
  %105 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %106 = add i32 %105, 11
  store volatile i32 %106, ptr @seed, align 4, !tbaa !5
  %107 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %108 = add i32 %107, 11
  store volatile i32 %108, ptr @seed, align 4, !tbaa !5
  %109 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %110 = add i32 %109, 11
  store volatile i32 %110, ptr @seed, align 4, !tbaa !5
  %111 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %112 = add i32 %111, 11
  store volatile i32 %112, ptr @seed, align 4, !tbaa !5
  %113 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %114 = add i32 %113, 11
  store volatile i32 %114, ptr @seed, align 4, !tbaa !5
  %115 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %116 = add i32 %115, 11
  store volatile i32 %116, ptr @seed, align 4, !tbaa !5
  %117 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %118 = add i32 %117, 11
  store volatile i32 %118, ptr @seed, align 4, !tbaa !5
  %119 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %120 = add i32 %119, 11
  store volatile i32 %120, ptr @seed, align 4, !tbaa !5
  %121 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %122 = xor i32 %121, %88
  %123 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %124 = xor i32 %123, %88
  %125 = add i32 %124, %92
  %126 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %127 = xor i32 %126, %88
  %128 = add i32 %127, %94
  %129 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %130 = xor i32 %129, %88
  %131 = add i32 %130, %96
  %132 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %133 = xor i32 %132, %88
  %134 = add i32 %133, %98
  %135 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %136 = xor i32 %135, %88
  %137 = add i32 %136, %100
  %138 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %139 = xor i32 %138, %88
  %140 = add i32 %139, %102
  %141 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %142 = xor i32 %141, %88
  %143 = add i32 %142, %104
  %144 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %145 = xor i32 %144, %88
  %146 = add i32 %145, %106
  %147 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %148 = xor i32 %147, %88
  %149 = add i32 %148, %108
  %150 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %151 = xor i32 %150, %88
  %152 = add i32 %151, %110
  %153 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %154 = xor i32 %153, %88
  %155 = add i32 %154, %112
  %156 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %157 = xor i32 %156, %88
  %158 = add i32 %157, %114
  %159 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %160 = xor i32 %159, %88
  %161 = add i32 %160, %116
  %162 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %163 = xor i32 %162, %88
  %164 = add i32 %163, %118
  %165 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %166 = xor i32 %165, %88
  %167 = icmp eq i32 %83, 1
  br i1 %167, label %168, label %170

168:
  %169 = call fastcc i32 @descend(ptr noundef nonnull @outer, i32 noundef 3, i32 noundef 1)
  br label %172

170:
  %171 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.2, i32 noundef %83)
  br label %172

172:
  %173 = phi i32 [ %169, %168 ], [ %171, %170 ]
  %174 = mul i32 %88, 3
  %175 = add i32 %174, %90
  %176 = add i32 %175, %122
  %177 = mul i32 %176, 3
  %178 = add i32 %125, %177
  %179 = mul i32 %178, 3
  %180 = add i32 %128, %179
  %181 = mul i32 %180, 3
  %182 = add i32 %131, %181
  %183 = mul i32 %182, 3
  %184 = add i32 %134, %183
  %185 = mul i32 %184, 3
  %186 = add i32 %137, %185
  %187 = mul i32 %186, 3
  %188 = add i32 %140, %187
  %189 = mul i32 %188, 3
  %190 = add i32 %143, %189
  %191 = mul i32 %190, 3
  %192 = add i32 %146, %191
  %193 = mul i32 %192, 3
  %194 = add i32 %149, %193
  %195 = mul i32 %194, 3
  %196 = add i32 %152, %195
  %197 = mul i32 %196, 3
  %198 = add i32 %155, %197
  %199 = mul i32 %198, 3
  %200 = add i32 %158, %199
  %201 = mul i32 %200, 3
  %202 = add i32 %161, %201
  %203 = mul i32 %202, 3
  %204 = add i32 %164, %203
  %205 = mul i32 %204, 3
  %206 = add i32 %84, %85
  %207 = add i32 %206, %120
  %208 = add i32 %207, %166
  %209 = add i32 %208, %205
  %210 = add nsw i32 %83, -1
  %211 = icmp eq i32 %210, 0
  br i1 %211, label %212, label %82, !llvm.loop !10

212:
  %213 = phi i32 [ %77, %45 ], [ %209, %172 ]
  ret i32 %213
}

define internal fastcc i32 @nested(i32 noundef %0) unnamed_addr #0 {
  %2 = alloca [128 x i64], align 8
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %2) #10
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  store volatile i32 0, ptr %3, align 4, !tbaa !5
  %4 = icmp ne ptr @setjmp, null
  %5 = icmp ne ptr @longjmp, null
  %6 = and i1 %4, %5
  br i1 %6, label %7, label %9

7:
  %8 = call i32 @setjmp(ptr noundef nonnull %2) #9
  br label %11

9:
  %10 = call i32 @__mdlc_context(ptr noundef nonnull %2, i32 noundef 0) #9
  br label %11

11:
  %12 = phi i32 [ %8, %7 ], [ %10, %9 ]
  switch i32 %12, label %31 [
    i32 0, label %13
    i32 1, label %17
    i32 -5, label %21
  ]

13:
  %14 = load volatile i32, ptr %3, align 4, !tbaa !5
  %15 = add nsw i32 %14, 1
  store volatile i32 %15, ptr %3, align 4, !tbaa !5
  %16 = call fastcc i32 @descend(ptr noundef nonnull %2, i32 noundef %0, i32 noundef 0)
  br label %31

17:
  %18 = load volatile i32, ptr %3, align 4, !tbaa !5
  %19 = add nsw i32 %18, 10
  store volatile i32 %19, ptr %3, align 4, !tbaa !5
  %20 = call fastcc i32 @descend(ptr noundef nonnull %2, i32 noundef 1, i32 noundef -5)
  br label %31

21:
  %22 = load volatile i32, ptr %3, align 4, !tbaa !5
  %23 = icmp eq i32 %0, 0
  br i1 %23, label %28, label %24

24:
  %25 = add nsw i32 %0, -1
  %26 = call fastcc i32 @nested(i32 noundef %25)
  %27 = mul nsw i32 %26, 100
  br label %28

28:
  %29 = phi i32 [ %27, %24 ], [ 0, %21 ]
  %30 = add nsw i32 %29, %22
  br label %31

31:
  %32 = phi i32 [ %30, %28 ], [ -1, %11 ], [ -1, %17 ], [ -1, %13 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %2) #10
  ret i32 %32
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

declare extern_weak dso_local i32 @setjmp(ptr noundef) #4

declare extern_weak dso_local void @longjmp(ptr noundef, i32 noundef) #5

declare dso_local i32 @__mdlc_context(ptr noundef, i32 noundef) local_unnamed_addr #4

declare ptr @llvm.stacksave.p0() #6

define internal fastcc i32 @descend(ptr noundef %0, i32 noundef %1, i32 noundef %2) unnamed_addr #2 {
  %4 = add nuw nsw i32 %1, 1
  %5 = alloca i8, i32 %4, align 1
  %6 = trunc nuw nsw i32 %1 to i8
  %7 = getelementptr inbounds i8, ptr %5, i32 %1
  store volatile i8 %6, ptr %7, align 1, !tbaa !9
  %8 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %9 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %10 = add i32 %9, 11
  store volatile i32 %10, ptr @seed, align 4, !tbaa !5
  %11 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %12 = add i32 %11, 11
  store volatile i32 %12, ptr @seed, align 4, !tbaa !5
  %13 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %14 = add i32 %13, 11
  store volatile i32 %14, ptr @seed, align 4, !tbaa !5
  %15 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %16 = add i32 %15, 11
  store volatile i32 %16, ptr @seed, align 4, !tbaa !5
  %17 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %18 = add i32 %17, 11
  store volatile i32 %18, ptr @seed, align 4, !tbaa !5
  %19 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %20 = add i32 %19, 11
  store volatile i32 %20, ptr @seed, align 4, !tbaa !5
  %21 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %22 = add i32 %21, 11
  store volatile i32 %22, ptr @seed, align 4, !tbaa !5
  %23 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %24 = add i32 %23, 11
  store volatile i32 %24, ptr @seed, align 4, !tbaa !5
  %25 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %26 = add i32 %25, 11
  store volatile i32 %26, ptr @seed, align 4, !tbaa !5
  %27 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %28 = add i32 %27, 11
  store volatile i32 %28, ptr @seed, align 4, !tbaa !5
  %29 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %30 = add i32 %29, 11
  store volatile i32 %30, ptr @seed, align 4, !tbaa !5
  %31 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %32 = add i32 %31, 11
  store volatile i32 %32, ptr @seed, align 4, !tbaa !5
  %33 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %34 = add i32 %33, 11
  store volatile i32 %34, ptr @seed, align 4, !tbaa !5
  %35 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %36 = add i32 %35, 11
  store volatile i32 %36, ptr @seed, align 4, !tbaa !5
  %37 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %38 = add i32 %37, 11
  store volatile i32 %38, ptr @seed, align 4, !tbaa !5
  %39 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %40 = add i32 %39, 11
  store volatile i32 %40, ptr @seed, align 4, !tbaa !5
  %41 = icmp eq i32 %1, 0
  br i1 %41, label %42, label %46

42:
  %43 = load volatile i32, ptr @seed, align 4, !tbaa !5
  %44 = icmp eq i32 %43, 0
  br i1 %44, label %50, label %45

45:
  tail call fastcc void @__mdlc_longjmp(ptr noundef %0, i32 noundef %2) #11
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

declare void @llvm.stackrestore.p0(ptr) #6

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

define internal fastcc void @__mdlc_longjmp(ptr noundef %0, i32 noundef %1) unnamed_addr #7 {
  %3 = call i32 @llvm.umax.i32(i32 %1, i32 1)
  %4 = icmp ne ptr @setjmp, null
  %5 = icmp ne ptr @longjmp, null
  %6 = and i1 %4, %5
  br i1 %6, label %7, label %8

7:
  call void @longjmp(ptr noundef %0, i32 noundef %3) #10
  br label %8

8:
  %9 = call i32 @__mdlc_context(ptr noundef %0, i32 noundef %3) #9
  unreachable
}

declare i32 @llvm.umax.i32(i32, i32) #8

attributes #0 = { nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { returns_twice "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #7 = { noinline noreturn nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nounwind returns_twice }
attributes #10 = { nounwind }
attributes #11 = { noreturn }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!7, !7, i64 0}
!10 = distinct !{!10, !11, !12}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!"llvm.loop.unroll.disable"}
