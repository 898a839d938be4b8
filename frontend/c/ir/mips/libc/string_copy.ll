source_filename = "libc/string_copy.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local noundef ptr @stpcpy(ptr noundef writeonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1, !tbaa !2
  store i8 %3, ptr %0, align 1, !tbaa !2
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %12, label %5

5:
  %6 = phi ptr [ %8, %5 ], [ %1, %2 ]
  %7 = phi ptr [ %9, %5 ], [ %0, %2 ]
  %8 = getelementptr inbounds i8, ptr %6, i32 1
  %9 = getelementptr inbounds i8, ptr %7, i32 1
  %10 = load i8, ptr %8, align 1, !tbaa !2
  store i8 %10, ptr %9, align 1, !tbaa !2
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %12, label %5, !llvm.loop !5

12:
  %13 = phi ptr [ %0, %2 ], [ %9, %5 ]
  ret ptr %13
}

define dso_local noundef ptr @strcpy(ptr noundef returned writeonly %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1, !tbaa !2
  store i8 %3, ptr %0, align 1, !tbaa !2
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %12, label %5

5:
  %6 = phi ptr [ %8, %5 ], [ %1, %2 ]
  %7 = phi ptr [ %9, %5 ], [ %0, %2 ]
  %8 = getelementptr inbounds i8, ptr %6, i32 1
  %9 = getelementptr inbounds i8, ptr %7, i32 1
  %10 = load i8, ptr %8, align 1, !tbaa !2
  store i8 %10, ptr %9, align 1, !tbaa !2
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %12, label %5, !llvm.loop !5

12:
  ret ptr %0
}

define dso_local ptr @strncpy(ptr noundef %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = tail call i32 @strnlen(ptr noundef %1, i32 noundef signext %2) #3
  %5 = getelementptr inbounds i8, ptr %0, i32 %4
  %6 = sub i32 %2, %4
  %7 = tail call ptr @memset(ptr noundef %5, i32 noundef signext 0, i32 noundef signext %6) #3
  %8 = tail call ptr @memcpy(ptr noundef %0, ptr noundef %1, i32 noundef signext %4) #3
  ret ptr %8
}

declare dso_local i32 @strnlen(ptr noundef, i32 noundef signext) local_unnamed_addr #2

declare dso_local ptr @memset(ptr noundef, i32 noundef signext, i32 noundef signext) local_unnamed_addr #2

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #2

define dso_local noundef ptr @strcat(ptr noundef returned %0, ptr nocapture noundef readonly %1) local_unnamed_addr #1 {
  %3 = tail call i32 @strlen(ptr noundef %0) #3
  %4 = getelementptr inbounds i8, ptr %0, i32 %3
  %5 = load i8, ptr %1, align 1, !tbaa !2
  store i8 %5, ptr %4, align 1, !tbaa !2
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %14, label %7

7:
  %8 = phi ptr [ %10, %7 ], [ %1, %2 ]
  %9 = phi ptr [ %11, %7 ], [ %4, %2 ]
  %10 = getelementptr inbounds i8, ptr %8, i32 1
  %11 = getelementptr inbounds i8, ptr %9, i32 1
  %12 = load i8, ptr %10, align 1, !tbaa !2
  store i8 %12, ptr %11, align 1, !tbaa !2
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %14, label %7, !llvm.loop !5

14:
  ret ptr %0
}

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #2

define dso_local noundef ptr @strncat(ptr noundef returned %0, ptr nocapture noundef readonly %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = tail call i32 @strlen(ptr noundef %0) #3
  %5 = getelementptr inbounds i8, ptr %0, i32 %4
  %6 = icmp eq i32 %2, 0
  br i1 %6, label %18, label %7

7:
  %8 = phi i32 [ %14, %13 ], [ %2, %3 ]
  %9 = phi ptr [ %16, %13 ], [ %5, %3 ]
  %10 = phi ptr [ %15, %13 ], [ %1, %3 ]
  %11 = load i8, ptr %10, align 1, !tbaa !2
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %18, label %13

13:
  %14 = add i32 %8, -1
  %15 = getelementptr inbounds i8, ptr %10, i32 1
  %16 = getelementptr inbounds i8, ptr %9, i32 1
  store i8 %11, ptr %9, align 1, !tbaa !2
  %17 = icmp eq i32 %14, 0
  br i1 %17, label %18, label %7, !llvm.loop !8

18:
  %19 = phi ptr [ %5, %3 ], [ %16, %13 ], [ %9, %7 ]
  store i8 0, ptr %19, align 1, !tbaa !2
  ret ptr %0
}

define dso_local i32 @strxfrm(ptr nocapture noundef writeonly %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = tail call i32 @strlen(ptr noundef %1) #3
  %5 = icmp ult i32 %4, %2
  br i1 %5, label %6, label %16

6:
  %7 = load i8, ptr %1, align 1, !tbaa !2
  store i8 %7, ptr %0, align 1, !tbaa !2
  %8 = icmp eq i8 %7, 0
  br i1 %8, label %16, label %9

9:
  %10 = phi ptr [ %12, %9 ], [ %1, %6 ]
  %11 = phi ptr [ %13, %9 ], [ %0, %6 ]
  %12 = getelementptr inbounds i8, ptr %10, i32 1
  %13 = getelementptr inbounds i8, ptr %11, i32 1
  %14 = load i8, ptr %12, align 1, !tbaa !2
  store i8 %14, ptr %13, align 1, !tbaa !2
  %15 = icmp eq i8 %14, 0
  br i1 %15, label %16, label %9, !llvm.loop !5

16:
  ret i32 %4
}

attributes #0 = { nofree norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = distinct !{!5, !6, !7}
!6 = !{!"llvm.loop.mustprogress"}
!7 = !{!"llvm.loop.unroll.disable"}
!8 = distinct !{!8, !6, !7}
