source_filename = "libc/descriptors.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.file_status = type { i64, i64, i64, i64, i64, i64, i64 }

define dso_local i32 @open(ptr noundef %0, i32 noundef signext %1, ...) local_unnamed_addr #0 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #8
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = and i32 %1, 256
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %10, label %6

6:
  %7 = load ptr, ptr %3, align 4
  %8 = getelementptr inbounds i8, ptr %7, i32 4
  store ptr %8, ptr %3, align 4
  %9 = load i32, ptr %7, align 4, !tbaa !2
  br label %10

10:
  %11 = phi i32 [ %9, %6 ], [ 0, %2 ]
  call void @llvm.va_end.p0(ptr nonnull %3)
  %12 = call fastcc i32 @open_with(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %11) #9
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #8
  ret i32 %12
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.va_start.p0(ptr) #2

declare void @llvm.va_end.p0(ptr) #2

define internal fastcc i32 @open_with(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) unnamed_addr #3 {
  %4 = and i32 %1, 3
  %5 = icmp eq i32 %4, 3
  br i1 %5, label %6, label %8

6:
  %7 = tail call ptr @__errno_location() #10
  store i32 22, ptr %7, align 4, !tbaa !2
  br label %22

8:
  %9 = icmp ne i32 %4, 1
  %10 = zext i1 %9 to i32
  %11 = icmp eq i32 %4, 0
  %12 = select i1 %11, i32 0, i32 2
  %13 = lshr i32 %1, 1
  %14 = and i32 %13, 4
  %15 = lshr i32 %1, 5
  %16 = and i32 %15, 56
  %17 = or disjoint i32 %14, %16
  %18 = or disjoint i32 %17, %10
  %19 = or disjoint i32 %18, %12
  %20 = ptrtoint ptr %0 to i32
  %21 = tail call i32 @__mdlc_ask(i32 noundef signext 2, i32 noundef signext %20, i32 noundef signext %19, i32 noundef signext %2) #11
  br label %22

22:
  %23 = phi i32 [ -1, %6 ], [ %21, %8 ]
  ret i32 %23
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local i32 @creat(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call fastcc i32 @open_with(ptr noundef %0, i32 noundef signext 769, i32 noundef signext %1) #9
  ret i32 %3
}

define dso_local i32 @close(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = icmp ult i32 %0, 3
  br i1 %2, label %5, label %3

3:
  %4 = tail call i32 @__mdlc_ask(i32 noundef signext 3, i32 noundef signext %0, i32 noundef signext 0, i32 noundef signext 0) #11
  br label %5

5:
  %6 = phi i32 [ %4, %3 ], [ 0, %1 ]
  ret i32 %6
}

define dso_local i32 @read(i32 noundef signext %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = icmp eq i32 %0, 0
  br i1 %4, label %5, label %7

5:
  %6 = tail call i32 @__mdlc_read_input(ptr noundef %1, i32 noundef signext %2) #11
  br label %10

7:
  %8 = ptrtoint ptr %1 to i32
  %9 = tail call i32 @__mdlc_ask(i32 noundef signext 4, i32 noundef signext %0, i32 noundef signext %8, i32 noundef signext %2) #11
  br label %10

10:
  %11 = phi i32 [ %6, %5 ], [ %9, %7 ]
  ret i32 %11
}

define dso_local i32 @write(i32 noundef signext %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = add i32 %0, -3
  %5 = icmp ult i32 %4, -2
  br i1 %5, label %6, label %9

6:
  %7 = ptrtoint ptr %1 to i32
  %8 = tail call i32 @__mdlc_ask(i32 noundef signext 5, i32 noundef signext %0, i32 noundef signext %7, i32 noundef signext %2) #11
  br label %10

9:
  tail call void @__mdlc_write(i32 noundef signext %0, ptr noundef %1, i32 noundef signext %2) #11
  br label %10

10:
  %11 = phi i32 [ %8, %6 ], [ %2, %9 ]
  ret i32 %11
}

