source_filename = "libc/malloc.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

@__mdlc_heap_end = external dso_local global [0 x i8], align 1
@__mdlc_heap_limit = dso_local local_unnamed_addr global ptr @__mdlc_heap_end, align 4
@heap_is_open = internal unnamed_addr global i1 false, align 1
@occupied_bins = internal unnamed_addr global i32 0, align 4
@bins = internal unnamed_addr global [32 x ptr] zeroinitializer, align 8
@errno = external dso_local local_unnamed_addr global i32, align 4
@__mdlc_heap_start = external dso_local global [0 x i8], align 1

define dso_local ptr @malloc(i32 noundef %0) local_unnamed_addr #0 {
  %2 = load i1, ptr @heap_is_open, align 1
  br i1 %2, label %18, label %3

3:
  store i1 true, ptr @heap_is_open, align 1
  %4 = and i32 add (i32 ptrtoint (ptr @__mdlc_heap_start to i32), i32 23), -16
  %5 = load ptr, ptr @__mdlc_heap_limit, align 4, !tbaa !2
  %6 = ptrtoint ptr %5 to i32
  %7 = and i32 %6, -16
  %8 = add i32 %4, 16
  %9 = icmp ult i32 %7, %8
  br i1 %9, label %18, label %10

10:
  %11 = inttoptr i32 %4 to ptr
  %12 = getelementptr inbounds i8, ptr %11, i32 -8
  store i32 0, ptr %12, align 8, !tbaa !6
  %13 = sub i32 %7, %4
  %14 = or disjoint i32 %13, 1
  %15 = getelementptr inbounds i8, ptr %11, i32 -4
  store i32 %14, ptr %15, align 4, !tbaa !9
  %16 = getelementptr inbounds i8, ptr %12, i32 %13
  store i32 %13, ptr %16, align 8, !tbaa !6
  %17 = getelementptr inbounds i8, ptr %16, i32 4
  store i32 1, ptr %17, align 4, !tbaa !9
  tail call fastcc void @release(ptr noundef nonnull %12) #7
  br label %18

18:
  %19 = tail call i32 @llvm.umax.i32(i32 %0, i32 1)
  %20 = add nuw i32 %19, 23
  %21 = and i32 %20, -16
  %22 = icmp sgt i32 %0, -1
  %23 = select i1 %22, i32 %21, i32 -1
  %24 = load i32, ptr @occupied_bins, align 4, !tbaa !10
  %25 = lshr i32 %23, 4
  %26 = icmp ult i32 %23, 256
  %27 = tail call range(i32 4, 33) i32 @llvm.ctlz.i32(i32 %25, i1 false)
  %28 = sub nuw nsw i32 43, %27
  %29 = icmp ult i32 %23, 16777216
  %30 = select i1 %29, i32 %28, i32 31
  %31 = select i1 %26, i32 %25, i32 %30
  %32 = shl nsw i32 -1, %31
  %33 = and i32 %24, %32
  %34 = icmp eq i32 %33, 0
  br i1 %34, label %74, label %35

35:
  %36 = phi i32 [ %70, %68 ], [ %33, %18 ]
  %37 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %36, i1 true)
  %38 = getelementptr inbounds [32 x ptr], ptr @bins, i32 0, i32 %37
  %39 = load ptr, ptr %38, align 4, !tbaa !2
  %40 = icmp eq ptr %39, null
  br i1 %40, label %68, label %41

41:
  %42 = phi ptr [ %66, %64 ], [ %39, %35 ]
  %43 = getelementptr inbounds i8, ptr %42, i32 4
  %44 = load i32, ptr %43, align 4, !tbaa !9
  %45 = icmp ult i32 %44, %23
  br i1 %45, label %64, label %46

46:
  %47 = getelementptr inbounds i8, ptr %42, i32 4
  tail call fastcc void @take_from_bin(ptr noundef nonnull %42) #7
  %48 = load i32, ptr %47, align 4, !tbaa !9
  %49 = or i32 %48, 1
  store i32 %49, ptr %47, align 4, !tbaa !9
  %50 = and i32 %48, -2
  %51 = sub i32 %50, %23
  %52 = icmp ugt i32 %51, 15
  br i1 %52, label %53, label %72

