source_filename = "libc/long_double.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local noundef fp128 @fminl(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = fcmp olt fp128 %0, %1
  %4 = fcmp uno fp128 %1, 0xL00000000000000000000000000000000
  %5 = or i1 %3, %4
  %6 = select i1 %5, fp128 %0, fp128 %1
  ret fp128 %6
}

define dso_local noundef fp128 @fmaxl(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = fcmp ogt fp128 %0, %1
  %4 = fcmp uno fp128 %1, 0xL00000000000000000000000000000000
  %5 = or i1 %3, %4
  %6 = select i1 %5, fp128 %0, fp128 %1
  ret fp128 %6
}

define dso_local fp128 @scalbnl(fp128 noundef %0, i32 noundef %1) local_unnamed_addr #1 {
  %3 = bitcast fp128 %0 to i128
  %4 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %5 = bitcast fp128 %4 to i128
  %6 = add nsw i128 %5, -170135991163610696904058773219554885632
  %7 = icmp ult i128 %6, -170135991163610696904058773219554885631
  br i1 %7, label %73, label %8

8:
  %9 = lshr i128 %5, 112
  %10 = trunc nuw nsw i128 %9 to i32
  %11 = icmp eq i32 %10, 0
  %12 = shl i128 %5, 15
  br i1 %11, label %13, label %30, !prof !5

13:
  %14 = icmp ult i128 %12, 18446744073709551616
  br i1 %14, label %20, label %15

15:
  %16 = lshr i128 %12, 64
  %17 = trunc nuw i128 %16 to i64
  %18 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %17, i1 true)
  %19 = trunc nuw nsw i64 %18 to i32
  br label %25

20:
  %21 = trunc nuw i128 %12 to i64
  %22 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %21, i1 true)
  %23 = trunc nuw nsw i64 %22 to i32
  %24 = or disjoint i32 %23, 64
  br label %25

25:
  %26 = phi i32 [ %19, %15 ], [ %24, %20 ]
  %27 = zext nneg i32 %26 to i128
  %28 = shl i128 %12, %27
  %29 = sub nsw i32 1, %26
  br label %32

30:
  %31 = or i128 %12, -170141183460469231731687303715884105728
  br label %32

32:
  %33 = phi i128 [ %28, %25 ], [ %31, %30 ]
  %34 = phi i32 [ %29, %25 ], [ %10, %30 ]
  %35 = tail call i32 @llvm.smin.i32(i32 %1, i32 65532)
  %36 = tail call i32 @llvm.smax.i32(i32 %35, i32 -65532)
  %37 = and i128 %3, -170141183460469231731687303715884105728
  %38 = add nsw i32 %34, %36
  %39 = icmp sgt i32 %38, 32766
  br i1 %39, label %40, label %42, !prof !5

40:
  %41 = or disjoint i128 %37, 170135991163610696904058773219554885632
  br label %70

42:
  %43 = icmp slt i32 %38, 1
  br i1 %43, label %44, label %55, !prof !5

44:
  %45 = sub nsw i32 1, %38
  %46 = tail call i32 @llvm.umin.i32(i32 %45, i32 127)
  %47 = zext nneg i32 %46 to i128
  %48 = lshr i128 %33, %47
  %49 = shl nsw i128 -1, %47
  %50 = xor i128 %49, -1
  %51 = and i128 %33, %50
  %52 = icmp ne i128 %51, 0
  %53 = zext i1 %52 to i128
  %54 = or i128 %48, %53
  br label %55

55:
  %56 = phi i32 [ 1, %44 ], [ %38, %42 ]
  %57 = phi i128 [ %54, %44 ], [ %33, %42 ]
  %58 = lshr i128 %57, 15
  %59 = and i128 %57, 32767
  %60 = and i128 %58, 1
  %61 = or i128 %60, %59
  %62 = icmp ugt i128 %61, 16384
  %63 = add nuw nsw i32 %56, 65535
  %64 = zext nneg i32 %63 to i128
  %65 = shl i128 %64, 112
  %66 = zext i1 %62 to i128
  %67 = or disjoint i128 %58, %37
  %68 = add nuw i128 %67, %65
  %69 = add nuw i128 %68, %66
  br label %70

