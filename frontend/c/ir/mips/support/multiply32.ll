source_filename = "support/multiply32.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local i32 @__mulsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call i32 @llvm.umin.i32(i32 %0, i32 %1)
  %4 = icmp eq i32 %3, 0
  br i1 %4, label %18, label %5

5:
  %6 = tail call i32 @llvm.umax.i32(i32 %0, i32 %1)
  br label %7

7:
  %8 = phi i32 [ %14, %7 ], [ 0, %5 ]
  %9 = phi i32 [ %16, %7 ], [ %6, %5 ]
  %10 = phi i32 [ %15, %7 ], [ %3, %5 ]
  %11 = and i32 %10, 1
  %12 = icmp eq i32 %11, 0
  %13 = select i1 %12, i32 0, i32 %9
  %14 = add i32 %13, %8
  %15 = lshr i32 %10, 1
  %16 = shl i32 %9, 1
  %17 = icmp ult i32 %10, 2
  br i1 %17, label %18, label %7, !llvm.loop !2

18:
  %19 = phi i32 [ 0, %2 ], [ %14, %7 ]
  ret i32 %19
}

declare i32 @llvm.umin.i32(i32, i32) #1

declare i32 @llvm.umax.i32(i32, i32) #1

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = distinct !{!2, !3, !4}
!3 = !{!"llvm.loop.mustprogress"}
!4 = !{!"llvm.loop.unroll.disable"}
