source_filename = "support/tf_multiply.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local fp128 @__multf3(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = bitcast fp128 %1 to i128
  %5 = and i128 %3, 170141183460469231731687303715884105727
  %6 = and i128 %4, 170141183460469231731687303715884105727
  %7 = tail call i128 @llvm.umax.i128(i128 %5, i128 %6)
  %8 = tail call i128 @llvm.umin.i128(i128 %5, i128 %6)
  %9 = xor i128 %4, %3
  %10 = and i128 %9, -170141183460469231731687303715884105728
  %11 = icmp ugt i128 %7, 170135991163610696904058773219554885631
  br i1 %11, label %12, label %18, !prof !5

12:
  %13 = icmp ne i128 %7, 170135991163610696904058773219554885632
  %14 = icmp eq i128 %8, 0
  %15 = or i1 %13, %14
  %16 = or disjoint i128 %10, 170135991163610696904058773219554885632
  %17 = select i1 %15, i128 170138587312039964317873038467719495680, i128 %16
  br label %135

18:
  %19 = icmp eq i128 %8, 0
  br i1 %19, label %135, label %20

20:
  %21 = lshr i128 %3, 112
  %22 = trunc nuw nsw i128 %21 to i32
  %23 = and i32 %22, 32767
  %24 = icmp eq i32 %23, 0
  %25 = shl i128 %3, 15
  br i1 %24, label %26, label %43, !prof !5

26:
  %27 = icmp ult i128 %25, 18446744073709551616
  br i1 %27, label %33, label %28

28:
  %29 = lshr i128 %25, 64
  %30 = trunc nuw i128 %29 to i64
  %31 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %30, i1 true)
  %32 = trunc nuw nsw i64 %31 to i32
  br label %38

33:
  %34 = trunc nuw i128 %25 to i64
  %35 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %34, i1 true)
  %36 = trunc nuw nsw i64 %35 to i32
  %37 = or disjoint i32 %36, 64
  br label %38

38:
  %39 = phi i32 [ %32, %28 ], [ %37, %33 ]
  %40 = zext nneg i32 %39 to i128
  %41 = shl i128 %25, %40
  %42 = sub nsw i32 1, %39
  br label %45

43:
  %44 = or i128 %25, -170141183460469231731687303715884105728
  br label %45

45:
  %46 = phi i128 [ %41, %38 ], [ %44, %43 ]
  %47 = phi i32 [ %42, %38 ], [ %23, %43 ]
  %48 = lshr i128 %4, 112
  %49 = trunc nuw nsw i128 %48 to i32
  %50 = and i32 %49, 32767
  %51 = icmp eq i32 %50, 0
  %52 = shl i128 %4, 15
  br i1 %51, label %53, label %70, !prof !5

53:
  %54 = icmp ult i128 %52, 18446744073709551616
  br i1 %54, label %60, label %55

55:
  %56 = lshr i128 %52, 64
  %57 = trunc nuw i128 %56 to i64
  %58 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %57, i1 true)
  %59 = trunc nuw nsw i64 %58 to i32
  br label %65

60:
  %61 = trunc nuw i128 %52 to i64
  %62 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %61, i1 true)
  %63 = trunc nuw nsw i64 %62 to i32
  %64 = or disjoint i32 %63, 64
  br label %65

65:
  %66 = phi i32 [ %59, %55 ], [ %64, %60 ]
  %67 = zext nneg i32 %66 to i128
  %68 = shl i128 %52, %67
  %69 = sub nsw i32 1, %66
  br label %72

70:
  %71 = or i128 %52, -170141183460469231731687303715884105728
  br label %72

72:
  %73 = phi i128 [ %68, %65 ], [ %71, %70 ]
  %74 = phi i32 [ %69, %65 ], [ %50, %70 ]
  %75 = and i128 %46, 18446744073709551615
  %76 = lshr i128 %46, 64
  %77 = and i128 %73, 18446744073709551615
  %78 = lshr i128 %73, 64
  %79 = mul nuw i128 %77, %75
  %80 = mul nuw i128 %77, %76
  %81 = lshr i128 %79, 64
  %82 = add nuw i128 %81, %80
  %83 = mul nuw i128 %78, %75
  %84 = and i128 %82, 18446744073709551615
  %85 = add nuw i128 %84, %83
  %86 = mul nuw i128 %78, %76
  %87 = lshr i128 %82, 64
  %88 = add nuw i128 %87, %86
  %89 = lshr i128 %85, 64
  %90 = add nuw i128 %88, %89
  %91 = or i128 %85, %79
  %92 = trunc i128 %91 to i64
  %93 = icmp ne i64 %92, 0
  %94 = zext i1 %93 to i128
  %95 = or i128 %90, %94
  %96 = icmp sgt i128 %90, -1
  %97 = lshr i128 %90, 127
  %98 = trunc nuw nsw i128 %97 to i32
  %99 = add nsw i32 %47, -16383
  %100 = add nsw i32 %99, %74
  %101 = add nsw i32 %100, %98
  %102 = zext i1 %96 to i128
  %103 = shl nuw i128 %95, %102
  %104 = icmp sgt i32 %101, 32766
  br i1 %104, label %105, label %107, !prof !5

105:
  %106 = or disjoint i128 %10, 170135991163610696904058773219554885632
  br label %135

107:
  %108 = icmp slt i32 %101, 1
  br i1 %108, label %109, label %120, !prof !5

109:
  %110 = sub nsw i32 1, %101
  %111 = tail call i32 @llvm.umin.i32(i32 %110, i32 127)
  %112 = zext nneg i32 %111 to i128
  %113 = lshr i128 %103, %112
  %114 = shl nsw i128 -1, %112
  %115 = xor i128 %114, -1
  %116 = and i128 %103, %115
  %117 = icmp ne i128 %116, 0
  %118 = zext i1 %117 to i128
  %119 = or i128 %113, %118
  br label %120

120:
  %121 = phi i32 [ 1, %109 ], [ %101, %107 ]
  %122 = phi i128 [ %119, %109 ], [ %103, %107 ]
  %123 = lshr i128 %122, 15
  %124 = and i128 %122, 32767
  %125 = and i128 %123, 1
  %126 = or i128 %125, %124
  %127 = icmp ugt i128 %126, 16384
  %128 = add nuw nsw i32 %121, 65535
  %129 = zext nneg i32 %128 to i128
  %130 = shl i128 %129, 112
  %131 = zext i1 %127 to i128
  %132 = or disjoint i128 %123, %10
  %133 = add nuw i128 %132, %130
  %134 = add nuw i128 %133, %131
  br label %135

135:
  %136 = phi i128 [ %17, %12 ], [ %10, %18 ], [ %134, %120 ], [ %106, %105 ]
  %137 = bitcast i128 %136 to fp128
  ret fp128 %137
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i32 @llvm.umin.i32(i32, i32) #2

declare i128 @llvm.umax.i128(i128, i128) #2

declare i128 @llvm.umin.i128(i128, i128) #2

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!"branch_weights", !"expected", i32 1, i32 2000}
