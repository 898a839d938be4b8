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
  br i1 %13, label %41, label %14

14:
  %15 = getelementptr inbounds i8, ptr %0, i32 20
  br label %16

16:
  %17 = phi i32 [ %2, %14 ], [ %20, %34 ]
  %18 = phi ptr [ %1, %14 ], [ %36, %34 ]
  %19 = phi i32 [ %5, %14 ], [ %38, %34 ]
  %20 = add i32 %17, -1
  %21 = icmp eq i32 %19, %7
  br i1 %21, label %22, label %34

22:
  %23 = load ptr, ptr %12, align 4, !tbaa !11
  %24 = icmp eq ptr %23, null
  br i1 %24, label %41, label %25

25:
  %26 = load i32, ptr %23, align 4, !tbaa !12
  %27 = icmp eq i32 %26, 0
  br i1 %27, label %29, label %28, !prof !14

28:
  tail call void @__mdlc_write(i32 noundef signext %26, ptr noundef %8, i32 noundef signext %7) #4
  br label %34

29:
  %30 = tail call zeroext i1 @__mdlc_write_file(ptr noundef nonnull %23, ptr noundef %8, i32 noundef signext %7) #4
  br i1 %30, label %34, label %31

31:
  %32 = tail call ptr @__errno_location() #5
  %33 = load i32, ptr %32, align 4, !tbaa !15
  store i32 %33, ptr %15, align 4, !tbaa !16
  br label %34

34:
  %35 = phi i32 [ %19, %16 ], [ 0, %31 ], [ 0, %29 ], [ 0, %28 ]
  %36 = getelementptr inbounds i8, ptr %18, i32 1
  %37 = load i8, ptr %18, align 1, !tbaa !17
  %38 = add i32 %35, 1
  %39 = getelementptr inbounds i8, ptr %8, i32 %35
  store i8 %37, ptr %39, align 1, !tbaa !17
  %40 = icmp eq i32 %20, 0
  br i1 %40, label %41, label %16, !llvm.loop !18

41:
  %42 = phi i32 [ %5, %3 ], [ %7, %22 ], [ %38, %34 ]
  store i32 %42, ptr %4, align 4, !tbaa !2
  ret void
}

declare dso_local ptr @__errno_location() local_unnamed_addr #1

define dso_local void @__mdlc_repeat(ptr nocapture noundef %0, i8 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = alloca i8, align 4
  store i8 %1, ptr %4, align 4, !tbaa !17
  %5 = icmp sgt i32 %2, 0
  br i1 %5, label %6, label %10

6:
  %7 = phi i32 [ %8, %6 ], [ %2, %3 ]
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %4, i32 noundef signext 1) #6
  %8 = add nsw i32 %7, -1
  %9 = icmp ugt i32 %7, 1
  br i1 %9, label %6, label %10, !llvm.loop !21

10:
  ret void
}

define dso_local i32 @__mdlc_open_field(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, ptr nocapture noundef readonly %2, i32 noundef signext %3, i32 noundef signext %4) local_unnamed_addr #2 {
  %6 = getelementptr inbounds i8, ptr %1, i32 4
  %7 = load i32, ptr %6, align 4, !tbaa !22
  %8 = add i32 %4, %3
  %9 = sub i32 %7, %8
  %10 = load i32, ptr %1, align 4, !tbaa !24
  %11 = and i32 %10, 17
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %14

13:
  tail call void @__mdlc_repeat(ptr noundef %0, i8 noundef signext 32, i32 noundef signext %9) #6
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef %2, i32 noundef signext %3) #6
  br label %17

14:
  tail call void @__mdlc_put(ptr noundef %0, ptr noundef %2, i32 noundef signext %3) #6
  %15 = icmp eq i32 %11, 16
  br i1 %15, label %16, label %17

16:
  tail call void @__mdlc_repeat(ptr noundef %0, i8 noundef signext 48, i32 noundef signext %9) #6
  br label %17

17:
  %18 = and i32 %10, 1
  %19 = icmp eq i32 %18, 0
  %20 = select i1 %19, i32 0, i32 %9
  ret i32 %20
}

declare dso_local zeroext i1 @__mdlc_write_file(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #3

declare dso_local void @__mdlc_write(i32 noundef signext, ptr noundef, i32 noundef signext) local_unnamed_addr #3

attributes #0 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nobuiltin nounwind "no-builtins" }
attributes #5 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }
attributes #6 = { nobuiltin "no-builtins" }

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
