source_filename = "libc/request.c"
target datalayout = "e-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mipsel-unknown-unknown-elf"

%struct.request = type { i32, i32, [4 x i32] }

define dso_local range(i32 -1, -2147483648) i32 @__mdlc_ask(i32 noundef signext %0, i32 noundef signext %1, i32 noundef signext %2, i32 noundef signext %3) local_unnamed_addr #0 {
  %5 = alloca %struct.request, align 4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %5) #4
  store i32 %0, ptr %5, align 4, !tbaa !2
  %6 = getelementptr inbounds i8, ptr %5, i32 4
  store i32 -38, ptr %6, align 4, !tbaa !7
  %7 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 %1, ptr %7, align 4, !tbaa !8
  %8 = getelementptr inbounds i8, ptr %5, i32 12
  store i32 %2, ptr %8, align 4, !tbaa !8
  %9 = getelementptr inbounds i8, ptr %5, i32 16
  store i32 %3, ptr %9, align 4, !tbaa !8
  %10 = getelementptr inbounds i8, ptr %5, i32 20
  store i32 0, ptr %10, align 4, !tbaa !8
  call void @__mdlc_request(ptr noundef nonnull %5) #5
  %11 = load i32, ptr %6, align 4, !tbaa !7
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %5) #4
  %12 = icmp sgt i32 %11, -1
  br i1 %12, label %23, label %13

13:
  switch i32 %11, label %18 [
    i32 -36, label %20
    i32 -38, label %14
    i32 -39, label %15
    i32 -40, label %16
    i32 -75, label %17
  ]

14:
  br label %20

15:
  br label %20

16:
  br label %20

17:
  br label %20

18:
  %19 = sub nsw i32 0, %11
  br label %20

20:
  %21 = phi i32 [ %19, %18 ], [ 79, %17 ], [ 90, %16 ], [ 93, %15 ], [ 89, %14 ], [ 78, %13 ]
  %22 = tail call ptr @__errno_location() #6
  store i32 %21, ptr %22, align 4, !tbaa !9
  br label %23

23:
  %24 = phi i32 [ -1, %20 ], [ %11, %4 ]
  ret i32 %24
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local ptr @__errno_location() local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local void @__mdlc_request(ptr noundef) local_unnamed_addr #3

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }
attributes #6 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"", !4, i64 0, !4, i64 4, !5, i64 8}
!4 = !{!"long", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!3, !4, i64 4}
!8 = !{!4, !4, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !5, i64 0}
