source_filename = "libc/double_double.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.pair = type { double, double }

define dso_local void @__mdlc_exact_product(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.pair) align 8 %0, double noundef %1, double noundef %2) local_unnamed_addr #0 {
  %4 = fmul double %1, 0x41A0000002000000
  %5 = fsub double %4, %1
  %6 = fsub double %4, %5
  %7 = fsub double %1, %6
  %8 = fmul double %2, 0x41A0000002000000
  %9 = fsub double %8, %2
  %10 = fsub double %8, %9
  %11 = fsub double %2, %10
  %12 = fmul double %1, %2
  store double %12, ptr %0, align 8, !tbaa !2
  %13 = getelementptr inbounds i8, ptr %0, i32 8
  %14 = fmul double %6, %10
  %15 = fsub double %14, %12
  %16 = fmul double %6, %11
  %17 = fadd double %15, %16
  %18 = fmul double %7, %10
  %19 = fadd double %18, %17
  %20 = fmul double %7, %11
  %21 = fadd double %20, %19
  store double %21, ptr %13, align 8, !tbaa !7
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local void @__mdlc_pair_add(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.pair) align 8 %0, i32 %1, i32 inreg %2, i32 inreg %3, i32 inreg %4, i32 inreg %5, i32 inreg %6, i32 inreg %7, i32 inreg %8, i32 inreg %9) local_unnamed_addr #2 {
  %11 = zext i32 %2 to i64
  %12 = shl nuw i64 %11, 32
  %13 = zext i32 %3 to i64
  %14 = or disjoint i64 %12, %13
  %15 = bitcast i64 %14 to double
  %16 = zext i32 %4 to i64
  %17 = shl nuw i64 %16, 32
  %18 = zext i32 %5 to i64
  %19 = or disjoint i64 %17, %18
  %20 = bitcast i64 %19 to double
  %21 = zext i32 %6 to i64
  %22 = shl nuw i64 %21, 32
  %23 = zext i32 %7 to i64
  %24 = or disjoint i64 %22, %23
  %25 = bitcast i64 %24 to double
  %26 = zext i32 %8 to i64
  %27 = shl nuw i64 %26, 32
  %28 = zext i32 %9 to i64
  %29 = or disjoint i64 %27, %28
  %30 = bitcast i64 %29 to double
  %31 = fadd double %15, %25
  %32 = fsub double %31, %15
  %33 = fsub double %31, %32
  %34 = fsub double %15, %33
  %35 = fsub double %25, %32
  %36 = fadd double %35, %34
  %37 = fadd double %20, %30
  %38 = fadd double %37, %36
  %39 = fadd double %31, %38
  store double %39, ptr %0, align 8, !tbaa !2, !alias.scope !8
  %40 = getelementptr inbounds i8, ptr %0, i32 8
  %41 = fsub double %39, %31
  %42 = fsub double %38, %41
  store double %42, ptr %40, align 8, !tbaa !7, !alias.scope !8
  ret void
}

define dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.pair) align 8 %0, i32 %1, i32 inreg %2, i32 inreg %3, i32 inreg %4, i32 inreg %5, i32 inreg %6, i32 inreg %7, i32 inreg %8, i32 inreg %9) local_unnamed_addr #2 {
  %11 = alloca %struct.pair, align 8
  %12 = zext i32 %2 to i64
  %13 = shl nuw i64 %12, 32
  %14 = zext i32 %3 to i64
  %15 = or disjoint i64 %13, %14
  %16 = bitcast i64 %15 to double
  %17 = zext i32 %4 to i64
  %18 = shl nuw i64 %17, 32
  %19 = zext i32 %5 to i64
  %20 = or disjoint i64 %18, %19
  %21 = bitcast i64 %20 to double
  %22 = zext i32 %6 to i64
  %23 = shl nuw i64 %22, 32
  %24 = zext i32 %7 to i64
  %25 = or disjoint i64 %23, %24
  %26 = bitcast i64 %25 to double
  %27 = zext i32 %8 to i64
  %28 = shl nuw i64 %27, 32
  %29 = zext i32 %9 to i64
  %30 = or disjoint i64 %28, %29
  %31 = bitcast i64 %30 to double
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %11) #5
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %11, double noundef %16, double noundef %26) #6, !alias.scope !11
  %32 = load double, ptr %11, align 8, !tbaa !2
  %33 = getelementptr inbounds i8, ptr %11, i32 8
  %34 = load double, ptr %33, align 8, !tbaa !7
  %35 = fmul double %16, %31
  %36 = fmul double %21, %26
  %37 = fadd double %36, %35
  %38 = fadd double %37, %34
  %39 = fadd double %32, %38
  store double %39, ptr %0, align 8, !tbaa !2, !alias.scope !14
  %40 = getelementptr inbounds i8, ptr %0, i32 8
  %41 = fsub double %39, %32
  %42 = fsub double %38, %41
  store double %42, ptr %40, align 8, !tbaa !7, !alias.scope !14
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %11) #5
  ret void
}

