source_filename = "support/tf_sqrt.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local fp128 @__mdlc_sqrttf2(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = add i128 %2, -170135991163610696904058773219554885632
  %4 = icmp ult i128 %3, -170135991163610696904058773219554885631
  br i1 %4, label %5, label %11, !prof !5

5:
  %6 = and i128 %2, 170141183460469231731687303715884105727
  %7 = icmp eq i128 %6, 0
  %8 = icmp eq i128 %2, 170135991163610696904058773219554885632
  %9 = or i1 %8, %7
  %10 = select i1 %9, i128 %2, i128 170138587312039964317873038467719495680
  br label %73

11:
  %12 = lshr i128 %2, 112
  %13 = trunc nuw nsw i128 %12 to i32
  %14 = icmp eq i32 %13, 0
  %15 = shl i128 %2, 15
  br i1 %14, label %16, label %33, !prof !5

16:
  %17 = icmp ult i128 %15, 18446744073709551616
  br i1 %17, label %23, label %18

18:
  %19 = lshr i128 %15, 64
  %20 = trunc nuw i128 %19 to i64
  %21 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %20, i1 true)
  %22 = trunc nuw nsw i64 %21 to i32
  br label %28

23:
  %24 = trunc nuw i128 %15 to i64
  %25 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %24, i1 true)
  %26 = trunc nuw nsw i64 %25 to i32
  %27 = or disjoint i32 %26, 64
  br label %28

28:
  %29 = phi i32 [ %22, %18 ], [ %27, %23 ]
  %30 = zext nneg i32 %29 to i128
  %31 = shl i128 %15, %30
  %32 = sub nsw i32 1, %29
  br label %35

33:
  %34 = or i128 %15, -170141183460469231731687303715884105728
  br label %35

35:
  %36 = phi i128 [ %31, %28 ], [ %34, %33 ]
  %37 = phi i32 [ %32, %28 ], [ %13, %33 ]
  %38 = add nsw i32 %37, 16383
  %39 = lshr i128 %36, 13
  %40 = and i32 %38, 1
  %41 = zext nneg i32 %40 to i128
  %42 = shl nuw nsw i128 %39, %41
  br label %60

43:
  %44 = lshr i32 %38, 1
  %45 = shl i128 %67, 12
  %46 = icmp ne i128 %70, 0
  %47 = zext i1 %46 to i128
  %48 = lshr i128 %45, 15
  %49 = and i128 %45, 28672
  %50 = and i128 %48, 1
  %51 = or disjoint i128 %50, %49
  %52 = or i128 %51, %47
  %53 = icmp ugt i128 %52, 16384
  %54 = add nuw nsw i32 %44, 65535
  %55 = zext nneg i32 %54 to i128
  %56 = shl i128 %55, 112
  %57 = add nuw i128 %48, %56
  %58 = zext i1 %53 to i128
  %59 = add nuw i128 %57, %58
  br label %73

60:
  %61 = phi i128 [ %42, %35 ], [ %70, %60 ]
  %62 = phi i128 [ 20769187434139310514121985316880384, %35 ], [ %71, %60 ]
  %63 = phi i128 [ 0, %35 ], [ %67, %60 ]
  %64 = add i128 %63, %62
  %65 = icmp ult i128 %61, %64
  %66 = add i128 %64, %62
  %67 = select i1 %65, i128 %63, i128 %66
  %68 = sub i128 %61, %64
  %69 = tail call i128 @llvm.umin.i128(i128 %61, i128 %68)
  %70 = shl i128 %69, 1
  %71 = lshr i128 %62, 1
  %72 = icmp ugt i128 %62, 3
  br i1 %72, label %60, label %43, !llvm.loop !6

73:
  %74 = phi i128 [ %59, %43 ], [ %10, %5 ]
  %75 = bitcast i128 %74 to fp128
  ret fp128 %75
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #1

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
