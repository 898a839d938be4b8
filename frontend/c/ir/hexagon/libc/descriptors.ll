source_filename = "libc/descriptors.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.file_status = type { i64, i64, i64, i64, i64, i64, i64 }

@errno = external dso_local local_unnamed_addr global i32, align 4

define dso_local i32 @open(ptr noundef %0, i32 noundef %1, ...) local_unnamed_addr #0 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #6
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = and i32 %1, 64
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %10, label %6

6:
  %7 = load ptr, ptr %3, align 4
  %8 = getelementptr i8, ptr %7, i32 4
  store ptr %8, ptr %3, align 4
  %9 = load i32, ptr %7, align 4, !tbaa !2
  br label %10

10:
  %11 = phi i32 [ %9, %6 ], [ 0, %2 ]
  call void @llvm.va_end.p0(ptr nonnull %3)
  %12 = call fastcc i32 @open_with(ptr noundef %0, i32 noundef %1, i32 noundef %11) #7
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #6
  ret i32 %12
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.va_start.p0(ptr) #2

declare void @llvm.va_end.p0(ptr) #2

define internal fastcc i32 @open_with(ptr noundef %0, i32 noundef %1, i32 noundef %2) unnamed_addr #3 {
  %4 = and i32 %1, 3
  %5 = icmp eq i32 %4, 3
  br i1 %5, label %6, label %7

6:
  store i32 22, ptr @errno, align 4, !tbaa !2
  br label %27

7:
  %8 = icmp ne i32 %4, 1
  %9 = zext i1 %8 to i32
  %10 = icmp eq i32 %4, 0
  %11 = select i1 %10, i32 0, i32 2
  %12 = lshr i32 %1, 8
  %13 = and i32 %12, 4
  %14 = lshr i32 %1, 5
  %15 = and i32 %14, 16
  %16 = lshr i32 %1, 3
  %17 = and i32 %16, 8
  %18 = lshr i32 %1, 2
  %19 = and i32 %18, 32
  %20 = or disjoint i32 %17, %19
  %21 = or disjoint i32 %20, %15
  %22 = or disjoint i32 %21, %13
  %23 = or disjoint i32 %22, %9
  %24 = or disjoint i32 %23, %11
  %25 = ptrtoint ptr %0 to i32
  %26 = tail call i32 @__mdlc_ask(i8 noundef zeroext 2, i32 noundef %25, i32 noundef %24, i32 noundef %2) #8
  br label %27

27:
  %28 = phi i32 [ -1, %6 ], [ %26, %7 ]
  ret i32 %28
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local i32 @creat(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call fastcc i32 @open_with(ptr noundef %0, i32 noundef 577, i32 noundef %1) #7
  ret i32 %3
}

define dso_local i32 @close(i32 noundef %0) local_unnamed_addr #0 {
  %2 = icmp ult i32 %0, 3
  br i1 %2, label %5, label %3

3:
  %4 = tail call i32 @__mdlc_ask(i8 noundef zeroext 3, i32 noundef %0, i32 noundef 0, i32 noundef 0) #8
  br label %5

5:
  %6 = phi i32 [ %4, %3 ], [ 0, %1 ]
  ret i32 %6
}

define dso_local i32 @read(i32 noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = icmp eq i32 %0, 0
  br i1 %4, label %5, label %7

5:
  %6 = tail call i32 @__mdlc_read_input(ptr noundef %1, i32 noundef %2) #8
  br label %10

7:
  %8 = ptrtoint ptr %1 to i32
  %9 = tail call i32 @__mdlc_ask(i8 noundef zeroext 4, i32 noundef %0, i32 noundef %8, i32 noundef %2) #8
  br label %10

10:
  %11 = phi i32 [ %6, %5 ], [ %9, %7 ]
  ret i32 %11
}

define dso_local i32 @write(i32 noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = add i32 %0, -3
  %5 = icmp ult i32 %4, -2
  br i1 %5, label %6, label %9

6:
  %7 = ptrtoint ptr %1 to i32
  %8 = tail call i32 @__mdlc_ask(i8 noundef zeroext 5, i32 noundef %0, i32 noundef %7, i32 noundef %2) #8
  br label %10

9:
  tail call void @__mdlc_write(i32 noundef %0, ptr noundef %1, i32 noundef %2) #8
  br label %10

10:
  %11 = phi i32 [ %8, %6 ], [ %2, %9 ]
  ret i32 %11
}

