source_filename = "bit_fields.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.narrow = type { [3 x i8] }
%struct.spanning = type <{ i64, [7 x i8] }>
%struct.record = type <{ i8, i32, i16, i64, float, double }>
%struct.flags = type { i32, i8 }
%struct.overhanging = type { [9 x i8] }

@narrows = dso_local local_unnamed_addr global <{ { i8, i8, i8 }, { i8, i8, i8 }, %struct.narrow }> <{ { i8, i8, i8 } { i8 -1, i8 96, i8 77 }, { i8, i8, i8 } { i8 125, i8 31, i8 -1 }, %struct.narrow zeroinitializer }>, align 1
@spans = dso_local local_unnamed_addr global <{ { i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8 }, %struct.spanning }> <{ { i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8, i8 } { i8 -65, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -1, i8 -3, i8 2, i8 70, i8 -118, i8 -49, i8 19, i8 -1, i8 -9 }, %struct.spanning zeroinitializer }>, align 1
@records = dso_local local_unnamed_addr global [3 x %struct.record] [%struct.record <{ i8 1, i32 2, i16 -3, i64 4, float 5.500000e+00, double 6.250000e+00 }>, %struct.record zeroinitializer, %struct.record zeroinitializer], align 1
@.str = private unnamed_addr constant [15 x i8] c"initial values\00", align 1
@edges64 = internal constant [17 x i64] [i64 0, i64 1, i64 3, i64 10, i64 2147483647, i64 2147483648, i64 4294967295, i64 4294967296, i64 4294967297, i64 1311768467463790320, i64 9223372036854775807, i64 -9223372036854775808, i64 -81985529216486896, i64 -4294967296, i64 -2147483648, i64 -7, i64 -1], align 8
@.str.1 = private unnamed_addr constant [8 x i8] c"updates\00", align 1
@flags = dso_local local_unnamed_addr global %struct.flags zeroinitializer, align 4
@overhangs = dso_local local_unnamed_addr global [2 x %struct.overhanging] zeroinitializer, align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.2 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 0, ptr %2, align 4, !tbaa !2
  %3 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  tail call fastcc void @inspect(i32 noundef signext %3)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 1, ptr %1, align 4, !tbaa !2
  %4 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  tail call fastcc void @inspect(i32 noundef signext %4)
  tail call fastcc void @report(ptr noundef nonnull @.str)
  br label %5

5:
  %6 = phi i64 [ 0, %0 ], [ %11, %5 ]
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %7
  %9 = load volatile i64, ptr %8, align 8, !tbaa !6
  %10 = and i32 %7, 1
  tail call fastcc void @update(i64 noundef zeroext %9, i32 noundef signext %10)
  tail call fastcc void @inspect(i32 noundef signext 0)
  tail call fastcc void @inspect(i32 noundef signext 1)
  %11 = add nuw nsw i64 %6, 1
  %12 = icmp ult i64 %6, 16
  br i1 %12, label %5, label %13, !llvm.loop !8

13:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  ret i32 0
}

