source_filename = "libc/stream_state.c"
target datalayout = "e-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mipsel-unknown-unknown-elf"

define dso_local range(i32 0, 2) i32 @feof(ptr nocapture noundef readonly %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds i8, ptr %0, i32 8
  %3 = load i32, ptr %2, align 4, !tbaa !2
  %4 = lshr i32 %3, 2
  %5 = and i32 %4, 1
  ret i32 %5
}

define dso_local range(i32 0, 2) i32 @ferror(ptr nocapture noundef readonly %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds i8, ptr %0, i32 8
  %3 = load i32, ptr %2, align 4, !tbaa !2
  %4 = lshr i32 %3, 3
  %5 = and i32 %4, 1
  ret i32 %5
}

define dso_local void @clearerr(ptr nocapture noundef %0) local_unnamed_addr #1 {
  %2 = getelementptr inbounds i8, ptr %0, i32 8
  %3 = load i32, ptr %2, align 4, !tbaa !2
  %4 = and i32 %3, -13
  store i32 %4, ptr %2, align 4, !tbaa !2
  ret void
}

define dso_local i32 @fileno(ptr nocapture noundef readonly %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4, !tbaa !8
  ret i32 %3
}

define dso_local range(i32 -1, 1) i32 @setvbuf(ptr nocapture noundef %0, ptr nocapture noundef readnone %1, i32 noundef signext %2, i32 noundef signext %3) local_unnamed_addr #1 {
  %5 = icmp ugt i32 %2, 2
  br i1 %5, label %14, label %6

6:
  %7 = icmp eq i32 %2, 2
  %8 = getelementptr inbounds i8, ptr %0, i32 8
  %9 = load i32, ptr %8, align 4, !tbaa !2
  %10 = and i32 %9, -17
  %11 = select i1 %7, i32 16, i32 0
  %12 = or disjoint i32 %10, %11
  %13 = getelementptr inbounds i8, ptr %0, i32 8
  store i32 %12, ptr %13, align 4, !tbaa !2
  br label %14

14:
  %15 = phi i32 [ 0, %6 ], [ -1, %4 ]
  ret i32 %15
}

define dso_local void @setbuf(ptr nocapture noundef %0, ptr noundef readnone %1) local_unnamed_addr #1 {
  %3 = icmp eq ptr %1, null
  %4 = getelementptr inbounds i8, ptr %0, i32 8
  %5 = load i32, ptr %4, align 4, !tbaa !2
  %6 = and i32 %5, -17
  %7 = select i1 %3, i32 16, i32 0
  %8 = or disjoint i32 %6, %7
  store i32 %8, ptr %4, align 4, !tbaa !2
  ret void
}

define dso_local range(i32 -1, 1) i32 @fseek(ptr nocapture noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #2 {
  %4 = icmp eq i32 %2, 1
  br i1 %4, label %5, label %18

5:
  %6 = getelementptr inbounds i8, ptr %0, i32 16
  %7 = load ptr, ptr %6, align 4, !tbaa !9
  %8 = getelementptr inbounds i8, ptr %0, i32 12
  %9 = load ptr, ptr %8, align 4, !tbaa !10
  %10 = ptrtoint ptr %7 to i32
  %11 = ptrtoint ptr %9 to i32
  %12 = sub i32 %10, %11
  %13 = tail call { i32, i1 } @llvm.ssub.with.overflow.i32(i32 %1, i32 %12)
  %14 = extractvalue { i32, i1 } %13, 1
  %15 = extractvalue { i32, i1 } %13, 0
  br i1 %14, label %16, label %18

16:
  %17 = tail call ptr @__errno_location() #7
  store i32 22, ptr %17, align 4, !tbaa !11
  br label %36

18:
  %19 = phi i32 [ %15, %5 ], [ %1, %3 ]
  %20 = getelementptr inbounds i8, ptr %0, i32 4
  %21 = load i32, ptr %20, align 4, !tbaa !8
  %22 = tail call i32 @__mdlc_ask(i32 noundef signext 6, i32 noundef signext %21, i32 noundef signext %19, i32 noundef signext %2) #8
  %23 = icmp slt i32 %22, 0
  br i1 %23, label %36, label %24

24:
  %25 = getelementptr inbounds i8, ptr %0, i32 20
  %26 = load ptr, ptr %25, align 4, !tbaa !12
  %27 = icmp eq ptr %26, null
  br i1 %27, label %32, label %28

28:
  %29 = getelementptr inbounds i8, ptr %26, i32 4
  %30 = getelementptr inbounds i8, ptr %0, i32 16
  store ptr %29, ptr %30, align 4, !tbaa !9
  %31 = getelementptr inbounds i8, ptr %0, i32 12
  store ptr %29, ptr %31, align 4, !tbaa !10
  br label %32

32:
  %33 = getelementptr inbounds i8, ptr %0, i32 8
  %34 = load i32, ptr %33, align 4, !tbaa !2
  %35 = and i32 %34, -5
  store i32 %35, ptr %33, align 4, !tbaa !2
  br label %36

36:
  %37 = phi i32 [ -1, %16 ], [ 0, %32 ], [ -1, %18 ]
  ret i32 %37
}

declare { i32, i1 } @llvm.ssub.with.overflow.i32(i32, i32) #3

declare dso_local ptr @__errno_location() local_unnamed_addr #4

