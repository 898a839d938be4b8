source_filename = "libc/stream_open.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.file_status = type { i64, i64, i64, i64, i64, i64, i64 }
%struct.request = type { i32, i32, [4 x i32] }

@tmpnam.own = internal global [8 x i8] zeroinitializer, align 1
@tmpnam.count = internal unnamed_addr global i32 0, align 4
@.str = private unnamed_addr constant [4 x i8] c"~t/\00", align 1
@.str.1 = private unnamed_addr constant [33 x i8] c"0123456789abcdefghijklmnopqrstuv\00", align 1
@.str.2 = private unnamed_addr constant [4 x i8] c"w+x\00", align 1

define dso_local noundef ptr @fopen(ptr noundef %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = icmp eq ptr %0, null
  br i1 %3, label %6, label %4

4:
  %5 = tail call fastcc ptr @open_stream(ptr noundef nonnull %0, i32 noundef -1, ptr noundef %1) #7
  br label %8

6:
  %7 = tail call ptr @__errno_location() #8
  store i32 14, ptr %7, align 4, !tbaa !5
  br label %8

8:
  %9 = phi ptr [ %5, %4 ], [ null, %6 ]
  ret ptr %9
}

define internal fastcc noundef ptr @open_stream(ptr noundef %0, i32 noundef %1, ptr nocapture noundef readonly %2) unnamed_addr #1 {
  %4 = tail call ptr @malloc(i32 noundef 24) #9
  %5 = icmp eq ptr %4, null
  br i1 %5, label %10, label %6

6:
  store i64 0, ptr %4, align 4
  %7 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 32, ptr %7, align 4, !tbaa !5
  %8 = getelementptr inbounds i8, ptr %4, i32 12
  tail call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(12) %8, i8 0, i32 12, i1 false)
  %9 = tail call fastcc ptr @connect(ptr noundef nonnull %4, ptr noundef %0, i32 noundef %1, ptr noundef %2) #7
  br label %10

10:
  %11 = phi ptr [ %9, %6 ], [ null, %3 ]
  ret ptr %11
}

declare dso_local ptr @__errno_location() local_unnamed_addr #2

