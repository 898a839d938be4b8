source_filename = "libc/qsort.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local void @qsort(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2, ptr nocapture noundef readonly %3) local_unnamed_addr #0 {
  %5 = icmp eq i32 %1, 0
  br i1 %5, label %6, label %8

6:
  %7 = phi i32 [ 0, %4 ], [ %11, %8 ]
  tail call fastcc void @sort(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2, ptr noundef %3, i32 noundef signext %7) #2
  ret void

8:
  %9 = phi i32 [ %12, %8 ], [ %1, %4 ]
  %10 = phi i32 [ %11, %8 ], [ 0, %4 ]
  %11 = add nuw nsw i32 %10, 2
  %12 = lshr i32 %9, 1
  %13 = icmp ult i32 %9, 2
  br i1 %13, label %6, label %8, !llvm.loop !2
}

define internal fastcc void @sort(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2, ptr nocapture noundef readonly %3, i32 noundef signext %4) unnamed_addr #0 {
  %6 = icmp ugt i32 %1, 8
  br i1 %6, label %7, label %104

7:
  %8 = phi i32 [ %86, %94 ], [ %1, %5 ]
  %9 = phi i32 [ %95, %94 ], [ %4, %5 ]
  %10 = icmp eq i32 %9, 0
  %11 = lshr i32 %8, 1
  br i1 %10, label %12, label %56

12:
  %13 = phi i32 [ %24, %54 ], [ %11, %7 ]
  %14 = phi i32 [ %23, %54 ], [ %8, %7 ]
  %15 = icmp eq i32 %13, 0
  br i1 %15, label %18, label %16

16:
  %17 = add i32 %13, -1
  br label %22

18:
  %19 = add i32 %14, -1
  %20 = mul i32 %19, %2
  %21 = getelementptr inbounds i8, ptr %0, i32 %20
  tail call fastcc void @swap(ptr noundef %0, ptr noundef %21, i32 noundef signext %2) #2
  br label %22

22:
  %23 = phi i32 [ %14, %16 ], [ %19, %18 ]
  %24 = phi i32 [ %17, %16 ], [ 0, %18 ]
  %25 = shl i32 %24, 1
  %26 = or disjoint i32 %25, 1
  %27 = icmp ult i32 %26, %23
  br i1 %27, label %28, label %54

28:
  %29 = phi i32 [ %52, %50 ], [ %26, %22 ]
  %30 = phi i32 [ %51, %50 ], [ %25, %22 ]
  %31 = phi i32 [ %43, %50 ], [ %24, %22 ]
  %32 = add nuw i32 %30, 2
  %33 = icmp ult i32 %32, %23
  br i1 %33, label %34, label %42

34:
  %35 = mul i32 %29, %2
  %36 = getelementptr inbounds i8, ptr %0, i32 %35
  %37 = mul i32 %32, %2
  %38 = getelementptr inbounds i8, ptr %0, i32 %37
  %39 = tail call i32 %3(ptr noundef %36, ptr noundef %38) #3
  %40 = icmp slt i32 %39, 0
  %41 = select i1 %40, i32 %32, i32 %29
  br label %42

42:
  %43 = phi i32 [ %29, %28 ], [ %41, %34 ]
  %44 = mul i32 %31, %2
  %45 = getelementptr inbounds i8, ptr %0, i32 %44
  %46 = mul i32 %43, %2
  %47 = getelementptr inbounds i8, ptr %0, i32 %46
  %48 = tail call i32 %3(ptr noundef %45, ptr noundef %47) #3
  %49 = icmp sgt i32 %48, -1
  br i1 %49, label %54, label %50

50:
  tail call fastcc void @swap(ptr noundef %45, ptr noundef %47, i32 noundef signext %2) #2
  %51 = shl i32 %43, 1
  %52 = or disjoint i32 %51, 1
  %53 = icmp ult i32 %52, %23
  br i1 %53, label %28, label %54, !llvm.loop !5

54:
  %55 = icmp ugt i32 %23, 1
  br i1 %55, label %12, label %125, !llvm.loop !6

