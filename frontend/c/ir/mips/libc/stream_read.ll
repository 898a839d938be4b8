source_filename = "libc/stream_read.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.__mdlc_file = type { i32, i32, i32, ptr, ptr, ptr }

@input = internal global %struct.__mdlc_file { i32 0, i32 0, i32 1, ptr getelementptr (i8, ptr @input_buffer, i64 4), ptr getelementptr (i8, ptr @input_buffer, i64 4), ptr @input_buffer }, align 4
@stdin = dso_local local_unnamed_addr constant ptr @input, align 4
@input_buffer = internal global [64 x i8] zeroinitializer, align 1

define dso_local noundef zeroext i1 @__mdlc_refill(ptr nocapture noundef %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds i8, ptr %0, i32 20
  %3 = load ptr, ptr %2, align 4, !tbaa !2
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %8

5:
  %6 = getelementptr inbounds i8, ptr %0, i32 12
  %7 = load ptr, ptr %6, align 4, !tbaa !8
  br label %12

8:
  %9 = getelementptr inbounds i8, ptr %3, i32 4
  %10 = getelementptr inbounds i8, ptr %0, i32 16
  store ptr %9, ptr %10, align 4, !tbaa !9
  %11 = getelementptr inbounds i8, ptr %0, i32 12
  store ptr %9, ptr %11, align 4, !tbaa !8
  br label %12

12:
  %13 = phi ptr [ %7, %5 ], [ %9, %8 ]
  %14 = getelementptr inbounds i8, ptr %0, i32 8
  %15 = load i32, ptr %14, align 4, !tbaa !10
  %16 = and i32 %15, 16
  %17 = icmp eq i32 %16, 0
  %18 = and i32 %15, 64
  %19 = icmp eq i32 %18, 0
  %20 = select i1 %19, i32 60, i32 1020
  %21 = select i1 %17, i32 %20, i32 1
  %22 = tail call fastcc i32 @receive(ptr noundef nonnull %0, ptr noundef %13, i32 noundef signext %21) #6
  %23 = icmp ne i32 %22, 0
  br i1 %23, label %24, label %28

24:
  %25 = getelementptr inbounds i8, ptr %0, i32 16
  %26 = load ptr, ptr %25, align 4, !tbaa !9
  %27 = getelementptr inbounds i8, ptr %26, i32 %22
  store ptr %27, ptr %25, align 4, !tbaa !9
  br label %28

28:
  ret i1 %23
}

define internal fastcc range(i32 0, -2147483648) i32 @receive(ptr nocapture noundef %0, ptr noundef %1, i32 noundef signext %2) unnamed_addr #0 {
  %4 = getelementptr inbounds i8, ptr %0, i32 8
  %5 = load i32, ptr %4, align 4, !tbaa !10
  %6 = and i32 %5, 4
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %33

8:
  %9 = and i32 %5, 1
  %10 = icmp eq i32 %9, 0
  br i1 %10, label %20, label %11

11:
  %12 = getelementptr inbounds i8, ptr %0, i32 4
  %13 = load i32, ptr %12, align 4, !tbaa !11
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %17

15:
  %16 = tail call i32 @__mdlc_read_input(ptr noundef %1, i32 noundef signext %2) #7
  br label %22

17:
  %18 = ptrtoint ptr %1 to i32
  %19 = tail call i32 @__mdlc_ask(i32 noundef signext 4, i32 noundef signext %13, i32 noundef signext %18, i32 noundef signext %2) #7
  br label %22

20:
  %21 = tail call ptr @__errno_location() #8
  store i32 9, ptr %21, align 4, !tbaa !12
  br label %29

22:
  %23 = phi i32 [ %16, %15 ], [ %19, %17 ]
  %24 = freeze i32 %23
  %25 = icmp sgt i32 %24, 0
  br i1 %25, label %33, label %26

26:
  %27 = icmp eq i32 %24, 0
  %28 = select i1 %27, i32 4, i32 8
  br label %29

29:
  %30 = phi i32 [ 8, %20 ], [ %28, %26 ]
  %31 = load i32, ptr %4, align 4, !tbaa !10
  %32 = or i32 %31, %30
  store i32 %32, ptr %4, align 4, !tbaa !10
  br label %33