70:
  %71 = phi i128 [ %69, %55 ], [ %41, %40 ]
  %72 = bitcast i128 %71 to fp128
  br label %73

73:
  %74 = phi fp128 [ %72, %70 ], [ %0, %2 ]
  ret fp128 %74
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

define dso_local fp128 @ldexpl(fp128 noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = tail call fp128 @scalbnl(fp128 noundef %0, i32 noundef %1) #7
  ret fp128 %3
}

define dso_local fp128 @frexpl(fp128 noundef %0, ptr nocapture noundef writeonly %1) local_unnamed_addr #3 {
  %3 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %4 = bitcast fp128 %3 to i128
  %5 = add nsw i128 %4, -170135991163610696904058773219554885632
  %6 = icmp ult i128 %5, -170135991163610696904058773219554885631
  br i1 %6, label %30, label %7

7:
  %8 = lshr i128 %4, 112
  %9 = trunc nuw nsw i128 %8 to i32
  %10 = icmp eq i32 %9, 0
  %11 = shl i128 %4, 15
  br i1 %10, label %12, label %27, !prof !5

12:
  %13 = icmp ult i128 %11, 18446744073709551616
  br i1 %13, label %19, label %14

14:
  %15 = lshr i128 %11, 64
  %16 = trunc nuw i128 %15 to i64
  %17 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %16, i1 true)
  %18 = trunc nuw nsw i64 %17 to i32
  br label %24

19:
  %20 = trunc nuw i128 %11 to i64
  %21 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %20, i1 true)
  %22 = trunc nuw nsw i64 %21 to i32
  %23 = or disjoint i32 %22, 64
  br label %24

24:
  %25 = phi i32 [ %18, %14 ], [ %23, %19 ]
  %26 = sub nsw i32 1, %25
  br label %27

27:
  %28 = phi i32 [ %26, %24 ], [ %9, %7 ]
  %29 = add nsw i32 %28, -16382
  br label %30

30:
  %31 = phi i32 [ %29, %27 ], [ 0, %2 ]
  store i32 %31, ptr %1, align 4, !tbaa !6
  %32 = sub nsw i32 0, %31
  %33 = tail call fp128 @scalbnl(fp128 noundef %0, i32 noundef %32) #7
  ret fp128 %33
}

define dso_local range(i32 2147483647, 2147467265) i32 @ilogbl(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = tail call fp128 @llvm.fabs.f128(fp128 %0)
  %3 = bitcast fp128 %2 to i128
  %4 = add nsw i128 %3, -170135991163610696904058773219554885632
  %5 = icmp ult i128 %4, -170135991163610696904058773219554885631
  br i1 %5, label %6, label %9

6:
  %7 = icmp eq i128 %3, 0
  %8 = select i1 %7, i32 -2147483647, i32 2147483647
  br label %32

9:
  %10 = lshr i128 %3, 112
  %11 = trunc nuw nsw i128 %10 to i32
  %12 = icmp eq i32 %11, 0
  %13 = shl i128 %3, 15
  br i1 %12, label %14, label %29, !prof !5

14:
  %15 = icmp ult i128 %13, 18446744073709551616
  br i1 %15, label %21, label %16

16:
  %17 = lshr i128 %13, 64
  %18 = trunc nuw i128 %17 to i64
  %19 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %18, i1 true)
  %20 = trunc nuw nsw i64 %19 to i32
  br label %26

21:
  %22 = trunc nuw i128 %13 to i64
  %23 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %22, i1 true)
  %24 = trunc nuw nsw i64 %23 to i32
  %25 = or disjoint i32 %24, 64
  br label %26

26:
  %27 = phi i32 [ %20, %16 ], [ %25, %21 ]
  %28 = sub nsw i32 1, %27
  br label %29

29:
  %30 = phi i32 [ %28, %26 ], [ %11, %9 ]
  %31 = add nsw i32 %30, -16383
  br label %32

32:
  %33 = phi i32 [ %8, %6 ], [ %31, %29 ]
  ret i32 %33
}

