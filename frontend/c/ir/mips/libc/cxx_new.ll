source_filename = "libc/cxx_new.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@_ZSt7nothrow = dso_local local_unnamed_addr constant i8 0, align 1
@checked.complaint = internal constant [30 x i8] c"error: `new` found no memory\0A\00", align 1

define weak dso_local ptr @_Znwj(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = tail call i32 @llvm.umax.i32(i32 %0, i32 1)
  %3 = tail call ptr @malloc(i32 noundef signext %2) #4
  %4 = icmp eq ptr %3, null
  br i1 %4, label %5, label %6

5:
  tail call void @__mdlc_write(i32 noundef signext 2, ptr noundef nonnull @checked.complaint, i32 noundef signext 29) #4
  tail call void @__mdlc_abort() #5
  unreachable

6:
  ret ptr %3
}

define weak dso_local ptr @_Znaj(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = tail call ptr @_Znwj(i32 noundef signext %0) #6
  ret ptr %2
}

define weak dso_local ptr @_ZnwjRKSt9nothrow_t(i32 noundef signext %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @llvm.umax.i32(i32 %0, i32 1)
  %4 = tail call ptr @malloc(i32 noundef signext %3) #4
  ret ptr %4
}

define weak dso_local ptr @_ZnajRKSt9nothrow_t(i32 noundef signext %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call ptr @_ZnwjRKSt9nothrow_t(i32 noundef signext %0, ptr noundef %1) #6
  ret ptr %3
}

define weak dso_local void @_ZdlPv(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @free(ptr noundef %0) #4
  ret void
}

declare dso_local void @free(ptr noundef) local_unnamed_addr #1

define weak dso_local void @_ZdaPv(ptr noundef %0) local_unnamed_addr #0 {
  tail call void @_ZdlPv(ptr noundef %0) #6
  ret void
}

define weak dso_local void @_ZdlPvj(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  tail call void @_ZdlPv(ptr noundef %0) #6
  ret void
}

define weak dso_local void @_ZdaPvj(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  tail call void @_ZdaPv(ptr noundef %0) #6
  ret void
}

define weak dso_local void @_ZdlPvRKSt9nothrow_t(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  tail call void @_ZdlPv(ptr noundef %0) #6
  ret void
}

define weak dso_local void @_ZdaPvRKSt9nothrow_t(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  tail call void @_ZdaPv(ptr noundef %0) #6
  ret void
}

define weak dso_local ptr @_ZnwjSt11align_val_t(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call i32 @llvm.umax.i32(i32 %0, i32 1)
  %4 = tail call ptr @aligned_alloc(i32 noundef signext %1, i32 noundef signext %3) #4
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %7

6:
  tail call void @__mdlc_write(i32 noundef signext 2, ptr noundef nonnull @checked.complaint, i32 noundef signext 29) #4
  tail call void @__mdlc_abort() #5
  unreachable

7:
  ret ptr %4
}

define weak dso_local ptr @_ZnajSt11align_val_t(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call ptr @_ZnwjSt11align_val_t(i32 noundef signext %0, i32 noundef signext %1) #6
  ret ptr %3
}

define weak dso_local ptr @_ZnwjSt11align_val_tRKSt9nothrow_t(i32 noundef signext %0, i32 noundef signext %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @llvm.umax.i32(i32 %0, i32 1)
  %5 = tail call ptr @aligned_alloc(i32 noundef signext %1, i32 noundef signext %4) #4
  ret ptr %5
}

define weak dso_local ptr @_ZnajSt11align_val_tRKSt9nothrow_t(i32 noundef signext %0, i32 noundef signext %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = tail call ptr @_ZnwjSt11align_val_tRKSt9nothrow_t(i32 noundef signext %0, i32 noundef signext %1, ptr noundef %2) #6
  ret ptr %4
}

define weak dso_local void @_ZdlPvSt11align_val_t(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  tail call void @free(ptr noundef %0) #4
  ret void
}

define weak dso_local void @_ZdaPvSt11align_val_t(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  tail call void @_ZdlPvSt11align_val_t(ptr noundef %0, i32 noundef signext %1) #6
  ret void
}

define weak dso_local void @_ZdlPvjSt11align_val_t(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #0 {
  tail call void @_ZdlPvSt11align_val_t(ptr noundef %0, i32 noundef signext %2) #6
  ret void
}

define weak dso_local void @_ZdaPvjSt11align_val_t(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #0 {
  tail call void @_ZdaPvSt11align_val_t(ptr noundef %0, i32 noundef signext %2) #6
  ret void
}

define weak dso_local void @_ZdlPvSt11align_val_tRKSt9nothrow_t(ptr noundef %0, i32 noundef signext %1, ptr noundef %2) local_unnamed_addr #0 {
  tail call void @_ZdlPvSt11align_val_t(ptr noundef %0, i32 noundef signext %1) #6
  ret void
}

define weak dso_local void @_ZdaPvSt11align_val_tRKSt9nothrow_t(ptr noundef %0, i32 noundef signext %1, ptr noundef %2) local_unnamed_addr #0 {
  tail call void @_ZdaPvSt11align_val_t(ptr noundef %0, i32 noundef signext %1) #6
  ret void
}

declare dso_local void @__mdlc_write(i32 noundef signext, ptr noundef, i32 noundef signext) local_unnamed_addr #1

declare dso_local void @__mdlc_abort() local_unnamed_addr #2

declare dso_local ptr @malloc(i32 noundef signext) local_unnamed_addr #1

declare dso_local ptr @aligned_alloc(i32 noundef signext, i32 noundef signext) local_unnamed_addr #1

declare i32 @llvm.umax.i32(i32, i32) #3

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noreturn "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin nounwind "no-builtins" }
attributes #5 = { nobuiltin noreturn nounwind "no-builtins" }
attributes #6 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
