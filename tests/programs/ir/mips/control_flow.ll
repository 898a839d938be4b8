source_filename = "control_flow.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@operations = dso_local local_unnamed_addr global [3 x ptr] [ptr @add, ptr @exclude, ptr @gcd], align 4
@edges32 = internal constant [22 x i32] [i32 0, i32 1, i32 2, i32 3, i32 7, i32 10, i32 127, i32 128, i32 255, i32 32767, i32 32768, i32 65535, i32 65536, i32 305419896, i32 2147483647, i32 -2147483648, i32 -2147483647, i32 -559038737, i32 -32768, i32 -7, i32 -2, i32 -1], align 4
@.str = private unnamed_addr constant [18 x i8] c"function pointers\00", align 1
@.str.1 = private unnamed_addr constant [10 x i8] c"recursion\00", align 1
@.str.2 = private unnamed_addr constant [12 x i8] c"irreducible\00", align 1
@.str.3 = private unnamed_addr constant [12 x i8] c"early exits\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define internal noundef i32 @add(i32 noundef signext %0, i32 noundef signext %1) #0 {
  %3 = add i32 %1, %0
  ret i32 %3
}

define internal noundef i32 @exclude(i32 noundef signext %0, i32 noundef signext %1) #0 {
  %3 = xor i32 %1, -1
  %4 = and i32 %3, %0
  ret i32 %4
}

define internal i32 @gcd(i32 noundef signext %0, i32 noundef signext %1) #1 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %9, label %4

4:
  %5 = phi i32 [ %7, %4 ], [ %1, %2 ]
  %6 = phi i32 [ %5, %4 ], [ %0, %2 ]
  %7 = urem i32 %6, %5
  %8 = icmp eq i32 %7, 0
  br i1 %8, label %9, label %4

9:
  %10 = phi i32 [ %0, %2 ], [ %5, %4 ]
  ret i32 %10
}

define dso_local noundef i32 @main() local_unnamed_addr #2 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %7)
  store volatile i32 0, ptr %7, align 4, !tbaa !2
  %8 = load volatile i32, ptr %7, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %7)
  %9 = tail call fastcc ptr @choose(i32 noundef signext %8)
  %10 = icmp eq ptr %9, null
  br i1 %10, label %13, label %11

11:
  %12 = phi i32 [ %33, %32 ], [ %8, %0 ]
  br label %21

13:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6)
  store volatile i32 2, ptr %6, align 4, !tbaa !2
  %14 = load volatile i32, ptr %6, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5)
  store volatile i32 9, ptr %5, align 4, !tbaa !2
  %15 = load volatile i32, ptr %5, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5)
  %16 = tail call fastcc i32 @ackermann(i32 noundef signext %14, i32 noundef signext %15)
  tail call fastcc void @note(i32 noundef signext %16)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4)
  store volatile i32 501, ptr %4, align 4, !tbaa !2
  %17 = load volatile i32, ptr %4, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4)
  %18 = tail call fastcc i32 @is_even(i32 noundef signext %17)
  tail call fastcc void @note(i32 noundef signext %18)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  store volatile i32 127, ptr %3, align 4, !tbaa !2
  %19 = load volatile i32, ptr %3, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  %20 = tail call fastcc i32 @queens(i32 noundef signext %19, i32 noundef signext 0, i32 noundef signext 0, i32 noundef signext 0)
  tail call fastcc void @note(i32 noundef signext %20)
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  br label %36

21:
  %22 = phi i32 [ 0, %11 ], [ %30, %21 ]
  %23 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %22
  %24 = load volatile i32, ptr %23, align 4, !tbaa !2
  %25 = tail call fastcc ptr @choose(i32 noundef signext %12)
  %26 = tail call i32 %25(i32 noundef signext %24, i32 noundef signext 360) #11
  tail call fastcc void @note(i32 noundef signext %26)
  %27 = tail call fastcc ptr @choose(i32 noundef signext %12)
  %28 = icmp eq ptr %27, @gcd
  %29 = zext i1 %28 to i32
  tail call fastcc void @note(i32 noundef signext %29)
  %30 = add nuw nsw i32 %22, 1
  %31 = icmp eq i32 %30, 22
  br i1 %31, label %32, label %21, !llvm.loop !6

32:
  %33 = add nsw i32 %12, 1
  %34 = tail call fastcc ptr @choose(i32 noundef signext %33)
  %35 = icmp eq ptr %34, null
  br i1 %35, label %13, label %11, !llvm.loop !9