declare dso_local i32 @__mdlc_ask(i8 noundef zeroext, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #4

declare dso_local void @__mdlc_write(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #4

define dso_local i32 @lseek(i32 noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @__mdlc_ask(i8 noundef zeroext 6, i32 noundef %0, i32 noundef %1, i32 noundef %2) #8
  ret i32 %4
}

define dso_local noundef i32 @isatty(i32 noundef %0) local_unnamed_addr #5 {
  store i32 25, ptr @errno, align 4, !tbaa !2
  ret i32 0
}

define dso_local range(i32 -1, 1) i32 @stat(ptr noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #0 {
  %3 = tail call fastcc i32 @describe(ptr noundef %0, i32 noundef -1, ptr noundef %1) #7
  ret i32 %3
}

define internal fastcc range(i32 -1, 1) i32 @describe(ptr noundef %0, i32 noundef %1, ptr nocapture noundef writeonly %2) unnamed_addr #3 {
  %4 = alloca %struct.file_status, align 8
  call void @llvm.lifetime.start.p0(i64 56, ptr nonnull %4) #6
  %5 = ptrtoint ptr %0 to i32
  %6 = ptrtoint ptr %4 to i32
  %7 = call i32 @__mdlc_ask(i8 noundef zeroext 7, i32 noundef %5, i32 noundef %1, i32 noundef %6) #8
  %8 = icmp slt i32 %7, 0
  br i1 %8, label %49, label %9

9:
  %10 = load i64, ptr %4, align 8, !tbaa !6
  %11 = trunc i64 %10 to i32
  %12 = sext i32 %11 to i64
  %13 = icmp eq i64 %10, %12
  br i1 %13, label %15, label %14

14:
  store i32 75, ptr @errno, align 4, !tbaa !2
  br label %49

15:
  %16 = getelementptr inbounds i8, ptr %4, i32 40
  %17 = load i64, ptr %16, align 8, !tbaa !9
  %18 = getelementptr inbounds i8, ptr %4, i32 48
  %19 = load i64, ptr %18, align 8, !tbaa !10
  %20 = trunc i64 %19 to i32
  %21 = getelementptr inbounds i8, ptr %4, i32 24
  %22 = load i64, ptr %21, align 8, !tbaa !11
  %23 = trunc i64 %22 to i32
  %24 = getelementptr inbounds i8, ptr %4, i32 32
  %25 = load i64, ptr %24, align 8, !tbaa !12
  %26 = trunc i64 %25 to i32
  %27 = getelementptr inbounds i8, ptr %4, i32 8
  %28 = load i64, ptr %27, align 8, !tbaa !13
  %29 = getelementptr inbounds i8, ptr %4, i32 16
  %30 = load i64, ptr %29, align 8, !tbaa !14
  %31 = add i32 %11, 511
  %32 = lshr i32 %31, 9
  store i64 %17, ptr %2, align 8, !tbaa !15
  %33 = getelementptr inbounds i8, ptr %2, i32 8
  store i32 %20, ptr %33, align 8, !tbaa !16
  %34 = getelementptr inbounds i8, ptr %2, i32 12
  store i32 %23, ptr %34, align 4, !tbaa !2
  %35 = getelementptr inbounds i8, ptr %2, i32 16
  store i32 %26, ptr %35, align 8, !tbaa !2
  %36 = getelementptr inbounds i8, ptr %2, i32 20
  store i32 0, ptr %36, align 4, !tbaa !2
  %37 = getelementptr inbounds i8, ptr %2, i32 24
  store i32 0, ptr %37, align 8, !tbaa !2
  %38 = getelementptr inbounds i8, ptr %2, i32 32
  store i64 0, ptr %38, align 8, !tbaa !15
  %39 = getelementptr inbounds i8, ptr %2, i32 40
  store i32 %11, ptr %39, align 8, !tbaa !16
  %40 = getelementptr inbounds i8, ptr %2, i32 48
  store i64 %28, ptr %40, align 8, !tbaa !15
  %41 = getelementptr inbounds i8, ptr %2, i32 56
  store i32 0, ptr %41, align 8, !tbaa !16
  %42 = getelementptr inbounds i8, ptr %2, i32 64
  store i64 %30, ptr %42, align 8, !tbaa !15
  %43 = getelementptr inbounds i8, ptr %2, i32 72
  store i32 0, ptr %43, align 8, !tbaa !16
  %44 = getelementptr inbounds i8, ptr %2, i32 80
  store i64 %30, ptr %44, align 8, !tbaa !15
  %45 = getelementptr inbounds i8, ptr %2, i32 88
  store i32 0, ptr %45, align 8, !tbaa !16
  %46 = getelementptr inbounds i8, ptr %2, i32 96
  store i32 4096, ptr %46, align 8, !tbaa !16
  %47 = getelementptr inbounds i8, ptr %2, i32 100
  store i32 %32, ptr %47, align 4, !tbaa !16
  %48 = getelementptr inbounds i8, ptr %2, i32 104
  store i64 0, ptr %48, align 8, !tbaa !18
  br label %49

49:
  %50 = phi i32 [ -1, %14 ], [ 0, %15 ], [ -1, %3 ]
  call void @llvm.lifetime.end.p0(i64 56, ptr nonnull %4) #6
  ret i32 %50
}

define dso_local range(i32 -1, 1) i32 @fstat(i32 noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #0 {
  %3 = tail call fastcc i32 @describe(ptr noundef null, i32 noundef %0, ptr noundef %1) #7
  ret i32 %3
}

