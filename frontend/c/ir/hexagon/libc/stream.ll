source_filename = "libc/stream.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.__mdlc_file = type { i32, i32, i32, ptr, ptr, ptr }
%struct.request = type { i32, i32, [4 x i32] }

@output = internal global %struct.__mdlc_file { i32 1, i32 1, i32 2, ptr null, ptr null, ptr null }, align 4
@stdout = dso_local local_unnamed_addr constant ptr @output, align 4
@error = internal global %struct.__mdlc_file { i32 2, i32 2, i32 2, ptr null, ptr null, ptr null }, align 4
@stderr = dso_local local_unnamed_addr constant ptr @error, align 4
@errno = external dso_local local_unnamed_addr global i32, align 4
@.str = private unnamed_addr constant [2 x i8] c"\0A\00", align 1

define dso_local noundef zeroext i1 @__mdlc_write_file(ptr nocapture noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.request, align 4
  %5 = getelementptr inbounds i8, ptr %0, i32 8
  %6 = load i32, ptr %5, align 4, !tbaa !2
  %7 = and i32 %6, 2
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %30, label %9

9:
  %10 = getelementptr inbounds i8, ptr %0, i32 4
  %11 = load i32, ptr %10, align 4, !tbaa !8
  %12 = ptrtoint ptr %1 to i32
  %13 = getelementptr inbounds i8, ptr %0, i32 16
  %14 = load ptr, ptr %13, align 4, !tbaa !9
  %15 = getelementptr inbounds i8, ptr %0, i32 12
  %16 = load ptr, ptr %15, align 4, !tbaa !10
  %17 = ptrtoint ptr %14 to i32
  %18 = ptrtoint ptr %16 to i32
  %19 = sub i32 %17, %18
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %4) #5
  store i32 5, ptr %4, align 4, !tbaa !11
  %20 = getelementptr inbounds i8, ptr %4, i32 4
  store i32 -38, ptr %20, align 4, !tbaa !14
  %21 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 %11, ptr %21, align 4, !tbaa !15
  %22 = getelementptr inbounds i8, ptr %4, i32 12
  store i32 %12, ptr %22, align 4, !tbaa !15
  %23 = getelementptr inbounds i8, ptr %4, i32 16
  store i32 %2, ptr %23, align 4, !tbaa !15
  %24 = getelementptr inbounds i8, ptr %4, i32 20
  store i32 %19, ptr %24, align 4, !tbaa !15
  call void @__mdlc_request(ptr noundef nonnull %4) #6
  %25 = load i32, ptr %20, align 4, !tbaa !14
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %4) #5
  %26 = load ptr, ptr %13, align 4, !tbaa !9
  store ptr %26, ptr %15, align 4, !tbaa !10
  %27 = icmp sgt i32 %25, -1
  br i1 %27, label %35, label %28

28:
  %29 = load i32, ptr %5, align 4, !tbaa !2
  br label %30

30:
  %31 = phi i32 [ %29, %28 ], [ %6, %3 ]
  %32 = phi i32 [ %25, %28 ], [ -9, %3 ]
  %33 = sub nsw i32 0, %32
  store i32 %33, ptr @errno, align 4, !tbaa !16
  %34 = or i32 %31, 8
  store i32 %34, ptr %5, align 4, !tbaa !2
  br label %35

35:
  %36 = phi i1 [ true, %9 ], [ false, %30 ]
  ret i1 %36
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local range(i32 -1, 256) i32 @putchar(i32 noundef %0) local_unnamed_addr #2 {
  %2 = alloca i8, align 1
  %3 = trunc i32 %0 to i8
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %2)
  store i8 %3, ptr %2, align 1, !tbaa !17
  %4 = load i32, ptr @output, align 4, !tbaa !18
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %9, label %6, !prof !19

6:
  call void @__mdlc_write(i32 noundef %4, ptr noundef nonnull %2, i32 noundef 1) #6
  %7 = load i8, ptr %2, align 1
  %8 = zext i8 %7 to i32
  br label %14

9:
  %10 = call zeroext i1 @__mdlc_write_file(ptr noundef nonnull @output, ptr noundef nonnull %2, i32 noundef 1) #7
  %11 = load i8, ptr %2, align 1
  %12 = zext i8 %11 to i32
  %13 = select i1 %10, i32 %12, i32 -1
  br label %14

14:
  %15 = phi i32 [ %8, %6 ], [ %13, %9 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %2)
  ret i32 %15
}

define dso_local range(i32 -1, 256) i32 @fputc(i32 noundef %0, ptr nocapture noundef %1) local_unnamed_addr #2 {
  %3 = alloca i8, align 1
  %4 = trunc i32 %0 to i8
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %3)
  store i8 %4, ptr %3, align 1, !tbaa !17
  %5 = load i32, ptr %1, align 4, !tbaa !18
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %10, label %7, !prof !19

7:
  call void @__mdlc_write(i32 noundef %5, ptr noundef nonnull %3, i32 noundef 1) #6
  %8 = load i8, ptr %3, align 1
  %9 = zext i8 %8 to i32
  br label %15

10:
  %11 = call zeroext i1 @__mdlc_write_file(ptr noundef nonnull %1, ptr noundef nonnull %3, i32 noundef 1) #7
  %12 = load i8, ptr %3, align 1
  %13 = zext i8 %12 to i32
  %14 = select i1 %11, i32 %13, i32 -1
  br label %15

