source_filename = "structs.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.large = type { [21 x i32], double, i8 }

@.str = private unnamed_addr constant [16 x i8] c"integer members\00", align 1
@.str.1 = private unnamed_addr constant [14 x i8] c"float members\00", align 1
@.str.2 = private unnamed_addr constant [6 x i8] c"large\00", align 1
@.str.3 = private unnamed_addr constant [29 x i8] c"more than the registers hold\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local range(i32 0, 16777216) i32 @rotate(i32 %0) local_unnamed_addr #0 {
  %2 = shl i32 %0, 16
  %3 = add i32 %2, 65536
  %4 = and i32 %3, 16711680
  %5 = lshr i32 %0, 8
  %6 = and i32 %5, 65535
  %7 = or disjoint i32 %4, %6
  ret i32 %7
}

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #1

define dso_local [2 x i32] @add_points([2 x i32] %0, [2 x i32] %1) local_unnamed_addr #0 {
  %3 = extractvalue [2 x i32] %0, 0
  %4 = extractvalue [2 x i32] %0, 1
  %5 = extractvalue [2 x i32] %1, 0
  %6 = extractvalue [2 x i32] %1, 1
  %7 = add nsw i32 %6, %3
  %8 = sub nsw i32 %4, %5
  %9 = insertvalue [2 x i32] poison, i32 %7, 0
  %10 = insertvalue [2 x i32] %9, i32 %8, 1
  ret [2 x i32] %10
}

define dso_local { float, float } @square(float %0, float %1) local_unnamed_addr #0 {
  %3 = fmul float %0, %0
  %4 = fmul float %1, %1
  %5 = fsub float %3, %4
  %6 = fmul float %0, 2.000000e+00
  %7 = fmul float %6, %1
  %8 = insertvalue { float, float } poison, float %5, 0
  %9 = insertvalue { float, float } %8, float %7, 1
  ret { float, float } %9
}

define dso_local { double, double } @blend(double %0, double %1, double %2, double %3) local_unnamed_addr #0 {
  %5 = fadd double %0, %3
  %6 = fmul double %1, %2
  %7 = insertvalue { double, double } poison, double %5, 0
  %8 = insertvalue { double, double } %7, double %6, 1
  ret { double, double } %8
}

define dso_local { float, i16 } @advance(float %0, i16 %1) local_unnamed_addr #0 {
  %3 = fmul float %0, 1.500000e+00
  %4 = add i16 %1, -7
  %5 = insertvalue { float, i16 } poison, float %3, 0
  %6 = insertvalue { float, i16 } %5, i16 %4, 1
  ret { float, i16 } %6
}

define dso_local i64 @triple(i32 noundef %0, i64 %1) local_unnamed_addr #0 {
  %3 = mul nsw i64 %1, 3
  %4 = sext i32 %0 to i64
  %5 = add nsw i64 %3, %4
  ret i64 %5
}

define dso_local i32 @flip(i32 %0) local_unnamed_addr #0 {
  %2 = xor i32 %0, -2147483648
  ret i32 %2
}

define dso_local void @scramble(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.large) align 8 %0, ptr nocapture noundef %1, i32 noundef %2) local_unnamed_addr #2 {
  br label %11

4:
  %5 = getelementptr inbounds i8, ptr %1, i32 88
  %6 = load double, ptr %5, align 8, !tbaa !5
  %7 = fmul double %6, 5.000000e-01
  store double %7, ptr %5, align 8, !tbaa !5
  %8 = getelementptr inbounds i8, ptr %1, i32 96
  %9 = load i8, ptr %8, align 8, !tbaa !10
  %10 = add i8 %9, -1
  store i8 %10, ptr %8, align 8, !tbaa !10
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(104) %0, ptr noundef nonnull align 8 dereferenceable(104) %1, i32 104, i1 false), !tbaa.struct !11
  ret void

11:
  %12 = phi i32 [ 0, %3 ], [ %22, %11 ]
  %13 = add nsw i32 %12, %2
  %14 = srem i32 %13, 21
  %15 = getelementptr inbounds [21 x i32], ptr %1, i32 0, i32 %14
  %16 = load i32, ptr %15, align 4, !tbaa !14
  %17 = srem i32 %16, 100
  %18 = add nsw i32 %17, %12
  %19 = getelementptr inbounds [21 x i32], ptr %1, i32 0, i32 %12
  %20 = load i32, ptr %19, align 4, !tbaa !14
  %21 = add nsw i32 %18, %20
  store i32 %21, ptr %19, align 4, !tbaa !14
  %22 = add nuw nsw i32 %12, 1
  %23 = icmp eq i32 %22, 21
  br i1 %23, label %4, label %11, !llvm.loop !16
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