define dso_local void @__multc3(ptr dead_on_unwind noalias nocapture writable writeonly sret({ fp128, fp128 }) align 16 %0, fp128 noundef %1, fp128 noundef %2, fp128 noundef %3, fp128 noundef %4) local_unnamed_addr #4 {
  %6 = fmul fp128 %1, %3
  %7 = fmul fp128 %2, %4
  %8 = fmul fp128 %1, %4
  %9 = fmul fp128 %2, %3
  %10 = fsub fp128 %6, %7
  %11 = fadd fp128 %9, %8
  %12 = fcmp uno fp128 %10, 0xL00000000000000000000000000000000
  %13 = fcmp uno fp128 %11, 0xL00000000000000000000000000000000
  %14 = and i1 %12, %13
  br i1 %14, label %15, label %86

15:
  %16 = tail call fp128 @llvm.fabs.f128(fp128 %1)
  %17 = fcmp oeq fp128 %16, 0xL00000000000000007FFF000000000000
  br i1 %17, label %21, label %18

18:
  %19 = tail call fp128 @llvm.fabs.f128(fp128 %2)
  %20 = fcmp oeq fp128 %19, 0xL00000000000000007FFF000000000000
  br label %21

21:
  %22 = phi i1 [ true, %15 ], [ %20, %18 ]
  %23 = tail call fp128 @llvm.fabs.f128(fp128 %3)
  %24 = fcmp oeq fp128 %23, 0xL00000000000000007FFF000000000000
  br i1 %24, label %28, label %25

25:
  %26 = tail call fp128 @llvm.fabs.f128(fp128 %4)
  %27 = fcmp oeq fp128 %26, 0xL00000000000000007FFF000000000000
  br label %28

28:
  %29 = phi i1 [ true, %21 ], [ %27, %25 ]
  %30 = tail call fp128 @llvm.fabs.f128(fp128 %6)
  %31 = fcmp oeq fp128 %30, 0xL00000000000000007FFF000000000000
  %32 = tail call fp128 @llvm.fabs.f128(fp128 %7)
  %33 = fcmp oeq fp128 %32, 0xL00000000000000007FFF000000000000
  %34 = or i1 %31, %33
  %35 = tail call fp128 @llvm.fabs.f128(fp128 %8)
  %36 = fcmp oeq fp128 %35, 0xL00000000000000007FFF000000000000
  %37 = or i1 %36, %34
  %38 = tail call fp128 @llvm.fabs.f128(fp128 %9)
  %39 = fcmp oeq fp128 %38, 0xL00000000000000007FFF000000000000
  %40 = or i1 %39, %37
  %41 = or i1 %40, %29
  %42 = or i1 %22, %41
  br i1 %42, label %43, label %86

43:
  br i1 %22, label %44, label %51

44:
  %45 = uitofp i1 %17 to fp128
  %46 = tail call noundef fp128 @llvm.copysign.f128(fp128 %45, fp128 %1)
  %47 = tail call fp128 @llvm.fabs.f128(fp128 %2)
  %48 = fcmp oeq fp128 %47, 0xL00000000000000007FFF000000000000
  %49 = uitofp i1 %48 to fp128
  %50 = tail call noundef fp128 @llvm.copysign.f128(fp128 %49, fp128 %2)
  br label %58

51:
  %52 = fcmp uno fp128 %1, 0xL00000000000000000000000000000000
  %53 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %1)
  %54 = select i1 %52, fp128 %53, fp128 %1
  %55 = fcmp uno fp128 %2, 0xL00000000000000000000000000000000
  %56 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %2)
  %57 = select i1 %55, fp128 %56, fp128 %2
  br label %58

58:
  %59 = phi fp128 [ %46, %44 ], [ %54, %51 ]
  %60 = phi fp128 [ %50, %44 ], [ %57, %51 ]
  br i1 %29, label %61, label %68

61:
  %62 = uitofp i1 %24 to fp128
  %63 = tail call noundef fp128 @llvm.copysign.f128(fp128 %62, fp128 %3)
  %64 = tail call fp128 @llvm.fabs.f128(fp128 %4)
  %65 = fcmp oeq fp128 %64, 0xL00000000000000007FFF000000000000
  %66 = uitofp i1 %65 to fp128
  %67 = tail call noundef fp128 @llvm.copysign.f128(fp128 %66, fp128 %4)
  br label %75

