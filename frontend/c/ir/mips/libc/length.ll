source_filename = "libc/length.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local i32 @__mdlc_read_number(ptr nocapture noundef %0) local_unnamed_addr #0 {
  %2 = load ptr, ptr %0, align 4, !tbaa !2
  %3 = load i8, ptr %2, align 1, !tbaa !6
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
  %17 = load i8, ptr %16, align 1, !tbaa !6
  %18 = add i8 %17, -48
  %19 = icmp ult i8 %18, 10
  br i1 %19, label %6, label %20, !llvm.loop !7

20:
  %21 = phi ptr [ %2, %1 ], [ %16, %6 ]
  %22 = phi i32 [ 0, %1 ], [ %15, %6 ]
  store ptr %21, ptr %0, align 4, !tbaa !2
  %23 = tail call i32 @llvm.smax.i32(i32 %22, i32 -1)
  ret i32 %23
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local void @__mdlc_read_length(ptr nocapture noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #2 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #4
  %4 = load ptr, ptr %0, align 4, !tbaa !2
  store i8 0, ptr %1, align 1, !tbaa !6
  %5 = getelementptr inbounds i8, ptr %1, i32 1
  store i8 0, ptr %5, align 1, !tbaa !10
  %6 = getelementptr inbounds i8, ptr %1, i32 2
  store i8 0, ptr %6, align 1, !tbaa !10
  %7 = getelementptr inbounds i8, ptr %4, i32 1
  store ptr %7, ptr %3, align 4, !tbaa !2
  %8 = load i8, ptr %4, align 1, !tbaa !6
  switch i8 %8, label %43 [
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
  %10 = load i8, ptr %7, align 1, !tbaa !6
  %11 = icmp eq i8 %10, 104
  %12 = getelementptr inbounds i8, ptr %4, i32 2
  %13 = select i1 %11, ptr %12, ptr %7
  %14 = select i1 %11, i8 1, i8 2
  store i8 %14, ptr %1, align 1, !tbaa !12
  br label %41

15:
  store i8 1, ptr %5, align 1, !tbaa !14
  %16 = load i8, ptr %7, align 1, !tbaa !6
  %17 = icmp eq i8 %16, 108
  %18 = getelementptr inbounds i8, ptr %4, i32 2
  %19 = select i1 %17, ptr %18, ptr %7
  %20 = select i1 %17, i8 8, i8 4
  %21 = zext i1 %17 to i8
  store i8 %21, ptr %6, align 1, !tbaa !15
  store i8 %20, ptr %1, align 1, !tbaa !12
  br label %41

22:
  store i8 1, ptr %6, align 1, !tbaa !15
  store i8 1, ptr %5, align 1, !tbaa !14
  store i8 8, ptr %1, align 1, !tbaa !12
  br label %41

23:
  store i8 8, ptr %1, align 1, !tbaa !12
  br label %41

24:
  store i8 4, ptr %1, align 1, !tbaa !12
  br label %41

25:
  %26 = load i8, ptr %7, align 1, !tbaa !6
  %27 = icmp eq i8 %26, 102
  br i1 %27, label %28, label %30

28:
  %29 = getelementptr inbounds i8, ptr %4, i32 2
  store ptr %29, ptr %3, align 4, !tbaa !2
  br label %30

30:
  %31 = call i32 @__mdlc_read_number(ptr noundef nonnull %3) #5
  %32 = add i32 %31, -8
  %33 = tail call i32 @llvm.fshl.i32(i32 %32, i32 %32, i32 29)
  switch i32 %33, label %43 [
    i32 0, label %38
    i32 1, label %34
    i32 3, label %36
    i32 7, label %37
  ]

34:
  %35 = select i1 %27, i8 4, i8 2
  br label %38

36:
  br label %38

37:
  br label %38

38:
  %39 = phi i8 [ 1, %30 ], [ %35, %34 ], [ 4, %36 ], [ 8, %37 ]
  store i8 %39, ptr %1, align 1, !tbaa !12
  %40 = load ptr, ptr %3, align 4, !tbaa !2
  br label %41

41:
  %42 = phi ptr [ %40, %38 ], [ %13, %9 ], [ %19, %15 ], [ %7, %22 ], [ %7, %23 ], [ %7, %24 ]
  store ptr %42, ptr %0, align 4, !tbaa !2
  br label %44

43:
  store i8 4, ptr %1, align 1, !tbaa !12
  br label %44

44:
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #4
  ret void
}

declare i32 @llvm.fshl.i32(i32, i32, i32) #3

declare i32 @llvm.smax.i32(i32, i32) #3

attributes #0 = { nofree noinline norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree norecurse nosync nounwind memory(read, argmem: readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"any pointer", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!4, !4, i64 0}
!7 = distinct !{!7, !8, !9}
!8 = !{!"llvm.loop.mustprogress"}
!9 = !{!"llvm.loop.unroll.disable"}
!10 = !{!11, !11, i64 0}
!11 = !{!"_Bool", !4, i64 0}
!12 = !{!13, !4, i64 0}
!13 = !{!"", !4, i64 0, !11, i64 1, !11, i64 2}
!14 = !{!13, !11, i64 1}
!15 = !{!13, !11, i64 2}
