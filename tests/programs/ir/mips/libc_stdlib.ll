source_filename = "libc_stdlib.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.div_t = type { i32, i32 }

@.str = private unnamed_addr constant [10 x i8] c"opaque(1)\00", align 1
@.str.1 = private unnamed_addr constant [14 x i8] c"libc_stdlib.c\00", align 1
@__func__.main = private unnamed_addr constant [5 x i8] c"main\00", align 1
@.str.2 = private unnamed_addr constant [5 x i8] c"heap\00", align 1
@.str.3 = private unnamed_addr constant [8 x i8] c"sorting\00", align 1
@.str.4 = private unnamed_addr constant [8 x i8] c"strings\00", align 1
@.str.5 = private unnamed_addr constant [8 x i8] c"numbers\00", align 1
@.str.6 = private unnamed_addr constant [13 x i8] c"exit handler\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.7 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@strings.sentence = internal global ptr @.str.8, align 4
@.str.8 = private unnamed_addr constant [31 x i8] c"The quick, brown fox; 42 jumps\00", align 1
@.str.9 = private unnamed_addr constant [4 x i8] c"fox\00", align 1
@.str.10 = private unnamed_addr constant [4 x i8] c" ,;\00", align 1
@numbers.texts = internal global [7 x ptr] [ptr @.str.11, ptr @.str.12, ptr @.str.13, ptr @.str.14, ptr @.str.15, ptr @.str.16, ptr @.str.17], align 4
@.str.11 = private unnamed_addr constant [7 x i8] c" -123x\00", align 1
@.str.12 = private unnamed_addr constant [5 x i8] c"0x7f\00", align 1
@.str.13 = private unnamed_addr constant [4 x i8] c"0.1\00", align 1
@.str.14 = private unnamed_addr constant [14 x i8] c"6.02214076e23\00", align 1
@.str.15 = private unnamed_addr constant [9 x i8] c"4.9e-324\00", align 1
@.str.16 = private unnamed_addr constant [21 x i8] c"99999999999999999999\00", align 1
@.str.17 = private unnamed_addr constant [5 x i8] c"none\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  %1 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 1, ptr %1, align 4, !tbaa !2
  %2 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %5

4:
  tail call void @__assert_fail(ptr noundef nonnull @.str, ptr noundef nonnull @.str.1, i32 noundef signext 65, ptr noundef nonnull @__func__.main) #23
  unreachable

5:
  %6 = tail call i32 @atexit(ptr noundef nonnull @farewell) #24
  tail call void @srand(i32 noundef signext 7) #24
  tail call fastcc void @heap()
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  tail call fastcc void @sorting()
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  tail call fastcc void @strings()
  tail call fastcc void @report(ptr noundef nonnull @.str.4)
  tail call fastcc void @numbers()
  tail call fastcc void @report(ptr noundef nonnull @.str.5)
  tail call void @exit(i32 noundef signext 0) #23
  unreachable
}

declare dso_local void @__assert_fail(ptr noundef, ptr noundef, i32 noundef signext, ptr noundef) local_unnamed_addr #1

declare dso_local i32 @atexit(ptr noundef) local_unnamed_addr #2

define internal void @farewell() #3 {
  %1 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) @.str.6)
  ret void
}

declare dso_local void @srand(i32 noundef signext) local_unnamed_addr #4

define internal fastcc void @heap() unnamed_addr #5 {
  %1 = alloca [16 x ptr], align 4
  %2 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %1) #24
  call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(64) %1, i8 0, i32 64, i1 false)
  br label %3

3:
  %4 = phi i32 [ 0, %0 ], [ %26, %24 ]
  %5 = tail call i32 @rand() #24
  %6 = srem i32 %5, 16
  %7 = tail call i32 @rand() #24
  %8 = srem i32 %7, 300
  %9 = add nsw i32 %8, 1
  %10 = getelementptr inbounds [16 x ptr], ptr %1, i32 0, i32 %6
  %11 = load ptr, ptr %10, align 4, !tbaa !6
  %12 = icmp eq ptr %11, null
  br i1 %12, label %16, label %13

