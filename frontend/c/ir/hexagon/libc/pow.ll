source_filename = "libc/pow.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.pair = type { double, double }

define dso_local double @pow(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = fcmp oeq double %1, 0.000000e+00
  %7 = fcmp oeq double %0, 1.000000e+00
  %8 = or i1 %7, %6
  br i1 %8, label %46, label %9

9:
  %10 = fcmp uno double %0, %1
  br i1 %10, label %11, label %13

11:
  %12 = fadd double %0, %1
  br label %46

13:
  %14 = bitcast double %0 to i64
  %15 = icmp slt i64 %14, 0
  br i1 %15, label %16, label %25

16:
  %17 = tail call double @trunc(double noundef %1) #5
  %18 = fcmp une double %17, %1
  br i1 %18, label %23, label %19

19:
  %20 = fmul double %1, 5.000000e-01
  %21 = tail call double @trunc(double noundef %20) #5
  %22 = fcmp une double %21, %20
  br label %25

23:
  %24 = tail call i1 @llvm.is.fpclass.f64(double %0, i32 27)
  br i1 %24, label %46, label %25

25:
  %26 = phi i1 [ false, %23 ], [ false, %13 ], [ %22, %19 ]
  %27 = tail call double @llvm.fabs.f64(double %0)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %5)
  %28 = fcmp oeq double %27, 1.000000e+00
  br i1 %28, label %42, label %29

29:
  %30 = tail call i1 @llvm.is.fpclass.f64(double %0, i32 612)
  %31 = tail call double @llvm.fabs.f64(double %1)
  %32 = fcmp ogt double %31, 0x4450000000000000
  %33 = or i1 %30, %32
  br i1 %33, label %34, label %39

34:
  %35 = fcmp ogt double %27, 1.000000e+00
  %36 = fcmp ule double %1, 0.000000e+00
  %37 = xor i1 %35, %36
  %38 = select i1 %37, double 0x7FF0000000000000, double 0.000000e+00
  br label %42

39:
  call void @__mdlc_precise_log(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, double noundef %27) #5
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3)
  store double %1, ptr %3, align 8
  %40 = getelementptr inbounds i8, ptr %3, i32 8
  store double 0.000000e+00, ptr %40, align 8
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, ptr noundef nonnull byval(%struct.pair) align 8 %3, ptr noundef nonnull byval(%struct.pair) align 8 %5) #5
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3)
  %41 = call double @__mdlc_exp(ptr noundef nonnull byval(%struct.pair) align 8 %4) #5
  br label %42

42:
  %43 = phi double [ %38, %34 ], [ %41, %39 ], [ 1.000000e+00, %25 ]
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4)
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %5)
  %44 = fneg double %43
  %45 = select i1 %26, double %44, double %43
  br label %46

46:
  %47 = phi double [ %12, %11 ], [ 1.000000e+00, %2 ], [ %45, %42 ], [ 0x7FF8000000000000, %23 ]
  ret double %47
}

declare dso_local double @trunc(double noundef) local_unnamed_addr #1

declare double @llvm.fabs.f64(double) #2

declare dso_local double @__mdlc_exp(ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #1

declare dso_local void @__mdlc_precise_log(ptr dead_on_unwind writable sret(%struct.pair) align 8, double noundef) local_unnamed_addr #1

declare dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8, ptr noundef byval(%struct.pair) align 8) local_unnamed_addr #1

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
