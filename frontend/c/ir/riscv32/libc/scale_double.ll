source_filename = "libc/scale_double.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local double @frexp(double noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #0 {
  store i32 0, ptr %1, align 4, !tbaa !5
  %3 = bitcast double %0 to i64
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = add nsw i64 %5, -9218868437227405312
  %7 = icmp ult i64 %6, -9218868437227405311
  br i1 %7, label %36, label %8

8:
  %9 = lshr i64 %3, 52
  %10 = trunc nuw nsw i64 %9 to i32
  %11 = and i32 %10, 2047
  %12 = icmp eq i32 %11, 0
  %13 = shl i64 %3, 11
  br i1 %12, label %14, label %19, !prof !9

14:
  %15 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %13, i1 true)
  %16 = trunc nuw nsw i64 %15 to i32
  %17 = shl i64 %13, %15
  %18 = sub nsw i32 1, %16
  br label %21

19:
  %20 = or i64 %13, -9223372036854775808
  br label %21

21:
  %22 = phi i64 [ %17, %14 ], [ %20, %19 ]
  %23 = phi i32 [ %18, %14 ], [ %11, %19 ]
  %24 = add nsw i32 %23, -1022
  store i32 %24, ptr %1, align 4, !tbaa !5
  %25 = and i64 %3, -9223372036854775808
  %26 = lshr i64 %22, 11
  %27 = and i64 %22, 2047
  %28 = and i64 %26, 1
  %29 = or i64 %28, %27
  %30 = icmp ugt i64 %29, 1024
  %31 = zext i1 %30 to i64
  %32 = or disjoint i64 %25, 4598175219545276416
  %33 = add nuw nsw i64 %32, %26
  %34 = add nuw nsw i64 %33, %31
  %35 = bitcast i64 %34 to double
  br label %36

36:
  %37 = phi double [ %35, %21 ], [ %0, %2 ]
  ret double %37
}

define dso_local range(i32 2147483647, 2147482625) i32 @ilogb(double noundef %0) local_unnamed_addr #1 {
  %2 = tail call double @llvm.fabs.f64(double %0)
  %3 = bitcast double %2 to i64
  %4 = add nsw i64 %3, -9218868437227405312
  %5 = icmp ult i64 %4, -9218868437227405311
  br i1 %5, label %6, label %9

6:
  %7 = icmp eq i64 %3, 0
  %8 = select i1 %7, i32 -2147483647, i32 2147483647
  br label %23

9:
  %10 = bitcast double %0 to i64
  %11 = lshr i64 %10, 52
  %12 = trunc nuw nsw i64 %11 to i32
  %13 = and i32 %12, 2047
  %14 = icmp eq i32 %13, 0
  br i1 %14, label %15, label %20, !prof !9

15:
  %16 = shl i64 %10, 11
  %17 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %16, i1 true)
  %18 = trunc nuw nsw i64 %17 to i32
  %19 = sub nsw i32 1, %18
  br label %20

20:
  %21 = phi i32 [ %19, %15 ], [ %13, %9 ]
  %22 = add nsw i32 %21, -1023
  br label %23

23:
  %24 = phi i32 [ %8, %6 ], [ %22, %20 ]
  ret i32 %24
}

define dso_local double @logb(double noundef %0) local_unnamed_addr #1 {
  %2 = bitcast double %0 to i64
  %3 = tail call double @llvm.fabs.f64(double %0)
  %4 = bitcast double %3 to i64
  %5 = add nsw i64 %4, -9218868437227405312
  %6 = icmp ult i64 %5, -9218868437227405311
  br i1 %6, label %21, label %7

7:
  %8 = lshr i64 %2, 52
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = and i32 %9, 2047
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %17, !prof !9

12:
  %13 = shl i64 %2, 11
  %14 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %13, i1 true)
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = sub nsw i32 1, %15
  br label %17

17:
  %18 = phi i32 [ %16, %12 ], [ %10, %7 ]
  %19 = add nsw i32 %18, -1023
  %20 = sitofp i32 %19 to double
  br label %25

21:
  %22 = icmp eq i64 %4, 0
  %23 = fmul double %0, %0
  %24 = select i1 %22, double 0xFFF0000000000000, double %23
  br label %25

25:
  %26 = phi double [ %20, %17 ], [ %24, %21 ]
  ret double %26
}

define dso_local double @scalbn(double noundef %0, i32 noundef %1) local_unnamed_addr #1 {
  %3 = bitcast double %0 to i64
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = add nsw i64 %5, -9218868437227405312
  %7 = icmp ult i64 %6, -9218868437227405311
  br i1 %7, label %62, label %8

8:
  %9 = tail call i32 @llvm.smax.i32(i32 %1, i32 -4092)
  %10 = tail call i32 @llvm.smin.i32(i32 %9, i32 4092)
  %11 = lshr i64 %3, 52
  %12 = trunc nuw nsw i64 %11 to i32
  %13 = and i32 %12, 2047
  %14 = icmp eq i32 %13, 0
  %15 = shl i64 %3, 11
  br i1 %14, label %16, label %21, !prof !9

16:
  %17 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %15, i1 true)
  %18 = trunc nuw nsw i64 %17 to i32
  %19 = shl i64 %15, %17
  %20 = sub nsw i32 1, %18
  br label %23

21:
  %22 = or i64 %15, -9223372036854775808
  br label %23