define dso_local void @__mdlc_pair_divide(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.pair) align 8 %0, i32 %1, i32 inreg %2, i32 inreg %3, i32 inreg %4, i32 inreg %5, i32 inreg %6, i32 inreg %7, i32 inreg %8, i32 inreg %9) local_unnamed_addr #2 {
  %11 = alloca %struct.pair, align 8
  %12 = zext i32 %2 to i64
  %13 = shl nuw i64 %12, 32
  %14 = zext i32 %3 to i64
  %15 = or disjoint i64 %13, %14
  %16 = bitcast i64 %15 to double
  %17 = zext i32 %4 to i64
  %18 = shl nuw i64 %17, 32
  %19 = zext i32 %5 to i64
  %20 = or disjoint i64 %18, %19
  %21 = bitcast i64 %20 to double
  %22 = zext i32 %6 to i64
  %23 = shl nuw i64 %22, 32
  %24 = zext i32 %7 to i64
  %25 = or disjoint i64 %23, %24
  %26 = bitcast i64 %25 to double
  %27 = zext i32 %8 to i64
  %28 = shl nuw i64 %27, 32
  %29 = zext i32 %9 to i64
  %30 = or disjoint i64 %28, %29
  %31 = bitcast i64 %30 to double
  %32 = fdiv double %16, %26
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %11) #5
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %11, double noundef %32, double noundef %26) #6, !alias.scope !17
  %33 = load double, ptr %11, align 8, !tbaa !2
  %34 = fsub double %16, %33
  %35 = getelementptr inbounds i8, ptr %11, i32 8
  %36 = load double, ptr %35, align 8, !tbaa !7
  %37 = fsub double %34, %36
  %38 = fadd double %37, %21
  %39 = fmul double %32, %31
  %40 = fsub double %38, %39
  %41 = fdiv double %40, %26
  %42 = fadd double %32, %41
  store double %42, ptr %0, align 8, !tbaa !2, !alias.scope !20
  %43 = getelementptr inbounds i8, ptr %0, i32 8
  %44 = fsub double %42, %32
  %45 = fsub double %41, %44
  store double %45, ptr %43, align 8, !tbaa !7, !alias.scope !20
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %11) #5
  ret void
}

define dso_local void @__mdlc_pair_sqrt(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.pair) align 8 %0, i32 %1, i32 inreg %2, i32 inreg %3, i32 inreg %4, i32 inreg %5) local_unnamed_addr #2 {
  %7 = alloca %struct.pair, align 8
  %8 = zext i32 %2 to i64
  %9 = shl nuw i64 %8, 32
  %10 = zext i32 %3 to i64
  %11 = or disjoint i64 %9, %10
  %12 = bitcast i64 %11 to double
  %13 = zext i32 %4 to i64
  %14 = shl nuw i64 %13, 32
  %15 = zext i32 %5 to i64
  %16 = or disjoint i64 %14, %15
  %17 = fcmp oeq double %12, 0.000000e+00
  %18 = bitcast i64 %16 to double
  br i1 %17, label %32, label %19

19:
  %20 = tail call double @llvm.sqrt.f64(double %12)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %7) #5
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %7, double noundef %20, double noundef %20) #6, !alias.scope !23
  %21 = load double, ptr %7, align 8, !tbaa !2
  %22 = fsub double %12, %21
  %23 = getelementptr inbounds i8, ptr %7, i32 8
  %24 = load double, ptr %23, align 8, !tbaa !7
  %25 = fsub double %22, %24
  %26 = fadd double %25, %18
  %27 = fmul double %20, 2.000000e+00
  %28 = fdiv double %26, %27
  %29 = fadd double %20, %28
  %30 = fsub double %29, %20
  %31 = fsub double %28, %30
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %7) #5
  br label %32

32:
  %33 = phi double [ %29, %19 ], [ %12, %6 ]
  %34 = phi double [ %31, %19 ], [ %18, %6 ]
  store double %33, ptr %0, align 8
  %35 = getelementptr inbounds i8, ptr %0, i32 8
  store double %34, ptr %35, align 8
  ret void
}

declare double @llvm.sqrt.f64(double) #3

define dso_local double @__mdlc_polynomial(double noundef %0, ptr nocapture noundef readonly %1, i32 noundef signext %2) local_unnamed_addr #4 {
  %4 = add nsw i32 %2, -1
  %5 = getelementptr inbounds double, ptr %1, i32 %4
  %6 = load double, ptr %5, align 8, !tbaa !26
  %7 = icmp eq i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = phi double [ %15, %8 ], [ %6, %3 ]
  %10 = phi i32 [ %11, %8 ], [ %4, %3 ]
  %11 = add nsw i32 %10, -1
  %12 = fmul double %9, %0
  %13 = getelementptr inbounds double, ptr %1, i32 %11
  %14 = load double, ptr %13, align 8, !tbaa !26
  %15 = fadd double %12, %14
  %16 = icmp eq i32 %11, 0
  br i1 %16, label %17, label %8, !llvm.loop !27

17:
  %18 = phi double [ %6, %3 ], [ %15, %8 ]
  ret double %18
}

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nofree norecurse nosync nounwind memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind }
attributes #6 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"", !4, i64 0, !4, i64 8}
!4 = !{!"double", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!3, !4, i64 8}
!8 = !{!9}
!9 = distinct !{!9, !10, !"ordered_sum: argument 0"}
!10 = distinct !{!10, !"ordered_sum"}
!11 = !{!12}
!12 = distinct !{!12, !13, !"exact_product: argument 0"}
!13 = distinct !{!13, !"exact_product"}
!14 = !{!15}
!15 = distinct !{!15, !16, !"ordered_sum: argument 0"}
!16 = distinct !{!16, !"ordered_sum"}
!17 = !{!18}
!18 = distinct !{!18, !19, !"exact_product: argument 0"}
!19 = distinct !{!19, !"exact_product"}
!20 = !{!21}
!21 = distinct !{!21, !22, !"ordered_sum: argument 0"}
!22 = distinct !{!22, !"ordered_sum"}
!23 = !{!24}
!24 = distinct !{!24, !25, !"exact_product: argument 0"}
!25 = distinct !{!25, !"exact_product"}
!26 = !{!4, !4, i64 0}
!27 = distinct !{!27, !28, !29}
!28 = !{!"llvm.loop.mustprogress"}
!29 = !{!"llvm.loop.unroll.disable"}
