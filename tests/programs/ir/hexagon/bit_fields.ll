source_filename = "bit_fields.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

%struct.narrow = type { [3 x i8] }
%struct.spanning = type <{ i64, [7 x i8] }>
%struct.record = type <{ i8, i32, i16, i64, float, double }>
%struct.flags = type { i32, i8 }
%struct.overhanging = type { [9 x i8] }

@narrows = dso_local local_unnamed_addr global <{ { i8, i8, i8 }, { i8, i8, i8 }, %struct.narrow }> <{ { i8, i8, i8 } { i8 -5, i8 111, i8 2 }, { i8, i8, i8 } { i8 -24, i8 -5, i8 -1 }, %struct.narrow zeroinitializer }>, align 8
@spans = dso_local local_unnamed_addr global <{ { i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8 }, %struct.spanning }> <{ { i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8 } { i8 -19, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -119, i8 103, i8 69, i8 35, i8 -127, i8 -5, i8 -1 }, %struct.spanning zeroinitializer }>, align 8
@records = dso_local local_unnamed_addr global [3 x %struct.record] [%struct.record <{ i8 1, i32 2, i16 -3, i64 4, float 5.500000e+00, double 6.250000e+00 }>, %struct.record zeroinitializer, %struct.record zeroinitializer], align 8
@.str = private unnamed_addr constant [15 x i8] c"initial values\00", align 1
@edges64 = internal constant [17 x i64] [i64 0, i64 1, i64 3, i64 10, i64 2147483647, i64 2147483648, i64 4294967295, i64 4294967296, i64 4294967297, i64 1311768467463790320, i64 9223372036854775807, i64 -9223372036854775808, i64 -81985529216486896, i64 -4294967296, i64 -2147483648, i64 -7, i64 -1], align 8
@.str.1 = private unnamed_addr constant [8 x i8] c"updates\00", align 1
@flags = dso_local local_unnamed_addr global %struct.flags zeroinitializer, align 4
@overhangs = dso_local local_unnamed_addr global [2 x %struct.overhanging] zeroinitializer, align 8
@digest = internal unnamed_addr global i32 1, align 4
@.str.2 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 0, ptr %2, align 4, !tbaa !2
  %3 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  tail call fastcc void @inspect(i32 noundef %3)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 1, ptr %1, align 4, !tbaa !2
  %4 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  tail call fastcc void @inspect(i32 noundef %4)
  tail call fastcc void @report(ptr noundef nonnull @.str)
  br label %5

5:
  %6 = phi i64 [ 0, %0 ], [ %11, %5 ]
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %7
  %9 = load volatile i64, ptr %8, align 8, !tbaa !6
  %10 = and i32 %7, 1
  tail call fastcc void @update(i64 noundef %9, i32 noundef %10)
  tail call fastcc void @inspect(i32 noundef 0)
  tail call fastcc void @inspect(i32 noundef 1)
  %11 = add nuw nsw i64 %6, 1
  %12 = icmp ult i64 %6, 16
  br i1 %12, label %5, label %13, !llvm.loop !8

13:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  ret i32 0
}