13:
  %14 = load i8, ptr %11, align 1, !tbaa !8
  %15 = zext i8 %14 to i32
  tail call fastcc void @note(i32 noundef signext %15)
  br label %16

16:
  %17 = trunc nuw i32 %4 to i8
  %18 = urem i8 %17, 3
  %19 = icmp eq i8 %18, 0
  br i1 %19, label %22, label %20

20:
  %21 = tail call ptr @realloc(ptr noundef %11, i32 noundef signext %9) #25
  br label %24

22:
  tail call void @free(ptr noundef %11)
  %23 = tail call ptr @calloc(i32 noundef signext %9, i32 noundef signext 1) #26
  tail call fastcc void @note(i32 noundef signext 0)
  br label %24

24:
  %25 = phi ptr [ %23, %22 ], [ %21, %20 ]
  store ptr %25, ptr %10, align 4
  tail call void @llvm.memset.p0.i32(ptr align 1 %25, i8 %17, i32 %9, i1 false)
  %26 = add nuw nsw i32 %4, 1
  %27 = icmp eq i32 %26, 200
  br i1 %27, label %34, label %3, !llvm.loop !9

28:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  %29 = tail call align 256 dereferenceable_or_null(512) ptr @aligned_alloc(i32 noundef signext 256, i32 noundef signext 512) #25
  store volatile ptr %29, ptr %2, align 4, !tbaa !6
  %30 = load volatile ptr, ptr %2, align 4, !tbaa !6
  %31 = ptrtoint ptr %30 to i32
  %32 = and i32 %31, 255
  tail call fastcc void @note(i32 noundef signext %32)
  %33 = load volatile ptr, ptr %2, align 4, !tbaa !6
  tail call void @free(ptr noundef %33)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %1) #24
  ret void

34:
  %35 = phi i32 [ %38, %34 ], [ 0, %24 ]
  %36 = getelementptr inbounds [16 x ptr], ptr %1, i32 0, i32 %35
  %37 = load ptr, ptr %36, align 4, !tbaa !6
  tail call void @free(ptr noundef %37)
  %38 = add nuw nsw i32 %35, 1
  %39 = icmp eq i32 %38, 16
  br i1 %39, label %28, label %34, !llvm.loop !12
}

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #6 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef signext 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !2
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !2
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.7, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !8
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !13
}

define internal fastcc void @sorting() unnamed_addr #5 {
  %1 = alloca [150 x i32], align 4
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 600, ptr nonnull %1) #24
  br label %4

3:
  call void @qsort(ptr noundef nonnull %1, i32 noundef signext 150, i32 noundef signext 4, ptr noundef nonnull @compare) #24
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2) #24
  store i32 0, ptr %2, align 4, !tbaa !2
  br label %12

4:
  %5 = phi i32 [ 0, %0 ], [ %9, %4 ]
  %6 = tail call i32 @rand() #24
  %7 = srem i32 %6, 400
  %8 = getelementptr inbounds [150 x i32], ptr %1, i32 0, i32 %5
  store i32 %7, ptr %8, align 4, !tbaa !2
  %9 = add nuw nsw i32 %5, 1
  %10 = icmp eq i32 %9, 150
  br i1 %10, label %3, label %4, !llvm.loop !14

11:
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2) #24
  call void @llvm.lifetime.end.p0(i64 600, ptr nonnull %1) #24
  ret void

