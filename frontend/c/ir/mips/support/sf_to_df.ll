source_filename = "support/sf_to_df.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local double @__extendsfdf2(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = and i32 %2, -2147483648
  %4 = zext i32 %3 to i64
  %5 = shl nuw i64 %4, 32
  %6 = and i32 %2, 2147483647
  %7 = icmp ugt i32 %6, 2139095039
  br i1 %7, label %8, label %12, !prof !2

8:
  %9 = icmp eq i32 %6, 2139095040
  %10 = or disjoint i64 %5, 9218868437227405312
  %11 = select i1 %9, i64 %10, i64 9221120237041090560
  br label %34

12:
  %13 = icmp eq i32 %6, 0
  br i1 %13, label %34, label %14

14:
  %15 = lshr i32 %2, 23
  %16 = and i32 %15, 255
  %17 = icmp eq i32 %16, 0
  %18 = shl i32 %2, 8
  br i1 %17, label %19, label %23, !prof !2

19:
  %20 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %18, i1 false)
  %21 = shl i32 %18, %20
  %22 = sub nsw i32 1, %20
  br label %23

23:
  %24 = phi i32 [ %21, %19 ], [ %18, %14 ]
  %25 = phi i32 [ %22, %19 ], [ %16, %14 ]
  %26 = add nsw i32 %25, 896
  %27 = zext nneg i32 %26 to i64
  %28 = shl nuw nsw i64 %27, 52
  %29 = shl i32 %24, 1
  %30 = zext i32 %29 to i64
  %31 = shl nuw nsw i64 %30, 20
  %32 = or disjoint i64 %28, %31
  %33 = or disjoint i64 %32, %5
  br label %34

34:
  %35 = phi i64 [ %11, %8 ], [ %33, %23 ], [ %5, %12 ]
  %36 = bitcast i64 %35 to double
  ret double %36
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"branch_weights", !"expected", i32 1, i32 2000}
