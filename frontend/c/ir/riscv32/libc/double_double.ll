source_filename = "libc/double_double.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local { double, double } @__mdlc_exact_product(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = fmul double %0, 0x41A0000002000000
  %4 = fsub double %3, %0
  %5 = fsub double %3, %4
  %6 = fsub double %0, %5
  %7 = fmul double %1, 0x41A0000002000000
  %8 = fsub double %7, %1
  %9 = fsub double %7, %8
  %10 = fsub double %1, %9
  %11 = fmul double %0, %1
  %12 = fmul double %5, %9
  %13 = fsub double %12, %11
  %14 = fmul double %5, %10
  %15 = fadd double %13, %14
  %16 = fmul double %6, %9
  %17 = fadd double %16, %15
  %18 = fmul double %6, %10
  %19 = fadd double %18, %17
  %20 = insertvalue { double, double } poison, double %11, 0
  %21 = insertvalue { double, double } %20, double %19, 1
  ret { double, double } %21
}

define dso_local { double, double } @__mdlc_pair_add(double %0, double %1, double %2, double %3) local_unnamed_addr #1 {
  %5 = fadd double %0, %2
  %6 = fsub double %5, %0
  %7 = fsub double %5, %6
  %8 = fsub double %0, %7
  %9 = fsub double %2, %6
  %10 = fadd double %9, %8
  %11 = fadd double %1, %3
  %12 = fadd double %11, %10
  %13 = fadd double %5, %12
  %14 = fsub double %13, %5
  %15 = fsub double %12, %14
  %16 = insertvalue { double, double } poison, double %13, 0
  %17 = insertvalue { double, double } %16, double %15, 1
  ret { double, double } %17
}

define dso_local { double, double } @__mdlc_pair_multiply(double %0, double %1, double %2, double %3) local_unnamed_addr #1 {
  %5 = tail call { double, double } @__mdlc_exact_product(double noundef %0, double noundef %2) #4
  %6 = extractvalue { double, double } %5, 0
  %7 = extractvalue { double, double } %5, 1
  %8 = fmul double %0, %3
  %9 = fmul double %1, %2
  %10 = fadd double %9, %8
  %11 = fadd double %10, %7
  %12 = fadd double %6, %11
  %13 = fsub double %12, %6
  %14 = fsub double %11, %13
  %15 = insertvalue { double, double } poison, double %12, 0
  %16 = insertvalue { double, double } %15, double %14, 1
  ret { double, double } %16
}

define dso_local { double, double } @__mdlc_pair_divide(double %0, double %1, double %2, double %3) local_unnamed_addr #1 {
  %5 = fdiv double %0, %2
  %6 = tail call { double, double } @__mdlc_exact_product(double noundef %5, double noundef %2) #4
  %7 = extractvalue { double, double } %6, 0
  %8 = extractvalue { double, double } %6, 1
  %9 = fsub double %0, %7
  %10 = fsub double %9, %8
  %11 = fadd double %10, %1
  %12 = fmul double %5, %3
  %13 = fsub double %11, %12
  %14 = fdiv double %13, %2
  %15 = fadd double %5, %14
  %16 = fsub double %15, %5
  %17 = fsub double %14, %16
  %18 = insertvalue { double, double } poison, double %15, 0
  %19 = insertvalue { double, double } %18, double %17, 1
  ret { double, double } %19
}

define dso_local { double, double } @__mdlc_pair_sqrt(double %0, double %1) local_unnamed_addr #1 {
  %3 = fcmp oeq double %0, 0.000000e+00
  br i1 %3, label %17, label %4

4:
  %5 = tail call double @llvm.sqrt.f64(double %0)
  %6 = tail call { double, double } @__mdlc_exact_product(double noundef %5, double noundef %5) #4
  %7 = extractvalue { double, double } %6, 0
  %8 = extractvalue { double, double } %6, 1
  %9 = fsub double %0, %7
  %10 = fsub double %9, %8
  %11 = fadd double %10, %1
  %12 = fmul double %5, 2.000000e+00
  %13 = fdiv double %11, %12
  %14 = fadd double %5, %13
  %15 = fsub double %14, %5
  %16 = fsub double %13, %15
  br label %17

17:
  %18 = phi double [ %14, %4 ], [ %0, %2 ]
  %19 = phi double [ %16, %4 ], [ %1, %2 ]
  %20 = insertvalue { double, double } poison, double %18, 0
  %21 = insertvalue { double, double } %20, double %19, 1
  ret { double, double } %21
}

declare double @llvm.sqrt.f64(double) #2

define dso_local double @__mdlc_polynomial(double noundef %0, ptr nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #3 {
  %4 = add nsw i32 %2, -1
  %5 = getelementptr inbounds double, ptr %1, i32 %4
  %6 = load double, ptr %5, align 8, !tbaa !5
  %7 = icmp eq i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = phi double [ %15, %8 ], [ %6, %3 ]
  %10 = phi i32 [ %11, %8 ], [ %4, %3 ]
  %11 = add nsw i32 %10, -1
  %12 = fmul double %9, %0
  %13 = getelementptr inbounds double, ptr %1, i32 %11
  %14 = load double, ptr %13, align 8, !tbaa !5
  %15 = fadd double %12, %14
  %16 = icmp eq i32 %11, 0
  br i1 %16, label %17, label %8, !llvm.loop !9

17:
  %18 = phi double [ %6, %3 ], [ %15, %8 ]
  ret double %18
}

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { nofree norecurse nosync nounwind memory(argmem: read) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"double", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
