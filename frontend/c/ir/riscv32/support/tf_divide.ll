source_filename = "support/tf_divide.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local fp128 @__divtf3(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = bitcast fp128 %0 to i128
  %4 = bitcast fp128 %1 to i128
  %5 = xor i128 %4, %3
  %6 = and i128 %5, -170141183460469231731687303715884105728
  %7 = and i128 %3, 170141183460469231731687303715884105727
  %8 = and i128 %4, 170141183460469231731687303715884105727
  %9 = add nsw i128 %7, -1
  %10 = add nsw i128 %8, -1
  %11 = tail call i128 @llvm.umax.i128(i128 %9, i128 %10)
  %12 = icmp ugt i128 %11, 170135991163610696904058773219554885630
  br i1 %12, label %13, label %24, !prof !5

13:
  %14 = tail call i128 @llvm.umax.i128(i128 %7, i128 %8)
  %15 = icmp ugt i128 %14, 170135991163610696904058773219554885632
  %16 = icmp eq i128 %7, %8
  %17 = or i1 %16, %15
  br i1 %17, label %136, label %18

18:
  %19 = icmp eq i128 %7, 170135991163610696904058773219554885632
  %20 = icmp eq i128 %8, 0
  %21 = or i1 %19, %20
  %22 = or disjoint i128 %6, 170135991163610696904058773219554885632
  %23 = select i1 %21, i128 %22, i128 %6
  br label %136

24:
  %25 = lshr i128 %7, 112
  %26 = trunc nuw nsw i128 %25 to i32
  %27 = icmp eq i32 %26, 0
  %28 = shl i128 %3, 15
  br i1 %27, label %29, label %46, !prof !5

29:
  %30 = icmp ult i128 %28, 18446744073709551616
  br i1 %30, label %36, label %31

31:
  %32 = lshr i128 %28, 64
  %33 = trunc nuw i128 %32 to i64
  %34 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %33, i1 true)
  %35 = trunc nuw nsw i64 %34 to i32
  br label %41

36:
  %37 = trunc nuw i128 %28 to i64
  %38 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %37, i1 true)
  %39 = trunc nuw nsw i64 %38 to i32
  %40 = or disjoint i32 %39, 64
  br label %41

41:
  %42 = phi i32 [ %35, %31 ], [ %40, %36 ]
  %43 = zext nneg i32 %42 to i128
  %44 = shl i128 %28, %43
  %45 = sub nsw i32 1, %42
  br label %48

46:
  %47 = or i128 %28, -170141183460469231731687303715884105728
  br label %48

48:
  %49 = phi i128 [ %44, %41 ], [ %47, %46 ]
  %50 = phi i32 [ %45, %41 ], [ %26, %46 ]
  %51 = lshr i128 %8, 112
  %52 = trunc nuw nsw i128 %51 to i32
  %53 = icmp eq i32 %52, 0
  %54 = shl i128 %4, 15
  br i1 %53, label %55, label %72, !prof !5

55:
  %56 = icmp ult i128 %54, 18446744073709551616
  br i1 %56, label %62, label %57

57:
  %58 = lshr i128 %54, 64
  %59 = trunc nuw i128 %58 to i64
  %60 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %59, i1 true)
  %61 = trunc nuw nsw i64 %60 to i32
  br label %67

62:
  %63 = trunc nuw i128 %54 to i64
  %64 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %63, i1 true)
  %65 = trunc nuw nsw i64 %64 to i32
  %66 = or disjoint i32 %65, 64
  br label %67

67:
  %68 = phi i32 [ %61, %57 ], [ %66, %62 ]
  %69 = zext nneg i32 %68 to i128
  %70 = shl i128 %54, %69
  %71 = sub nsw i32 1, %68
  br label %74

72:
  %73 = or i128 %54, -170141183460469231731687303715884105728
  br label %74

74:
  %75 = phi i128 [ %70, %67 ], [ %73, %72 ]
  %76 = phi i32 [ %71, %67 ], [ %52, %72 ]
  %77 = lshr i128 %49, 2
  %78 = lshr i128 %75, 2
  %79 = icmp ult i128 %77, %78
  %80 = zext i1 %79 to i128
  %81 = shl nuw nsw i128 %77, %80
  %82 = sub nsw i128 %81, %78
  br label %123

83:
  %84 = sext i1 %79 to i32
  %85 = add nsw i32 %50, 16383
  %86 = sub nsw i32 %85, %76
  %87 = add nsw i32 %86, %84
  %88 = shl i128 %131, 14
  %89 = icmp ne i128 %133, 0
  %90 = zext i1 %89 to i128
  %91 = or disjoint i128 %88, %90
  %92 = icmp sgt i32 %87, 32766
  br i1 %92, label %93, label %95, !prof !5

93:
  %94 = or disjoint i128 %6, 170135991163610696904058773219554885632
  br label %136

95:
  %96 = icmp slt i32 %87, 1
  br i1 %96, label %97, label %108, !prof !5

97:
  %98 = sub nsw i32 1, %87
  %99 = tail call i32 @llvm.umin.i32(i32 %98, i32 127)
  %100 = zext nneg i32 %99 to i128
  %101 = lshr i128 %91, %100
  %102 = shl nsw i128 -1, %100
  %103 = xor i128 %102, -1
  %104 = and i128 %91, %103
  %105 = icmp ne i128 %104, 0
  %106 = zext i1 %105 to i128
  %107 = or i128 %101, %106
  br label %108

108:
  %109 = phi i32 [ 1, %97 ], [ %87, %95 ]
  %110 = phi i128 [ %107, %97 ], [ %91, %95 ]
  %111 = lshr i128 %110, 15
  %112 = and i128 %110, 32767
  %113 = and i128 %111, 1
  %114 = or i128 %113, %112
  %115 = icmp ugt i128 %114, 16384
  %116 = add nuw nsw i32 %109, 65535
  %117 = zext nneg i32 %116 to i128
  %118 = shl i128 %117, 112
  %119 = zext i1 %115 to i128
  %120 = or disjoint i128 %111, %6
  %121 = add i128 %120, %118
  %122 = add i128 %121, %119
  br label %136

123:
  %124 = phi i32 [ 0, %74 ], [ %134, %123 ]
  %125 = phi i128 [ 1, %74 ], [ %131, %123 ]
  %126 = phi i128 [ %82, %74 ], [ %133, %123 ]
  %127 = shl i128 %126, 1
  %128 = shl i128 %125, 1
  %129 = icmp uge i128 %127, %78
  %130 = zext i1 %129 to i128
  %131 = or disjoint i128 %128, %130
  %132 = sub i128 %127, %78
  %133 = tail call i128 @llvm.umin.i128(i128 %127, i128 %132)
  %134 = add nuw nsw i32 %124, 1
  %135 = icmp eq i32 %134, 113
  br i1 %135, label %83, label %123, !llvm.loop !6

136:
  %137 = phi i128 [ %23, %18 ], [ 170138587312039964317873038467719495680, %13 ], [ %122, %108 ], [ %94, %93 ]
  %138 = bitcast i128 %137 to fp128
  ret fp128 %138
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

declare i32 @llvm.umin.i32(i32, i32) #2

declare i128 @llvm.umax.i128(i128, i128) #2

declare i128 @llvm.umin.i128(i128, i128) #2

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!6 = distinct !{!6, !7, !8}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!"llvm.loop.unroll.disable"}
