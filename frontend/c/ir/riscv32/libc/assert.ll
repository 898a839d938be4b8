source_filename = "libc/assert.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@.str = private unnamed_addr constant [2 x i8] c":\00", align 1
@.str.1 = private unnamed_addr constant [3 x i8] c": \00", align 1
@.str.2 = private unnamed_addr constant [14 x i8] c": Assertion `\00", align 1
@.str.3 = private unnamed_addr constant [11 x i8] c"' failed.\0A\00", align 1
@stderr = external dso_local local_unnamed_addr constant ptr, align 4

define dso_local void @__assert_fail(ptr noundef %0, ptr noundef %1, i32 noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = alloca [11 x i8], align 1
  %6 = alloca [8 x ptr], align 4
  call void @llvm.lifetime.start.p0(i64 11, ptr nonnull %5) #4
  %7 = getelementptr inbounds i8, ptr %5, i32 10
  store i8 0, ptr %7, align 1, !tbaa !5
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
  store i8 %16, ptr %17, align 1, !tbaa !5
  %18 = icmp ult i32 %9, 10
  br i1 %18, label %19, label %8, !llvm.loop !8

19:
  call void @llvm.lifetime.start.p0(i64 32, ptr nonnull %6) #4
  store ptr %1, ptr %6, align 4, !tbaa !11
  %20 = getelementptr inbounds i8, ptr %6, i32 4
  store ptr @.str, ptr %20, align 4, !tbaa !11
  %21 = getelementptr inbounds i8, ptr %6, i32 8
  store ptr %17, ptr %21, align 4, !tbaa !11
  %22 = getelementptr inbounds i8, ptr %6, i32 12
  store ptr @.str.1, ptr %22, align 4, !tbaa !11
  %23 = getelementptr inbounds i8, ptr %6, i32 16
  store ptr %3, ptr %23, align 4, !tbaa !11
  %24 = getelementptr inbounds i8, ptr %6, i32 20
  store ptr @.str.2, ptr %24, align 4, !tbaa !11
  %25 = getelementptr inbounds i8, ptr %6, i32 24
  store ptr %0, ptr %25, align 4, !tbaa !11
  %26 = getelementptr inbounds i8, ptr %6, i32 28
  store ptr @.str.3, ptr %26, align 4, !tbaa !11
  %27 = load ptr, ptr @stderr, align 4, !tbaa !11
  br label %29

28:
  call void @abort() #5
  unreachable

29:
  %30 = phi i32 [ 0, %19 ], [ %34, %29 ]
  %31 = getelementptr inbounds [8 x ptr], ptr %6, i32 0, i32 %30
  %32 = load ptr, ptr %31, align 4, !tbaa !11
  %33 = call i32 @fputs(ptr noundef %32, ptr noundef %27) #6
  %34 = add nuw nsw i32 %30, 1
  %35 = icmp eq i32 %34, 8
  br i1 %35, label %28, label %29, !llvm.loop !13
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local i32 @fputs(ptr noundef, ptr noundef) local_unnamed_addr #2

declare dso_local void @abort() local_unnamed_addr #3

attributes #0 = { noreturn nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin noreturn nounwind "no-builtins" }
attributes #6 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"omnipotent char", !7, i64 0}
!7 = !{!"Simple C/C++ TBAA"}
!8 = distinct !{!8, !9, !10}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!"llvm.loop.unroll.disable"}
!11 = !{!12, !12, i64 0}
!12 = !{!"any pointer", !6, i64 0}
!13 = distinct !{!13, !9, !10}