define internal fastcc void @inspect(i32 noundef %0) unnamed_addr #1 {
  %2 = load i32, ptr @flags, align 4
  %3 = and i32 %2, 1
  tail call fastcc void @note(i32 noundef %3)
  %4 = load i32, ptr @flags, align 4
  %5 = lshr i32 %4, 1
  %6 = and i32 %5, 31
  tail call fastcc void @note(i32 noundef %6)
  %7 = load i32, ptr @flags, align 4
  %8 = shl i32 %7, 19
  %9 = ashr i32 %8, 25
  tail call fastcc void @note(i32 noundef %9)
  %10 = load i32, ptr @flags, align 4
  %11 = lshr i32 %10, 13
  tail call fastcc void @note(i32 noundef %11)
  %12 = load i8, ptr getelementptr inbounds (i8, ptr @flags, i32 4), align 4
  %13 = shl i8 %12, 5
  %14 = ashr exact i8 %13, 5
  %15 = sext i8 %14 to i32
  tail call fastcc void @note(i32 noundef %15)
  %16 = load i8, ptr getelementptr inbounds (i8, ptr @flags, i32 4), align 4
  %17 = lshr i8 %16, 3
  %18 = and i8 %17, 1
  %19 = zext nneg i8 %18 to i32
  tail call fastcc void @note(i32 noundef %19)
  %20 = getelementptr inbounds [3 x %struct.narrow], ptr @narrows, i32 0, i32 %0
  %21 = load i24, ptr %20, align 1
  %22 = shl i24 %21, 13
  %23 = ashr exact i24 %22, 13
  %24 = sext i24 %23 to i32
  tail call fastcc void @note(i32 noundef %24)
  %25 = load i24, ptr %20, align 1
  %26 = lshr i24 %25, 11
  %27 = zext nneg i24 %26 to i32
  tail call fastcc void @note(i32 noundef %27)
  %28 = getelementptr inbounds [2 x %struct.spanning], ptr @spans, i32 0, i32 %0
  %29 = load i64, ptr %28, align 1
  %30 = trunc i64 %29 to i32
  %31 = and i32 %30, 7
  tail call fastcc void @note(i32 noundef %31)
  %32 = load i64, ptr %28, align 1
  %33 = ashr i64 %32, 3
  %34 = trunc i64 %33 to i32
  tail call fastcc void @note(i32 noundef %34)
  %35 = lshr i64 %33, 32
  %36 = trunc nuw i64 %35 to i32
  tail call fastcc void @note(i32 noundef %36)
  %37 = getelementptr inbounds i8, ptr %28, i32 8
  %38 = load i56, ptr %37, align 1
  %39 = trunc i56 %38 to i32
  tail call fastcc void @note(i32 noundef %39)
  %40 = lshr i56 %38, 32
  %41 = trunc nuw nsw i56 %40 to i32
  %42 = and i32 %41, 127
  tail call fastcc void @note(i32 noundef %42)
  %43 = load i56, ptr %37, align 1
  %44 = ashr i56 %43, 39
  %45 = trunc nsw i56 %44 to i32
  tail call fastcc void @note(i32 noundef %45)
  %46 = getelementptr inbounds [2 x %struct.overhanging], ptr @overhangs, i32 0, i32 %0
  %47 = load i72, ptr %46, align 1
  %48 = trunc i72 %47 to i32
  %49 = and i32 %48, 31
  tail call fastcc void @note(i32 noundef %49)
  %50 = load i72, ptr %46, align 1
  %51 = lshr i72 %50, 5
  %52 = trunc i72 %51 to i32
  tail call fastcc void @note(i32 noundef %52)
  %53 = lshr i72 %50, 37
  %54 = trunc i72 %53 to i32
  tail call fastcc void @note(i32 noundef %54)
  %55 = load i72, ptr %46, align 1
  %56 = ashr i72 %55, 69
  %57 = trunc nsw i72 %56 to i32
  tail call fastcc void @note(i32 noundef %57)
  %58 = getelementptr inbounds [3 x %struct.record], ptr @records, i32 0, i32 %0
  %59 = load i8, ptr %58, align 1, !tbaa !11
  %60 = zext i8 %59 to i32
  tail call fastcc void @note(i32 noundef %60)
  %61 = getelementptr inbounds i8, ptr %58, i32 1
  %62 = load i32, ptr %61, align 1, !tbaa !16
  tail call fastcc void @note(i32 noundef %62)
  %63 = getelementptr inbounds i8, ptr %58, i32 5
  %64 = load i16, ptr %63, align 1, !tbaa !17
  %65 = sext i16 %64 to i32
  tail call fastcc void @note(i32 noundef %65)
  %66 = getelementptr inbounds i8, ptr %58, i32 7
  %67 = load i64, ptr %66, align 1, !tbaa !18
  %68 = trunc i64 %67 to i32
  tail call fastcc void @note(i32 noundef %68)
  %69 = lshr i64 %67, 32
  %70 = trunc nuw i64 %69 to i32
  tail call fastcc void @note(i32 noundef %70)
  %71 = getelementptr inbounds i8, ptr %58, i32 15
  %72 = load float, ptr %71, align 1, !tbaa !19
  %73 = fcmp uno float %72, 0.000000e+00
  %74 = bitcast float %72 to i32
  %75 = select i1 %73, i32 1, i32 %74
  tail call fastcc void @note(i32 noundef %75)
  %76 = getelementptr inbounds i8, ptr %58, i32 19
  %77 = load double, ptr %76, align 1, !tbaa !20
  %78 = fcmp uno double %77, 0.000000e+00
  %79 = bitcast double %77 to i64
  %80 = select i1 %78, i64 1, i64 %79
  %81 = trunc i64 %80 to i32
  tail call fastcc void @note(i32 noundef %81)
  %82 = lshr i64 %80, 32
  %83 = trunc nuw i64 %82 to i32
  tail call fastcc void @note(i32 noundef %83)
  ret void
}

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #2 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !2
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !2
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.2, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !21
  %12 = zext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !22
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

