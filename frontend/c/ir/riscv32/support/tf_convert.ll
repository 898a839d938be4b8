source_filename = "support/tf_convert.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local fp128 @__floatunditf(i64 noundef %0) local_unnamed_addr #0 {
  %2 = alloca i128, align 16
  call fastcc void @scaled(ptr dead_on_unwind nonnull writable sret(i128) align 8 %2, i1 noundef zeroext false, i64 noundef %0, i32 noundef 0) #4
  %3 = load fp128, ptr %2, align 16, !tbaa !5
  ret fp128 %3
}

define internal fastcc void @scaled(ptr dead_on_unwind noalias nocapture writable writeonly sret(i128) align 8 %0, i1 noundef zeroext %1, i64 noundef %2, i32 noundef %3) unnamed_addr #1 {
  %5 = select i1 %1, i128 -170141183460469231731687303715884105728, i128 0
  %6 = icmp eq i64 %2, 0
  br i1 %6, label %19, label %7

7:
  %8 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %2, i1 true)
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = shl i64 %2, %8
  %11 = zext i64 %10 to i128
  %12 = shl nuw nsw i128 %11, 49
  %13 = add i32 %3, 16445
  %14 = sub i32 %13, %9
  %15 = zext i32 %14 to i128
  %16 = shl i128 %15, 112
  %17 = or disjoint i128 %12, %5
  %18 = add i128 %17, %16
  br label %19

19:
  %20 = phi i128 [ %18, %7 ], [ %5, %4 ]
  store i128 %20, ptr %0, align 8, !tbaa !5
  ret void
}

define dso_local fp128 @__floatditf(i64 noundef %0) local_unnamed_addr #0 {
  %2 = alloca i128, align 16
  %3 = icmp slt i64 %0, 0
  %4 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  call fastcc void @scaled(ptr dead_on_unwind nonnull writable sret(i128) align 8 %2, i1 noundef zeroext %3, i64 noundef %4, i32 noundef 0) #4
  %5 = load fp128, ptr %2, align 16, !tbaa !5
  ret fp128 %5
}

define dso_local fp128 @__extenddftf2(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca i128, align 16
  %3 = alloca i128, align 16
  %4 = bitcast double %0 to i64
  %5 = and i64 %4, 4503599627370495
  %6 = lshr i64 %4, 52
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = and i32 %7, 2047
  switch i32 %8, label %19 [
    i32 2047, label %9
    i32 0, label %16
  ]

9:
  %10 = icmp eq i64 %5, 0
  %11 = zext i64 %4 to i128
  %12 = shl nuw i128 %11, 64
  %13 = or i128 %12, 170135991163610696904058773219554885632
  %14 = bitcast i128 %13 to fp128
  %15 = select i1 %10, fp128 %14, fp128 0xL00000000000000007FFF800000000000
  br label %24

16:
  %17 = icmp slt i64 %4, 0
  call fastcc void @scaled(ptr dead_on_unwind nonnull writable sret(i128) align 8 %2, i1 noundef zeroext %17, i64 noundef %5, i32 noundef -1074) #4
  %18 = load fp128, ptr %2, align 16, !tbaa !5
  br label %24

19:
  %20 = icmp slt i64 %4, 0
  %21 = or disjoint i64 %5, 4503599627370496
  %22 = add nsw i32 %8, -1075
  call fastcc void @scaled(ptr dead_on_unwind nonnull writable sret(i128) align 8 %3, i1 noundef zeroext %20, i64 noundef %21, i32 noundef %22) #4
  %23 = load fp128, ptr %3, align 16, !tbaa !5
  br label %24

24:
  %25 = phi fp128 [ %15, %9 ], [ %18, %16 ], [ %23, %19 ]
  ret fp128 %25
}

define dso_local i64 @__fixtfdi(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = lshr i128 %2, 112
  %4 = trunc nuw nsw i128 %3 to i32
  %5 = and i32 %4, 32767
  %6 = icmp ugt i32 %5, 16445
  br i1 %6, label %7, label %10

7:
  %8 = icmp slt i128 %2, -5192296858534827628530496329220095
  %9 = select i1 %8, i64 -9223372036854775808, i64 9223372036854775807
  br label %32

10:
  %11 = icmp sgt i128 %2, -1
  %12 = icmp ult i32 %5, 16383
  br i1 %11, label %24, label %13

13:
  br i1 %12, label %21, label %14

14:
  %15 = sub nuw nsw i32 16446, %5
  %16 = lshr i128 %2, 49
  %17 = trunc i128 %16 to i64
  %18 = or i64 %17, -9223372036854775808
  %19 = zext nneg i32 %15 to i64
  %20 = lshr i64 %18, %19
  br label %21

21:
  %22 = phi i64 [ %20, %14 ], [ 0, %13 ]
  %23 = sub nsw i64 0, %22
  br label %32

24:
  br i1 %12, label %32, label %25

25:
  %26 = sub nuw nsw i32 16446, %5
  %27 = lshr i128 %2, 49
  %28 = trunc i128 %27 to i64
  %29 = or i64 %28, -9223372036854775808
  %30 = zext nneg i32 %26 to i64
  %31 = lshr i64 %29, %30
  br label %32

32:
  %33 = phi i64 [ %9, %7 ], [ %23, %21 ], [ %31, %25 ], [ 0, %24 ]
  ret i64 %33
}

define dso_local i64 @__fixunstfdi(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = bitcast fp128 %0 to i128
  %3 = icmp slt i128 %2, -5192296858534827628530496329220095
  br i1 %3, label %18, label %4

4:
  %5 = lshr i128 %2, 112
  %6 = trunc nuw nsw i128 %5 to i32
  %7 = and i32 %6, 32767
  %8 = icmp ugt i32 %7, 16446
  br i1 %8, label %18, label %9

9:
  %10 = icmp ult i32 %7, 16383
  br i1 %10, label %18, label %11

11:
  %12 = sub nuw nsw i32 16446, %7
  %13 = lshr i128 %2, 49
  %14 = trunc i128 %13 to i64
  %15 = or i64 %14, -9223372036854775808
  %16 = zext nneg i32 %12 to i64
  %17 = lshr i64 %15, %16
  br label %18

18:
  %19 = phi i64 [ 0, %1 ], [ -1, %4 ], [ %17, %11 ], [ 0, %9 ]
  ret i64 %19
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2

declare i64 @llvm.abs.i64(i64, i1 immarg) #3

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noimplicitfloat noinline norecurse nosync nounwind willreturn memory(argmem: write) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin noimplicitfloat "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"_BitInt(128)", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
