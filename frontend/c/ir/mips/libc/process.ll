source_filename = "libc/process.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@handlers = internal unnamed_addr global [16 x ptr] zeroinitializer, align 4

define dso_local noalias noundef ptr @getenv(ptr nocapture noundef readnone %0) local_unnamed_addr #0 {
  ret ptr null
}

define dso_local range(i32 -1, 1) i32 @system(ptr noundef readnone %0) local_unnamed_addr #1 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %5, label %3

3:
  %4 = tail call ptr @__errno_location() #7
  store i32 89, ptr %4, align 4, !tbaa !2
  br label %5

5:
  %6 = phi i32 [ -1, %3 ], [ 0, %1 ]
  ret i32 %6
}

declare dso_local ptr @__errno_location() local_unnamed_addr #2

define dso_local ptr @signal(i32 noundef signext %0, ptr noundef %1) local_unnamed_addr #3 {
  %3 = add i32 %0, -16
  %4 = icmp ult i32 %3, -15
  %5 = icmp eq i32 %0, 9
  %6 = or i1 %5, %4
  br i1 %6, label %7, label %9

7:
  %8 = tail call ptr @__errno_location() #7
  store i32 22, ptr %8, align 4, !tbaa !2
  br label %12

9:
  %10 = getelementptr inbounds [16 x ptr], ptr @handlers, i32 0, i32 %0
  %11 = load ptr, ptr %10, align 4, !tbaa !6
  store ptr %1, ptr %10, align 4, !tbaa !6
  br label %12

12:
  %13 = phi ptr [ inttoptr (i32 -1 to ptr), %7 ], [ %11, %9 ]
  ret ptr %13
}

define dso_local range(i32 -1, 1) i32 @raise(i32 noundef signext %0) local_unnamed_addr #4 {
  %2 = icmp ugt i32 %0, 15
  br i1 %2, label %3, label %5

3:
  %4 = tail call ptr @__errno_location() #7
  store i32 22, ptr %4, align 4, !tbaa !2
  br label %20

5:
  %6 = getelementptr inbounds [16 x ptr], ptr @handlers, i32 0, i32 %0
  %7 = load ptr, ptr %6, align 4, !tbaa !6
  %8 = icmp eq i32 %0, 0
  %9 = icmp eq ptr %7, inttoptr (i32 1 to ptr)
  %10 = select i1 %8, i1 true, i1 %9
  br i1 %10, label %20, label %11

11:
  %12 = icmp eq ptr %7, null
  %13 = icmp eq i32 %0, 6
  %14 = and i1 %13, %12
  br i1 %14, label %15, label %16

15:
  tail call void @__mdlc_abort() #8
  unreachable

16:
  br i1 %12, label %17, label %19

17:
  %18 = or disjoint i32 %0, 128
  tail call void @__mdlc_exit(i32 noundef signext %18) #8
  unreachable

19:
  tail call void %7(i32 noundef signext %0) #9
  br label %20

20:
  %21 = phi i32 [ -1, %3 ], [ 0, %5 ], [ 0, %19 ]
  ret i32 %21
}

declare dso_local void @__mdlc_abort() local_unnamed_addr #5

declare dso_local void @__mdlc_exit(i32 noundef signext) local_unnamed_addr #5

define dso_local void @_exit(i32 noundef signext %0) local_unnamed_addr #6 {
  tail call void @__mdlc_exit(i32 noundef signext %0) #8
  unreachable
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree nosync nounwind willreturn memory(write, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(readwrite, argmem: write, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { noreturn "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { noreturn nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }
attributes #8 = { nobuiltin noreturn nounwind "no-builtins" }
attributes #9 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"any pointer", !4, i64 0}