define dso_local noundef ptr @fdopen(i32 noundef %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = alloca %struct.file_status, align 8
  call void @llvm.lifetime.start.p0(i64 56, ptr nonnull %3) #10
  %4 = icmp ult i32 %0, 3
  br i1 %4, label %9, label %5

5:
  %6 = ptrtoint ptr %3 to i32
  %7 = call i32 @__mdlc_ask(i32 noundef 7, i32 noundef 0, i32 noundef %0, i32 noundef %6) #9
  %8 = icmp slt i32 %7, 0
  br i1 %8, label %11, label %9

9:
  %10 = call fastcc ptr @open_stream(ptr noundef null, i32 noundef %0, ptr noundef %1) #7
  br label %11

11:
  %12 = phi ptr [ %10, %9 ], [ null, %5 ]
  call void @llvm.lifetime.end.p0(i64 56, ptr nonnull %3) #10
  ret ptr %12
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

declare dso_local i32 @__mdlc_ask(i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #4

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

define dso_local noundef ptr @freopen(ptr noundef %0, ptr nocapture noundef readonly %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = icmp eq ptr %0, null
  br i1 %4, label %5, label %21

5:
  %6 = tail call fastcc i32 @read_mode(ptr noundef %1) #7
  %7 = and i32 %6, 3
  %8 = getelementptr inbounds i8, ptr %2, i32 8
  %9 = load i32, ptr %8, align 4, !tbaa !9
  %10 = xor i32 %9, -1
  %11 = and i32 %7, %10
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %29, label %13

13:
  %14 = getelementptr inbounds i8, ptr %2, i32 4
  %15 = load i32, ptr %14, align 4, !tbaa !12
  %16 = icmp ult i32 %15, 3
  br i1 %16, label %19, label %17

17:
  %18 = tail call i32 @__mdlc_ask(i32 noundef 3, i32 noundef %15, i32 noundef 0, i32 noundef 0) #9
  br label %19

19:
  tail call fastcc void @discard(ptr noundef nonnull %2) #7
  %20 = tail call ptr @__errno_location() #8
  store i32 9, ptr %20, align 4, !tbaa !5
  br label %31

21:
  %22 = getelementptr inbounds i8, ptr %2, i32 4
  %23 = load i32, ptr %22, align 4, !tbaa !12
  %24 = icmp ult i32 %23, 3
  br i1 %24, label %27, label %25

25:
  %26 = tail call i32 @__mdlc_ask(i32 noundef 3, i32 noundef %23, i32 noundef 0, i32 noundef 0) #9
  br label %27

27:
  %28 = tail call fastcc ptr @connect(ptr noundef nonnull %2, ptr noundef nonnull %0, i32 noundef -1, ptr noundef %1) #7
  br label %31

29:
  %30 = and i32 %9, -13
  store i32 %30, ptr %8, align 4, !tbaa !9
  br label %31

31:
  %32 = phi ptr [ %28, %27 ], [ %2, %29 ], [ null, %19 ]
  ret ptr %32
}

define internal fastcc i32 @read_mode(ptr nocapture noundef readonly %0) unnamed_addr #5 {
  %2 = load i8, ptr %0, align 1, !tbaa !13
  switch i8 %2, label %7 [
    i8 114, label %4
    i8 119, label %3
    i8 97, label %6
  ]

3:
  br label %4

4:
  %5 = phi i32 [ 26, %3 ], [ 14, %6 ], [ 1, %1 ]
  br label %9

6:
  br label %4

7:
  %8 = tail call ptr @__errno_location() #8
  store i32 22, ptr %8, align 4, !tbaa !5
  br label %24

9:
  %10 = phi ptr [ %12, %16 ], [ %0, %4 ]
  %11 = phi i32 [ %23, %16 ], [ %5, %4 ]
  %12 = getelementptr inbounds i8, ptr %10, i32 1
  %13 = load i8, ptr %12, align 1, !tbaa !13
  switch i8 %13, label %16 [
    i8 0, label %24
    i8 43, label %14
  ]

14:
  %15 = or i32 %11, 3
  br label %16

16:
  %17 = phi i32 [ %15, %14 ], [ %11, %9 ]
  %18 = icmp ne i8 %13, 120
  %19 = and i32 %17, 8
  %20 = icmp eq i32 %19, 0
  %21 = select i1 %18, i1 true, i1 %20
  %22 = or i32 %17, 32
  %23 = select i1 %21, i32 %17, i32 %22
  br label %9, !llvm.loop !14

24:
  %25 = phi i32 [ 0, %7 ], [ %11, %9 ]
  ret i32 %25
}

define dso_local i32 @fclose(ptr noundef %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4, !tbaa !12
  %4 = icmp ult i32 %3, 3
  br i1 %4, label %7, label %5

5:
  %6 = tail call i32 @__mdlc_ask(i32 noundef 3, i32 noundef %3, i32 noundef 0, i32 noundef 0) #9
  br label %7

7:
  %8 = phi i32 [ %6, %5 ], [ 0, %1 ]
  tail call fastcc void @discard(ptr noundef nonnull %0) #7
  ret i32 %8
}

define internal fastcc noundef ptr @connect(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr nocapture noundef readonly %3) unnamed_addr #1 {
  %5 = alloca %struct.request, align 4
  %6 = tail call fastcc i32 @read_mode(ptr noundef %3) #7
  %7 = and i32 %6, 1
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %20, label %9

9:
  %10 = getelementptr inbounds i8, ptr %0, i32 20
  %11 = load ptr, ptr %10, align 4, !tbaa !17
  %12 = icmp eq ptr %11, null
  br i1 %12, label %13, label %20

13:
  %14 = tail call ptr @malloc(i32 noundef 1024) #9
  store ptr %14, ptr %10, align 4, !tbaa !17
  %15 = getelementptr inbounds i8, ptr %0, i32 8
  %16 = load i32, ptr %15, align 4, !tbaa !9
  %17 = or i32 %16, 64
  store i32 %17, ptr %15, align 4, !tbaa !9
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
  %27 = tail call i32 @__mdlc_ask(i32 noundef 2, i32 noundef %26, i32 noundef %21, i32 noundef 438) #9
  br label %28

28:
  %29 = phi i32 [ %27, %25 ], [ %2, %20 ]
  %30 = icmp eq i32 %21, 0
  %31 = icmp slt i32 %29, 0
  %32 = select i1 %30, i1 true, i1 %31
  br i1 %32, label %33, label %34

33:
  tail call fastcc void @discard(ptr noundef %0) #7
  br label %62

34:
  %35 = and i32 %21, 5
  %36 = icmp eq i32 %35, 4
  br i1 %36, label %37, label %43

37:
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %5) #10
  store i32 6, ptr %5, align 4, !tbaa !18
  %38 = getelementptr inbounds i8, ptr %5, i32 4
  store i32 -38, ptr %38, align 4, !tbaa !21
  %39 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 %29, ptr %39, align 4, !tbaa !22
  %40 = getelementptr inbounds i8, ptr %5, i32 12
  store i32 0, ptr %40, align 4, !tbaa !22
  %41 = getelementptr inbounds i8, ptr %5, i32 16
  store i32 2, ptr %41, align 4, !tbaa !22
  %42 = getelementptr inbounds i8, ptr %5, i32 20
  store i32 0, ptr %42, align 4, !tbaa !22
  call void @__mdlc_request(ptr noundef nonnull %5) #9
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %5) #10
  br label %43

