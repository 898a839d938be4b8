source_filename = "support/df_sqrt.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local double @__mdlc_sqrtdf2(double noundef %0) local_unnamed_addr #0 {
  %2 = bitcast double %0 to i64
  %3 = add i64 %2, -9218868437227405312
  %4 = icmp ult i64 %3, -9218868437227405311
  br i1 %4, label %5, label %11, !prof !2

5:
  %6 = and i64 %2, 9223372036854775807
  %7 = icmp eq i64 %6, 0
  %8 = icmp eq i64 %2, 9218868437227405312
  %9 = or i1 %8, %7
  %10 = select i1 %9, i64 %2, i64 9221120237041090560
  br label %61

11:
  %12 = lshr i64 %2, 52
  %13 = trunc nuw nsw i64 %12 to i32
  %14 = icmp eq i32 %13, 0
  %15 = shl i64 %2, 11
  br i1 %14, label %16, label %21, !prof !2

16:
  %17 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %15, i1 false)
  %18 = trunc nuw nsw i64 %17 to i32
  %19 = shl i64 %15, %17
  %20 = sub nsw i32 1, %18
  br label %23

21:
  %22 = or i64 %15, -9223372036854775808
  br label %23

23:
  %24 = phi i64 [ %19, %16 ], [ %22, %21 ]
  %25 = phi i32 [ %20, %16 ], [ %13, %21 ]
  %26 = add nsw i32 %25, 1023
  %27 = lshr i64 %24, 9
  %28 = and i32 %26, 1
  %29 = zext nneg i32 %28 to i64
  %30 = shl nuw nsw i64 %27, %29
  br label %48

31:
  %32 = lshr i32 %26, 1
  %33 = shl i64 %55, 8
  %34 = icmp ne i64 %58, 0
  %35 = zext i1 %34 to i64
  %36 = lshr i64 %33, 11
  %37 = and i64 %33, 1792
  %38 = or disjoint i64 %37, %35
  %39 = and i64 %36, 1
  %40 = or i64 %38, %39
  %41 = icmp ugt i64 %40, 1024
  %42 = add nuw nsw i32 %32, 4095
  %43 = zext nneg i32 %42 to i64
  %44 = shl i64 %43, 52
  %45 = add nuw i64 %36, %44
  %46 = zext i1 %41 to i64
  %47 = add nuw i64 %45, %46
  br label %61

48:
  %49 = phi i64 [ 18014398509481984, %23 ], [ %59, %48 ]
  %50 = phi i64 [ 0, %23 ], [ %55, %48 ]
  %51 = phi i64 [ %30, %23 ], [ %58, %48 ]
  %52 = add i64 %50, %49
  %53 = icmp ult i64 %51, %52
  %54 = add i64 %52, %49
  %55 = select i1 %53, i64 %50, i64 %54
  %56 = sub i64 %51, %52
  %57 = tail call noundef i64 @llvm.umin.i64(i64 %51, i64 %56)
  %58 = shl i64 %57, 1
  %59 = lshr i64 %49, 1
  %60 = icmp ugt i64 %49, 3
  br i1 %60, label %48, label %31, !llvm.loop !3

61:
  %62 = phi i64 [ %10, %5 ], [ %47, %31 ]
  %63 = bitcast i64 %62 to double
  ret double %63
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i64 @llvm.umin.i64(i64, i64) #2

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
