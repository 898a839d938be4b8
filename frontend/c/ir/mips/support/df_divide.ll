source_filename = "support/df_divide.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local double @__divdf3(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = xor i64 %4, %3
  %6 = and i64 %5, -9223372036854775808
  %7 = and i64 %3, 9223372036854775807
  %8 = and i64 %4, 9223372036854775807
  %9 = add nsw i64 %7, -1
  %10 = add nsw i64 %8, -1
  %11 = tail call range(i64 -1, -9223372036854775808) i64 @llvm.umax.i64(i64 %9, i64 %10)
  %12 = icmp ugt i64 %11, 9218868437227405310
  br i1 %12, label %13, label %24, !prof !2

13:
  %14 = tail call range(i64 -1, -9223372036854775808) i64 @llvm.umax.i64(i64 %7, i64 %8)
  %15 = icmp ugt i64 %14, 9218868437227405312
  %16 = icmp eq i64 %7, %8
  %17 = or i1 %16, %15
  br i1 %17, label %112, label %18

18:
  %19 = icmp eq i64 %7, 9218868437227405312
  %20 = icmp eq i64 %8, 0
  %21 = or i1 %19, %20
  %22 = or disjoint i64 %6, 9218868437227405312
  %23 = select i1 %21, i64 %22, i64 %6
  br label %112

24:
  %25 = lshr i64 %7, 52
  %26 = trunc nuw nsw i64 %25 to i32
  %27 = icmp eq i32 %26, 0
  %28 = shl i64 %3, 11
  br i1 %27, label %29, label %34, !prof !2

29:
  %30 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %28, i1 false)
  %31 = trunc nuw nsw i64 %30 to i32
  %32 = shl i64 %28, %30
  %33 = sub nsw i32 1, %31
  br label %36

34:
  %35 = or i64 %28, -9223372036854775808
  br label %36

36:
  %37 = phi i64 [ %32, %29 ], [ %35, %34 ]
  %38 = phi i32 [ %33, %29 ], [ %26, %34 ]
  %39 = lshr i64 %8, 52
  %40 = trunc nuw nsw i64 %39 to i32
  %41 = icmp eq i32 %40, 0
  %42 = shl i64 %4, 11
  br i1 %41, label %43, label %48, !prof !2

43:
  %44 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %42, i1 false)
  %45 = trunc nuw nsw i64 %44 to i32
  %46 = shl i64 %42, %44
  %47 = sub nsw i32 1, %45
  br label %50

48:
  %49 = or i64 %42, -9223372036854775808
  br label %50

50:
  %51 = phi i64 [ %46, %43 ], [ %49, %48 ]
  %52 = phi i32 [ %47, %43 ], [ %40, %48 ]
  %53 = lshr i64 %37, 2
  %54 = lshr i64 %51, 2
  %55 = icmp ult i64 %53, %54
  %56 = zext i1 %55 to i64
  %57 = shl nuw nsw i64 %53, %56
  %58 = sub nsw i64 %57, %54
  br label %99

59:
  %60 = sext i1 %55 to i32
  %61 = add nsw i32 %38, 1023
  %62 = sub nsw i32 %61, %52
  %63 = add nsw i32 %62, %60
  %64 = shl i64 %107, 10
  %65 = icmp ne i64 %109, 0
  %66 = zext i1 %65 to i64
  %67 = or disjoint i64 %64, %66
  %68 = icmp sgt i32 %63, 2046
  br i1 %68, label %69, label %71, !prof !2

69:
  %70 = or disjoint i64 %6, 9218868437227405312
  br label %112

71:
  %72 = icmp slt i32 %63, 1
  br i1 %72, label %73, label %84, !prof !2

73:
  %74 = sub nsw i32 1, %63
  %75 = tail call i32 @llvm.umin.i32(i32 %74, i32 63)
  %76 = zext nneg i32 %75 to i64
  %77 = lshr i64 %67, %76
  %78 = shl nsw i64 -1, %76
  %79 = xor i64 %78, -1
  %80 = and i64 %67, %79
  %81 = icmp ne i64 %80, 0
  %82 = zext i1 %81 to i64
  %83 = or i64 %77, %82
  br label %84

84:
  %85 = phi i32 [ 1, %73 ], [ %63, %71 ]
  %86 = phi i64 [ %83, %73 ], [ %67, %71 ]
  %87 = lshr i64 %86, 11
  %88 = and i64 %86, 2047
  %89 = and i64 %87, 1
  %90 = or i64 %89, %88
  %91 = icmp ugt i64 %90, 1024
  %92 = add nuw nsw i32 %85, 4095
  %93 = zext nneg i32 %92 to i64
  %94 = shl i64 %93, 52
  %95 = zext i1 %91 to i64
  %96 = or disjoint i64 %87, %6
  %97 = add nuw i64 %96, %94
  %98 = add nuw i64 %97, %95
  br label %112

99:
  %100 = phi i32 [ 0, %50 ], [ %110, %99 ]
  %101 = phi i64 [ 1, %50 ], [ %107, %99 ]
  %102 = phi i64 [ %58, %50 ], [ %109, %99 ]
  %103 = shl i64 %102, 1
  %104 = shl i64 %101, 1
  %105 = icmp uge i64 %103, %54
  %106 = zext i1 %105 to i64
  %107 = or disjoint i64 %104, %106
  %108 = sub i64 %103, %54
  %109 = tail call noundef i64 @llvm.umin.i64(i64 %103, i64 %108)
  %110 = add nuw nsw i32 %100, 1
  %111 = icmp eq i32 %110, 53
  br i1 %111, label %59, label %99, !llvm.loop !3

112:
  %113 = phi i64 [ %23, %18 ], [ 9221120237041090560, %13 ], [ %70, %69 ], [ %98, %84 ]
  %114 = bitcast i64 %113 to double
  ret double %114
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i64 @llvm.umax.i64(i64, i64) #2

declare i64 @llvm.umin.i64(i64, i64) #2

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
