source_filename = "bridge/time.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.tm = type { i32, i32, i32, i32, i32, i32, i32, i32, i32, i32, ptr }

define dso_local i32 @__mdlc_time(ptr noundef writeonly %0) local_unnamed_addr #0 {
  %2 = tail call i64 @__time64(ptr noundef null) #5
  %3 = trunc i64 %2 to i32
  %4 = sext i32 %3 to i64
  %5 = icmp eq i64 %2, %4
  br i1 %5, label %8, label %6

6:
  %7 = tail call ptr @__errno_location() #6
  store i32 79, ptr %7, align 4, !tbaa !2
  br label %8

8:
  %9 = phi i32 [ -1, %6 ], [ %3, %1 ]
  %10 = icmp eq ptr %0, null
  br i1 %10, label %12, label %11

11:
  store i32 %9, ptr %0, align 4, !tbaa !6
  br label %12

12:
  ret i32 %9
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local i64 @__time64(ptr noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local ptr @__mdlc_gmtime(ptr nocapture noundef readonly %0) local_unnamed_addr #0 {
  %2 = alloca i64, align 8
  %3 = load i32, ptr %0, align 4, !tbaa !6
  %4 = sext i32 %3 to i64
  store i64 %4, ptr %2, align 8, !tbaa !8
  %5 = call ptr @__gmtime64(ptr noundef nonnull %2) #5
  ret ptr %5
}

declare dso_local ptr @__gmtime64(ptr noundef) local_unnamed_addr #2

define dso_local ptr @__mdlc_localtime(ptr nocapture noundef readonly %0) local_unnamed_addr #0 {
  %2 = alloca i64, align 8
  %3 = load i32, ptr %0, align 4, !tbaa !6
  %4 = sext i32 %3 to i64
  store i64 %4, ptr %2, align 8, !tbaa !8
  %5 = call ptr @__localtime64(ptr noundef nonnull %2) #5
  ret ptr %5
}

declare dso_local ptr @__localtime64(ptr noundef) local_unnamed_addr #2

define dso_local ptr @__mdlc_ctime(ptr nocapture noundef readonly %0) local_unnamed_addr #0 {
  %2 = alloca i64, align 8
  %3 = load i32, ptr %0, align 4, !tbaa !6
  %4 = sext i32 %3 to i64
  store i64 %4, ptr %2, align 8, !tbaa !8
  %5 = call ptr @__ctime64(ptr noundef nonnull %2) #5
  ret ptr %5
}

declare dso_local ptr @__ctime64(ptr noundef) local_unnamed_addr #2

define dso_local double @__mdlc_difftime(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = sext i32 %0 to i64
  %4 = sext i32 %1 to i64
  %5 = tail call double @__difftime64(i64 noundef signext %3, i64 noundef signext %4) #5
  ret double %5
}

declare dso_local double @__difftime64(i64 noundef signext, i64 noundef signext) local_unnamed_addr #2

define dso_local i32 @__mdlc_mktime(ptr nocapture noundef %0) local_unnamed_addr #0 {
  %2 = alloca %struct.tm, align 4
  call void @llvm.lifetime.start.p0(i64 44, ptr nonnull %2) #7
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(44) %2, ptr noundef nonnull align 4 dereferenceable(44) %0, i32 44, i1 false), !tbaa.struct !10
  %3 = call i64 @__mktime64(ptr noundef nonnull %2) #5
  %4 = add i64 %3, 2147483648
  %5 = icmp ult i64 %4, 4294967296
  br i1 %5, label %6, label %7

6:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 4 dereferenceable(44) %0, ptr noundef nonnull align 4 dereferenceable(44) %2, i32 44, i1 false), !tbaa.struct !10
  br label %7

7:
  %8 = trunc i64 %3 to i32
  %9 = sext i32 %8 to i64
  %10 = icmp eq i64 %3, %9
  br i1 %10, label %13, label %11

11:
  %12 = tail call ptr @__errno_location() #6
  store i32 79, ptr %12, align 4, !tbaa !2
  br label %13

13:
  %14 = phi i32 [ -1, %11 ], [ %8, %7 ]
  call void @llvm.lifetime.end.p0(i64 44, ptr nonnull %2) #7
  ret i32 %14
}

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #3

declare dso_local i64 @__mktime64(ptr noundef) local_unnamed_addr #2

declare dso_local ptr @__errno_location() local_unnamed_addr #4

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }
attributes #7 = { nounwind }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"long", !4, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"long long", !4, i64 0}
!10 = !{i64 0, i64 4, !2, i64 4, i64 4, !2, i64 8, i64 4, !2, i64 12, i64 4, !2, i64 16, i64 4, !2, i64 20, i64 4, !2, i64 24, i64 4, !2, i64 28, i64 4, !2, i64 32, i64 4, !2, i64 36, i64 4, !6, i64 40, i64 4, !11}
!11 = !{!12, !12, i64 0}
!12 = !{!"any pointer", !4, i64 0}