declare dso_local i32 @__mdlc_ask(i32 noundef signext, i32 noundef signext, i32 noundef signext, i32 noundef signext) local_unnamed_addr #4

declare dso_local void @__mdlc_write(i32 noundef signext, ptr noundef, i32 noundef signext) local_unnamed_addr #4

define dso_local i32 @lseek(i32 noundef signext %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = tail call i32 @__mdlc_ask(i32 noundef signext 6, i32 noundef signext %0, i32 noundef signext %1, i32 noundef signext %2) #11
  ret i32 %4
}

define dso_local noundef i32 @isatty(i32 noundef signext %0) local_unnamed_addr #5 {
  %2 = tail call ptr @__errno_location() #10
  store i32 25, ptr %2, align 4, !tbaa !2
  ret i32 0
}

declare dso_local ptr @__errno_location() local_unnamed_addr #6

define dso_local range(i32 -1, 1) i32 @stat(ptr noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #0 {
  %3 = tail call fastcc i32 @describe(ptr noundef %0, i32 noundef signext -1, ptr noundef %1) #9
  ret i32 %3
}

define internal fastcc range(i32 -1, 1) i32 @describe(ptr noundef %0, i32 noundef signext %1, ptr nocapture noundef writeonly %2) unnamed_addr #3 {
  %4 = alloca %struct.file_status, align 8
  call void @llvm.lifetime.start.p0(i64 56, ptr nonnull %4) #8
  %5 = ptrtoint ptr %0 to i32
  %6 = ptrtoint ptr %4 to i32
  %7 = call i32 @__mdlc_ask(i32 noundef signext 7, i32 noundef signext %5, i32 noundef signext %1, i32 noundef signext %6) #11
  %8 = icmp slt i32 %7, 0
  br i1 %8, label %56, label %9

9:
  %10 = load i64, ptr %4, align 8, !tbaa !6
  %11 = add i64 %10, 2147483648
  %12 = icmp ult i64 %11, 4294967296
  br i1 %12, label %15, label %13

13:
  %14 = tail call ptr @__errno_location() #10
  store i32 79, ptr %14, align 4, !tbaa !2
  br label %56

