source_filename = "libc/printf.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.sink = type { ptr, i32, i32, i32, ptr, i32 }

@stdout = external dso_local local_unnamed_addr constant ptr, align 4

define dso_local i32 @vfprintf(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca [128 x i8], align 8
  %5 = alloca %struct.sink, align 4
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %4) #4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %5) #4
  store ptr %4, ptr %5, align 4, !tbaa !2
  %6 = getelementptr inbounds i8, ptr %5, i32 4
  store i32 128, ptr %6, align 4, !tbaa !8
  %7 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 0, ptr %7, align 4, !tbaa !9
  %8 = getelementptr inbounds i8, ptr %5, i32 12
  store i32 0, ptr %8, align 4, !tbaa !10
  %9 = getelementptr inbounds i8, ptr %5, i32 16
  store ptr %0, ptr %9, align 4, !tbaa !11
  %10 = getelementptr inbounds i8, ptr %5, i32 20
  store i32 0, ptr %10, align 4, !tbaa !12
  %11 = call i32 @__mdlc_format(ptr noundef nonnull %5, ptr noundef %1, ptr noundef %2) #5
  %12 = load i32, ptr %7, align 4, !tbaa !9
  %13 = load i32, ptr %0, align 4, !tbaa !13
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %16, label %15, !prof !15

15:
  call void @__mdlc_write(i32 noundef %13, ptr noundef nonnull %4, i32 noundef %12) #5
  br label %19

16:
  %17 = call zeroext i1 @__mdlc_write_file(ptr noundef nonnull %0, ptr noundef nonnull %4, i32 noundef %12) #5
  %18 = freeze i1 %17
  br i1 %18, label %19, label %20

19:
  br label %20

20:
  %21 = phi i32 [ %11, %19 ], [ -1, %16 ]
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %5) #4
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %4) #4
  ret i32 %21
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @__mdlc_format(ptr noundef, ptr noundef, ptr noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local i32 @vprintf(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca [128 x i8], align 8
  %4 = alloca %struct.sink, align 4
  %5 = load ptr, ptr @stdout, align 4, !tbaa !16
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %3) #4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %4) #4
  store ptr %3, ptr %4, align 4, !tbaa !2
  %6 = getelementptr inbounds i8, ptr %4, i32 4
  store i32 128, ptr %6, align 4, !tbaa !8
  %7 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 0, ptr %7, align 4, !tbaa !9
  %8 = getelementptr inbounds i8, ptr %4, i32 12
  store i32 0, ptr %8, align 4, !tbaa !10
  %9 = getelementptr inbounds i8, ptr %4, i32 16
  store ptr %5, ptr %9, align 4, !tbaa !11
  %10 = getelementptr inbounds i8, ptr %4, i32 20
  store i32 0, ptr %10, align 4, !tbaa !12
  %11 = call i32 @__mdlc_format(ptr noundef nonnull %4, ptr noundef %0, ptr noundef %1) #5
  %12 = load i32, ptr %7, align 4, !tbaa !9
  %13 = load i32, ptr %5, align 4, !tbaa !13
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %16, label %15, !prof !15

15:
  call void @__mdlc_write(i32 noundef %13, ptr noundef nonnull %3, i32 noundef %12) #5
  br label %19

16:
  %17 = call zeroext i1 @__mdlc_write_file(ptr noundef nonnull %5, ptr noundef nonnull %3, i32 noundef %12) #5
  %18 = freeze i1 %17
  br i1 %18, label %19, label %20

19:
  br label %20

20:
  %21 = phi i32 [ %11, %19 ], [ -1, %16 ]
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %4) #4
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %3) #4
  ret i32 %21
}

