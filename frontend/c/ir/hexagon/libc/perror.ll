source_filename = "libc/perror.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

@errno = external dso_local local_unnamed_addr global i32, align 4
@stderr = external dso_local local_unnamed_addr constant ptr, align 4
@.str = private unnamed_addr constant [3 x i8] c": \00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1

define dso_local void @perror(ptr noundef %0) local_unnamed_addr #0 {
  %2 = load i32, ptr @errno, align 4, !tbaa !2
  %3 = tail call ptr @strerror(i32 noundef %2) #2
  %4 = icmp eq ptr %0, null
  br i1 %4, label %5, label %7

5:
  %6 = load ptr, ptr @stderr, align 4, !tbaa !6
  br label %14

7:
  %8 = load i8, ptr %0, align 1, !tbaa !8
  %9 = icmp eq i8 %8, 0
  %10 = load ptr, ptr @stderr, align 4, !tbaa !6
  br i1 %9, label %14, label %11

11:
  %12 = tail call i32 @fputs(ptr noundef nonnull %0, ptr noundef %10) #2
  %13 = tail call i32 @fputs(ptr noundef nonnull @.str, ptr noundef %10) #2
  br label %14

14:
  %15 = phi ptr [ %6, %5 ], [ %10, %11 ], [ %10, %7 ]
  %16 = tail call i32 @fputs(ptr noundef %3, ptr noundef %15) #2
  %17 = tail call i32 @fputs(ptr noundef nonnull @.str.1, ptr noundef %15) #2
  ret void
}

declare dso_local ptr @strerror(i32 noundef) local_unnamed_addr #1

declare dso_local i32 @fputs(ptr noundef, ptr noundef) local_unnamed_addr #1

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"any pointer", !4, i64 0}
!8 = !{!4, !4, i64 0}
