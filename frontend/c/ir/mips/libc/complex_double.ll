source_filename = "libc/complex_double.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local { double, double } @__muldc3(double noundef %0, double noundef %1, double noundef %2, double noundef %3) local_unnamed_addr #0 {
  %5 = fmul double %0, %2
  %6 = fmul double %1, %3
  %7 = fmul double %0, %3
  %8 = fmul double %1, %2
  %9 = fsub double %5, %6
  %10 = fadd double %8, %7
  %11 = fcmp uno double %9, 0.000000e+00
  %12 = fcmp uno double %10, 0.000000e+00
  %13 = and i1 %11, %12
  br i1 %13, label %14, label %83

14:
  %15 = tail call double @llvm.fabs.f64(double %0)
  %16 = fcmp oeq double %15, 0x7FF0000000000000
  %17 = tail call double @llvm.fabs.f64(double %1)
  %18 = fcmp oeq double %17, 0x7FF0000000000000
  %19 = or i1 %16, %18
  %20 = tail call double @llvm.fabs.f64(double %2)
  %21 = fcmp oeq double %20, 0x7FF0000000000000
  %22 = tail call double @llvm.fabs.f64(double %3)
  %23 = fcmp oeq double %22, 0x7FF0000000000000
  %24 = or i1 %21, %23
  %25 = tail call double @llvm.fabs.f64(double %5)
  %26 = fcmp oeq double %25, 0x7FF0000000000000
  %27 = tail call double @llvm.fabs.f64(double %6)
  %28 = fcmp oeq double %27, 0x7FF0000000000000
  %29 = or i1 %26, %28
  %30 = tail call double @llvm.fabs.f64(double %7)
  %31 = fcmp oeq double %30, 0x7FF0000000000000
  %32 = or i1 %31, %29
  %33 = tail call double @llvm.fabs.f64(double %8)
  %34 = fcmp oeq double %33, 0x7FF0000000000000
  %35 = or i1 %34, %32
  %36 = or i1 %24, %35
  %37 = or i1 %19, %36
  br i1 %37, label %38, label %83

38:
  br i1 %19, label %43, label %39

39:
  %40 = fcmp uno double %0, 0.000000e+00
  br i1 %40, label %41, label %47

41:
  %42 = tail call double @copysign(double noundef 0.000000e+00, double noundef %0) #4
  br label %47

43:
  %44 = uitofp i1 %16 to double
  %45 = tail call double @copysign(double noundef %44, double noundef %0) #4
  %46 = uitofp i1 %18 to double
  br label %50

47:
  %48 = phi double [ %0, %39 ], [ %42, %41 ]
  %49 = fcmp uno double %1, 0.000000e+00
  br i1 %49, label %50, label %54

50:
  %51 = phi double [ %46, %43 ], [ 0.000000e+00, %47 ]
  %52 = phi double [ %45, %43 ], [ %48, %47 ]
  %53 = tail call double @copysign(double noundef %51, double noundef %1) #4
  br label %54

54:
  %55 = phi double [ %48, %47 ], [ %52, %50 ]
  %56 = phi double [ %1, %47 ], [ %53, %50 ]
  br i1 %24, label %61, label %57

57:
  %58 = fcmp uno double %2, 0.000000e+00
  br i1 %58, label %59, label %65

59:
  %60 = tail call double @copysign(double noundef 0.000000e+00, double noundef %2) #4
  br label %65

61:
  %62 = uitofp i1 %21 to double
  %63 = tail call double @copysign(double noundef %62, double noundef %2) #4
  %64 = uitofp i1 %23 to double
  br label %68

65:
  %66 = phi double [ %2, %57 ], [ %60, %59 ]
  %67 = fcmp uno double %3, 0.000000e+00
  br i1 %67, label %68, label %72

68:
  %69 = phi double [ %64, %61 ], [ 0.000000e+00, %65 ]
  %70 = phi double [ %63, %61 ], [ %66, %65 ]
  %71 = tail call double @copysign(double noundef %69, double noundef %3) #4
  br label %72

72:
  %73 = phi double [ %66, %65 ], [ %70, %68 ]
  %74 = phi double [ %3, %65 ], [ %71, %68 ]
  %75 = fmul double %55, %73
  %76 = fmul double %56, %74
  %77 = fsub double %75, %76
  %78 = fmul double %55, %74
  %79 = fmul double %56, %73
  %80 = fadd double %79, %78
  %81 = fmul double %77, 0x7FF0000000000000
  %82 = fmul double %80, 0x7FF0000000000000
  br label %83

