source_filename = "switches.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@edges32 = internal constant [22 x i32] [i32 0, i32 1, i32 2, i32 3, i32 7, i32 10, i32 127, i32 128, i32 255, i32 32767, i32 32768, i32 65535, i32 65536, i32 305419896, i32 2147483647, i32 -2147483648, i32 -2147483647, i32 -559038737, i32 -32768, i32 -7, i32 -2, i32 -1], align 4
@.str = private unnamed_addr constant [6 x i8] c"dense\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"sparse\00", align 1
@edges64 = internal constant [17 x i64] [i64 0, i64 1, i64 3, i64 10, i64 2147483647, i64 2147483648, i64 4294967295, i64 4294967296, i64 4294967297, i64 1311768467463790320, i64 9223372036854775807, i64 -9223372036854775808, i64 -81985529216486896, i64 -4294967296, i64 -2147483648, i64 -7, i64 -1], align 8
@.str.2 = private unnamed_addr constant [8 x i8] c"64 bits\00", align 1
@.str.3 = private unnamed_addr constant [21 x i8] c"tables and bit tests\00", align 1
@.str.4 = private unnamed_addr constant [12 x i8] c"into a loop\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.5 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@.str.6 = private unnamed_addr constant [3 x i8] c"ab\00", align 1
@.str.7 = private unnamed_addr constant [3 x i8] c"cd\00", align 1
@.str.8 = private unnamed_addr constant [3 x i8] c"ef\00", align 1
@.str.9 = private unnamed_addr constant [3 x i8] c"gh\00", align 1
@.str.10 = private unnamed_addr constant [3 x i8] c"ij\00", align 1
@.str.11 = private unnamed_addr constant [3 x i8] c"??\00", align 1
@switch.table.name_of = private unnamed_addr constant [6 x ptr] [ptr @.str.6, ptr @.str.7, ptr @.str.8, ptr @.str.11, ptr @.str.9, ptr @.str.10], align 4

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  store volatile i32 -5, ptr %3, align 4, !tbaa !2
  %4 = load volatile i32, ptr %3, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  %5 = icmp slt i32 %4, 12
  br i1 %5, label %6, label %10

6:
  %7 = phi i32 [ %8, %6 ], [ %4, %0 ]
  tail call fastcc void @dense(i32 noundef signext %7)
  %8 = add i32 %7, 1
  %9 = icmp eq i32 %8, 12
  br i1 %9, label %10, label %6, !llvm.loop !6

10:
  br label %11

11:
  %12 = phi i32 [ %15, %11 ], [ 0, %10 ]
  %13 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %12
  %14 = load volatile i32, ptr %13, align 4, !tbaa !2
  tail call fastcc void @dense(i32 noundef signext %14)
  %15 = add nuw nsw i32 %12, 1
  %16 = icmp eq i32 %15, 22
  br i1 %16, label %17, label %11, !llvm.loop !9

17:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  br label %18

18:
  %19 = phi i32 [ 0, %17 ], [ %22, %18 ]
  %20 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %19
  %21 = load volatile i32, ptr %20, align 4, !tbaa !2
  tail call fastcc void @sparse(i32 noundef signext %21)
  tail call fastcc void @note(i32 noundef signext 0)
  %22 = add nuw nsw i32 %19, 1
  %23 = icmp eq i32 %22, 22
  br i1 %23, label %24, label %18, !llvm.loop !10

24:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  br label %25

25:
  %26 = phi i64 [ 0, %24 ], [ %31, %25 ]
  %27 = trunc nuw nsw i64 %26 to i32
  %28 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %27
  %29 = load volatile i64, ptr %28, align 8, !tbaa !11
  tail call fastcc void @wide(i64 noundef signext %29)
  %30 = add i64 %29, 2
  tail call fastcc void @wide(i64 noundef signext %30)
  %31 = add nuw nsw i64 %26, 1
  %32 = icmp ult i64 %26, 16
  br i1 %32, label %25, label %33, !llvm.loop !13

33:
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 0, ptr %2, align 4, !tbaa !2
  %34 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  %35 = icmp slt i32 %34, 256
  br i1 %35, label %39, label %36

36:
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 1, ptr %1, align 4, !tbaa !2
  %37 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %38 = icmp slt i32 %37, 12
  br i1 %38, label %50, label %49

39:
  %40 = phi i32 [ %47, %39 ], [ %34, %33 ]
  %41 = trunc i32 %40 to i8
  %42 = tail call fastcc ptr @name_of(i8 noundef zeroext %41)
  %43 = getelementptr inbounds i8, ptr %42, i32 1
  %44 = load i8, ptr %43, align 1, !tbaa !14
  %45 = sext i8 %44 to i32
  tail call fastcc void @note(i32 noundef signext %45)
  %46 = tail call fastcc i32 @is_separator(i8 noundef signext %41)
  tail call fastcc void @note(i32 noundef signext %46)
  %47 = add i32 %40, 1
  %48 = icmp eq i32 %47, 256
  br i1 %48, label %36, label %39, !llvm.loop !15

