source_filename = "wide_integers.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@edges64 = internal constant [17 x i64] [i64 0, i64 1, i64 3, i64 10, i64 2147483647, i64 2147483648, i64 4294967295, i64 4294967296, i64 4294967297, i64 1311768467463790320, i64 9223372036854775807, i64 -9223372036854775808, i64 -81985529216486896, i64 -4294967296, i64 -2147483648, i64 -7, i64 -1], align 8
@.str = private unnamed_addr constant [11 x i8] c"arithmetic\00", align 1
@.str.1 = private unnamed_addr constant [12 x i8] c"comparisons\00", align 1
@edges32 = internal constant [22 x i32] [i32 0, i32 1, i32 2, i32 3, i32 7, i32 10, i32 127, i32 128, i32 255, i32 32767, i32 32768, i32 65535, i32 65536, i32 305419896, i32 2147483647, i32 -2147483648, i32 -2147483647, i32 -559038737, i32 -32768, i32 -7, i32 -2, i32 -1], align 4
@.str.2 = private unnamed_addr constant [18 x i8] c"widening products\00", align 1
@.str.3 = private unnamed_addr constant [11 x i8] c"extensions\00", align 1
@.str.4 = private unnamed_addr constant [17 x i8] c"closed-form sums\00", align 1
@.str.5 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@digest = internal unnamed_addr global i32 1, align 4

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  %1 = alloca i32, align 4
  br label %2

2:
  %3 = phi i64 [ 0, %0 ], [ %40, %39 ]
  %4 = trunc nuw nsw i64 %3 to i32
  %5 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %4
  %6 = load volatile i64, ptr %5, align 8, !tbaa !2
  %7 = xor i64 %6, -1
  %8 = sub i64 0, %6
  %9 = trunc i64 %8 to i32
  %10 = lshr i64 %8, 32
  %11 = trunc nuw i64 %10 to i32
  br label %13

12:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  br label %42

13:
  %14 = phi i64 [ 0, %2 ], [ %37, %13 ]
  %15 = trunc nuw nsw i64 %14 to i32
  %16 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %15
  %17 = load volatile i64, ptr %16, align 8, !tbaa !2
  %18 = add i64 %17, %6
  %19 = trunc i64 %18 to i32
  tail call fastcc void @note(i32 noundef signext %19)
  %20 = lshr i64 %18, 32
  %21 = trunc nuw i64 %20 to i32
  tail call fastcc void @note(i32 noundef signext %21)
  %22 = sub i64 %6, %17
  %23 = trunc i64 %22 to i32
  tail call fastcc void @note(i32 noundef signext %23)
  %24 = lshr i64 %22, 32
  %25 = trunc nuw i64 %24 to i32
  tail call fastcc void @note(i32 noundef signext %25)
  %26 = mul i64 %17, %6
  %27 = trunc i64 %26 to i32
  tail call fastcc void @note(i32 noundef signext %27)
  %28 = lshr i64 %26, 32
  %29 = trunc nuw i64 %28 to i32
  tail call fastcc void @note(i32 noundef signext %29)
  %30 = and i64 %17, %6
  %31 = lshr i64 %17, 1
  %32 = or i64 %31, %7
  %33 = xor i64 %32, %30
  %34 = trunc i64 %33 to i32
  tail call fastcc void @note(i32 noundef signext %34)
  %35 = lshr i64 %33, 32
  %36 = trunc nuw i64 %35 to i32
  tail call fastcc void @note(i32 noundef signext %36)
  tail call fastcc void @note(i32 noundef signext %9)
  tail call fastcc void @note(i32 noundef signext %11)
  %37 = add nuw nsw i64 %14, 1
  %38 = icmp ult i64 %14, 16
  br i1 %38, label %13, label %39, !llvm.loop !6

39:
  %40 = add nuw nsw i64 %3, 1
  %41 = icmp ult i64 %3, 16
  br i1 %41, label %2, label %12, !llvm.loop !9

