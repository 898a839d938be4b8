source_filename = "stack_frames.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@.str = private unnamed_addr constant [5 x i8] c"huge\00", align 1
@.str.1 = private unnamed_addr constant [23 x i8] c"variable-length arrays\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"alloca\00", align 1
@.str.3 = private unnamed_addr constant [13 x i8] c"over-aligned\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local i32 @huge(i32 noundef signext %0, i32 noundef signext %1, i32 noundef signext %2, i32 noundef signext %3, i32 noundef signext %4, i32 noundef signext %5, i32 noundef signext %6, i32 noundef signext %7, i32 noundef signext %8, i32 noundef signext %9) local_unnamed_addr #0 {
  %11 = alloca i32, align 4
  %12 = alloca [70001 x i8], align 1
  %13 = alloca [5000 x i8], align 1
  %14 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %11)
  %15 = add nsw i32 %9, %0
  store volatile i32 %15, ptr %11, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(i64 70001, ptr nonnull %12) #9
  call void @llvm.lifetime.start.p0(i64 5000, ptr nonnull %13) #9
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %14)
  store volatile i32 %8, ptr %14, align 4, !tbaa !2
  call fastcc void @fill(ptr noundef nonnull %12, i32 noundef signext 70001, i32 noundef signext 1000)
  call fastcc void @fill(ptr noundef nonnull %13, i32 noundef signext 5000, i32 noundef signext 499)
  call fastcc void @scan(ptr noundef nonnull %12, i32 noundef signext 70001, i32 noundef signext 1000)
  call fastcc void @scan(ptr noundef nonnull %13, i32 noundef signext 5000, i32 noundef signext 499)
  %16 = load volatile i32, ptr %11, align 4, !tbaa !2
  %17 = load volatile i32, ptr %14, align 4, !tbaa !2
  %18 = getelementptr inbounds i8, ptr %12, i32 70000
  %19 = load i8, ptr %18, align 1, !tbaa !6
  %20 = zext i8 %19 to i32
  %21 = add i32 %2, %1
  %22 = add i32 %21, %3
  %23 = add i32 %22, %4
  %24 = add i32 %23, %5
  %25 = add i32 %24, %6
  %26 = add i32 %25, %7
  %27 = add i32 %26, %9
  %28 = add i32 %27, %16
  %29 = add i32 %28, %17
  %30 = add i32 %29, %20
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %14)
  call void @llvm.lifetime.end.p0(i64 5000, ptr nonnull %13) #9
  call void @llvm.lifetime.end.p0(i64 70001, ptr nonnull %12) #9
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %11)
  ret i32 %30
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @fill(ptr nocapture noundef writeonly %0, i32 noundef signext %1, i32 noundef signext %2) unnamed_addr #2 {
  %4 = icmp sgt i32 %1, 0
  br i1 %4, label %6, label %5

5:
  ret void

6:
  %7 = phi i32 [ %12, %6 ], [ 0, %3 ]
  %8 = mul nsw i32 %7, 7
  %9 = add nsw i32 %8, %1
  %10 = trunc i32 %9 to i8
  %11 = getelementptr inbounds i8, ptr %0, i32 %7
  store i8 %10, ptr %11, align 1, !tbaa !6
  %12 = add nsw i32 %7, %2
  %13 = icmp slt i32 %12, %1
  br i1 %13, label %6, label %5, !llvm.loop !7
}

define internal fastcc void @scan(ptr nocapture noundef readonly %0, i32 noundef signext %1, i32 noundef signext %2) unnamed_addr #3 {
  %4 = icmp sgt i32 %1, 0
  br i1 %4, label %6, label %5

5:
  ret void

6:
  %7 = phi i32 [ %11, %6 ], [ 0, %3 ]
  %8 = getelementptr inbounds i8, ptr %0, i32 %7
  %9 = load i8, ptr %8, align 1, !tbaa !6
  %10 = zext i8 %9 to i32
  tail call fastcc void @note(i32 noundef signext %10)
  %11 = add nsw i32 %7, %2
  %12 = icmp slt i32 %11, %1
  br i1 %12, label %6, label %5, !llvm.loop !10
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local noundef i32 @main() local_unnamed_addr #4 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  %4 = alloca i32, align 4
  %5 = alloca i32, align 4
  %6 = alloca i32, align 4
  %7 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %7)
  store volatile i32 1, ptr %7, align 4, !tbaa !2
  %8 = load volatile i32, ptr %7, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %7)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6)
  store volatile i32 10, ptr %6, align 4, !tbaa !2
  %9 = load volatile i32, ptr %6, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6)
  %10 = tail call i32 @huge(i32 noundef signext %8, i32 noundef signext 2, i32 noundef signext 3, i32 noundef signext 4, i32 noundef signext 5, i32 noundef signext 6, i32 noundef signext 7, i32 noundef signext 8, i32 noundef signext 9, i32 noundef signext %9)
  tail call fastcc void @note(i32 noundef signext %10)
  tail call fastcc void @report(ptr noundef nonnull @.str)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5)
  store volatile i32 3, ptr %5, align 4, !tbaa !2
  %11 = load volatile i32, ptr %5, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4)
  store volatile i32 7, ptr %4, align 4, !tbaa !2
  %12 = load volatile i32, ptr %4, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4)
  tail call fastcc void @matrix(i32 noundef signext %11, i32 noundef signext %12)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  store volatile i32 20000, ptr %3, align 4, !tbaa !2
  %13 = load volatile i32, ptr %3, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  tail call fastcc void @array_in_loop(i32 noundef signext %13)
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 8, ptr %2, align 4, !tbaa !2
  %14 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  tail call fastcc void @accumulate_allocas(i32 noundef signext %14)
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 4, ptr %1, align 4, !tbaa !2
  %15 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  tail call fastcc void @over_aligned(i32 noundef signext %15)
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  ret i32 0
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
  %11 = load i8, ptr %10, align 1, !tbaa !6
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !11
}

