source_filename = "libc/complex_double.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

define dso_local void @__muldc3(ptr dead_on_unwind noalias nocapture writable writeonly sret({ double, double }) align 8 %0, double noundef %1, double noundef %2, double noundef %3, double noundef %4) local_unnamed_addr #0 {
  %6 = fmul double %1, %3
  %7 = fmul double %2, %4
  %8 = fmul double %1, %4
  %9 = fmul double %2, %3
  %10 = fsub double %6, %7
  %11 = fadd double %9, %8
  %12 = fcmp uno double %10, 0.000000e+00
  %13 = fcmp uno double %11, 0.000000e+00
  %14 = and i1 %12, %13
  br i1 %14, label %15, label %84

15:
  %16 = tail call double @llvm.fabs.f64(double %1)
  %17 = fcmp oeq double %16, 0x7FF0000000000000
  %18 = tail call double @llvm.fabs.f64(double %2)
  %19 = fcmp oeq double %18, 0x7FF0000000000000
  %20 = or i1 %17, %19
  %21 = tail call double @llvm.fabs.f64(double %3)
  %22 = fcmp oeq double %21, 0x7FF0000000000000
  %23 = tail call double @llvm.fabs.f64(double %4)
  %24 = fcmp oeq double %23, 0x7FF0000000000000
  %25 = or i1 %22, %24
  %26 = tail call double @llvm.fabs.f64(double %6)
  %27 = fcmp oeq double %26, 0x7FF0000000000000
  %28 = tail call double @llvm.fabs.f64(double %7)
  %29 = fcmp oeq double %28, 0x7FF0000000000000
  %30 = or i1 %27, %29
  %31 = tail call double @llvm.fabs.f64(double %8)
  %32 = fcmp oeq double %31, 0x7FF0000000000000
  %33 = or i1 %32, %30
  %34 = tail call double @llvm.fabs.f64(double %9)
  %35 = fcmp oeq double %34, 0x7FF0000000000000
  %36 = or i1 %35, %33
  %37 = or i1 %25, %36
  %38 = or i1 %20, %37
  br i1 %38, label %39, label %84

39:
  br i1 %20, label %44, label %40

40:
  %41 = fcmp uno double %1, 0.000000e+00
  br i1 %41, label %42, label %48

42:
  %43 = tail call double @copysign(double noundef 0.000000e+00, double noundef %1) #4
  br label %48

44:
  %45 = uitofp i1 %17 to double
  %46 = tail call double @copysign(double noundef %45, double noundef %1) #4
  %47 = uitofp i1 %19 to double
  br label %51

48:
  %49 = phi double [ %1, %40 ], [ %43, %42 ]
  %50 = fcmp uno double %2, 0.000000e+00
  br i1 %50, label %51, label %55

51:
  %52 = phi double [ %47, %44 ], [ 0.000000e+00, %48 ]
  %53 = phi double [ %46, %44 ], [ %49, %48 ]
  %54 = tail call double @copysign(double noundef %52, double noundef %2) #4
  br label %55

55:
  %56 = phi double [ %49, %48 ], [ %53, %51 ]
  %57 = phi double [ %2, %48 ], [ %54, %51 ]
  br i1 %25, label %62, label %58

58:
  %59 = fcmp uno double %3, 0.000000e+00
  br i1 %59, label %60, label %66

60:
  %61 = tail call double @copysign(double noundef 0.000000e+00, double noundef %3) #4
  br label %66

62:
  %63 = uitofp i1 %22 to double
  %64 = tail call double @copysign(double noundef %63, double noundef %3) #4
  %65 = uitofp i1 %24 to double
  br label %69

66:
  %67 = phi double [ %3, %58 ], [ %61, %60 ]
  %68 = fcmp uno double %4, 0.000000e+00
  br i1 %68, label %69, label %73

69:
  %70 = phi double [ %65, %62 ], [ 0.000000e+00, %66 ]
  %71 = phi double [ %64, %62 ], [ %67, %66 ]
  %72 = tail call double @copysign(double noundef %70, double noundef %4) #4
  br label %73

73:
  %74 = phi double [ %67, %66 ], [ %71, %69 ]
  %75 = phi double [ %4, %66 ], [ %72, %69 ]
  %76 = fmul double %56, %74
  %77 = fmul double %57, %75
  %78 = fsub double %76, %77
  %79 = fmul double %56, %75
  %80 = fmul double %57, %74
  %81 = fadd double %80, %79
  %82 = fmul double %78, 0x7FF0000000000000
  %83 = fmul double %81, 0x7FF0000000000000
  br label %84

