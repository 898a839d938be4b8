source_filename = "libc/sprintf.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.sink = type { ptr, i32, i32, i32, ptr, i32 }

define dso_local i32 @vsnprintf(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca %struct.sink, align 4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %5) #5
  store ptr %0, ptr %5, align 4, !tbaa !2
  %6 = getelementptr inbounds i8, ptr %5, i32 4
  %7 = icmp eq i32 %1, 0
  %8 = tail call i32 @llvm.usub.sat.i32(i32 %1, i32 1)
  store i32 %8, ptr %6, align 4, !tbaa !8
  %9 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 0, ptr %9, align 4, !tbaa !9
  %10 = getelementptr inbounds i8, ptr %5, i32 12
  store i32 0, ptr %10, align 4, !tbaa !10
  %11 = getelementptr inbounds i8, ptr %5, i32 16
  store ptr null, ptr %11, align 4, !tbaa !11
  %12 = getelementptr inbounds i8, ptr %5, i32 20
  store i32 0, ptr %12, align 4, !tbaa !12
  %13 = call i32 @__mdlc_format(ptr noundef nonnull %5, ptr noundef %2, ptr noundef %3) #6
  br i1 %7, label %17, label %14

14:
  %15 = load i32, ptr %9, align 4, !tbaa !9
  %16 = getelementptr inbounds i8, ptr %0, i32 %15
  store i8 0, ptr %16, align 1, !tbaa !13
  br label %17

17:
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %5) #5
  ret i32 %13
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @__mdlc_format(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local i32 @vsprintf(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca %struct.sink, align 4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %4) #5
  store ptr %0, ptr %4, align 4, !tbaa !2
  %5 = getelementptr inbounds i8, ptr %4, i32 4
  store i32 -2, ptr %5, align 4, !tbaa !8
  %6 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 0, ptr %6, align 4, !tbaa !9
  %7 = getelementptr inbounds i8, ptr %4, i32 12
  store i32 0, ptr %7, align 4, !tbaa !10
  %8 = getelementptr inbounds i8, ptr %4, i32 16
  store ptr null, ptr %8, align 4, !tbaa !11
  %9 = getelementptr inbounds i8, ptr %4, i32 20
  store i32 0, ptr %9, align 4, !tbaa !12
  %10 = call i32 @__mdlc_format(ptr noundef nonnull %4, ptr noundef %1, ptr noundef %2) #6
  %11 = load i32, ptr %6, align 4, !tbaa !9
  %12 = getelementptr inbounds i8, ptr %0, i32 %11
  store i8 0, ptr %12, align 1, !tbaa !13
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %4) #5
  ret i32 %10
}

define dso_local i32 @sprintf(ptr noundef %0, ptr noundef %1, ...) local_unnamed_addr #0 {
  %3 = alloca %struct.sink, align 4
  %4 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4) #5
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 4, !tbaa !14
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #5
  store ptr %0, ptr %3, align 4, !tbaa !2
  %6 = getelementptr inbounds i8, ptr %3, i32 4
  store i32 -2, ptr %6, align 4, !tbaa !8
  %7 = getelementptr inbounds i8, ptr %3, i32 8
  store i32 0, ptr %7, align 4, !tbaa !9
  %8 = getelementptr inbounds i8, ptr %3, i32 12
  store i32 0, ptr %8, align 4, !tbaa !10
  %9 = getelementptr inbounds i8, ptr %3, i32 16
  store ptr null, ptr %9, align 4, !tbaa !11
  %10 = getelementptr inbounds i8, ptr %3, i32 20
  store i32 0, ptr %10, align 4, !tbaa !12
  %11 = call i32 @__mdlc_format(ptr noundef nonnull %3, ptr noundef %1, ptr noundef %5) #6
  %12 = load i32, ptr %7, align 4, !tbaa !9
  %13 = getelementptr inbounds i8, ptr %0, i32 %12
  store i8 0, ptr %13, align 1, !tbaa !13
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #5
  call void @llvm.va_end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #5
  ret i32 %11
}

declare void @llvm.va_start.p0(ptr) #3

declare void @llvm.va_end.p0(ptr) #3

define dso_local i32 @snprintf(ptr noundef %0, i32 noundef %1, ptr noundef %2, ...) local_unnamed_addr #0 {
  %4 = alloca %struct.sink, align 4
  %5 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #5
  call void @llvm.va_start.p0(ptr nonnull %5)
  %6 = load ptr, ptr %5, align 4, !tbaa !14
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %4) #5
  store ptr %0, ptr %4, align 4, !tbaa !2
  %7 = getelementptr inbounds i8, ptr %4, i32 4
  %8 = icmp eq i32 %1, 0
  %9 = call i32 @llvm.usub.sat.i32(i32 %1, i32 1)
  store i32 %9, ptr %7, align 4, !tbaa !8
  %10 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 0, ptr %10, align 4, !tbaa !9
  %11 = getelementptr inbounds i8, ptr %4, i32 12
  store i32 0, ptr %11, align 4, !tbaa !10
  %12 = getelementptr inbounds i8, ptr %4, i32 16
  store ptr null, ptr %12, align 4, !tbaa !11
  %13 = getelementptr inbounds i8, ptr %4, i32 20
  store i32 0, ptr %13, align 4, !tbaa !12
  %14 = call i32 @__mdlc_format(ptr noundef nonnull %4, ptr noundef %2, ptr noundef %6) #6
  br i1 %8, label %18, label %15

15:
  %16 = load i32, ptr %10, align 4, !tbaa !9
  %17 = getelementptr inbounds i8, ptr %0, i32 %16
  store i8 0, ptr %17, align 1, !tbaa !13
  br label %18

18:
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %4) #5
  call void @llvm.va_end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #5
  ret i32 %14
}

declare i32 @llvm.usub.sat.i32(i32, i32) #4

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind }
attributes #6 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"", !4, i64 0, !7, i64 4, !7, i64 8, !7, i64 12, !4, i64 16, !7, i64 20}
!4 = !{!"any pointer", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!"int", !5, i64 0}
!8 = !{!3, !7, i64 4}
!9 = !{!3, !7, i64 8}
!10 = !{!3, !7, i64 12}
!11 = !{!3, !4, i64 16}
!12 = !{!3, !7, i64 20}
!13 = !{!5, !5, i64 0}
!14 = !{!4, !4, i64 0}
