source_filename = "libc/assert.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

@.str = private unnamed_addr constant [2 x i8] c":\00", align 1
@.str.1 = private unnamed_addr constant [3 x i8] c": \00", align 1
@.str.2 = private unnamed_addr constant [14 x i8] c": Assertion `\00", align 1
@.str.3 = private unnamed_addr constant [11 x i8] c"' failed.\0A\00", align 1
@stderr = external dso_local local_unnamed_addr constant ptr, align 4

define dso_local void @__assert_fail(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca [11 x i8], align 8
  %6 = alloca [8 x ptr], align 8
  call void @llvm.lifetime.start.p0(i64 11, ptr nonnull %5) #4
  %7 = getelementptr inbounds i8, ptr %5, i32 10
  store i8 0, ptr %7, align 2, !tbaa !2
  br label %8

8:
  %9 = phi i32 [ %2, %4 ], [ %12, %8 ]
  %10 = phi ptr [ %7, %4 ], [ %17, %8 ]
  %11 = freeze i32 %9
  %12 = udiv i32 %11, 10
  %13 = mul i32 %12, 10
  %14 = sub i32 %11, %13
  %15 = trunc nuw nsw i32 %14 to i8
  %16 = or disjoint i8 %15, 48
  %17 = getelementptr inbounds i8, ptr %10, i32 -1
  store i8 %16, ptr %17, align 1, !tbaa !2
  %18 = icmp ult i32 %9, 10
  br i1 %18, label %19, label %8, !llvm.loop !5

19:
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %6) #4
  store ptr %1, ptr %6, align 8, !tbaa !8
  %20 = getelementptr inbounds i8, ptr %6, i32 4
  store ptr @.str, ptr %20, align 4, !tbaa !8
  %21 = getelementptr inbounds i8, ptr %6, i32 8
  store ptr %17, ptr %21, align 8, !tbaa !8
  %22 = getelementptr inbounds i8, ptr %6, i32 12
  store ptr @.str.1, ptr %22, align 4, !tbaa !8
  %23 = getelementptr inbounds i8, ptr %6, i32 16
  store ptr %3, ptr %23, align 8, !tbaa !8
  %24 = getelementptr inbounds i8, ptr %6, i32 20
  store ptr @.str.2, ptr %24, align 4, !tbaa !8
  %25 = getelementptr inbounds i8, ptr %6, i32 24
  store ptr %0, ptr %25, align 8, !tbaa !8
  %26 = getelementptr inbounds i8, ptr %6, i32 28
  store ptr @.str.3, ptr %26, align 4, !tbaa !8
  %27 = load ptr, ptr @stderr, align 4, !tbaa !8
  br label %29

28:
  call void @abort() #5
  unreachable

29:
  %30 = phi i32 [ 0, %19 ], [ %34, %29 ]
  %31 = getelementptr inbounds [8 x ptr], ptr %6, i32 0, i32 %30
  %32 = load ptr, ptr %31, align 4, !tbaa !8
  %33 = call i32 @fputs(ptr noundef %32, ptr noundef %27) #6
  %34 = add nuw nsw i32 %30, 1
  %35 = icmp eq i32 %34, 8
  br i1 %35, label %28, label %29, !llvm.loop !10
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @fputs(ptr noundef, ptr noundef) local_unnamed_addr #2

declare dso_local void @abort() local_unnamed_addr #3

attributes #0 = { noreturn nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noreturn "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin noreturn nounwind "no-builtins" }
attributes #6 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = distinct !{!5, !6, !7}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!"llvm.loop.unroll.disable"}
!8 = !{!9, !9, i64 0}
!9 = !{!"any pointer", !3, i64 0}
!10 = distinct !{!10, !6, !7}