42:
  %43 = phi i64 [ 0, %12 ], [ %81, %80 ]
  %44 = trunc nuw nsw i64 %43 to i32
  %45 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %44
  %46 = load volatile i64, ptr %45, align 8, !tbaa !2
  %47 = lshr i64 %46, 58
  %48 = trunc nuw nsw i64 %47 to i32
  %49 = and i32 %48, 32
  br label %51

50:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  br label %83

51:
  %52 = phi i64 [ 0, %42 ], [ %78, %51 ]
  %53 = trunc nuw nsw i64 %52 to i32
  %54 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %53
  %55 = load volatile i64, ptr %54, align 8, !tbaa !2
  %56 = icmp ult i64 %46, %55
  %57 = zext i1 %56 to i32
  %58 = icmp ugt i64 %46, %55
  %59 = select i1 %58, i32 0, i32 2
  %60 = icmp eq i64 %46, %55
  %61 = select i1 %60, i32 4, i32 0
  %62 = icmp slt i64 %46, %55
  %63 = select i1 %62, i32 8, i32 0
  %64 = select i1 %62, i32 0, i32 16
  %65 = or disjoint i32 %49, %57
  %66 = or disjoint i32 %65, %59
  %67 = or disjoint i32 %66, %61
  %68 = or disjoint i32 %67, %63
  %69 = or disjoint i32 %68, %64
  tail call fastcc void @note(i32 noundef signext %69)
  %70 = tail call i64 @llvm.umin.i64(i64 %46, i64 %55)
  %71 = trunc i64 %70 to i32
  tail call fastcc void @note(i32 noundef signext %71)
  %72 = lshr i64 %70, 32
  %73 = trunc nuw i64 %72 to i32
  tail call fastcc void @note(i32 noundef signext %73)
  %74 = tail call i64 @llvm.smax.i64(i64 %46, i64 %55)
  %75 = trunc i64 %74 to i32
  tail call fastcc void @note(i32 noundef signext %75)
  %76 = lshr i64 %74, 32
  %77 = trunc nuw i64 %76 to i32
  tail call fastcc void @note(i32 noundef signext %77)
  %78 = add nuw nsw i64 %52, 1
  %79 = icmp ult i64 %52, 16
  br i1 %79, label %51, label %80, !llvm.loop !10

80:
  %81 = add nuw nsw i64 %43, 1
  %82 = icmp ult i64 %43, 16
  br i1 %82, label %42, label %50, !llvm.loop !11

83:
  %84 = phi i32 [ 0, %50 ], [ %119, %118 ]
  %85 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %84
  %86 = load volatile i32, ptr %85, align 4, !tbaa !12
  %87 = zext i32 %86 to i64
  %88 = sext i32 %86 to i64
  %89 = shl i32 %86, 16
  %90 = ashr exact i32 %89, 16
  %91 = and i32 %86, 65535
  br label %93

92:
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  br label %121

93:
  %94 = phi i32 [ 0, %83 ], [ %116, %93 ]
  %95 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %94
  %96 = load volatile i32, ptr %95, align 4, !tbaa !12
  %97 = zext i32 %96 to i64
  %98 = mul nuw i64 %97, %87
  %99 = trunc i64 %98 to i32
  tail call fastcc void @note(i32 noundef signext %99)
  %100 = lshr i64 %98, 32
  %101 = trunc nuw i64 %100 to i32
  tail call fastcc void @note(i32 noundef signext %101)
  %102 = sext i32 %96 to i64
  %103 = mul nsw i64 %102, %88
  %104 = trunc i64 %103 to i32
  tail call fastcc void @note(i32 noundef signext %104)
  %105 = lshr i64 %103, 32
  %106 = trunc nuw i64 %105 to i32
  tail call fastcc void @note(i32 noundef signext %106)
  %107 = mul nsw i64 %97, %88
  %108 = trunc i64 %107 to i32
  tail call fastcc void @note(i32 noundef signext %108)
  %109 = lshr i64 %107, 32
  %110 = trunc nuw i64 %109 to i32
  tail call fastcc void @note(i32 noundef signext %110)
  %111 = shl i32 %96, 16
  %112 = ashr exact i32 %111, 16
  %113 = mul nsw i32 %112, %90
  tail call fastcc void @note(i32 noundef signext %113)
  %114 = and i32 %96, 65535
  %115 = mul nuw i32 %114, %91
  tail call fastcc void @note(i32 noundef signext %115)
  %116 = add nuw nsw i32 %94, 1
  %117 = icmp eq i32 %116, 22
  br i1 %117, label %118, label %93, !llvm.loop !14

