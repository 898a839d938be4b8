source_filename = "libc/malloc.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@heap_is_open = internal unnamed_addr global i1 false, align 1
@occupied_bins = internal unnamed_addr global i32 0, align 4
@bins = internal unnamed_addr global [32 x ptr] zeroinitializer, align 4
@__mdlc_heap_start = external dso_local global [0 x i8], align 1
@__mdlc_heap_end = external dso_local global [0 x i8], align 1

define dso_local ptr @malloc(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = load i1, ptr @heap_is_open, align 1
  br i1 %2, label %16, label %3

3:
  store i1 true, ptr @heap_is_open, align 1
  %4 = and i32 add (i32 ptrtoint (ptr @__mdlc_heap_start to i32), i32 23), -16
  %5 = and i32 ptrtoint (ptr @__mdlc_heap_end to i32), -16
  %6 = add i32 %4, 16
  %7 = icmp ult i32 %5, %6
  br i1 %7, label %16, label %8

8:
  %9 = inttoptr i32 %4 to ptr
  %10 = getelementptr inbounds i8, ptr %9, i32 -8
  store i32 0, ptr %10, align 8, !tbaa !2
  %11 = sub i32 %5, %4
  %12 = or disjoint i32 %11, 1
  %13 = getelementptr inbounds i8, ptr %9, i32 -4
  store i32 %12, ptr %13, align 4, !tbaa !8
  %14 = getelementptr inbounds i8, ptr %10, i32 %11
  store i32 %11, ptr %14, align 8, !tbaa !2
  %15 = getelementptr inbounds i8, ptr %14, i32 4
  store i32 1, ptr %15, align 4, !tbaa !8
  tail call fastcc void @release(ptr noundef nonnull %10) #8
  br label %16

16:
  %17 = tail call i32 @llvm.umax.i32(i32 %0, i32 1)
  %18 = add nuw i32 %17, 23
  %19 = and i32 %18, -16
  %20 = icmp sgt i32 %0, -1
  %21 = select i1 %20, i32 %19, i32 -1
  %22 = load i32, ptr @occupied_bins, align 4, !tbaa !9
  %23 = lshr i32 %21, 4
  %24 = icmp ult i32 %21, 256
  %25 = tail call range(i32 4, 33) i32 @llvm.ctlz.i32(i32 %23, i1 false)
  %26 = sub nuw nsw i32 43, %25
  %27 = icmp ult i32 %21, 16777216
  %28 = select i1 %27, i32 %26, i32 31
  %29 = select i1 %24, i32 %23, i32 %28
  %30 = shl nsw i32 -1, %29
  %31 = and i32 %22, %30
  %32 = icmp eq i32 %31, 0
  br i1 %32, label %72, label %33

33:
  %34 = phi i32 [ %68, %66 ], [ %31, %16 ]
  %35 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %34, i1 true)
  %36 = getelementptr inbounds [32 x ptr], ptr @bins, i32 0, i32 %35
  %37 = load ptr, ptr %36, align 4, !tbaa !10
  %38 = icmp eq ptr %37, null
  br i1 %38, label %66, label %39

39:
  %40 = phi ptr [ %64, %62 ], [ %37, %33 ]
  %41 = getelementptr inbounds i8, ptr %40, i32 4
  %42 = load i32, ptr %41, align 4, !tbaa !8
  %43 = icmp ult i32 %42, %21
  br i1 %43, label %62, label %44

44:
  %45 = getelementptr inbounds i8, ptr %40, i32 4
  tail call fastcc void @take_from_bin(ptr noundef nonnull %40) #8
  %46 = load i32, ptr %45, align 4, !tbaa !8
  %47 = or i32 %46, 1
  store i32 %47, ptr %45, align 4, !tbaa !8
  %48 = and i32 %46, -2
  %49 = sub i32 %48, %21
  %50 = icmp ugt i32 %49, 15
  br i1 %50, label %51, label %70

51:
  %52 = or i32 %21, 1
  store i32 %52, ptr %45, align 4, !tbaa !8
  %53 = and i32 %21, -2
  %54 = getelementptr inbounds i8, ptr %40, i32 %53
  store i32 %21, ptr %54, align 4, !tbaa !2
  %55 = or i32 %49, 1
  %56 = getelementptr inbounds i8, ptr %54, i32 4
  store i32 %55, ptr %56, align 4, !tbaa !8
  %57 = and i32 %49, -2
  %58 = getelementptr inbounds i8, ptr %54, i32 %57
  store i32 %49, ptr %58, align 4, !tbaa !2
  %59 = load i32, ptr %45, align 4, !tbaa !8
  %60 = and i32 %59, -2
  %61 = getelementptr inbounds i8, ptr %40, i32 %60
  tail call fastcc void @release(ptr noundef nonnull %61) #8
  br label %70

