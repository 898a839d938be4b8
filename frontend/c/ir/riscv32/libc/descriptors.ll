source_filename = "libc/descriptors.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.file_status = type { i64, i64, i64, i64, i64, i64, i64 }

define dso_local i32 @open(ptr noundef %0, i32 noundef %1, ...) local_unnamed_addr #0 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #7
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = and i32 %1, 64
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %10, label %6

6:
  %7 = load ptr, ptr %3, align 4
  %8 = getelementptr inbounds i8, ptr %7, i32 4
  store ptr %8, ptr %3, align 4
  %9 = load i32, ptr %7, align 4, !tbaa !5
  br label %10

10:
  %11 = phi i32 [ %9, %6 ], [ 0, %2 ]
  call void @llvm.va_end.p0(ptr nonnull %3)
  %12 = call fastcc i32 @open_with(ptr noundef %0, i32 noundef %1, i32 noundef %11) #8
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #7
  ret i32 %12
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.va_start.p0(ptr) #2

declare void @llvm.va_end.p0(ptr) #2

define internal fastcc i32 @open_with(ptr noundef %0, i32 noundef %1, i32 noundef %2) unnamed_addr #3 {
  %4 = and i32 %1, 3
  %5 = icmp eq i32 %4, 3
  br i1 %5, label %6, label %8

6:
  %7 = tail call ptr @__errno_location() #9
  store i32 22, ptr %7, align 4, !tbaa !5
  br label %28

8:
  %9 = icmp ne i32 %4, 1
  %10 = zext i1 %9 to i32
  %11 = icmp eq i32 %4, 0
  %12 = select i1 %11, i32 0, i32 2
  %13 = lshr i32 %1, 8
  %14 = and i32 %13, 4
  %15 = lshr i32 %1, 5
  %16 = and i32 %15, 16
  %17 = lshr i32 %1, 3
  %18 = and i32 %17, 8
  %19 = lshr i32 %1, 6
  %20 = and i32 %19, 32
  %21 = or disjoint i32 %18, %20
  %22 = or disjoint i32 %21, %16
  %23 = or disjoint i32 %22, %14
  %24 = or disjoint i32 %23, %10
  %25 = or disjoint i32 %24, %12
  %26 = ptrtoint ptr %0 to i32
  %27 = tail call i32 @__mdlc_ask(i32 noundef 2, i32 noundef %26, i32 noundef %25, i32 noundef %2) #10
  br label %28

28:
  %29 = phi i32 [ -1, %6 ], [ %27, %8 ]
  ret i32 %29
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local i32 @creat(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call fastcc i32 @open_with(ptr noundef %0, i32 noundef 577, i32 noundef %1) #8
  ret i32 %3
}

define dso_local i32 @close(i32 noundef %0) local_unnamed_addr #0 {
  %2 = icmp ult i32 %0, 3
  br i1 %2, label %5, label %3

3:
  %4 = tail call i32 @__mdlc_ask(i32 noundef 3, i32 noundef %0, i32 noundef 0, i32 noundef 0) #10
  br label %5

5:
  %6 = phi i32 [ %4, %3 ], [ 0, %1 ]
  ret i32 %6
}

define dso_local i32 @read(i32 noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = icmp eq i32 %0, 0
  br i1 %4, label %5, label %7

5:
  %6 = tail call i32 @__mdlc_read_input(ptr noundef %1, i32 noundef %2) #10
  br label %10

7:
  %8 = ptrtoint ptr %1 to i32
  %9 = tail call i32 @__mdlc_ask(i32 noundef 4, i32 noundef %0, i32 noundef %8, i32 noundef %2) #10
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
  %8 = tail call i32 @__mdlc_ask(i32 noundef 5, i32 noundef %0, i32 noundef %7, i32 noundef %2) #10
  br label %10

9:
  tail call void @__mdlc_write(i32 noundef %0, ptr noundef %1, i32 noundef %2) #10
  br label %10

10:
  %11 = phi i32 [ %8, %6 ], [ %2, %9 ]
  ret i32 %11
}