12:
  %13 = phi i32 [ 0, %3 ], [ %20, %12 ]
  %14 = getelementptr inbounds [150 x i32], ptr %1, i32 0, i32 %13
  %15 = load i32, ptr %14, align 4, !tbaa !2
  call fastcc void @note(i32 noundef signext %15)
  %16 = call ptr @bsearch(ptr noundef nonnull %2, ptr noundef nonnull %1, i32 noundef signext 150, i32 noundef signext 4, ptr noundef nonnull @compare) #24
  %17 = icmp eq ptr %16, null
  %18 = zext i1 %17 to i32
  call fastcc void @note(i32 noundef signext %18)
  %19 = load i32, ptr %2, align 4, !tbaa !2
  %20 = add nsw i32 %19, 1
  store i32 %20, ptr %2, align 4, !tbaa !2
  %21 = icmp slt i32 %19, 149
  br i1 %21, label %12, label %11, !llvm.loop !15
}

define internal fastcc void @strings() unnamed_addr #5 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca [64 x i8], align 4
  call void @llvm.lifetime.start.p0(i64 64, ptr nonnull %3) #24
  %4 = load volatile ptr, ptr @strings.sentence, align 4, !tbaa !6
  %5 = tail call ptr @strdup(ptr noundef %4) #24
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 0, ptr %2, align 4, !tbaa !2
  %6 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  %7 = icmp slt i32 %6, 5
  br i1 %7, label %8, label %12

8:
  %9 = getelementptr inbounds i8, ptr %3, i32 63
  %10 = getelementptr inbounds i8, ptr %3, i32 4
  %11 = getelementptr inbounds i8, ptr %3, i32 16
  br label %25

12:
  %13 = call ptr @strstr(ptr noundef nonnull dereferenceable(1) %5, ptr noundef nonnull dereferenceable(1) @.str.9) #24
  %14 = ptrtoint ptr %13 to i32
  %15 = ptrtoint ptr %5 to i32
  %16 = sub i32 %14, %15
  call fastcc void @note(i32 noundef signext %16)
  %17 = call ptr @strrchr(ptr noundef nonnull dereferenceable(1) %5, i32 noundef signext 117) #24
  %18 = ptrtoint ptr %17 to i32
  %19 = sub i32 %18, %15
  call fastcc void @note(i32 noundef signext %19)
  %20 = call ptr @strcpy(ptr noundef nonnull dereferenceable(1) %3, ptr noundef nonnull dereferenceable(1) %5) #24
  %21 = call ptr @strcat(ptr noundef nonnull dereferenceable(1) %3, ptr noundef nonnull dereferenceable(1) %5) #24
  %22 = call i32 @strlen(ptr noundef nonnull dereferenceable(1) %3) #24
  call fastcc void @note(i32 noundef signext %22)
  %23 = call ptr @strtok(ptr noundef %5, ptr noundef nonnull @.str.10)
  %24 = icmp eq ptr %23, null
  br i1 %24, label %56, label %57

25:
  %26 = phi i32 [ %6, %8 ], [ %33, %32 ]
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 0, ptr %1, align 4, !tbaa !2
  %27 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %28 = icmp slt i32 %27, 14
  br i1 %28, label %29, label %32

29:
  %30 = getelementptr inbounds i8, ptr %3, i32 %26
  %31 = getelementptr inbounds i8, ptr %11, i32 %26
  br label %35

32:
  %33 = add i32 %26, 1
  %34 = icmp eq i32 %33, 5
  br i1 %34, label %12, label %25, !llvm.loop !16

35:
  %36 = phi i32 [ %27, %29 ], [ %54, %48 ]
  %37 = load volatile ptr, ptr @strings.sentence, align 4, !tbaa !6
  %38 = call ptr @strncpy(ptr noundef nonnull dereferenceable(1) %3, ptr noundef nonnull dereferenceable(1) %37, i32 noundef signext 63) #24
  store i8 0, ptr %9, align 1, !tbaa !8
  call void @llvm.memmove.p0.p0.i32(ptr nonnull align 1 %30, ptr nonnull align 4 %10, i32 %36, i1 false)
  call void @llvm.memcpy.p0.p0.i32(ptr nonnull align 1 %31, ptr align 1 %5, i32 %36, i1 false)
  %39 = load i8, ptr %3, align 4, !tbaa !8
  %40 = icmp eq i8 %39, 0
  br i1 %40, label %48, label %41