33:
  %34 = phi i32 [ 0, %3 ], [ 0, %29 ], [ %24, %22 ]
  ret i32 %34
}

define dso_local range(i32 -1, 256) i32 @getchar() local_unnamed_addr #1 {
  %1 = load ptr, ptr getelementptr inbounds (i8, ptr @input, i32 12), align 4, !tbaa !8
  %2 = load ptr, ptr getelementptr inbounds (i8, ptr @input, i32 16), align 4, !tbaa !9
  %3 = icmp eq ptr %1, %2
  br i1 %3, label %4, label %8

4:
  %5 = tail call zeroext i1 @__mdlc_refill(ptr noundef nonnull @input) #6
  br i1 %5, label %6, label %13

6:
  %7 = load ptr, ptr getelementptr inbounds (i8, ptr @input, i32 12), align 4, !tbaa !8
  br label %8

8:
  %9 = phi ptr [ %7, %6 ], [ %1, %0 ]
  %10 = getelementptr inbounds i8, ptr %9, i32 1
  store ptr %10, ptr getelementptr inbounds (i8, ptr @input, i32 12), align 4, !tbaa !8
  %11 = load i8, ptr %9, align 1, !tbaa !13
  %12 = zext i8 %11 to i32
  br label %13

13:
  %14 = phi i32 [ %12, %8 ], [ -1, %4 ]
  ret i32 %14
}

define dso_local range(i32 -1, 256) i32 @fgetc(ptr nocapture noundef %0) local_unnamed_addr #1 {
  %2 = getelementptr inbounds i8, ptr %0, i32 12
  %3 = load ptr, ptr %2, align 4, !tbaa !8
  %4 = getelementptr inbounds i8, ptr %0, i32 16
  %5 = load ptr, ptr %4, align 4, !tbaa !9
  %6 = icmp eq ptr %3, %5
  br i1 %6, label %7, label %11

7:
  %8 = tail call zeroext i1 @__mdlc_refill(ptr noundef nonnull %0) #6
  br i1 %8, label %9, label %16

9:
  %10 = load ptr, ptr %2, align 4, !tbaa !8
  br label %11

11:
  %12 = phi ptr [ %10, %9 ], [ %3, %1 ]
  %13 = getelementptr inbounds i8, ptr %12, i32 1
  store ptr %13, ptr %2, align 4, !tbaa !8
  %14 = load i8, ptr %12, align 1, !tbaa !13
  %15 = zext i8 %14 to i32
  br label %16

16:
  %17 = phi i32 [ %15, %11 ], [ -1, %7 ]
  ret i32 %17
}

define dso_local range(i32 -1, 256) i32 @getc(ptr nocapture noundef %0) local_unnamed_addr #1 {
  %2 = getelementptr inbounds i8, ptr %0, i32 12
  %3 = load ptr, ptr %2, align 4, !tbaa !8
  %4 = getelementptr inbounds i8, ptr %0, i32 16
  %5 = load ptr, ptr %4, align 4, !tbaa !9
  %6 = icmp eq ptr %3, %5
  br i1 %6, label %7, label %11

7:
  %8 = tail call zeroext i1 @__mdlc_refill(ptr noundef nonnull %0) #6
  br i1 %8, label %9, label %16

9:
  %10 = load ptr, ptr %2, align 4, !tbaa !8
  br label %11

11:
  %12 = phi ptr [ %10, %9 ], [ %3, %1 ]
  %13 = getelementptr inbounds i8, ptr %12, i32 1
  store ptr %13, ptr %2, align 4, !tbaa !8
  %14 = load i8, ptr %12, align 1, !tbaa !13
  %15 = zext i8 %14 to i32
  br label %16

16:
  %17 = phi i32 [ %15, %11 ], [ -1, %7 ]
  ret i32 %17
}

define dso_local range(i32 -1, 256) i32 @ungetc(i32 noundef signext %0, ptr nocapture noundef %1) local_unnamed_addr #2 {
  %3 = icmp eq i32 %0, -1
  br i1 %3, label %20, label %4

