source_filename = "libc/roots.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.pair = type { double, double }

define dso_local double @cbrt(double noundef %0) local_unnamed_addr #0 {
  %2 = alloca i32, align 4
  %3 = alloca %struct.pair, align 8
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = tail call i1 @llvm.is.fpclass.f64(double %0, i32 615)
  br i1 %6, label %80, label %7

7:
  %8 = tail call double @llvm.fabs.f64(double %0)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2) #4
  %9 = call double @frexp(double noundef %8, ptr noundef nonnull %2) #5
  %10 = load i32, ptr %2, align 4, !tbaa !2
  %11 = srem i32 %10, 3
  %12 = call double @scalbn(double noundef %9, i32 noundef signext %11) #5
  %13 = fmul double %12, 2.500000e-01
  %14 = fadd double %13, 0x3FE6666666666666
  %15 = fmul double %12, 2.000000e+00
  br label %68

16:
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, double noundef %77, double noundef %77) #5
  %17 = load i32, ptr %4, align 8
  %18 = getelementptr inbounds i8, ptr %4, i32 4
  %19 = load i32, ptr %18, align 4
  %20 = getelementptr inbounds i8, ptr %4, i32 8
  %21 = load i32, ptr %20, align 8
  %22 = getelementptr inbounds i8, ptr %4, i32 12
  %23 = load i32, ptr %22, align 4
  %24 = bitcast double %77 to i64
  %25 = lshr i64 %24, 32
  %26 = trunc nuw i64 %25 to i32
  %27 = trunc i64 %24 to i32
  call void @__mdlc_pair_multiply(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, i32 undef, i32 inreg %17, i32 inreg %19, i32 inreg %21, i32 inreg %23, i32 inreg %26, i32 inreg %27, i32 inreg 0, i32 inreg 0) #5
  %28 = bitcast double %12 to i64
  %29 = lshr i64 %28, 32
  %30 = trunc nuw i64 %29 to i32
  %31 = trunc i64 %28 to i32
  %32 = load i32, ptr %3, align 8
  %33 = getelementptr inbounds i8, ptr %3, i32 4
  %34 = load i32, ptr %33, align 4
  %35 = getelementptr inbounds i8, ptr %3, i32 8
  %36 = load i32, ptr %35, align 8
  %37 = getelementptr inbounds i8, ptr %3, i32 12
  %38 = load i32, ptr %37, align 4
  %39 = zext i32 %32 to i64
  %40 = shl nuw i64 %39, 32
  %41 = zext i32 %34 to i64
  %42 = or disjoint i64 %40, %41
  %43 = bitcast i64 %42 to double
  %44 = zext i32 %36 to i64
  %45 = shl nuw i64 %44, 32
  %46 = zext i32 %38 to i64
  %47 = or disjoint i64 %45, %46
  %48 = bitcast i64 %47 to double
  %49 = fneg double %43
  %50 = fneg double %48
  %51 = bitcast double %49 to i64
  %52 = lshr i64 %51, 32
  %53 = trunc nuw i64 %52 to i32
  %54 = trunc i64 %51 to i32
  %55 = bitcast double %50 to i64
  %56 = lshr i64 %55, 32
  %57 = trunc nuw i64 %56 to i32
  %58 = trunc i64 %55 to i32
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, i32 undef, i32 inreg %30, i32 inreg %31, i32 inreg 0, i32 inreg 0, i32 inreg %53, i32 inreg %54, i32 inreg %57, i32 inreg %58) #5
  %59 = load double, ptr %5, align 8, !tbaa !6
  %60 = fmul double %77, 3.000000e+00
  %61 = fmul double %77, %60
  %62 = fdiv double %59, %61
  %63 = fadd double %77, %62
  %64 = load i32, ptr %2, align 4, !tbaa !2
  %65 = sdiv i32 %64, 3
  %66 = call double @scalbn(double noundef %63, i32 noundef signext %65) #5
  %67 = call double @llvm.copysign.f64(double %66, double %0)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2) #4
  br label %80

68:
  %69 = phi i32 [ 0, %7 ], [ %78, %68 ]
  %70 = phi double [ %14, %7 ], [ %77, %68 ]
  %71 = fmul double %70, %70
  %72 = fmul double %70, %71
  %73 = fadd double %15, %72
  %74 = fmul double %72, 2.000000e+00
  %75 = fadd double %12, %74
  %76 = fdiv double %73, %75
  %77 = fmul double %70, %76
  %78 = add nuw nsw i32 %69, 1
  %79 = icmp eq i32 %78, 3
  br i1 %79, label %16, label %68, !llvm.loop !9

