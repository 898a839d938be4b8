source_filename = "libc/request.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.request = type { i32, i32, [4 x i32] }

@errno = external dso_local local_unnamed_addr global i32, align 4

define dso_local range(i32 -1, -2147483648) i32 @__mdlc_ask(i8 noundef zeroext %0, i32 noundef %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.request, align 4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %5) #3
  %6 = zext i8 %0 to i32
  store i32 %6, ptr %5, align 4, !tbaa !2
  %7 = getelementptr inbounds i8, ptr %5, i32 4
  store i32 -38, ptr %7, align 4, !tbaa !7
  %8 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 %1, ptr %8, align 4, !tbaa !8
  %9 = getelementptr inbounds i8, ptr %5, i32 12
  store i32 %2, ptr %9, align 4, !tbaa !8
  %10 = getelementptr inbounds i8, ptr %5, i32 16
  store i32 %3, ptr %10, align 4, !tbaa !8
  %11 = getelementptr inbounds i8, ptr %5, i32 20
  store i32 0, ptr %11, align 4, !tbaa !8
  call void @__mdlc_request(ptr noundef nonnull %5) #4
  %12 = load i32, ptr %7, align 4, !tbaa !7
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %5) #3
  %13 = icmp sgt i32 %12, -1
  br i1 %13, label %23, label %14

14:
  switch i32 %12, label %19 [
    i32 -36, label %21
    i32 -38, label %15
    i32 -39, label %16
    i32 -40, label %17
    i32 -75, label %18
  ]

15:
  br label %21

16:
  br label %21

17:
  br label %21

18:
  br label %21

19:
  %20 = sub nsw i32 0, %12
  br label %21

21:
  %22 = phi i32 [ %20, %19 ], [ 75, %18 ], [ 40, %17 ], [ 39, %16 ], [ 38, %15 ], [ 36, %14 ]
  store i32 %22, ptr @errno, align 4, !tbaa !9
  br label %23

23:
  %24 = phi i32 [ -1, %21 ], [ %12, %4 ]
  ret i32 %24
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local void @__mdlc_request(ptr noundef) local_unnamed_addr #2

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nounwind }
attributes #4 = { nobuiltin nounwind "no-builtins" }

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
