source_filename = "libc/assert.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@.str = private unnamed_addr constant [2 x i8] c":\00", align 1
@.str.1 = private unnamed_addr constant [3 x i8] c": \00", align 1
@.str.2 = private unnamed_addr constant [14 x i8] c": Assertion `\00", align 1
@.str.3 = private unnamed_addr constant [11 x i8] c"' failed.\0A\00", align 1
@stderr = external dso_local local_unnamed_addr constant ptr, align 4

define dso_local void @__assert_fail(ptr noundef %0, ptr noundef %1, i32 noundef signext %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca [11 x i8], align 1
  %6 = alloca [8 x ptr], align 4
  call void @llvm.lifetime.start.p0(i64 11, ptr nonnull %5) #4
  %7 = getelementptr inbounds i8, ptr %5, i32 10
  store i8 0, ptr %7, align 1, !tbaa !2
  br label %8

8:
  %9 = phi i32 [ %2, %4 ], [ %15, %8 ]
  %10 = phi ptr [ %7, %4 ], [ %14, %8 ]
  %11 = urem i32 %9, 10
  %12 = trunc nuw nsw i32 %11 to i8
  %13 = or disjoint i8 %12, 48
  %14 = getelementptr inbounds i8, ptr %10, i32 -1
  store i8 %13, ptr %14, align 1, !tbaa !2
  %15 = udiv i32 %9, 10
  %16 = icmp ult i32 %9, 10
  br i1 %16, label %17, label %8, !llvm.loop !5

17:
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %6) #4
  store ptr %1, ptr %6, align 4, !tbaa !8
  %18 = getelementptr inbounds i8, ptr %6, i32 4
  store ptr @.str, ptr %18, align 4, !tbaa !8
  %19 = getelementptr inbounds i8, ptr %6, i32 8
  store ptr %14, ptr %19, align 4, !tbaa !8
  %20 = getelementptr inbounds i8, ptr %6, i32 12
  store ptr @.str.1, ptr %20, align 4, !tbaa !8
  %21 = getelementptr inbounds i8, ptr %6, i32 16
  store ptr %3, ptr %21, align 4, !tbaa !8
  %22 = getelementptr inbounds i8, ptr %6, i32 20
  store ptr @.str.2, ptr %22, align 4, !tbaa !8
  %23 = getelementptr inbounds i8, ptr %6, i32 24
  store ptr %0, ptr %23, align 4, !tbaa !8
  %24 = getelementptr inbounds i8, ptr %6, i32 28
  store ptr @.str.3, ptr %24, align 4, !tbaa !8
  %25 = load ptr, ptr @stderr, align 4, !tbaa !8
  br label %27

26:
  call void @abort() #5
  unreachable

27:
  %28 = phi i32 [ 0, %17 ], [ %32, %27 ]
  %29 = getelementptr inbounds [8 x ptr], ptr %6, i32 0, i32 %28
  %30 = load ptr, ptr %29, align 4, !tbaa !8
  %31 = call i32 @fputs(ptr noundef %30, ptr noundef %25) #6
  %32 = add nuw nsw i32 %28, 1
  %33 = icmp eq i32 %32, 8
  br i1 %33, label %26, label %27, !llvm.loop !10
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