define internal fastcc void @inspect(i32 noundef signext %0) unnamed_addr #1 {
  %2 = load i32, ptr @flags, align 4
  %3 = lshr i32 %2, 31
  tail call fastcc void @note(i32 noundef signext %3)
  %4 = load i32, ptr @flags, align 4
  %5 = lshr i32 %4, 26
  %6 = and i32 %5, 31
  tail call fastcc void @note(i32 noundef signext %6)
  %7 = load i32, ptr @flags, align 4
  %8 = shl i32 %7, 6
  %9 = ashr i32 %8, 25
  tail call fastcc void @note(i32 noundef signext %9)
  %10 = load i32, ptr @flags, align 4
  %11 = and i32 %10, 524287
  tail call fastcc void @note(i32 noundef signext %11)
  %12 = load i8, ptr getelementptr inbounds (i8, ptr @flags, i32 4), align 4
  %13 = ashr i8 %12, 5
  %14 = sext i8 %13 to i32
  tail call fastcc void @note(i32 noundef signext %14)
  %15 = load i8, ptr getelementptr inbounds (i8, ptr @flags, i32 4), align 4
  %16 = lshr i8 %15, 4
  %17 = and i8 %16, 1
  %18 = zext nneg i8 %17 to i32
  tail call fastcc void @note(i32 noundef signext %18)
  %19 = getelementptr inbounds [3 x %struct.narrow], ptr @narrows, i32 0, i32 %0
  %20 = load i24, ptr %19, align 1
  %21 = ashr i24 %20, 13
  %22 = sext i24 %21 to i32
  tail call fastcc void @note(i32 noundef signext %22)
  %23 = load i24, ptr %19, align 1
  %24 = and i24 %23, 8191
  %25 = zext nneg i24 %24 to i32
  tail call fastcc void @note(i32 noundef signext %25)
  %26 = getelementptr inbounds [2 x %struct.spanning], ptr @spans, i32 0, i32 %0
  %27 = load i64, ptr %26, align 1
  %28 = lshr i64 %27, 61
  %29 = trunc nuw nsw i64 %28 to i32
  tail call fastcc void @note(i32 noundef signext %29)
  %30 = load i64, ptr %26, align 1
  %31 = shl i64 %30, 3
  %32 = ashr exact i64 %31, 3
  %33 = trunc i64 %30 to i32
  tail call fastcc void @note(i32 noundef signext %33)
  %34 = lshr i64 %32, 32
  %35 = trunc nuw i64 %34 to i32
  tail call fastcc void @note(i32 noundef signext %35)
  %36 = getelementptr inbounds i8, ptr %26, i32 8
  %37 = load i56, ptr %36, align 1
  %38 = lshr i56 %37, 17
  %39 = trunc i56 %38 to i32
  tail call fastcc void @note(i32 noundef signext %39)
  %40 = lshr i56 %37, 49
  %41 = trunc nuw nsw i56 %40 to i32
  tail call fastcc void @note(i32 noundef signext %41)
  %42 = load i56, ptr %36, align 1
  %43 = shl i56 %42, 39
  %44 = ashr exact i56 %43, 39
  %45 = trunc nsw i56 %44 to i32
  tail call fastcc void @note(i32 noundef signext %45)
  %46 = getelementptr inbounds [2 x %struct.overhanging], ptr @overhangs, i32 0, i32 %0
  %47 = load i72, ptr %46, align 1
  %48 = lshr i72 %47, 67
  %49 = trunc nuw nsw i72 %48 to i32
  tail call fastcc void @note(i32 noundef signext %49)
  %50 = load i72, ptr %46, align 1
  %51 = lshr i72 %50, 3
  %52 = trunc i72 %51 to i32
  tail call fastcc void @note(i32 noundef signext %52)
  %53 = lshr i72 %50, 35
  %54 = trunc i72 %53 to i32
  tail call fastcc void @note(i32 noundef signext %54)
  %55 = load i72, ptr %46, align 1
  %56 = shl i72 %55, 69
  %57 = ashr exact i72 %56, 69
  %58 = trunc nsw i72 %57 to i32
  tail call fastcc void @note(i32 noundef signext %58)
  %59 = getelementptr inbounds [3 x %struct.record], ptr @records, i32 0, i32 %0
  %60 = load i8, ptr %59, align 1, !tbaa !11
  %61 = zext i8 %60 to i32
  tail call fastcc void @note(i32 noundef signext %61)
  %62 = getelementptr inbounds i8, ptr %59, i32 1
  %63 = load i32, ptr %62, align 1, !tbaa !16
  tail call fastcc void @note(i32 noundef signext %63)
  %64 = getelementptr inbounds i8, ptr %59, i32 5
  %65 = load i16, ptr %64, align 1, !tbaa !17
  %66 = sext i16 %65 to i32
  tail call fastcc void @note(i32 noundef signext %66)
  %67 = getelementptr inbounds i8, ptr %59, i32 7
  %68 = load i64, ptr %67, align 1, !tbaa !18
  %69 = trunc i64 %68 to i32
  tail call fastcc void @note(i32 noundef signext %69)
  %70 = lshr i64 %68, 32
  %71 = trunc nuw i64 %70 to i32
  tail call fastcc void @note(i32 noundef signext %71)
  %72 = getelementptr inbounds i8, ptr %59, i32 15
  %73 = load float, ptr %72, align 1, !tbaa !19
  %74 = fcmp uno float %73, 0.000000e+00
  %75 = bitcast float %73 to i32
  %76 = select i1 %74, i32 1, i32 %75
  tail call fastcc void @note(i32 noundef signext %76)
  %77 = getelementptr inbounds i8, ptr %59, i32 19
  %78 = load double, ptr %77, align 1, !tbaa !20
  %79 = fcmp uno double %78, 0.000000e+00
  %80 = bitcast double %78 to i64
  %81 = select i1 %79, i64 1, i64 %80
  %82 = trunc i64 %81 to i32
  tail call fastcc void @note(i32 noundef signext %82)
  %83 = lshr i64 %81, 32
  %84 = trunc nuw i64 %83 to i32
  tail call fastcc void @note(i32 noundef signext %84)
  ret void
}

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #2 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef signext 32)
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
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !22
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