define dso_local void @crowd([2 x i32] %0, [2 x i32] %1, [2 x i32] %2, i32 noundef %3, [2 x i32] %4, i32 %5, ptr nocapture noundef readonly %6, double %7, double %8, [2 x i32] %9) local_unnamed_addr #4 {
  %11 = extractvalue [2 x i32] %0, 0
  %12 = extractvalue [2 x i32] %1, 1
  %13 = extractvalue [2 x i32] %2, 0
  %14 = extractvalue [2 x i32] %4, 0
  %15 = extractvalue [2 x i32] %4, 1
  %16 = lshr i32 %5, 16
  %17 = extractvalue [2 x i32] %9, 0
  %18 = bitcast i32 %17 to float
  %19 = extractvalue [2 x i32] %9, 1
  tail call fastcc void @note(i32 noundef %11)
  tail call fastcc void @note(i32 noundef %12)
  tail call fastcc void @note(i32 noundef %13)
  tail call fastcc void @note(i32 noundef %3)
  tail call fastcc void @note(i32 noundef %14)
  tail call fastcc void @note(i32 noundef %15)
  %20 = and i32 %16, 255
  tail call fastcc void @note(i32 noundef %20)
  %21 = getelementptr inbounds i8, ptr %6, i32 80
  %22 = load i32, ptr %21, align 8, !tbaa !14
  tail call fastcc void @note(i32 noundef %22)
  %23 = fcmp uno double %8, 0.000000e+00
  %24 = bitcast double %8 to i64
  %25 = select i1 %23, i64 1, i64 %24
  %26 = trunc i64 %25 to i32
  tail call fastcc void @note(i32 noundef %26)
  %27 = lshr i64 %25, 32
  %28 = trunc nuw i64 %27 to i32
  tail call fastcc void @note(i32 noundef %28)
  %29 = fcmp uno float %18, 0.000000e+00
  %30 = select i1 %29, i32 1, i32 %17
  tail call fastcc void @note(i32 noundef %30)
  %31 = shl i32 %19, 16
  %32 = ashr exact i32 %31, 16
  tail call fastcc void @note(i32 noundef %32)
  ret void
}

define internal fastcc void @note(i32 noundef %0) unnamed_addr #5 {
  %2 = load i32, ptr @digest, align 4, !tbaa !14
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !14
  ret void
}

define dso_local noundef i32 @main() local_unnamed_addr #6 {
  %1 = alloca i32, align 4
  %2 = alloca %struct.large, align 8
  %3 = alloca %struct.large, align 8
  %4 = alloca %struct.large, align 8
  %5 = alloca %struct.large, align 8
  %6 = alloca %struct.large, align 8
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 3, ptr %1, align 4, !tbaa !14
  %7 = load volatile i32, ptr %1, align 4, !tbaa !14
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %8 = sext i32 %7 to i64
  %9 = mul nsw i64 %8, -4886718345
  br label %14

10:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  %11 = sitofp i32 %7 to float
  %12 = fmul float %11, 2.500000e-01
  %13 = sitofp i32 %7 to double
  br label %56

14:
  %15 = phi i32 [ 255, %0 ], [ %34, %14 ]
  %16 = phi i32 [ 200, %0 ], [ %33, %14 ]
  %17 = phi i32 [ %7, %0 ], [ %32, %14 ]
  %18 = phi i32 [ -9, %0 ], [ %41, %14 ]
  %19 = phi i32 [ %7, %0 ], [ %40, %14 ]
  %20 = phi i64 [ %9, %0 ], [ %42, %14 ]
  %21 = phi i32 [ 0, %0 ], [ %48, %14 ]
  %22 = phi i32 [ undef, %0 ], [ %31, %14 ]
  %23 = shl nuw nsw i32 %15, 16
  %24 = and i32 %23, 16711680
  %25 = shl nuw nsw i32 %16, 8
  %26 = and i32 %25, 65280
  %27 = or disjoint i32 %24, %26
  %28 = and i32 %17, 255
  %29 = or disjoint i32 %27, %28
  %30 = and i32 %22, -16777216
  %31 = or disjoint i32 %29, %30
  %32 = tail call i32 @rotate(i32 %31)
  %33 = lshr i32 %32, 8
  %34 = lshr i32 %32, 16
  %35 = insertvalue [2 x i32] poison, i32 %19, 0
  %36 = insertvalue [2 x i32] %35, i32 %18, 1
  %37 = insertvalue [2 x i32] poison, i32 %21, 0
  %38 = insertvalue [2 x i32] %37, i32 %7, 1
  %39 = tail call [2 x i32] @add_points([2 x i32] %36, [2 x i32] %38)
  %40 = extractvalue [2 x i32] %39, 0
  %41 = extractvalue [2 x i32] %39, 1
  %42 = tail call i64 @triple(i32 noundef %21, i64 %20)
  %43 = and i32 %32, 255
  tail call fastcc void @note(i32 noundef %43)
  %44 = and i32 %33, 255
  tail call fastcc void @note(i32 noundef %44)
  tail call fastcc void @note(i32 noundef %34)
  tail call fastcc void @note(i32 noundef %40)
  tail call fastcc void @note(i32 noundef %41)
  %45 = trunc i64 %42 to i32
  tail call fastcc void @note(i32 noundef %45)
  %46 = lshr i64 %42, 32
  %47 = trunc nuw i64 %46 to i32
  tail call fastcc void @note(i32 noundef %47)
  %48 = add nuw nsw i32 %21, 1
  %49 = icmp eq i32 %48, 5
  br i1 %49, label %10, label %14, !llvm.loop !19

50:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  call void @llvm.lifetime.start.p0(i64 104, ptr nonnull %2) #9
  %51 = getelementptr inbounds i8, ptr %2, i32 8
  call void @llvm.memset.p0.i64(ptr noundef nonnull align 8 dereferenceable(104) %51, i8 0, i64 96, i1 false)
  store i32 %7, ptr %2, align 8, !tbaa !14
  %52 = getelementptr inbounds i8, ptr %2, i32 4
  store i32 5, ptr %52, align 4, !tbaa !14
  %53 = getelementptr inbounds i8, ptr %2, i32 8
  store i32 8, ptr %53, align 8, !tbaa !14
  %54 = getelementptr inbounds i8, ptr %2, i32 88
  store double 3.000000e+00, ptr %54, align 8, !tbaa !5
  %55 = getelementptr inbounds i8, ptr %2, i32 96
  store i8 -1, ptr %55, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(i64 104, ptr nonnull %5) #9
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(104) %5, ptr noundef nonnull align 8 dereferenceable(104) %2, i32 104, i1 false), !tbaa.struct !11
  call void @scramble(ptr dead_on_unwind nonnull writable sret(%struct.large) align 8 %4, ptr noundef nonnull %5, i32 noundef 1)
  call void @llvm.lifetime.end.p0(i64 104, ptr nonnull %5) #9
  call void @scramble(ptr dead_on_unwind nonnull writable sret(%struct.large) align 8 %3, ptr noundef nonnull %4, i32 noundef %7)
  call void @llvm.lifetime.start.p0(i64 104, ptr nonnull %6) #9
  call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 8 dereferenceable(104) %6, ptr noundef nonnull align 8 dereferenceable(104) %3, i32 104, i1 false), !tbaa.struct !11
  call void @scramble(ptr dead_on_unwind nonnull writable sret(%struct.large) align 8 %3, ptr noundef nonnull %6, i32 noundef 20)
  call void @llvm.lifetime.end.p0(i64 104, ptr nonnull %6) #9
  br label %117

56:
  %57 = phi float [ 5.000000e-01, %10 ], [ %66, %56 ]
  %58 = phi float [ %12, %10 ], [ %65, %56 ]
  %59 = phi double [ 1.000000e-01, %10 ], [ %69, %56 ]
  %60 = phi double [ %13, %10 ], [ %68, %56 ]
  %61 = phi i16 [ 4, %10 ], [ %72, %56 ]
  %62 = phi float [ %11, %10 ], [ %71, %56 ]
  %63 = phi i32 [ 0, %10 ], [ %96, %56 ]
  %64 = tail call { float, float } @square(float %58, float %57)
  %65 = extractvalue { float, float } %64, 0
  %66 = extractvalue { float, float } %64, 1
  %67 = tail call { double, double } @blend(double %60, double %59, double %60, double %59)
  %68 = extractvalue { double, double } %67, 0
  %69 = extractvalue { double, double } %67, 1
  %70 = tail call { float, i16 } @advance(float %62, i16 %61)
  %71 = extractvalue { float, i16 } %70, 0
  %72 = extractvalue { float, i16 } %70, 1
  %73 = fcmp uno float %65, 0.000000e+00
  %74 = bitcast float %65 to i32
  %75 = select i1 %73, i32 1, i32 %74
  tail call fastcc void @note(i32 noundef %75)
  %76 = fcmp uno float %66, 0.000000e+00
  %77 = bitcast float %66 to i32
  %78 = select i1 %76, i32 1, i32 %77
  tail call fastcc void @note(i32 noundef %78)
  %79 = fcmp uno double %68, 0.000000e+00
  %80 = bitcast double %68 to i64
  %81 = select i1 %79, i64 1, i64 %80
  %82 = trunc i64 %81 to i32
  tail call fastcc void @note(i32 noundef %82)
  %83 = lshr i64 %81, 32
  %84 = trunc nuw i64 %83 to i32
  tail call fastcc void @note(i32 noundef %84)
  %85 = fcmp uno double %69, 0.000000e+00
  %86 = bitcast double %69 to i64
  %87 = select i1 %85, i64 1, i64 %86
  %88 = trunc i64 %87 to i32
  tail call fastcc void @note(i32 noundef %88)
  %89 = lshr i64 %87, 32
  %90 = trunc nuw i64 %89 to i32
  tail call fastcc void @note(i32 noundef %90)
  %91 = fcmp uno float %71, 0.000000e+00
  %92 = bitcast float %71 to i32
  %93 = select i1 %91, i32 1, i32 %92
  tail call fastcc void @note(i32 noundef %93)
  %94 = sext i16 %72 to i32
  tail call fastcc void @note(i32 noundef %94)
  %95 = tail call i32 @flip(i32 %74)
  tail call fastcc void @note(i32 noundef %95)
  %96 = add nuw nsw i32 %63, 1
  %97 = icmp eq i32 %96, 5
  br i1 %97, label %50, label %56, !llvm.loop !20