62:
  %63 = getelementptr inbounds i8, ptr %40, i32 8
  %64 = load ptr, ptr %63, align 4, !tbaa !10
  %65 = icmp eq ptr %64, null
  br i1 %65, label %66, label %39, !llvm.loop !11

66:
  %67 = add i32 %34, -1
  %68 = and i32 %67, %34
  %69 = icmp eq i32 %68, 0
  br i1 %69, label %72, label %33, !llvm.loop !14

70:
  %71 = getelementptr inbounds i8, ptr %40, i32 8
  br label %74

72:
  %73 = tail call ptr @__errno_location() #9
  store i32 12, ptr %73, align 4, !tbaa !9
  br label %74

74:
  %75 = phi ptr [ null, %72 ], [ %71, %70 ]
  ret ptr %75
}

declare i32 @llvm.cttz.i32(i32, i1 immarg) #1

define internal fastcc void @take_from_bin(ptr nocapture noundef readonly %0) unnamed_addr #2 {
  %2 = getelementptr inbounds i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4, !tbaa !8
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
  store ptr %12, ptr %22, align 4, !tbaa !10
  br label %31

23:
  %24 = getelementptr inbounds i8, ptr %15, i32 8
  store ptr %12, ptr %24, align 4, !tbaa !15
  br label %31

25:
  %26 = getelementptr inbounds [32 x ptr], ptr @bins, i32 0, i32 %10
  store ptr null, ptr %26, align 4, !tbaa !10
  %27 = shl nuw i32 1, %10
  %28 = xor i32 %27, -1
  %29 = load i32, ptr @occupied_bins, align 4, !tbaa !9
  %30 = and i32 %29, %28
  store i32 %30, ptr @occupied_bins, align 4, !tbaa !9
  br label %31

31:
  ret void
}

declare dso_local ptr @__errno_location() local_unnamed_addr #3

define dso_local void @free(ptr noundef %0) local_unnamed_addr #4 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %5, label %3

3:
  %4 = getelementptr inbounds i8, ptr %0, i32 -8
  tail call fastcc void @release(ptr noundef nonnull %4) #8
  br label %5

5:
  ret void
}

define internal fastcc void @release(ptr noundef %0) unnamed_addr #2 {
  %2 = getelementptr inbounds i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4, !tbaa !8
  %4 = and i32 %3, -2
  %5 = getelementptr inbounds i8, ptr %0, i32 %4
  %6 = load i32, ptr %0, align 4, !tbaa !2
  %7 = sub i32 0, %6
  %8 = getelementptr inbounds i8, ptr %0, i32 %7
  %9 = getelementptr inbounds i8, ptr %5, i32 4
  %10 = load i32, ptr %9, align 4, !tbaa !8
  %11 = and i32 %10, 1
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %16

13:
  tail call fastcc void @take_from_bin(ptr noundef nonnull %5) #8
  %14 = load i32, ptr %9, align 4, !tbaa !8
  %15 = add i32 %14, %4
  br label %16

16:
  %17 = phi i32 [ %4, %1 ], [ %15, %13 ]
  %18 = icmp eq i32 %6, 0
  br i1 %18, label %27, label %19

19:
  %20 = getelementptr inbounds i8, ptr %8, i32 4
  %21 = load i32, ptr %20, align 4, !tbaa !8
  %22 = and i32 %21, 1
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %24, label %27

24:
  tail call fastcc void @take_from_bin(ptr noundef nonnull %8) #8
  %25 = load i32, ptr %20, align 4, !tbaa !8
  %26 = add i32 %25, %17
  br label %27

27:
  %28 = phi i32 [ %17, %19 ], [ %26, %24 ], [ %17, %16 ]
  %29 = phi ptr [ %0, %19 ], [ %8, %24 ], [ %0, %16 ]
  %30 = getelementptr inbounds i8, ptr %29, i32 4
  store i32 %28, ptr %30, align 4, !tbaa !8
  %31 = and i32 %28, -2
  %32 = getelementptr inbounds i8, ptr %29, i32 %31
  store i32 %28, ptr %32, align 4, !tbaa !2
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
  %42 = load ptr, ptr %41, align 4, !tbaa !10
  %43 = getelementptr inbounds i8, ptr %29, i32 8
  store ptr %42, ptr %43, align 4, !tbaa !15
  %44 = icmp eq ptr %42, null
  br i1 %44, label %47, label %45

