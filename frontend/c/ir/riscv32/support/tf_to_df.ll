source_filename = "support/tf_to_df.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local double @__trunctfdf2(fp128 noundef %0) local_unnamed_addr #0 {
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
  br i1 %14, label %59, label %15, !prof !5

15:
  %16 = lshr i64 %9, 1
  %17 = and i64 %9, 1
  %18 = or i64 %17, %10
  %19 = icmp ne i64 %18, 0
  %20 = zext i1 %19 to i64
  %21 = or i64 %16, %20
  %22 = or disjoint i64 %21, -9223372036854775808
  %23 = and i64 %4, -9223372036854775808
  %24 = icmp ugt i32 %7, 17406
  br i1 %24, label %25, label %27, !prof !5

25:
  %26 = or disjoint i64 %23, 9218868437227405312
  br label %56

27:
  %28 = add nsw i32 %7, -15360
  %29 = icmp ult i32 %7, 15361
  br i1 %29, label %30, label %41, !prof !5

30:
  %31 = sub nuw nsw i32 15361, %7
  %32 = tail call i32 @llvm.umin.i32(i32 %31, i32 63)
  %33 = zext nneg i32 %32 to i64
  %34 = lshr i64 %22, %33
  %35 = shl nsw i64 -1, %33
  %36 = xor i64 %35, -1
  %37 = and i64 %21, %36
  %38 = icmp ne i64 %37, 0
  %39 = zext i1 %38 to i64
  %40 = or i64 %34, %39
  br label %41

41:
  %42 = phi i32 [ 1, %30 ], [ %28, %27 ]
  %43 = phi i64 [ %40, %30 ], [ %22, %27 ]
  %44 = lshr i64 %43, 11
  %45 = and i64 %43, 2047
  %46 = and i64 %44, 1
  %47 = or i64 %46, %45
  %48 = icmp ugt i64 %47, 1024
  %49 = add nuw nsw i32 %42, 4095
  %50 = zext nneg i32 %49 to i64
  %51 = shl i64 %50, 52
  %52 = zext i1 %48 to i64
  %53 = or disjoint i64 %44, %23
  %54 = add nuw i64 %53, %51
  %55 = add nuw i64 %54, %52
  br label %56

56:
  %57 = phi i64 [ %26, %25 ], [ %55, %41 ]
  %58 = bitcast i64 %57 to double
  br label %59

59:
  %60 = phi double [ %58, %56 ], [ 0x7FF8000000000000, %1 ]
  ret double %60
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
