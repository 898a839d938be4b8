source_filename = "loops.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@words = internal global [48 x i32] zeroinitializer, align 4
@halves = internal global [48 x i16] zeroinitializer, align 2
@bytes = internal global [48 x i8] zeroinitializer, align 1
@reals = internal global [48 x float] zeroinitializer, align 4
@.str = private unnamed_addr constant [12 x i8] c"overlapping\00", align 1
@.str.1 = private unnamed_addr constant [34 x i8] c"recurrences, reductions and exits\00", align 1
@.str.2 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@digest = internal unnamed_addr global i32 1, align 4

define dso_local void @scale(ptr nocapture noundef writeonly %0, ptr nocapture noundef readonly %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = icmp sgt i32 %2, 0
  br i1 %4, label %6, label %5

5:
  ret void

6:
  %7 = phi i32 [ %13, %6 ], [ 0, %3 ]
  %8 = getelementptr inbounds i32, ptr %1, i32 %7
  %9 = load i32, ptr %8, align 4, !tbaa !2
  %10 = mul i32 %9, 3
  %11 = add i32 %10, 1
  %12 = getelementptr inbounds i32, ptr %0, i32 %7
  store i32 %11, ptr %12, align 4, !tbaa !2
  %13 = add nuw nsw i32 %7, 1
  %14 = icmp eq i32 %13, %2
  br i1 %14, label %5, label %6, !llvm.loop !6
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local void @backwards(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %15, label %5

5:
  %6 = phi i32 [ %7, %5 ], [ %2, %3 ]
  %7 = add nsw i32 %6, -1
  %8 = getelementptr inbounds i16, ptr %1, i32 %7
  %9 = load i16, ptr %8, align 2, !tbaa !9
  %10 = getelementptr inbounds i16, ptr %0, i32 %7
  %11 = load i16, ptr %10, align 2, !tbaa !9
  %12 = sdiv i16 %11, -2
  %13 = add i16 %12, %9
  store i16 %13, ptr %10, align 2, !tbaa !9
  %14 = icmp eq i32 %7, 0
  br i1 %14, label %15, label %5, !llvm.loop !11

15:
  ret void
}

define dso_local void @filter(ptr nocapture noundef writeonly %0, ptr noundef readonly %1, i32 noundef signext %2) local_unnamed_addr #2 {
  %4 = getelementptr inbounds i8, ptr %1, i32 %2
  %5 = icmp eq i32 %2, 0
  br i1 %5, label %6, label %7

6:
  ret void

7:
  %8 = phi ptr [ %17, %16 ], [ %0, %3 ]
  %9 = phi ptr [ %18, %16 ], [ %1, %3 ]
  %10 = load i8, ptr %9, align 1, !tbaa !12
  %11 = and i8 %10, 2
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %16, label %13

13:
  %14 = add i8 %10, 5
  %15 = getelementptr inbounds i8, ptr %8, i32 1
  store i8 %14, ptr %8, align 1, !tbaa !12
  br label %16

16:
  %17 = phi ptr [ %15, %13 ], [ %8, %7 ]
  %18 = getelementptr inbounds i8, ptr %9, i32 1
  %19 = icmp eq ptr %18, %4
  br i1 %19, label %6, label %7, !llvm.loop !13
}

define dso_local void @accumulate(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = icmp sgt i32 %2, 0
  br i1 %4, label %6, label %5

5:
  ret void

6:
  %7 = phi i32 [ %14, %6 ], [ 0, %3 ]
  %8 = getelementptr inbounds float, ptr %1, i32 %7
  %9 = load float, ptr %8, align 4, !tbaa !14
  %10 = fmul float %9, 5.000000e-01
  %11 = getelementptr inbounds float, ptr %0, i32 %7
  %12 = load float, ptr %11, align 4, !tbaa !14
  %13 = fadd float %12, %10
  store float %13, ptr %11, align 4, !tbaa !14
  %14 = add nuw nsw i32 %7, 1
  %15 = icmp eq i32 %14, %2
  br i1 %15, label %5, label %6, !llvm.loop !16
}