15:
  %16 = phi i32 [ %9, %7 ], [ %14, %10 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %3)
  ret i32 %16
}

define dso_local range(i32 -1, 256) i32 @putc(i32 noundef %0, ptr nocapture noundef %1) local_unnamed_addr #2 {
  %3 = alloca i8, align 1
  %4 = trunc i32 %0 to i8
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %3)
  store i8 %4, ptr %3, align 1, !tbaa !17
  %5 = load i32, ptr %1, align 4, !tbaa !18
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %10, label %7, !prof !19

7:
  call void @__mdlc_write(i32 noundef %5, ptr noundef nonnull %3, i32 noundef 1) #6
  %8 = load i8, ptr %3, align 1
  %9 = zext i8 %8 to i32
  br label %15

10:
  %11 = call zeroext i1 @__mdlc_write_file(ptr noundef nonnull %1, ptr noundef nonnull %3, i32 noundef 1) #7
  %12 = load i8, ptr %3, align 1
  %13 = zext i8 %12 to i32
  %14 = select i1 %11, i32 %13, i32 -1
  br label %15

15:
  %16 = phi i32 [ %9, %7 ], [ %14, %10 ]
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %3)
  ret i32 %16
}

define dso_local noundef range(i32 -1, 2) i32 @fputs(ptr noundef %0, ptr nocapture noundef %1) local_unnamed_addr #2 {
  %3 = tail call i32 @strlen(ptr noundef %0) #6
  %4 = load i32, ptr %1, align 4, !tbaa !18
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %7, label %6, !prof !19

6:
  tail call void @__mdlc_write(i32 noundef %4, ptr noundef %0, i32 noundef %3) #6
  br label %9

7:
  %8 = tail call zeroext i1 @__mdlc_write_file(ptr noundef nonnull %1, ptr noundef %0, i32 noundef %3) #7
  br i1 %8, label %9, label %10

9:
  br label %10

10:
  %11 = phi i32 [ 1, %9 ], [ -1, %7 ]
  ret i32 %11
}

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #3

define dso_local i32 @puts(ptr noundef %0) local_unnamed_addr #2 {
  %2 = tail call i32 @strlen(ptr noundef %0) #6
  %3 = load i32, ptr @output, align 4, !tbaa !18
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %10, !prof !19

5:
  %6 = tail call zeroext i1 @__mdlc_write_file(ptr noundef nonnull @output, ptr noundef %0, i32 noundef %2) #7
  br i1 %6, label %7, label %12

7:
  %8 = tail call zeroext i1 @__mdlc_write_file(ptr noundef nonnull @output, ptr noundef nonnull @.str, i32 noundef 1) #7
  %9 = select i1 %8, i32 1, i32 -1
  br label %12

10:
  tail call void @__mdlc_write(i32 noundef 1, ptr noundef %0, i32 noundef %2) #6
  tail call void @__mdlc_write(i32 noundef 1, ptr noundef nonnull @.str, i32 noundef 1) #6
  %11 = add i32 %2, 1
  br label %12

12:
  %13 = phi i32 [ %11, %10 ], [ -1, %5 ], [ %9, %7 ]
  ret i32 %13
}

declare dso_local void @__mdlc_write(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

define dso_local noundef i32 @fwrite(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr nocapture noundef %3) local_unnamed_addr #2 {
  %5 = icmp eq i32 %1, 0
  br i1 %5, label %14, label %6

6:
  %7 = mul i32 %2, %1
  %8 = load i32, ptr %3, align 4, !tbaa !18
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %11, label %10, !prof !19

10:
  tail call void @__mdlc_write(i32 noundef %8, ptr noundef %0, i32 noundef %7) #6
  br label %13

11:
  %12 = tail call zeroext i1 @__mdlc_write_file(ptr noundef nonnull %3, ptr noundef %0, i32 noundef %7) #7
  br i1 %12, label %13, label %14

13:
  br label %14

14:
  %15 = phi i32 [ 0, %4 ], [ %2, %13 ], [ 0, %11 ]
  ret i32 %15
}

define dso_local noundef i32 @fflush(ptr nocapture noundef readnone %0) local_unnamed_addr #4 {
  ret i32 0
}

declare dso_local void @__mdlc_request(ptr noundef) local_unnamed_addr #3

attributes #0 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind }
attributes #6 = { nobuiltin nounwind "no-builtins" }
attributes #7 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 8}
!3 = !{!"__mdlc_file", !4, i64 0, !4, i64 4, !4, i64 8, !7, i64 12, !7, i64 16, !7, i64 20}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!"any pointer", !5, i64 0}
!8 = !{!3, !4, i64 4}
!9 = !{!3, !7, i64 16}
!10 = !{!3, !7, i64 12}
!11 = !{!12, !13, i64 0}
!12 = !{!"", !13, i64 0, !13, i64 4, !5, i64 8}
!13 = !{!"long", !5, i64 0}
!14 = !{!12, !13, i64 4}
!15 = !{!13, !13, i64 0}
!16 = !{!4, !4, i64 0}
!17 = !{!5, !5, i64 0}
!18 = !{!3, !4, i64 0}
!19 = !{!"branch_weights", !"expected", i32 1, i32 2000}
