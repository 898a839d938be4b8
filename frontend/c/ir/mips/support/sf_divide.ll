source_filename = "support/sf_divide.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local float @__divsf3(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = xor i32 %4, %3
  %6 = and i32 %5, -2147483648
  %7 = and i32 %3, 2147483647
  %8 = and i32 %4, 2147483647
  %9 = add nsw i32 %7, -1
  %10 = add nsw i32 %8, -1
  %11 = tail call range(i32 -1, -2147483648) i32 @llvm.umax.i32(i32 %9, i32 %10)
  %12 = icmp ugt i32 %11, 2139095038
  br i1 %12, label %13, label %24, !prof !2

13:
  %14 = tail call range(i32 -1, -2147483648) i32 @llvm.umax.i32(i32 %7, i32 %8)
  %15 = icmp ugt i32 %14, 2139095040
  %16 = icmp eq i32 %7, %8
  %17 = or i1 %16, %15
  br i1 %17, label %106, label %18

18:
  %19 = icmp eq i32 %7, 2139095040
  %20 = icmp eq i32 %8, 0
  %21 = or i1 %19, %20
  %22 = or disjoint i32 %6, 2139095040
  %23 = select i1 %21, i32 %22, i32 %6
  br label %106

24:
  %25 = icmp ult i32 %7, 8388608
  %26 = shl i32 %3, 8
  br i1 %25, label %27, label %31, !prof !2

27:
  %28 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %26, i1 false)
  %29 = shl i32 %26, %28
  %30 = sub nsw i32 1, %28
  br label %34

31:
  %32 = lshr i32 %7, 23
  %33 = or i32 %26, -2147483648
  br label %34

34:
  %35 = phi i32 [ %29, %27 ], [ %33, %31 ]
  %36 = phi i32 [ %30, %27 ], [ %32, %31 ]
  %37 = icmp ult i32 %8, 8388608
  %38 = shl i32 %4, 8
  br i1 %37, label %39, label %43, !prof !2

39:
  %40 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %38, i1 false)
  %41 = shl i32 %38, %40
  %42 = sub nsw i32 1, %40
  br label %46

43:
  %44 = lshr i32 %8, 23
  %45 = or i32 %38, -2147483648
  br label %46

46:
  %47 = phi i32 [ %41, %39 ], [ %45, %43 ]
  %48 = phi i32 [ %42, %39 ], [ %44, %43 ]
  %49 = lshr i32 %35, 2
  %50 = lshr i32 %47, 2
  %51 = icmp ult i32 %49, %50
  %52 = zext i1 %51 to i32
  %53 = shl nuw nsw i32 %49, %52
  %54 = sub nsw i32 %53, %50
  br label %93

55:
  %56 = sext i1 %51 to i32
  %57 = add nsw i32 %36, 127
  %58 = sub nsw i32 %57, %48
  %59 = add nsw i32 %58, %56
  %60 = shl i32 %101, 7
  %61 = icmp ne i32 %103, 0
  %62 = zext i1 %61 to i32
  %63 = or disjoint i32 %60, %62
  %64 = icmp sgt i32 %59, 254
  br i1 %64, label %65, label %67, !prof !2

65:
  %66 = or disjoint i32 %6, 2139095040
  br label %106

67:
  %68 = icmp slt i32 %59, 1
  br i1 %68, label %69, label %79, !prof !2

69:
  %70 = sub nsw i32 1, %59
  %71 = tail call i32 @llvm.umin.i32(i32 %70, i32 31)
  %72 = lshr i32 %63, %71
  %73 = shl nsw i32 -1, %71
  %74 = xor i32 %73, -1
  %75 = and i32 %63, %74
  %76 = icmp ne i32 %75, 0
  %77 = zext i1 %76 to i32
  %78 = or i32 %72, %77
  br label %79

79:
  %80 = phi i32 [ 1, %69 ], [ %59, %67 ]
  %81 = phi i32 [ %78, %69 ], [ %63, %67 ]
  %82 = lshr i32 %81, 8
  %83 = and i32 %81, 255
  %84 = and i32 %82, 1
  %85 = or i32 %84, %83
  %86 = icmp ugt i32 %85, 128
  %87 = shl nuw nsw i32 %80, 23
  %88 = zext i1 %86 to i32
  %89 = add i32 %6, -8388608
  %90 = add i32 %89, %87
  %91 = add nuw i32 %90, %82
  %92 = add nuw i32 %91, %88
  br label %106

93:
  %94 = phi i32 [ 0, %46 ], [ %104, %93 ]
  %95 = phi i32 [ 1, %46 ], [ %101, %93 ]
  %96 = phi i32 [ %54, %46 ], [ %103, %93 ]
  %97 = shl i32 %96, 1
  %98 = shl i32 %95, 1
  %99 = icmp uge i32 %97, %50
  %100 = zext i1 %99 to i32
  %101 = or disjoint i32 %98, %100
  %102 = sub i32 %97, %50
  %103 = tail call noundef i32 @llvm.umin.i32(i32 %97, i32 %102)
  %104 = add nuw nsw i32 %94, 1
  %105 = icmp eq i32 %104, 24
  br i1 %105, label %55, label %93, !llvm.loop !3

106:
  %107 = phi i32 [ %23, %18 ], [ 2143289344, %13 ], [ %66, %65 ], [ %92, %79 ]
  %108 = bitcast i32 %107 to float
  ret float %108
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

declare i32 @llvm.umax.i32(i32, i32) #2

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