define dso_local i32 @recur(ptr nocapture noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = getelementptr inbounds i8, ptr %0, i32 8
  %4 = icmp sgt i32 %1, 0
  br i1 %4, label %9, label %7

5:
  %6 = sub i32 %12, %16
  br label %7

7:
  %8 = phi i32 [ -1, %2 ], [ %6, %5 ]
  ret i32 %8

9:
  %10 = phi i32 [ %12, %9 ], [ 1, %2 ]
  %11 = phi i32 [ %20, %9 ], [ 0, %2 ]
  %12 = phi i32 [ %16, %9 ], [ 2, %2 ]
  %13 = shl nsw i32 %11, 3
  %14 = getelementptr inbounds i8, ptr %0, i32 %13
  %15 = load i32, ptr %14, align 4, !tbaa !2
  %16 = add i32 %15, %10
  %17 = getelementptr inbounds i32, ptr %3, i32 %11
  %18 = load i32, ptr %17, align 4, !tbaa !2
  %19 = xor i32 %18, %12
  store i32 %19, ptr %17, align 4, !tbaa !2
  %20 = add nuw nsw i32 %11, 1
  %21 = icmp eq i32 %20, %1
  br i1 %21, label %5, label %9, !llvm.loop !17
}

define dso_local i64 @dot(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, i32 noundef signext %2) local_unnamed_addr #3 {
  %4 = getelementptr i16, ptr %1, i32 %2
  %5 = icmp sgt i32 %2, 0
  br i1 %5, label %8, label %6

6:
  %7 = phi i64 [ 0, %3 ], [ %20, %8 ]
  ret i64 %7

8:
  %9 = phi i32 [ %21, %8 ], [ 0, %3 ]
  %10 = phi i64 [ %20, %8 ], [ 0, %3 ]
  %11 = getelementptr inbounds i16, ptr %0, i32 %9
  %12 = load i16, ptr %11, align 2, !tbaa !9
  %13 = sext i16 %12 to i32
  %14 = xor i32 %9, -1
  %15 = getelementptr i16, ptr %4, i32 %14
  %16 = load i16, ptr %15, align 2, !tbaa !9
  %17 = sext i16 %16 to i32
  %18 = mul nsw i32 %17, %13
  %19 = sext i32 %18 to i64
  %20 = add nsw i64 %10, %19
  %21 = add nuw nsw i32 %9, 1
  %22 = icmp eq i32 %21, %2
  br i1 %22, label %6, label %8, !llvm.loop !18
}

define dso_local i32 @store_until(ptr nocapture noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = load i32, ptr %0, align 4, !tbaa !2
  %4 = icmp eq i32 %3, %1
  br i1 %4, label %12, label %5

5:
  %6 = phi i32 [ %8, %5 ], [ 0, %2 ]
  %7 = getelementptr inbounds i32, ptr %0, i32 %6
  store i32 %6, ptr %7, align 4, !tbaa !2
  %8 = add nuw nsw i32 %6, 1
  %9 = getelementptr inbounds i32, ptr %0, i32 %8
  %10 = load i32, ptr %9, align 4, !tbaa !2
  %11 = icmp eq i32 %10, %1
  br i1 %11, label %12, label %5, !llvm.loop !19

12:
  %13 = phi i32 [ 0, %2 ], [ %8, %5 ]
  ret i32 %13
}

define dso_local void @triangle(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = icmp sgt i32 %2, 0
  br i1 %4, label %5, label %7

5:
  %6 = phi i32 [ %9, %8 ], [ 0, %3 ]
  br label %11

7:
  ret void

8:
  %9 = add nuw nsw i32 %6, 1
  %10 = icmp eq i32 %9, %2
  br i1 %10, label %7, label %5, !llvm.loop !20

11:
  %12 = phi i32 [ %6, %5 ], [ %20, %11 ]
  %13 = getelementptr inbounds i8, ptr %1, i32 %12
  %14 = load i8, ptr %13, align 1, !tbaa !12
  %15 = and i8 %14, 3
  %16 = zext nneg i8 %15 to i32
  %17 = getelementptr inbounds i32, ptr %0, i32 %16
  %18 = load i32, ptr %17, align 4, !tbaa !2
  %19 = add i32 %18, %6
  store i32 %19, ptr %17, align 4, !tbaa !2
  %20 = add nuw nsw i32 %12, 3
  %21 = icmp slt i32 %20, %2
  br i1 %21, label %11, label %8, !llvm.loop !21
}

