source_filename = "support/divide32.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local i32 @__udivsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %27, label %4

4:
  %5 = icmp ult i32 %0, %1
  br i1 %5, label %27, label %6

6:
  %7 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %8 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 false)
  %9 = sub nsw i32 %7, %8
  %10 = icmp sgt i32 %9, -1
  br i1 %10, label %11, label %27

11:
  %12 = shl i32 %1, %9
  br label %13

13:
  %14 = phi i32 [ %21, %13 ], [ %0, %11 ]
  %15 = phi i32 [ %23, %13 ], [ 0, %11 ]
  %16 = phi i32 [ %24, %13 ], [ %9, %11 ]
  %17 = phi i32 [ %25, %13 ], [ %12, %11 ]
  %18 = icmp uge i32 %14, %17
  %19 = zext i1 %18 to i32
  %20 = select i1 %18, i32 %17, i32 0
  %21 = sub i32 %14, %20
  %22 = shl i32 %15, 1
  %23 = or disjoint i32 %22, %19
  %24 = add nsw i32 %16, -1
  %25 = lshr i32 %17, 1
  %26 = icmp eq i32 %16, 0
  br i1 %26, label %27, label %13, !llvm.loop !2

27:
  %28 = phi i32 [ -1, %2 ], [ 0, %4 ], [ 0, %6 ], [ %23, %13 ]
  ret i32 %28
}

define dso_local i32 @__umodsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = add i32 %1, -1
  %4 = icmp ult i32 %3, %0
  br i1 %4, label %5, label %22

5:
  %6 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %7 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %8 = sub nsw i32 %6, %7
  %9 = icmp sgt i32 %8, -1
  br i1 %9, label %10, label %22

10:
  %11 = shl i32 %1, %8
  br label %12

12:
  %13 = phi i32 [ %18, %12 ], [ %0, %10 ]
  %14 = phi i32 [ %19, %12 ], [ %8, %10 ]
  %15 = phi i32 [ %20, %12 ], [ %11, %10 ]
  %16 = icmp ult i32 %13, %15
  %17 = select i1 %16, i32 0, i32 %15
  %18 = sub i32 %13, %17
  %19 = add nsw i32 %14, -1
  %20 = lshr i32 %15, 1
  %21 = icmp eq i32 %14, 0
  br i1 %21, label %22, label %12, !llvm.loop !2

22:
  %23 = phi i32 [ %0, %2 ], [ %0, %5 ], [ %18, %12 ]
  ret i32 %23
}

define dso_local i32 @__divsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call noundef i32 @llvm.abs.i32(i32 %0, i1 false)
  %4 = tail call noundef i32 @llvm.abs.i32(i32 %1, i1 false)
  %5 = icmp eq i32 %1, 0
  br i1 %5, label %29, label %6

6:
  %7 = icmp ult i32 %3, %4
  br i1 %7, label %29, label %8

8:
  %9 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %10 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %3, i1 false)
  %11 = sub nsw i32 %9, %10
  %12 = icmp sgt i32 %11, -1
  br i1 %12, label %13, label %29

13:
  %14 = shl i32 %4, %11
  br label %15

15:
  %16 = phi i32 [ %23, %15 ], [ %3, %13 ]
  %17 = phi i32 [ %25, %15 ], [ 0, %13 ]
  %18 = phi i32 [ %26, %15 ], [ %11, %13 ]
  %19 = phi i32 [ %27, %15 ], [ %14, %13 ]
  %20 = icmp uge i32 %16, %19
  %21 = zext i1 %20 to i32
  %22 = select i1 %20, i32 %19, i32 0
  %23 = sub i32 %16, %22
  %24 = shl i32 %17, 1
  %25 = or disjoint i32 %24, %21
  %26 = add nsw i32 %18, -1
  %27 = lshr i32 %19, 1
  %28 = icmp eq i32 %18, 0
  br i1 %28, label %29, label %15, !llvm.loop !2

29:
  %30 = phi i32 [ -1, %2 ], [ 0, %6 ], [ 0, %8 ], [ %25, %15 ]
  %31 = xor i32 %1, %0
  %32 = icmp slt i32 %31, 0
  %33 = icmp ne i32 %1, 0
  %34 = and i1 %33, %32
  %35 = sub i32 0, %30
  %36 = select i1 %34, i32 %35, i32 %30
  ret i32 %36
}

define dso_local i32 @__modsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call noundef i32 @llvm.abs.i32(i32 %0, i1 false)
  %4 = tail call noundef i32 @llvm.abs.i32(i32 %1, i1 false)
  %5 = icmp eq i32 %1, 0
  %6 = icmp ult i32 %3, %4
  %7 = or i1 %5, %6
  br i1 %7, label %25, label %8

8:
  %9 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %10 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %3, i1 false)
  %11 = sub nsw i32 %9, %10
  %12 = icmp sgt i32 %11, -1
  br i1 %12, label %13, label %25

13:
  %14 = shl i32 %4, %11
  br label %15

15:
  %16 = phi i32 [ %21, %15 ], [ %3, %13 ]
  %17 = phi i32 [ %22, %15 ], [ %11, %13 ]
  %18 = phi i32 [ %23, %15 ], [ %14, %13 ]
  %19 = icmp ult i32 %16, %18
  %20 = select i1 %19, i32 0, i32 %18
  %21 = sub i32 %16, %20
  %22 = add nsw i32 %17, -1
  %23 = lshr i32 %18, 1
  %24 = icmp eq i32 %17, 0
  br i1 %24, label %25, label %15, !llvm.loop !2

25:
  %26 = phi i32 [ %3, %2 ], [ %3, %8 ], [ %21, %15 ]
  %27 = icmp slt i32 %0, 0
  %28 = sub i32 0, %26
  %29 = select i1 %27, i32 %28, i32 %26
  ret i32 %29
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

declare i32 @llvm.abs.i32(i32, i1 immarg) #2

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = distinct !{!2, !3, !4}
!3 = !{!"llvm.loop.mustprogress"}
!4 = !{!"llvm.loop.unroll.disable"}
