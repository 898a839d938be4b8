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

define dso_local void @__mdlc_run_atexit() local_unnamed_addr #1 {
  %1 = load i32, ptr @handler_count, align 4, !tbaa !2
  %2 = icmp eq i32 %1, 0
  br i1 %2, label %10, label %3

3:
  %4 = phi i32 [ %8, %3 ], [ %1, %0 ]
  %5 = add nsw i32 %4, -1
  store i32 %5, ptr @handler_count, align 4, !tbaa !2
  %6 = getelementptr inbounds [33 x ptr], ptr @handlers, i32 0, i32 %5
  %7 = load ptr, ptr %6, align 4, !tbaa !6
  tail call void %7() #4
  %8 = load i32, ptr @handler_count, align 4, !tbaa !2
  %9 = icmp eq i32 %8, 0
  br i1 %9, label %10, label %3, !llvm.loop !8

10:
  ret void
}

define dso_local void @exit(i32 noundef signext %0) local_unnamed_addr #2 {
  tail call void @__mdlc_run_atexit() #5
  tail call void @__mdlc_exit(i32 noundef signext %0) #6
  unreachable
}

declare dso_local void @__mdlc_exit(i32 noundef signext) local_unnamed_addr #3

define dso_local void @_Exit(i32 noundef signext %0) local_unnamed_addr #2 {
  tail call void @__mdlc_exit(i32 noundef signext %0) #6
  unreachable
}

define dso_local void @abort() local_unnamed_addr #2 {
  tail call void @__mdlc_abort() #6
  unreachable
}

declare dso_local void @__mdlc_abort() local_unnamed_addr #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noreturn nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noreturn "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nobuiltin nounwind "no-builtins" }
attributes #5 = { nobuiltin "no-builtins" }
attributes #6 = { nobuiltin noreturn nounwind "no-builtins" }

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