define dso_local noundef i32 @main() local_unnamed_addr #4 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  store volatile i32 -3, ptr %3, align 4, !tbaa !2
  %4 = load volatile i32, ptr %3, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  %5 = icmp slt i32 %4, 4
  br i1 %5, label %9, label %6

6:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 0, ptr %2, align 4, !tbaa !2
  %7 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  %8 = icmp slt i32 %7, 21
  br i1 %8, label %26, label %25

9:
  %10 = phi i32 [ %19, %18 ], [ %4, %0 ]
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 0, ptr %1, align 4, !tbaa !2
  %11 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %12 = icmp slt i32 %11, 21
  br i1 %12, label %13, label %18

13:
  %14 = getelementptr inbounds i32, ptr getelementptr inbounds (i8, ptr @words, i32 12), i32 %10
  %15 = getelementptr inbounds i16, ptr getelementptr inbounds (i8, ptr @halves, i32 6), i32 %10
  %16 = getelementptr inbounds i8, ptr getelementptr inbounds (i8, ptr @bytes, i32 3), i32 %10
  %17 = getelementptr inbounds float, ptr getelementptr inbounds (i8, ptr @reals, i32 12), i32 %10
  br label %21

18:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  %19 = add i32 %10, 1
  %20 = icmp eq i32 %19, 4
  br i1 %20, label %6, label %9, !llvm.loop !22

21:
  %22 = phi i32 [ %11, %13 ], [ %23, %21 ]
  tail call fastcc void @reset()
  tail call void @scale(ptr noundef nonnull %14, ptr noundef nonnull getelementptr inbounds (i8, ptr @words, i32 12), i32 noundef signext %22)
  tail call void @backwards(ptr noundef nonnull %15, ptr noundef nonnull getelementptr inbounds (i8, ptr @halves, i32 6), i32 noundef signext %22)
  tail call void @filter(ptr noundef nonnull %16, ptr noundef nonnull getelementptr inbounds (i8, ptr @bytes, i32 3), i32 noundef signext %22)
  tail call void @accumulate(ptr noundef nonnull %17, ptr noundef nonnull getelementptr inbounds (i8, ptr @reals, i32 12), i32 noundef signext %22)
  tail call fastcc void @note_arrays()
  %23 = add i32 %22, 1
  %24 = icmp eq i32 %23, 21
  br i1 %24, label %18, label %21, !llvm.loop !23

25:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  ret i32 0

26:
  %27 = phi i32 [ %36, %26 ], [ %7, %6 ]
  tail call fastcc void @reset()
  %28 = getelementptr inbounds [48 x i32], ptr @words, i32 0, i32 %27
  %29 = load i32, ptr %28, align 4, !tbaa !2
  %30 = tail call i32 @store_until(ptr noundef nonnull @words, i32 noundef signext %29)
  tail call fastcc void @note(i32 noundef signext %30)
  %31 = tail call i32 @recur(ptr noundef nonnull @words, i32 noundef signext %27)
  tail call fastcc void @note(i32 noundef signext %31)
  %32 = tail call i64 @dot(ptr noundef nonnull @halves, ptr noundef nonnull getelementptr inbounds (i8, ptr @halves, i32 10), i32 noundef signext %27)
  %33 = trunc i64 %32 to i32
  tail call fastcc void @note(i32 noundef signext %33)
  %34 = lshr i64 %32, 32
  %35 = trunc nuw i64 %34 to i32
  tail call fastcc void @note(i32 noundef signext %35)
  tail call void @triangle(ptr noundef nonnull @words, ptr noundef nonnull @bytes, i32 noundef signext %27)
  tail call fastcc void @note_arrays()
  %36 = add i32 %27, 1
  %37 = icmp eq i32 %36, 21
  br i1 %37, label %25, label %26, !llvm.loop !24
}