41:
  %42 = phi i8 [ %46, %41 ], [ %39, %35 ]
  %43 = phi ptr [ %44, %41 ], [ %3, %35 ]
  %44 = getelementptr inbounds i8, ptr %43, i32 1
  %45 = zext i8 %42 to i32
  call fastcc void @note(i32 noundef signext %45)
  %46 = load i8, ptr %44, align 1, !tbaa !8
  %47 = icmp eq i8 %46, 0
  br i1 %47, label %48, label %41, !llvm.loop !17

48:
  %49 = call i32 @memcmp(ptr noundef nonnull %3, ptr noundef %5, i32 noundef signext %36)
  %50 = lshr i32 %49, 31
  call fastcc void @note(i32 noundef signext %50)
  %51 = call i32 @strcmp(ptr noundef nonnull dereferenceable(1) %3, ptr noundef nonnull dereferenceable(1) %5) #24
  %52 = icmp sgt i32 %51, 0
  %53 = zext i1 %52 to i32
  call fastcc void @note(i32 noundef signext %53)
  %54 = add i32 %36, 1
  %55 = icmp eq i32 %54, 14
  br i1 %55, label %32, label %35, !llvm.loop !18

56:
  call void @free(ptr noundef %5)
  call void @llvm.lifetime.end.p0(i64 64, ptr nonnull %3) #24
  ret void

57:
  %58 = phi ptr [ %67, %57 ], [ %23, %12 ]
  %59 = load i8, ptr %58, align 1, !tbaa !8
  %60 = sext i8 %59 to i32
  %61 = call i32 @toupper(i32 noundef signext %60) #27
  call fastcc void @note(i32 noundef signext %61)
  %62 = load i8, ptr %58, align 1, !tbaa !8
  %63 = sext i8 %62 to i32
  %64 = add nsw i32 %63, -58
  %65 = icmp ult i32 %64, -10
  %66 = zext i1 %65 to i32
  call fastcc void @note(i32 noundef signext %66)
  %67 = call ptr @strtok(ptr noundef null, ptr noundef nonnull @.str.10)
  %68 = icmp eq ptr %67, null
  br i1 %68, label %56, label %57, !llvm.loop !19
}

define internal fastcc void @numbers() unnamed_addr #5 {
  %1 = alloca i32, align 4
  %2 = alloca ptr, align 4
  %3 = alloca %struct.div_t, align 4
  %4 = tail call ptr @__errno_location() #28
  br label %13

5:
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %3) #24
  %6 = load volatile ptr, ptr @numbers.texts, align 4, !tbaa !6
  %7 = tail call i32 @atoi(ptr nocapture noundef %6)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 10, ptr %1, align 4, !tbaa !2
  %8 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  call void @div(ptr dead_on_unwind nonnull writable sret(%struct.div_t) align 4 %3, i32 noundef signext %7, i32 noundef signext %8) #24
  %9 = load i32, ptr %3, align 4, !tbaa !20
  call fastcc void @note(i32 noundef signext %9)
  %10 = getelementptr inbounds i8, ptr %3, i32 4
  %11 = load i32, ptr %10, align 4, !tbaa !22
  %12 = call i32 @llvm.abs.i32(i32 %11, i1 true)
  call fastcc void @note(i32 noundef signext %12)
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %3) #24
  ret void

