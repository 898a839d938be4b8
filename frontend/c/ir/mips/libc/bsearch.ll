source_filename = "libc/bsearch.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local noundef ptr @bsearch(ptr noundef %0, ptr noundef %1, i32 noundef signext %2, i32 noundef signext %3, ptr nocapture noundef readonly %4) local_unnamed_addr #0 {
  %6 = icmp eq i32 %2, 0
  br i1 %6, label %23, label %7

7:
  %8 = phi ptr [ %20, %15 ], [ %1, %5 ]
  %9 = phi i32 [ %21, %15 ], [ %2, %5 ]
  %10 = lshr i32 %9, 1
  %11 = mul i32 %10, %3
  %12 = getelementptr inbounds i8, ptr %8, i32 %11
  %13 = tail call i32 %4(ptr noundef %0, ptr noundef %12) #1
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %23, label %15

15:
  %16 = icmp sgt i32 %13, 0
  %17 = getelementptr inbounds i8, ptr %12, i32 %3
  %18 = sext i1 %16 to i32
  %19 = add i32 %9, %18
  %20 = select i1 %16, ptr %17, ptr %8
  %21 = lshr i32 %19, 1
  %22 = icmp ult i32 %19, 2
  br i1 %22, label %23, label %7, !llvm.loop !2

23:
  %24 = phi ptr [ null, %5 ], [ %12, %7 ], [ null, %15 ]
  ret ptr %24
}

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = distinct !{!2, !3, !4}
!3 = !{!"llvm.loop.mustprogress"}
!4 = !{!"llvm.loop.unroll.disable"}
