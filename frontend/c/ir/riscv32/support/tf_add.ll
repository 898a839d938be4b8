source_filename = "support/tf_add.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local fp128 @__addtf3(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = bitcast fp128 %1 to i128
  %5 = and i128 %3, 170141183460469231731687303715884105727
  %6 = and i128 %4, 170141183460469231731687303715884105727
  %7 = tail call i128 @llvm.umax.i128(i128 %5, i128 %6)
  %8 = tail call i128 @llvm.umin.i128(i128 %5, i128 %6)
  %9 = icmp ult i128 %5, %6
  %10 = select i1 %9, i128 %4, i128 %3
  %11 = and i128 %10, -170141183460469231731687303715884105728
  %12 = xor i128 %4, %3
  %13 = icmp sgt i128 %12, -1
  %14 = icmp ugt i128 %7, 170135991163610696904058773219554885631
  br i1 %14, label %15, label %22, !prof !5

15:
  %16 = icmp eq i128 %7, 170135991163610696904058773219554885632
  %17 = icmp ne i128 %8, 170135991163610696904058773219554885632
  %18 = or i1 %13, %17
  %19 = or disjoint i128 %11, 170135991163610696904058773219554885632
  %20 = and i1 %16, %18
  %21 = select i1 %20, i128 %19, i128 170138587312039964317873038467719495680
  br label %144

22:
  %23 = icmp ne i128 %5, %6
  %24 = or i1 %23, %13
  br i1 %24, label %25, label %144

25:
  %26 = icmp eq i128 %8, 0
  br i1 %26, label %27, label %29

27:
  %28 = or disjoint i128 %11, %7
  br label %144

29:
  %30 = lshr i128 %7, 112
  %31 = trunc nuw nsw i128 %30 to i32
  %32 = icmp eq i32 %31, 0
  %33 = shl i128 %7, 15
  br i1 %32, label %34, label %51, !prof !5

34:
  %35 = icmp ult i128 %33, 18446744073709551616
  br i1 %35, label %41, label %36

36:
  %37 = lshr i128 %33, 64
  %38 = trunc nuw i128 %37 to i64
  %39 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %38, i1 true)
  %40 = trunc nuw nsw i64 %39 to i32
  br label %46

41:
  %42 = trunc nuw i128 %33 to i64
  %43 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %42, i1 true)
  %44 = trunc nuw nsw i64 %43 to i32
  %45 = or disjoint i32 %44, 64
  br label %46

46:
  %47 = phi i32 [ %40, %36 ], [ %45, %41 ]
  %48 = zext nneg i32 %47 to i128
  %49 = shl i128 %33, %48
  %50 = sub nsw i32 1, %47
  br label %53

51:
  %52 = or i128 %33, -170141183460469231731687303715884105728
  br label %53

53:
  %54 = phi i128 [ %49, %46 ], [ %52, %51 ]
  %55 = phi i32 [ %50, %46 ], [ %31, %51 ]
  %56 = lshr i128 %8, 112
  %57 = trunc nuw nsw i128 %56 to i32
  %58 = icmp eq i32 %57, 0
  %59 = shl i128 %8, 15
  br i1 %58, label %60, label %77, !prof !5

60:
  %61 = icmp ult i128 %59, 18446744073709551616
  br i1 %61, label %67, label %62

62:
  %63 = lshr i128 %59, 64
  %64 = trunc nuw i128 %63 to i64
  %65 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %64, i1 true)
  %66 = trunc nuw nsw i64 %65 to i32
  br label %72

67:
  %68 = trunc nuw i128 %59 to i64
  %69 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %68, i1 true)
  %70 = trunc nuw nsw i64 %69 to i32
  %71 = or disjoint i32 %70, 64
  br label %72

72:
  %73 = phi i32 [ %66, %62 ], [ %71, %67 ]
  %74 = zext nneg i32 %73 to i128
  %75 = shl i128 %59, %74
  %76 = sub nsw i32 1, %73
  br label %79

77:
  %78 = or i128 %59, -170141183460469231731687303715884105728
  br label %79

