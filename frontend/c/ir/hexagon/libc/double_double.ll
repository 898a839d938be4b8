source_filename = "libc/double_double.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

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

define dso_local void @__mdlc_pair_add(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.pair) align 8 %0, ptr nocapture noundef readonly byval(%struct.pair) align 8 %1, ptr nocapture noundef readonly byval(%struct.pair) align 8 %2) local_unnamed_addr #2 {
  %4 = load double, ptr %1, align 8, !tbaa !2
  %5 = load double, ptr %2, align 8, !tbaa !2
  %6 = fadd double %4, %5
  %7 = fsub double %6, %4
  %8 = fsub double %6, %7
  %9 = fsub double %4, %8
  %10 = fsub double %5, %7
  %11 = fadd double %10, %9
  %12 = getelementptr inbounds i8, ptr %1, i32 8
  %13 = load double, ptr %12, align 8, !tbaa !7
  %14 = getelementptr inbounds i8, ptr %2, i32 8
  %15 = load double, ptr %14, align 8, !tbaa !7
  %16 = fadd double %13, %15
  %17 = fadd double %16, %11
  %18 = fadd double %6, %17
  store double %18, ptr %0, align 8, !tbaa !2, !alias.scope !8
  %19 = getelementptr inbounds i8, ptr %0, i32 8
  %20 = fsub double %18, %6
  %21 = fsub double %17, %20
  store double %21, ptr %19, align 8, !tbaa !7, !alias.scope !8
  ret void
}

define dso_local void @__mdlc_pair_multiply(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.pair) align 8 %0, ptr nocapture noundef readonly byval(%struct.pair) align 8 %1, ptr nocapture noundef readonly byval(%struct.pair) align 8 %2) local_unnamed_addr #2 {
  %4 = alloca %struct.pair, align 8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4) #6
  %5 = load double, ptr %1, align 8, !tbaa !2
  %6 = load double, ptr %2, align 8, !tbaa !2
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, double noundef %5, double noundef %6) #7, !alias.scope !11
  %7 = load double, ptr %4, align 8, !tbaa !2
  %8 = getelementptr inbounds i8, ptr %4, i32 8
  %9 = load double, ptr %8, align 8, !tbaa !7
  %10 = getelementptr inbounds i8, ptr %2, i32 8
  %11 = load double, ptr %10, align 8, !tbaa !7
  %12 = fmul double %5, %11
  %13 = getelementptr inbounds i8, ptr %1, i32 8
  %14 = load double, ptr %13, align 8, !tbaa !7
  %15 = fmul double %6, %14
  %16 = fadd double %12, %15
  %17 = fadd double %9, %16
  %18 = fadd double %7, %17
  store double %18, ptr %0, align 8, !tbaa !2, !alias.scope !14
  %19 = getelementptr inbounds i8, ptr %0, i32 8
  %20 = fsub double %18, %7
  %21 = fsub double %17, %20
  store double %21, ptr %19, align 8, !tbaa !7, !alias.scope !14
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4) #6
  ret void
}

define dso_local void @__mdlc_pair_divide(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.pair) align 8 %0, ptr nocapture noundef readonly byval(%struct.pair) align 8 %1, ptr nocapture noundef readonly byval(%struct.pair) align 8 %2) local_unnamed_addr #2 {
  %4 = alloca %struct.pair, align 8
  %5 = load double, ptr %1, align 8, !tbaa !2
  %6 = load double, ptr %2, align 8, !tbaa !2
  %7 = fdiv double %5, %6
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4) #6
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %4, double noundef %7, double noundef %6) #7, !alias.scope !17
  %8 = load double, ptr %4, align 8, !tbaa !2
  %9 = fsub double %5, %8
  %10 = getelementptr inbounds i8, ptr %4, i32 8
  %11 = load double, ptr %10, align 8, !tbaa !7
  %12 = fsub double %9, %11
  %13 = getelementptr inbounds i8, ptr %1, i32 8
  %14 = load double, ptr %13, align 8, !tbaa !7
  %15 = fadd double %12, %14
  %16 = getelementptr inbounds i8, ptr %2, i32 8
  %17 = load double, ptr %16, align 8, !tbaa !7
  %18 = fmul double %7, %17
  %19 = fsub double %15, %18
  %20 = fdiv double %19, %6
  %21 = fadd double %7, %20
  store double %21, ptr %0, align 8, !tbaa !2, !alias.scope !20
  %22 = getelementptr inbounds i8, ptr %0, i32 8
  %23 = fsub double %21, %7
  %24 = fsub double %20, %23
  store double %24, ptr %22, align 8, !tbaa !7, !alias.scope !20
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4) #6
  ret void
}