define dso_local range(i32 -1, 1) i32 @access(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.file_status, align 8
  call void @llvm.lifetime.start.p0(i64 56, ptr nonnull %3) #6
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %3 to i32
  %6 = call i32 @__mdlc_ask(i8 noundef zeroext 7, i32 noundef %4, i32 noundef -1, i32 noundef %5) #8
  %7 = icmp slt i32 %6, 0
  br i1 %7, label %18, label %8

8:
  %9 = sext i32 %1 to i64
  %10 = getelementptr inbounds i8, ptr %3, i32 24
  %11 = load i64, ptr %10, align 8, !tbaa !11
  %12 = lshr i64 %11, 6
  %13 = and i64 %12, 7
  %14 = xor i64 %13, -1
  %15 = and i64 %14, %9
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %18, label %17

17:
  store i32 13, ptr @errno, align 4, !tbaa !2
  br label %18

18:
  %19 = phi i32 [ -1, %2 ], [ -1, %17 ], [ 0, %8 ]
  call void @llvm.lifetime.end.p0(i64 56, ptr nonnull %3) #6
  ret i32 %19
}

define dso_local i32 @chmod(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = tail call i32 @__mdlc_ask(i8 noundef zeroext 12, i32 noundef %3, i32 noundef -1, i32 noundef %1) #8
  ret i32 %4
}

define dso_local i32 @fchmod(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @__mdlc_ask(i8 noundef zeroext 12, i32 noundef 0, i32 noundef %0, i32 noundef %1) #8
  ret i32 %3
}

define dso_local noundef i32 @chown(ptr nocapture noundef readnone %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #5 {
  store i32 1, ptr @errno, align 4, !tbaa !2
  ret i32 -1
}

define dso_local noundef i32 @fchown(i32 noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #5 {
  store i32 1, ptr @errno, align 4, !tbaa !2
  ret i32 -1
}

define dso_local i32 @utime(ptr noundef %0, ptr noundef readonly %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  %4 = icmp eq ptr %1, null
  br i1 %4, label %5, label %8

5:
  %6 = ptrtoint ptr %0 to i32
  %7 = tail call i32 @__mdlc_ask(i8 noundef zeroext 13, i32 noundef %6, i32 noundef 0, i32 noundef 0) #8
  br label %16

8:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #6
  %9 = load i64, ptr %1, align 8, !tbaa !19
  store i64 %9, ptr %3, align 8, !tbaa !15
  %10 = getelementptr inbounds i8, ptr %3, i32 8
  %11 = getelementptr inbounds i8, ptr %1, i32 8
  %12 = load i64, ptr %11, align 8, !tbaa !21
  store i64 %12, ptr %10, align 8, !tbaa !15
  %13 = ptrtoint ptr %0 to i32
  %14 = ptrtoint ptr %3 to i32
  %15 = call i32 @__mdlc_ask(i8 noundef zeroext 13, i32 noundef %13, i32 noundef %14, i32 noundef 0) #8
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #6
  br label %16

16:
  %17 = phi i32 [ %15, %8 ], [ %7, %5 ]
  ret i32 %17
}

define dso_local i32 @unlink(ptr noundef %0) local_unnamed_addr #0 {
  %2 = ptrtoint ptr %0 to i32
  %3 = tail call i32 @__mdlc_ask(i8 noundef zeroext 8, i32 noundef %2, i32 noundef 0, i32 noundef 0) #8
  ret i32 %3
}

define dso_local i32 @mkdir(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = tail call i32 @__mdlc_ask(i8 noundef zeroext 11, i32 noundef %3, i32 noundef %1, i32 noundef 0) #8
  ret i32 %4
}

define dso_local i32 @rmdir(ptr noundef %0) local_unnamed_addr #0 {
  %2 = ptrtoint ptr %0 to i32
  %3 = tail call i32 @__mdlc_ask(i8 noundef zeroext 9, i32 noundef %2, i32 noundef 0, i32 noundef 0) #8
  ret i32 %3
}

declare dso_local i32 @__mdlc_read_input(ptr noundef, i32 noundef) local_unnamed_addr #4

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 0}
!7 = !{!"", !8, i64 0, !8, i64 8, !8, i64 16, !8, i64 24, !8, i64 32, !8, i64 40, !8, i64 48}
!8 = !{!"long long", !4, i64 0}
!9 = !{!7, !8, i64 40}
!10 = !{!7, !8, i64 48}
!11 = !{!7, !8, i64 24}
!12 = !{!7, !8, i64 32}
!13 = !{!7, !8, i64 8}
!14 = !{!7, !8, i64 16}
!15 = !{!8, !8, i64 0}
!16 = !{!17, !17, i64 0}
!17 = !{!"long", !4, i64 0}
!18 = !{!4, !4, i64 0}
!19 = !{!20, !8, i64 0}
!20 = !{!"utimbuf", !8, i64 0, !8, i64 8}
!21 = !{!20, !8, i64 8}