declare dso_local i32 @__mdlc_ask(i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #4

declare dso_local void @__mdlc_write(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #4

define dso_local i32 @lseek(i32 noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @__mdlc_ask(i32 noundef 6, i32 noundef %0, i32 noundef %1, i32 noundef %2) #10
  ret i32 %4
}

define dso_local noundef i32 @isatty(i32 noundef %0) local_unnamed_addr #5 {
  %2 = tail call ptr @__errno_location() #9
  store i32 25, ptr %2, align 4, !tbaa !5
  ret i32 0
}

declare dso_local ptr @__errno_location() local_unnamed_addr #6

define dso_local range(i32 -1, 1) i32 @stat(ptr noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #0 {
  %3 = tail call fastcc i32 @describe(ptr noundef %0, i32 noundef -1, ptr noundef %1) #8
  ret i32 %3
}

define internal fastcc range(i32 -1, 1) i32 @describe(ptr noundef %0, i32 noundef %1, ptr nocapture noundef writeonly %2) unnamed_addr #3 {
  %4 = alloca %struct.file_status, align 8
  call void @llvm.lifetime.start.p0(i64 56, ptr nonnull %4) #7
  %5 = ptrtoint ptr %0 to i32
  %6 = ptrtoint ptr %4 to i32
  %7 = call i32 @__mdlc_ask(i32 noundef 7, i32 noundef %5, i32 noundef %1, i32 noundef %6) #10
  %8 = icmp slt i32 %7, 0
  br i1 %8, label %51, label %9

9:
  %10 = load i64, ptr %4, align 8, !tbaa !9
  %11 = trunc i64 %10 to i32
  %12 = sext i32 %11 to i64
  %13 = icmp eq i64 %10, %12
  br i1 %13, label %16, label %14

14:
  %15 = tail call ptr @__errno_location() #9
  store i32 139, ptr %15, align 4, !tbaa !5
  br label %51

16:
  %17 = getelementptr inbounds i8, ptr %4, i32 40
  %18 = load i64, ptr %17, align 8, !tbaa !12
  %19 = trunc i64 %18 to i16
  %20 = getelementptr inbounds i8, ptr %4, i32 48
  %21 = load i64, ptr %20, align 8, !tbaa !13
  %22 = trunc i64 %21 to i16
  %23 = getelementptr inbounds i8, ptr %4, i32 24
  %24 = load i64, ptr %23, align 8, !tbaa !14
  %25 = trunc i64 %24 to i32
  %26 = getelementptr inbounds i8, ptr %4, i32 32
  %27 = load i64, ptr %26, align 8, !tbaa !15
  %28 = trunc i64 %27 to i16
  %29 = getelementptr inbounds i8, ptr %4, i32 8
  %30 = load i64, ptr %29, align 8, !tbaa !16
  %31 = getelementptr inbounds i8, ptr %4, i32 16
  %32 = load i64, ptr %31, align 8, !tbaa !17
  %33 = add i32 %11, 511
  %34 = lshr i32 %33, 9
  store i16 %19, ptr %2, align 8, !tbaa !18
  %35 = getelementptr inbounds i8, ptr %2, i32 2
  store i16 %22, ptr %35, align 2, !tbaa !18
  %36 = getelementptr inbounds i8, ptr %2, i32 4
  store i32 %25, ptr %36, align 4, !tbaa !5
  %37 = getelementptr inbounds i8, ptr %2, i32 8
  store i16 %28, ptr %37, align 8, !tbaa !18
  %38 = getelementptr inbounds i8, ptr %2, i32 10
  store i16 0, ptr %38, align 2, !tbaa !18
  %39 = getelementptr inbounds i8, ptr %2, i32 12
  store i16 0, ptr %39, align 4, !tbaa !18
  %40 = getelementptr inbounds i8, ptr %2, i32 14
  store i16 0, ptr %40, align 2, !tbaa !18
  %41 = getelementptr inbounds i8, ptr %2, i32 16
  store i32 %11, ptr %41, align 8, !tbaa !20
  %42 = getelementptr inbounds i8, ptr %2, i32 24
  store i64 %30, ptr %42, align 8, !tbaa !22
  %43 = getelementptr inbounds i8, ptr %2, i32 32
  store i32 0, ptr %43, align 8, !tbaa !20
  %44 = getelementptr inbounds i8, ptr %2, i32 40
  store i64 %32, ptr %44, align 8, !tbaa !22
  %45 = getelementptr inbounds i8, ptr %2, i32 48
  store i32 0, ptr %45, align 8, !tbaa !20
  %46 = getelementptr inbounds i8, ptr %2, i32 56
  store i64 %32, ptr %46, align 8, !tbaa !22
  %47 = getelementptr inbounds i8, ptr %2, i32 64
  store i32 0, ptr %47, align 8, !tbaa !20
  %48 = getelementptr inbounds i8, ptr %2, i32 72
  store i32 4096, ptr %48, align 8, !tbaa !20
  %49 = getelementptr inbounds i8, ptr %2, i32 76
  store i32 %34, ptr %49, align 4, !tbaa !20
  %50 = getelementptr inbounds i8, ptr %2, i32 80
  store i64 0, ptr %50, align 8, !tbaa !23
  br label %51

51:
  %52 = phi i32 [ -1, %14 ], [ 0, %16 ], [ -1, %3 ]
  call void @llvm.lifetime.end.p0(i64 56, ptr nonnull %4) #7
  ret i32 %52
}