43:
  %44 = getelementptr inbounds i8, ptr %0, i32 4
  store i32 %29, ptr %44, align 4, !tbaa !12
  %45 = and i32 %21, 2
  %46 = icmp ne i32 %45, 0
  %47 = icmp ult i32 %29, 3
  %48 = select i1 %46, i1 %47, i1 false
  %49 = select i1 %48, i32 %29, i32 0
  store i32 %49, ptr %0, align 4, !tbaa !23
  %50 = getelementptr inbounds i8, ptr %0, i32 8
  %51 = load i32, ptr %50, align 4, !tbaa !9
  %52 = and i32 %51, 96
  %53 = and i32 %21, 3
  %54 = or disjoint i32 %52, %53
  store i32 %54, ptr %50, align 4, !tbaa !9
  %55 = getelementptr inbounds i8, ptr %0, i32 20
  %56 = load ptr, ptr %55, align 4, !tbaa !17
  %57 = icmp eq ptr %56, null
  br i1 %57, label %62, label %58

58:
  %59 = getelementptr inbounds i8, ptr %56, i32 4
  %60 = getelementptr inbounds i8, ptr %0, i32 16
  store ptr %59, ptr %60, align 4, !tbaa !24
  %61 = getelementptr inbounds i8, ptr %0, i32 12
  store ptr %59, ptr %61, align 4, !tbaa !25
  br label %62

62:
  %63 = phi ptr [ null, %33 ], [ %0, %43 ], [ %0, %58 ]
  ret ptr %63
}

define internal fastcc void @discard(ptr noundef %0) unnamed_addr #1 {
  %2 = getelementptr inbounds i8, ptr %0, i32 8
  %3 = load i32, ptr %2, align 4, !tbaa !9
  %4 = and i32 %3, 64
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %10, label %6

6:
  %7 = getelementptr inbounds i8, ptr %0, i32 20
  %8 = load ptr, ptr %7, align 4, !tbaa !17
  tail call void @free(ptr noundef %8) #9
  %9 = load i32, ptr %2, align 4, !tbaa !9
  br label %10

10:
  %11 = phi i32 [ %9, %6 ], [ %3, %1 ]
  %12 = and i32 %11, 32
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %15, label %14

14:
  tail call void @free(ptr noundef nonnull %0) #9
  br label %17

15:
  store i32 0, ptr %0, align 4, !tbaa !5
  %16 = getelementptr inbounds i8, ptr %0, i32 4
  store i32 -1, ptr %16, align 4, !tbaa !5
  tail call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(16) %2, i8 0, i32 16, i1 false)
  br label %17

17:
  ret void
}

define dso_local i32 @remove(ptr noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.request, align 4
  %3 = alloca %struct.file_status, align 8
  call void @llvm.lifetime.start.p0(i64 56, ptr nonnull %3) #10
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %3 to i32
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %2) #10
  store i32 7, ptr %2, align 4, !tbaa !18
  %6 = getelementptr inbounds i8, ptr %2, i32 4
  store i32 -38, ptr %6, align 4, !tbaa !21
  %7 = getelementptr inbounds i8, ptr %2, i32 8
  store i32 %4, ptr %7, align 4, !tbaa !22
  %8 = getelementptr inbounds i8, ptr %2, i32 12
  store i32 0, ptr %8, align 4, !tbaa !22
  %9 = getelementptr inbounds i8, ptr %2, i32 16
  store i32 %5, ptr %9, align 4, !tbaa !22
  %10 = getelementptr inbounds i8, ptr %2, i32 20
  store i32 0, ptr %10, align 4, !tbaa !22
  call void @__mdlc_request(ptr noundef nonnull %2) #9
  %11 = load i32, ptr %6, align 4, !tbaa !21
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %2) #10
  %12 = icmp eq i32 %11, 0
  %13 = getelementptr inbounds i8, ptr %3, i32 24
  %14 = load i64, ptr %13, align 8
  %15 = and i64 %14, 61440
  %16 = icmp eq i64 %15, 16384
  %17 = select i1 %12, i1 %16, i1 false
  %18 = select i1 %17, i32 9, i32 8
  %19 = call i32 @__mdlc_ask(i32 noundef %18, i32 noundef %4, i32 noundef 0, i32 noundef 0) #9
  call void @llvm.lifetime.end.p0(i64 56, ptr nonnull %3) #10
  ret i32 %19
}