98:
  %99 = zext i16 %72 to i32
  %100 = getelementptr inbounds i8, ptr %3, i32 88
  %101 = load double, ptr %100, align 8, !tbaa !5
  %102 = fcmp uno double %101, 0.000000e+00
  %103 = bitcast double %101 to i64
  %104 = select i1 %102, i64 1, i64 %103
  %105 = trunc i64 %104 to i32
  tail call fastcc void @note(i32 noundef %105)
  %106 = lshr i64 %104, 32
  %107 = trunc nuw i64 %106 to i32
  tail call fastcc void @note(i32 noundef %107)
  %108 = getelementptr inbounds i8, ptr %3, i32 96
  %109 = load i8, ptr %108, align 8, !tbaa !10
  %110 = sext i8 %109 to i32
  tail call fastcc void @note(i32 noundef %110)
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  %111 = tail call [2 x i32] @add_points([2 x i32] %39, [2 x i32] %39)
  %112 = sub nsw i32 0, %7
  %113 = insertvalue [2 x i32] poison, i32 %112, 0
  %114 = insertvalue [2 x i32] %113, i32 77, 1
  %115 = insertvalue [2 x i32] poison, i32 %92, 0
  %116 = insertvalue [2 x i32] %115, i32 %99, 1
  call void @crowd([2 x i32] %39, [2 x i32] [i32 1, i32 2], [2 x i32] %111, i32 noundef %7, [2 x i32] %114, i32 %32, ptr noundef nonnull %3, double poison, double %69, [2 x i32] %116)
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  call void @llvm.lifetime.end.p0(i64 104, ptr nonnull %2) #9
  ret i32 0

117:
  %118 = phi i32 [ 0, %50 ], [ %123, %117 ]
  %119 = getelementptr inbounds [21 x i32], ptr %2, i32 0, i32 %118
  %120 = load i32, ptr %119, align 4, !tbaa !14
  tail call fastcc void @note(i32 noundef %120)
  %121 = getelementptr inbounds [21 x i32], ptr %3, i32 0, i32 %118
  %122 = load i32, ptr %121, align 4, !tbaa !14
  tail call fastcc void @note(i32 noundef %122)
  %123 = add nuw nsw i32 %118, 1
  %124 = icmp eq i32 %123, 21
  br i1 %124, label %98, label %117, !llvm.loop !21
}

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #7 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !14
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !14
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.4, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !12
  %12 = zext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !22
}

declare void @llvm.memset.p0.i64(ptr nocapture writeonly, i8, i64, i1 immarg) #8

declare dso_local noundef i32 @putchar(i32 noundef) local_unnamed_addr #6

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #6

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree noinline norecurse nosync nounwind memory(argmem: readwrite) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nofree nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nofree noinline nounwind "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #8 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #9 = { nounwind }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !9, i64 88}
!6 = !{!"", !7, i64 0, !9, i64 88, !7, i64 96}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!"double", !7, i64 0}
!10 = !{!6, !7, i64 96}
!11 = !{i64 0, i64 84, !12, i64 88, i64 8, !13, i64 96, i64 1, !12}
!12 = !{!7, !7, i64 0}
!13 = !{!9, !9, i64 0}
!14 = !{!15, !15, i64 0}
!15 = !{!"int", !7, i64 0}
!16 = distinct !{!16, !17, !18}
!17 = !{!"llvm.loop.mustprogress"}
!18 = !{!"llvm.loop.unroll.disable"}
!19 = distinct !{!19, !17, !18}
!20 = distinct !{!20, !17, !18}
!21 = distinct !{!21, !17, !18}
!22 = distinct !{!22, !17, !18}
