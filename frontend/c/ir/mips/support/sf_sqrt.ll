source_filename = "support/sf_sqrt.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local float @__mdlc_sqrtsf2(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = add i32 %2, -2139095040
  %4 = icmp ult i32 %3, -2139095039
  br i1 %4, label %5, label %11, !prof !2

5:
  %6 = and i32 %2, 2147483647
  %7 = icmp eq i32 %6, 0
  %8 = icmp eq i32 %2, 2139095040
  %9 = or i1 %8, %7
  %10 = select i1 %9, i32 %2, i32 2143289344
  br label %57

11:
  %12 = icmp ult i32 %2, 8388608
  %13 = shl i32 %2, 8
  br i1 %12, label %14, label %18, !prof !2

14:
  %15 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %13, i1 false)
  %16 = shl i32 %13, %15
  %17 = sub nsw i32 1, %15
  br label %21

18:
  %19 = lshr i32 %2, 23
  %20 = or i32 %13, -2147483648
  br label %21

21:
  %22 = phi i32 [ %16, %14 ], [ %20, %18 ]
  %23 = phi i32 [ %17, %14 ], [ %19, %18 ]
  %24 = add nsw i32 %23, 127
  %25 = lshr i32 %22, 6
  %26 = and i32 %24, 1
  %27 = shl nuw nsw i32 %25, %26
  br label %44

28:
  %29 = shl i32 %51, 5
  %30 = icmp ne i32 %54, 0
  %31 = zext i1 %30 to i32
  %32 = lshr i32 %29, 8
  %33 = and i32 %29, 224
  %34 = or disjoint i32 %33, %31
  %35 = and i32 %32, 1
  %36 = or i32 %34, %35
  %37 = icmp ugt i32 %36, 128
  %38 = shl nuw i32 %24, 22
  %39 = and i32 %38, -8388608
  %40 = add i32 %39, -8388608
  %41 = add i32 %40, %32
  %42 = zext i1 %37 to i32
  %43 = add i32 %41, %42
  br label %57

44:
  %45 = phi i32 [ 33554432, %21 ], [ %55, %44 ]
  %46 = phi i32 [ 0, %21 ], [ %51, %44 ]
  %47 = phi i32 [ %27, %21 ], [ %54, %44 ]
  %48 = add i32 %46, %45
  %49 = icmp ult i32 %47, %48
  %50 = add i32 %48, %45
  %51 = select i1 %49, i32 %46, i32 %50
  %52 = sub i32 %47, %48
  %53 = tail call noundef i32 @llvm.umin.i32(i32 %47, i32 %52)
  %54 = shl i32 %53, 1
  %55 = lshr i32 %45, 1
  %56 = icmp ugt i32 %45, 3
  br i1 %56, label %44, label %28, !llvm.loop !3

57:
  %58 = phi i32 [ %10, %5 ], [ %43, %28 ]
  %59 = bitcast i32 %58 to float
  ret float %59
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

declare i32 @llvm.umin.i32(i32, i32) #2

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!3 = distinct !{!3, !4, !5}
!4 = !{!"llvm.loop.mustprogress"}
!5 = !{!"llvm.loop.unroll.disable"}
