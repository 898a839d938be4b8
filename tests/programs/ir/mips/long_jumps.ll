source_filename = "long_jumps.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@.str = private unnamed_addr constant [4 x i8] c"%u\0A\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"%d\0A\00", align 1
@outer = internal global [128 x i64] zeroinitializer, align 8
@seed = internal global i32 7, align 4
@.str.2 = private unnamed_addr constant [9 x i8] c"turn %u\0A\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  %1 = alloca i32, align 4
  %2 = call fastcc i32 @unchanged_values()
  %3 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str, i32 noundef signext %2)
  %4 = call fastcc i32 @nested(i32 noundef signext 2)
  %5 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef signext %4)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 0, ptr %1, align 4, !tbaa !2
  %6 = icmp eq ptr @_setjmp, null
  br i1 %6, label %13, label %7

7:
  %8 = icmp ne ptr @longjmp, null
  %9 = icmp ne ptr @__longjmp, null
  %10 = or i1 %8, %9
  br i1 %10, label %11, label %13

11:
  %12 = call i32 @_setjmp(ptr noundef nonnull @outer) #9
  br label %15

13:
  %14 = call i32 @__mdlc_context(ptr noundef nonnull @outer, i32 noundef signext 0) #9
  br label %15

15:
  %16 = load volatile i32, ptr %1, align 4, !tbaa !2
  %17 = add nsw i32 %16, 1
  store volatile i32 %17, ptr %1, align 4, !tbaa !2
  %18 = icmp slt i32 %16, 299
  br i1 %18, label %19, label %27

19:
  %20 = load volatile i32, ptr %1, align 4, !tbaa !2
  %21 = add nsw i32 %20, 40000
  %22 = call ptr @llvm.stacksave.p0()
  %23 = alloca i8, i32 %21, align 4
  store volatile i8 1, ptr %23, align 4, !tbaa !6
  %24 = load volatile i8, ptr %23, align 4, !tbaa !6
  %25 = sext i8 %24 to i32
  %26 = call fastcc i32 @descend(ptr noundef nonnull @outer, i32 noundef signext 2, i32 noundef signext %25)
  call void @llvm.stackrestore.p0(ptr %22)
  br label %27

27:
  %28 = load volatile i32, ptr %1, align 4, !tbaa !2
  %29 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.1, i32 noundef signext %28)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  ret i32 0
}

declare dso_local noundef i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #1

define internal fastcc i32 @unchanged_values() unnamed_addr #2 {
  %1 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %2 = uitofp i32 %1 to float
  %3 = fmul float %2, 5.000000e-01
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
  %34 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %35 = add i32 %34, 11
  store volatile i32 %35, ptr @seed, align 4, !tbaa !2
  %36 = icmp eq ptr @_setjmp, null
  br i1 %36, label %44, label %37

37:
  %38 = icmp ne ptr @longjmp, null
  %39 = icmp ne ptr @__longjmp, null
  %40 = or i1 %38, %39
  br i1 %40, label %41, label %44

41:
  %42 = call i32 @_setjmp(ptr noundef nonnull @outer) #9
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %80, label %47

44:
  %45 = call i32 @__mdlc_context(ptr noundef nonnull @outer, i32 noundef signext 0) #9
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %80, label %47

47:
  %48 = mul i32 %5, 3
  %49 = add i32 %7, %48
  %50 = mul i32 %49, 3
  %51 = add i32 %50, %9
  %52 = mul i32 %51, 3
  %53 = add i32 %52, %11
  %54 = mul i32 %53, 3
  %55 = add i32 %54, %13
  %56 = mul i32 %55, 3
  %57 = add i32 %56, %15
  %58 = mul i32 %57, 3
  %59 = add i32 %58, %17
  %60 = mul i32 %59, 3
  %61 = add i32 %60, %19
  %62 = mul i32 %61, 3
  %63 = add i32 %62, %21
  %64 = mul i32 %63, 3
  %65 = add i32 %64, %23
  %66 = mul i32 %65, 3
  %67 = add i32 %66, %25
  %68 = mul i32 %67, 3
  %69 = add i32 %68, %27
  %70 = mul i32 %69, 3
  %71 = add i32 %70, %29
  %72 = mul i32 %71, 3
  %73 = add i32 %72, %31
  %74 = mul i32 %73, 3
  %75 = add i32 %74, %33
  %76 = mul i32 %75, 3
  %77 = fptoui float %3 to i32
  %78 = add i32 %35, %77
  %79 = add i32 %78, %76
  br label %214

80:
  %81 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %82 = urem i32 %81, 3
  %83 = add nuw nsw i32 %82, 2
  br label %84