36:
  %37 = phi i32 [ 0, %13 ], [ %42, %36 ]
  %38 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %37
  %39 = load volatile i32, ptr %38, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 25, ptr %2, align 4, !tbaa !2
  %40 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  %41 = tail call fastcc i32 @irreducible(i32 noundef signext %39, i32 noundef signext %40)
  tail call fastcc void @note(i32 noundef signext %41)
  %42 = add nuw nsw i32 %37, 1
  %43 = icmp eq i32 %42, 22
  br i1 %43, label %44, label %36, !llvm.loop !10

44:
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 0, ptr %1, align 4, !tbaa !2
  %45 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %46 = icmp slt i32 %45, 60
  br i1 %46, label %48, label %47

47:
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  ret i32 0

48:
  %49 = phi i32 [ %51, %48 ], [ %45, %44 ]
  %50 = tail call fastcc i32 @search(i32 noundef signext %49)
  tail call fastcc void @note(i32 noundef signext %50)
  %51 = add i32 %49, 1
  %52 = icmp eq i32 %51, 60
  br i1 %52, label %47, label %48, !llvm.loop !11
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

define internal fastcc ptr @choose(i32 noundef signext %0) unnamed_addr #4 {
  %2 = icmp slt i32 %0, 3
  br i1 %2, label %3, label %6

3:
  %4 = getelementptr inbounds [3 x ptr], ptr @operations, i32 0, i32 %0
  %5 = load ptr, ptr %4, align 4, !tbaa !12
  br label %6

6:
  %7 = phi ptr [ %5, %3 ], [ null, %1 ]
  ret ptr %7
}

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #5 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #6 {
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
  %10 = getelementptr inbounds [17 x i8], ptr @.str.4, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !14
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !15
}

define internal fastcc range(i32 -2147483647, -2147483648) i32 @ackermann(i32 noundef signext %0, i32 noundef signext %1) unnamed_addr #7 {
  %3 = icmp eq i32 %0, 0
  br i1 %3, label %4, label %7

4:
  %5 = phi i32 [ %1, %2 ], [ %16, %15 ]
  %6 = add nsw i32 %5, 1
  ret i32 %6

7:
  %8 = phi i32 [ %16, %15 ], [ %1, %2 ]
  %9 = phi i32 [ %10, %15 ], [ %0, %2 ]
  %10 = add nsw i32 %9, -1
  %11 = icmp eq i32 %8, 0
  br i1 %11, label %15, label %12

12:
  %13 = add nsw i32 %8, -1
  %14 = tail call fastcc i32 @ackermann(i32 noundef signext %9, i32 noundef signext %13)
  br label %15

15:
  %16 = phi i32 [ %14, %12 ], [ 1, %7 ]
  %17 = icmp eq i32 %10, 0
  br i1 %17, label %4, label %7
}

define internal fastcc range(i32 0, 2) i32 @is_even(i32 noundef signext %0) unnamed_addr #7 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %6, label %3

3:
  %4 = add i32 %0, -1
  %5 = tail call fastcc i32 @is_odd(i32 noundef signext %4)
  br label %6

6:
  %7 = phi i32 [ 1, %1 ], [ %5, %3 ]
  ret i32 %7
}

define internal fastcc i32 @queens(i32 noundef signext %0, i32 noundef signext %1, i32 noundef signext %2, i32 noundef signext %3) unnamed_addr #7 {
  %5 = icmp eq i32 %1, %0
  %6 = zext i1 %5 to i32
  %7 = or i32 %2, %1
  %8 = or i32 %7, %3
  %9 = xor i32 %8, -1
  %10 = and i32 %9, %0
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %14

12:
  %13 = phi i32 [ %6, %4 ], [ %25, %14 ]
  ret i32 %13

14:
  %15 = phi i32 [ %25, %14 ], [ %6, %4 ]
  %16 = phi i32 [ %27, %14 ], [ %10, %4 ]
  %17 = sub i32 0, %16
  %18 = and i32 %16, %17
  %19 = or i32 %18, %1
  %20 = or i32 %18, %2
  %21 = shl i32 %20, 1
  %22 = or i32 %18, %3
  %23 = lshr i32 %22, 1
  %24 = tail call fastcc i32 @queens(i32 noundef signext %0, i32 noundef signext %19, i32 noundef signext %21, i32 noundef signext %23)
  %25 = add nsw i32 %24, %15
  %26 = add i32 %16, -1
  %27 = and i32 %26, %16
  %28 = icmp eq i32 %27, 0
  br i1 %28, label %12, label %14, !llvm.loop !16
}

define internal fastcc i32 @irreducible(i32 noundef signext %0, i32 noundef signext %1) unnamed_addr #8 {
  %3 = and i32 %0, 1
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %5, label %19

5:
  %6 = and i32 %0, 2
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %30

