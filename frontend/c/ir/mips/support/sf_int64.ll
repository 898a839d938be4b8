source_filename = "support/sf_int64.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local float @__floatdisf(i64 noundef signext %0) local_unnamed_addr #0 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %29, label %3

3:
  %4 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %5 = lshr i64 %0, 32
  %6 = trunc nuw i64 %5 to i32
  %7 = and i32 %6, -2147483648
  %8 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = shl i64 %4, %8
  %11 = lshr i64 %10, 32
  %12 = trunc i64 %10 to i32
  %13 = icmp ne i32 %12, 0
  %14 = zext i1 %13 to i64
  %15 = or i64 %11, %14
  %16 = trunc nuw i64 %15 to i32
  %17 = lshr i32 %16, 8
  %18 = and i32 %16, 255
  %19 = and i32 %17, 1
  %20 = or i32 %19, %18
  %21 = icmp ugt i32 %20, 128
  %22 = zext i1 %21 to i32
  %23 = or disjoint i32 %7, 1585446912
  %24 = shl nuw nsw i32 %9, 23
  %25 = sub nuw nsw i32 %23, %24
  %26 = add nuw i32 %25, %17
  %27 = add nuw i32 %26, %22
  %28 = bitcast i32 %27 to float
  br label %29

29:
  %30 = phi float [ %28, %3 ], [ 0.000000e+00, %1 ]
  ret float %30
}

define dso_local float @__floatundisf(i64 noundef zeroext %0) local_unnamed_addr #0 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %24, label %3

3:
  %4 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = shl i64 %0, %4
  %7 = lshr i64 %6, 32
  %8 = trunc i64 %6 to i32
  %9 = icmp ne i32 %8, 0
  %10 = zext i1 %9 to i64
  %11 = or i64 %7, %10
  %12 = trunc nuw i64 %11 to i32
  %13 = lshr i32 %12, 8
  %14 = and i32 %12, 255
  %15 = and i32 %13, 1
  %16 = or i32 %15, %14
  %17 = icmp ugt i32 %16, 128
  %18 = zext i1 %17 to i32
  %19 = shl nuw nsw i32 %5, 23
  %20 = sub nsw i32 %13, %19
  %21 = add nsw i32 %20, 1585446912
  %22 = add nuw nsw i32 %21, %18
  %23 = bitcast i32 %22 to float
  br label %24

24:
  %25 = phi float [ %23, %3 ], [ 0.000000e+00, %1 ]
  ret float %25
}

define dso_local i64 @__fixsfdi(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = sub nsw i32 62, %3
  %5 = shl i32 %2, 8
  %6 = or i32 %5, -2147483648
  %7 = zext i32 %6 to i64
  %8 = shl nuw i64 %7, 32
  %9 = and i32 %4, 63
  %10 = zext nneg i32 %9 to i64
  %11 = lshr i64 %8, %10
  %12 = and i32 %2, 2139095040
  %13 = icmp ult i32 %12, 1065353216
  %14 = select i1 %13, i64 0, i64 %11
  %15 = icmp slt i32 %2, -8388607
  %16 = sub i64 0, %14
  %17 = icmp slt i32 %2, 0
  %18 = select i1 %17, i64 %16, i64 %14
  %19 = select i1 %15, i64 -9223372036854775808, i64 9223372036854775807
  %20 = and i32 %2, 2130706432
  %21 = icmp ugt i32 %20, 1585446912
  %22 = select i1 %21, i64 %19, i64 %18
  ret i64 %22
}

define dso_local range(i64 -1, -4294967295) i64 @__fixunssfdi(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = sub nsw i32 62, %3
  %5 = shl i32 %2, 8
  %6 = or i32 %5, -2147483648
  %7 = zext i32 %6 to i64
  %8 = shl nuw i64 %7, 32
  %9 = and i32 %4, 63
  %10 = zext nneg i32 %9 to i64
  %11 = lshr i64 %8, %10
  %12 = and i32 %2, 2139095040
  %13 = icmp ult i32 %12, 1065353216
  %14 = select i1 %13, i64 0, i64 %11
  %15 = icmp ugt i32 %12, 1593835520
  %16 = select i1 %15, i64 -1, i64 %14
  %17 = icmp slt i32 %2, -8388607
  %18 = select i1 %17, i64 0, i64 %16
  ret i64 %18
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i64 @llvm.abs.i64(i64, i1 immarg) #2

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