84:
  %85 = phi i32 [ %83, %80 ], [ %212, %174 ]
  %86 = phi i32 [ 0, %80 ], [ %211, %174 ]
  %87 = phi i32 [ %7, %80 ], [ %175, %174 ]
  %88 = phi i32 [ %5, %80 ], [ %90, %174 ]
  %89 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %90 = add i32 %89, %88
  %91 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %92 = add i32 %91, 11
  store volatile i32 %92, ptr @seed, align 4, !tbaa !2
  %93 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %94 = add i32 %93, 11
  store volatile i32 %94, ptr @seed, align 4, !tbaa !2
  %95 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %96 = add i32 %95, 11
  store volatile i32 %96, ptr @seed, align 4, !tbaa !2
  %97 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %98 = add i32 %97, 11
  store volatile i32 %98, ptr @seed, align 4, !tbaa !2
  %99 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %100 = add i32 %99, 11
  store volatile i32 %100, ptr @seed, align 4, !tbaa !2
  %101 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %102 = add i32 %101, 11
  store volatile i32 %102, ptr @seed, align 4, !tbaa !2
  %103 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %104 = add i32 %103, 11
  store volatile i32 %104, ptr @seed, align 4, !tbaa !2
  %105 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %106 = add i32 %105, 11
  store volatile i32 %106, ptr @seed, align 4, !tbaa !2
  %107 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %108 = add i32 %107, 11
  store volatile i32 %108, ptr @seed, align 4, !tbaa !2
  %109 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %110 = add i32 %109, 11
  store volatile i32 %110, ptr @seed, align 4, !tbaa !2
  %111 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %112 = add i32 %111, 11
  store volatile i32 %112, ptr @seed, align 4, !tbaa !2
  %113 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %114 = add i32 %113, 11
  store volatile i32 %114, ptr @seed, align 4, !tbaa !2
  %115 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %116 = add i32 %115, 11
  store volatile i32 %116, ptr @seed, align 4, !tbaa !2
  %117 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %118 = add i32 %117, 11
  store volatile i32 %118, ptr @seed, align 4, !tbaa !2
  %119 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %120 = add i32 %119, 11
  store volatile i32 %120, ptr @seed, align 4, !tbaa !2
  %121 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %122 = add i32 %121, 11
  store volatile i32 %122, ptr @seed, align 4, !tbaa !2
  %123 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %124 = xor i32 %123, %90
  %125 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %126 = xor i32 %125, %90
  %127 = add i32 %126, %94
  %128 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %129 = xor i32 %128, %90
  %130 = add i32 %129, %96
  %131 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %132 = xor i32 %131, %90
  %133 = add i32 %132, %98
  %134 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %135 = xor i32 %134, %90
  %136 = add i32 %135, %100
  %137 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %138 = xor i32 %137, %90
  %139 = add i32 %138, %102
  %140 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %141 = xor i32 %140, %90
  %142 = add i32 %141, %104
  %143 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %144 = xor i32 %143, %90
  %145 = add i32 %144, %106
  %146 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %147 = xor i32 %146, %90
  %148 = add i32 %147, %108
  %149 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %150 = xor i32 %149, %90
  %151 = add i32 %150, %110
  %152 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %153 = xor i32 %152, %90
  %154 = add i32 %153, %112
  %155 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %156 = xor i32 %155, %90
  %157 = add i32 %156, %114
  %158 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %159 = xor i32 %158, %90
  %160 = add i32 %159, %116
  %161 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %162 = xor i32 %161, %90
  %163 = add i32 %162, %118
  %164 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %165 = xor i32 %164, %90
  %166 = add i32 %165, %120
  %167 = load volatile i32, ptr @seed, align 4, !tbaa !2
  %168 = xor i32 %167, %90
  %169 = icmp eq i32 %85, 1
  br i1 %169, label %170, label %172

170:
  %171 = call fastcc i32 @descend(ptr noundef nonnull @outer, i32 noundef signext 3, i32 noundef signext 1)
  br label %174

172:
  %173 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.2, i32 noundef signext %85)
  br label %174

174:
  %175 = phi i32 [ %171, %170 ], [ %173, %172 ]
  %176 = mul i32 %90, 3
  %177 = add i32 %176, %92
  %178 = add i32 %177, %124
  %179 = mul i32 %178, 3
  %180 = add i32 %127, %179
  %181 = mul i32 %180, 3
  %182 = add i32 %130, %181
  %183 = mul i32 %182, 3
  %184 = add i32 %133, %183
  %185 = mul i32 %184, 3
  %186 = add i32 %136, %185
  %187 = mul i32 %186, 3
  %188 = add i32 %139, %187
  %189 = mul i32 %188, 3
  %190 = add i32 %142, %189
  %191 = mul i32 %190, 3
  %192 = add i32 %145, %191
  %193 = mul i32 %192, 3
  %194 = add i32 %148, %193
  %195 = mul i32 %194, 3
  %196 = add i32 %151, %195
  %197 = mul i32 %196, 3
  %198 = add i32 %154, %197
  %199 = mul i32 %198, 3
  %200 = add i32 %157, %199
  %201 = mul i32 %200, 3
  %202 = add i32 %160, %201
  %203 = mul i32 %202, 3
  %204 = add i32 %163, %203
  %205 = mul i32 %204, 3
  %206 = add i32 %166, %205
  %207 = mul i32 %206, 3
  %208 = add i32 %86, %87
  %209 = add i32 %208, %122
  %210 = add i32 %209, %168
  %211 = add i32 %210, %207
  %212 = add nsw i32 %85, -1
  %213 = icmp eq i32 %212, 0
  br i1 %213, label %214, label %84, !llvm.loop !7

