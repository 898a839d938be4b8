source_filename = "support/divide64.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local i64 @__udivdi3(i64 noundef zeroext %0, i64 noundef zeroext %1) local_unnamed_addr #0 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %37, label %4

4:
  %5 = icmp ult i64 %0, %1
  br i1 %5, label %37, label %6

6:
  %7 = icmp ult i64 %0, 4294967296
  br i1 %7, label %8, label %13

8:
  %9 = trunc nuw i64 %0 to i32
  %10 = trunc i64 %1 to i32
  %11 = udiv i32 %9, %10
  %12 = zext i32 %11 to i64
  br label %37

13:
  %14 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %17 = trunc nuw nsw i64 %16 to i32
  %18 = sub nsw i32 %15, %17
  %19 = icmp sgt i32 %18, -1
  br i1 %19, label %20, label %37

20:
  %21 = zext nneg i32 %18 to i64
  %22 = shl i64 %1, %21
  br label %23

23:
  %24 = phi i64 [ %31, %23 ], [ %0, %20 ]
  %25 = phi i64 [ %33, %23 ], [ 0, %20 ]
  %26 = phi i32 [ %34, %23 ], [ %18, %20 ]
  %27 = phi i64 [ %35, %23 ], [ %22, %20 ]
  %28 = icmp uge i64 %24, %27
  %29 = zext i1 %28 to i64
  %30 = select i1 %28, i64 %27, i64 0
  %31 = sub i64 %24, %30
  %32 = shl i64 %25, 1
  %33 = or disjoint i64 %32, %29
  %34 = add nsw i32 %26, -1
  %35 = lshr i64 %27, 1
  %36 = icmp eq i32 %26, 0
  br i1 %36, label %37, label %23, !llvm.loop !2

37:
  %38 = phi i64 [ %12, %8 ], [ -1, %2 ], [ 0, %4 ], [ 0, %13 ], [ %33, %23 ]
  ret i64 %38
}

define dso_local i64 @__umoddi3(i64 noundef zeroext %0, i64 noundef zeroext %1) local_unnamed_addr #0 {
  %3 = add i64 %1, -1
  %4 = icmp ult i64 %3, %0
  br i1 %4, label %5, label %32

5:
  %6 = icmp ult i64 %0, 4294967296
  br i1 %6, label %7, label %12

7:
  %8 = trunc nuw i64 %0 to i32
  %9 = trunc i64 %1 to i32
  %10 = urem i32 %8, %9
  %11 = zext i32 %10 to i64
  br label %32

12:
  %13 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %14 = trunc nuw nsw i64 %13 to i32
  %15 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = sub nsw i32 %14, %16
  %18 = icmp sgt i32 %17, -1
  br i1 %18, label %19, label %32

19:
  %20 = zext nneg i32 %17 to i64
  %21 = shl i64 %1, %20
  br label %22

22:
  %23 = phi i64 [ %28, %22 ], [ %0, %19 ]
  %24 = phi i32 [ %29, %22 ], [ %17, %19 ]
  %25 = phi i64 [ %30, %22 ], [ %21, %19 ]
  %26 = icmp ult i64 %23, %25
  %27 = select i1 %26, i64 0, i64 %25
  %28 = sub i64 %23, %27
  %29 = add nsw i32 %24, -1
  %30 = lshr i64 %25, 1
  %31 = icmp eq i32 %24, 0
  br i1 %31, label %32, label %22, !llvm.loop !2

32:
  %33 = phi i64 [ %11, %7 ], [ %0, %2 ], [ %0, %12 ], [ %28, %22 ]
  ret i64 %33
}

define dso_local i64 @__divdi3(i64 noundef signext %0, i64 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call noundef range(i64 0, -9223372036854775807) i64 @llvm.abs.i64(i64 %0, i1 false)
  %4 = tail call noundef range(i64 0, -9223372036854775807) i64 @llvm.abs.i64(i64 %1, i1 false)
  %5 = icmp eq i64 %1, 0
  br i1 %5, label %39, label %6

6:
  %7 = icmp ult i64 %3, %4
  br i1 %7, label %39, label %8

8:
  %9 = icmp ult i64 %3, 4294967296
  br i1 %9, label %10, label %15

10:
  %11 = trunc nuw i64 %3 to i32
  %12 = trunc i64 %4 to i32
  %13 = udiv i32 %11, %12
  %14 = zext i32 %13 to i64
  br label %39

15:
  %16 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %17 = trunc nuw nsw i64 %16 to i32
  %18 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %3, i1 true)
  %19 = trunc nuw nsw i64 %18 to i32
  %20 = sub nsw i32 %17, %19
  %21 = icmp sgt i32 %20, -1
  br i1 %21, label %22, label %39

