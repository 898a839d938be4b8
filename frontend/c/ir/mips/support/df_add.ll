source_filename = "support/df_add.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local double @__adddf3(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = tail call fastcc i64 @add(i64 noundef zeroext %3, i64 noundef zeroext %4) #4
  %6 = bitcast i64 %5 to double
  ret double %6
}

define internal fastcc i64 @add(i64 noundef zeroext %0, i64 noundef zeroext %1) unnamed_addr #1 {
  %3 = and i64 %0, 9223372036854775807
  %4 = and i64 %1, 9223372036854775807
  %5 = tail call range(i64 0, -9223372036854775808) i64 @llvm.umax.i64(i64 %3, i64 %4)
  %6 = tail call range(i64 0, -9223372036854775808) i64 @llvm.umin.i64(i64 %3, i64 %4)
  %7 = icmp ult i64 %3, %4
  %8 = select i1 %7, i64 %1, i64 %0
  %9 = and i64 %8, -9223372036854775808
  %10 = xor i64 %1, %0
  %11 = icmp sgt i64 %10, -1
  %12 = icmp ugt i64 %5, 9218868437227405311
  br i1 %12, label %13, label %20, !prof !2

13:
  %14 = icmp eq i64 %5, 9218868437227405312
  br i1 %14, label %15, label %106

15:
  %16 = icmp ne i64 %6, 9218868437227405312
  %17 = or i1 %11, %16
  %18 = or disjoint i64 %9, 9218868437227405312
  %19 = select i1 %17, i64 %18, i64 9221120237041090560
  br label %106

20:
  %21 = icmp ne i64 %3, %4
  %22 = or i1 %21, %11
  br i1 %22, label %23, label %106

23:
  %24 = icmp eq i64 %6, 0
  br i1 %24, label %25, label %27

25:
  %26 = or disjoint i64 %9, %5
  br label %106

27:
  %28 = lshr i64 %5, 52
  %29 = trunc nuw nsw i64 %28 to i32
  %30 = icmp eq i32 %29, 0
  %31 = shl i64 %5, 11
  br i1 %30, label %32, label %37, !prof !2

32:
  %33 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %31, i1 false)
  %34 = trunc nuw nsw i64 %33 to i32
  %35 = shl i64 %31, %33
  %36 = sub nsw i32 1, %34
  br label %39

37:
  %38 = or i64 %31, -9223372036854775808
  br label %39

39:
  %40 = phi i64 [ %35, %32 ], [ %38, %37 ]
  %41 = phi i32 [ %36, %32 ], [ %29, %37 ]
  %42 = lshr i64 %6, 52
  %43 = trunc nuw nsw i64 %42 to i32
  %44 = icmp eq i32 %43, 0
  %45 = shl i64 %6, 11
  br i1 %44, label %46, label %51, !prof !2

46:
  %47 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %45, i1 false)
  %48 = trunc nuw nsw i64 %47 to i32
  %49 = shl i64 %45, %47
  %50 = sub nsw i32 1, %48
  br label %53

51:
  %52 = or i64 %45, -9223372036854775808
  br label %53

53:
  %54 = phi i64 [ %49, %46 ], [ %52, %51 ]
  %55 = phi i32 [ %50, %46 ], [ %43, %51 ]
  %56 = add nsw i32 %41, 1
  %57 = sub nsw i32 %56, %55
  %58 = tail call i32 @llvm.umin.i32(i32 %57, i32 63)
  %59 = zext nneg i32 %58 to i64
  %60 = lshr i64 %54, %59
  %61 = shl nsw i64 -1, %59
  %62 = xor i64 %61, -1
  %63 = and i64 %54, %62
  %64 = icmp ne i64 %63, 0
  %65 = zext i1 %64 to i64
  %66 = or i64 %60, %65
  %67 = lshr i64 %40, 1
  %68 = sub i64 0, %66
  %69 = select i1 %11, i64 %66, i64 %68
  %70 = add i64 %69, %67
  %71 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %70, i1 false)
  %72 = trunc nuw nsw i64 %71 to i32
  %73 = sub nsw i32 %56, %72
  %74 = shl i64 %70, %71
  %75 = icmp sgt i32 %73, 2046
  br i1 %75, label %76, label %78, !prof !2

76:
  %77 = or disjoint i64 %9, 9218868437227405312
  br label %106

78:
  %79 = icmp slt i32 %73, 1
  br i1 %79, label %80, label %91, !prof !2

80:
  %81 = sub nsw i32 1, %73
  %82 = tail call i32 @llvm.umin.i32(i32 %81, i32 63)
  %83 = zext nneg i32 %82 to i64
  %84 = lshr i64 %74, %83
  %85 = shl nsw i64 -1, %83
  %86 = xor i64 %85, -1
  %87 = and i64 %74, %86
  %88 = icmp ne i64 %87, 0
  %89 = zext i1 %88 to i64
  %90 = or i64 %84, %89
  br label %91

91:
  %92 = phi i32 [ 1, %80 ], [ %73, %78 ]
  %93 = phi i64 [ %90, %80 ], [ %74, %78 ]
  %94 = lshr i64 %93, 11
  %95 = and i64 %93, 2047
  %96 = and i64 %94, 1
  %97 = or i64 %96, %95
  %98 = icmp ugt i64 %97, 1024
  %99 = add nuw nsw i32 %92, 4095
  %100 = zext nneg i32 %99 to i64
  %101 = shl i64 %100, 52
  %102 = zext i1 %98 to i64
  %103 = or disjoint i64 %94, %9
  %104 = add nuw i64 %103, %101
  %105 = add nuw i64 %104, %102
  br label %106

106:
  %107 = phi i64 [ %26, %25 ], [ 9221120237041090560, %13 ], [ 0, %20 ], [ %19, %15 ], [ %77, %76 ], [ %105, %91 ]
  ret i64 %107
}

define dso_local double @__subdf3(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = xor i64 %4, -9223372036854775808
  %6 = tail call fastcc i64 @add(i64 noundef zeroext %3, i64 noundef zeroext %5) #4
  %7 = bitcast i64 %6 to double
  ret double %7
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2

declare i64 @llvm.umax.i64(i64, i64) #3

declare i64 @llvm.umin.i64(i64, i64) #3

declare i32 @llvm.umin.i32(i32, i32) #3

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { inlinehint mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin noimplicitfloat "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"branch_weights", !"expected", i32 1, i32 2000}