49:
  tail call fastcc void @report(ptr noundef nonnull @.str.4)
  ret i32 0

50:
  %51 = phi i32 [ %52, %50 ], [ %37, %36 ]
  tail call fastcc void @unrolled(i32 noundef signext %51)
  %52 = add i32 %51, 1
  %53 = icmp eq i32 %52, 12
  br i1 %53, label %49, label %50, !llvm.loop !16
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @dense(i32 noundef signext %0) unnamed_addr #2 {
  switch i32 %0, label %15 [
    i32 -2, label %2
    i32 -1, label %3
    i32 0, label %4
    i32 1, label %21
    i32 2, label %7
    i32 3, label %7
    i32 5, label %9
    i32 6, label %12
    i32 7, label %16
    i32 8, label %19
  ]

2:
  tail call fastcc void @note(i32 noundef signext 10)
  br label %20

3:
  tail call fastcc void @note(i32 noundef signext 11)
  br label %4

4:
  %5 = load i32, ptr @digest, align 4, !tbaa !2
  %6 = lshr i32 %5, 3
  tail call fastcc void @note(i32 noundef signext %6)
  br label %20

7:
  %8 = mul nuw nsw i32 %0, 9
  tail call fastcc void @note(i32 noundef signext %8)
  br label %20

9:
  %10 = load i32, ptr @digest, align 4, !tbaa !2
  %11 = add i32 %10, 5
  store i32 %11, ptr @digest, align 4, !tbaa !2
  br label %20

12:
  %13 = load i32, ptr @digest, align 4, !tbaa !2
  %14 = xor i32 %13, 66
  store i32 %14, ptr @digest, align 4, !tbaa !2
  br label %15

15:
  tail call fastcc void @note(i32 noundef signext 99)
  br label %20

16:
  %17 = load i32, ptr @digest, align 4, !tbaa !2
  %18 = xor i32 %17, -1
  store i32 %18, ptr @digest, align 4, !tbaa !2
  br label %20

19:
  tail call fastcc void @note(i32 noundef signext 8)
  tail call fastcc void @note(i32 noundef signext 8)
  br label %20

20:
  tail call fastcc void @note(i32 noundef signext 1)
  br label %21

21:
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #3 {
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
  %10 = getelementptr inbounds [17 x i8], ptr @.str.5, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !14
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !17
}

define internal fastcc void @sparse(i32 noundef signext %0) unnamed_addr #2 {
  switch i32 %0, label %19 [
    i32 -2147483648, label %2
    i32 -32768, label %3
    i32 -1, label %6
    i32 127, label %9
    i32 128, label %9
    i32 65536, label %12
    i32 305419896, label %13
    i32 2147483647, label %16
  ]

2:
  tail call fastcc void @note(i32 noundef signext 1)
  br label %19

3:
  %4 = load i32, ptr @digest, align 4, !tbaa !2
  %5 = add i32 %4, 2
  store i32 %5, ptr @digest, align 4, !tbaa !2
  br label %19

6:
  %7 = load i32, ptr @digest, align 4, !tbaa !2
  %8 = xor i32 %7, 3
  store i32 %8, ptr @digest, align 4, !tbaa !2
  br label %19

9:
  %10 = load i32, ptr @digest, align 4, !tbaa !2
  %11 = mul i32 %10, 5
  store i32 %11, ptr @digest, align 4, !tbaa !2
  br label %19

12:
  tail call fastcc void @note(i32 noundef signext 5)
  tail call fastcc void @note(i32 noundef signext 6)
  br label %19

13:
  %14 = load i32, ptr @digest, align 4, !tbaa !2
  %15 = add i32 %14, -77
  store i32 %15, ptr @digest, align 4, !tbaa !2
  br label %19

16:
  %17 = load i32, ptr @digest, align 4, !tbaa !2
  %18 = xor i32 %17, -1
  store i32 %18, ptr @digest, align 4, !tbaa !2
  br label %19

19:
  ret void
}

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #4 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

define internal fastcc void @wide(i64 noundef signext %0) unnamed_addr #2 {
  switch i64 %0, label %23 [
    i64 -9223372036854775808, label %2
    i64 -7, label %3
    i64 0, label %6
    i64 1, label %9
    i64 2, label %12
    i64 3, label %13
    i64 4294967295, label %14
    i64 4294967296, label %17
    i64 4294967297, label %20
  ]

2:
  tail call fastcc void @note(i32 noundef signext 1)
  br label %24