68:
  %69 = fcmp uno fp128 %3, 0xL00000000000000000000000000000000
  %70 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %3)
  %71 = select i1 %69, fp128 %70, fp128 %3
  %72 = fcmp uno fp128 %4, 0xL00000000000000000000000000000000
  %73 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000000000000000000000, fp128 %4)
  %74 = select i1 %72, fp128 %73, fp128 %4
  br label %75

75:
  %76 = phi fp128 [ %63, %61 ], [ %71, %68 ]
  %77 = phi fp128 [ %67, %61 ], [ %74, %68 ]
  %78 = fmul fp128 %59, %76
  %79 = fmul fp128 %60, %77
  %80 = fsub fp128 %78, %79
  %81 = fmul fp128 %59, %77
  %82 = fmul fp128 %60, %76
  %83 = fadd fp128 %82, %81
  %84 = fmul fp128 %80, 0xL00000000000000007FFF000000000000
  %85 = fmul fp128 %83, 0xL00000000000000007FFF000000000000
  br label %86

86:
  %87 = phi fp128 [ %84, %75 ], [ %10, %5 ], [ %10, %28 ]
  %88 = phi fp128 [ %85, %75 ], [ %11, %5 ], [ %11, %28 ]
  %89 = getelementptr inbounds i8, ptr %0, i32 16
  store fp128 %87, ptr %0, align 16
  store fp128 %88, ptr %89, align 16
  ret void
}

define dso_local void @__divtc3(ptr dead_on_unwind noalias nocapture writable writeonly sret({ fp128, fp128 }) align 16 %0, fp128 noundef %1, fp128 noundef %2, fp128 noundef %3, fp128 noundef %4) local_unnamed_addr #4 {
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6) #8
  %7 = tail call fp128 @llvm.fabs.f128(fp128 %3)
  %8 = tail call fp128 @llvm.fabs.f128(fp128 %4)
  %9 = fcmp ogt fp128 %7, %8
  %10 = fcmp uno fp128 %4, 0xL00000000000000000000000000000000
  %11 = or i1 %10, %9
  %12 = select i1 %11, fp128 %7, fp128 %8
  %13 = call fp128 @frexpl(fp128 noundef %12, ptr noundef nonnull %6) #7
  %14 = load i32, ptr %6, align 4, !tbaa !6
  %15 = sub nsw i32 0, %14
  %16 = tail call fp128 @scalbnl(fp128 noundef %3, i32 noundef %15) #7
  %17 = tail call fp128 @scalbnl(fp128 noundef %4, i32 noundef %15) #7
  %18 = fmul fp128 %16, %16
  %19 = fmul fp128 %17, %17
  %20 = fadd fp128 %18, %19
  %21 = fmul fp128 %16, %1
  %22 = fmul fp128 %17, %2
  %23 = fadd fp128 %21, %22
  %24 = fdiv fp128 %23, %20
  %25 = tail call fp128 @scalbnl(fp128 noundef %24, i32 noundef %15) #7
  %26 = fmul fp128 %16, %2
  %27 = fmul fp128 %17, %1
  %28 = fsub fp128 %26, %27
  %29 = fdiv fp128 %28, %20
  %30 = tail call fp128 @scalbnl(fp128 noundef %29, i32 noundef %15) #7
  %31 = fcmp uno fp128 %25, 0xL00000000000000000000000000000000
  %32 = fcmp uno fp128 %30, 0xL00000000000000000000000000000000
  %33 = select i1 %31, i1 %32, i1 false
  br i1 %33, label %34, label %92

34:
  %35 = fcmp oeq fp128 %20, 0xL00000000000000000000000000000000
  br i1 %35, label %36, label %44

36:
  %37 = fcmp uno fp128 %1, 0xL00000000000000000000000000000000
  %38 = fcmp uno fp128 %2, 0xL00000000000000000000000000000000
  %39 = and i1 %37, %38
  br i1 %39, label %44, label %40

