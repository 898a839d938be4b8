source_filename = "support/df_to_sf.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local float @__truncdfsf2(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = lshr i64 %2, 52
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = and i32 %4, 2047
  %6 = icmp eq i32 %5, 2047
  %7 = and i64 %2, 4503599627370495
  %8 = icmp ne i64 %7, 0
  %9 = and i1 %8, %6
  br i1 %9, label %55, label %10, !prof !2

10:
  %11 = shl i64 %2, 11
  %12 = lshr i64 %11, 32
  %13 = trunc i64 %11 to i32
  %14 = icmp ne i32 %13, 0
  %15 = zext i1 %14 to i64
  %16 = or i64 %12, %15
  %17 = trunc nuw i64 %16 to i32
  %18 = or i32 %17, -2147483648
  %19 = lshr i64 %2, 32
  %20 = trunc nuw i64 %19 to i32
  %21 = and i32 %20, -2147483648
  %22 = icmp ugt i32 %5, 1150
  br i1 %22, label %23, label %25, !prof !2

23:
  %24 = or disjoint i32 %21, 2139095040
  br label %52

25:
  %26 = add nsw i32 %5, -896
  %27 = icmp ult i32 %5, 897
  br i1 %27, label %28, label %38, !prof !2

28:
  %29 = sub nuw nsw i32 897, %5
  %30 = tail call i32 @llvm.umin.i32(i32 %29, i32 31)
  %31 = lshr i32 %18, %30
  %32 = shl nsw i32 -1, %30
  %33 = xor i32 %32, -1
  %34 = and i32 %17, %33
  %35 = icmp ne i32 %34, 0
  %36 = zext i1 %35 to i32
  %37 = or i32 %31, %36
  br label %38

38:
  %39 = phi i32 [ 1, %28 ], [ %26, %25 ]
  %40 = phi i32 [ %37, %28 ], [ %18, %25 ]
  %41 = lshr i32 %40, 8
  %42 = and i32 %40, 255
  %43 = and i32 %41, 1
  %44 = or i32 %43, %42
  %45 = icmp ugt i32 %44, 128
  %46 = shl nuw nsw i32 %39, 23
  %47 = zext i1 %45 to i32
  %48 = add i32 %21, -8388608
  %49 = add i32 %48, %46
  %50 = add nuw i32 %49, %41
  %51 = add nuw i32 %50, %47
  br label %52

52:
  %53 = phi i32 [ %24, %23 ], [ %51, %38 ]
  %54 = bitcast i32 %53 to float
  br label %55

55:
  %56 = phi float [ %54, %52 ], [ 0x7FF8000000000000, %1 ]
  ret float %56
}

declare i32 @llvm.umin.i32(i32, i32) #1

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"branch_weights", !"expected", i32 1, i32 2000}
