source_filename = "libc/platform_names.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.zoned_tm = type { %struct.tm, i32, ptr }
%struct.tm = type { i32, i32, i32, i32, i32, i32, i32, i32, i32 }

@.str = private unnamed_addr constant [4 x i8] c"GMT\00", align 1
@.str.1 = private unnamed_addr constant [4 x i8] c"UTC\00", align 1
@in_zone.zoned = internal global %struct.zoned_tm zeroinitializer, align 4

define dso_local void @__assert_func(ptr noundef %0, i32 noundef signext %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  tail call void @__assert_fail(ptr noundef %3, ptr noundef %0, i32 noundef signext %1, ptr noundef %2) #7
  unreachable
}

declare dso_local void @__assert_fail(ptr noundef, ptr noundef, i32 noundef signext, ptr noundef) local_unnamed_addr #1

define dso_local i32 @__isoc99_vsscanf(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #2 {
  %4 = tail call i32 @vsscanf(ptr noundef %0, ptr noundef %1, ptr noundef %2) #8
  ret i32 %4
}

declare dso_local i32 @vsscanf(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #3

define dso_local i32 @__isoc99_sscanf(ptr noundef %0, ptr noundef %1, ...) local_unnamed_addr #2 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #9
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4, !tbaa !2
  %5 = call i32 @vsscanf(ptr noundef %0, ptr noundef %1, ptr noundef %4) #8
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #9
  ret i32 %5
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #4

declare void @llvm.va_start.p0(ptr) #5

declare void @llvm.va_end.p0(ptr) #5

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #4

define dso_local i32 @__isoc99_vfscanf(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #2 {
  %4 = tail call i32 @vfscanf(ptr noundef %0, ptr noundef %1, ptr noundef %2) #8
  ret i32 %4
}

declare dso_local i32 @vfscanf(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #3

define dso_local i32 @__isoc99_vscanf(ptr noundef %0, ptr noundef %1) local_unnamed_addr #2 {
  %3 = tail call i32 @vscanf(ptr noundef %0, ptr noundef %1) #8
  ret i32 %3
}

declare dso_local i32 @vscanf(ptr noundef, ptr noundef) local_unnamed_addr #3

define dso_local i32 @__isoc99_fscanf(ptr noundef %0, ptr noundef %1, ...) local_unnamed_addr #2 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #9
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = load ptr, ptr %3, align 4, !tbaa !2
  %5 = call i32 @vfscanf(ptr noundef %0, ptr noundef %1, ptr noundef %4) #8
  call void @llvm.va_end.p0(ptr nonnull %3)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #9
  ret i32 %5
}

define dso_local i32 @__isoc99_scanf(ptr noundef %0, ...) local_unnamed_addr #2 {
  %2 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2) #9
  call void @llvm.va_start.p0(ptr nonnull %2)
  %3 = load ptr, ptr %2, align 4, !tbaa !2
  %4 = call i32 @vscanf(ptr noundef %0, ptr noundef %3) #8
  call void @llvm.va_end.p0(ptr nonnull %2)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2) #9
  ret i32 %4
}

define dso_local i64 @__time64(ptr noundef %0) local_unnamed_addr #2 {
  %2 = tail call i64 @time(ptr noundef %0) #8
  ret i64 %2
}

declare dso_local i64 @time(ptr noundef) local_unnamed_addr #3

define dso_local noundef ptr @__gmtime64(ptr noundef %0) local_unnamed_addr #2 {
  %2 = tail call ptr @gmtime(ptr noundef %0) #8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %5, label %4

4:
  tail call void @llvm.memmove.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(36) @in_zone.zoned, ptr noundef nonnull readonly align 4 dereferenceable(36) %2, i32 36, i1 false)
  store i32 0, ptr getelementptr inbounds (i8, ptr @in_zone.zoned, i32 36), align 4, !tbaa !6
  store ptr @.str, ptr getelementptr inbounds (i8, ptr @in_zone.zoned, i32 40), align 4, !tbaa !2
  br label %5

5:
  %6 = phi ptr [ @in_zone.zoned, %4 ], [ null, %1 ]
  ret ptr %6
}

declare dso_local ptr @gmtime(ptr noundef) local_unnamed_addr #3

define dso_local noundef ptr @__localtime64(ptr noundef %0) local_unnamed_addr #2 {
  %2 = tail call ptr @localtime(ptr noundef %0) #8
  %3 = icmp eq ptr %2, null
  br i1 %3, label %5, label %4

4:
  tail call void @llvm.memmove.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(36) @in_zone.zoned, ptr noundef nonnull readonly align 4 dereferenceable(36) %2, i32 36, i1 false)
  store i32 0, ptr getelementptr inbounds (i8, ptr @in_zone.zoned, i32 36), align 4, !tbaa !6
  store ptr @.str.1, ptr getelementptr inbounds (i8, ptr @in_zone.zoned, i32 40), align 4, !tbaa !2
  br label %5

5:
  %6 = phi ptr [ @in_zone.zoned, %4 ], [ null, %1 ]
  ret ptr %6
}

declare dso_local ptr @localtime(ptr noundef) local_unnamed_addr #3

define dso_local ptr @__ctime64(ptr noundef %0) local_unnamed_addr #2 {
  %2 = tail call ptr @ctime(ptr noundef %0) #8
  ret ptr %2
}

declare dso_local ptr @ctime(ptr noundef) local_unnamed_addr #3

define dso_local double @__difftime64(i64 noundef signext %0, i64 noundef signext %1) local_unnamed_addr #2 {
  %3 = tail call double @difftime(i64 noundef signext %0, i64 noundef signext %1) #8
  ret double %3
}

declare dso_local double @difftime(i64 noundef signext, i64 noundef signext) local_unnamed_addr #3

define dso_local i64 @__mktime64(ptr noundef %0) local_unnamed_addr #2 {
  %2 = getelementptr inbounds i8, ptr %0, i32 36
  store i32 0, ptr %2, align 4, !tbaa !8
  %3 = getelementptr inbounds i8, ptr %0, i32 40
  store ptr @.str.1, ptr %3, align 4, !tbaa !12
  %4 = tail call i64 @mktime(ptr noundef %0) #8
  ret i64 %4
}

declare dso_local i64 @mktime(ptr noundef) local_unnamed_addr #3

declare void @llvm.memmove.p0.p0.i32(ptr nocapture writeonly, ptr nocapture readonly, i32, i1 immarg) #6

attributes #0 = { noreturn nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noreturn "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #6 = { nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #7 = { nobuiltin noreturn nounwind "no-builtins" }
attributes #8 = { nobuiltin nounwind "no-builtins" }
attributes #9 = { nounwind }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"any pointer", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"long", !4, i64 0}
!8 = !{!9, !7, i64 36}
!9 = !{!"", !10, i64 0, !7, i64 36, !3, i64 40}
!10 = !{!"tm", !11, i64 0, !11, i64 4, !11, i64 8, !11, i64 12, !11, i64 16, !11, i64 20, !11, i64 24, !11, i64 28, !11, i64 32}
!11 = !{!"int", !4, i64 0}
!12 = !{!9, !3, i64 40}