define dso_local void @__mdlc_pair_sqrt(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.pair) align 8 %0, ptr nocapture noundef readonly byval(%struct.pair) align 8 %1) local_unnamed_addr #2 {
  %3 = alloca %struct.pair, align 8
  %4 = load double, ptr %1, align 8, !tbaa !2
  %5 = fcmp oeq double %4, 0.000000e+00
  br i1 %5, label %6, label %7

6:
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(16) %0, ptr noundef nonnull align 8 dereferenceable(16) %1, i32 16, i1 false), !tbaa.struct !23
  br label %23

7:
  %8 = tail call double @llvm.sqrt.f64(double %4)
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %3) #6
  call void @__mdlc_exact_product(ptr dead_on_unwind nonnull writable sret(%struct.pair) align 8 %3, double noundef %8, double noundef %8) #7, !alias.scope !25
  %9 = load double, ptr %3, align 8, !tbaa !2
  %10 = fsub double %4, %9
  %11 = getelementptr inbounds i8, ptr %3, i32 8
  %12 = load double, ptr %11, align 8, !tbaa !7
  %13 = fsub double %10, %12
  %14 = getelementptr inbounds i8, ptr %1, i32 8
  %15 = load double, ptr %14, align 8, !tbaa !7
  %16 = fadd double %13, %15
  %17 = fmul double %8, 2.000000e+00
  %18 = fdiv double %16, %17
  %19 = fadd double %8, %18
  store double %19, ptr %0, align 8, !tbaa !2, !alias.scope !28
  %20 = getelementptr inbounds i8, ptr %0, i32 8
  %21 = fsub double %19, %8
  %22 = fsub double %18, %21
  store double %22, ptr %20, align 8, !tbaa !7, !alias.scope !28
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %3) #6
  br label %23

23:
  ret void
}

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #3

declare double @llvm.sqrt.f64(double) #4

define dso_local double @__mdlc_polynomial(double noundef %0, ptr nocapture noundef readonly %1, i32 noundef %2) local_unnamed_addr #5 {
  %4 = add nsw i32 %2, -1
  %5 = getelementptr inbounds double, ptr %1, i32 %4
  %6 = load double, ptr %5, align 8, !tbaa !24
  %7 = icmp eq i32 %4, 0
  br i1 %7, label %17, label %8

8:
  %9 = phi double [ %15, %8 ], [ %6, %3 ]
  %10 = phi i32 [ %11, %8 ], [ %4, %3 ]
  %11 = add nsw i32 %10, -1
  %12 = fmul double %9, %0
  %13 = getelementptr inbounds double, ptr %1, i32 %11
  %14 = load double, ptr %13, align 8, !tbaa !24
  %15 = fadd double %12, %14
  %16 = icmp eq i32 %11, 0
  br i1 %16, label %17, label %8, !llvm.loop !31

17:
  %18 = phi double [ %6, %3 ], [ %15, %8 ]
  ret double %18
}

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nofree norecurse nosync nounwind memory(argmem: read) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }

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
!23 = !{i64 0, i64 8, !24, i64 8, i64 8, !24}
!24 = !{!4, !4, i64 0}
!25 = !{!26}
!26 = distinct !{!26, !27, !"exact_product: argument 0"}
!27 = distinct !{!27, !"exact_product"}
!28 = !{!29}
!29 = distinct !{!29, !30, !"ordered_sum: argument 0"}
!30 = distinct !{!30, !"ordered_sum"}
!31 = distinct !{!31, !32, !33}
!32 = !{!"llvm.loop.mustprogress"}
!33 = !{!"llvm.loop.unroll.disable"}