define internal fastcc void @update(i64 noundef %0, i32 noundef %1) unnamed_addr #4 {
  %3 = load i32, ptr @flags, align 4
  %4 = trunc i64 %0 to i32
  %5 = shl i32 %4, 1
  %6 = add i32 %3, %5
  %7 = and i32 %6, 62
  %8 = and i32 %3, 1
  %9 = or disjoint i32 %8, %7
  %10 = shl i32 %4, 6
  %11 = or disjoint i32 %9, %10
  %12 = xor i32 %11, 4097
  store i32 %12, ptr @flags, align 4
  %13 = trunc i64 %0 to i8
  %14 = load i8, ptr getelementptr inbounds (i8, ptr @flags, i32 4), align 4
  %15 = and i8 %13, 7
  %16 = and i8 %14, -16
  %17 = icmp ugt i64 %0, 5
  %18 = select i1 %17, i8 8, i8 0
  %19 = or disjoint i8 %18, %15
  %20 = or disjoint i8 %19, %16
  %21 = xor i8 %20, 4
  store i8 %21, ptr getelementptr inbounds (i8, ptr @flags, i32 4), align 4
  %22 = and i32 %4, 1023
  %23 = add nuw nsw i32 %22, 1348
  %24 = getelementptr inbounds [3 x %struct.narrow], ptr @narrows, i32 0, i32 %1
  %25 = trunc nuw nsw i32 %23 to i24
  %26 = load i24, ptr %24, align 1
  %27 = and i24 %25, 2047
  %28 = and i24 %26, -2048
  %29 = or disjoint i24 %28, %27
  store i24 %29, ptr %24, align 1
  %30 = trunc i64 %0 to i16
  %31 = add nuw nsw i32 %1, 1
  %32 = getelementptr inbounds [3 x %struct.narrow], ptr @narrows, i32 0, i32 %31
  %33 = load i24, ptr %32, align 1
  %34 = lshr i24 %33, 11
  %35 = zext nneg i24 %34 to i32
  %36 = sub i32 %35, %4
  %37 = trunc i32 %36 to i24
  %38 = shl i24 %37, 11
  %39 = and i24 %33, 2047
  %40 = or disjoint i24 %38, %39
  store i24 %40, ptr %32, align 1
  %41 = getelementptr inbounds [2 x %struct.spanning], ptr @spans, i32 0, i32 %1
  %42 = load i64, ptr %41, align 1
  %43 = trunc i64 %42 to i32
  %44 = add i32 %43, 1
  %45 = and i32 %44, 7
  %46 = zext nneg i32 %45 to i64
  %47 = and i64 %0, -8
  %48 = or disjoint i64 %47, %46
  store i64 %48, ptr %41, align 1
  %49 = getelementptr inbounds i8, ptr %41, i32 8
  %50 = load i56, ptr %49, align 1
  %51 = trunc i64 %0 to i56
  %52 = xor i56 %50, %51
  %53 = and i56 %52, 549755813887
  %54 = sext i16 %30 to i32
  %55 = and i32 %54, 131071
  %56 = zext nneg i32 %55 to i56
  %57 = shl nuw i56 %56, 39
  %58 = or disjoint i56 %53, %57
  store i56 %58, ptr %49, align 1
  %59 = getelementptr inbounds [2 x %struct.overhanging], ptr @overhangs, i32 0, i32 %1
  %60 = load i72, ptr %59, align 1
  %61 = lshr i72 %60, 5
  %62 = trunc i72 %61 to i64
  %63 = add i64 %62, %0
  %64 = zext i64 %63 to i72
  %65 = shl nuw nsw i72 %64, 5
  %66 = and i64 %0, 31
  %67 = zext nneg i64 %66 to i72
  %68 = or disjoint i72 %65, %67
  %69 = and i32 %4, 3
  %70 = sub nsw i32 0, %69
  %71 = and i32 %70, 7
  %72 = zext nneg i32 %71 to i72
  %73 = shl nuw i72 %72, 69
  %74 = or disjoint i72 %68, %73
  store i72 %74, ptr %59, align 1
  %75 = getelementptr inbounds [3 x %struct.record], ptr @records, i32 0, i32 %1
  %76 = getelementptr inbounds i8, ptr %75, i32 1
  %77 = load i32, ptr %76, align 1, !tbaa !16
  %78 = add i32 %77, %4
  store i32 %78, ptr %76, align 1, !tbaa !16
  %79 = getelementptr inbounds i8, ptr %75, i32 5
  store i16 %30, ptr %79, align 1, !tbaa !17
  %80 = getelementptr inbounds i8, ptr %75, i32 7
  %81 = load i64, ptr %80, align 1, !tbaa !18
  %82 = xor i64 %81, %0
  store i64 %82, ptr %80, align 1, !tbaa !18
  %83 = getelementptr inbounds i8, ptr %75, i32 15
  %84 = load float, ptr %83, align 1, !tbaa !19
  %85 = fadd float %84, 5.000000e-01
  store float %85, ptr %83, align 1, !tbaa !19
  %86 = getelementptr inbounds i8, ptr %75, i32 19
  %87 = load double, ptr %86, align 1, !tbaa !20
  %88 = fadd double %87, -2.500000e-01
  store double %88, ptr %86, align 1, !tbaa !20
  %89 = getelementptr inbounds [3 x %struct.record], ptr @records, i32 0, i32 %31
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(27) %89, ptr noundef nonnull align 1 dereferenceable(27) %75, i32 27, i1 false), !tbaa.struct !23
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

