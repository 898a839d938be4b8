source_filename = "shifts.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@edges32 = internal constant [22 x i32] [i32 0, i32 1, i32 2, i32 3, i32 7, i32 10, i32 127, i32 128, i32 255, i32 32767, i32 32768, i32 65535, i32 65536, i32 305419896, i32 2147483647, i32 -2147483648, i32 -2147483647, i32 -559038737, i32 -32768, i32 -7, i32 -2, i32 -1], align 4
@digest = internal unnamed_addr global i32 1, align 4
@.str = private unnamed_addr constant [8 x i8] c"32 bits\00", align 1
@edges64 = internal constant [17 x i64] [i64 0, i64 1, i64 3, i64 10, i64 2147483647, i64 2147483648, i64 4294967295, i64 4294967296, i64 4294967297, i64 1311768467463790320, i64 9223372036854775807, i64 -9223372036854775808, i64 -81985529216486896, i64 -4294967296, i64 -2147483648, i64 -7, i64 -1], align 8
@.str.1 = private unnamed_addr constant [8 x i8] c"64 bits\00", align 1
@.str.2 = private unnamed_addr constant [14 x i8] c"8 and 16 bits\00", align 1
@.str.3 = private unnamed_addr constant [16 x i8] c"constant counts\00", align 1
@.str.4 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  %1 = alloca i32, align 4
  %2 = alloca i32, align 4
  %3 = alloca i32, align 4
  br label %4

4:
  %5 = phi i32 [ 0, %0 ], [ %12, %11 ]
  %6 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %5
  %7 = load volatile i32, ptr %6, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %3)
  store volatile i32 0, ptr %3, align 4, !tbaa !2
  %8 = load volatile i32, ptr %3, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %3)
  %9 = icmp ult i32 %8, 32
  br i1 %9, label %14, label %11

10:
  tail call fastcc void @report(ptr noundef nonnull @.str)
  br label %33

11:
  %12 = add nuw nsw i32 %5, 1
  %13 = icmp eq i32 %12, 22
  br i1 %13, label %10, label %4, !llvm.loop !6

14:
  %15 = phi i32 [ %31, %14 ], [ %8, %4 ]
  %16 = shl i32 %7, %15
  tail call fastcc void @note(i32 noundef signext %16)
  %17 = lshr i32 %7, %15
  tail call fastcc void @note(i32 noundef signext %17)
  %18 = ashr i32 %7, %15
  tail call fastcc void @note(i32 noundef signext %18)
  %19 = sub nsw i32 0, %15
  %20 = and i32 %19, 31
  %21 = lshr i32 %7, %20
  %22 = or i32 %21, %16
  tail call fastcc void @note(i32 noundef signext %22)
  %23 = shl i32 %7, %20
  %24 = or i32 %23, %17
  tail call fastcc void @note(i32 noundef signext %24)
  %25 = icmp eq i32 %15, 0
  %26 = load i32, ptr @digest, align 4
  %27 = sub nuw nsw i32 32, %15
  %28 = lshr i32 %26, %27
  %29 = or i32 %28, %16
  %30 = select i1 %25, i32 %7, i32 %29
  tail call fastcc void @note(i32 noundef signext %30)
  %31 = add i32 %15, 1
  %32 = icmp eq i32 %31, 32
  br i1 %32, label %11, label %14, !llvm.loop !9

33:
  %34 = phi i64 [ 0, %10 ], [ %42, %41 ]
  %35 = trunc nuw nsw i64 %34 to i32
  %36 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %35
  %37 = load volatile i64, ptr %36, align 8, !tbaa !10
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile i32 0, ptr %2, align 4, !tbaa !2
  %38 = load volatile i32, ptr %2, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  %39 = icmp ult i32 %38, 64
  br i1 %39, label %44, label %41

40:
  tail call fastcc void @report(ptr noundef nonnull @.str.1)
  br label %74

41:
  %42 = add nuw nsw i64 %34, 1
  %43 = icmp ult i64 %34, 16
  br i1 %43, label %33, label %40, !llvm.loop !12

