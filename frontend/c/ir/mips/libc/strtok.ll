source_filename = "libc/strtok.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@strtok.rest = internal unnamed_addr global ptr @.str, align 4
@.str = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

define dso_local ptr @strtok_r(ptr noundef %0, ptr noundef %1, ptr nocapture noundef %2) local_unnamed_addr #0 {
  %4 = icmp eq ptr %0, null
  br i1 %4, label %5, label %7

5:
  %6 = load ptr, ptr %2, align 4, !tbaa !2
  br label %7

7:
  %8 = phi ptr [ %0, %3 ], [ %6, %5 ]
  %9 = tail call i32 @strspn(ptr noundef %8, ptr noundef %1) #2
  %10 = getelementptr inbounds i8, ptr %8, i32 %9
  %11 = tail call i32 @strcspn(ptr noundef %10, ptr noundef %1) #2
  %12 = getelementptr inbounds i8, ptr %10, i32 %11
  store ptr %12, ptr %2, align 4, !tbaa !2
  %13 = load i8, ptr %12, align 1, !tbaa !6
  %14 = icmp eq i8 %13, 0
  br i1 %14, label %17, label %15

15:
  %16 = getelementptr inbounds i8, ptr %12, i32 1
  store ptr %16, ptr %2, align 4, !tbaa !2
  store i8 0, ptr %12, align 1, !tbaa !6
  br label %17

17:
  %18 = load i8, ptr %10, align 1, !tbaa !6
  %19 = icmp eq i8 %18, 0
  %20 = select i1 %19, ptr null, ptr %10
  ret ptr %20
}

declare dso_local i32 @strspn(ptr noundef, ptr noundef) local_unnamed_addr #1

declare dso_local i32 @strcspn(ptr noundef, ptr noundef) local_unnamed_addr #1

define dso_local ptr @strtok(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = icmp eq ptr %0, null
  %4 = load ptr, ptr @strtok.rest, align 4
  %5 = select i1 %3, ptr %4, ptr %0
  %6 = tail call i32 @strspn(ptr noundef %5, ptr noundef %1) #2
  %7 = getelementptr inbounds i8, ptr %5, i32 %6
  %8 = tail call i32 @strcspn(ptr noundef %7, ptr noundef %1) #2
  %9 = getelementptr inbounds i8, ptr %7, i32 %8
  store ptr %9, ptr @strtok.rest, align 4, !tbaa !2
  %10 = load i8, ptr %9, align 1, !tbaa !6
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %14, label %12

12:
  %13 = getelementptr inbounds i8, ptr %9, i32 1
  store ptr %13, ptr @strtok.rest, align 4, !tbaa !2
  store i8 0, ptr %9, align 1, !tbaa !6
  br label %14

14:
  %15 = load i8, ptr %7, align 1, !tbaa !6
  %16 = icmp eq i8 %15, 0
  %17 = select i1 %16, ptr null, ptr %7
  ret ptr %17
}

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"any pointer", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!4, !4, i64 0}