214:
  %215 = phi i32 [ %79, %47 ], [ %211, %174 ]
  ret i32 %215
}

define internal fastcc i32 @nested(i32 noundef signext %0) unnamed_addr #0 {
  %2 = alloca [128 x i64], align 8
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 1024, ptr nonnull %2) #10
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  store volatile i32 0, ptr %3, align 4, !tbaa !2
  %4 = icmp eq ptr @_setjmp, null
  br i1 %4, label %11, label %5

5:
  %6 = icmp ne ptr @longjmp, null
  %7 = icmp ne ptr @__longjmp, null
  %8 = or i1 %6, %7
  br i1 %8, label %9, label %11

9:
  %10 = call i32 @_setjmp(ptr noundef nonnull %2) #9
  br label %13

11:
  %12 = call i32 @__mdlc_context(ptr noundef nonnull %2, i32 noundef signext 0) #9
  br label %13

13:
  %14 = phi i32 [ %10, %9 ], [ %12, %11 ]
  switch i32 %14, label %33 [
    i32 0, label %15
    i32 1, label %19
    i32 -5, label %23
  ]

15:
  %16 = load volatile i32, ptr %3, align 4, !tbaa !2
  %17 = add nsw i32 %16, 1
  store volatile i32 %17, ptr %3, align 4, !tbaa !2
  %18 = call fastcc i32 @descend(ptr noundef nonnull %2, i32 noundef signext %0, i32 noundef signext 0)
  br label %33

19:
  %20 = load volatile i32, ptr %3, align 4, !tbaa !2
  %21 = add nsw i32 %20, 10
  store volatile i32 %21, ptr %3, align 4, !tbaa !2
  %22 = call fastcc i32 @descend(ptr noundef nonnull %2, i32 noundef signext 1, i32 noundef signext -5)
  br label %33

23:
  %24 = load volatile i32, ptr %3, align 4, !tbaa !2
  %25 = icmp eq i32 %0, 0
  br i1 %25, label %30, label %26

26:
  %27 = add nsw i32 %0, -1
  %28 = call fastcc i32 @nested(i32 noundef signext %27)
  %29 = mul nsw i32 %28, 100
  br label %30

30:
  %31 = phi i32 [ %29, %26 ], [ 0, %23 ]
  %32 = add nsw i32 %31, %24
  br label %33

33:
  %34 = phi i32 [ %32, %30 ], [ -1, %13 ], [ -1, %19 ], [ -1, %15 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  call void @llvm.lifetime.end.p0(i64 1024, ptr nonnull %2) #10
  ret i32 %34
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

declare extern_weak dso_local i32 @_setjmp(ptr noundef) #4

declare extern_weak dso_local void @longjmp(ptr noundef, i32 noundef signext) #5

declare extern_weak dso_local void @__longjmp(ptr noundef, i32 noundef signext) #5

declare dso_local i32 @__mdlc_context(ptr noundef, i32 noundef signext) local_unnamed_addr #4

declare ptr @llvm.stacksave.p0() #6

define internal fastcc i32 @descend(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) unnamed_addr #2 {
  %4 = add nuw nsw i32 %1, 1
  %5 = alloca i8, i32 %4, align 1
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
  tail call fastcc void @__mdlc_longjmp(ptr noundef %0, i32 noundef signext %2) #11
  unreachable

46:
  %47 = add nsw i32 %1, -1
  %48 = tail call fastcc i32 @descend(ptr noundef %0, i32 noundef signext %47, i32 noundef signext %2)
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

define internal fastcc void @__mdlc_longjmp(ptr noundef %0, i32 noundef signext %1) unnamed_addr #7 {
  %3 = call i32 @llvm.umax.i32(i32 %1, i32 1)
  %4 = icmp eq ptr @_setjmp, null
  br i1 %4, label %11, label %5

5:
  %6 = icmp ne ptr @longjmp, null
  %7 = icmp ne ptr @__longjmp, null
  %8 = or i1 %6, %7
  br i1 %8, label %9, label %11

9:
  %10 = select i1 %6, ptr @longjmp, ptr @__longjmp
  call void %10(ptr noundef %0, i32 noundef signext %3) #10, !callees !10
  br label %11

11:
  %12 = call i32 @__mdlc_context(ptr noundef %0, i32 noundef signext %3) #9
  unreachable
}

declare i32 @llvm.umax.i32(i32, i32) #8

attributes #0 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { returns_twice "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #7 = { noinline noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nounwind returns_twice }
attributes #10 = { nounwind }
attributes #11 = { noreturn }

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
!10 = !{ptr @__longjmp, ptr @longjmp}