define internal fastcc void @matrix(i32 noundef signext %0, i32 noundef signext %1) unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = mul nuw i32 %1, %0
  %5 = alloca i64, i32 %4, align 8
  %6 = icmp sgt i32 %0, 0
  br i1 %6, label %7, label %15

7:
  %8 = icmp sgt i32 %1, 0
  br label %9

9:
  %10 = phi i32 [ 0, %7 ], [ %18, %17 ]
  br i1 %8, label %11, label %17

11:
  %12 = mul nuw nsw i32 %10, 100
  %13 = mul nuw nsw i32 %10, %1
  %14 = getelementptr inbounds i64, ptr %5, i32 %13
  br label %20

15:
  %16 = icmp sgt i32 %1, 0
  br i1 %16, label %29, label %27

17:
  %18 = add nuw nsw i32 %10, 1
  %19 = icmp eq i32 %18, %0
  br i1 %19, label %15, label %9, !llvm.loop !12

20:
  %21 = phi i32 [ 0, %11 ], [ %25, %20 ]
  %22 = sub nsw i32 %12, %21
  %23 = sext i32 %22 to i64
  %24 = getelementptr inbounds i64, ptr %14, i32 %21
  store i64 %23, ptr %24, align 8, !tbaa !13
  %25 = add nuw nsw i32 %21, 1
  %26 = icmp eq i32 %25, %1
  br i1 %26, label %17, label %20, !llvm.loop !15

27:
  %28 = shl nuw i32 %4, 3
  tail call fastcc void @note(i32 noundef signext %28)
  ret void

29:
  %30 = phi i32 [ %40, %29 ], [ 0, %15 ]
  %31 = srem i32 %30, %0
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  store volatile i32 %31, ptr %3, align 4, !tbaa !2
  %32 = load volatile i32, ptr %3, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  %33 = mul nsw i32 %32, %1
  %34 = getelementptr inbounds i64, ptr %5, i32 %33
  %35 = getelementptr inbounds i64, ptr %34, i32 %30
  %36 = load i64, ptr %35, align 8, !tbaa !13
  %37 = trunc i64 %36 to i32
  tail call fastcc void @note(i32 noundef signext %37)
  %38 = lshr i64 %36, 32
  %39 = trunc nuw i64 %38 to i32
  tail call fastcc void @note(i32 noundef signext %39)
  %40 = add nuw nsw i32 %30, 1
  %41 = icmp eq i32 %40, %1
  br i1 %41, label %27, label %29, !llvm.loop !16
}

define internal fastcc void @array_in_loop(i32 noundef signext %0) unnamed_addr #7 {
  %2 = add nsw i32 %0, -1
  br label %4

3:
  ret void

4:
  %5 = phi i32 [ 0, %1 ], [ %12, %4 ]
  %6 = trunc nuw i32 %5 to i16
  %7 = urem i16 %6, 3
  %8 = zext nneg i16 %7 to i32
  %9 = add nsw i32 %8, %0
  %10 = tail call ptr @llvm.stacksave.p0()
  %11 = alloca i8, i32 %9, align 1
  call fastcc void @fill(ptr noundef nonnull %11, i32 noundef signext %0, i32 noundef signext %2)
  call fastcc void @scan(ptr noundef nonnull %11, i32 noundef signext %0, i32 noundef signext %2)
  tail call void @llvm.stackrestore.p0(ptr %10)
  %12 = add nuw nsw i32 %5, 1
  %13 = icmp eq i32 %12, 2000
  br i1 %13, label %3, label %4, !llvm.loop !17
}

define internal fastcc void @accumulate_allocas(i32 noundef signext %0) unnamed_addr #0 {
  %2 = alloca [8 x ptr], align 4
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %2) #9
  %3 = icmp sgt i32 %0, 0
  br i1 %3, label %6, label %14

4:
  %5 = call i32 @huge(i32 noundef signext 1, i32 noundef signext 2, i32 noundef signext 3, i32 noundef signext 4, i32 noundef signext 5, i32 noundef signext 6, i32 noundef signext 7, i32 noundef signext 8, i32 noundef signext %0, i32 noundef signext 10)
  call fastcc void @note(i32 noundef signext %5)
  br i1 %3, label %17, label %16

