source_filename = "libc/process.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

@errno = external dso_local local_unnamed_addr global i32, align 4
@handlers = internal unnamed_addr global [16 x ptr] zeroinitializer, align 8

define dso_local noalias noundef ptr @getenv(ptr nocapture noundef readnone %0) local_unnamed_addr #0 {
  ret ptr null
}

define dso_local range(i32 -1, 1) i32 @system(ptr noundef readnone %0) local_unnamed_addr #1 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %4, label %3

3:
  store i32 38, ptr @errno, align 4, !tbaa !2
  br label %4

4:
  %5 = phi i32 [ -1, %3 ], [ 0, %1 ]
  ret i32 %5
}

define dso_local ptr @signal(i32 noundef %0, ptr noundef %1) local_unnamed_addr #2 {
  %3 = add i32 %0, -16
  %4 = icmp ult i32 %3, -15
  %5 = icmp eq i32 %0, 9
  %6 = or i1 %5, %4
  br i1 %6, label %7, label %8

7:
  store i32 22, ptr @errno, align 4, !tbaa !2
  br label %11

8:
  %9 = getelementptr inbounds [16 x ptr], ptr @handlers, i32 0, i32 %0
  %10 = load ptr, ptr %9, align 4, !tbaa !6
  store ptr %1, ptr %9, align 4, !tbaa !6
  br label %11

11:
  %12 = phi ptr [ inttoptr (i32 -1 to ptr), %7 ], [ %10, %8 ]
  ret ptr %12
}

define dso_local range(i32 -1, 1) i32 @raise(i32 noundef %0) local_unnamed_addr #3 {
  %2 = icmp ugt i32 %0, 15
  br i1 %2, label %3, label %4

3:
  store i32 22, ptr @errno, align 4, !tbaa !2
  br label %19

4:
  %5 = getelementptr inbounds [16 x ptr], ptr @handlers, i32 0, i32 %0
  %6 = load ptr, ptr %5, align 4, !tbaa !6
  %7 = icmp eq i32 %0, 0
  %8 = icmp eq ptr %6, inttoptr (i32 1 to ptr)
  %9 = select i1 %7, i1 true, i1 %8
  br i1 %9, label %19, label %10

10:
  %11 = icmp eq ptr %6, null
  %12 = icmp eq i32 %0, 6
  %13 = and i1 %12, %11
  br i1 %13, label %14, label %15

14:
  tail call void @__mdlc_abort() #6
  unreachable

15:
  br i1 %11, label %16, label %18

16:
  %17 = or disjoint i32 %0, 128
  tail call void @__mdlc_exit(i32 noundef %17) #6
  unreachable

18:
  tail call void %6(i32 noundef %0) #7
  br label %19

19:
  %20 = phi i32 [ -1, %3 ], [ 0, %4 ], [ 0, %18 ]
  ret i32 %20
}

declare dso_local void @__mdlc_abort() local_unnamed_addr #4

declare dso_local void @__mdlc_exit(i32 noundef) local_unnamed_addr #4

define dso_local void @_exit(i32 noundef %0) local_unnamed_addr #5 {
  tail call void @__mdlc_exit(i32 noundef %0) #6
  unreachable
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(write, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { noreturn "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { noreturn nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nobuiltin noreturn nounwind "no-builtins" }
attributes #7 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"any pointer", !4, i64 0}
