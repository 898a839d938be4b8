source_filename = "libc/strings.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local i32 @strncasecmp(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %25, label %5

5:
  %6 = phi i32 [ %22, %17 ], [ %2, %3 ]
  %7 = phi ptr [ %21, %17 ], [ %1, %3 ]
  %8 = phi ptr [ %20, %17 ], [ %0, %3 ]
  %9 = load i8, ptr %8, align 1, !tbaa !2
  %10 = zext i8 %9 to i32
  %11 = tail call i32 @tolower(i32 noundef signext %10) #4
  %12 = load i8, ptr %7, align 1, !tbaa !2
  %13 = zext i8 %12 to i32
  %14 = tail call i32 @tolower(i32 noundef signext %13) #4
  %15 = sub nsw i32 %11, %14
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %17, label %25

17:
  %18 = load i8, ptr %8, align 1, !tbaa !2
  %19 = icmp eq i8 %18, 0
  %20 = getelementptr inbounds i8, ptr %8, i32 1
  %21 = getelementptr inbounds i8, ptr %7, i32 1
  %22 = add i32 %6, -1
  %23 = icmp eq i32 %22, 0
  %24 = select i1 %19, i1 true, i1 %23
  br i1 %24, label %25, label %5, !llvm.loop !5

25:
  %26 = phi i32 [ 0, %3 ], [ %15, %5 ], [ 0, %17 ]
  ret i32 %26
}

declare dso_local i32 @tolower(i32 noundef signext) local_unnamed_addr #1

define dso_local i32 @strcasecmp(ptr nocapture noundef readonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  br label %3

3:
  %4 = phi i32 [ -1, %2 ], [ %19, %14 ]
  %5 = phi ptr [ %1, %2 ], [ %18, %14 ]
  %6 = phi ptr [ %0, %2 ], [ %17, %14 ]
  %7 = load i8, ptr %6, align 1, !tbaa !2
  %8 = zext i8 %7 to i32
  %9 = tail call i32 @tolower(i32 noundef signext %8) #4
  %10 = load i8, ptr %5, align 1, !tbaa !2
  %11 = zext i8 %10 to i32
  %12 = tail call i32 @tolower(i32 noundef signext %11) #4
  %13 = icmp eq i32 %9, %12
  br i1 %13, label %14, label %22

14:
  %15 = load i8, ptr %6, align 1, !tbaa !2
  %16 = icmp eq i8 %15, 0
  %17 = getelementptr inbounds i8, ptr %6, i32 1
  %18 = getelementptr inbounds i8, ptr %5, i32 1
  %19 = add i32 %4, -1
  %20 = icmp eq i32 %19, 0
  %21 = select i1 %16, i1 true, i1 %20
  br i1 %21, label %22, label %3, !llvm.loop !5

22:
  %23 = phi i32 [ %12, %3 ], [ %9, %14 ]
  %24 = sub nsw i32 %9, %23
  ret i32 %24
}

define dso_local void @bzero(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call ptr @memset(ptr noundef %0, i32 noundef signext 0, i32 noundef signext %1) #4
  ret void
}

declare dso_local ptr @memset(ptr noundef, i32 noundef signext, i32 noundef signext) local_unnamed_addr #1

define dso_local range(i32 0, 34) i32 @ffs(i32 noundef signext %0) local_unnamed_addr #2 {
  %2 = icmp eq i32 %0, 0
  %3 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %0, i1 false)
  %4 = add nuw nsw i32 %3, 1
  %5 = select i1 %2, i32 0, i32 %4
  ret i32 %5
}

declare i32 @llvm.cttz.i32(i32, i1 immarg) #3

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = distinct !{!5, !6, !7}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!"llvm.loop.unroll.disable"}