45:
  %46 = getelementptr inbounds i8, ptr %42, i32 12
  store ptr %29, ptr %46, align 4, !tbaa !16
  br label %47

47:
  store ptr %29, ptr %41, align 4, !tbaa !10
  %48 = shl nuw i32 1, %39
  %49 = load i32, ptr @occupied_bins, align 4, !tbaa !9
  %50 = or i32 %49, %48
  store i32 %50, ptr @occupied_bins, align 4, !tbaa !9
  ret void
}

define dso_local ptr @calloc(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #5 {
  %3 = tail call { i32, i1 } @llvm.umul.with.overflow.i32(i32 %0, i32 %1)
  %4 = extractvalue { i32, i1 } %3, 1
  %5 = extractvalue { i32, i1 } %3, 0
  %6 = select i1 %4, i32 -1, i32 %5
  %7 = tail call ptr @malloc(i32 noundef signext %6) #8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %11, label %9

9:
  %10 = tail call ptr @memset(ptr noundef nonnull %7, i32 noundef signext 0, i32 noundef signext %5) #10
  br label %11

11:
  %12 = phi ptr [ %10, %9 ], [ null, %2 ]
  ret ptr %12
}

declare { i32, i1 } @llvm.umul.with.overflow.i32(i32, i32) #1

declare dso_local ptr @memset(ptr noundef, i32 noundef signext, i32 noundef signext) local_unnamed_addr #6

