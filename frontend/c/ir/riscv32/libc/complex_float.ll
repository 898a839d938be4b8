source_filename = "libc/complex_float.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local { float, float } @__mulsc3(float noundef %0, float noundef %1, float noundef %2, float noundef %3) local_unnamed_addr #0 {
  %5 = fmul float %0, %2
  %6 = fmul float %1, %3
  %7 = fmul float %0, %3
  %8 = fmul float %1, %2
  %9 = fsub float %5, %6
  %10 = fadd float %8, %7
  %11 = fcmp uno float %9, 0.000000e+00
  %12 = fcmp uno float %10, 0.000000e+00
  %13 = and i1 %11, %12
  br i1 %13, label %14, label %83

14:
  %15 = tail call float @llvm.fabs.f32(float %0)
  %16 = fcmp oeq float %15, 0x7FF0000000000000
  %17 = tail call float @llvm.fabs.f32(float %1)
  %18 = fcmp oeq float %17, 0x7FF0000000000000
  %19 = or i1 %16, %18
  %20 = tail call float @llvm.fabs.f32(float %2)
  %21 = fcmp oeq float %20, 0x7FF0000000000000
  %22 = tail call float @llvm.fabs.f32(float %3)
  %23 = fcmp oeq float %22, 0x7FF0000000000000
  %24 = or i1 %21, %23
  %25 = tail call float @llvm.fabs.f32(float %5)
  %26 = fcmp oeq float %25, 0x7FF0000000000000
  %27 = tail call float @llvm.fabs.f32(float %6)
  %28 = fcmp oeq float %27, 0x7FF0000000000000
  %29 = or i1 %26, %28
  %30 = tail call float @llvm.fabs.f32(float %7)
  %31 = fcmp oeq float %30, 0x7FF0000000000000
  %32 = or i1 %31, %29
  %33 = tail call float @llvm.fabs.f32(float %8)
  %34 = fcmp oeq float %33, 0x7FF0000000000000
  %35 = or i1 %34, %32
  %36 = or i1 %24, %35
  %37 = or i1 %19, %36
  br i1 %37, label %38, label %83

38:
  br i1 %19, label %43, label %39

39:
  %40 = fcmp uno float %0, 0.000000e+00
  br i1 %40, label %41, label %47

41:
  %42 = tail call float @copysignf(float noundef 0.000000e+00, float noundef %0) #4
  br label %47

43:
  %44 = uitofp i1 %16 to float
  %45 = tail call float @copysignf(float noundef %44, float noundef %0) #4
  %46 = uitofp i1 %18 to float
  br label %50

47:
  %48 = phi float [ %0, %39 ], [ %42, %41 ]
  %49 = fcmp uno float %1, 0.000000e+00
  br i1 %49, label %50, label %54

50:
  %51 = phi float [ %46, %43 ], [ 0.000000e+00, %47 ]
  %52 = phi float [ %45, %43 ], [ %48, %47 ]
  %53 = tail call float @copysignf(float noundef %51, float noundef %1) #4
  br label %54

54:
  %55 = phi float [ %48, %47 ], [ %52, %50 ]
  %56 = phi float [ %1, %47 ], [ %53, %50 ]
  br i1 %24, label %61, label %57

57:
  %58 = fcmp uno float %2, 0.000000e+00
  br i1 %58, label %59, label %65

59:
  %60 = tail call float @copysignf(float noundef 0.000000e+00, float noundef %2) #4
  br label %65

61:
  %62 = uitofp i1 %21 to float
  %63 = tail call float @copysignf(float noundef %62, float noundef %2) #4
  %64 = uitofp i1 %23 to float
  br label %68

65:
  %66 = phi float [ %2, %57 ], [ %60, %59 ]
  %67 = fcmp uno float %3, 0.000000e+00
  br i1 %67, label %68, label %72

68:
  %69 = phi float [ %64, %61 ], [ 0.000000e+00, %65 ]
  %70 = phi float [ %63, %61 ], [ %66, %65 ]
  %71 = tail call float @copysignf(float noundef %69, float noundef %3) #4
  br label %72

72:
  %73 = phi float [ %66, %65 ], [ %70, %68 ]
  %74 = phi float [ %3, %65 ], [ %71, %68 ]
  %75 = fmul float %55, %73
  %76 = fmul float %56, %74
  %77 = fsub float %75, %76
  %78 = fmul float %55, %74
  %79 = fmul float %56, %73
  %80 = fadd float %79, %78
  %81 = fmul float %77, 0x7FF0000000000000
  %82 = fmul float %80, 0x7FF0000000000000
  br label %83

