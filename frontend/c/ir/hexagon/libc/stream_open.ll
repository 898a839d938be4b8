source_filename = "libc/stream_open.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.file_status = type { i64, i64, i64, i64, i64, i64, i64 }
%struct.request = type { i32, i32, [4 x i32] }

@errno = external dso_local local_unnamed_addr global i32, align 4
@tmpnam.own = internal global [20 x i8] zeroinitializer, align 8
@tmpnam.count = internal unnamed_addr global i32 0, align 4
@.str = private unnamed_addr constant [4 x i8] c"~t/\00", align 1
@.str.1 = private unnamed_addr constant [33 x i8] c"0123456789abcdefghijklmnopqrstuv\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"w+x\00", align 1

define dso_local noundef ptr @fopen(ptr noundef %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %6, label %4

4:
  %5 = tail call fastcc ptr @open_stream(ptr noundef nonnull %0, i32 noundef -1, ptr noundef %1) #6
  br label %7

6:
  store i32 14, ptr @errno, align 4, !tbaa !2
  br label %7

7:
  %8 = phi ptr [ %5, %4 ], [ null, %6 ]
  ret ptr %8
}

define internal fastcc noundef ptr @open_stream(ptr noundef %0, i32 noundef %1, ptr nocapture noundef readonly %2) unnamed_addr #1 {
  %4 = tail call ptr @malloc(i32 noundef 24) #7
  %5 = icmp eq ptr %4, null
  br i1 %5, label %10, label %6

6:
  store i64 0, ptr %4, align 4
  %7 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 32, ptr %7, align 4, !tbaa !2
  %8 = getelementptr inbounds i8, ptr %4, i32 12
  tail call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(12) %8, i8 0, i32 12, i1 false)
  %9 = tail call fastcc ptr @connect(ptr noundef nonnull %4, ptr noundef %0, i32 noundef %1, ptr noundef %2) #6
  br label %10

10:
  %11 = phi ptr [ %9, %6 ], [ null, %3 ]
  ret ptr %11
}