define dso_local ptr @realloc(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #5 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %4, label %6

4:
  %5 = tail call ptr @malloc(i32 noundef signext %1) #8
  br label %60

6:
  %7 = getelementptr inbounds i8, ptr %0, i32 -8
  %8 = getelementptr inbounds i8, ptr %0, i32 -4
  %9 = load i32, ptr %8, align 4, !tbaa !8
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
  %20 = load i32, ptr %19, align 4, !tbaa !8
  %21 = and i32 %20, 1
  %22 = icmp ne i32 %21, 0
  %23 = add i32 %20, %10
  %24 = icmp ugt i32 %16, %23
  %25 = or i1 %22, %24
  br i1 %25, label %35, label %26

26:
  tail call fastcc void @take_from_bin(ptr noundef nonnull %11) #8
  %27 = load i32, ptr %8, align 4, !tbaa !8
  %28 = and i32 %27, -2
  %29 = load i32, ptr %19, align 4, !tbaa !8
  %30 = add i32 %28, %29
  %31 = or i32 %30, 1
  store i32 %31, ptr %8, align 4, !tbaa !8
  %32 = and i32 %30, -2
  %33 = getelementptr inbounds i8, ptr %7, i32 %32
  store i32 %30, ptr %33, align 4, !tbaa !2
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
  store i32 %42, ptr %8, align 4, !tbaa !8
  %43 = and i32 %16, -2
  %44 = getelementptr inbounds i8, ptr %7, i32 %43
  store i32 %16, ptr %44, align 4, !tbaa !2
  %45 = or i32 %39, 1
  %46 = getelementptr inbounds i8, ptr %44, i32 4
  store i32 %45, ptr %46, align 4, !tbaa !8
  %47 = and i32 %39, -2
  %48 = getelementptr inbounds i8, ptr %44, i32 %47
  store i32 %39, ptr %48, align 4, !tbaa !2
  %49 = load i32, ptr %8, align 4, !tbaa !8
  %50 = and i32 %49, -2
  %51 = getelementptr inbounds i8, ptr %7, i32 %50
  tail call fastcc void @release(ptr noundef nonnull %51) #8
  br label %60

52:
  %53 = tail call ptr @malloc(i32 noundef signext %1) #8
  %54 = icmp eq ptr %53, null
  br i1 %54, label %60, label %55

55:
  %56 = load i32, ptr %8, align 4, !tbaa !8
  %57 = and i32 %56, -2
  %58 = add i32 %57, -8
  %59 = tail call ptr @memcpy(ptr noundef nonnull %53, ptr noundef nonnull %0, i32 noundef signext %58) #10
  tail call fastcc void @release(ptr noundef nonnull %7) #8
  br label %60

60:
  %61 = phi ptr [ %5, %4 ], [ %53, %55 ], [ null, %52 ], [ %0, %38 ], [ %0, %41 ]
  ret ptr %61
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #6

define dso_local ptr @aligned_alloc(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %0)
  %4 = icmp eq i32 %3, 1
  br i1 %4, label %7, label %5

5:
  %6 = tail call ptr @__errno_location() #9
  store i32 22, ptr %6, align 4, !tbaa !9
  br label %61

7:
  %8 = icmp ult i32 %0, 17
  br i1 %8, label %9, label %11

9:
  %10 = tail call ptr @malloc(i32 noundef signext %1) #8
  br label %61

11:
  %12 = tail call i32 @llvm.umax.i32(i32 %1, i32 1)
  %13 = add nuw i32 %12, 23
  %14 = and i32 %13, -16
  %15 = icmp sgt i32 %1, -1
  %16 = select i1 %15, i32 %14, i32 -1
  %17 = add i32 %0, 16
  %18 = tail call i32 @llvm.uadd.sat.i32(i32 %16, i32 %17)
  %19 = tail call ptr @malloc(i32 noundef signext %18) #8
  %20 = icmp eq ptr %19, null
  br i1 %20, label %61, label %21

21:
  %22 = getelementptr inbounds i8, ptr %19, i32 -8
  %23 = ptrtoint ptr %19 to i32
  %24 = add i32 %0, 15
  %25 = add i32 %24, %23
  %26 = sub i32 0, %0
  %27 = and i32 %25, %26
  %28 = sub i32 %27, %23
  %29 = getelementptr inbounds i8, ptr %19, i32 -4
  %30 = load i32, ptr %29, align 4, !tbaa !8
  %31 = and i32 %30, -2
  %32 = sub i32 %31, %28
  %33 = or i32 %28, 1
  store i32 %33, ptr %29, align 4, !tbaa !8
  %34 = and i32 %28, -2
  %35 = getelementptr inbounds i8, ptr %22, i32 %34
  store i32 %28, ptr %35, align 4, !tbaa !2
  %36 = or i32 %32, 1
  %37 = getelementptr inbounds i8, ptr %35, i32 4
  store i32 %36, ptr %37, align 4, !tbaa !8
  %38 = and i32 %32, -2
  %39 = getelementptr inbounds i8, ptr %35, i32 %38
  store i32 %32, ptr %39, align 4, !tbaa !2
  %40 = load i32, ptr %29, align 4, !tbaa !8
  %41 = and i32 %40, -2
  %42 = getelementptr inbounds i8, ptr %22, i32 %41
  tail call fastcc void @release(ptr noundef nonnull %22) #8
  %43 = getelementptr inbounds i8, ptr %42, i32 4
  %44 = load i32, ptr %43, align 4, !tbaa !8
  %45 = and i32 %44, -2
  %46 = sub i32 %45, %16
  %47 = icmp ugt i32 %46, 15
  br i1 %47, label %48, label %59

48:
  %49 = or i32 %16, 1
  store i32 %49, ptr %43, align 4, !tbaa !8
  %50 = and i32 %16, -2
  %51 = getelementptr inbounds i8, ptr %42, i32 %50
  store i32 %16, ptr %51, align 4, !tbaa !2
  %52 = or i32 %46, 1
  %53 = getelementptr inbounds i8, ptr %51, i32 4
  store i32 %52, ptr %53, align 4, !tbaa !8
  %54 = and i32 %46, -2
  %55 = getelementptr inbounds i8, ptr %51, i32 %54
  store i32 %46, ptr %55, align 4, !tbaa !2
  %56 = load i32, ptr %43, align 4, !tbaa !8
  %57 = and i32 %56, -2
  %58 = getelementptr inbounds i8, ptr %42, i32 %57
  tail call fastcc void @release(ptr noundef nonnull %58) #8
  br label %59

59:
  %60 = getelementptr inbounds i8, ptr %42, i32 8
  br label %61

61:
  %62 = phi ptr [ null, %5 ], [ %10, %9 ], [ %60, %59 ], [ null, %11 ]
  ret ptr %62
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

declare i32 @llvm.umax.i32(i32, i32) #7

declare i32 @llvm.ctpop.i32(i32) #7

declare i32 @llvm.uadd.sat.i32(i32, i32) #7

attributes #0 = { nofree nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nobuiltin "no-builtins" }
attributes #9 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }
attributes #10 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"block", !4, i64 0, !4, i64 4, !7, i64 8, !7, i64 12}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!"any pointer", !5, i64 0}
!8 = !{!3, !4, i64 4}
!9 = !{!4, !4, i64 0}
!10 = !{!7, !7, i64 0}
!11 = distinct !{!11, !12, !13}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!"llvm.loop.unroll.disable"}
!14 = distinct !{!14, !12, !13}
!15 = !{!3, !7, i64 8}
!16 = !{!3, !7, i64 12}