56:
  %57 = mul i32 %11, %2
  %58 = getelementptr inbounds i8, ptr %0, i32 %57
  tail call fastcc void @swap(ptr noundef %0, ptr noundef %58, i32 noundef signext %2) #2
  br label %59

59:
  %60 = phi i32 [ 1, %56 ], [ %93, %88 ]
  %61 = phi i32 [ %8, %56 ], [ %86, %88 ]
  %62 = add i32 %61, -1
  %63 = icmp ugt i32 %60, %62
  br i1 %63, label %73, label %64

64:
  %65 = phi i32 [ %71, %70 ], [ %60, %59 ]
  %66 = mul i32 %65, %2
  %67 = getelementptr inbounds i8, ptr %0, i32 %66
  %68 = tail call i32 %3(ptr noundef %67, ptr noundef %0) #3
  %69 = icmp slt i32 %68, 0
  br i1 %69, label %70, label %73

70:
  %71 = add i32 %65, 1
  %72 = icmp ugt i32 %71, %62
  br i1 %72, label %73, label %64, !llvm.loop !7

73:
  %74 = phi i32 [ %60, %59 ], [ %65, %64 ], [ %71, %70 ]
  %75 = icmp ugt i32 %74, %62
  br i1 %75, label %85, label %76

76:
  %77 = phi i32 [ %83, %82 ], [ %62, %73 ]
  %78 = mul i32 %77, %2
  %79 = getelementptr inbounds i8, ptr %0, i32 %78
  %80 = tail call i32 %3(ptr noundef %79, ptr noundef %0) #3
  %81 = icmp sgt i32 %80, 0
  br i1 %81, label %82, label %85

82:
  %83 = add i32 %77, -1
  %84 = icmp ugt i32 %74, %83
  br i1 %84, label %85, label %76, !llvm.loop !8

85:
  %86 = phi i32 [ %62, %73 ], [ %77, %76 ], [ %83, %82 ]
  %87 = icmp ult i32 %74, %86
  br i1 %87, label %88, label %94

88:
  %89 = mul i32 %74, %2
  %90 = getelementptr inbounds i8, ptr %0, i32 %89
  %91 = mul i32 %86, %2
  %92 = getelementptr inbounds i8, ptr %0, i32 %91
  tail call fastcc void @swap(ptr noundef %90, ptr noundef %92, i32 noundef signext %2) #2
  %93 = add nuw i32 %74, 1
  br label %59, !llvm.loop !9

94:
  %95 = add nsw i32 %9, -1
  %96 = mul i32 %86, %2
  %97 = getelementptr inbounds i8, ptr %0, i32 %96
  tail call fastcc void @swap(ptr noundef %0, ptr noundef %97, i32 noundef signext %2) #2
  %98 = add i32 %86, 1
  %99 = mul i32 %98, %2
  %100 = getelementptr inbounds i8, ptr %0, i32 %99
  %101 = xor i32 %86, -1
  %102 = add i32 %8, %101
  tail call fastcc void @sort(ptr noundef %100, i32 noundef signext %102, i32 noundef signext %2, ptr noundef %3, i32 noundef signext %95) #2
  %103 = icmp ugt i32 %86, 8
  br i1 %103, label %7, label %104, !llvm.loop !10

104:
  %105 = phi i32 [ %1, %5 ], [ %86, %94 ]
  %106 = icmp ugt i32 %105, 1
  br i1 %106, label %107, label %125

107:
  %108 = sub i32 0, %2
  br label %109

109:
  %110 = phi i32 [ 1, %107 ], [ %121, %120 ]
  %111 = mul i32 %110, %2
  %112 = icmp sgt i32 %111, 0
  br i1 %112, label %113, label %120

113:
  %114 = getelementptr inbounds i8, ptr %0, i32 %111
  br label %115

115:
  %116 = phi ptr [ %117, %123 ], [ %114, %113 ]
  %117 = getelementptr inbounds i8, ptr %116, i32 %108
  %118 = tail call i32 %3(ptr noundef nonnull %117, ptr noundef nonnull %116) #3
  %119 = icmp sgt i32 %118, 0
  br i1 %119, label %123, label %120

