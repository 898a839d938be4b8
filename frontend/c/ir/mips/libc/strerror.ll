source_filename = "libc/strerror.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@.str = private unnamed_addr constant [8 x i8] c"Success\00", align 1
@.str.1 = private unnamed_addr constant [23 x i8] c"Cannot allocate memory\00", align 1
@.str.2 = private unnamed_addr constant [17 x i8] c"Invalid argument\00", align 1
@.str.3 = private unnamed_addr constant [33 x i8] c"Numerical argument out of domain\00", align 1
@.str.4 = private unnamed_addr constant [30 x i8] c"Numerical result out of range\00", align 1
@.str.5 = private unnamed_addr constant [38 x i8] c"Value too large for defined data type\00", align 1
@.str.6 = private unnamed_addr constant [50 x i8] c"Invalid or incomplete multibyte or wide character\00", align 1
@.str.7 = private unnamed_addr constant [14 x i8] c"Unknown error\00", align 1

define dso_local noundef nonnull ptr @strerror(i32 noundef signext %0) local_unnamed_addr #0 {
  switch i32 %0, label %8 [
    i32 0, label %9
    i32 12, label %2
    i32 22, label %3
    i32 33, label %4
    i32 34, label %5
    i32 79, label %6
    i32 88, label %7
  ]

2:
  br label %9

3:
  br label %9

4:
  br label %9

5:
  br label %9

6:
  br label %9

7:
  br label %9

8:
  br label %9

9:
  %10 = phi ptr [ @.str.7, %8 ], [ @.str.6, %7 ], [ @.str.5, %6 ], [ @.str.4, %5 ], [ @.str.3, %4 ], [ @.str.2, %3 ], [ @.str.1, %2 ], [ @.str, %1 ]
  ret ptr %10
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