4:
  %5 = getelementptr inbounds i8, ptr %1, i32 8
  %6 = load i32, ptr %5, align 4, !tbaa !10
  %7 = and i32 %6, 1
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %20, label %9

9:
  %10 = getelementptr inbounds i8, ptr %1, i32 12
  %11 = load ptr, ptr %10, align 4, !tbaa !8
  %12 = getelementptr inbounds i8, ptr %1, i32 20
  %13 = load ptr, ptr %12, align 4, !tbaa !2
  %14 = icmp eq ptr %11, %13
  br i1 %14, label %20, label %15

15:
  %16 = and i32 %6, -5
  store i32 %16, ptr %5, align 4, !tbaa !10
  %17 = trunc i32 %0 to i8
  %18 = getelementptr inbounds i8, ptr %11, i32 -1
  store ptr %18, ptr %10, align 4, !tbaa !8
  store i8 %17, ptr %18, align 1, !tbaa !13
  %19 = and i32 %0, 255
  br label %20

20:
  %21 = phi i32 [ %19, %15 ], [ -1, %9 ], [ -1, %4 ], [ -1, %2 ]
  ret i32 %21
}

define dso_local noundef ptr @fgets(ptr noundef writeonly %0, i32 noundef signext %1, ptr nocapture noundef %2) local_unnamed_addr #1 {
  %4 = icmp slt i32 %1, 1
  br i1 %4, label %38, label %5

5:
  %6 = getelementptr inbounds i8, ptr %0, i32 %1
  %7 = getelementptr inbounds i8, ptr %6, i32 -1
  %8 = icmp ugt ptr %7, %0
  br i1 %8, label %9, label %36

9:
  %10 = getelementptr inbounds i8, ptr %2, i32 12
  %11 = getelementptr inbounds i8, ptr %2, i32 16
  br label %12

12:
  %13 = phi ptr [ %0, %9 ], [ %25, %21 ]
  %14 = load ptr, ptr %10, align 4, !tbaa !8
  %15 = load ptr, ptr %11, align 4, !tbaa !9
  %16 = icmp eq ptr %14, %15
  br i1 %16, label %17, label %21

17:
  %18 = tail call zeroext i1 @__mdlc_refill(ptr noundef nonnull %2) #6
  br i1 %18, label %19, label %29

19:
  %20 = load ptr, ptr %10, align 4, !tbaa !8
  br label %21

21:
  %22 = phi ptr [ %20, %19 ], [ %14, %12 ]
  %23 = getelementptr inbounds i8, ptr %22, i32 1
  store ptr %23, ptr %10, align 4, !tbaa !8
  %24 = load i8, ptr %22, align 1, !tbaa !13
  %25 = getelementptr inbounds i8, ptr %13, i32 1
  store i8 %24, ptr %13, align 1, !tbaa !13
  %26 = icmp ne i8 %24, 10
  %27 = icmp ult ptr %25, %7
  %28 = select i1 %26, i1 %27, i1 false
  br i1 %28, label %12, label %36, !llvm.loop !14

29:
  %30 = icmp eq ptr %13, %0
  br i1 %30, label %38, label %31

31:
  %32 = getelementptr inbounds i8, ptr %2, i32 8
  %33 = load i32, ptr %32, align 4, !tbaa !10
  %34 = and i32 %33, 4
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %38, label %36

36:
  %37 = phi ptr [ %13, %31 ], [ %0, %5 ], [ %25, %21 ]
  store i8 0, ptr %37, align 1, !tbaa !13
  br label %38

38:
  %39 = phi ptr [ null, %3 ], [ %0, %36 ], [ null, %29 ], [ null, %31 ]
  ret ptr %39
}

define dso_local i32 @fread(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2, ptr nocapture noundef %3) local_unnamed_addr #1 {
  %5 = mul i32 %2, %1
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %53, label %7

7:
  %8 = getelementptr inbounds i8, ptr %3, i32 12
  %9 = getelementptr inbounds i8, ptr %3, i32 16
  %10 = getelementptr inbounds i8, ptr %3, i32 8
  br label %11