define internal fastcc void @reset() unnamed_addr #5 {
  br label %2

1:
  ret void

2:
  %3 = phi i32 [ 0, %0 ], [ %16, %2 ]
  %4 = mul nuw nsw i32 %3, 77
  %5 = add nuw nsw i32 %4, 5
  %6 = getelementptr inbounds [48 x i32], ptr @words, i32 0, i32 %3
  store i32 %5, ptr %6, align 4, !tbaa !2
  %7 = trunc nuw i32 %3 to i16
  %8 = mul nuw i16 %7, 1001
  %9 = add i16 %8, -20000
  %10 = getelementptr inbounds [48 x i16], ptr @halves, i32 0, i32 %3
  store i16 %9, ptr %10, align 2, !tbaa !9
  %11 = trunc nuw i32 %3 to i8
  %12 = mul i8 %11, 11
  %13 = getelementptr inbounds [48 x i8], ptr @bytes, i32 0, i32 %3
  store i8 %12, ptr %13, align 1, !tbaa !12
  %14 = uitofp nneg i32 %3 to float
  %15 = getelementptr inbounds [48 x float], ptr @reals, i32 0, i32 %3
  store float %14, ptr %15, align 4, !tbaa !14
  %16 = add nuw nsw i32 %3, 1
  %17 = icmp eq i32 %16, 48
  br i1 %17, label %1, label %2, !llvm.loop !25
}

define internal fastcc void @note_arrays() unnamed_addr #2 {
  br label %2

1:
  ret void

2:
  %3 = phi i32 [ 0, %0 ], [ %20, %2 ]
  %4 = getelementptr inbounds [48 x i32], ptr @words, i32 0, i32 %3
  %5 = load i32, ptr %4, align 4, !tbaa !2
  %6 = getelementptr inbounds [48 x i16], ptr @halves, i32 0, i32 %3
  %7 = load i16, ptr %6, align 2, !tbaa !9
  %8 = sext i16 %7 to i32
  %9 = add i32 %5, %8
  %10 = getelementptr inbounds [48 x i8], ptr @bytes, i32 0, i32 %3
  %11 = load i8, ptr %10, align 1, !tbaa !12
  %12 = zext i8 %11 to i32
  %13 = shl nuw nsw i32 %12, 20
  %14 = add i32 %9, %13
  tail call fastcc void @note(i32 noundef signext %14)
  %15 = getelementptr inbounds [48 x float], ptr @reals, i32 0, i32 %3
  %16 = load float, ptr %15, align 4, !tbaa !14
  %17 = fcmp uno float %16, 0.000000e+00
  %18 = bitcast float %16 to i32
  %19 = select i1 %17, i32 1, i32 %18
  tail call fastcc void @note(i32 noundef signext %19)
  %20 = add nuw nsw i32 %3, 1
  %21 = icmp eq i32 %20, 48
  br i1 %21, label %1, label %2, !llvm.loop !26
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
  %10 = getelementptr inbounds [17 x i8], ptr @.str.2, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !12
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !27
}

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #7 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #4

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #4

attributes #0 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline norecurse nosync nounwind memory(argmem: read) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nofree noinline norecurse nosync nounwind memory(write, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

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
!9 = !{!10, !10, i64 0}
!10 = !{!"short", !4, i64 0}
!11 = distinct !{!11, !7, !8}
!12 = !{!4, !4, i64 0}
!13 = distinct !{!13, !7, !8}
!14 = !{!15, !15, i64 0}
!15 = !{!"float", !4, i64 0}
!16 = distinct !{!16, !7, !8}
!17 = distinct !{!17, !7, !8}
!18 = distinct !{!18, !7, !8}
!19 = distinct !{!19, !7, !8}
!20 = distinct !{!20, !7, !8}
!21 = distinct !{!21, !7, !8}
!22 = distinct !{!22, !7, !8}
!23 = distinct !{!23, !7, !8}
!24 = distinct !{!24, !7, !8}
!25 = distinct !{!25, !7, !8}
!26 = distinct !{!26, !7, !8}
!27 = distinct !{!27, !7, !8}