15:
  %16 = getelementptr inbounds i8, ptr %4, i32 40
  %17 = load i64, ptr %16, align 8, !tbaa !9
  %18 = trunc i64 %17 to i32
  %19 = getelementptr inbounds i8, ptr %4, i32 48
  %20 = load i64, ptr %19, align 8, !tbaa !10
  %21 = trunc i64 %20 to i32
  %22 = getelementptr inbounds i8, ptr %4, i32 24
  %23 = load i64, ptr %22, align 8, !tbaa !11
  %24 = trunc i64 %23 to i32
  %25 = getelementptr inbounds i8, ptr %4, i32 32
  %26 = load i64, ptr %25, align 8, !tbaa !12
  %27 = trunc i64 %26 to i32
  %28 = trunc i64 %10 to i32
  %29 = getelementptr inbounds i8, ptr %4, i32 8
  %30 = load i64, ptr %29, align 8, !tbaa !13
  %31 = trunc i64 %30 to i32
  %32 = getelementptr inbounds i8, ptr %4, i32 16
  %33 = load i64, ptr %32, align 8, !tbaa !14
  %34 = trunc i64 %33 to i32
  %35 = add i32 %28, 511
  %36 = lshr i32 %35, 9
  store i32 %18, ptr %2, align 4, !tbaa !15
  %37 = getelementptr inbounds i8, ptr %2, i32 4
  call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(12) %37, i8 0, i32 12, i1 false)
  %38 = getelementptr inbounds i8, ptr %2, i32 16
  store i32 %21, ptr %38, align 4, !tbaa !15
  %39 = getelementptr inbounds i8, ptr %2, i32 20
  store i32 %24, ptr %39, align 4, !tbaa !2
  %40 = getelementptr inbounds i8, ptr %2, i32 24
  store i32 %27, ptr %40, align 4, !tbaa !2
  %41 = getelementptr inbounds i8, ptr %2, i32 28
  store i32 0, ptr %41, align 4, !tbaa !2
  %42 = getelementptr inbounds i8, ptr %2, i32 32
  store i32 0, ptr %42, align 4, !tbaa !2
  %43 = getelementptr inbounds i8, ptr %2, i32 36
  store i32 0, ptr %43, align 4, !tbaa !15
  %44 = getelementptr inbounds i8, ptr %2, i32 40
  store i64 0, ptr %44, align 4, !tbaa !17
  %45 = getelementptr inbounds i8, ptr %2, i32 48
  store i32 %28, ptr %45, align 4, !tbaa !15
  %46 = getelementptr inbounds i8, ptr %2, i32 52
  store i32 0, ptr %46, align 4, !tbaa !15
  %47 = getelementptr inbounds i8, ptr %2, i32 56
  store i32 %31, ptr %47, align 4, !tbaa !15
  %48 = getelementptr inbounds i8, ptr %2, i32 60
  store i32 0, ptr %48, align 4, !tbaa !15
  %49 = getelementptr inbounds i8, ptr %2, i32 64
  store i32 %34, ptr %49, align 4, !tbaa !15
  %50 = getelementptr inbounds i8, ptr %2, i32 68
  store i32 0, ptr %50, align 4, !tbaa !15
  %51 = getelementptr inbounds i8, ptr %2, i32 72
  store i32 %34, ptr %51, align 4, !tbaa !15
  %52 = getelementptr inbounds i8, ptr %2, i32 76
  store i32 0, ptr %52, align 4, !tbaa !15
  %53 = getelementptr inbounds i8, ptr %2, i32 80
  store i32 4096, ptr %53, align 4, !tbaa !15
  %54 = getelementptr inbounds i8, ptr %2, i32 84
  store i32 %36, ptr %54, align 4, !tbaa !15
  %55 = getelementptr inbounds i8, ptr %2, i32 88
  call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(56) %55, i8 0, i32 56, i1 false)
  br label %56

56:
  %57 = phi i32 [ -1, %13 ], [ 0, %15 ], [ -1, %3 ]
  call void @llvm.lifetime.end.p0(i64 56, ptr nonnull %4) #8
  ret i32 %57
}

define dso_local range(i32 -1, 1) i32 @fstat(i32 noundef signext %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #0 {
  %3 = tail call fastcc i32 @describe(ptr noundef null, i32 noundef signext %0, ptr noundef %1) #9
  ret i32 %3
}

define dso_local range(i32 -1, 1) i32 @access(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = alloca %struct.file_status, align 8
  call void @llvm.lifetime.start.p0(i64 56, ptr nonnull %3) #8
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %3 to i32
  %6 = call i32 @__mdlc_ask(i32 noundef signext 7, i32 noundef signext %4, i32 noundef signext -1, i32 noundef signext %5) #11
  %7 = icmp slt i32 %6, 0
  br i1 %7, label %19, label %8

8:
  %9 = sext i32 %1 to i64
  %10 = getelementptr inbounds i8, ptr %3, i32 24
  %11 = load i64, ptr %10, align 8, !tbaa !11
  %12 = lshr i64 %11, 6
  %13 = and i64 %12, 7
  %14 = xor i64 %13, -1
  %15 = and i64 %14, %9
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %19, label %17

17:
  %18 = tail call ptr @__errno_location() #10
  store i32 13, ptr %18, align 4, !tbaa !2
  br label %19

19:
  %20 = phi i32 [ -1, %2 ], [ -1, %17 ], [ 0, %8 ]
  call void @llvm.lifetime.end.p0(i64 56, ptr nonnull %3) #8
  ret i32 %20
}

