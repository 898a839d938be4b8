source_filename = "support/df_multiply.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local double @__muldf3(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = bitcast double %0 to i64
  %4 = bitcast double %1 to i64
  %5 = and i64 %3, 9223372036854775807
  %6 = and i64 %4, 9223372036854775807
  %7 = tail call range(i64 0, -9223372036854775808) i64 @llvm.umax.i64(i64 %5, i64 %6)
  %8 = tail call range(i64 0, -9223372036854775808) i64 @llvm.umin.i64(i64 %5, i64 %6)
  %9 = xor i64 %4, %3
  %10 = and i64 %9, -9223372036854775808
  %11 = icmp ugt i64 %7, 9218868437227405311
  br i1 %11, label %12, label %18, !prof !2

12:
  %13 = icmp ne i64 %7, 9218868437227405312
  %14 = icmp eq i64 %8, 0
  %15 = select i1 %13, i1 true, i1 %14
  %16 = or disjoint i64 %10, 9218868437227405312
  %17 = select i1 %15, i64 9221120237041090560, i64 %16
  br label %111

18:
  %19 = icmp eq i64 %8, 0
  br i1 %19, label %111, label %20

20:
  %21 = lshr i64 %3, 52
  %22 = trunc nuw nsw i64 %21 to i32
  %23 = and i32 %22, 2047
  %24 = icmp eq i32 %23, 0
  %25 = shl i64 %3, 11
  br i1 %24, label %26, label %31, !prof !2

26:
  %27 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %25, i1 false)
  %28 = trunc nuw nsw i64 %27 to i32
  %29 = shl i64 %25, %27
  %30 = sub nsw i32 1, %28
  br label %33

31:
  %32 = or i64 %25, -9223372036854775808
  br label %33

33:
  %34 = phi i64 [ %29, %26 ], [ %32, %31 ]
  %35 = phi i32 [ %30, %26 ], [ %23, %31 ]
  %36 = lshr i64 %4, 52
  %37 = trunc nuw nsw i64 %36 to i32
  %38 = and i32 %37, 2047
  %39 = icmp eq i32 %38, 0
  %40 = shl i64 %4, 11
  br i1 %39, label %41, label %46, !prof !2

41:
  %42 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %40, i1 false)
  %43 = trunc nuw nsw i64 %42 to i32
  %44 = shl i64 %40, %42
  %45 = sub nsw i32 1, %43
  br label %48

46:
  %47 = or i64 %40, -9223372036854775808
  br label %48

48:
  %49 = phi i64 [ %44, %41 ], [ %47, %46 ]
  %50 = phi i32 [ %45, %41 ], [ %38, %46 ]
  %51 = and i64 %34, 4294967295
  %52 = lshr i64 %34, 32
  %53 = and i64 %49, 4294967295
  %54 = lshr i64 %49, 32
  %55 = mul nuw i64 %53, %51
  %56 = mul nuw i64 %53, %52
  %57 = lshr i64 %55, 32
  %58 = add nuw i64 %57, %56
  %59 = mul nuw i64 %54, %51
  %60 = and i64 %58, 4294967295
  %61 = add nuw i64 %60, %59
  %62 = mul nuw i64 %54, %52
  %63 = lshr i64 %58, 32
  %64 = add nuw i64 %63, %62
  %65 = lshr i64 %61, 32
  %66 = add nuw i64 %64, %65
  %67 = or i64 %61, %55
  %68 = trunc i64 %67 to i32
  %69 = icmp ne i32 %68, 0
  %70 = zext i1 %69 to i64
  %71 = or i64 %66, %70
  %72 = icmp sgt i64 %66, -1
  %73 = lshr i64 %66, 63
  %74 = trunc nuw nsw i64 %73 to i32
  %75 = add nsw i32 %35, -1023
  %76 = add nsw i32 %75, %50
  %77 = add nsw i32 %76, %74
  %78 = zext i1 %72 to i64
  %79 = shl nuw i64 %71, %78
  %80 = icmp sgt i32 %77, 2046
  br i1 %80, label %81, label %83, !prof !2

81:
  %82 = or disjoint i64 %10, 9218868437227405312
  br label %111

83:
  %84 = icmp slt i32 %77, 1
  br i1 %84, label %85, label %96, !prof !2

85:
  %86 = sub nsw i32 1, %77
  %87 = tail call i32 @llvm.umin.i32(i32 %86, i32 63)
  %88 = zext nneg i32 %87 to i64
  %89 = lshr i64 %79, %88
  %90 = shl nsw i64 -1, %88
  %91 = xor i64 %90, -1
  %92 = and i64 %79, %91
  %93 = icmp ne i64 %92, 0
  %94 = zext i1 %93 to i64
  %95 = or i64 %89, %94
  br label %96

96:
  %97 = phi i32 [ 1, %85 ], [ %77, %83 ]
  %98 = phi i64 [ %95, %85 ], [ %79, %83 ]
  %99 = lshr i64 %98, 11
  %100 = and i64 %98, 2047
  %101 = and i64 %99, 1
  %102 = or i64 %101, %100
  %103 = icmp ugt i64 %102, 1024
  %104 = add nuw nsw i32 %97, 4095
  %105 = zext nneg i32 %104 to i64
  %106 = shl i64 %105, 52
  %107 = zext i1 %103 to i64
  %108 = or disjoint i64 %99, %10
  %109 = add nuw i64 %108, %106
  %110 = add nuw i64 %109, %107
  br label %111

111:
  %112 = phi i64 [ %17, %12 ], [ %10, %18 ], [ %82, %81 ], [ %110, %96 ]
  %113 = bitcast i64 %112 to double
  ret double %113
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i64 @llvm.umax.i64(i64, i64) #2

declare i64 @llvm.umin.i64(i64, i64) #2

declare i32 @llvm.umin.i32(i32, i32) #2

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"branch_weights", !"expected", i32 1, i32 2000}
