source_filename = "support/sf_multiply.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local float @__mulsf3(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = lshr i32 %3, 23
  %6 = and i32 %5, 255
  %7 = lshr i32 %4, 23
  %8 = and i32 %7, 255
  %9 = add nuw nsw i32 %8, %6
  %10 = add nsw i32 %6, -1
  %11 = add nsw i32 %8, -1
  %12 = tail call range(i32 -128, -2147483648) i32 @llvm.umax.i32(i32 %10, i32 %11)
  %13 = add nsw i32 %9, -128
  %14 = tail call range(i32 -128, -2147483648) i32 @llvm.umax.i32(i32 %12, i32 %13)
  %15 = icmp ugt i32 %14, 252
  br i1 %15, label %16, label %18, !prof !2

16:
  %17 = tail call fastcc float @multiply_rare(i32 noundef signext %3, i32 noundef signext %4) #4
  br label %59

18:
  %19 = lshr i32 %4, 8
  %20 = and i32 %19, 255
  %21 = and i32 %3, 8388607
  %22 = or disjoint i32 %21, 8388608
  %23 = mul nuw i32 %20, %22
  %24 = and i32 %4, 255
  %25 = mul nuw i32 %22, %24
  %26 = lshr i32 %25, 8
  %27 = add nuw i32 %23, %26
  %28 = lshr i32 %27, 8
  %29 = lshr i32 %4, 16
  %30 = and i32 %29, 127
  %31 = or disjoint i32 %30, 128
  %32 = mul nuw i32 %31, %22
  %33 = add nuw i32 %28, %32
  %34 = or i32 %27, %25
  %35 = and i32 %34, 255
  %36 = icmp ne i32 %35, 0
  %37 = zext i1 %36 to i32
  %38 = or i32 %33, %37
  %39 = add nuw nsw i32 %9, 385
  %40 = icmp sgt i32 %33, -1
  %41 = xor i32 %4, %3
  %42 = and i32 %41, -2147483648
  %43 = lshr i32 %33, 31
  %44 = add nuw nsw i32 %39, %43
  %45 = zext i1 %40 to i32
  %46 = shl i32 %38, %45
  %47 = lshr i32 %46, 8
  %48 = and i32 %46, 255
  %49 = and i32 %47, 1
  %50 = or i32 %49, %48
  %51 = icmp ugt i32 %50, 128
  %52 = shl i32 %44, 23
  %53 = zext i1 %51 to i32
  %54 = add i32 %42, -8388608
  %55 = add i32 %54, %52
  %56 = add i32 %55, %47
  %57 = add i32 %56, %53
  %58 = bitcast i32 %57 to float
  br label %59

59:
  %60 = phi float [ %17, %16 ], [ %58, %18 ]
  ret float %60
}

define internal fastcc float @multiply_rare(i32 noundef signext %0, i32 noundef signext %1) unnamed_addr #1 {
  %3 = and i32 %0, 2147483647
  %4 = and i32 %1, 2147483647
  %5 = tail call range(i32 -128, -2147483648) i32 @llvm.umax.i32(i32 %3, i32 %4)
  %6 = tail call range(i32 0, -2147483648) i32 @llvm.umin.i32(i32 %3, i32 %4)
  %7 = xor i32 %1, %0
  %8 = and i32 %7, -2147483648
  %9 = icmp ugt i32 %5, 2139095039
  br i1 %9, label %10, label %16, !prof !2

10:
  %11 = icmp ne i32 %5, 2139095040
  %12 = icmp eq i32 %6, 0
  %13 = select i1 %11, i1 true, i1 %12
  %14 = or disjoint i32 %8, 2139095040
  %15 = select i1 %13, i32 2143289344, i32 %14
  br label %97

16:
  %17 = icmp eq i32 %6, 0
  br i1 %17, label %97, label %18

18:
  %19 = lshr i32 %0, 23
  %20 = and i32 %19, 255
  %21 = icmp eq i32 %20, 0
  %22 = shl i32 %0, 8
  br i1 %21, label %23, label %27, !prof !2

