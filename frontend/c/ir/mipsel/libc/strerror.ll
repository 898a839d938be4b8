source_filename = "libc/strerror.c"
target datalayout = "e-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mipsel-unknown-unknown-elf"

@texts = internal constant [826 x i8] c"Success\00Operation not permitted\00No such file or directory\00Interrupted system call\00Input/output error\00No such device or address\00Argument list too long\00Bad file descriptor\00Resource temporarily unavailable\00Cannot allocate memory\00Permission denied\00Bad address\00Device or resource busy\00File exists\00Invalid cross-device link\00No such device\00Not a directory\00Is a directory\00Invalid argument\00Too many open files\00Inappropriate ioctl for device\00File too large\00No space left on device\00Illegal seek\00Read-only file system\00Broken pipe\00Numerical argument out of domain\00Numerical result out of range\00File name too long\00Function not implemented\00Directory not empty\00Too many levels of symbolic links\00Value too large for defined data type\00Invalid or incomplete multibyte or wide character\00Operation not supported\00Connection timed out\00Unknown error\00", align 1
@numbers = internal unnamed_addr constant [36 x i8] c"\00\01\02\04\05\06\07\09\0B\0C\0D\0E\10\11\12\13\14\15\16\18\19\1B\1C\1D\1E !\22NY]ZOXz\91", align 1

define dso_local nonnull ptr @strerror(i32 noundef signext %0) local_unnamed_addr #0 {
  br label %2

2:
  %3 = phi i32 [ 0, %1 ], [ %15, %11 ]
  %4 = phi ptr [ @texts, %1 ], [ %14, %11 ]
  %5 = getelementptr inbounds [36 x i8], ptr @numbers, i32 0, i32 %3
  %6 = load i8, ptr %5, align 1, !tbaa !2
  %7 = zext i8 %6 to i32
  %8 = icmp eq i32 %7, %0
  br i1 %8, label %9, label %11

9:
  %10 = phi ptr [ %14, %11 ], [ %4, %2 ]
  ret ptr %10

11:
  %12 = tail call i32 @strlen(ptr noundef %4) #2
  %13 = add i32 %12, 1
  %14 = getelementptr inbounds i8, ptr %4, i32 %13
  %15 = add nuw nsw i32 %3, 1
  %16 = icmp eq i32 %15, 36
  br i1 %16, label %9, label %2, !llvm.loop !5
}

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #1

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = distinct !{!5, !6, !7}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!"llvm.loop.unroll.disable"}
