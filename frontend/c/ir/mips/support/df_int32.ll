source_filename = "support/df_int32.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local double @__floatsidf(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %18, label %3

3:
  %4 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %5 = and i32 %0, -2147483648
  %6 = zext i32 %5 to i64
  %7 = shl nuw i64 %6, 32
  %8 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %9 = shl i32 %4, %8
  %10 = zext i32 %9 to i64
  %11 = shl nuw nsw i64 %10, 21
  %12 = sub nuw nsw i32 1053, %8
  %13 = zext nneg i32 %12 to i64
  %14 = shl nuw nsw i64 %13, 52
  %15 = or disjoint i64 %11, %7
  %16 = add nuw i64 %15, %14
  %17 = bitcast i64 %16 to double
  br label %18

18:
  %19 = phi double [ %17, %3 ], [ 0.000000e+00, %1 ]
  ret double %19
}

define dso_local double @__floatunsidf(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %13, label %3

3:
  %4 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %5 = shl i32 %0, %4
  %6 = zext i32 %5 to i64
  %7 = shl nuw nsw i64 %6, 21
  %8 = sub nuw nsw i32 1053, %4
  %9 = zext nneg i32 %8 to i64
  %10 = shl nuw nsw i64 %9, 52
  %11 = add nuw nsw i64 %7, %10
  %12 = bitcast i64 %11 to double
  br label %13

13:
  %14 = phi double [ %12, %3 ], [ 0.000000e+00, %1 ]
  ret double %14
}

define dso_local i32 @__fixdfsi(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = sub nsw i32 30, %4
  %7 = lshr i64 %2, 21
  %8 = trunc i64 %7 to i32
  %9 = or i32 %8, -2147483648
  %10 = and i32 %6, 31
  %11 = lshr i32 %9, %10
  %12 = icmp ult i32 %5, 1023
  %13 = select i1 %12, i32 0, i32 %11
  %14 = icmp slt i64 %2, -4503599627370495
  %15 = select i1 %14, i32 -2147483648, i32 2147483647
  %16 = sub i32 0, %13
  %17 = icmp slt i64 %2, 0
  %18 = select i1 %17, i32 %16, i32 %13
  %19 = icmp ugt i32 %5, 1053
  %20 = select i1 %19, i32 %15, i32 %18
  ret i32 %20
}

define dso_local i32 @__fixunsdfsi(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = sub nsw i32 30, %4
  %7 = lshr i64 %2, 21
  %8 = trunc i64 %7 to i32
  %9 = or i32 %8, -2147483648
  %10 = and i32 %6, 31
  %11 = lshr i32 %9, %10
  %12 = icmp ult i32 %5, 1023
  %13 = select i1 %12, i32 0, i32 %11
  %14 = icmp ugt i32 %5, 1054
  %15 = select i1 %14, i32 -1, i32 %13
  %16 = icmp slt i64 %2, -4503599627370495
  %17 = select i1 %16, i32 0, i32 %15
  ret i32 %17
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

declare i32 @llvm.abs.i32(i32, i1 immarg) #2

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
