source_filename = "libc/cxx_runtime.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

@.str = private unnamed_addr constant [61 x i8] c"error: a static local is used during its own initialisation\0A\00", align 1
@.str.1 = private unnamed_addr constant [43 x i8] c"error: a pure virtual function was called\0A\00", align 1
@.str.2 = private unnamed_addr constant [46 x i8] c"error: a deleted virtual function was called\0A\00", align 1

define dso_local range(i32 0, 2) i32 @__cxa_guard_acquire(ptr nocapture noundef %0) local_unnamed_addr #0 {
  %2 = load i8, ptr %0, align 1, !tbaa !2
  %3 = icmp eq i8 %2, 0
  br i1 %3, label %4, label %10

4:
  %5 = getelementptr inbounds i8, ptr %0, i32 1
  %6 = load i8, ptr %5, align 1, !tbaa !2
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %9, label %8

8:
  tail call fastcc void @stop(ptr noundef nonnull @.str, i32 noundef 60) #5
  unreachable

9:
  store i8 1, ptr %5, align 1, !tbaa !2
  br label %10

10:
  %11 = phi i32 [ 1, %9 ], [ 0, %1 ]
  ret i32 %11
}

define internal fastcc void @stop(ptr noundef %0, i32 noundef %1) unnamed_addr #1 {
  tail call void @__mdlc_write(i32 noundef 2, ptr noundef %0, i32 noundef %1) #6
  tail call void @__mdlc_abort() #7
  unreachable
}

define dso_local void @__cxa_guard_release(ptr nocapture noundef writeonly %0) local_unnamed_addr #2 {
  store i8 1, ptr %0, align 1, !tbaa !2
  %2 = getelementptr inbounds i8, ptr %0, i32 1
  store i8 0, ptr %2, align 1, !tbaa !2
  ret void
}

define dso_local void @__cxa_guard_abort(ptr nocapture noundef writeonly %0) local_unnamed_addr #2 {
  %2 = getelementptr inbounds i8, ptr %0, i32 1
  store i8 0, ptr %2, align 1, !tbaa !2
  ret void
}

define dso_local void @__cxa_pure_virtual() local_unnamed_addr #1 {
  tail call fastcc void @stop(ptr noundef nonnull @.str.1, i32 noundef 42) #5
  unreachable
}

define dso_local void @__cxa_deleted_virtual() local_unnamed_addr #1 {
  tail call fastcc void @stop(ptr noundef nonnull @.str.2, i32 noundef 45) #5
  unreachable
}

declare dso_local void @__mdlc_write(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_abort() local_unnamed_addr #4

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noreturn nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { noreturn "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nobuiltin noreturn "no-builtins" }
attributes #6 = { nobuiltin nounwind "no-builtins" }
attributes #7 = { nobuiltin noreturn nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