80:
  %81 = phi double [ %67, %16 ], [ %0, %1 ]
  ret double %81
}

declare i1 @llvm.is.fpclass.f64(double, i32 immarg) #1

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare dso_local double @frexp(double noundef, ptr noundef) local_unnamed_addr #3

declare double @llvm.fabs.f64(double) #1

declare dso_local double @scalbn(double noundef, i32 noundef signext) local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

declare double @llvm.copysign.f64(double, double) #1

define dso_local double @hypot(double noundef %0, double noundef %1) local_unnamed_addr #0 {
  %3 = alloca i32, align 4
  %4 = alloca %struct.pair, align 8
  %5 = alloca %struct.pair, align 8
  %6 = alloca %struct.pair, align 8
  %7 = alloca %struct.pair, align 8
  %8 = tail call double @llvm.fabs.f64(double %0)
  %9 = fcmp oeq double %8, 0x7FF0000000000000
  %10 = tail call double @llvm.fabs.f64(double %1)
  %11 = fcmp oeq double %10, 0x7FF0000000000000
  %12 = or i1 %9, %11
  br i1 %12, label %51, label %13

13:
  %14 = fcmp uno double %0, %1
  br i1 %14, label %15, label %17

15:
  %16 = fadd double %0, %1
  br label %51

17:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3) #4
  %18 = fcmp ogt double %8, %10
  %19 = select i1 %18, double %0, double %1
  %20 = call double @frexp(double noundef %19, ptr noundef nonnull %3) #5
  %21 = load i32, ptr %3, align 4, !tbaa !2
  %22 = sub nsw i32 0, %21
  %23 = call double @scalbn(double noundef %0, i32 noundef signext %22) #5
  %24 = load i32, ptr %3, align 4, !tbaa !2
  %25 = sub nsw i32 0, %24
  %26 = call double @scalbn(double noundef %1, i32 noundef signext %25) #5
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %5, double noundef %23, double noundef %23) #5
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %6, double noundef %26, double noundef %26) #5
  %27 = load i32, ptr %5, align 8
  %28 = getelementptr inbounds i8, ptr %5, i32 4
  %29 = load i32, ptr %28, align 4
  %30 = getelementptr inbounds i8, ptr %5, i32 8
  %31 = load i32, ptr %30, align 8
  %32 = getelementptr inbounds i8, ptr %5, i32 12
  %33 = load i32, ptr %32, align 4
  %34 = load i32, ptr %6, align 8
  %35 = getelementptr inbounds i8, ptr %6, i32 4
  %36 = load i32, ptr %35, align 4
  %37 = getelementptr inbounds i8, ptr %6, i32 8
  %38 = load i32, ptr %37, align 8
  %39 = getelementptr inbounds i8, ptr %6, i32 12
  %40 = load i32, ptr %39, align 4
  call void @__mdlc_pair_add(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, i32 undef, i32 inreg %27, i32 inreg %29, i32 inreg %31, i32 inreg %33, i32 inreg %34, i32 inreg %36, i32 inreg %38, i32 inreg %40) #5
  %41 = load i32, ptr %4, align 8
  %42 = getelementptr inbounds i8, ptr %4, i32 4
  %43 = load i32, ptr %42, align 4
  %44 = getelementptr inbounds i8, ptr %4, i32 8
  %45 = load i32, ptr %44, align 8
  %46 = getelementptr inbounds i8, ptr %4, i32 12
  %47 = load i32, ptr %46, align 4
  call void @__mdlc_pair_sqrt(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, i32 undef, i32 inreg %41, i32 inreg %43, i32 inreg %45, i32 inreg %47) #5
  %48 = load double, ptr %7, align 8, !tbaa !6
  %49 = load i32, ptr %3, align 4, !tbaa !2
  %50 = call double @scalbn(double noundef %48, i32 noundef signext %49) #5
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3) #4
  br label %51

51:
  %52 = phi double [ %16, %15 ], [ %50, %17 ], [ 0x7FF0000000000000, %2 ]
  ret double %52
}

declare dso_local void @__mdlc_pair_add(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #3

declare dso_local void @__mdlc_exact_product(ptr dead_on_unwind writable sret(%struct.pair) align 8, double noundef, double noundef) local_unnamed_addr #3

declare dso_local void @__mdlc_pair_sqrt(ptr dead_on_unwind writable sret(%struct.pair) align 8, i32, i32 inreg, i32 inreg, i32 inreg, i32 inreg) local_unnamed_addr #3

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !8, i64 0}
!7 = !{!"", !8, i64 0, !8, i64 8}
!8 = !{!"double", !4, i64 0}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