13:
  %14 = phi i32 [ 0, %0 ], [ %47, %13 ]
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2) #24
  store i32 0, ptr %4, align 4, !tbaa !2
  %15 = getelementptr inbounds [7 x ptr], ptr @numbers.texts, i32 0, i32 %14
  %16 = load volatile ptr, ptr %15, align 4, !tbaa !6
  %17 = call i64 @strtoll(ptr noundef %16, ptr noundef nonnull %2, i32 noundef signext 0)
  %18 = trunc i64 %17 to i32
  tail call fastcc void @note(i32 noundef signext %18)
  %19 = lshr i64 %17, 32
  %20 = trunc nuw i64 %19 to i32
  tail call fastcc void @note(i32 noundef signext %20)
  %21 = load ptr, ptr %2, align 4, !tbaa !6
  %22 = load volatile ptr, ptr %15, align 4, !tbaa !6
  %23 = ptrtoint ptr %21 to i32
  %24 = ptrtoint ptr %22 to i32
  %25 = sub i32 %23, %24
  tail call fastcc void @note(i32 noundef signext %25)
  %26 = load i32, ptr %4, align 4, !tbaa !2
  %27 = icmp eq i32 %26, 34
  %28 = zext i1 %27 to i32
  tail call fastcc void @note(i32 noundef signext %28)
  %29 = load volatile ptr, ptr %15, align 4, !tbaa !6
  %30 = call double @strtod(ptr noundef %29, ptr noundef nonnull %2)
  %31 = fcmp uno double %30, 0.000000e+00
  %32 = bitcast double %30 to i64
  %33 = select i1 %31, i64 1, i64 %32
  %34 = trunc i64 %33 to i32
  tail call fastcc void @note(i32 noundef signext %34)
  %35 = lshr i64 %33, 32
  %36 = trunc nuw i64 %35 to i32
  tail call fastcc void @note(i32 noundef signext %36)
  %37 = load ptr, ptr %2, align 4, !tbaa !6
  %38 = load volatile ptr, ptr %15, align 4, !tbaa !6
  %39 = ptrtoint ptr %37 to i32
  %40 = ptrtoint ptr %38 to i32
  %41 = sub i32 %39, %40
  tail call fastcc void @note(i32 noundef signext %41)
  %42 = load volatile ptr, ptr %15, align 4, !tbaa !6
  %43 = tail call float @strtof(ptr nocapture noundef %42, ptr noundef null)
  %44 = fcmp uno float %43, 0.000000e+00
  %45 = bitcast float %43 to i32
  %46 = select i1 %44, i32 1, i32 %45
  tail call fastcc void @note(i32 noundef signext %46)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2) #24
  %47 = add nuw nsw i32 %14, 1
  %48 = icmp eq i32 %47, 7
  br i1 %48, label %5, label %13, !llvm.loop !23
}

declare dso_local void @exit(i32 noundef signext) local_unnamed_addr #1

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #7

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #7

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #3

declare void @llvm.memset.p0.i32(ptr nocapture writeonly, i8, i32, i1 immarg) #8

declare dso_local i32 @rand() local_unnamed_addr #4

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #9 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

declare dso_local noalias noundef ptr @realloc(ptr allocptr nocapture noundef, i32 noundef signext) local_unnamed_addr #10

declare dso_local void @free(ptr allocptr nocapture noundef) local_unnamed_addr #11

declare dso_local noalias noundef ptr @calloc(i32 noundef signext, i32 noundef signext) local_unnamed_addr #12

declare dso_local noalias noundef ptr @aligned_alloc(i32 allocalign noundef signext, i32 noundef signext) local_unnamed_addr #13

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #3

declare dso_local void @qsort(ptr noundef, i32 noundef signext, i32 noundef signext, ptr nocapture noundef) local_unnamed_addr #2

define internal i32 @compare(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1) #14 {
  %3 = load i32, ptr %0, align 4, !tbaa !2
  %4 = load i32, ptr %1, align 4, !tbaa !2
  %5 = sub nsw i32 %3, %4
  ret i32 %5
}

declare dso_local ptr @bsearch(ptr noundef, ptr noundef, i32 noundef signext, i32 noundef signext, ptr noundef) local_unnamed_addr #4

declare dso_local noalias ptr @strdup(ptr nocapture noundef readonly) local_unnamed_addr #15

