source_filename = "support/df_int64.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local double @__floatdidf(i64 noundef signext %0) local_unnamed_addr #0 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %22, label %3

3:
  %4 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %5 = and i64 %0, -9223372036854775808
  %6 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = shl i64 %4, %6
  %9 = lshr i64 %8, 11
  %10 = and i64 %8, 2047
  %11 = and i64 %9, 1
  %12 = or i64 %11, %10
  %13 = icmp ugt i64 %12, 1024
  %14 = sub nuw nsw i32 1085, %7
  %15 = zext nneg i32 %14 to i64
  %16 = shl nuw nsw i64 %15, 52
  %17 = zext i1 %13 to i64
  %18 = or disjoint i64 %9, %5
  %19 = add nuw i64 %18, %16
  %20 = add nuw i64 %19, %17
  %21 = bitcast i64 %20 to double
  br label %22

22:
  %23 = phi double [ %21, %3 ], [ 0.000000e+00, %1 ]
  ret double %23
}

define dso_local double @__floatundidf(i64 noundef zeroext %0) local_unnamed_addr #0 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %19, label %3

3:
  %4 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %5 = trunc nuw nsw i64 %4 to i32
  %6 = shl i64 %0, %4
  %7 = lshr i64 %6, 11
  %8 = and i64 %6, 2047
  %9 = and i64 %7, 1
  %10 = or i64 %9, %8
  %11 = icmp ugt i64 %10, 1024
  %12 = sub nuw nsw i32 1085, %5
  %13 = zext nneg i32 %12 to i64
  %14 = shl nuw nsw i64 %13, 52
  %15 = zext i1 %11 to i64
  %16 = add nuw nsw i64 %14, %7
  %17 = add nuw nsw i64 %16, %15
  %18 = bitcast i64 %17 to double
  br label %19

19:
  %20 = phi double [ %18, %3 ], [ 0.000000e+00, %1 ]
  ret double %20
}

define dso_local i64 @__fixdfdi(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = sub nsw i32 62, %4
  %7 = shl i64 %2, 11
  %8 = or i64 %7, -9223372036854775808
  %9 = and i32 %6, 63
  %10 = zext nneg i32 %9 to i64
  %11 = lshr i64 %8, %10
  %12 = icmp ult i32 %5, 1023
  %13 = select i1 %12, i64 0, i64 %11
  %14 = icmp slt i64 %2, -4503599627370495
  %15 = sub i64 0, %13
  %16 = icmp slt i64 %2, 0
  %17 = select i1 %16, i64 %15, i64 %13
  %18 = select i1 %14, i64 -9223372036854775808, i64 9223372036854775807
  %19 = icmp ugt i32 %5, 1085
  %20 = select i1 %19, i64 %18, i64 %17
  ret i64 %20
}

define dso_local i64 @__fixunsdfdi(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = sub nsw i32 62, %4
  %7 = shl i64 %2, 11
  %8 = or i64 %7, -9223372036854775808
  %9 = and i32 %6, 63
  %10 = zext nneg i32 %9 to i64
  %11 = lshr i64 %8, %10
  %12 = icmp ult i32 %5, 1023
  %13 = select i1 %12, i64 0, i64 %11
  %14 = icmp ugt i32 %5, 1086
  %15 = select i1 %14, i64 -1, i64 %13
  %16 = icmp slt i64 %2, -4503599627370495
  %17 = select i1 %16, i64 0, i64 %15
  ret i64 %17
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i64 @llvm.abs.i64(i64, i1 immarg) #2

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