40:
  %41 = tail call fp128 @llvm.copysign.f128(fp128 0xL00000000000000007FFF000000000000, fp128 %16)
  %42 = fmul fp128 %41, %1
  %43 = fmul fp128 %41, %2
  br label %92

44:
  %45 = tail call fp128 @llvm.fabs.f128(fp128 %1)
  %46 = fcmp oeq fp128 %45, 0xL00000000000000007FFF000000000000
  %47 = tail call fp128 @llvm.fabs.f128(fp128 %2)
  %48 = fcmp oeq fp128 %47, 0xL00000000000000007FFF000000000000
  %49 = or i1 %46, %48
  %50 = xor i1 %49, true
  %51 = tail call fp128 @llvm.fabs.f128(fp128 %16)
  %52 = fcmp ueq fp128 %51, 0xL00000000000000007FFF000000000000
  %53 = or i1 %52, %50
  %54 = tail call fp128 @llvm.fabs.f128(fp128 %17)
  %55 = fcmp ueq fp128 %54, 0xL00000000000000007FFF000000000000
  %56 = or i1 %53, %55
  br i1 %56, label %70, label %57

57:
  %58 = uitofp i1 %46 to fp128
  %59 = tail call noundef fp128 @llvm.copysign.f128(fp128 %58, fp128 %1)
  %60 = uitofp i1 %48 to fp128
  %61 = tail call noundef fp128 @llvm.copysign.f128(fp128 %60, fp128 %2)
  %62 = fmul fp128 %59, %16
  %63 = fmul fp128 %61, %17
  %64 = fadd fp128 %62, %63
  %65 = fmul fp128 %61, %16
  %66 = fmul fp128 %59, %17
  %67 = fsub fp128 %65, %66
  %68 = fmul fp128 %64, 0xL00000000000000007FFF000000000000
  %69 = fmul fp128 %67, 0xL00000000000000007FFF000000000000
  br label %92

70:
  %71 = fcmp oeq fp128 %51, 0xL00000000000000007FFF000000000000
  %72 = fcmp oeq fp128 %54, 0xL00000000000000007FFF000000000000
  %73 = or i1 %71, %72
  %74 = xor i1 %73, true
  %75 = fcmp ueq fp128 %45, 0xL00000000000000007FFF000000000000
  %76 = or i1 %75, %74
  %77 = fcmp ueq fp128 %47, 0xL00000000000000007FFF000000000000
  %78 = or i1 %77, %76
  br i1 %78, label %92, label %79

79:
  %80 = uitofp i1 %71 to fp128
  %81 = tail call noundef fp128 @llvm.copysign.f128(fp128 %80, fp128 %16)
  %82 = uitofp i1 %72 to fp128
  %83 = tail call noundef fp128 @llvm.copysign.f128(fp128 %82, fp128 %17)
  %84 = fmul fp128 %81, %1
  %85 = fmul fp128 %83, %2
  %86 = fadd fp128 %84, %85
  %87 = fmul fp128 %81, %2
  %88 = fmul fp128 %83, %1
  %89 = fsub fp128 %87, %88
  %90 = fmul fp128 %86, 0xL00000000000000000000000000000000
  %91 = fmul fp128 %89, 0xL00000000000000000000000000000000
  br label %92

92:
  %93 = phi fp128 [ %90, %79 ], [ %68, %57 ], [ %42, %40 ], [ %25, %5 ], [ %25, %70 ]
  %94 = phi fp128 [ %91, %79 ], [ %69, %57 ], [ %43, %40 ], [ %30, %5 ], [ %30, %70 ]
  %95 = getelementptr inbounds i8, ptr %0, i32 16
  store fp128 %93, ptr %0, align 16
  store fp128 %94, ptr %95, align 16
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6) #8
  ret void
}

declare fp128 @llvm.fabs.f128(fp128) #5

declare fp128 @llvm.copysign.f128(fp128, fp128) #5

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #5

declare i32 @llvm.smin.i32(i32, i32) #6

declare i32 @llvm.smax.i32(i32, i32) #6

declare i32 @llvm.umin.i32(i32, i32) #6

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!6 = !{!7, !7, i64 0}
!7 = !{!"int", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C/C++ TBAA"}