6:
  %7 = phi i32 [ %12, %6 ], [ 0, %1 ]
  %8 = mul nuw nsw i32 %7, 5
  %9 = add nuw nsw i32 %8, 1
  %10 = alloca i8, i32 %9, align 8
  %11 = getelementptr inbounds [8 x ptr], ptr %2, i32 0, i32 %7
  store ptr %10, ptr %11, align 4, !tbaa !18
  call fastcc void @fill(ptr noundef nonnull %10, i32 noundef signext %9, i32 noundef signext 1)
  %12 = add nuw nsw i32 %7, 1
  %13 = icmp eq i32 %12, %0
  br i1 %13, label %4, label %6, !llvm.loop !20

14:
  %15 = tail call i32 @huge(i32 noundef signext 1, i32 noundef signext 2, i32 noundef signext 3, i32 noundef signext 4, i32 noundef signext 5, i32 noundef signext 6, i32 noundef signext 7, i32 noundef signext 8, i32 noundef signext %0, i32 noundef signext 10)
  tail call fastcc void @note(i32 noundef signext %15)
  br label %16

16:
  call void @llvm.lifetime.end.p0(i64 32, ptr nonnull %2) #9
  ret void

17:
  %18 = phi i32 [ %23, %17 ], [ 0, %4 ]
  %19 = getelementptr inbounds [8 x ptr], ptr %2, i32 0, i32 %18
  %20 = load ptr, ptr %19, align 4, !tbaa !18
  %21 = mul nuw nsw i32 %18, 5
  %22 = add nuw nsw i32 %21, 1
  call fastcc void @scan(ptr noundef %20, i32 noundef signext %22, i32 noundef signext 1)
  %23 = add nuw nsw i32 %18, 1
  %24 = icmp eq i32 %23, %0
  br i1 %24, label %16, label %17, !llvm.loop !21
}

define internal fastcc void @over_aligned(i32 noundef signext %0) unnamed_addr #6 {
  %2 = alloca [10 x i8], align 64
  %3 = alloca [3 x i8], align 256
  call void @llvm.lifetime.start.p0(i64 10, ptr nonnull %2) #9
  call void @llvm.lifetime.start.p0(i64 3, ptr nonnull %3) #9
  %4 = add nsw i32 %0, 1
  %5 = tail call ptr @llvm.stacksave.p0()
  %6 = alloca i8, i32 %4, align 1
  call fastcc void @fill(ptr noundef nonnull %2, i32 noundef signext 10, i32 noundef signext 1)
  call fastcc void @fill(ptr noundef nonnull %3, i32 noundef signext 3, i32 noundef signext 1)
  call fastcc void @fill(ptr noundef nonnull %6, i32 noundef signext %4, i32 noundef signext 1)
  call fastcc void @note_misalignment(ptr noundef nonnull %2, i32 noundef signext 64)
  call fastcc void @note_misalignment(ptr noundef nonnull %3, i32 noundef signext 256)
  %7 = icmp eq i32 %0, 0
  br i1 %7, label %10, label %8

8:
  %9 = add nsw i32 %0, -1
  call fastcc void @over_aligned(i32 noundef signext %9)
  br label %10

10:
  call fastcc void @scan(ptr noundef nonnull %2, i32 noundef signext 10, i32 noundef signext 1)
  call fastcc void @scan(ptr noundef nonnull %3, i32 noundef signext 3, i32 noundef signext 1)
  call fastcc void @scan(ptr noundef nonnull %6, i32 noundef signext %4, i32 noundef signext 1)
  call void @llvm.stackrestore.p0(ptr %5)
  call void @llvm.lifetime.end.p0(i64 3, ptr nonnull %3) #9
  call void @llvm.lifetime.end.p0(i64 10, ptr nonnull %2) #9
  ret void
}

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #4

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #4

declare ptr @llvm.stacksave.p0() #8

declare void @llvm.stackrestore.p0(ptr) #8

define internal fastcc void @note_misalignment(ptr noundef %0, i32 noundef signext %1) unnamed_addr #0 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  store volatile ptr %0, ptr %3, align 4, !tbaa !18
  %4 = load volatile ptr, ptr %3, align 4, !tbaa !18
  %5 = ptrtoint ptr %4 to i32
  %6 = urem i32 %5, %1
  tail call fastcc void @note(i32 noundef signext %6)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  ret void
}

attributes #0 = { nofree noinline norecurse nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree noinline norecurse nosync nounwind memory(argmem: write) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree noinline norecurse nosync nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #9 = { nounwind }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!4, !4, i64 0}
!7 = distinct !{!7, !8, !9}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = distinct !{!10, !8, !9}
!11 = distinct !{!11, !8, !9}
!12 = distinct !{!12, !8, !9}
!13 = !{!14, !14, i64 0}
!14 = !{!"long long", !4, i64 0}
!15 = distinct !{!15, !8, !9}
!16 = distinct !{!16, !8, !9}
!17 = distinct !{!17, !8, !9}
!18 = !{!19, !19, i64 0}
!19 = !{!"any pointer", !4, i64 0}
!20 = distinct !{!20, !8, !9}
!21 = distinct !{!21, !8, !9}