define dso_local noundef ptr @fdopen(i32 noundef %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = alloca %struct.file_status, align 8
  call void @llvm.lifetime.start.p0(i64 56, ptr nonnull %3) #8
  %4 = icmp ult i32 %0, 3
  br i1 %4, label %9, label %5

5:
  %6 = ptrtoint ptr %3 to i32
  %7 = call i32 @__mdlc_ask(i8 noundef zeroext 7, i32 noundef 0, i32 noundef %0, i32 noundef %6) #7
  %8 = icmp slt i32 %7, 0
  br i1 %8, label %11, label %9

9:
  %10 = call fastcc ptr @open_stream(ptr noundef null, i32 noundef %0, ptr noundef %1) #6
  br label %11

11:
  %12 = phi ptr [ %10, %9 ], [ null, %5 ]
  call void @llvm.lifetime.end.p0(i64 56, ptr nonnull %3) #8
  ret ptr %12
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare dso_local i32 @__mdlc_ask(i8 noundef zeroext, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

define dso_local noundef ptr @freopen(ptr noundef %0, ptr nocapture noundef readonly %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = icmp eq ptr %0, null
  br i1 %4, label %5, label %20

5:
  %6 = tail call fastcc i32 @read_mode(ptr noundef %1) #6
  %7 = and i32 %6, 3
  %8 = getelementptr inbounds i8, ptr %2, i32 8
  %9 = load i32, ptr %8, align 4, !tbaa !6
  %10 = xor i32 %9, -1
  %11 = and i32 %7, %10
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %28, label %13

13:
  %14 = getelementptr inbounds i8, ptr %2, i32 4
  %15 = load i32, ptr %14, align 4, !tbaa !9
  %16 = icmp ult i32 %15, 3
  br i1 %16, label %19, label %17

17:
  %18 = tail call i32 @__mdlc_ask(i8 noundef zeroext 3, i32 noundef %15, i32 noundef 0, i32 noundef 0) #7
  br label %19

19:
  tail call fastcc void @discard(ptr noundef nonnull %2) #6
  store i32 9, ptr @errno, align 4, !tbaa !2
  br label %30

20:
  %21 = getelementptr inbounds i8, ptr %2, i32 4
  %22 = load i32, ptr %21, align 4, !tbaa !9
  %23 = icmp ult i32 %22, 3
  br i1 %23, label %26, label %24

24:
  %25 = tail call i32 @__mdlc_ask(i8 noundef zeroext 3, i32 noundef %22, i32 noundef 0, i32 noundef 0) #7
  br label %26

26:
  %27 = tail call fastcc ptr @connect(ptr noundef nonnull %2, ptr noundef nonnull %0, i32 noundef -1, ptr noundef %1) #6
  br label %30

28:
  %29 = and i32 %9, -13
  store i32 %29, ptr %8, align 4, !tbaa !6
  br label %30

30:
  %31 = phi ptr [ %27, %26 ], [ %2, %28 ], [ null, %19 ]
  ret ptr %31
}

define internal fastcc i32 @read_mode(ptr nocapture noundef readonly %0) unnamed_addr #4 {
  %2 = load i8, ptr %0, align 1, !tbaa !10
  switch i8 %2, label %7 [
    i8 114, label %4
    i8 119, label %3
    i8 97, label %6
  ]

3:
  br label %4

4:
  %5 = phi i32 [ 26, %3 ], [ 14, %6 ], [ 1, %1 ]
  br label %8

6:
  br label %4

7:
  store i32 22, ptr @errno, align 4, !tbaa !2
  br label %23

8:
  %9 = phi ptr [ %11, %15 ], [ %0, %4 ]
  %10 = phi i32 [ %22, %15 ], [ %5, %4 ]
  %11 = getelementptr inbounds i8, ptr %9, i32 1
  %12 = load i8, ptr %11, align 1, !tbaa !10
  switch i8 %12, label %15 [
    i8 0, label %23
    i8 43, label %13
  ]

13:
  %14 = or i32 %10, 3
  br label %15

15:
  %16 = phi i32 [ %14, %13 ], [ %10, %8 ]
  %17 = icmp ne i8 %12, 120
  %18 = and i32 %16, 8
  %19 = icmp eq i32 %18, 0
  %20 = select i1 %17, i1 true, i1 %19
  %21 = or i32 %16, 32
  %22 = select i1 %20, i32 %16, i32 %21
  br label %8, !llvm.loop !11

23:
  %24 = phi i32 [ 0, %7 ], [ %10, %8 ]
  ret i32 %24
}

define dso_local i32 @fclose(ptr noundef %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4, !tbaa !9
  %4 = icmp ult i32 %3, 3
  br i1 %4, label %7, label %5

5:
  %6 = tail call i32 @__mdlc_ask(i8 noundef zeroext 3, i32 noundef %3, i32 noundef 0, i32 noundef 0) #7
  br label %7

7:
  %8 = phi i32 [ %6, %5 ], [ 0, %1 ]
  tail call fastcc void @discard(ptr noundef nonnull %0) #6
  ret i32 %8
}

define internal fastcc noundef ptr @connect(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr nocapture noundef readonly %3) unnamed_addr #1 {
  %5 = alloca %struct.request, align 4
  %6 = tail call fastcc i32 @read_mode(ptr noundef %3) #6
  %7 = and i32 %6, 1
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %20, label %9

9:
  %10 = getelementptr inbounds i8, ptr %0, i32 20
  %11 = load ptr, ptr %10, align 4, !tbaa !14
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %20

13:
  %14 = tail call ptr @malloc(i32 noundef 1024) #7
  store ptr %14, ptr %10, align 4, !tbaa !14
  %15 = getelementptr inbounds i8, ptr %0, i32 8
  %16 = load i32, ptr %15, align 4, !tbaa !6
  %17 = or i32 %16, 64
  store i32 %17, ptr %15, align 4, !tbaa !6
  %18 = icmp eq ptr %14, null
  %19 = select i1 %18, i32 0, i32 %6
  br label %20

20:
  %21 = phi i32 [ %6, %9 ], [ %6, %4 ], [ %19, %13 ]
  %22 = icmp ne i32 %21, 0
  %23 = icmp ne ptr %1, null
  %24 = and i1 %23, %22
  br i1 %24, label %25, label %28

25:
  %26 = ptrtoint ptr %1 to i32
  %27 = tail call i32 @__mdlc_ask(i8 noundef zeroext 2, i32 noundef %26, i32 noundef %21, i32 noundef 438) #7
  br label %28

28:
  %29 = phi i32 [ %27, %25 ], [ %2, %20 ]
  %30 = icmp eq i32 %21, 0
  %31 = icmp slt i32 %29, 0
  %32 = select i1 %30, i1 true, i1 %31
  br i1 %32, label %33, label %34

33:
  tail call fastcc void @discard(ptr noundef %0) #6
  br label %62

34:
  %35 = and i32 %21, 5
  %36 = icmp eq i32 %35, 4
  br i1 %36, label %37, label %43

37:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %5) #8
  store i32 6, ptr %5, align 4, !tbaa !15
  %38 = getelementptr inbounds i8, ptr %5, i32 4
  store i32 -38, ptr %38, align 4, !tbaa !18
  %39 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 %29, ptr %39, align 4, !tbaa !19
  %40 = getelementptr inbounds i8, ptr %5, i32 12
  store i32 0, ptr %40, align 4, !tbaa !19
  %41 = getelementptr inbounds i8, ptr %5, i32 16
  store i32 2, ptr %41, align 4, !tbaa !19
  %42 = getelementptr inbounds i8, ptr %5, i32 20
  store i32 0, ptr %42, align 4, !tbaa !19
  call void @__mdlc_request(ptr noundef nonnull %5) #7
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %5) #8
  br label %43