84:
  %85 = phi double [ %82, %73 ], [ %10, %5 ], [ %10, %15 ]
  %86 = phi double [ %83, %73 ], [ %11, %5 ], [ %11, %15 ]
  %87 = getelementptr inbounds i8, ptr %0, i32 8
  store double %85, ptr %0, align 8
  store double %86, ptr %87, align 8
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local void @__divdc3(ptr dead_on_unwind noalias nocapture writable writeonly sret({ double, double }) align 8 %0, double noundef %1, double noundef %2, double noundef %3, double noundef %4) local_unnamed_addr #0 {
  %6 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %6) #5
  %7 = tail call double @fabs(double noundef %3) #4
  %8 = tail call double @fabs(double noundef %4) #4
  %9 = tail call double @fmax(double noundef %7, double noundef %8) #4
  %10 = call double @frexp(double noundef %9, ptr noundef nonnull %6) #4
  %11 = load i32, ptr %6, align 4, !tbaa !2
  %12 = sub nsw i32 0, %11
  %13 = call double @scalbn(double noundef %3, i32 noundef %12) #4
  %14 = load i32, ptr %6, align 4, !tbaa !2
  %15 = sub nsw i32 0, %14
  %16 = call double @scalbn(double noundef %4, i32 noundef %15) #4
  %17 = fmul double %13, %13
  %18 = fmul double %16, %16
  %19 = fadd double %17, %18
  %20 = fmul double %13, %1
  %21 = fmul double %16, %2
  %22 = fadd double %20, %21
  %23 = fdiv double %22, %19
  %24 = load i32, ptr %6, align 4, !tbaa !2
  %25 = sub nsw i32 0, %24
  %26 = call double @scalbn(double noundef %23, i32 noundef %25) #4
  %27 = fmul double %13, %2
  %28 = fmul double %16, %1
  %29 = fsub double %27, %28
  %30 = fdiv double %29, %19
  %31 = load i32, ptr %6, align 4, !tbaa !2
  %32 = sub nsw i32 0, %31
  %33 = call double @scalbn(double noundef %30, i32 noundef %32) #4
  %34 = fcmp uno double %26, 0.000000e+00
  %35 = fcmp uno double %33, 0.000000e+00
  %36 = select i1 %34, i1 %35, i1 false
  br i1 %36, label %37, label %95

37:
  %38 = fcmp oeq double %19, 0.000000e+00
  br i1 %38, label %39, label %47

39:
  %40 = fcmp uno double %1, 0.000000e+00
  %41 = fcmp uno double %2, 0.000000e+00
  %42 = and i1 %40, %41
  br i1 %42, label %47, label %43

43:
  %44 = call double @copysign(double noundef 0x7FF0000000000000, double noundef %13) #4
  %45 = fmul double %44, %1
  %46 = fmul double %44, %2
  br label %95

47:
  %48 = call double @llvm.fabs.f64(double %1)
  %49 = fcmp oeq double %48, 0x7FF0000000000000
  %50 = call double @llvm.fabs.f64(double %2)
  %51 = fcmp oeq double %50, 0x7FF0000000000000
  %52 = or i1 %49, %51
  %53 = xor i1 %52, true
  %54 = call double @llvm.fabs.f64(double %13)
  %55 = fcmp ueq double %54, 0x7FF0000000000000
  %56 = select i1 %53, i1 true, i1 %55
  %57 = call double @llvm.fabs.f64(double %16)
  %58 = fcmp ueq double %57, 0x7FF0000000000000
  %59 = or i1 %56, %58
  br i1 %59, label %73, label %60

60:
  %61 = uitofp i1 %49 to double
  %62 = call double @copysign(double noundef %61, double noundef %1) #4
  %63 = uitofp i1 %51 to double
  %64 = call double @copysign(double noundef %63, double noundef %2) #4
  %65 = fmul double %13, %62
  %66 = fmul double %16, %64
  %67 = fadd double %65, %66
  %68 = fmul double %13, %64
  %69 = fmul double %16, %62
  %70 = fsub double %68, %69
  %71 = fmul double %67, 0x7FF0000000000000
  %72 = fmul double %70, 0x7FF0000000000000
  br label %95

73:
  %74 = fcmp oeq double %54, 0x7FF0000000000000
  %75 = fcmp oeq double %57, 0x7FF0000000000000
  %76 = or i1 %74, %75
  %77 = xor i1 %76, true
  %78 = fcmp ueq double %48, 0x7FF0000000000000
  %79 = or i1 %78, %77
  %80 = fcmp ueq double %50, 0x7FF0000000000000
  %81 = or i1 %80, %79
  br i1 %81, label %95, label %82

82:
  %83 = uitofp i1 %74 to double
  %84 = call double @copysign(double noundef %83, double noundef %13) #4
  %85 = uitofp i1 %75 to double
  %86 = call double @copysign(double noundef %85, double noundef %16) #4
  %87 = fmul double %84, %1
  %88 = fmul double %86, %2
  %89 = fadd double %87, %88
  %90 = fmul double %84, %2
  %91 = fmul double %86, %1
  %92 = fsub double %90, %91
  %93 = fmul double %89, 0.000000e+00
  %94 = fmul double %92, 0.000000e+00
  br label %95

95:
  %96 = phi double [ %93, %82 ], [ %71, %60 ], [ %45, %43 ], [ %26, %5 ], [ %26, %73 ]
  %97 = phi double [ %94, %82 ], [ %72, %60 ], [ %46, %43 ], [ %33, %5 ], [ %33, %73 ]
  %98 = getelementptr inbounds i8, ptr %0, i32 8
  store double %96, ptr %0, align 8
  store double %97, ptr %98, align 8
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %6) #5
  ret void
}

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #2

declare dso_local double @fmax(double noundef, double noundef) local_unnamed_addr #2

declare dso_local double @fabs(double noundef) local_unnamed_addr #2

declare dso_local double @scalbn(double noundef, i32 noundef) local_unnamed_addr #2

declare dso_local double @copysign(double noundef, double noundef) local_unnamed_addr #2

declare double @llvm.fabs.f64(double) #3

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin nounwind "no-builtins" }
attributes #5 = { nounwind }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
