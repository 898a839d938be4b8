source_filename = "support/sf_add.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@leading_zeros_of_byte = internal unnamed_addr constant <{ [128 x i8], [128 x i8] }> <{ [128 x i8] c"\08\07\06\06\05\05\05\05\04\04\04\04\04\04\04\04\03\03\03\03\03\03\03\03\03\03\03\03\03\03\03\03\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01", [128 x i8] zeroinitializer }>, align 1

define dso_local float @__addsf3(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = and i32 %3, 2147483647
  %6 = and i32 %4, 2147483647
  %7 = tail call range(i32 0, -2147483648) i32 @llvm.umax.i32(i32 %5, i32 %6)
  %8 = tail call range(i32 0, -2147483648) i32 @llvm.umin.i32(i32 %5, i32 %6)
  %9 = lshr i32 %7, 23
  %10 = shl i32 %8, 7
  %11 = and i32 %10, 1073741696
  %12 = or disjoint i32 %11, 1073741824
  %13 = lshr i32 %8, 23
  %14 = sub nsw i32 %9, %13
  %15 = tail call i32 @llvm.umin.i32(i32 %14, i32 31)
  %16 = lshr i32 %12, %15
  %17 = shl nsw i32 -1, %15
  %18 = xor i32 %17, -1
  %19 = and i32 %12, %18
  %20 = icmp ne i32 %19, 0
  %21 = zext i1 %20 to i32
  %22 = or i32 %16, %21
  %23 = xor i32 %4, %3
  %24 = lshr i32 %23, 31
  %25 = ashr i32 %23, 31
  %26 = shl i32 %7, 7
  %27 = and i32 %26, 1073741696
  %28 = xor i32 %22, %25
  %29 = or disjoint i32 %24, %27
  %30 = or disjoint i32 %29, 1073741824
  %31 = add i32 %30, %28
  %32 = add nsw i32 %9, -254
  %33 = icmp ult i32 %32, -222
  %34 = icmp ult i32 %31, 16777216
  %35 = or i1 %33, %34
  br i1 %35, label %36, label %38, !prof !2

36:
  %37 = tail call fastcc float @add_rare(i32 noundef signext %3, i32 noundef signext %4) #4
  br label %61

38:
  %39 = lshr i32 %31, 24
  %40 = getelementptr inbounds [256 x i8], ptr @leading_zeros_of_byte, i32 0, i32 %39
  %41 = load i8, ptr %40, align 1, !tbaa !3
  %42 = zext i8 %41 to i32
  %43 = icmp ult i32 %5, %6
  %44 = select i1 %43, i32 %4, i32 %3
  %45 = and i32 %44, -2147483648
  %46 = add nuw nsw i32 %9, 1
  %47 = sub nsw i32 %46, %42
  %48 = shl i32 %31, %42
  %49 = lshr i32 %48, 8
  %50 = and i32 %48, 255
  %51 = and i32 %49, 1
  %52 = or i32 %51, %50
  %53 = icmp ugt i32 %52, 128
  %54 = shl nsw i32 %47, 23
  %55 = zext i1 %53 to i32
  %56 = add i32 %45, -8388608
  %57 = add i32 %56, %54
  %58 = add i32 %57, %49
  %59 = add i32 %58, %55
  %60 = bitcast i32 %59 to float
  br label %61

61:
  %62 = phi float [ %37, %36 ], [ %60, %38 ]
  ret float %62
}

define dso_local float @__subsf3(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = bitcast float %1 to i32
  %5 = xor i32 %4, -2147483648
  %6 = and i32 %3, 2147483647
  %7 = and i32 %4, 2147483647
  %8 = tail call range(i32 0, -2147483648) i32 @llvm.umax.i32(i32 %6, i32 %7)
  %9 = tail call range(i32 0, -2147483648) i32 @llvm.umin.i32(i32 %6, i32 %7)
  %10 = lshr i32 %8, 23
  %11 = shl i32 %9, 7
  %12 = and i32 %11, 1073741696
  %13 = or disjoint i32 %12, 1073741824
  %14 = lshr i32 %9, 23
  %15 = sub nsw i32 %10, %14
  %16 = tail call i32 @llvm.umin.i32(i32 %15, i32 31)
  %17 = lshr i32 %13, %16
  %18 = shl nsw i32 -1, %16
  %19 = xor i32 %18, -1
  %20 = and i32 %13, %19
  %21 = icmp ne i32 %20, 0
  %22 = zext i1 %21 to i32
  %23 = or i32 %17, %22
  %24 = xor i32 %5, %3
  %25 = lshr i32 %24, 31
  %26 = ashr i32 %24, 31
  %27 = shl i32 %8, 7
  %28 = and i32 %27, 1073741696
  %29 = xor i32 %23, %26
  %30 = or disjoint i32 %25, %28
  %31 = or disjoint i32 %30, 1073741824
  %32 = add i32 %31, %29
  %33 = add nsw i32 %10, -254
  %34 = icmp ult i32 %33, -222
  %35 = icmp ult i32 %32, 16777216
  %36 = or i1 %34, %35
  br i1 %36, label %37, label %39, !prof !2

37:
  %38 = tail call fastcc float @add_rare(i32 noundef signext %3, i32 noundef signext %5) #4
  br label %62

39:
  %40 = lshr i32 %32, 24
  %41 = getelementptr inbounds [256 x i8], ptr @leading_zeros_of_byte, i32 0, i32 %40
  %42 = load i8, ptr %41, align 1, !tbaa !3
  %43 = zext i8 %42 to i32
  %44 = icmp ult i32 %6, %7
  %45 = select i1 %44, i32 %5, i32 %3
  %46 = and i32 %45, -2147483648
  %47 = add nuw nsw i32 %10, 1
  %48 = sub nsw i32 %47, %43
  %49 = shl i32 %32, %43
  %50 = lshr i32 %49, 8
  %51 = and i32 %49, 255
  %52 = and i32 %50, 1
  %53 = or i32 %52, %51
  %54 = icmp ugt i32 %53, 128
  %55 = shl nsw i32 %48, 23
  %56 = zext i1 %54 to i32
  %57 = add i32 %46, -8388608
  %58 = add i32 %57, %55
  %59 = add i32 %58, %50
  %60 = add i32 %59, %56
  %61 = bitcast i32 %60 to float
  br label %62

62:
  %63 = phi float [ %38, %37 ], [ %61, %39 ]
  ret float %63
}