83:
  %84 = phi float [ %9, %4 ], [ %81, %72 ], [ %9, %14 ]
  %85 = phi float [ %10, %4 ], [ %82, %72 ], [ %10, %14 ]
  %86 = insertvalue { float, float } poison, float %84, 0
  %87 = insertvalue { float, float } %86, float %85, 1
  ret { float, float } %87
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local { float, float } @__divsc3(float noundef %0, float noundef %1, float noundef %2, float noundef %3) local_unnamed_addr #0 {
  %5 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %5) #5
  %6 = tail call float @fabsf(float noundef %2) #4
  %7 = tail call float @fabsf(float noundef %3) #4
  %8 = tail call float @fmaxf(float noundef %6, float noundef %7) #4
  %9 = call float @frexpf(float noundef %8, ptr noundef nonnull %5) #4
  %10 = fpext float %2 to double
  %11 = load i32, ptr %5, align 4, !tbaa !5
  %12 = sub nsw i32 0, %11
  %13 = call double @scalbn(double noundef %10, i32 noundef %12) #4
  %14 = fpext float %3 to double
  %15 = load i32, ptr %5, align 4, !tbaa !5
  %16 = sub nsw i32 0, %15
  %17 = call double @scalbn(double noundef %14, i32 noundef %16) #4
  %18 = fmul double %13, %13
  %19 = fmul double %17, %17
  %20 = fadd double %18, %19
  %21 = fpext float %0 to double
  %22 = fmul double %13, %21
  %23 = fpext float %1 to double
  %24 = fmul double %17, %23
  %25 = fadd double %22, %24
  %26 = fdiv double %25, %20
  %27 = load i32, ptr %5, align 4, !tbaa !5
  %28 = sub nsw i32 0, %27
  %29 = call double @scalbn(double noundef %26, i32 noundef %28) #4
  %30 = fptrunc double %29 to float
  %31 = fmul double %13, %23
  %32 = fmul double %17, %21
  %33 = fsub double %31, %32
  %34 = fdiv double %33, %20
  %35 = load i32, ptr %5, align 4, !tbaa !5
  %36 = sub nsw i32 0, %35
  %37 = call double @scalbn(double noundef %34, i32 noundef %36) #4
  %38 = fptrunc double %37 to float
  %39 = fptrunc double %13 to float
  %40 = fptrunc double %17 to float
  %41 = fcmp uno float %30, 0.000000e+00
  %42 = fcmp uno float %38, 0.000000e+00
  %43 = select i1 %41, i1 %42, i1 false
  br i1 %43, label %44, label %102

44:
  %45 = fcmp oeq double %20, 0.000000e+00
  br i1 %45, label %46, label %54

46:
  %47 = fcmp uno float %0, 0.000000e+00
  %48 = fcmp uno float %1, 0.000000e+00
  %49 = and i1 %47, %48
  br i1 %49, label %54, label %50

50:
  %51 = call float @copysignf(float noundef 0x7FF0000000000000, float noundef %39) #4
  %52 = fmul float %51, %0
  %53 = fmul float %51, %1
  br label %102

54:
  %55 = call float @llvm.fabs.f32(float %0)
  %56 = fcmp oeq float %55, 0x7FF0000000000000
  %57 = call float @llvm.fabs.f32(float %1)
  %58 = fcmp oeq float %57, 0x7FF0000000000000
  %59 = or i1 %56, %58
  %60 = xor i1 %59, true
  %61 = call float @llvm.fabs.f32(float %39)
  %62 = fcmp ueq float %61, 0x7FF0000000000000
  %63 = select i1 %60, i1 true, i1 %62
  %64 = call float @llvm.fabs.f32(float %40)
  %65 = fcmp ueq float %64, 0x7FF0000000000000
  %66 = or i1 %63, %65
  br i1 %66, label %80, label %67

67:
  %68 = uitofp i1 %56 to float
  %69 = call float @copysignf(float noundef %68, float noundef %0) #4
  %70 = uitofp i1 %58 to float
  %71 = call float @copysignf(float noundef %70, float noundef %1) #4
  %72 = fmul float %69, %39
  %73 = fmul float %71, %40
  %74 = fadd float %72, %73
  %75 = fmul float %71, %39
  %76 = fmul float %69, %40
  %77 = fsub float %75, %76
  %78 = fmul float %74, 0x7FF0000000000000
  %79 = fmul float %77, 0x7FF0000000000000
  br label %102

80:
  %81 = fcmp oeq float %61, 0x7FF0000000000000
  %82 = fcmp oeq float %64, 0x7FF0000000000000
  %83 = or i1 %81, %82
  %84 = xor i1 %83, true
  %85 = fcmp ueq float %55, 0x7FF0000000000000
  %86 = or i1 %85, %84
  %87 = fcmp ueq float %57, 0x7FF0000000000000
  %88 = or i1 %87, %86
  br i1 %88, label %102, label %89

89:
  %90 = uitofp i1 %81 to float
  %91 = call float @copysignf(float noundef %90, float noundef %39) #4
  %92 = uitofp i1 %82 to float
  %93 = call float @copysignf(float noundef %92, float noundef %40) #4
  %94 = fmul float %91, %0
  %95 = fmul float %93, %1
  %96 = fadd float %94, %95
  %97 = fmul float %91, %1
  %98 = fmul float %93, %0
  %99 = fsub float %97, %98
  %100 = fmul float %96, 0.000000e+00
  %101 = fmul float %99, 0.000000e+00
  br label %102

102:
  %103 = phi float [ %78, %67 ], [ %100, %89 ], [ %52, %50 ], [ %30, %4 ], [ %30, %80 ]
  %104 = phi float [ %79, %67 ], [ %101, %89 ], [ %53, %50 ], [ %38, %4 ], [ %38, %80 ]
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %5) #5
  %105 = insertvalue { float, float } poison, float %103, 0
  %106 = insertvalue { float, float } %105, float %104, 1
  ret { float, float } %106
}

declare dso_local float @frexpf(float noundef, ptr noundef) local_unnamed_addr #2

declare dso_local float @fmaxf(float noundef, float noundef) local_unnamed_addr #2

declare dso_local float @fabsf(float noundef) local_unnamed_addr #2

declare dso_local double @scalbn(double noundef, i32 noundef) local_unnamed_addr #2

declare dso_local float @copysignf(float noundef, float noundef) local_unnamed_addr #2

declare float @llvm.fabs.f32(float) #3

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin nounwind "no-builtins" }
attributes #5 = { nounwind }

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