define dso_local i32 @rename(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = ptrtoint ptr %1 to i32
  %5 = tail call i32 @__mdlc_ask(i32 noundef 10, i32 noundef %3, i32 noundef %4, i32 noundef 0) #9
  ret i32 %5
}

define dso_local noundef nonnull ptr @tmpnam(ptr noundef %0) local_unnamed_addr #1 {
  %2 = icmp eq ptr %0, null
  %3 = select i1 %2, ptr @tmpnam.own, ptr %0
  %4 = tail call ptr @stpcpy(ptr noundef nonnull %3, ptr noundef nonnull @.str) #9
  %5 = load i32, ptr @tmpnam.count, align 4, !tbaa !5
  br label %8

6:
  store i8 0, ptr %15, align 1, !tbaa !13
  %7 = add i32 %5, 1
  store i32 %7, ptr @tmpnam.count, align 4, !tbaa !5
  ret ptr %3

8:
  %9 = phi i32 [ 15, %1 ], [ %16, %8 ]
  %10 = phi ptr [ %4, %1 ], [ %15, %8 ]
  %11 = lshr i32 %5, %9
  %12 = and i32 %11, 31
  %13 = getelementptr inbounds [33 x i8], ptr @.str.1, i32 0, i32 %12
  %14 = load i8, ptr %13, align 1, !tbaa !13
  %15 = getelementptr inbounds i8, ptr %10, i32 1
  store i8 %14, ptr %10, align 1, !tbaa !13
  %16 = add nsw i32 %9, -5
  %17 = icmp ugt i32 %9, 4
  br i1 %17, label %8, label %6, !llvm.loop !26
}

declare dso_local ptr @stpcpy(ptr noundef, ptr noundef) local_unnamed_addr #4

define dso_local noundef ptr @tmpfile() local_unnamed_addr #0 {
  %1 = alloca %struct.request, align 4
  %2 = alloca [8 x i8], align 1
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %2) #10
  %3 = call ptr @tmpnam(ptr noundef nonnull %2) #7
  %4 = call fastcc ptr @open_stream(ptr noundef nonnull %3, i32 noundef -1, ptr noundef nonnull @.str.2) #7
  %5 = icmp eq ptr %4, null
  br i1 %5, label %13, label %6

6:
  %7 = ptrtoint ptr %2 to i32
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %1) #10
  store i32 8, ptr %1, align 4, !tbaa !18
  %8 = getelementptr inbounds i8, ptr %1, i32 4
  store i32 -38, ptr %8, align 4, !tbaa !21
  %9 = getelementptr inbounds i8, ptr %1, i32 8
  store i32 %7, ptr %9, align 4, !tbaa !22
  %10 = getelementptr inbounds i8, ptr %1, i32 12
  store i32 0, ptr %10, align 4, !tbaa !22
  %11 = getelementptr inbounds i8, ptr %1, i32 16
  store i32 0, ptr %11, align 4, !tbaa !22
  %12 = getelementptr inbounds i8, ptr %1, i32 20
  store i32 0, ptr %12, align 4, !tbaa !22
  call void @__mdlc_request(ptr noundef nonnull %1) #9
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %1) #10
  br label %13

13:
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %2) #10
  ret ptr %4
}

declare dso_local ptr @malloc(i32 noundef) local_unnamed_addr #4

declare dso_local void @free(ptr noundef) local_unnamed_addr #4

declare dso_local void @__mdlc_request(ptr noundef) local_unnamed_addr #4

declare void @llvm.memset.p0.i32(ptr nocapture writeonly, i8, i32, i1 immarg) #6

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nofree noinline nosync nounwind memory(readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }
attributes #9 = { nobuiltin nounwind "no-builtins" }
attributes #10 = { nounwind }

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
!9 = !{!10, !6, i64 8}
!10 = !{!"__mdlc_file", !6, i64 0, !6, i64 4, !6, i64 8, !11, i64 12, !11, i64 16, !11, i64 20}
!11 = !{!"any pointer", !7, i64 0}
!12 = !{!10, !6, i64 4}
!13 = !{!7, !7, i64 0}
!14 = distinct !{!14, !15, !16}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{!"llvm.loop.unroll.disable"}
!17 = !{!10, !11, i64 20}
!18 = !{!19, !20, i64 0}
!19 = !{!"", !20, i64 0, !20, i64 4, !7, i64 8}
!20 = !{!"long", !7, i64 0}
!21 = !{!19, !20, i64 4}
!22 = !{!20, !20, i64 0}
!23 = !{!10, !6, i64 0}
!24 = !{!10, !11, i64 16}
!25 = !{!10, !11, i64 12}
!26 = distinct !{!26, !15, !16}