120:
  %121 = add nuw i32 %110, 1
  %122 = icmp eq i32 %121, %105
  br i1 %122, label %125, label %109, !llvm.loop !11

123:
  tail call fastcc void @swap(ptr noundef nonnull %117, ptr noundef nonnull %116, i32 noundef signext %2) #2
  %124 = icmp ugt ptr %117, %0
  br i1 %124, label %115, label %120, !llvm.loop !12

125:
  ret void
}

define internal fastcc void @swap(ptr noundef %0, ptr noundef %1, i32 noundef signext %2) unnamed_addr #1 {
  %4 = ptrtoint ptr %0 to i32
  %5 = and i32 %4, 3
  %6 = icmp eq i32 %5, 0
  br i1 %6, label %7, label %23

7:
  %8 = ptrtoint ptr %1 to i32
  %9 = and i32 %8, 3
  %10 = icmp eq i32 %9, 0
  %11 = icmp ugt i32 %2, 3
  %12 = and i1 %11, %10
  br i1 %12, label %13, label %23

13:
  %14 = phi i32 [ %19, %13 ], [ %2, %7 ]
  %15 = phi ptr [ %21, %13 ], [ %1, %7 ]
  %16 = phi ptr [ %20, %13 ], [ %0, %7 ]
  %17 = load i32, ptr %16, align 4, !tbaa !13
  %18 = load i32, ptr %15, align 4, !tbaa !13
  store i32 %18, ptr %16, align 4, !tbaa !13
  store i32 %17, ptr %15, align 4, !tbaa !13
  %19 = add i32 %14, -4
  %20 = getelementptr inbounds i8, ptr %16, i32 4
  %21 = getelementptr inbounds i8, ptr %15, i32 4
  %22 = icmp ugt i32 %19, 3
  br i1 %22, label %13, label %23

23:
  %24 = phi i32 [ %2, %7 ], [ %2, %3 ], [ %19, %13 ]
  %25 = phi ptr [ %1, %7 ], [ %1, %3 ], [ %21, %13 ]
  %26 = phi ptr [ %0, %7 ], [ %0, %3 ], [ %20, %13 ]
  %27 = icmp eq i32 %24, 0
  br i1 %27, label %38, label %28

28:
  %29 = phi ptr [ %35, %28 ], [ %26, %23 ]
  %30 = phi ptr [ %36, %28 ], [ %25, %23 ]
  %31 = phi i32 [ %32, %28 ], [ %24, %23 ]
  %32 = add i32 %31, -1
  %33 = load i8, ptr %29, align 1, !tbaa !13
  %34 = load i8, ptr %30, align 1, !tbaa !13
  %35 = getelementptr inbounds i8, ptr %29, i32 1
  store i8 %34, ptr %29, align 1, !tbaa !13
  %36 = getelementptr inbounds i8, ptr %30, i32 1
  store i8 %33, ptr %30, align 1, !tbaa !13
  %37 = icmp eq i32 %32, 0
  br i1 %37, label %38, label %28, !llvm.loop !16

38:
  ret void
}

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nobuiltin "no-builtins" }
attributes #3 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = distinct !{!2, !3, !4}
!3 = !{!"llvm.loop.mustprogress"}
!4 = !{!"llvm.loop.unroll.disable"}
!5 = distinct !{!5, !3, !4}
!6 = distinct !{!6, !3, !4}
!7 = distinct !{!7, !3, !4}
!8 = distinct !{!8, !3, !4}
!9 = distinct !{!9, !4}
!10 = distinct !{!10, !3, !4}
!11 = distinct !{!11, !3, !4}
!12 = distinct !{!12, !3, !4}
!13 = !{!14, !14, i64 0}
!14 = !{!"omnipotent char", !15, i64 0}
!15 = !{!"Simple C/C++ TBAA"}
!16 = distinct !{!16, !3, !4}
