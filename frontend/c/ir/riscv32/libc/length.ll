source_filename = "libc/length.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local i32 @__mdlc_read_number(ptr nocapture noundef %0) local_unnamed_addr #0 {
  %2 = load ptr, ptr %0, align 4, !tbaa !5
  %3 = load i8, ptr %2, align 1, !tbaa !9
  %4 = add i8 %3, -48
  %5 = icmp ult i8 %4, 10
  br i1 %5, label %6, label %20

6:
  %7 = phi i8 [ %17, %6 ], [ %3, %1 ]
  %8 = phi i32 [ %15, %6 ], [ 0, %1 ]
  %9 = phi ptr [ %16, %6 ], [ %2, %1 ]
  %10 = icmp ugt i32 %8, 214748364
  %11 = mul nuw nsw i32 %8, 10
  %12 = zext nneg i8 %7 to i32
  %13 = add i32 %11, -48
  %14 = add i32 %13, %12
  %15 = select i1 %10, i32 -1, i32 %14
  %16 = getelementptr inbounds i8, ptr %9, i32 1
  %17 = load i8, ptr %16, align 1, !tbaa !9
  %18 = add i8 %17, -48
  %19 = icmp ult i8 %18, 10
  br i1 %19, label %6, label %20, !llvm.loop !10

20:
  %21 = phi ptr [ %2, %1 ], [ %16, %6 ]
  %22 = phi i32 [ 0, %1 ], [ %15, %6 ]
  store ptr %21, ptr %0, align 4, !tbaa !5
  %23 = tail call i32 @llvm.smax.i32(i32 %22, i32 -1)
  ret i32 %23
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local void @__mdlc_read_length(ptr nocapture noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #2 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #4
  %4 = load ptr, ptr %0, align 4, !tbaa !5
  store i8 0, ptr %1, align 1, !tbaa !9
  %5 = getelementptr inbounds i8, ptr %1, i32 1
  store i8 0, ptr %5, align 1, !tbaa !13
  %6 = getelementptr inbounds i8, ptr %1, i32 2
  store i8 0, ptr %6, align 1, !tbaa !13
  %7 = getelementptr inbounds i8, ptr %4, i32 1
  store ptr %7, ptr %3, align 4, !tbaa !5
  %8 = load i8, ptr %4, align 1, !tbaa !9
  switch i8 %8, label %44 [
    i8 104, label %9
    i8 108, label %15
    i8 76, label %22
    i8 113, label %22
    i8 106, label %23
    i8 122, label %24
    i8 90, label %24
    i8 116, label %24
    i8 119, label %25
  ]

9:
  %10 = load i8, ptr %7, align 1, !tbaa !9
  %11 = icmp eq i8 %10, 104
  %12 = getelementptr inbounds i8, ptr %4, i32 2
  %13 = select i1 %11, ptr %12, ptr %7
  %14 = select i1 %11, i8 1, i8 2
  store i8 %14, ptr %1, align 1, !tbaa !15
  br label %42

15:
  store i8 1, ptr %5, align 1, !tbaa !17
  %16 = load i8, ptr %7, align 1, !tbaa !9
  %17 = icmp eq i8 %16, 108
  %18 = getelementptr inbounds i8, ptr %4, i32 2
  %19 = select i1 %17, ptr %18, ptr %7
  %20 = select i1 %17, i8 8, i8 4
  %21 = zext i1 %17 to i8
  store i8 %21, ptr %6, align 1, !tbaa !18
  store i8 %20, ptr %1, align 1, !tbaa !15
  br label %42

22:
  store i8 1, ptr %6, align 1, !tbaa !18
  store i8 1, ptr %5, align 1, !tbaa !17
  store i8 8, ptr %1, align 1, !tbaa !15
  br label %42

23:
  store i8 8, ptr %1, align 1, !tbaa !15
  br label %42

24:
  store i8 4, ptr %1, align 1, !tbaa !15
  br label %42

25:
  %26 = load i8, ptr %7, align 1, !tbaa !9
  %27 = icmp eq i8 %26, 102
  br i1 %27, label %28, label %30

28:
  %29 = getelementptr inbounds i8, ptr %4, i32 2
  store ptr %29, ptr %3, align 4, !tbaa !5
  br label %30

30:
  %31 = call i32 @__mdlc_read_number(ptr noundef nonnull %3) #5
  %32 = add i32 %31, -8
  %33 = tail call i32 @llvm.fshl.i32(i32 %32, i32 %32, i32 29)
  switch i32 %33, label %44 [
    i32 0, label %34
    i32 1, label %36
    i32 3, label %39
    i32 7, label %38
  ]

34:
  %35 = select i1 %27, i8 4, i8 1
  br label %39

36:
  %37 = select i1 %27, i8 4, i8 2
  br label %39

38:
  br label %39

39:
  %40 = phi i8 [ 4, %30 ], [ %35, %34 ], [ %37, %36 ], [ 8, %38 ]
  store i8 %40, ptr %1, align 1, !tbaa !15
  %41 = load ptr, ptr %3, align 4, !tbaa !5
  br label %42

42:
  %43 = phi ptr [ %41, %39 ], [ %13, %9 ], [ %19, %15 ], [ %7, %22 ], [ %7, %23 ], [ %7, %24 ]
  store ptr %43, ptr %0, align 4, !tbaa !5
  br label %45

44:
  store i8 4, ptr %1, align 1, !tbaa !15
  br label %45

45:
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #4
  ret void
}

declare i32 @llvm.fshl.i32(i32, i32, i32) #3

declare i32 @llvm.smax.i32(i32, i32) #3

attributes #0 = { nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"any pointer", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!7, !7, i64 0}
!10 = distinct !{!10, !11, !12}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!"llvm.loop.unroll.disable"}
!13 = !{!14, !14, i64 0}
!14 = !{!"_Bool", !7, i64 0}
!15 = !{!16, !7, i64 0}
!16 = !{!"", !7, i64 0, !14, i64 1, !14, i64 2}
!17 = !{!16, !14, i64 1}
!18 = !{!16, !14, i64 2}