define dso_local i32 @printf(ptr noundef %0, ...) local_unnamed_addr #0 {
  %2 = alloca [128 x i8], align 8
  %3 = alloca %struct.sink, align 4
  %4 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4) #4
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 4, !tbaa !16
  %6 = load ptr, ptr @stdout, align 4, !tbaa !16
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %2) #4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #4
  store ptr %2, ptr %3, align 4, !tbaa !2
  %7 = getelementptr inbounds i8, ptr %3, i32 4
  store i32 128, ptr %7, align 4, !tbaa !8
  %8 = getelementptr inbounds i8, ptr %3, i32 8
  store i32 0, ptr %8, align 4, !tbaa !9
  %9 = getelementptr inbounds i8, ptr %3, i32 12
  store i32 0, ptr %9, align 4, !tbaa !10
  %10 = getelementptr inbounds i8, ptr %3, i32 16
  store ptr %6, ptr %10, align 4, !tbaa !11
  %11 = getelementptr inbounds i8, ptr %3, i32 20
  store i32 0, ptr %11, align 4, !tbaa !12
  %12 = call i32 @__mdlc_format(ptr noundef nonnull %3, ptr noundef %0, ptr noundef %5) #5
  %13 = load i32, ptr %8, align 4, !tbaa !9
  %14 = load i32, ptr %6, align 4, !tbaa !13
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %17, label %16, !prof !15

16:
  call void @__mdlc_write(i32 noundef %14, ptr noundef nonnull %2, i32 noundef %13) #5
  br label %20

17:
  %18 = call zeroext i1 @__mdlc_write_file(ptr noundef nonnull %6, ptr noundef nonnull %2, i32 noundef %13) #5
  %19 = freeze i1 %18
  br i1 %19, label %20, label %21

20:
  br label %21

21:
  %22 = phi i32 [ %12, %20 ], [ -1, %17 ]
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #4
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %2) #4
  call void @llvm.va_end.p0(ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #4
  ret i32 %22
}

declare void @llvm.va_start.p0(ptr) #3

declare void @llvm.va_end.p0(ptr) #3

define dso_local i32 @fprintf(ptr noundef %0, ptr noundef %1, ...) local_unnamed_addr #0 {
  %3 = alloca [128 x i8], align 8
  %4 = alloca %struct.sink, align 4
  %5 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #4
  call void @llvm.va_start.p0(ptr nonnull %5)
  %6 = load ptr, ptr %5, align 4, !tbaa !16
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %3) #4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %4) #4
  store ptr %3, ptr %4, align 4, !tbaa !2
  %7 = getelementptr inbounds i8, ptr %4, i32 4
  store i32 128, ptr %7, align 4, !tbaa !8
  %8 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 0, ptr %8, align 4, !tbaa !9
  %9 = getelementptr inbounds i8, ptr %4, i32 12
  store i32 0, ptr %9, align 4, !tbaa !10
  %10 = getelementptr inbounds i8, ptr %4, i32 16
  store ptr %0, ptr %10, align 4, !tbaa !11
  %11 = getelementptr inbounds i8, ptr %4, i32 20
  store i32 0, ptr %11, align 4, !tbaa !12
  %12 = call i32 @__mdlc_format(ptr noundef nonnull %4, ptr noundef %1, ptr noundef %6) #5
  %13 = load i32, ptr %8, align 4, !tbaa !9
  %14 = load i32, ptr %0, align 4, !tbaa !13
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %17, label %16, !prof !15

16:
  call void @__mdlc_write(i32 noundef %14, ptr noundef nonnull %3, i32 noundef %13) #5
  br label %20

17:
  %18 = call zeroext i1 @__mdlc_write_file(ptr noundef nonnull %0, ptr noundef nonnull %3, i32 noundef %13) #5
  %19 = freeze i1 %18
  br i1 %19, label %20, label %21

20:
  br label %21

21:
  %22 = phi i32 [ %12, %20 ], [ -1, %17 ]
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %4) #4
  call void @llvm.lifetime.end.p0(i64 128, ptr nonnull %3) #4
  call void @llvm.va_end.p0(ptr nonnull %5)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #4
  ret i32 %22
}

declare dso_local zeroext i1 @__mdlc_write_file(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local void @__mdlc_write(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }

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
!13 = !{!14, !7, i64 0}
!14 = !{!"__mdlc_file", !7, i64 0, !7, i64 4, !7, i64 8, !4, i64 12, !4, i64 16, !4, i64 20}
!15 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!16 = !{!4, !4, i64 0}
