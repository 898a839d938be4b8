source_filename = "libc/cxx_exit.c"
target datalayout = "e-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mipsel-unknown-unknown-elf"

@latest = internal unnamed_addr global ptr null, align 4
@__dso_handle = dso_local local_unnamed_addr global ptr null, align 4

define dso_local noundef i32 @__cxa_atexit(ptr noundef %0, ptr noundef %1, ptr nocapture noundef readnone %2) local_unnamed_addr #0 {
  %4 = tail call ptr @malloc(i32 noundef signext 16) #3
  %5 = tail call i32 @__mdlc_is_last_handler(ptr noundef nonnull @run_group) #3
  %6 = icmp eq i32 %5, 0
  %7 = icmp eq ptr %4, null
  br i1 %7, label %12, label %8

8:
  br i1 %6, label %9, label %13

9:
  %10 = tail call i32 @atexit(ptr noundef nonnull @run_group) #3
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %13, label %12

12:
  tail call void @abort() #4
  unreachable

13:
  %14 = zext i1 %6 to i8
  %15 = load ptr, ptr @latest, align 4, !tbaa !2
  store ptr %0, ptr %4, align 4, !tbaa !2
  %16 = getelementptr inbounds i8, ptr %4, i32 4
  store ptr %1, ptr %16, align 4, !tbaa !2
  %17 = getelementptr inbounds i8, ptr %4, i32 8
  store i8 %14, ptr %17, align 4, !tbaa !6
  %18 = getelementptr inbounds i8, ptr %4, i32 12
  store ptr %15, ptr %18, align 4, !tbaa !2
  store ptr %4, ptr @latest, align 4, !tbaa !2
  ret i32 0
}

declare dso_local ptr @malloc(i32 noundef signext) local_unnamed_addr #1

declare dso_local i32 @__mdlc_is_last_handler(ptr noundef) local_unnamed_addr #1

define internal void @run_group() #0 {
  %1 = load ptr, ptr @latest, align 4, !tbaa !2
  %2 = load ptr, ptr %1, align 4, !tbaa !2
  %3 = getelementptr inbounds i8, ptr %1, i32 4
  %4 = load ptr, ptr %3, align 4, !tbaa !2
  %5 = getelementptr inbounds i8, ptr %1, i32 8
  %6 = load i8, ptr %5, align 4, !tbaa !6
  %7 = getelementptr inbounds i8, ptr %1, i32 12
  %8 = load ptr, ptr %7, align 4, !tbaa !2
  tail call void @free(ptr noundef nonnull %1) #3
  store ptr %8, ptr @latest, align 4, !tbaa !2
  %9 = trunc i8 %6 to i1
  br i1 %9, label %12, label %10

10:
  %11 = tail call i32 @atexit(ptr noundef nonnull @run_group) #3
  br label %12

12:
  tail call void %2(ptr noundef %4) #3
  ret void
}

declare dso_local i32 @atexit(ptr noundef) local_unnamed_addr #1

declare dso_local void @abort() local_unnamed_addr #2

define dso_local noundef i32 @__cxa_thread_atexit(ptr noundef %0, ptr noundef %1, ptr nocapture noundef readnone %2) local_unnamed_addr #0 {
  %4 = tail call ptr @malloc(i32 noundef signext 16) #3
  %5 = tail call i32 @__mdlc_is_last_handler(ptr noundef nonnull @run_group) #3
  %6 = icmp eq i32 %5, 0
  %7 = icmp eq ptr %4, null
  br i1 %7, label %12, label %8

8:
  br i1 %6, label %9, label %13

9:
  %10 = tail call i32 @atexit(ptr noundef nonnull @run_group) #3
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %13, label %12

12:
  tail call void @abort() #4
  unreachable

13:
  %14 = zext i1 %6 to i8
  %15 = load ptr, ptr @latest, align 4, !tbaa !2
  store ptr %0, ptr %4, align 4, !tbaa !2
  %16 = getelementptr inbounds i8, ptr %4, i32 4
  store ptr %1, ptr %16, align 4, !tbaa !2
  %17 = getelementptr inbounds i8, ptr %4, i32 8
  store i8 %14, ptr %17, align 4, !tbaa !6
  %18 = getelementptr inbounds i8, ptr %4, i32 12
  store ptr %15, ptr %18, align 4, !tbaa !2
  store ptr %4, ptr @latest, align 4, !tbaa !2
  ret i32 0
}

declare dso_local void @free(ptr noundef) local_unnamed_addr #1

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noreturn "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin nounwind "no-builtins" }
attributes #4 = { nobuiltin noreturn nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"any pointer", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"_Bool", !4, i64 0}
