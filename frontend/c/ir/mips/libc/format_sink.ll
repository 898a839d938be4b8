source_filename = "libc/format_sink.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local void @__mdlc_put(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, i32 noundef signext %2) local_unnamed_addr #0 {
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
  br i1 %13, label %31, label %14

14:
  %15 = phi i32 [ %18, %24 ], [ %2, %3 ]
  %16 = phi ptr [ %26, %24 ], [ %1, %3 ]
  %17 = phi i32 [ %28, %24 ], [ %5, %3 ]
  %18 = add i32 %15, -1
  %19 = icmp eq i32 %17, %7
  br i1 %19, label %20, label %24

20:
  %21 = load i32, ptr %12, align 4, !tbaa !11
  %22 = icmp eq i32 %21, -1
  br i1 %22, label %31, label %23

23:
  tail call void @__mdlc_write(i32 noundef signext %21, ptr noundef %8, i32 noundef signext %7) #3
  br label %24

24:
  %25 = phi i32 [ 0, %23 ], [ %17, %14 ]
  %26 = getelementptr inbounds i8, ptr %16, i32 1
  %27 = load i8, ptr %16, align 1, !tbaa !12
  %28 = add i32 %25, 1
  %29 = getelementptr inbounds i8, ptr %8, i32 %25
  store i8 %27, ptr %29, align 1, !tbaa !12
  %30 = icmp eq i32 %18, 0
  br i1 %30, label %31, label %14, !llvm.loop !13

31:
  %32 = phi i32 [ %5, %3 ], [ %7, %20 ], [ %28, %24 ]
  store i32 %32, ptr %4, align 4, !tbaa !2
  ret void
}

declare dso_local void @__mdlc_write(i32 noundef signext, ptr noundef, i32 noundef signext) local_unnamed_addr #1

define dso_local void @__mdlc_repeat(ptr nocapture noundef %0, i8 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = alloca i8, align 4
  store i8 %1, ptr %4, align 4, !tbaa !12
  %5 = icmp sgt i32 %2, 0
  br i1 %5, label %6, label %10

6:
  %7 = phi i32 [ %8, %6 ], [ %2, %3 ]
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %4, i32 noundef signext 1) #4
  %8 = add nsw i32 %7, -1
  %9 = icmp ugt i32 %7, 1
  br i1 %9, label %6, label %10, !llvm.loop !16

10:
  ret void
}

define dso_local i32 @__mdlc_open_field(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, i32 noundef signext %3, i32 noundef signext %4) local_unnamed_addr #2 {
  %6 = getelementptr inbounds i8, ptr %1, i32 4
  %7 = load i32, ptr %6, align 4, !tbaa !17
  %8 = add i32 %4, %3
  %9 = sub i32 %7, %8
  %10 = load i32, ptr %1, align 4, !tbaa !19
  %11 = and i32 %10, 17
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %14

13:
  tail call void @__mdlc_repeat(ptr noundef %0, i8 noundef signext 32, i32 noundef signext %9) #4
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef %2, i32 noundef signext %3) #4
  br label %17

14:
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef %2, i32 noundef signext %3) #4
  %15 = icmp eq i32 %11, 16
  br i1 %15, label %16, label %17

16:
  tail call void @__mdlc_repeat(ptr noundef %0, i8 noundef signext 48, i32 noundef signext %9) #4
  br label %17

17:
  %18 = and i32 %10, 1
  %19 = icmp eq i32 %18, 0
  %20 = select i1 %19, i32 0, i32 %9
  ret i32 %20
}

attributes #0 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin nounwind "no-builtins" }
attributes #4 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !7, i64 8}
!3 = !{!"", !4, i64 0, !7, i64 4, !7, i64 8, !7, i64 12, !7, i64 16, !7, i64 20}
!4 = !{!"any pointer", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!"int", !5, i64 0}
!8 = !{!3, !7, i64 4}
!9 = !{!3, !4, i64 0}
!10 = !{!3, !7, i64 12}
!11 = !{!3, !7, i64 16}
!12 = !{!5, !5, i64 0}
!13 = distinct !{!13, !14, !15}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!"llvm.loop.unroll.disable"}
!16 = distinct !{!16, !14, !15}
!17 = !{!18, !7, i64 4}
!18 = !{!"", !7, i64 0, !7, i64 4, !7, i64 8, !5, i64 12}
!19 = !{!18, !7, i64 0}
