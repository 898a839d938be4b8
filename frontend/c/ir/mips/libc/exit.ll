source_filename = "libc/exit.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@handler_count = internal unnamed_addr global i32 0, align 4
@handlers = internal unnamed_addr global [33 x ptr] zeroinitializer, align 4

define dso_local range(i32 -1, 1) i32 @atexit(ptr noundef %0) local_unnamed_addr #0 {
  %2 = load i32, ptr @handler_count, align 4, !tbaa !2
  %3 = icmp eq i32 %2, 33
  br i1 %3, label %7, label %4

4:
  %5 = add nsw i32 %2, 1
  store i32 %5, ptr @handler_count, align 4, !tbaa !2
  %6 = getelementptr inbounds [33 x ptr], ptr @handlers, i32 0, i32 %2
  store ptr %0, ptr %6, align 4, !tbaa !6
  br label %7

7:
  %8 = phi i32 [ 0, %4 ], [ -1, %1 ]
  ret i32 %8
}

define dso_local range(i32 0, 2) i32 @__mdlc_is_last_handler(ptr noundef readnone %0) local_unnamed_addr #1 {
  %2 = load i32, ptr @handler_count, align 4, !tbaa !2
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %10, label %4

4:
  %5 = add nsw i32 %2, -1
  %6 = getelementptr inbounds [33 x ptr], ptr @handlers, i32 0, i32 %5
  %7 = load ptr, ptr %6, align 4, !tbaa !6
  %8 = icmp eq ptr %7, %0
  %9 = zext i1 %8 to i32
  br label %10

10:
  %11 = phi i32 [ 0, %1 ], [ %9, %4 ]
  ret i32 %11
}

define dso_local void @__mdlc_run_atexit() local_unnamed_addr #2 {
  %1 = load i32, ptr @handler_count, align 4, !tbaa !2
  %2 = icmp eq i32 %1, 0
  br i1 %2, label %10, label %3

3:
  %4 = phi i32 [ %8, %3 ], [ %1, %0 ]
  %5 = add nsw i32 %4, -1
  store i32 %5, ptr @handler_count, align 4, !tbaa !2
  %6 = getelementptr inbounds [33 x ptr], ptr @handlers, i32 0, i32 %5
  %7 = load ptr, ptr %6, align 4, !tbaa !6
  tail call void %7() #5
  %8 = load i32, ptr @handler_count, align 4, !tbaa !2
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %3, !llvm.loop !8

10:
  ret void
}

define dso_local void @exit(i32 noundef signext %0) local_unnamed_addr #3 {
  tail call void @__mdlc_run_atexit() #6
  tail call void @__mdlc_exit(i32 noundef signext %0) #7
  unreachable
}

declare dso_local void @__mdlc_exit(i32 noundef signext) local_unnamed_addr #4

define dso_local void @_Exit(i32 noundef signext %0) local_unnamed_addr #3 {
  tail call void @__mdlc_exit(i32 noundef signext %0) #7
  unreachable
}

define dso_local void @abort() local_unnamed_addr #3 {
  tail call void @__mdlc_abort() #7
  unreachable
}

declare dso_local void @__mdlc_abort() local_unnamed_addr #4

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(read, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noreturn nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { noreturn "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nobuiltin "no-builtins" }
attributes #7 = { nobuiltin noreturn nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"any pointer", !4, i64 0}
!8 = distinct !{!8, !9, !10}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!"llvm.loop.unroll.disable"}
