source_filename = "libc/fmod_float.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local float @fmodf(float noundef %0, float noundef %1) local_unnamed_addr #0 {
  %3 = bitcast float %0 to i32
  %4 = tail call float @llvm.fabs.f32(float %0)
  %5 = bitcast float %4 to i32
  %6 = tail call float @llvm.fabs.f32(float %1)
  %7 = bitcast float %6 to i32
  %8 = and i32 %3, -2147483648
  %9 = icmp ugt i32 %5, 2139095039
  %10 = add nsw i32 %7, -2139095041
  %11 = icmp ult i32 %10, -2139095040
  %12 = select i1 %9, i1 true, i1 %11
  br i1 %12, label %93, label %13

13:
  %14 = icmp ult i32 %5, %7
  br i1 %14, label %93, label %15

15:
  %16 = icmp ult i32 %5, 8388608
  %17 = shl i32 %5, 8
  br i1 %16, label %18, label %22, !prof !2

18:
  %19 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %17, i1 false)
  %20 = shl i32 %17, %19
  %21 = sub nsw i32 1, %19
  br label %25

22:
  %23 = lshr i32 %5, 23
  %24 = or i32 %17, -2147483648
  br label %25

25:
  %26 = phi i32 [ %20, %18 ], [ %24, %22 ]
  %27 = phi i32 [ %21, %18 ], [ %23, %22 ]
  %28 = icmp ult i32 %7, 8388608
  %29 = shl i32 %7, 8
  br i1 %28, label %30, label %34, !prof !2

30:
  %31 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %29, i1 false)
  %32 = shl i32 %29, %31
  %33 = sub nsw i32 1, %31
  br label %37

34:
  %35 = lshr i32 %7, 23
  %36 = or i32 %29, -2147483648
  br label %37

37:
  %38 = phi i32 [ %32, %30 ], [ %36, %34 ]
  %39 = phi i32 [ %33, %30 ], [ %35, %34 ]
  %40 = lshr i32 %26, 1
  %41 = lshr i32 %38, 1
  %42 = sub nsw i32 %27, %39
  %43 = icmp sgt i32 %42, -1
  br i1 %43, label %47, label %44

44:
  %45 = phi i32 [ %40, %37 ], [ %52, %47 ]
  %46 = icmp eq i32 %45, 0
  br i1 %46, label %55, label %57

47:
  %48 = phi i32 [ %53, %47 ], [ %42, %37 ]
  %49 = phi i32 [ %52, %47 ], [ %40, %37 ]
  %50 = sub i32 %49, %41
  %51 = tail call noundef i32 @llvm.umin.i32(i32 %49, i32 %50)
  %52 = shl i32 %51, 1
  %53 = add nsw i32 %48, -1
  %54 = icmp eq i32 %48, 0
  br i1 %54, label %44, label %47, !llvm.loop !3

55:
  %56 = bitcast i32 %8 to float
  br label %93

57:
  %58 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %45, i1 true)
  %59 = sub nsw i32 %39, %58
  %60 = shl i32 %45, %58
  %61 = icmp sgt i32 %59, 254
  br i1 %61, label %62, label %64, !prof !2

62:
  %63 = or disjoint i32 %8, 2139095040
  br label %90

64:
  %65 = icmp slt i32 %59, 1
  br i1 %65, label %66, label %76, !prof !2

66:
  %67 = sub nsw i32 1, %59
  %68 = tail call i32 @llvm.umin.i32(i32 %67, i32 31)
  %69 = lshr i32 %60, %68
  %70 = shl nsw i32 -1, %68
  %71 = xor i32 %70, -1
  %72 = and i32 %60, %71
  %73 = icmp ne i32 %72, 0
  %74 = zext i1 %73 to i32
  %75 = or i32 %69, %74
  br label %76

76:
  %77 = phi i32 [ 1, %66 ], [ %59, %64 ]
  %78 = phi i32 [ %75, %66 ], [ %60, %64 ]
  %79 = lshr i32 %78, 8
  %80 = and i32 %78, 255
  %81 = and i32 %79, 1
  %82 = or i32 %81, %80
  %83 = icmp ugt i32 %82, 128
  %84 = shl nuw nsw i32 %77, 23
  %85 = zext i1 %83 to i32
  %86 = add i32 %8, -8388608
  %87 = add i32 %86, %84
  %88 = add nuw i32 %87, %79
  %89 = add nuw i32 %88, %85
  br label %90

90:
  %91 = phi i32 [ %63, %62 ], [ %89, %76 ]
  %92 = bitcast i32 %91 to float
  br label %93

93:
  %94 = phi float [ %0, %13 ], [ 0x7FF8000000000000, %2 ], [ %56, %55 ], [ %92, %90 ]
  ret float %94
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #1

declare i32 @llvm.umin.i32(i32, i32) #2

declare float @llvm.fabs.f32(float) #2

attributes #0 = { nofree norecurse nosync nounwind memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!3 = distinct !{!3, !4, !5}
!4 = !{!"llvm.loop.mustprogress"}
!5 = !{!"llvm.loop.unroll.disable"}