118:
  %119 = add nuw nsw i32 %84, 1
  %120 = icmp eq i32 %119, 22
  br i1 %120, label %92, label %83, !llvm.loop !15

121:
  %122 = phi i64 [ 0, %92 ], [ %144, %121 ]
  %123 = trunc nuw nsw i64 %122 to i32
  %124 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %123
  %125 = load volatile i64, ptr %124, align 8, !tbaa !2
  %126 = shl i64 %125, 56
  %127 = ashr exact i64 %126, 56
  %128 = trunc nsw i64 %127 to i32
  tail call fastcc void @note(i32 noundef signext %128)
  %129 = lshr i64 %127, 32
  %130 = trunc nuw i64 %129 to i32
  tail call fastcc void @note(i32 noundef signext %130)
  %131 = trunc i64 %125 to i32
  %132 = and i32 %131, 255
  tail call fastcc void @note(i32 noundef signext %132)
  tail call fastcc void @note(i32 noundef signext 0)
  %133 = shl i64 %125, 48
  %134 = ashr exact i64 %133, 48
  %135 = trunc nsw i64 %134 to i32
  tail call fastcc void @note(i32 noundef signext %135)
  %136 = lshr i64 %134, 32
  %137 = trunc nuw i64 %136 to i32
  tail call fastcc void @note(i32 noundef signext %137)
  %138 = shl i64 %125, 32
  %139 = ashr exact i64 %138, 32
  tail call fastcc void @note(i32 noundef signext %131)
  %140 = lshr i64 %139, 32
  %141 = trunc nuw i64 %140 to i32
  tail call fastcc void @note(i32 noundef signext %141)
  %142 = icmp ne i64 %125, 0
  %143 = zext i1 %142 to i32
  tail call fastcc void @note(i32 noundef signext %143)
  tail call fastcc void @note(i32 noundef signext 0)
  %144 = add nuw nsw i64 %122, 1
  %145 = icmp ult i64 %122, 16
  br i1 %145, label %121, label %146, !llvm.loop !16

146:
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 0, ptr %1, align 4, !tbaa !12
  %147 = load volatile i32, ptr %1, align 4, !tbaa !12
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %148 = icmp slt i32 %147, 100000
  br i1 %148, label %150, label %149

149:
  tail call fastcc void @report(ptr noundef nonnull @.str.4)
  ret i32 0

150:
  %151 = phi i32 [ %163, %150 ], [ %147, %146 ]
  %152 = sext i32 %151 to i64
  %153 = tail call fastcc i64 @sum_below(i64 noundef signext %152)
  %154 = trunc i64 %153 to i32
  tail call fastcc void @note(i32 noundef signext %154)
  %155 = lshr i64 %153, 32
  %156 = trunc nuw i64 %155 to i32
  tail call fastcc void @note(i32 noundef signext %156)
  %157 = tail call fastcc i64 @sum_of_cubes(i64 noundef zeroext %152)
  %158 = trunc i64 %157 to i32
  tail call fastcc void @note(i32 noundef signext %158)
  %159 = lshr i64 %157, 32
  %160 = trunc nuw i64 %159 to i32
  tail call fastcc void @note(i32 noundef signext %160)
  %161 = tail call fastcc i32 @sum_of_squares(i32 noundef signext %151)
  tail call fastcc void @note(i32 noundef signext %161)
  %162 = mul nsw i32 %151, 5
  %163 = add nsw i32 %162, 1
  %164 = icmp slt i32 %151, 20000
  br i1 %164, label %150, label %149, !llvm.loop !17
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #2 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef signext 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !12
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !12
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.5, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !18
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !19
}

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #3 {
  %2 = load i32, ptr @digest, align 4, !tbaa !12
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !12
  ret void
}