define dso_local range(i32 -1, 1) i32 @fstat(i32 noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #0 {
  %3 = tail call fastcc i32 @describe(ptr noundef null, i32 noundef %0, ptr noundef %1) #8
  ret i32 %3
}

define dso_local range(i32 -1, 1) i32 @access(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.file_status, align 8
  call void @llvm.lifetime.start.p0(i64 56, ptr nonnull %3) #7
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %3 to i32
  %6 = call i32 @__mdlc_ask(i32 noundef 7, i32 noundef %4, i32 noundef -1, i32 noundef %5) #10
  %7 = icmp slt i32 %6, 0
  br i1 %7, label %19, label %8

8:
  %9 = sext i32 %1 to i64
  %10 = getelementptr inbounds i8, ptr %3, i32 24
  %11 = load i64, ptr %10, align 8, !tbaa !14
  %12 = lshr i64 %11, 6
  %13 = and i64 %12, 7
  %14 = xor i64 %13, -1
  %15 = and i64 %14, %9
  %16 = icmp eq i64 %15, 0
  br i1 %16, label %19, label %17

17:
  %18 = tail call ptr @__errno_location() #9
  store i32 13, ptr %18, align 4, !tbaa !5
  br label %19

19:
  %20 = phi i32 [ -1, %2 ], [ -1, %17 ], [ 0, %8 ]
  call void @llvm.lifetime.end.p0(i64 56, ptr nonnull %3) #7
  ret i32 %20
}

define dso_local i32 @chmod(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = tail call i32 @__mdlc_ask(i32 noundef 12, i32 noundef %3, i32 noundef -1, i32 noundef %1) #10
  ret i32 %4
}

define dso_local i32 @fchmod(i32 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @__mdlc_ask(i32 noundef 12, i32 noundef 0, i32 noundef %0, i32 noundef %1) #10
  ret i32 %3
}

define dso_local noundef i32 @chown(ptr nocapture noundef readnone %0, i16 noundef zeroext %1, i16 noundef zeroext %2) local_unnamed_addr #5 {
  %4 = tail call ptr @__errno_location() #9
  store i32 1, ptr %4, align 4, !tbaa !5
  ret i32 -1
}

