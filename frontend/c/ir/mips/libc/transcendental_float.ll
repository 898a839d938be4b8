source_filename = "libc/transcendental_float.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local float @sinf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @sin(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @sin(double noundef) local_unnamed_addr #1

define dso_local float @cosf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @cos(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @cos(double noundef) local_unnamed_addr #1

define dso_local float @tanf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @tan(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @tan(double noundef) local_unnamed_addr #1

define dso_local float @asinf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @asin(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @asin(double noundef) local_unnamed_addr #1

define dso_local float @acosf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @acos(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @acos(double noundef) local_unnamed_addr #1

define dso_local float @atanf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @atan(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @atan(double noundef) local_unnamed_addr #1

define dso_local float @sinhf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @sinh(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @sinh(double noundef) local_unnamed_addr #1

define dso_local float @coshf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @cosh(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @cosh(double noundef) local_unnamed_addr #1

define dso_local float @tanhf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @tanh(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @tanh(double noundef) local_unnamed_addr #1

define dso_local float @expf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @exp(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @exp(double noundef) local_unnamed_addr #1

define dso_local float @exp2f(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @exp2(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @exp2(double noundef) local_unnamed_addr #1

define dso_local float @expm1f(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @expm1(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @expm1(double noundef) local_unnamed_addr #1

define dso_local float @logf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @log(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @log(double noundef) local_unnamed_addr #1

define dso_local float @log2f(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @log2(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @log2(double noundef) local_unnamed_addr #1

define dso_local float @log10f(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @log10(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @log10(double noundef) local_unnamed_addr #1

define dso_local float @log1pf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @log1p(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @log1p(double noundef) local_unnamed_addr #1

define dso_local float @cbrtf(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call double @cbrt(double noundef %2) #2
  %4 = fptrunc double %3 to float
  ret float %4
}

declare dso_local double @cbrt(double noundef) local_unnamed_addr #1

define dso_local float @atan2f(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = tail call double @atan2(double noundef %3, double noundef %4) #2
  %6 = fptrunc double %5 to float
  ret float %6
}

declare dso_local double @atan2(double noundef, double noundef) local_unnamed_addr #1

define dso_local float @powf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = tail call double @pow(double noundef %3, double noundef %4) #2
  %6 = fptrunc double %5 to float
  ret float %6
}

declare dso_local double @pow(double noundef, double noundef) local_unnamed_addr #1

define dso_local float @hypotf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = fpext float %0 to double
  %4 = fpext float %1 to double
  %5 = tail call double @hypot(double noundef %3, double noundef %4) #2
  %6 = fptrunc double %5 to float
  ret float %6
}

declare dso_local double @hypot(double noundef, double noundef) local_unnamed_addr #1

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