23:
  %24 = phi i64 [ %19, %16 ], [ %22, %21 ]
  %25 = phi i32 [ %20, %16 ], [ %13, %21 ]
  %26 = and i64 %3, -9223372036854775808
  %27 = add nsw i32 %25, %10
  %28 = icmp sgt i32 %27, 2046
  br i1 %28, label %29, label %31, !prof !9

29:
  %30 = or disjoint i64 %26, 9218868437227405312
  br label %59

31:
  %32 = icmp slt i32 %27, 1
  br i1 %32, label %33, label %44, !prof !9

33:
  %34 = sub nsw i32 1, %27
  %35 = tail call i32 @llvm.umin.i32(i32 %34, i32 63)
  %36 = zext nneg i32 %35 to i64
  %37 = lshr i64 %24, %36
  %38 = shl nsw i64 -1, %36
  %39 = xor i64 %38, -1
  %40 = and i64 %24, %39
  %41 = icmp ne i64 %40, 0
  %42 = zext i1 %41 to i64
  %43 = or i64 %37, %42
  br label %44

44:
  %45 = phi i32 [ 1, %33 ], [ %27, %31 ]
  %46 = phi i64 [ %43, %33 ], [ %24, %31 ]
  %47 = lshr i64 %46, 11
  %48 = and i64 %46, 2047
  %49 = and i64 %47, 1
  %50 = or i64 %49, %48
  %51 = icmp ugt i64 %50, 1024
  %52 = add nuw nsw i32 %45, 4095
  %53 = zext nneg i32 %52 to i64
  %54 = shl i64 %53, 52
  %55 = zext i1 %51 to i64
  %56 = or disjoint i64 %47, %26
  %57 = add nuw i64 %56, %54
  %58 = add nuw i64 %57, %55
  br label %59

59:
  %60 = phi i64 [ %30, %29 ], [ %58, %44 ]
  %61 = bitcast i64 %60 to double
  br label %62

62:
  %63 = phi double [ %61, %59 ], [ %0, %2 ]
  ret double %63
}

define dso_local double @ldexp(double noundef %0, i32 noundef %1) local_unnamed_addr #1 {
  %3 = bitcast double %0 to i64
  %4 = tail call double @llvm.fabs.f64(double %0)
  %5 = bitcast double %4 to i64
  %6 = add nsw i64 %5, -9218868437227405312
  %7 = icmp ult i64 %6, -9218868437227405311
  br i1 %7, label %62, label %8

8:
  %9 = tail call i32 @llvm.smax.i32(i32 %1, i32 -4092)
  %10 = tail call i32 @llvm.smin.i32(i32 %9, i32 4092)
  %11 = lshr i64 %3, 52
  %12 = trunc nuw nsw i64 %11 to i32
  %13 = and i32 %12, 2047
  %14 = icmp eq i32 %13, 0
  %15 = shl i64 %3, 11
  br i1 %14, label %16, label %21, !prof !9

16:
  %17 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %15, i1 true)
  %18 = trunc nuw nsw i64 %17 to i32
  %19 = shl i64 %15, %17
  %20 = sub nsw i32 1, %18
  br label %23

21:
  %22 = or i64 %15, -9223372036854775808
  br label %23

23:
  %24 = phi i64 [ %19, %16 ], [ %22, %21 ]
  %25 = phi i32 [ %20, %16 ], [ %13, %21 ]
  %26 = and i64 %3, -9223372036854775808
  %27 = add nsw i32 %25, %10
  %28 = icmp sgt i32 %27, 2046
  br i1 %28, label %29, label %31, !prof !9

29:
  %30 = or disjoint i64 %26, 9218868437227405312
  br label %59

31:
  %32 = icmp slt i32 %27, 1
  br i1 %32, label %33, label %44, !prof !9

33:
  %34 = sub nsw i32 1, %27
  %35 = tail call i32 @llvm.umin.i32(i32 %34, i32 63)
  %36 = zext nneg i32 %35 to i64
  %37 = lshr i64 %24, %36
  %38 = shl nsw i64 -1, %36
  %39 = xor i64 %38, -1
  %40 = and i64 %24, %39
  %41 = icmp ne i64 %40, 0
  %42 = zext i1 %41 to i64
  %43 = or i64 %37, %42
  br label %44

44:
  %45 = phi i32 [ 1, %33 ], [ %27, %31 ]
  %46 = phi i64 [ %43, %33 ], [ %24, %31 ]
  %47 = lshr i64 %46, 11
  %48 = and i64 %46, 2047
  %49 = and i64 %47, 1
  %50 = or i64 %49, %48
  %51 = icmp ugt i64 %50, 1024
  %52 = add nuw nsw i32 %45, 4095
  %53 = zext nneg i32 %52 to i64
  %54 = shl i64 %53, 52
  %55 = zext i1 %51 to i64
  %56 = or disjoint i64 %47, %26
  %57 = add nuw i64 %56, %54
  %58 = add nuw i64 %57, %55
  br label %59

59:
  %60 = phi i64 [ %30, %29 ], [ %58, %44 ]
  %61 = bitcast i64 %60 to double
  br label %62

62:
  %63 = phi double [ %61, %59 ], [ %0, %2 ]
  ret double %63
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2

declare i32 @llvm.smax.i32(i32, i32) #3

declare i32 @llvm.smin.i32(i32, i32) #3

declare i32 @llvm.umin.i32(i32, i32) #3

declare double @llvm.fabs.f64(double) #3

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"int", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!"branch_weights", !"expected", i32 1, i32 2000}