declare dso_local ptr @strncpy(ptr noalias noundef returned writeonly, ptr noalias nocapture noundef readonly, i32 noundef signext) local_unnamed_addr #16

declare void @llvm.memmove.p0.p0.i32(ptr nocapture writeonly, ptr nocapture readonly, i32, i1 immarg) #17

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #17

declare dso_local i32 @memcmp(ptr nocapture noundef, ptr nocapture noundef, i32 noundef signext) local_unnamed_addr #18

declare dso_local i32 @strcmp(ptr nocapture noundef, ptr nocapture noundef) local_unnamed_addr #18

declare dso_local ptr @strstr(ptr noundef, ptr nocapture noundef) local_unnamed_addr #18

declare dso_local ptr @strrchr(ptr noundef, i32 noundef signext) local_unnamed_addr #18

declare dso_local i32 @strlen(ptr nocapture noundef) local_unnamed_addr #18

declare dso_local ptr @strcat(ptr noalias noundef returned, ptr noalias nocapture noundef readonly) local_unnamed_addr #16

declare dso_local ptr @strcpy(ptr noalias noundef returned writeonly, ptr noalias nocapture noundef readonly) local_unnamed_addr #16

declare dso_local ptr @strtok(ptr noundef, ptr nocapture noundef readonly) local_unnamed_addr #19

declare dso_local i32 @toupper(i32 noundef signext) local_unnamed_addr #20

declare dso_local ptr @__errno_location() local_unnamed_addr #21

declare dso_local i64 @strtoll(ptr noundef readonly, ptr nocapture noundef, i32 noundef signext) local_unnamed_addr #19

declare dso_local double @strtod(ptr noundef readonly, ptr nocapture noundef) local_unnamed_addr #19

declare dso_local float @strtof(ptr noundef readonly, ptr nocapture noundef) local_unnamed_addr #19

declare dso_local void @div(ptr dead_on_unwind writable sret(%struct.div_t) align 4, i32 noundef signext, i32 noundef signext) local_unnamed_addr #4

declare dso_local i32 @atoi(ptr nocapture noundef) local_unnamed_addr #20

declare i32 @llvm.abs.i32(i32, i1 immarg) #22

attributes #0 = { noreturn nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noreturn "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #9 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { mustprogress nounwind willreturn allockind("realloc") allocsize(1) memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { mustprogress nounwind willreturn allockind("free") memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #12 = { mustprogress nofree nounwind willreturn allockind("alloc,zeroed") allocsize(0,1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #13 = { mustprogress nofree nounwind willreturn allockind("alloc,uninitialized,aligned") allocsize(1) memory(inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #14 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #15 = { mustprogress nofree nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "alloc-family"="malloc" "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #16 = { mustprogress nofree nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #17 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #18 = { mustprogress nofree nounwind willreturn memory(argmem: read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #19 = { mustprogress nofree nounwind willreturn "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #20 = { mustprogress nofree nounwind willreturn memory(read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #21 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #22 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #23 = { noreturn nounwind }
attributes #24 = { nounwind }
attributes #25 = { allocsize(1) }
attributes #26 = { allocsize(0,1) }
attributes #27 = { nounwind willreturn memory(read) }
attributes #28 = { nounwind willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"any pointer", !4, i64 0}
!8 = !{!4, !4, i64 0}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10, !11}
!13 = distinct !{!13, !10, !11}
!14 = distinct !{!14, !10, !11}
!15 = distinct !{!15, !10, !11}
!16 = distinct !{!16, !10, !11}
!17 = distinct !{!17, !10, !11}
!18 = distinct !{!18, !10, !11}
!19 = distinct !{!19, !10, !11}
!20 = !{!21, !3, i64 0}
!21 = !{!"", !3, i64 0, !3, i64 4}
!22 = !{!21, !3, i64 4}
!23 = distinct !{!23, !10, !11}
