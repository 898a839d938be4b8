source_filename = "libc/printf.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.sink = type { ptr, i32, i32, i32, ptr, i32 }

@stdout = external dso_local local_unnamed_addr constant ptr, align 4

define dso_local i32 @vfprintf(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = alloca [128 x i8], align 1
  %5 = alloca %struct.sink, align 4
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %4) #4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %5) #4
  store ptr %4, ptr %5, align 4, !tbaa !5
  %6 = getelementptr inbounds i8, ptr %5, i32 4
  store i32 128, ptr %6, align 4, !tbaa !11
  %7 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 0, ptr %7, align 4, !tbaa !12
  %8 = getelementptr inbounds i8, ptr %5, i32 12
  store i32 0, ptr %8, align 4, !tbaa !13
  %9 = getelementptr inbounds i8, ptr %5, i32 16
  store ptr %0, ptr %9, align 4, !tbaa !14
  %10 = getelementptr inbounds i8, ptr %5, i32 20
  store i32 0, ptr %10, align 4, !tbaa !15
  %11 = call i32 @__mdlc_format(ptr noundef nonnull %5, ptr noundef %1, ptr noundef %2) #5
  %12 = load i32, ptr %7, align 4, !tbaa !12
  %13 = load i32, ptr %0, align 4, !tbaa !16
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %16, label %15, !prof !18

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
  %3 = alloca [128 x i8], align 1
  %4 = alloca %struct.sink, align 4
  %5 = load ptr, ptr @stdout, align 4, !tbaa !19
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %3) #4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %4) #4
  store ptr %3, ptr %4, align 4, !tbaa !5
  %6 = getelementptr inbounds i8, ptr %4, i32 4
  store i32 128, ptr %6, align 4, !tbaa !11
  %7 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 0, ptr %7, align 4, !tbaa !12
  %8 = getelementptr inbounds i8, ptr %4, i32 12
  store i32 0, ptr %8, align 4, !tbaa !13
  %9 = getelementptr inbounds i8, ptr %4, i32 16
  store ptr %5, ptr %9, align 4, !tbaa !14
  %10 = getelementptr inbounds i8, ptr %4, i32 20
  store i32 0, ptr %10, align 4, !tbaa !15
  %11 = call i32 @__mdlc_format(ptr noundef nonnull %4, ptr noundef %0, ptr noundef %1) #5
  %12 = load i32, ptr %7, align 4, !tbaa !12
  %13 = load i32, ptr %5, align 4, !tbaa !16
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %16, label %15, !prof !18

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
  %2 = alloca [128 x i8], align 1
  %3 = alloca %struct.sink, align 4
  %4 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4) #4
  call void @llvm.va_start.p0(ptr nonnull %4)
  %5 = load ptr, ptr %4, align 4, !tbaa !19
  %6 = load ptr, ptr @stdout, align 4, !tbaa !19
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %2) #4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #4
  store ptr %2, ptr %3, align 4, !tbaa !5
  %7 = getelementptr inbounds i8, ptr %3, i32 4
  store i32 128, ptr %7, align 4, !tbaa !11
  %8 = getelementptr inbounds i8, ptr %3, i32 8
  store i32 0, ptr %8, align 4, !tbaa !12
  %9 = getelementptr inbounds i8, ptr %3, i32 12
  store i32 0, ptr %9, align 4, !tbaa !13
  %10 = getelementptr inbounds i8, ptr %3, i32 16
  store ptr %6, ptr %10, align 4, !tbaa !14
  %11 = getelementptr inbounds i8, ptr %3, i32 20
  store i32 0, ptr %11, align 4, !tbaa !15
  %12 = call i32 @__mdlc_format(ptr noundef nonnull %3, ptr noundef %0, ptr noundef %5) #5
  %13 = load i32, ptr %8, align 4, !tbaa !12
  %14 = load i32, ptr %6, align 4, !tbaa !16
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %17, label %16, !prof !18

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
  %3 = alloca [128 x i8], align 1
  %4 = alloca %struct.sink, align 4
  %5 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #4
  call void @llvm.va_start.p0(ptr nonnull %5)
  %6 = load ptr, ptr %5, align 4, !tbaa !19
  call void @llvm.lifetime.start.p0(i64 128, ptr nonnull %3) #4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %4) #4
  store ptr %3, ptr %4, align 4, !tbaa !5
  %7 = getelementptr inbounds i8, ptr %4, i32 4
  store i32 128, ptr %7, align 4, !tbaa !11
  %8 = getelementptr inbounds i8, ptr %4, i32 8
  store i32 0, ptr %8, align 4, !tbaa !12
  %9 = getelementptr inbounds i8, ptr %4, i32 12
  store i32 0, ptr %9, align 4, !tbaa !13
  %10 = getelementptr inbounds i8, ptr %4, i32 16
  store ptr %0, ptr %10, align 4, !tbaa !14
  %11 = getelementptr inbounds i8, ptr %4, i32 20
  store i32 0, ptr %11, align 4, !tbaa !15
  %12 = call i32 @__mdlc_format(ptr noundef nonnull %4, ptr noundef %1, ptr noundef %6) #5
  %13 = load i32, ptr %8, align 4, !tbaa !12
  %14 = load i32, ptr %0, align 4, !tbaa !16
  %15 = icmp eq i32 %14, 0
  br i1 %15, label %17, label %16, !prof !18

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

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !7, i64 0}
!6 = !{!"", !7, i64 0, !10, i64 4, !10, i64 8, !10, i64 12, !7, i64 16, !10, i64 20}
!7 = !{!"any pointer", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C/C++ TBAA"}
!10 = !{!"int", !8, i64 0}
!11 = !{!6, !10, i64 4}
!12 = !{!6, !10, i64 8}
!13 = !{!6, !10, i64 12}
!14 = !{!6, !7, i64 16}
!15 = !{!6, !10, i64 20}
!16 = !{!17, !10, i64 0}
!17 = !{!"__mdlc_file", !10, i64 0, !10, i64 4, !10, i64 8, !7, i64 12, !7, i64 16, !7, i64 20}
!18 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!19 = !{!7, !7, i64 0}