define internal fastcc void @note(i32 noundef %0) unnamed_addr #4 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

declare dso_local noundef i32 @putchar(i32 noundef) local_unnamed_addr #0

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #0

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #5

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"long long", !4, i64 0}
!8 = distinct !{!8, !9, !10}
!9 = !{!"llvm.loop.mustprogress"}
!10 = !{!"llvm.loop.unroll.disable"}
!11 = !{!12, !4, i64 0}
!12 = !{!"record", !4, i64 0, !3, i64 1, !13, i64 5, !7, i64 7, !14, i64 15, !15, i64 19}
!13 = !{!"short", !4, i64 0}
!14 = !{!"float", !4, i64 0}
!15 = !{!"double", !4, i64 0}
!16 = !{!12, !3, i64 1}
!17 = !{!12, !13, i64 5}
!18 = !{!12, !7, i64 7}
!19 = !{!12, !14, i64 15}
!20 = !{!12, !15, i64 19}
!21 = !{!4, !4, i64 0}
!22 = distinct !{!22, !9, !10}
!23 = !{i64 0, i64 1, !21, i64 1, i64 4, !2, i64 5, i64 2, !24, i64 7, i64 8, !6, i64 15, i64 4, !25, i64 19, i64 8, !26}
!24 = !{!13, !13, i64 0}
!25 = !{!14, !14, i64 0}
!26 = !{!15, !15, i64 0}