11:
  %12 = phi i32 [ 0, %7 ], [ %48, %46 ]
  %13 = sub i32 %5, %12
  %14 = load ptr, ptr %8, align 4, !tbaa !8
  %15 = load ptr, ptr %9, align 4, !tbaa !9
  %16 = icmp eq ptr %14, %15
  br i1 %16, label %17, label %35

17:
  %18 = load i32, ptr %10, align 4, !tbaa !10
  %19 = and i32 %18, 16
  %20 = icmp eq i32 %19, 0
  %21 = and i32 %18, 64
  %22 = icmp eq i32 %21, 0
  %23 = select i1 %22, i32 60, i32 1020
  %24 = select i1 %20, i32 %23, i32 1
  %25 = icmp ult i32 %13, %24
  br i1 %25, label %30, label %26

26:
  %27 = getelementptr inbounds i8, ptr %0, i32 %12
  %28 = tail call fastcc i32 @receive(ptr noundef nonnull %3, ptr noundef %27, i32 noundef signext %13) #6
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %50, label %46

30:
  %31 = tail call zeroext i1 @__mdlc_refill(ptr noundef nonnull %3) #6
  br i1 %31, label %32, label %50

32:
  %33 = load ptr, ptr %9, align 4, !tbaa !9
  %34 = load ptr, ptr %8, align 4, !tbaa !8
  br label %35

35:
  %36 = phi ptr [ %34, %32 ], [ %14, %11 ]
  %37 = phi ptr [ %33, %32 ], [ %15, %11 ]
  %38 = ptrtoint ptr %37 to i32
  %39 = ptrtoint ptr %36 to i32
  %40 = sub i32 %38, %39
  %41 = tail call i32 @llvm.umin.i32(i32 %13, i32 %40)
  %42 = getelementptr inbounds i8, ptr %0, i32 %12
  %43 = tail call ptr @memcpy(ptr noundef %42, ptr noundef %36, i32 noundef signext %41) #7
  %44 = load ptr, ptr %8, align 4, !tbaa !8
  %45 = getelementptr inbounds i8, ptr %44, i32 %41
  store ptr %45, ptr %8, align 4, !tbaa !8
  br label %46

46:
  %47 = phi i32 [ %28, %26 ], [ %41, %35 ]
  %48 = add i32 %47, %12
  %49 = icmp ult i32 %48, %5
  br i1 %49, label %11, label %50

50:
  %51 = phi i32 [ %48, %46 ], [ %12, %26 ], [ %12, %30 ]
  %52 = icmp eq i32 %1, 0
  br i1 %52, label %60, label %56

53:
  %54 = icmp eq i32 %1, 0
  %55 = select i1 %54, i32 0, i32 %2
  br label %60

56:
  %57 = icmp eq i32 %51, %5
  br i1 %57, label %60, label %58

58:
  %59 = udiv i32 %51, %1
  br label %60

60:
  %61 = phi i32 [ 0, %50 ], [ %59, %58 ], [ %2, %56 ], [ %55, %53 ]
  ret i32 %61
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #3

declare dso_local ptr @__errno_location() local_unnamed_addr #4

declare dso_local i32 @__mdlc_read_input(ptr noundef, i32 noundef signext) local_unnamed_addr #3

declare dso_local i32 @__mdlc_ask(i32 noundef signext, i32 noundef signext, i32 noundef signext, i32 noundef signext) local_unnamed_addr #3

declare i32 @llvm.umin.i32(i32, i32) #5

attributes #0 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nobuiltin "no-builtins" }
attributes #7 = { nobuiltin nounwind "no-builtins" }
attributes #8 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !7, i64 20}
!3 = !{!"__mdlc_file", !4, i64 0, !4, i64 4, !4, i64 8, !7, i64 12, !7, i64 16, !7, i64 20}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!"any pointer", !5, i64 0}
!8 = !{!3, !7, i64 12}
!9 = !{!3, !7, i64 16}
!10 = !{!3, !4, i64 8}
!11 = !{!3, !4, i64 4}
!12 = !{!4, !4, i64 0}
!13 = !{!5, !5, i64 0}
!14 = distinct !{!14, !15, !16}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{!"llvm.loop.unroll.disable"}