declare dso_local i32 @__mdlc_ask(i32 noundef signext, i32 noundef signext, i32 noundef signext, i32 noundef signext) local_unnamed_addr #5

define dso_local range(i32 -2147483647, -2147483648) i32 @ftell(ptr nocapture noundef readonly %0) local_unnamed_addr #6 {
  %2 = getelementptr inbounds i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4, !tbaa !8
  %4 = tail call i32 @__mdlc_ask(i32 noundef signext 6, i32 noundef signext %3, i32 noundef signext 0, i32 noundef signext 1) #8
  %5 = icmp slt i32 %4, 0
  br i1 %5, label %15, label %6

6:
  %7 = getelementptr inbounds i8, ptr %0, i32 16
  %8 = load ptr, ptr %7, align 4, !tbaa !9
  %9 = getelementptr inbounds i8, ptr %0, i32 12
  %10 = load ptr, ptr %9, align 4, !tbaa !10
  %11 = ptrtoint ptr %8 to i32
  %12 = ptrtoint ptr %10 to i32
  %13 = sub i32 %4, %11
  %14 = add i32 %13, %12
  br label %15

15:
  %16 = phi i32 [ %14, %6 ], [ -1, %1 ]
  ret i32 %16
}

define dso_local range(i32 -1, 1) i32 @fseeko(ptr nocapture noundef %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #6 {
  %4 = tail call i32 @fseek(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2) #9
  ret i32 %4
}

define dso_local range(i32 -2147483647, -2147483648) i32 @ftello(ptr nocapture noundef readonly %0) local_unnamed_addr #6 {
  %2 = getelementptr inbounds i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4, !tbaa !8
  %4 = tail call i32 @__mdlc_ask(i32 noundef signext 6, i32 noundef signext %3, i32 noundef signext 0, i32 noundef signext 1) #8
  %5 = icmp slt i32 %4, 0
  br i1 %5, label %15, label %6

6:
  %7 = getelementptr inbounds i8, ptr %0, i32 16
  %8 = load ptr, ptr %7, align 4, !tbaa !9
  %9 = getelementptr inbounds i8, ptr %0, i32 12
  %10 = load ptr, ptr %9, align 4, !tbaa !10
  %11 = ptrtoint ptr %8 to i32
  %12 = ptrtoint ptr %10 to i32
  %13 = sub i32 %4, %11
  %14 = add i32 %13, %12
  br label %15

15:
  %16 = phi i32 [ %14, %6 ], [ -1, %1 ]
  ret i32 %16
}

define dso_local void @rewind(ptr nocapture noundef %0) local_unnamed_addr #6 {
  %2 = tail call i32 @fseek(ptr noundef %0, i32 noundef signext 0, i32 noundef signext 0) #9
  %3 = getelementptr inbounds i8, ptr %0, i32 8
  %4 = load i32, ptr %3, align 4, !tbaa !2
  %5 = and i32 %4, -13
  store i32 %5, ptr %3, align 4, !tbaa !2
  ret void
}

define dso_local range(i32 -1, 1) i32 @fgetpos(ptr nocapture noundef readonly %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #6 {
  %3 = getelementptr inbounds i8, ptr %0, i32 4
  %4 = load i32, ptr %3, align 4, !tbaa !8
  %5 = tail call i32 @__mdlc_ask(i32 noundef signext 6, i32 noundef signext %4, i32 noundef signext 0, i32 noundef signext 1) #8
  %6 = icmp slt i32 %5, 0
  br i1 %6, label %19, label %7

7:
  %8 = getelementptr inbounds i8, ptr %0, i32 16
  %9 = load ptr, ptr %8, align 4, !tbaa !9
  %10 = getelementptr inbounds i8, ptr %0, i32 12
  %11 = load ptr, ptr %10, align 4, !tbaa !10
  %12 = ptrtoint ptr %9 to i32
  %13 = ptrtoint ptr %11 to i32
  %14 = sub i32 %5, %12
  %15 = add i32 %14, %13
  %16 = icmp slt i32 %15, 0
  br i1 %16, label %19, label %17

17:
  %18 = getelementptr inbounds i8, ptr %1, i32 4
  store i64 0, ptr %18, align 4
  store i32 %15, ptr %1, align 4
  br label %19

19:
  %20 = phi i32 [ 0, %17 ], [ -1, %7 ], [ -1, %2 ]
  ret i32 %20
}

define dso_local range(i32 -1, 1) i32 @fsetpos(ptr nocapture noundef %0, ptr nocapture noundef readonly %1) local_unnamed_addr #6 {
  %3 = load i32, ptr %1, align 4
  %4 = tail call i32 @fseek(ptr noundef %0, i32 noundef signext %3, i32 noundef signext 0) #9
  ret i32 %4
}

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }
attributes #8 = { nobuiltin nounwind "no-builtins" }
attributes #9 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 8}
!3 = !{!"__mdlc_file", !4, i64 0, !4, i64 4, !4, i64 8, !7, i64 12, !7, i64 16, !7, i64 20}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!"any pointer", !5, i64 0}
!8 = !{!3, !4, i64 4}
!9 = !{!3, !7, i64 16}
!10 = !{!3, !7, i64 12}
!11 = !{!4, !4, i64 0}
!12 = !{!3, !7, i64 20}