define dso_local i32 @chmod(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = tail call i32 @__mdlc_ask(i32 noundef signext 12, i32 noundef signext %3, i32 noundef signext -1, i32 noundef signext %1) #11
  ret i32 %4
}

define dso_local i32 @fchmod(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call i32 @__mdlc_ask(i32 noundef signext 12, i32 noundef signext 0, i32 noundef signext %0, i32 noundef signext %1) #11
  ret i32 %3
}

define dso_local noundef i32 @chown(ptr nocapture noundef readnone %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #5 {
  %4 = tail call ptr @__errno_location() #10
  store i32 1, ptr %4, align 4, !tbaa !2
  ret i32 -1
}

define dso_local noundef i32 @fchown(i32 noundef signext %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #5 {
  %4 = tail call ptr @__errno_location() #10
  store i32 1, ptr %4, align 4, !tbaa !2
  ret i32 -1
}

define dso_local i32 @utime(ptr noundef %0, ptr noundef readonly %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  %4 = icmp eq ptr %1, null
  br i1 %4, label %5, label %8

5:
  %6 = ptrtoint ptr %0 to i32
  %7 = tail call i32 @__mdlc_ask(i32 noundef signext 13, i32 noundef signext %6, i32 noundef signext 0, i32 noundef signext 0) #11
  br label %18

8:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #8
  %9 = load i32, ptr %1, align 4, !tbaa !18
  %10 = sext i32 %9 to i64
  store i64 %10, ptr %3, align 8, !tbaa !20
  %11 = getelementptr inbounds i8, ptr %3, i32 8
  %12 = getelementptr inbounds i8, ptr %1, i32 4
  %13 = load i32, ptr %12, align 4, !tbaa !21
  %14 = sext i32 %13 to i64
  store i64 %14, ptr %11, align 8, !tbaa !20
  %15 = ptrtoint ptr %0 to i32
  %16 = ptrtoint ptr %3 to i32
  %17 = call i32 @__mdlc_ask(i32 noundef signext 13, i32 noundef signext %15, i32 noundef signext %16, i32 noundef signext 0) #11
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #8
  br label %18

18:
  %19 = phi i32 [ %17, %8 ], [ %7, %5 ]
  ret i32 %19
}

define dso_local i32 @unlink(ptr noundef %0) local_unnamed_addr #0 {
  %2 = ptrtoint ptr %0 to i32
  %3 = tail call i32 @__mdlc_ask(i32 noundef signext 8, i32 noundef signext %2, i32 noundef signext 0, i32 noundef signext 0) #11
  ret i32 %3
}

define dso_local i32 @mkdir(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = tail call i32 @__mdlc_ask(i32 noundef signext 11, i32 noundef signext %3, i32 noundef signext %1, i32 noundef signext 0) #11
  ret i32 %4
}

define dso_local i32 @rmdir(ptr noundef %0) local_unnamed_addr #0 {
  %2 = ptrtoint ptr %0 to i32
  %3 = tail call i32 @__mdlc_ask(i32 noundef signext 9, i32 noundef signext %2, i32 noundef signext 0, i32 noundef signext 0) #11
  ret i32 %3
}

declare dso_local i32 @__mdlc_read_input(ptr noundef, i32 noundef signext) local_unnamed_addr #4

declare void @llvm.memset.p0.i32(ptr nocapture writeonly, i8, i32, i1 immarg) #7

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(write, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #8 = { nounwind }
attributes #9 = { nobuiltin "no-builtins" }
attributes #10 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }
attributes #11 = { nobuiltin nounwind "no-builtins" }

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
!15 = !{!16, !16, i64 0}
!16 = !{!"long", !4, i64 0}
!17 = !{!4, !4, i64 0}
!18 = !{!19, !16, i64 0}
!19 = !{!"utimbuf", !16, i64 0, !16, i64 4}
!20 = !{!8, !8, i64 0}
!21 = !{!19, !16, i64 4}
