source_filename = "libc/clock.c"
target datalayout = "e-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mipsel-unknown-unknown-elf"

%struct.request = type { i32, i32, [4 x i32] }

define dso_local i32 @clock() local_unnamed_addr #0 {
  %1 = alloca %struct.request, align 4
  %2 = alloca i64, align 8
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %2) #3
  store i64 -1, ptr %2, align 8, !tbaa !2
  %3 = ptrtoint ptr %2 to i32
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %1) #3
  store i32 1, ptr %1, align 4, !tbaa !6
  %4 = getelementptr inbounds i8, ptr %1, i32 4
  store i32 -38, ptr %4, align 4, !tbaa !9
  %5 = getelementptr inbounds i8, ptr %1, i32 8
  store i32 %3, ptr %5, align 4, !tbaa !10
  %6 = getelementptr inbounds i8, ptr %1, i32 12
  store i32 0, ptr %6, align 4, !tbaa !10
  %7 = getelementptr inbounds i8, ptr %1, i32 16
  store i32 0, ptr %7, align 4, !tbaa !10
  %8 = getelementptr inbounds i8, ptr %1, i32 20
  store i32 0, ptr %8, align 4, !tbaa !10
  call void @__mdlc_request(ptr noundef nonnull %1) #4
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %1) #3
  %9 = load i64, ptr %2, align 8, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %2) #3
  %10 = trunc i64 %9 to i32
  ret i32 %10
}

define dso_local i64 @__mdlc_cycles() local_unnamed_addr #0 {
  %1 = alloca %struct.request, align 4
  %2 = alloca i64, align 8
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %2) #3
  store i64 0, ptr %2, align 8, !tbaa !2
  %3 = ptrtoint ptr %2 to i32
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %1) #3
  store i32 1, ptr %1, align 4, !tbaa !6
  %4 = getelementptr inbounds i8, ptr %1, i32 4
  store i32 -38, ptr %4, align 4, !tbaa !9
  %5 = getelementptr inbounds i8, ptr %1, i32 8
  store i32 %3, ptr %5, align 4, !tbaa !10
  %6 = getelementptr inbounds i8, ptr %1, i32 12
  store i32 0, ptr %6, align 4, !tbaa !10
  %7 = getelementptr inbounds i8, ptr %1, i32 16
  store i32 0, ptr %7, align 4, !tbaa !10
  %8 = getelementptr inbounds i8, ptr %1, i32 20
  store i32 0, ptr %8, align 4, !tbaa !10
  call void @__mdlc_request(ptr noundef nonnull %1) #4
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %1) #3
  %9 = load i64, ptr %2, align 8, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %2) #3
  ret i64 %9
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
!2 = !{!3, !3, i64 0}
!3 = !{!"long long", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 0}
!7 = !{!"", !8, i64 0, !8, i64 4, !4, i64 8}
!8 = !{!"long", !4, i64 0}
!9 = !{!7, !8, i64 4}
!10 = !{!8, !8, i64 0}