44:
  %45 = phi i32 [ %72, %44 ], [ %38, %33 ]
  %46 = zext nneg i32 %45 to i64
  %47 = shl i64 %37, %46
  %48 = trunc i64 %47 to i32
  tail call fastcc void @note(i32 noundef signext %48)
  %49 = lshr i64 %47, 32
  %50 = trunc nuw i64 %49 to i32
  tail call fastcc void @note(i32 noundef signext %50)
  %51 = lshr i64 %37, %46
  %52 = trunc i64 %51 to i32
  tail call fastcc void @note(i32 noundef signext %52)
  %53 = lshr i64 %51, 32
  %54 = trunc nuw i64 %53 to i32
  tail call fastcc void @note(i32 noundef signext %54)
  %55 = ashr i64 %37, %46
  %56 = trunc i64 %55 to i32
  tail call fastcc void @note(i32 noundef signext %56)
  %57 = lshr i64 %55, 32
  %58 = trunc nuw i64 %57 to i32
  tail call fastcc void @note(i32 noundef signext %58)
  %59 = sub nsw i32 0, %45
  %60 = and i32 %59, 63
  %61 = zext nneg i32 %60 to i64
  %62 = lshr i64 %37, %61
  %63 = or i64 %62, %47
  %64 = trunc i64 %63 to i32
  tail call fastcc void @note(i32 noundef signext %64)
  %65 = lshr i64 %63, 32
  %66 = trunc nuw i64 %65 to i32
  tail call fastcc void @note(i32 noundef signext %66)
  %67 = shl i64 %37, %61
  %68 = or i64 %67, %51
  %69 = trunc i64 %68 to i32
  tail call fastcc void @note(i32 noundef signext %69)
  %70 = lshr i64 %68, 32
  %71 = trunc nuw i64 %70 to i32
  tail call fastcc void @note(i32 noundef signext %71)
  %72 = add i32 %45, 1
  %73 = icmp eq i32 %72, 64
  br i1 %73, label %41, label %44, !llvm.loop !13

74:
  %75 = phi i32 [ 0, %40 ], [ %89, %88 ]
  %76 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %75
  %77 = load volatile i32, ptr %76, align 4, !tbaa !2
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 0, ptr %1, align 4, !tbaa !2
  %78 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %79 = icmp ult i32 %78, 16
  br i1 %79, label %80, label %88

80:
  %81 = and i32 %77, 255
  %82 = and i32 %77, 65535
  %83 = shl i32 %77, 24
  %84 = ashr exact i32 %83, 24
  %85 = shl i32 %77, 16
  %86 = ashr exact i32 %85, 16
  br label %91

87:
  tail call fastcc void @report(ptr noundef nonnull @.str.2)
  br label %109

88:
  %89 = add nuw nsw i32 %75, 1
  %90 = icmp eq i32 %89, 22
  br i1 %90, label %87, label %74, !llvm.loop !14

91:
  %92 = phi i32 [ %78, %80 ], [ %107, %91 ]
  %93 = and i32 %92, 7
  %94 = shl i32 %77, %93
  %95 = sub nsw i32 0, %92
  %96 = and i32 %95, 7
  %97 = lshr i32 %81, %96
  %98 = and i32 %94, 255
  %99 = or i32 %98, %97
  tail call fastcc void @note(i32 noundef signext %99)
  %100 = lshr i32 %82, %92
  %101 = and i32 %95, 15
  %102 = shl i32 %77, %101
  %103 = and i32 %102, 65535
  %104 = or i32 %103, %100
  tail call fastcc void @note(i32 noundef signext %104)
  %105 = ashr i32 %84, %93
  tail call fastcc void @note(i32 noundef signext %105)
  %106 = ashr i32 %86, %92
  tail call fastcc void @note(i32 noundef signext %106)
  %107 = add i32 %92, 1
  %108 = icmp eq i32 %107, 16
  br i1 %108, label %88, label %91, !llvm.loop !15

