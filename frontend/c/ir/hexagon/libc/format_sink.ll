source_filename = "libc/format_sink.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

@errno = external dso_local local_unnamed_addr global i32, align 4

define dso_local void @__mdlc_put(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds i8, ptr %0, i32 8
  %5 = load i32, ptr %4, align 4, !tbaa !2
  %6 = getelementptr inbounds i8, ptr %0, i32 4
  %7 = load i32, ptr %6, align 4, !tbaa !8
  %8 = load ptr, ptr %0, align 4, !tbaa !9
  %9 = getelementptr inbounds i8, ptr %0, i32 12
  %10 = load i32, ptr %9, align 4, !tbaa !10
  %11 = add i32 %10, %2
  store i32 %11, ptr %9, align 4, !tbaa !10
  %12 = getelementptr inbounds i8, ptr %0, i32 16
  %13 = icmp eq i32 %2, 0
  br i1 %13, label %40, label %14

14:
  %15 = getelementptr inbounds i8, ptr %0, i32 20
  br label %16

16:
  %17 = phi i32 [ %2, %14 ], [ %20, %33 ]
  %18 = phi ptr [ %1, %14 ], [ %35, %33 ]
  %19 = phi i32 [ %5, %14 ], [ %37, %33 ]
  %20 = add i32 %17, -1
  %21 = icmp eq i32 %19, %7
  br i1 %21, label %22, label %33

22:
  %23 = load ptr, ptr %12, align 4, !tbaa !11
  %24 = icmp eq ptr %23, null
  br i1 %24, label %40, label %25

25:
  %26 = load i32, ptr %23, align 4, !tbaa !12
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %29, label %28, !prof !14

28:
  tail call void @__mdlc_write(i32 noundef %26, ptr noundef %8, i32 noundef %7) #3
  br label %33

29:
  %30 = tail call zeroext i1 @__mdlc_write_file(ptr noundef nonnull %23, ptr noundef %8, i32 noundef %7) #3
  br i1 %30, label %33, label %31

31:
  %32 = load i32, ptr @errno, align 4, !tbaa !15
  store i32 %32, ptr %15, align 4, !tbaa !16
  br label %33

33:
  %34 = phi i32 [ %19, %16 ], [ 0, %31 ], [ 0, %29 ], [ 0, %28 ]
  %35 = getelementptr inbounds i8, ptr %18, i32 1
  %36 = load i8, ptr %18, align 1, !tbaa !17
  %37 = add i32 %34, 1
  %38 = getelementptr inbounds i8, ptr %8, i32 %34
  store i8 %36, ptr %38, align 1, !tbaa !17
  %39 = icmp eq i32 %20, 0
  br i1 %39, label %40, label %16, !llvm.loop !18

40:
  %41 = phi i32 [ %5, %3 ], [ %7, %22 ], [ %37, %33 ]
  store i32 %41, ptr %4, align 4, !tbaa !2
  ret void
}

define dso_local void @__mdlc_repeat(ptr nocapture noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = alloca i8, align 1
  store i8 %1, ptr %4, align 1, !tbaa !17
  %5 = icmp sgt i32 %2, 0
  br i1 %5, label %6, label %10

6:
  %7 = phi i32 [ %8, %6 ], [ %2, %3 ]
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %4, i32 noundef 1) #4
  %8 = add nsw i32 %7, -1
  %9 = icmp ugt i32 %7, 1
  br i1 %9, label %6, label %10, !llvm.loop !21

10:
  ret void
}

define dso_local i32 @__mdlc_open_field(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #1 {
  %6 = getelementptr inbounds i8, ptr %1, i32 4
  %7 = load i32, ptr %6, align 4, !tbaa !22
  %8 = add i32 %4, %3
  %9 = sub i32 %7, %8
  %10 = load i32, ptr %1, align 4, !tbaa !24
  %11 = and i32 %10, 17
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %14

13:
  tail call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 32, i32 noundef %9) #4
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef %2, i32 noundef %3) #4
  br label %17

14:
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef %2, i32 noundef %3) #4
  %15 = icmp eq i32 %11, 16
  br i1 %15, label %16, label %17

16:
  tail call void @__mdlc_repeat(ptr noundef %0, i8 noundef zeroext 48, i32 noundef %9) #4
  br label %17

17:
  %18 = and i32 %10, 1
  %19 = icmp eq i32 %18, 0
  %20 = select i1 %19, i32 0, i32 %9
  ret i32 %20
}

declare dso_local zeroext i1 @__mdlc_write_file(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @__mdlc_write(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

attributes #0 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin nounwind "no-builtins" }
attributes #4 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !7, i64 8}
!3 = !{!"", !4, i64 0, !7, i64 4, !7, i64 8, !7, i64 12, !4, i64 16, !7, i64 20}
!4 = !{!"any pointer", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!"int", !5, i64 0}
!8 = !{!3, !7, i64 4}
!9 = !{!3, !4, i64 0}
!10 = !{!3, !7, i64 12}
!11 = !{!3, !4, i64 16}
!12 = !{!13, !7, i64 0}
!13 = !{!"__mdlc_file", !7, i64 0, !7, i64 4, !7, i64 8, !4, i64 12, !4, i64 16, !4, i64 20}
!14 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!15 = !{!7, !7, i64 0}
!16 = !{!3, !7, i64 20}
!17 = !{!5, !5, i64 0}
!18 = distinct !{!18, !19, !20}
!19 = !{!"llvm.loop.mustprogress"}
!20 = !{!"llvm.loop.unroll.disable"}
!21 = distinct !{!21, !19, !20}
!22 = !{!23, !7, i64 4}
!23 = !{!"", !7, i64 0, !7, i64 4, !7, i64 8, !5, i64 12}
!24 = !{!23, !7, i64 0}