79:
  %80 = phi i128 [ %75, %72 ], [ %78, %77 ]
  %81 = phi i32 [ %76, %72 ], [ %57, %77 ]
  %82 = add nsw i32 %55, 1
  %83 = sub nsw i32 %82, %81
  %84 = tail call i32 @llvm.umin.i32(i32 %83, i32 127)
  %85 = zext nneg i32 %84 to i128
  %86 = lshr i128 %80, %85
  %87 = shl nsw i128 -1, %85
  %88 = xor i128 %87, -1
  %89 = and i128 %80, %88
  %90 = icmp ne i128 %89, 0
  %91 = zext i1 %90 to i128
  %92 = or i128 %86, %91
  %93 = lshr i128 %54, 1
  %94 = sub i128 0, %92
  %95 = select i1 %13, i128 %92, i128 %94
  %96 = add i128 %95, %93
  %97 = icmp ult i128 %96, 18446744073709551616
  br i1 %97, label %103, label %98

98:
  %99 = lshr i128 %96, 64
  %100 = trunc nuw i128 %99 to i64
  %101 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %100, i1 true)
  %102 = trunc nuw nsw i64 %101 to i32
  br label %108

103:
  %104 = trunc nuw i128 %96 to i64
  %105 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %104, i1 true)
  %106 = trunc nuw nsw i64 %105 to i32
  %107 = or disjoint i32 %106, 64
  br label %108

108:
  %109 = phi i32 [ %102, %98 ], [ %107, %103 ]
  %110 = sub nsw i32 %82, %109
  %111 = zext nneg i32 %109 to i128
  %112 = shl i128 %96, %111
  %113 = icmp sgt i32 %110, 32766
  br i1 %113, label %114, label %116, !prof !5

114:
  %115 = or disjoint i128 %11, 170135991163610696904058773219554885632
  br label %144

116:
  %117 = icmp slt i32 %110, 1
  br i1 %117, label %118, label %129, !prof !5

118:
  %119 = sub nsw i32 1, %110
  %120 = tail call i32 @llvm.umin.i32(i32 %119, i32 127)
  %121 = zext nneg i32 %120 to i128
  %122 = lshr i128 %112, %121
  %123 = shl nsw i128 -1, %121
  %124 = xor i128 %123, -1
  %125 = and i128 %112, %124
  %126 = icmp ne i128 %125, 0
  %127 = zext i1 %126 to i128
  %128 = or i128 %122, %127
  br label %129

129:
  %130 = phi i32 [ 1, %118 ], [ %110, %116 ]
  %131 = phi i128 [ %128, %118 ], [ %112, %116 ]
  %132 = lshr i128 %131, 15
  %133 = and i128 %131, 32767
  %134 = and i128 %132, 1
  %135 = or i128 %134, %133
  %136 = icmp ugt i128 %135, 16384
  %137 = add nuw nsw i32 %130, 65535
  %138 = zext nneg i32 %137 to i128
  %139 = shl i128 %138, 112
  %140 = zext i1 %136 to i128
  %141 = or disjoint i128 %132, %11
  %142 = add nuw i128 %141, %139
  %143 = add nuw i128 %142, %140
  br label %144

144:
  %145 = phi i128 [ %28, %27 ], [ %21, %15 ], [ 0, %22 ], [ %143, %129 ], [ %115, %114 ]
  %146 = bitcast i128 %145 to fp128
  ret fp128 %146
}

define dso_local fp128 @__subtf3(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #1 {
  %3 = bitcast fp128 %1 to i128
  %4 = xor i128 %3, -170141183460469231731687303715884105728
  %5 = bitcast i128 %4 to fp128
  %6 = tail call fp128 @__addtf3(fp128 noundef %0, fp128 noundef %5) #4
  ret fp128 %6
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2

declare i32 @llvm.umin.i32(i32, i32) #3

declare i128 @llvm.umax.i128(i128, i128) #3

declare i128 @llvm.umin.i128(i128, i128) #3

attributes #0 = { mustprogress nofree noimplicitfloat noinline norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin noimplicitfloat "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!"branch_weights", !"expected", i32 1, i32 2000}