109:
  %110 = phi i64 [ 0, %87 ], [ %167, %109 ]
  %111 = trunc nuw nsw i64 %110 to i32
  %112 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %111
  %113 = load volatile i64, ptr %112, align 8, !tbaa !10
  %114 = shl i64 %113, 1
  %115 = trunc i64 %114 to i32
  tail call fastcc void @note(i32 noundef signext %115)
  %116 = lshr i64 %114, 32
  %117 = trunc nuw i64 %116 to i32
  tail call fastcc void @note(i32 noundef signext %117)
  %118 = lshr i64 %113, 1
  %119 = trunc i64 %118 to i32
  tail call fastcc void @note(i32 noundef signext %119)
  %120 = lshr i64 %113, 33
  %121 = trunc nuw nsw i64 %120 to i32
  tail call fastcc void @note(i32 noundef signext %121)
  %122 = ashr i64 %113, 1
  %123 = trunc i64 %122 to i32
  tail call fastcc void @note(i32 noundef signext %123)
  %124 = lshr i64 %122, 32
  %125 = trunc nuw i64 %124 to i32
  tail call fastcc void @note(i32 noundef signext %125)
  %126 = lshr i64 %113, 63
  %127 = or disjoint i64 %114, %126
  %128 = trunc i64 %127 to i32
  tail call fastcc void @note(i32 noundef signext %128)
  tail call fastcc void @note(i32 noundef signext %117)
  %129 = shl i64 %113, 31
  %130 = trunc i64 %129 to i32
  tail call fastcc void @note(i32 noundef signext %130)
  %131 = lshr i64 %129, 32
  %132 = trunc nuw i64 %131 to i32
  tail call fastcc void @note(i32 noundef signext %132)
  %133 = lshr i64 %113, 31
  %134 = trunc i64 %133 to i32
  tail call fastcc void @note(i32 noundef signext %134)
  %135 = trunc nuw nsw i64 %126 to i32
  tail call fastcc void @note(i32 noundef signext %135)
  %136 = ashr i64 %113, 31
  %137 = trunc i64 %136 to i32
  tail call fastcc void @note(i32 noundef signext %137)
  %138 = lshr i64 %136, 32
  %139 = trunc nuw i64 %138 to i32
  tail call fastcc void @note(i32 noundef signext %139)
  %140 = or disjoint i64 %129, %120
  %141 = trunc i64 %140 to i32
  tail call fastcc void @note(i32 noundef signext %141)
  tail call fastcc void @note(i32 noundef signext %132)
  tail call fastcc void @note(i32 noundef signext 0)
  %142 = trunc i64 %113 to i32
  tail call fastcc void @note(i32 noundef signext %142)
  %143 = lshr i64 %113, 32
  %144 = trunc nuw i64 %143 to i32
  tail call fastcc void @note(i32 noundef signext %144)
  tail call fastcc void @note(i32 noundef signext 0)
  %145 = ashr i64 %113, 32
  %146 = trunc nsw i64 %145 to i32
  tail call fastcc void @note(i32 noundef signext %146)
  %147 = lshr i64 %145, 32
  %148 = trunc nuw i64 %147 to i32
  tail call fastcc void @note(i32 noundef signext %148)
  tail call fastcc void @note(i32 noundef signext %144)
  tail call fastcc void @note(i32 noundef signext %142)
  %149 = shl i64 %113, 33
  tail call fastcc void @note(i32 noundef signext 0)
  %150 = lshr exact i64 %149, 32
  %151 = trunc nuw i64 %150 to i32
  tail call fastcc void @note(i32 noundef signext %151)
  tail call fastcc void @note(i32 noundef signext %121)
  tail call fastcc void @note(i32 noundef signext 0)
  %152 = ashr i64 %113, 33
  %153 = trunc nsw i64 %152 to i32
  tail call fastcc void @note(i32 noundef signext %153)
  %154 = lshr i64 %152, 32
  %155 = trunc nuw i64 %154 to i32
  tail call fastcc void @note(i32 noundef signext %155)
  %156 = or disjoint i64 %149, %133
  tail call fastcc void @note(i32 noundef signext %134)
  %157 = lshr i64 %156, 32
  %158 = trunc nuw i64 %157 to i32
  tail call fastcc void @note(i32 noundef signext %158)
  %159 = shl i64 %113, 63
  tail call fastcc void @note(i32 noundef signext 0)
  %160 = lshr exact i64 %159, 32
  %161 = trunc nuw i64 %160 to i32
  tail call fastcc void @note(i32 noundef signext %161)
  tail call fastcc void @note(i32 noundef signext %135)
  tail call fastcc void @note(i32 noundef signext 0)
  %162 = ashr i64 %113, 63
  %163 = trunc nsw i64 %162 to i32
  tail call fastcc void @note(i32 noundef signext %163)
  tail call fastcc void @note(i32 noundef signext %163)
  %164 = or disjoint i64 %159, %118
  tail call fastcc void @note(i32 noundef signext %119)
  %165 = lshr i64 %164, 32
  %166 = trunc nuw i64 %165 to i32
  tail call fastcc void @note(i32 noundef signext %166)
  %167 = add nuw nsw i64 %110, 1
  %168 = icmp ult i64 %110, 16
  br i1 %168, label %109, label %169, !llvm.loop !16

169:
  %170 = phi i32 [ %178, %169 ], [ 0, %109 ]
  %171 = getelementptr inbounds [22 x i32], ptr @edges32, i32 0, i32 %170
  %172 = load volatile i32, ptr %171, align 4, !tbaa !2
  %173 = tail call i32 @llvm.fshl.i32(i32 %172, i32 %172, i32 5)
  tail call fastcc void @note(i32 noundef signext %173)
  %174 = lshr i32 %172, 9
  %175 = and i32 %174, 2047
  tail call fastcc void @note(i32 noundef signext %175)
  %176 = shl i32 %172, 7
  %177 = ashr i32 %176, 20
  tail call fastcc void @note(i32 noundef signext %177)
  %178 = add nuw nsw i32 %170, 1
  %179 = icmp eq i32 %178, 22
  br i1 %179, label %180, label %169, !llvm.loop !17

180:
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  ret i32 0
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @note(i32 noundef signext %0) unnamed_addr #2 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #3 {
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
  %10 = getelementptr inbounds [17 x i8], ptr @.str.4, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !18
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !19
}

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #0

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #0

declare i32 @llvm.fshl.i32(i32, i32, i32) #4

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7, !8}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = distinct !{!9, !7, !8}
!10 = !{!11, !11, i64 0}
!11 = !{!"long long", !4, i64 0}
!12 = distinct !{!12, !7, !8}
!13 = distinct !{!13, !7, !8}
!14 = distinct !{!14, !7, !8}
!15 = distinct !{!15, !7, !8}
!16 = distinct !{!16, !7, !8}
!17 = distinct !{!17, !7, !8}
!18 = !{!4, !4, i64 0}
!19 = distinct !{!19, !7, !8}
