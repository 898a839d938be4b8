source_filename = "libc/locale.c"
target datalayout = "e-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mipsel-unknown-unknown-elf"

%struct.lconv = type { ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, ptr, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8 }

@.str = private unnamed_addr constant [2 x i8] c"C\00", align 1
@.str.1 = private unnamed_addr constant [6 x i8] c"POSIX\00", align 1
@localeconv.conventions = internal global %struct.lconv { ptr @.str.2, ptr @.str.3, ptr @.str.3, ptr @.str.3, ptr @.str.3, ptr @.str.3, ptr @.str.3, ptr @.str.3, ptr @.str.3, ptr @.str.3, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127, i8 127 }, align 4
@.str.2 = private unnamed_addr constant [2 x i8] c".\00", align 1
@.str.3 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

define dso_local ptr @setlocale(i32 noundef signext %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = icmp ugt i32 %0, 6
  br i1 %3, label %16, label %4

4:
  %5 = icmp eq ptr %1, null
  br i1 %5, label %16, label %6

6:
  %7 = load i8, ptr %1, align 1, !tbaa !2
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %16, label %9

9:
  %10 = tail call i32 @strcmp(ptr noundef nonnull %1, ptr noundef nonnull @.str) #3
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %16, label %12

12:
  %13 = tail call i32 @strcmp(ptr noundef nonnull %1, ptr noundef nonnull @.str.1) #3
  %14 = icmp eq i32 %13, 0
  %15 = select i1 %14, ptr @.str, ptr null
  br label %16

16:
  %17 = phi ptr [ null, %2 ], [ @.str, %9 ], [ @.str, %6 ], [ @.str, %4 ], [ %15, %12 ]
  ret ptr %17
}

declare dso_local i32 @strcmp(ptr noundef, ptr noundef) local_unnamed_addr #1

define dso_local noundef nonnull ptr @localeconv() local_unnamed_addr #2 {
  ret ptr @localeconv.conventions
}

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
