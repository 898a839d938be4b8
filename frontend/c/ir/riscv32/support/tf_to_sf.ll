source_filename = "support/tf_to_sf.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local float @__trunctfsf2(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 64
  %4 = trunc nuw i128 %3 to i64
  %5 = lshr i64 %4, 48
  %6 = trunc nuw nsw i64 %5 to i32
  %7 = and i32 %6, 32767
  %8 = trunc i128 %2 to i64
  %9 = tail call i64 @llvm.fshl.i64(i64 %4, i64 %8, i64 16)
  %10 = and i64 %8, 281474976710655
  %11 = icmp eq i32 %7, 32767
  %12 = or i64 %9, %10
  %13 = icmp ne i64 %12, 0
  %14 = and i1 %13, %11
  br i1 %14, label %60, label %15, !prof !5

15:
  %16 = lshr i64 %9, 33
  %17 = and i64 %9, 8589934591
  %18 = or i64 %17, %10
  %19 = icmp ne i64 %18, 0
  %20 = zext i1 %19 to i64
  %21 = or i64 %16, %20
  %22 = trunc nuw nsw i64 %21 to i32
  %23 = or disjoint i32 %22, -2147483648
  %24 = lshr i128 %2, 96
  %25 = trunc nuw i128 %24 to i32
  %26 = and i32 %25, -2147483648
  %27 = icmp ugt i32 %7, 16510
  br i1 %27, label %28, label %30, !prof !5

28:
  %29 = or disjoint i32 %26, 2139095040
  br label %57

30:
  %31 = add nsw i32 %7, -16256
  %32 = icmp ult i32 %7, 16257
  br i1 %32, label %33, label %43, !prof !5

33:
  %34 = sub nuw nsw i32 16257, %7
  %35 = tail call i32 @llvm.umin.i32(i32 %34, i32 31)
  %36 = lshr i32 %23, %35
  %37 = shl nsw i32 -1, %35
  %38 = xor i32 %37, -1
  %39 = and i32 %22, %38
  %40 = icmp ne i32 %39, 0
  %41 = zext i1 %40 to i32
  %42 = or i32 %36, %41
  br label %43

43:
  %44 = phi i32 [ 1, %33 ], [ %31, %30 ]
  %45 = phi i32 [ %42, %33 ], [ %23, %30 ]
  %46 = lshr i32 %45, 8
  %47 = and i32 %45, 255
  %48 = and i32 %46, 1
  %49 = or i32 %48, %47
  %50 = icmp ugt i32 %49, 128
  %51 = shl nuw nsw i32 %44, 23
  %52 = zext i1 %50 to i32
  %53 = add i32 %26, -8388608
  %54 = add i32 %53, %51
  %55 = add nuw i32 %54, %46
  %56 = add nuw i32 %55, %52
  br label %57

57:
  %58 = phi i32 [ %29, %28 ], [ %56, %43 ]
  %59 = bitcast i32 %58 to float
  br label %60

60:
  %61 = phi float [ %59, %57 ], [ 0x7FF8000000000000, %1 ]
  ret float %61
}

declare i64 @llvm.fshl.i64(i64, i64, i64) #1

declare i32 @llvm.umin.i32(i32, i32) #1

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!"branch_weights", !"expected", i32 1, i32 2000}