43:
  %44 = getelementptr inbounds i8, ptr %0, i32 4
  store i32 %29, ptr %44, align 4, !tbaa !9
  %45 = and i32 %21, 2
  %46 = icmp ne i32 %45, 0
  %47 = icmp ult i32 %29, 3
  %48 = select i1 %46, i1 %47, i1 false
  %49 = select i1 %48, i32 %29, i32 0
  store i32 %49, ptr %0, align 4, !tbaa !20
  %50 = getelementptr inbounds i8, ptr %0, i32 8
  %51 = load i32, ptr %50, align 4, !tbaa !6
  %52 = and i32 %51, 96
  %53 = and i32 %21, 3
  %54 = or disjoint i32 %52, %53
  store i32 %54, ptr %50, align 4, !tbaa !6
  %55 = getelementptr inbounds i8, ptr %0, i32 20
  %56 = load ptr, ptr %55, align 4, !tbaa !14
  %57 = icmp eq ptr %56, null
  br i1 %57, label %62, label %58

58:
  %59 = getelementptr inbounds i8, ptr %56, i32 4
  %60 = getelementptr inbounds i8, ptr %0, i32 16
  store ptr %59, ptr %60, align 4, !tbaa !21
  %61 = getelementptr inbounds i8, ptr %0, i32 12
  store ptr %59, ptr %61, align 4, !tbaa !22
  br label %62

62:
  %63 = phi ptr [ null, %33 ], [ %0, %43 ], [ %0, %58 ]
  ret ptr %63
}

define internal fastcc void @discard(ptr noundef %0) unnamed_addr #1 {
  %2 = getelementptr inbounds i8, ptr %0, i32 8
  %3 = load i32, ptr %2, align 4, !tbaa !6
  %4 = and i32 %3, 64
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %10, label %6

6:
  %7 = getelementptr inbounds i8, ptr %0, i32 20
  %8 = load ptr, ptr %7, align 4, !tbaa !14
  tail call void @free(ptr noundef %8) #7
  %9 = load i32, ptr %2, align 4, !tbaa !6
  br label %10

10:
  %11 = phi i32 [ %9, %6 ], [ %3, %1 ]
  %12 = and i32 %11, 32
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %15, label %14

14:
  tail call void @free(ptr noundef nonnull %0) #7
  br label %17

15:
  store i32 0, ptr %0, align 4, !tbaa !2
  %16 = getelementptr inbounds i8, ptr %0, i32 4
  store i32 -1, ptr %16, align 4, !tbaa !2
  tail call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(16) %2, i8 0, i32 16, i1 false)
  br label %17

17:
  ret void
}

define dso_local i32 @remove(ptr noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.request, align 4
  %3 = alloca %struct.file_status, align 8
  call void @llvm.lifetime.start.p0(i64 56, ptr nonnull %3) #8
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %3 to i32
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #8
  store i32 7, ptr %2, align 4, !tbaa !15
  %6 = getelementptr inbounds i8, ptr %2, i32 4
  store i32 -38, ptr %6, align 4, !tbaa !18
  %7 = getelementptr inbounds i8, ptr %2, i32 8
  store i32 %4, ptr %7, align 4, !tbaa !19
  %8 = getelementptr inbounds i8, ptr %2, i32 12
  store i32 0, ptr %8, align 4, !tbaa !19
  %9 = getelementptr inbounds i8, ptr %2, i32 16
  store i32 %5, ptr %9, align 4, !tbaa !19
  %10 = getelementptr inbounds i8, ptr %2, i32 20
  store i32 0, ptr %10, align 4, !tbaa !19
  call void @__mdlc_request(ptr noundef nonnull %2) #7
  %11 = load i32, ptr %6, align 4, !tbaa !18
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #8
  %12 = icmp eq i32 %11, 0
  %13 = getelementptr inbounds i8, ptr %3, i32 24
  %14 = load i64, ptr %13, align 8
  %15 = and i64 %14, 61440
  %16 = icmp eq i64 %15, 16384
  %17 = select i1 %12, i1 %16, i1 false
  %18 = select i1 %17, i8 9, i8 8
  %19 = call i32 @__mdlc_ask(i8 noundef zeroext %18, i32 noundef %4, i32 noundef 0, i32 noundef 0) #7
  call void @llvm.lifetime.end.p0(i64 56, ptr nonnull %3) #8
  ret i32 %19
}