8:
  %9 = phi i32 [ %20, %26 ], [ %35, %39 ], [ %0, %5 ]
  %10 = phi i32 [ %27, %26 ], [ %40, %39 ], [ %1, %5 ]
  %11 = phi i32 [ %24, %26 ], [ %33, %39 ], [ 1, %5 ]
  %12 = mul i32 %9, 3
  %13 = add i32 %11, %12
  %14 = icmp slt i32 %10, 1
  br i1 %14, label %43, label %15

15:
  %16 = add nsw i32 %10, -1
  %17 = and i32 %13, 4
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %30

19:
  %20 = phi i32 [ %0, %2 ], [ %35, %39 ], [ %13, %15 ]
  %21 = phi i32 [ %1, %2 ], [ %40, %39 ], [ %16, %15 ]
  %22 = phi i32 [ 1, %2 ], [ %33, %39 ], [ %11, %15 ]
  %23 = lshr i32 %20, 2
  %24 = add i32 %22, %23
  tail call fastcc void @note(i32 noundef signext %24)
  %25 = icmp slt i32 %21, 1
  br i1 %25, label %43, label %26

26:
  %27 = add nsw i32 %21, -1
  %28 = and i32 %24, 8
  %29 = icmp eq i32 %28, 0
  br i1 %29, label %30, label %8

30:
  %31 = phi i32 [ %13, %15 ], [ %20, %26 ], [ %0, %5 ]
  %32 = phi i32 [ %16, %15 ], [ %27, %26 ], [ %1, %5 ]
  %33 = phi i32 [ %11, %15 ], [ %24, %26 ], [ 1, %5 ]
  %34 = shl i32 %33, 3
  %35 = xor i32 %34, %31
  %36 = icmp slt i32 %32, 1
  br i1 %36, label %37, label %39

37:
  %38 = sub i32 %35, %33
  br label %43

39:
  %40 = add nsw i32 %32, -1
  %41 = and i32 %35, 16
  %42 = icmp eq i32 %41, 0
  br i1 %42, label %8, label %19

43:
  %44 = phi i32 [ %38, %37 ], [ %13, %8 ], [ %24, %19 ]
  ret i32 %44
}

define internal fastcc i32 @search(i32 noundef signext %0) unnamed_addr #9 {
  %2 = alloca i32, align 4
  br label %3

3:
  %4 = phi i32 [ 0, %1 ], [ %23, %22 ]
  %5 = add nuw nsw i32 %4, 4
  %6 = icmp ugt i32 %4, 6
  br label %7

7:
  %8 = phi i32 [ 0, %3 ], [ %20, %19 ]
  %9 = icmp eq i32 %8, %4
  br i1 %9, label %19, label %10

10:
  %11 = icmp ugt i32 %8, %5
  br i1 %11, label %22, label %12

12:
  %13 = mul nuw nsw i32 %8, %4
  %14 = icmp eq i32 %13, %0
  br i1 %14, label %25, label %15

15:
  br i1 %6, label %16, label %19

16:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 %8, ptr %2, align 4, !tbaa !2
  %17 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  %18 = icmp eq i32 %17, %0
  br i1 %18, label %25, label %19

19:
  %20 = add nuw nsw i32 %8, 1
  %21 = icmp eq i32 %20, 9
  br i1 %21, label %22, label %7, !llvm.loop !17

22:
  %23 = add nuw nsw i32 %4, 1
  %24 = icmp eq i32 %23, 9
  br i1 %24, label %28, label %3, !llvm.loop !18

25:
  %26 = shl nuw nsw i32 %4, 4
  %27 = add nuw nsw i32 %8, %26
  br label %28

28:
  %29 = phi i32 [ %27, %25 ], [ -1, %22 ]
  ret i32 %29
}

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #10

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #10

define internal fastcc range(i32 0, 2) i32 @is_odd(i32 noundef signext %0) unnamed_addr #7 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %6, label %3

3:
  %4 = add i32 %0, -1
  %5 = tail call fastcc i32 @is_even(i32 noundef signext %4)
  br label %6

6:
  %7 = phi i32 [ 0, %1 ], [ %5, %3 ]
  ret i32 %7
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree norecurse nosync nounwind memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree noinline nosync nounwind memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #9 = { nofree noinline norecurse nounwind memory(inaccessiblemem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #10 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #11 = { nounwind }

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
!11 = distinct !{!11, !7, !8}
!12 = !{!13, !13, i64 0}
!13 = !{!"any pointer", !4, i64 0}
!14 = !{!4, !4, i64 0}
!15 = distinct !{!15, !7, !8}
!16 = distinct !{!16, !7, !8}
!17 = distinct !{!17, !7, !8}
!18 = distinct !{!18, !7, !8}