53:
  %54 = or i32 %23, 1
  store i32 %54, ptr %47, align 4, !tbaa !9
  %55 = and i32 %23, -2
  %56 = getelementptr inbounds i8, ptr %42, i32 %55
  store i32 %23, ptr %56, align 4, !tbaa !6
  %57 = or i32 %51, 1
  %58 = getelementptr inbounds i8, ptr %56, i32 4
  store i32 %57, ptr %58, align 4, !tbaa !9
  %59 = and i32 %51, -2
  %60 = getelementptr inbounds i8, ptr %56, i32 %59
  store i32 %51, ptr %60, align 4, !tbaa !6
  %61 = load i32, ptr %47, align 4, !tbaa !9
  %62 = and i32 %61, -2
  %63 = getelementptr inbounds i8, ptr %42, i32 %62
  tail call fastcc void @release(ptr noundef nonnull %63) #7
  br label %72

64:
  %65 = getelementptr inbounds i8, ptr %42, i32 8
  %66 = load ptr, ptr %65, align 4, !tbaa !2
  %67 = icmp eq ptr %66, null
  br i1 %67, label %68, label %41, !llvm.loop !11

68:
  %69 = add i32 %36, -1
  %70 = and i32 %69, %36
  %71 = icmp eq i32 %70, 0
  br i1 %71, label %74, label %35, !llvm.loop !14

72:
  %73 = getelementptr inbounds i8, ptr %42, i32 8
  br label %75

74:
  store i32 12, ptr @errno, align 4, !tbaa !10
  br label %75

75:
  %76 = phi ptr [ null, %74 ], [ %73, %72 ]
  ret ptr %76
}

declare i32 @llvm.cttz.i32(i32, i1 immarg) #1

define internal fastcc void @take_from_bin(ptr nocapture noundef readonly %0) unnamed_addr #2 {
  %2 = getelementptr inbounds i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4, !tbaa !9
  %4 = lshr i32 %3, 4
  %5 = icmp ult i32 %3, 256
  %6 = tail call range(i32 4, 33) i32 @llvm.ctlz.i32(i32 %4, i1 false)
  %7 = sub nuw nsw i32 43, %6
  %8 = icmp ult i32 %3, 16777216
  %9 = select i1 %8, i32 %7, i32 31
  %10 = select i1 %5, i32 %4, i32 %9
  %11 = getelementptr inbounds i8, ptr %0, i32 8
  %12 = load ptr, ptr %11, align 4, !tbaa !15
  %13 = icmp eq ptr %12, null
  %14 = getelementptr inbounds i8, ptr %0, i32 12
  %15 = load ptr, ptr %14, align 4, !tbaa !16
  br i1 %13, label %16, label %18

16:
  %17 = icmp eq ptr %15, null
  br i1 %17, label %25, label %23

18:
  %19 = getelementptr inbounds i8, ptr %12, i32 12
  store ptr %15, ptr %19, align 4, !tbaa !16
  %20 = icmp eq ptr %15, null
  br i1 %20, label %21, label %23

21:
  %22 = getelementptr inbounds [32 x ptr], ptr @bins, i32 0, i32 %10
  store ptr %12, ptr %22, align 4, !tbaa !2
  br label %31

23:
  %24 = getelementptr inbounds i8, ptr %15, i32 8
  store ptr %12, ptr %24, align 4, !tbaa !15
  br label %31

25:
  %26 = getelementptr inbounds [32 x ptr], ptr @bins, i32 0, i32 %10
  store ptr null, ptr %26, align 4, !tbaa !2
  %27 = shl nuw i32 1, %10
  %28 = xor i32 %27, -1
  %29 = load i32, ptr @occupied_bins, align 4, !tbaa !10
  %30 = and i32 %29, %28
  store i32 %30, ptr @occupied_bins, align 4, !tbaa !10
  br label %31

31:
  ret void
}

define dso_local void @free(ptr noundef %0) local_unnamed_addr #3 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %5, label %3

3:
  %4 = getelementptr inbounds i8, ptr %0, i32 -8
  tail call fastcc void @release(ptr noundef nonnull %4) #7
  br label %5

5:
  ret void
}

