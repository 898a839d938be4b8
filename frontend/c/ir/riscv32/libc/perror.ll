source_filename = "libc/perror.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@stderr = external dso_local local_unnamed_addr constant ptr, align 4
@.str = private unnamed_addr constant [3 x i8] c": \00", align 1
@.str.1 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1

define dso_local void @perror(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call ptr @__errno_location() #3
  %3 = load i32, ptr %2, align 4, !tbaa !5
  %4 = tail call ptr @strerror(i32 noundef %3) #4
  %5 = icmp eq ptr %0, null
  br i1 %5, label %6, label %8

6:
  %7 = load ptr, ptr @stderr, align 4, !tbaa !9
  br label %15

8:
  %9 = load i8, ptr %0, align 1, !tbaa !11
  %10 = icmp eq i8 %9, 0
  %11 = load ptr, ptr @stderr, align 4, !tbaa !9
  br i1 %10, label %15, label %12

12:
  %13 = tail call i32 @fputs(ptr noundef nonnull %0, ptr noundef %11) #4
  %14 = tail call i32 @fputs(ptr noundef nonnull @.str, ptr noundef %11) #4
  br label %15

15:
  %16 = phi ptr [ %7, %6 ], [ %11, %12 ], [ %11, %8 ]
  %17 = tail call i32 @fputs(ptr noundef %4, ptr noundef %16) #4
  %18 = tail call i32 @fputs(ptr noundef nonnull @.str.1, ptr noundef %16) #4
  ret void
}

declare dso_local ptr @strerror(i32 noundef) local_unnamed_addr #1

declare dso_local ptr @__errno_location() local_unnamed_addr #2

declare dso_local i32 @fputs(ptr noundef, ptr noundef) local_unnamed_addr #1

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }
attributes #4 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"any pointer", !7, i64 0}
!11 = !{!7, !7, i64 0}