83:
  %84 = phi double [ %9, %4 ], [ %81, %72 ], [ %9, %14 ]
  %85 = phi double [ %10, %4 ], [ %82, %72 ], [ %10, %14 ]
  %86 = insertvalue { double, double } poison, double %84, 0
  %87 = insertvalue { double, double } %86, double %85, 1
  ret { double, double } %87
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local { double, double } @__divdc3(double noundef %0, double noundef %1, double noundef %2, double noundef %3) local_unnamed_addr #0 {
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #5
  %6 = tail call double @fabs(double noundef %2) #4
  %7 = tail call double @fabs(double noundef %3) #4
  %8 = tail call double @fmax(double noundef %6, double noundef %7) #4
  %9 = call double @frexp(double noundef %8, ptr noundef nonnull %5) #4
  %10 = load i32, ptr %5, align 4, !tbaa !2
  %11 = sub nsw i32 0, %10
  %12 = call double @scalbn(double noundef %2, i32 noundef signext %11) #4
  %13 = load i32, ptr %5, align 4, !tbaa !2
  %14 = sub nsw i32 0, %13
  %15 = call double @scalbn(double noundef %3, i32 noundef signext %14) #4
  %16 = fmul double %12, %12
  %17 = fmul double %15, %15
  %18 = fadd double %16, %17
  %19 = fmul double %12, %0
  %20 = fmul double %15, %1
  %21 = fadd double %19, %20
  %22 = fdiv double %21, %18
  %23 = load i32, ptr %5, align 4, !tbaa !2
  %24 = sub nsw i32 0, %23
  %25 = call double @scalbn(double noundef %22, i32 noundef signext %24) #4
  %26 = fmul double %12, %1
  %27 = fmul double %15, %0
  %28 = fsub double %26, %27
  %29 = fdiv double %28, %18
  %30 = load i32, ptr %5, align 4, !tbaa !2
  %31 = sub nsw i32 0, %30
  %32 = call double @scalbn(double noundef %29, i32 noundef signext %31) #4
  %33 = fcmp uno double %25, 0.000000e+00
  %34 = fcmp uno double %32, 0.000000e+00
  %35 = select i1 %33, i1 %34, i1 false
  br i1 %35, label %36, label %94

36:
  %37 = fcmp oeq double %18, 0.000000e+00
  br i1 %37, label %38, label %46

38:
  %39 = fcmp uno double %0, 0.000000e+00
  %40 = fcmp uno double %1, 0.000000e+00
  %41 = and i1 %39, %40
  br i1 %41, label %46, label %42

42:
  %43 = call double @copysign(double noundef 0x7FF0000000000000, double noundef %12) #4
  %44 = fmul double %43, %0
  %45 = fmul double %43, %1
  br label %94

46:
  %47 = call double @llvm.fabs.f64(double %0)
  %48 = fcmp oeq double %47, 0x7FF0000000000000
  %49 = call double @llvm.fabs.f64(double %1)
  %50 = fcmp oeq double %49, 0x7FF0000000000000
  %51 = or i1 %48, %50
  %52 = xor i1 %51, true
  %53 = call double @llvm.fabs.f64(double %12)
  %54 = fcmp ueq double %53, 0x7FF0000000000000
  %55 = select i1 %52, i1 true, i1 %54
  %56 = call double @llvm.fabs.f64(double %15)
  %57 = fcmp ueq double %56, 0x7FF0000000000000
  %58 = or i1 %55, %57
  br i1 %58, label %72, label %59

59:
  %60 = uitofp i1 %48 to double
  %61 = call double @copysign(double noundef %60, double noundef %0) #4
  %62 = uitofp i1 %50 to double
  %63 = call double @copysign(double noundef %62, double noundef %1) #4
  %64 = fmul double %12, %61
  %65 = fmul double %15, %63
  %66 = fadd double %64, %65
  %67 = fmul double %12, %63
  %68 = fmul double %15, %61
  %69 = fsub double %67, %68
  %70 = fmul double %66, 0x7FF0000000000000
  %71 = fmul double %69, 0x7FF0000000000000
  br label %94

72:
  %73 = fcmp oeq double %53, 0x7FF0000000000000
  %74 = fcmp oeq double %56, 0x7FF0000000000000
  %75 = or i1 %73, %74
  %76 = xor i1 %75, true
  %77 = fcmp ueq double %47, 0x7FF0000000000000
  %78 = or i1 %77, %76
  %79 = fcmp ueq double %49, 0x7FF0000000000000
  %80 = or i1 %79, %78
  br i1 %80, label %94, label %81

81:
  %82 = uitofp i1 %73 to double
  %83 = call double @copysign(double noundef %82, double noundef %12) #4
  %84 = uitofp i1 %74 to double
  %85 = call double @copysign(double noundef %84, double noundef %15) #4
  %86 = fmul double %83, %0
  %87 = fmul double %85, %1
  %88 = fadd double %86, %87
  %89 = fmul double %83, %1
  %90 = fmul double %85, %0
  %91 = fsub double %89, %90
  %92 = fmul double %88, 0.000000e+00
  %93 = fmul double %91, 0.000000e+00
  br label %94

94:
  %95 = phi double [ %70, %59 ], [ %92, %81 ], [ %44, %42 ], [ %25, %4 ], [ %25, %72 ]
  %96 = phi double [ %71, %59 ], [ %93, %81 ], [ %45, %42 ], [ %32, %4 ], [ %32, %72 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #5
  %97 = insertvalue { double, double } poison, double %95, 0
  %98 = insertvalue { double, double } %97, double %96, 1
  ret { double, double } %98
}

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #2

declare dso_local double @fmax(double noundef, double noundef) local_unnamed_addr #2

declare dso_local double @fabs(double noundef) local_unnamed_addr #2

declare dso_local double @scalbn(double noundef, i32 noundef signext) local_unnamed_addr #2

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