define internal fastcc void @release(ptr noundef %0) unnamed_addr #2 {
  %2 = getelementptr inbounds i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4, !tbaa !9
  %4 = and i32 %3, -2
  %5 = getelementptr inbounds i8, ptr %0, i32 %4
  %6 = load i32, ptr %0, align 4, !tbaa !6
  %7 = sub i32 0, %6
  %8 = getelementptr inbounds i8, ptr %0, i32 %7
  %9 = getelementptr inbounds i8, ptr %5, i32 4
  %10 = load i32, ptr %9, align 4, !tbaa !9
  %11 = and i32 %10, 1
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %16

13:
  tail call fastcc void @take_from_bin(ptr noundef nonnull %5) #7
  %14 = load i32, ptr %9, align 4, !tbaa !9
  %15 = add i32 %14, %4
  br label %16

16:
  %17 = phi i32 [ %4, %1 ], [ %15, %13 ]
  %18 = icmp eq i32 %6, 0
  br i1 %18, label %27, label %19

19:
  %20 = getelementptr inbounds i8, ptr %8, i32 4
  %21 = load i32, ptr %20, align 4, !tbaa !9
  %22 = and i32 %21, 1
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %24, label %27

24:
  tail call fastcc void @take_from_bin(ptr noundef nonnull %8) #7
  %25 = load i32, ptr %20, align 4, !tbaa !9
  %26 = add i32 %25, %17
  br label %27

27:
  %28 = phi i32 [ %17, %19 ], [ %26, %24 ], [ %17, %16 ]
  %29 = phi ptr [ %0, %19 ], [ %8, %24 ], [ %0, %16 ]
  %30 = getelementptr inbounds i8, ptr %29, i32 4
  store i32 %28, ptr %30, align 4, !tbaa !9
  %31 = and i32 %28, -2
  %32 = getelementptr inbounds i8, ptr %29, i32 %31
  store i32 %28, ptr %32, align 4, !tbaa !6
  %33 = lshr i32 %28, 4
  %34 = icmp ult i32 %28, 256
  %35 = tail call range(i32 4, 33) i32 @llvm.ctlz.i32(i32 %33, i1 false)
  %36 = sub nuw nsw i32 43, %35
  %37 = icmp ult i32 %28, 16777216
  %38 = select i1 %37, i32 %36, i32 31
  %39 = select i1 %34, i32 %33, i32 %38
  %40 = getelementptr inbounds i8, ptr %29, i32 12
  store ptr null, ptr %40, align 4, !tbaa !16
  %41 = getelementptr inbounds [32 x ptr], ptr @bins, i32 0, i32 %39
  %42 = load ptr, ptr %41, align 4, !tbaa !2
  %43 = getelementptr inbounds i8, ptr %29, i32 8
  store ptr %42, ptr %43, align 4, !tbaa !15
  %44 = icmp eq ptr %42, null
  br i1 %44, label %47, label %45

45:
  %46 = getelementptr inbounds i8, ptr %42, i32 12
  store ptr %29, ptr %46, align 4, !tbaa !16
  br label %47

47:
  store ptr %29, ptr %41, align 4, !tbaa !2
  %48 = shl nuw i32 1, %39
  %49 = load i32, ptr @occupied_bins, align 4, !tbaa !10
  %50 = or i32 %49, %48
  store i32 %50, ptr @occupied_bins, align 4, !tbaa !10
  ret void
}

define dso_local ptr @calloc(i32 noundef %0, i32 noundef %1) local_unnamed_addr #4 {
  %3 = tail call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %0, i32 %1)
  %4 = extractvalue { i32, i1 } %3, 1
  %5 = extractvalue { i32, i1 } %3, 0
  %6 = select i1 %4, i32 -1, i32 %5
  %7 = tail call ptr @malloc(i32 noundef %6) #7
  %8 = icmp eq ptr %7, null
  br i1 %8, label %11, label %9

9:
  %10 = tail call ptr @memset(ptr noundef nonnull %7, i32 noundef 0, i32 noundef %5) #8
  br label %11

11:
  %12 = phi ptr [ %10, %9 ], [ null, %2 ]
  ret ptr %12
}

declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32) #1