define internal fastcc void @update(i64 noundef zeroext %0, i32 noundef signext %1) unnamed_addr #4 {
  %3 = load i32, ptr @flags, align 4
  %4 = trunc i64 %0 to i32
  %5 = shl i32 %4, 26
  %6 = add i32 %3, %5
  %7 = and i32 %6, 2080374784
  %8 = and i32 %3, -2147483648
  %9 = shl i32 %4, 19
  %10 = and i32 %9, 66584576
  %11 = lshr i32 %4, 7
  %12 = and i32 %11, 524287
  %13 = or disjoint i32 %12, %10
  %14 = or disjoint i32 %13, %8
  %15 = or disjoint i32 %14, %7
  %16 = xor i32 %15, -2113929216
  store i32 %16, ptr @flags, align 4
  %17 = trunc i64 %0 to i8
  %18 = load i8, ptr getelementptr inbounds (i8, ptr @flags, i32 4), align 4
  %19 = shl i8 %17, 5
  %20 = and i8 %18, 15
  %21 = or disjoint i8 %20, %19
  %22 = icmp ugt i64 %0, 5
  %23 = select i1 %22, i8 16, i8 0
  %24 = or disjoint i8 %21, %23
  %25 = xor i8 %24, -128
  store i8 %25, ptr getelementptr inbounds (i8, ptr @flags, i32 4), align 4
  %26 = and i32 %4, 1023
  %27 = add nuw nsw i32 %26, 1348
  %28 = getelementptr inbounds [3 x %struct.narrow], ptr @narrows, i32 0, i32 %1
  %29 = trunc nuw nsw i32 %27 to i24
  %30 = load i24, ptr %28, align 1
  %31 = shl i24 %29, 13
  %32 = and i24 %30, 8191
  %33 = or disjoint i24 %32, %31
  store i24 %33, ptr %28, align 1
  %34 = trunc i64 %0 to i16
  %35 = add nuw nsw i32 %1, 1
  %36 = getelementptr inbounds [3 x %struct.narrow], ptr @narrows, i32 0, i32 %35
  %37 = load i24, ptr %36, align 1
  %38 = zext i24 %37 to i32
  %39 = sub i32 %38, %4
  %40 = trunc i32 %39 to i24
  %41 = and i24 %40, 8191
  %42 = and i24 %37, -8192
  %43 = or disjoint i24 %41, %42
  store i24 %43, ptr %36, align 1
  %44 = getelementptr inbounds [2 x %struct.spanning], ptr @spans, i32 0, i32 %1
  %45 = load i64, ptr %44, align 1
  %46 = lshr i64 %45, 61
  %47 = trunc nuw nsw i64 %46 to i32
  %48 = add nuw nsw i32 %47, 1
  %49 = zext nneg i32 %48 to i64
  %50 = tail call i64 @llvm.fshl.i64(i64 %49, i64 %0, i64 61)
  store i64 %50, ptr %44, align 1
  %51 = getelementptr inbounds i8, ptr %44, i32 8
  %52 = load i56, ptr %51, align 1
  %53 = trunc i64 %0 to i56
  %54 = shl i56 %53, 17
  %55 = and i56 %52, -131072
  %56 = xor i56 %55, %54
  %57 = sext i16 %34 to i32
  %58 = and i32 %57, 131071
  %59 = zext nneg i32 %58 to i56
  %60 = or disjoint i56 %56, %59
  store i56 %60, ptr %51, align 1
  %61 = getelementptr inbounds [2 x %struct.overhanging], ptr @overhangs, i32 0, i32 %1
  %62 = load i72, ptr %61, align 1
  %63 = and i64 %0, 31
  %64 = zext nneg i64 %63 to i72
  %65 = shl nuw i72 %64, 67
  %66 = lshr i72 %62, 3
  %67 = trunc i72 %66 to i64
  %68 = add i64 %67, %0
  %69 = zext i64 %68 to i72
  %70 = shl nuw nsw i72 %69, 3
  %71 = or disjoint i72 %70, %65
  %72 = and i32 %4, 3
  %73 = sub nsw i32 0, %72
  %74 = and i32 %73, 7
  %75 = zext nneg i32 %74 to i72
  %76 = or disjoint i72 %71, %75
  store i72 %76, ptr %61, align 1
  %77 = getelementptr inbounds [3 x %struct.record], ptr @records, i32 0, i32 %1
  %78 = getelementptr inbounds i8, ptr %77, i32 1
  %79 = load i32, ptr %78, align 1, !tbaa !16
  %80 = add i32 %79, %4
  store i32 %80, ptr %78, align 1, !tbaa !16
  %81 = getelementptr inbounds i8, ptr %77, i32 5
  store i16 %34, ptr %81, align 1, !tbaa !17
  %82 = getelementptr inbounds i8, ptr %77, i32 7
  %83 = load i64, ptr %82, align 1, !tbaa !18
  %84 = xor i64 %83, %0
  store i64 %84, ptr %82, align 1, !tbaa !18
  %85 = getelementptr inbounds i8, ptr %77, i32 15
  %86 = load float, ptr %85, align 1, !tbaa !19
  %87 = fadd float %86, 5.000000e-01
  store float %87, ptr %85, align 1, !tbaa !19
  %88 = getelementptr inbounds i8, ptr %77, i32 19
  %89 = load double, ptr %88, align 1, !tbaa !20
  %90 = fadd double %89, -2.500000e-01
  store double %90, ptr %88, align 1, !tbaa !20
  %91 = getelementptr inbounds [3 x %struct.record], ptr @records, i32 0, i32 %35
  tail call void @llvm.memcpy.p0.p0.i32(ptr noundef nonnull align 1 dereferenceable(27) %91, ptr noundef nonnull align 1 dereferenceable(27) %77, i32 27, i1 false), !tbaa.struct !23
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #4 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #0

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #0

declare void @llvm.memcpy.p0.p0.i32(ptr noalias nocapture writeonly, ptr noalias nocapture readonly, i32, i1 immarg) #5

declare i64 @llvm.fshl.i64(i64, i64, i64) #6

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #6 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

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