define dso_local i32 @rename(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = ptrtoint ptr %1 to i32
  %5 = tail call i32 @__mdlc_ask(i8 noundef zeroext 10, i32 noundef %3, i32 noundef %4, i32 noundef 0) #7
  ret i32 %5
}

define dso_local noundef nonnull ptr @tmpnam(ptr noundef %0) local_unnamed_addr #1 {
  %2 = icmp eq ptr %0, null
  %3 = select i1 %2, ptr @tmpnam.own, ptr %0
  %4 = tail call ptr @stpcpy(ptr noundef nonnull %3, ptr noundef nonnull @.str) #7
  %5 = load i32, ptr @tmpnam.count, align 4, !tbaa !2
  br label %8

6:
  store i8 0, ptr %15, align 1, !tbaa !10
  %7 = add i32 %5, 1
  store i32 %7, ptr @tmpnam.count, align 4, !tbaa !2
  ret ptr %3

8:
  %9 = phi i32 [ 15, %1 ], [ %16, %8 ]
  %10 = phi ptr [ %4, %1 ], [ %15, %8 ]
  %11 = lshr i32 %5, %9
  %12 = and i32 %11, 31
  %13 = getelementptr inbounds [33 x i8], ptr @.str.1, i32 0, i32 %12
  %14 = load i8, ptr %13, align 1, !tbaa !10
  %15 = getelementptr inbounds i8, ptr %10, i32 1
  store i8 %14, ptr %10, align 1, !tbaa !10
  %16 = add nsw i32 %9, -5
  %17 = icmp ugt i32 %9, 4
  br i1 %17, label %8, label %6, !llvm.loop !23
}

declare dso_local ptr @stpcpy(ptr noundef, ptr noundef) local_unnamed_addr #3

define dso_local noundef ptr @tmpfile() local_unnamed_addr #0 {
  %1 = alloca %struct.request, align 4
  %2 = alloca [20 x i8], align 8
  call void @llvm.lifetime.start.p0(i64 20, ptr nonnull %2) #8
  %3 = call ptr @tmpnam(ptr noundef nonnull %2) #6
  %4 = call fastcc ptr @open_stream(ptr noundef nonnull %3, i32 noundef -1, ptr noundef nonnull @.str.2) #6
  %5 = icmp eq ptr %4, null
  br i1 %5, label %13, label %6

6:
  %7 = ptrtoint ptr %2 to i32
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %1) #8
  store i32 8, ptr %1, align 4, !tbaa !15
  %8 = getelementptr inbounds i8, ptr %1, i32 4
  store i32 -38, ptr %8, align 4, !tbaa !18
  %9 = getelementptr inbounds i8, ptr %1, i32 8
  store i32 %7, ptr %9, align 4, !tbaa !19
  %10 = getelementptr inbounds i8, ptr %1, i32 12
  store i32 0, ptr %10, align 4, !tbaa !19
  %11 = getelementptr inbounds i8, ptr %1, i32 16
  store i32 0, ptr %11, align 4, !tbaa !19
  %12 = getelementptr inbounds i8, ptr %1, i32 20
  store i32 0, ptr %12, align 4, !tbaa !19
  call void @__mdlc_request(ptr noundef nonnull %1) #7
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %1) #8
  br label %13

13:
  call void @llvm.lifetime.end.p0(i64 20, ptr nonnull %2) #8
  ret ptr %4
}

declare dso_local ptr @malloc(i32 noundef) local_unnamed_addr #3

declare dso_local void @free(ptr noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_request(ptr noundef) local_unnamed_addr #3

declare void @llvm.memset.p0.i32(ptr nocapture writeonly, i8, i32, i1 immarg) #5

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(readwrite, argmem: read, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #6 = { nobuiltin "no-builtins" }
attributes #7 = { nobuiltin nounwind "no-builtins" }
attributes #8 = { nounwind }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !3, i64 8}
!7 = !{!"__mdlc_file", !3, i64 0, !3, i64 4, !3, i64 8, !8, i64 12, !8, i64 16, !8, i64 20}
!8 = !{!"any pointer", !4, i64 0}
!9 = !{!7, !3, i64 4}
!10 = !{!4, !4, i64 0}
!11 = distinct !{!11, !12, !13}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!"llvm.loop.unroll.disable"}
!14 = !{!7, !8, i64 20}
!15 = !{!16, !17, i64 0}
!16 = !{!"", !17, i64 0, !17, i64 4, !4, i64 8}
!17 = !{!"long", !4, i64 0}
!18 = !{!16, !17, i64 4}
!19 = !{!17, !17, i64 0}
!20 = !{!7, !3, i64 0}
!21 = !{!7, !8, i64 16}
!22 = !{!7, !8, i64 12}
!23 = distinct !{!23, !12, !13}