define internal fastcc float @add_rare(i32 noundef signext %0, i32 noundef signext %1) unnamed_addr #1 {
  %3 = and i32 %0, 2147483647
  %4 = and i32 %1, 2147483647
  %5 = tail call range(i32 0, -2147483648) i32 @llvm.umax.i32(i32 %3, i32 %4)
  %6 = tail call range(i32 0, -2147483648) i32 @llvm.umin.i32(i32 %3, i32 %4)
  %7 = icmp ult i32 %3, %4
  %8 = select i1 %7, i32 %1, i32 %0
  %9 = and i32 %8, -2147483648
  %10 = xor i32 %1, %0
  %11 = icmp sgt i32 %10, -1
  %12 = icmp ugt i32 %5, 2139095039
  br i1 %12, label %13, label %20, !prof !2

13:
  %14 = icmp eq i32 %5, 2139095040
  br i1 %14, label %15, label %98

15:
  %16 = icmp ne i32 %6, 2139095040
  %17 = or i1 %11, %16
  %18 = or disjoint i32 %9, 2139095040
  %19 = select i1 %17, i32 %18, i32 2143289344
  br label %98

20:
  %21 = icmp ne i32 %3, %4
  %22 = or i1 %21, %11
  br i1 %22, label %23, label %98

23:
  %24 = icmp eq i32 %6, 0
  br i1 %24, label %25, label %27

25:
  %26 = or disjoint i32 %9, %5
  br label %98

27:
  %28 = icmp ult i32 %5, 8388608
  %29 = shl i32 %5, 8
  br i1 %28, label %30, label %34, !prof !2

30:
  %31 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %29, i1 false)
  %32 = shl i32 %29, %31
  %33 = sub nsw i32 1, %31
  br label %37

34:
  %35 = lshr i32 %5, 23
  %36 = or i32 %29, -2147483648
  br label %37

37:
  %38 = phi i32 [ %32, %30 ], [ %36, %34 ]
  %39 = phi i32 [ %33, %30 ], [ %35, %34 ]
  %40 = icmp ult i32 %6, 8388608
  %41 = shl i32 %6, 8
  br i1 %40, label %42, label %46, !prof !2

42:
  %43 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %41, i1 true)
  %44 = shl i32 %41, %43
  %45 = sub nsw i32 1, %43
  br label %49

46:
  %47 = lshr i32 %6, 23
  %48 = or i32 %41, -2147483648
  br label %49

49:
  %50 = phi i32 [ %44, %42 ], [ %48, %46 ]
  %51 = phi i32 [ %45, %42 ], [ %47, %46 ]
  %52 = add nsw i32 %39, 1
  %53 = sub nsw i32 %52, %51
  %54 = tail call i32 @llvm.umin.i32(i32 %53, i32 31)
  %55 = lshr i32 %50, %54
  %56 = shl nsw i32 -1, %54
  %57 = xor i32 %56, -1
  %58 = and i32 %50, %57
  %59 = icmp ne i32 %58, 0
  %60 = zext i1 %59 to i32
  %61 = or i32 %55, %60
  %62 = lshr i32 %38, 1
  %63 = sub i32 0, %61
  %64 = select i1 %11, i32 %61, i32 %63
  %65 = add i32 %64, %62
  %66 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %65, i1 false)
  %67 = sub nsw i32 %52, %66
  %68 = shl i32 %65, %66
  %69 = icmp sgt i32 %67, 254
  br i1 %69, label %70, label %72, !prof !2

70:
  %71 = or disjoint i32 %9, 2139095040
  br label %98

72:
  %73 = icmp slt i32 %67, 1
  br i1 %73, label %74, label %84, !prof !2

74:
  %75 = sub nsw i32 1, %67
  %76 = tail call i32 @llvm.umin.i32(i32 %75, i32 31)
  %77 = lshr i32 %68, %76
  %78 = shl nsw i32 -1, %76
  %79 = xor i32 %78, -1
  %80 = and i32 %68, %79
  %81 = icmp ne i32 %80, 0
  %82 = zext i1 %81 to i32
  %83 = or i32 %77, %82
  br label %84

84:
  %85 = phi i32 [ 1, %74 ], [ %67, %72 ]
  %86 = phi i32 [ %83, %74 ], [ %68, %72 ]
  %87 = lshr i32 %86, 8
  %88 = and i32 %86, 255
  %89 = and i32 %87, 1
  %90 = or i32 %89, %88
  %91 = icmp ugt i32 %90, 128
  %92 = shl nuw nsw i32 %85, 23
  %93 = zext i1 %91 to i32
  %94 = add i32 %9, -8388608
  %95 = add i32 %94, %92
  %96 = add nuw i32 %95, %87
  %97 = add nuw i32 %96, %93
  br label %98

98:
  %99 = phi i32 [ %26, %25 ], [ 2143289344, %13 ], [ 0, %20 ], [ %19, %15 ], [ %71, %70 ], [ %97, %84 ]
  %100 = bitcast i32 %99 to float
  ret float %100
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
!3 = !{!4, !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
