source_filename = "libc/fmod_double.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local double @fmod(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = tail call double @llvm.fabs.f64(double %1)
  %7 = bitcast double %6 to i64
  %8 = and i64 %3, -9223372036854775808
  %9 = icmp ugt i64 %5, 9218868437227405311
  %10 = add nsw i64 %7, -9218868437227405313
  %11 = icmp ult i64 %10, -9218868437227405312
  %12 = select i1 %9, i1 true, i1 %11
  br i1 %12, label %100, label %13

13:
  %14 = icmp ult i64 %5, %7
  br i1 %14, label %100, label %15

15:
  %16 = lshr i64 %5, 52
  %17 = trunc nuw nsw i64 %16 to i32
  %18 = icmp eq i32 %17, 0
  %19 = shl i64 %5, 11
  br i1 %18, label %20, label %25, !prof !2

20:
  %21 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %19, i1 false)
  %22 = trunc nuw nsw i64 %21 to i32
  %23 = shl i64 %19, %21
  %24 = sub nsw i32 1, %22
  br label %27

25:
  %26 = or i64 %19, -9223372036854775808
  br label %27

27:
  %28 = phi i64 [ %23, %20 ], [ %26, %25 ]
  %29 = phi i32 [ %24, %20 ], [ %17, %25 ]
  %30 = lshr i64 %7, 52
  %31 = trunc nuw nsw i64 %30 to i32
  %32 = icmp eq i32 %31, 0
  %33 = shl i64 %7, 11
  br i1 %32, label %34, label %39, !prof !2

34:
  %35 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %33, i1 false)
  %36 = trunc nuw nsw i64 %35 to i32
  %37 = shl i64 %33, %35
  %38 = sub nsw i32 1, %36
  br label %41

39:
  %40 = or i64 %33, -9223372036854775808
  br label %41

41:
  %42 = phi i64 [ %37, %34 ], [ %40, %39 ]
  %43 = phi i32 [ %38, %34 ], [ %31, %39 ]
  %44 = lshr i64 %28, 1
  %45 = lshr i64 %42, 1
  %46 = sub nsw i32 %29, %43
  %47 = icmp sgt i32 %46, -1
  br i1 %47, label %51, label %48

48:
  %49 = phi i64 [ %44, %41 ], [ %56, %51 ]
  %50 = icmp eq i64 %49, 0
  br i1 %50, label %59, label %61

51:
  %52 = phi i32 [ %57, %51 ], [ %46, %41 ]
  %53 = phi i64 [ %56, %51 ], [ %44, %41 ]
  %54 = sub i64 %53, %45
  %55 = tail call noundef i64 @llvm.umin.i64(i64 %53, i64 %54)
  %56 = shl i64 %55, 1
  %57 = add nsw i32 %52, -1
  %58 = icmp eq i32 %52, 0
  br i1 %58, label %48, label %51, !llvm.loop !3

59:
  %60 = bitcast i64 %8 to double
  br label %100

61:
  %62 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %49, i1 true)
  %63 = trunc nuw nsw i64 %62 to i32
  %64 = sub nsw i32 %43, %63
  %65 = shl i64 %49, %62
  %66 = icmp sgt i32 %64, 2046
  br i1 %66, label %67, label %69, !prof !2

67:
  %68 = or disjoint i64 %8, 9218868437227405312
  br label %97

69:
  %70 = icmp slt i32 %64, 1
  br i1 %70, label %71, label %82, !prof !2

71:
  %72 = sub nsw i32 1, %64
  %73 = tail call i32 @llvm.umin.i32(i32 %72, i32 63)
  %74 = zext nneg i32 %73 to i64
  %75 = lshr i64 %65, %74
  %76 = shl nsw i64 -1, %74
  %77 = xor i64 %76, -1
  %78 = and i64 %65, %77
  %79 = icmp ne i64 %78, 0
  %80 = zext i1 %79 to i64
  %81 = or i64 %75, %80
  br label %82

82:
  %83 = phi i32 [ 1, %71 ], [ %64, %69 ]
  %84 = phi i64 [ %81, %71 ], [ %65, %69 ]
  %85 = lshr i64 %84, 11
  %86 = and i64 %84, 2047
  %87 = and i64 %85, 1
  %88 = or i64 %87, %86
  %89 = icmp ugt i64 %88, 1024
  %90 = add nuw nsw i32 %83, 4095
  %91 = zext nneg i32 %90 to i64
  %92 = shl i64 %91, 52
  %93 = zext i1 %89 to i64
  %94 = or disjoint i64 %85, %8
  %95 = add nuw i64 %94, %92
  %96 = add nuw i64 %95, %93
  br label %97

97:
  %98 = phi i64 [ %68, %67 ], [ %96, %82 ]
  %99 = bitcast i64 %98 to double
  br label %100

100:
  %101 = phi double [ %0, %13 ], [ 0x7FF8000000000000, %2 ], [ %60, %59 ], [ %99, %97 ]
  ret double %101
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i64 @llvm.umin.i64(i64, i64) #2

declare i32 @llvm.umin.i32(i32, i32) #2

declare double @llvm.fabs.f64(double) #2

attributes #0 = { nofree norecurse nosync nounwind memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!3 = distinct !{!3, !4, !5}
!4 = !{!"llvm.loop.mustprogress"}
!5 = !{!"llvm.loop.unroll.disable"}