define dso_local noundef i32 @fchown(i32 noundef %0, i16 noundef zeroext %1, i16 noundef zeroext %2) local_unnamed_addr #5 {
  %4 = tail call ptr @__errno_location() #9
  store i32 1, ptr %4, align 4, !tbaa !5
  ret i32 -1
}

define dso_local i32 @utime(ptr noundef %0, ptr noundef readonly %1) local_unnamed_addr #0 {
  %3 = alloca [2 x i64], align 8
  %4 = icmp eq ptr %1, null
  br i1 %4, label %5, label %8

5:
  %6 = ptrtoint ptr %0 to i32
  %7 = tail call i32 @__mdlc_ask(i32 noundef 13, i32 noundef %6, i32 noundef 0, i32 noundef 0) #10
  br label %16

8:
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #7
  %9 = load i64, ptr %1, align 8, !tbaa !24
  store i64 %9, ptr %3, align 8, !tbaa !22
  %10 = getelementptr inbounds i8, ptr %3, i32 8
  %11 = getelementptr inbounds i8, ptr %1, i32 8
  %12 = load i64, ptr %11, align 8, !tbaa !26
  store i64 %12, ptr %10, align 8, !tbaa !22
  %13 = ptrtoint ptr %0 to i32
  %14 = ptrtoint ptr %3 to i32
  %15 = call i32 @__mdlc_ask(i32 noundef 13, i32 noundef %13, i32 noundef %14, i32 noundef 0) #10
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #7
  br label %16

16:
  %17 = phi i32 [ %15, %8 ], [ %7, %5 ]
  ret i32 %17
}

define dso_local i32 @unlink(ptr noundef %0) local_unnamed_addr #0 {
  %2 = ptrtoint ptr %0 to i32
  %3 = tail call i32 @__mdlc_ask(i32 noundef 8, i32 noundef %2, i32 noundef 0, i32 noundef 0) #10
  ret i32 %3
}

define dso_local i32 @mkdir(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = ptrtoint ptr %0 to i32
  %4 = tail call i32 @__mdlc_ask(i32 noundef 11, i32 noundef %3, i32 noundef %1, i32 noundef 0) #10
  ret i32 %4
}

define dso_local i32 @rmdir(ptr noundef %0) local_unnamed_addr #0 {
  %2 = ptrtoint ptr %0 to i32
  %3 = tail call i32 @__mdlc_ask(i32 noundef 9, i32 noundef %2, i32 noundef 0, i32 noundef 0) #10
  ret i32 %3
}

declare dso_local i32 @__mdlc_read_input(ptr noundef, i32 noundef) local_unnamed_addr #4

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #3 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree nosync nounwind willreturn memory(write, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin "no-builtins" }
attributes #9 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }
attributes #10 = { nobuiltin nounwind "no-builtins" }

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
!9 = !{!10, !11, i64 0}
!10 = !{!"", !11, i64 0, !11, i64 8, !11, i64 16, !11, i64 24, !11, i64 32, !11, i64 40, !11, i64 48}
!11 = !{!"long long", !7, i64 0}
!12 = !{!10, !11, i64 40}
!13 = !{!10, !11, i64 48}
!14 = !{!10, !11, i64 24}
!15 = !{!10, !11, i64 32}
!16 = !{!10, !11, i64 8}
!17 = !{!10, !11, i64 16}
!18 = !{!19, !19, i64 0}
!19 = !{!"short", !7, i64 0}
!20 = !{!21, !21, i64 0}
!21 = !{!"long", !7, i64 0}
!22 = !{!11, !11, i64 0}
!23 = !{!7, !7, i64 0}
!24 = !{!25, !11, i64 0}
!25 = !{!"utimbuf", !11, i64 0, !11, i64 8}
!26 = !{!25, !11, i64 8}