define internal fastcc i64 @sum_below(i64 noundef signext %0) unnamed_addr #4 {
  %2 = icmp sgt i64 %0, 0
  br i1 %2, label %3, label %13

3:
  %4 = add nsw i64 %0, -1
  %5 = zext nneg i64 %4 to i65
  %6 = add nsw i64 %0, -2
  %7 = zext i64 %6 to i65
  %8 = mul i65 %5, %7
  %9 = lshr i65 %8, 1
  %10 = trunc nuw i65 %9 to i64
  %11 = add i64 %10, %0
  %12 = add i64 %11, -1
  br label %13

13:
  %14 = phi i64 [ 0, %1 ], [ %12, %3 ]
  ret i64 %14
}

define internal fastcc i64 @sum_of_cubes(i64 noundef zeroext %0) unnamed_addr #4 {
  %2 = icmp eq i64 %0, 0
  br i1 %2, label %32, label %3

3:
  %4 = add i64 %0, -1
  %5 = zext i64 %4 to i65
  %6 = add i64 %0, -2
  %7 = zext i64 %6 to i65
  %8 = mul i65 %5, %7
  %9 = lshr i65 %8, 1
  %10 = trunc nuw i65 %9 to i64
  %11 = mul i64 %10, 7
  %12 = add i64 %11, %0
  %13 = add i64 %0, -3
  %14 = trunc i65 %8 to i64
  %15 = mul i64 %13, %14
  %16 = shl i64 %15, 1
  %17 = and i64 %16, -4
  %18 = add i64 %12, %17
  %19 = zext i64 %4 to i67
  %20 = zext i64 %6 to i67
  %21 = mul i67 %19, %20
  %22 = zext i64 %13 to i67
  %23 = mul i67 %21, %22
  %24 = add i64 %0, -4
  %25 = zext i64 %24 to i67
  %26 = mul i67 %23, %25
  %27 = lshr i67 %26, 2
  %28 = trunc i67 %27 to i64
  %29 = and i64 %28, -2
  %30 = add i64 %18, %29
  %31 = add i64 %30, -1
  br label %32

32:
  %33 = phi i64 [ 0, %1 ], [ %31, %3 ]
  ret i64 %33
}

define internal fastcc i32 @sum_of_squares(i32 noundef signext %0) unnamed_addr #4 {
  %2 = icmp eq i32 %0, 0
  br i1 %2, label %21, label %3

3:
  %4 = add i32 %0, -1
  %5 = zext i32 %4 to i33
  %6 = add i32 %0, -2
  %7 = zext i32 %6 to i33
  %8 = mul i33 %5, %7
  %9 = add i32 %0, -3
  %10 = zext i32 %9 to i33
  %11 = mul i33 %8, %10
  %12 = lshr i33 %11, 1
  %13 = trunc nuw i33 %12 to i32
  %14 = mul i32 %13, 1431655766
  %15 = add i32 %14, %0
  %16 = lshr i33 %8, 1
  %17 = trunc nuw i33 %16 to i32
  %18 = mul i32 %17, 3
  %19 = add i32 %15, %18
  %20 = add i32 %19, -1
  br label %21

21:
  %22 = phi i32 [ 0, %1 ], [ %20, %3 ]
  ret i32 %22
}

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #0

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #0

declare i64 @llvm.umin.i64(i64, i64) #5

declare i64 @llvm.smax.i64(i64, i64) #5

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"long long", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7, !8}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = distinct !{!9, !7, !8}
!10 = distinct !{!10, !7, !8}
!11 = distinct !{!11, !7, !8}
!12 = !{!13, !13, i64 0}
!13 = !{!"int", !4, i64 0}
!14 = distinct !{!14, !7, !8}
!15 = distinct !{!15, !7, !8}
!16 = distinct !{!16, !7, !8}
!17 = distinct !{!17, !7, !8}
!18 = !{!4, !4, i64 0}
!19 = distinct !{!19, !7, !8}