3:
  %4 = load i32, ptr @digest, align 4, !tbaa !2
  %5 = add i32 %4, 2
  store i32 %5, ptr @digest, align 4, !tbaa !2
  br label %24

6:
  %7 = load i32, ptr @digest, align 4, !tbaa !2
  %8 = xor i32 %7, 3
  store i32 %8, ptr @digest, align 4, !tbaa !2
  br label %24

9:
  %10 = load i32, ptr @digest, align 4, !tbaa !2
  %11 = mul i32 %10, 7
  store i32 %11, ptr @digest, align 4, !tbaa !2
  br label %24

12:
  tail call fastcc void @note(i32 noundef signext 4)
  br label %24

13:
  tail call fastcc void @note(i32 noundef signext 5)
  tail call fastcc void @note(i32 noundef signext 6)
  br label %24

14:
  %15 = load i32, ptr @digest, align 4, !tbaa !2
  %16 = add i32 %15, -9
  store i32 %16, ptr @digest, align 4, !tbaa !2
  br label %24

17:
  %18 = load i32, ptr @digest, align 4, !tbaa !2
  %19 = xor i32 %18, -1
  store i32 %19, ptr @digest, align 4, !tbaa !2
  br label %24

20:
  %21 = load i32, ptr @digest, align 4, !tbaa !2
  %22 = lshr i32 %21, 1
  store i32 %22, ptr @digest, align 4, !tbaa !2
  br label %24

23:
  tail call fastcc void @note(i32 noundef signext 0)
  br label %24

24:
  ret void
}

define internal fastcc noundef nonnull ptr @name_of(i8 noundef zeroext %0) unnamed_addr #5 {
  %2 = icmp ugt i8 %0, -7
  br i1 %2, label %3, label %8

3:
  %4 = add nsw i8 %0, 6
  %5 = sext i8 %4 to i32
  %6 = getelementptr inbounds [6 x ptr], ptr @switch.table.name_of, i32 0, i32 %5
  %7 = load ptr, ptr %6, align 4
  br label %8

8:
  %9 = phi ptr [ %7, %3 ], [ @.str.11, %1 ]
  ret ptr %9
}

define internal fastcc range(i32 0, 2) i32 @is_separator(i8 noundef signext %0) unnamed_addr #5 {
  switch i8 %0, label %2 [
    i8 -3, label %3
    i8 9, label %3
    i8 10, label %3
    i8 13, label %3
    i8 32, label %3
    i8 44, label %3
    i8 59, label %3
  ]

2:
  br label %3

3:
  %4 = phi i32 [ 0, %2 ], [ 1, %1 ], [ 1, %1 ], [ 1, %1 ], [ 1, %1 ], [ 1, %1 ], [ 1, %1 ], [ 1, %1 ]
  ret i32 %4
}

define internal fastcc void @unrolled(i32 noundef signext %0) unnamed_addr #6 {
  %2 = add nsw i32 %0, 3
  %3 = sdiv i32 %2, 4
  %4 = srem i32 %0, 4
  switch i32 %4, label %19 [
    i32 0, label %5
    i32 3, label %7
    i32 2, label %11
    i32 1, label %13
  ]

5:
  %6 = phi i32 [ %17, %13 ], [ %3, %1 ]
  tail call fastcc void @note(i32 noundef signext %6)
  br label %7

7:
  %8 = phi i32 [ %6, %5 ], [ %3, %1 ]
  %9 = load i32, ptr @digest, align 4, !tbaa !2
  %10 = add i32 %9, 3
  store i32 %10, ptr @digest, align 4, !tbaa !2
  br label %11

11:
  %12 = phi i32 [ %8, %7 ], [ %3, %1 ]
  tail call fastcc void @note(i32 noundef signext 2)
  br label %13

13:
  %14 = phi i32 [ %3, %1 ], [ %12, %11 ]
  %15 = load i32, ptr @digest, align 4, !tbaa !2
  %16 = xor i32 %15, 85
  store i32 %16, ptr @digest, align 4, !tbaa !2
  %17 = add nsw i32 %14, -1
  %18 = icmp sgt i32 %14, 1
  br i1 %18, label %5, label %19, !llvm.loop !18

19:
  ret void
}

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #0

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #0

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7, !8}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = distinct !{!9, !7, !8}
!10 = distinct !{!10, !7, !8}
!11 = !{!12, !12, i64 0}
!12 = !{!"long long", !4, i64 0}
!13 = distinct !{!13, !7, !8}
!14 = !{!4, !4, i64 0}
!15 = distinct !{!15, !7, !8}
!16 = distinct !{!16, !7, !8}
!17 = distinct !{!17, !7, !8}
!18 = distinct !{!18, !7, !8}