22:
  %23 = zext nneg i32 %20 to i64
  %24 = shl i64 %4, %23
  br label %25

25:
  %26 = phi i64 [ %33, %25 ], [ %3, %22 ]
  %27 = phi i64 [ %35, %25 ], [ 0, %22 ]
  %28 = phi i32 [ %36, %25 ], [ %20, %22 ]
  %29 = phi i64 [ %37, %25 ], [ %24, %22 ]
  %30 = icmp uge i64 %26, %29
  %31 = zext i1 %30 to i64
  %32 = select i1 %30, i64 %29, i64 0
  %33 = sub i64 %26, %32
  %34 = shl i64 %27, 1
  %35 = or disjoint i64 %34, %31
  %36 = add nsw i32 %28, -1
  %37 = lshr i64 %29, 1
  %38 = icmp eq i32 %28, 0
  br i1 %38, label %39, label %25, !llvm.loop !2

39:
  %40 = phi i64 [ %14, %10 ], [ -1, %2 ], [ 0, %6 ], [ 0, %15 ], [ %35, %25 ]
  %41 = xor i64 %1, %0
  %42 = icmp slt i64 %41, 0
  %43 = icmp ne i64 %1, 0
  %44 = and i1 %43, %42
  %45 = sub i64 0, %40
  %46 = select i1 %44, i64 %45, i64 %40
  ret i64 %46
}

define dso_local i64 @__moddi3(i64 noundef signext %0, i64 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call noundef range(i64 0, -9223372036854775807) i64 @llvm.abs.i64(i64 %0, i1 false)
  %4 = tail call noundef range(i64 0, -9223372036854775807) i64 @llvm.abs.i64(i64 %1, i1 false)
  %5 = icmp eq i64 %1, 0
  %6 = icmp ult i64 %3, %4
  %7 = or i1 %5, %6
  br i1 %7, label %35, label %8

8:
  %9 = icmp ult i64 %3, 4294967296
  br i1 %9, label %10, label %15

10:
  %11 = trunc nuw i64 %3 to i32
  %12 = trunc i64 %4 to i32
  %13 = urem i32 %11, %12
  %14 = zext i32 %13 to i64
  br label %35

15:
  %16 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %17 = trunc nuw nsw i64 %16 to i32
  %18 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %3, i1 true)
  %19 = trunc nuw nsw i64 %18 to i32
  %20 = sub nsw i32 %17, %19
  %21 = icmp sgt i32 %20, -1
  br i1 %21, label %22, label %35

22:
  %23 = zext nneg i32 %20 to i64
  %24 = shl i64 %4, %23
  br label %25

25:
  %26 = phi i64 [ %31, %25 ], [ %3, %22 ]
  %27 = phi i32 [ %32, %25 ], [ %20, %22 ]
  %28 = phi i64 [ %33, %25 ], [ %24, %22 ]
  %29 = icmp ult i64 %26, %28
  %30 = select i1 %29, i64 0, i64 %28
  %31 = sub i64 %26, %30
  %32 = add nsw i32 %27, -1
  %33 = lshr i64 %28, 1
  %34 = icmp eq i32 %27, 0
  br i1 %34, label %35, label %25, !llvm.loop !2

35:
  %36 = phi i64 [ %14, %10 ], [ %3, %2 ], [ %3, %15 ], [ %31, %25 ]
  %37 = icmp slt i64 %0, 0
  %38 = sub i64 0, %36
  %39 = select i1 %37, i64 %38, i64 %36
  ret i64 %39
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i64 @llvm.abs.i64(i64, i1 immarg) #2

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = distinct !{!2, !3, !4}
!3 = !{!"llvm.loop.mustprogress"}
!4 = !{!"llvm.loop.unroll.disable"}
