source_filename = "libc/strdup.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local ptr @strndup(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call i32 @strnlen(ptr noundef %0, i32 noundef signext %1) #2
  %4 = add i32 %3, 1
  %5 = tail call ptr @malloc(i32 noundef signext %4) #2
  %6 = icmp eq ptr %5, null
  br i1 %6, label %10, label %7

7:
  %8 = getelementptr inbounds i8, ptr %5, i32 %3
  store i8 0, ptr %8, align 1, !tbaa !2
  %9 = tail call ptr @memcpy(ptr noundef nonnull %5, ptr noundef %0, i32 noundef signext %3) #2
  br label %10

10:
  %11 = phi ptr [ %9, %7 ], [ null, %2 ]
  ret ptr %11
}

declare dso_local i32 @strnlen(ptr noundef, i32 noundef signext) local_unnamed_addr #1

declare dso_local ptr @malloc(i32 noundef signext) local_unnamed_addr #1

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #1

define dso_local ptr @strdup(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @strnlen(ptr noundef %0, i32 noundef signext -1) #2
  %3 = add i32 %2, 1
  %4 = tail call ptr @malloc(i32 noundef signext %3) #2
  %5 = icmp eq ptr %4, null
  br i1 %5, label %9, label %6

6:
  %7 = getelementptr inbounds i8, ptr %4, i32 %2
  store i8 0, ptr %7, align 1, !tbaa !2
  %8 = tail call ptr @memcpy(ptr noundef nonnull %4, ptr noundef %0, i32 noundef signext %2) #2
  br label %9

9:
  %10 = phi ptr [ %8, %6 ], [ null, %1 ]
  ret ptr %10
}

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