declare dso_local ptr @memset(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #5

define dso_local ptr @realloc(ptr noundef %0, i32 noundef %1) local_unnamed_addr #4 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %4, label %6

4:
  %5 = tail call ptr @malloc(i32 noundef %1) #7
  br label %60

6:
  %7 = getelementptr inbounds i8, ptr %0, i32 -8
  %8 = getelementptr inbounds i8, ptr %0, i32 -4
  %9 = load i32, ptr %8, align 4, !tbaa !9
  %10 = and i32 %9, -2
  %11 = getelementptr inbounds i8, ptr %7, i32 %10
  %12 = tail call i32 @llvm.umax.i32(i32 %1, i32 1)
  %13 = add nuw i32 %12, 23
  %14 = and i32 %13, -16
  %15 = icmp sgt i32 %1, -1
  %16 = select i1 %15, i32 %14, i32 -1
  %17 = icmp ugt i32 %16, %10
  br i1 %17, label %18, label %35

18:
  %19 = getelementptr inbounds i8, ptr %11, i32 4
  %20 = load i32, ptr %19, align 4, !tbaa !9
  %21 = and i32 %20, 1
  %22 = icmp ne i32 %21, 0
  %23 = add i32 %20, %10
  %24 = icmp ugt i32 %16, %23
  %25 = or i1 %22, %24
  br i1 %25, label %35, label %26

26:
  tail call fastcc void @take_from_bin(ptr noundef nonnull %11) #7
  %27 = load i32, ptr %8, align 4, !tbaa !9
  %28 = and i32 %27, -2
  %29 = load i32, ptr %19, align 4, !tbaa !9
  %30 = add i32 %28, %29
  %31 = or i32 %30, 1
  store i32 %31, ptr %8, align 4, !tbaa !9
  %32 = and i32 %30, -2
  %33 = getelementptr inbounds i8, ptr %7, i32 %32
  store i32 %30, ptr %33, align 4, !tbaa !6
  %34 = and i32 %30, -2
  br label %35

35:
  %36 = phi i32 [ %34, %26 ], [ %10, %18 ], [ %10, %6 ]
  %37 = icmp ugt i32 %16, %36
  br i1 %37, label %52, label %38

38:
  %39 = sub i32 %36, %16
  %40 = icmp ugt i32 %39, 15
  br i1 %40, label %41, label %60

41:
  %42 = or i32 %16, 1
  store i32 %42, ptr %8, align 4, !tbaa !9
  %43 = and i32 %16, -2
  %44 = getelementptr inbounds i8, ptr %7, i32 %43
  store i32 %16, ptr %44, align 4, !tbaa !6
  %45 = or i32 %39, 1
  %46 = getelementptr inbounds i8, ptr %44, i32 4
  store i32 %45, ptr %46, align 4, !tbaa !9
  %47 = and i32 %39, -2
  %48 = getelementptr inbounds i8, ptr %44, i32 %47
  store i32 %39, ptr %48, align 4, !tbaa !6
  %49 = load i32, ptr %8, align 4, !tbaa !9
  %50 = and i32 %49, -2
  %51 = getelementptr inbounds i8, ptr %7, i32 %50
  tail call fastcc void @release(ptr noundef nonnull %51) #7
  br label %60

52:
  %53 = tail call ptr @malloc(i32 noundef %1) #7
  %54 = icmp eq ptr %53, null
  br i1 %54, label %60, label %55

55:
  %56 = load i32, ptr %8, align 4, !tbaa !9
  %57 = and i32 %56, -2
  %58 = add i32 %57, -8
  %59 = tail call ptr @memcpy(ptr noundef nonnull %53, ptr noundef nonnull %0, i32 noundef %58) #8
  tail call fastcc void @release(ptr noundef nonnull %7) #7
  br label %60

60:
  %61 = phi ptr [ %5, %4 ], [ %53, %55 ], [ null, %52 ], [ %0, %38 ], [ %0, %41 ]
  ret ptr %61
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #5

define dso_local ptr @aligned_alloc(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %0)
  %4 = icmp eq i32 %3, 1
  br i1 %4, label %6, label %5

5:
  store i32 22, ptr @errno, align 4, !tbaa !10
  br label %60

6:
  %7 = icmp ult i32 %0, 17
  br i1 %7, label %8, label %10

8:
  %9 = tail call ptr @malloc(i32 noundef %1) #7
  br label %60

10:
  %11 = tail call i32 @llvm.umax.i32(i32 %1, i32 1)
  %12 = add nuw i32 %11, 23
  %13 = and i32 %12, -16
  %14 = icmp sgt i32 %1, -1
  %15 = select i1 %14, i32 %13, i32 -1
  %16 = add i32 %0, 16
  %17 = tail call i32 @llvm.uadd.sat.i32(i32 %15, i32 %16)
  %18 = tail call ptr @malloc(i32 noundef %17) #7
  %19 = icmp eq ptr %18, null
  br i1 %19, label %60, label %20

20:
  %21 = getelementptr inbounds i8, ptr %18, i32 -8
  %22 = ptrtoint ptr %18 to i32
  %23 = add i32 %0, 15
  %24 = add i32 %23, %22
  %25 = sub i32 0, %0
  %26 = and i32 %24, %25
  %27 = sub i32 %26, %22
  %28 = getelementptr inbounds i8, ptr %18, i32 -4
  %29 = load i32, ptr %28, align 4, !tbaa !9
  %30 = and i32 %29, -2
  %31 = sub i32 %30, %27
  %32 = or i32 %27, 1
  store i32 %32, ptr %28, align 4, !tbaa !9
  %33 = and i32 %27, -2
  %34 = getelementptr inbounds i8, ptr %21, i32 %33
  store i32 %27, ptr %34, align 4, !tbaa !6
  %35 = or i32 %31, 1
  %36 = getelementptr inbounds i8, ptr %34, i32 4
  store i32 %35, ptr %36, align 4, !tbaa !9
  %37 = and i32 %31, -2
  %38 = getelementptr inbounds i8, ptr %34, i32 %37
  store i32 %31, ptr %38, align 4, !tbaa !6
  %39 = load i32, ptr %28, align 4, !tbaa !9
  %40 = and i32 %39, -2
  %41 = getelementptr inbounds i8, ptr %21, i32 %40
  tail call fastcc void @release(ptr noundef nonnull %21) #7
  %42 = getelementptr inbounds i8, ptr %41, i32 4
  %43 = load i32, ptr %42, align 4, !tbaa !9
  %44 = and i32 %43, -2
  %45 = sub i32 %44, %15
  %46 = icmp ugt i32 %45, 15
  br i1 %46, label %47, label %58

47:
  %48 = or i32 %15, 1
  store i32 %48, ptr %42, align 4, !tbaa !9
  %49 = and i32 %15, -2
  %50 = getelementptr inbounds i8, ptr %41, i32 %49
  store i32 %15, ptr %50, align 4, !tbaa !6
  %51 = or i32 %45, 1
  %52 = getelementptr inbounds i8, ptr %50, i32 4
  store i32 %51, ptr %52, align 4, !tbaa !9
  %53 = and i32 %45, -2
  %54 = getelementptr inbounds i8, ptr %50, i32 %53
  store i32 %45, ptr %54, align 4, !tbaa !6
  %55 = load i32, ptr %42, align 4, !tbaa !9
  %56 = and i32 %55, -2
  %57 = getelementptr inbounds i8, ptr %41, i32 %56
  tail call fastcc void @release(ptr noundef nonnull %57) #7
  br label %58

58:
  %59 = getelementptr inbounds i8, ptr %41, i32 8
  br label %60

60:
  %61 = phi ptr [ null, %5 ], [ %9, %8 ], [ %59, %58 ], [ null, %10 ]
  ret ptr %61
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

declare i32 @llvm.umax.i32(i32, i32) #6

declare i32 @llvm.ctpop.i32(i32) #6

declare i32 @llvm.uadd.sat.i32(i32, i32) #6

attributes #0 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"any pointer", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 0}
!7 = !{!"block", !8, i64 0, !8, i64 4, !3, i64 8, !3, i64 12}
!8 = !{!"int", !4, i64 0}
!9 = !{!7, !8, i64 4}
!10 = !{!8, !8, i64 0}
!11 = distinct !{!11, !12, !13}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!"llvm.loop.unroll.disable"}
!14 = distinct !{!14, !12, !13}
!15 = !{!7, !3, i64 8}
!16 = !{!7, !3, i64 12}
