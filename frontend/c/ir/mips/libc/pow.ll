source_filename = "libc/pow.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.pair = type { double, double }

define dso_local double @pow(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = fcmp oeq double %1, 0.000000e+00
  %6 = fcmp oeq double %0, 1.000000e+00
  %7 = or i1 %6, %5
  br i1 %7, label %62, label %8

8:
  %9 = fcmp uno double %0, %1
  br i1 %9, label %10, label %12

10:
  %11 = fadd double %0, %1
  br label %62

12:
  %13 = bitcast double %0 to i64
  %14 = icmp slt i64 %13, 0
  br i1 %14, label %15, label %24

15:
  %16 = tail call double @trunc(double noundef %1) #5
  %17 = fcmp une double %16, %1
  br i1 %17, label %22, label %18

18:
  %19 = fmul double %1, 5.000000e-01
  %20 = tail call double @trunc(double noundef %19) #5
  %21 = fcmp une double %20, %19
  br label %24

22:
  %23 = tail call i1 @llvm.is.fpclass.f64(double %0, i32 27)
  br i1 %23, label %62, label %24

24:
  %25 = phi i1 [ false, %22 ], [ false, %12 ], [ %21, %18 ]
  %26 = tail call double @llvm.fabs.f64(double %0)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  %27 = fcmp oeq double %26, 1.000000e+00
  br i1 %27, label %58, label %28

28:
  %29 = tail call i1 @llvm.is.fpclass.f64(double %0, i32 612)
  %30 = tail call double @llvm.fabs.f64(double %1)
  %31 = fcmp ogt double %30, 0x4450000000000000
  %32 = or i1 %29, %31
  br i1 %32, label %33, label %38

33:
  %34 = fcmp ogt double %26, 1.000000e+00
  %35 = fcmp ule double %1, 0.000000e+00
  %36 = xor i1 %34, %35
  %37 = select i1 %36, double 0x7FF0000000000000, double 0.000000e+00
  br label %58

38:
  call void @__mdlc_precise_log(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, double noundef %26) #5
  %39 = bitcast double %1 to i64
  %40 = lshr i64 %39, 32
  %41 = trunc nuw i64 %40 to i32
  %42 = trunc i64 %39 to i32
  %43 = load i32, ptr %4, align 8
  %44 = getelementptr inbounds i8, ptr %4, i32 4
  %45 = load i32, ptr %44, align 4
  %46 = getelementptr inbounds i8, ptr %4, i32 8
  %47 = load i32, ptr %46, align 8
  %48 = getelementptr inbounds i8, ptr %4, i32 12
  %49 = load i32, ptr %48, align 4
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 undef, i32 inreg %41, i32 inreg %42, i32 inreg 0, i32 inreg 0, i32 inreg %43, i32 inreg %45, i32 inreg %47, i32 inreg %49) #5
  %50 = load i32, ptr %3, align 8
  %51 = getelementptr inbounds i8, ptr %3, i32 4
  %52 = load i32, ptr %51, align 4
  %53 = getelementptr inbounds i8, ptr %3, i32 8
  %54 = load i32, ptr %53, align 8
  %55 = getelementptr inbounds i8, ptr %3, i32 12
  %56 = load i32, ptr %55, align 4
  %57 = call double @__mdlc_exp(i32 inreg %50, i32 inreg %52, i32 inreg %54, i32 inreg %56) #5
  br label %58

58:
  %59 = phi double [ %37, %33 ], [ %57, %38 ], [ 1.000000e+00, %24 ]
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  %60 = fneg double %59
  %61 = select i1 %25, double %60, double %59
  br label %62

62:
  %63 = phi double [ %11, %10 ], [ 1.000000e+00, %2 ], [ %61, %58 ], [ 0x7FFC000000000000, %22 ]
  ret double %63
}

declare dso_local double @trunc(double noundef) local_unnamed_addr #1

declare double @llvm.fabs.f64(double) #2

declare dso_local double @__mdlc_exp(i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #1

declare dso_local void @__mdlc_precise_log(ptr dead_on_unwind writable sret(%struct.pair) align 8, double noundef) local_unnamed_addr #1

declare dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #1

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #3

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #4

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #4

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