23:
  %24 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %22, i1 false)
  %25 = shl i32 %22, %24
  %26 = sub nsw i32 1, %24
  br label %27

27:
  %28 = phi i32 [ %25, %23 ], [ %22, %18 ]
  %29 = phi i32 [ %26, %23 ], [ %20, %18 ]
  %30 = lshr i32 %1, 23
  %31 = and i32 %30, 255
  %32 = icmp eq i32 %31, 0
  %33 = shl i32 %1, 8
  br i1 %32, label %34, label %38, !prof !2

34:
  %35 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %33, i1 false)
  %36 = shl i32 %33, %35
  %37 = sub nsw i32 1, %35
  br label %38

38:
  %39 = phi i32 [ %36, %34 ], [ %33, %27 ]
  %40 = phi i32 [ %37, %34 ], [ %31, %27 ]
  %41 = lshr i32 %28, 8
  %42 = lshr i32 %39, 8
  %43 = or i32 %41, 8388608
  %44 = and i32 %42, 255
  %45 = mul nuw i32 %44, %43
  %46 = lshr i32 %39, 16
  %47 = and i32 %46, 255
  %48 = mul nuw i32 %47, %43
  %49 = lshr i32 %45, 8
  %50 = add nuw i32 %49, %48
  %51 = lshr i32 %39, 24
  %52 = or i32 %51, 128
  %53 = mul nuw i32 %52, %43
  %54 = lshr i32 %50, 8
  %55 = add nuw i32 %54, %53
  %56 = or i32 %50, %45
  %57 = and i32 %56, 255
  %58 = icmp ne i32 %57, 0
  %59 = zext i1 %58 to i32
  %60 = or i32 %55, %59
  %61 = icmp sgt i32 %55, -1
  %62 = lshr i32 %55, 31
  %63 = add nsw i32 %29, -127
  %64 = add nsw i32 %63, %40
  %65 = add nsw i32 %64, %62
  %66 = zext i1 %61 to i32
  %67 = shl i32 %60, %66
  %68 = icmp sgt i32 %65, 254
  br i1 %68, label %69, label %71, !prof !2

69:
  %70 = or disjoint i32 %8, 2139095040
  br label %97

71:
  %72 = icmp slt i32 %65, 1
  br i1 %72, label %73, label %83, !prof !2

73:
  %74 = sub nsw i32 1, %65
  %75 = tail call i32 @llvm.umin.i32(i32 %74, i32 31)
  %76 = lshr i32 %67, %75
  %77 = shl nsw i32 -1, %75
  %78 = xor i32 %77, -1
  %79 = and i32 %67, %78
  %80 = icmp ne i32 %79, 0
  %81 = zext i1 %80 to i32
  %82 = or i32 %76, %81
  br label %83

83:
  %84 = phi i32 [ 1, %73 ], [ %65, %71 ]
  %85 = phi i32 [ %82, %73 ], [ %67, %71 ]
  %86 = lshr i32 %85, 8
  %87 = and i32 %85, 255
  %88 = and i32 %86, 1
  %89 = or i32 %88, %87
  %90 = icmp ugt i32 %89, 128
  %91 = shl nuw nsw i32 %84, 23
  %92 = zext i1 %90 to i32
  %93 = add i32 %8, -8388608
  %94 = add i32 %93, %91
  %95 = add nuw i32 %94, %86
  %96 = add nuw i32 %95, %92
  br label %97

97:
  %98 = phi i32 [ %15, %10 ], [ %8, %16 ], [ %70, %69 ], [ %96, %83 ]
  %99 = bitcast i32 %98 to float
  ret float %99
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2

declare i32 @llvm.umax.i32(i32, i32) #3

declare i32 @llvm.umin.i32(i32, i32) #3

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noimplicitfloat noinline norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin noimplicitfloat "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"branch_weights", !"expected", i32 1, i32 2000}
