source_filename = "libc/strtol.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@errno = external dso_local local_unnamed_addr global i32, align 4

define dso_local i32 @strtol(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef 2147483647, i1 noundef zeroext true) #3
  %5 = trunc i64 %4 to i32
  ret i32 %5
}

define internal fastcc i64 @scan_integer(ptr noundef %0, ptr noundef writeonly %1, i32 noundef %2, i64 noundef %3, i1 noundef zeroext %4) unnamed_addr #1 {
  %6 = icmp eq ptr %1, null
  br i1 %6, label %8, label %7

7:
  store ptr %0, ptr %1, align 4, !tbaa !5
  br label %8

8:
  %9 = icmp eq i32 %2, 1
  %10 = icmp ugt i32 %2, 36
  %11 = or i1 %10, %9
  br i1 %11, label %12, label %13

12:
  store i32 22, ptr @errno, align 4, !tbaa !9
  br label %115

13:
  %14 = load i8, ptr %0, align 1, !tbaa !11
  %15 = zext i8 %14 to i32
  %16 = tail call i32 @isspace(i32 noundef %15) #4
  %17 = icmp eq i32 %16, 0
  br i1 %17, label %25, label %18

18:
  %19 = phi ptr [ %20, %18 ], [ %0, %13 ]
  %20 = getelementptr inbounds i8, ptr %19, i32 1
  %21 = load i8, ptr %20, align 1, !tbaa !11
  %22 = zext i8 %21 to i32
  %23 = tail call i32 @isspace(i32 noundef %22) #4
  %24 = icmp eq i32 %23, 0
  br i1 %24, label %25, label %18, !llvm.loop !12

25:
  %26 = phi ptr [ %0, %13 ], [ %20, %18 ]
  %27 = load i8, ptr %26, align 1, !tbaa !11
  switch i8 %27, label %31 [
    i8 43, label %28
    i8 45, label %28
  ]

28:
  %29 = getelementptr inbounds i8, ptr %26, i32 1
  %30 = icmp eq i8 %27, 45
  br label %31

31:
  %32 = phi ptr [ %26, %25 ], [ %29, %28 ]
  %33 = phi i1 [ false, %25 ], [ %30, %28 ]
  %34 = and i32 %2, 47
  %35 = icmp eq i32 %34, 0
  br i1 %35, label %36, label %61

36:
  %37 = load i8, ptr %32, align 1, !tbaa !11
  %38 = icmp eq i8 %37, 48
  br i1 %38, label %39, label %57

39:
  %40 = getelementptr inbounds i8, ptr %32, i32 1
  %41 = load i8, ptr %40, align 1, !tbaa !11
  %42 = and i8 %41, -33
  %43 = icmp eq i8 %42, 88
  br i1 %43, label %44, label %57

44:
  %45 = getelementptr inbounds i8, ptr %32, i32 2
  %46 = load i8, ptr %45, align 1, !tbaa !11
  %47 = add i8 %46, -48
  %48 = icmp ult i8 %47, 10
  br i1 %48, label %61, label %49

49:
  %50 = or i8 %46, 32
  %51 = add i8 %50, -97
  %52 = icmp ult i8 %51, 26
  br i1 %52, label %53, label %57

53:
  %54 = zext nneg i8 %50 to i32
  %55 = add nsw i32 %54, -87
  %56 = icmp ult i32 %55, 16
  br i1 %56, label %61, label %57

57:
  %58 = phi i32 [ 8, %49 ], [ 8, %53 ], [ 8, %39 ], [ 10, %36 ]
  %59 = icmp eq i32 %2, 0
  %60 = select i1 %59, i32 %58, i32 %2
  br label %61

61:
  %62 = phi ptr [ %32, %31 ], [ %45, %44 ], [ %45, %53 ], [ %32, %57 ]
  %63 = phi i32 [ %2, %31 ], [ 16, %44 ], [ 16, %53 ], [ %60, %57 ]
  %64 = zext nneg i32 %63 to i64
  br label %65

65:
  %66 = phi ptr [ %62, %61 ], [ %104, %103 ]
  %67 = phi i1 [ false, %61 ], [ %97, %103 ]
  %68 = phi i64 [ 0, %61 ], [ %100, %103 ]
  %69 = load i8, ptr %66, align 1, !tbaa !11
  %70 = add i8 %69, -48
  %71 = icmp ult i8 %70, 10
  br i1 %71, label %80, label %72

72:
  %73 = or i8 %69, 32
  %74 = add i8 %73, -97
  %75 = icmp ult i8 %74, 26
  %76 = zext nneg i8 %73 to i32
  %77 = add nsw i32 %76, -87
  %78 = select i1 %75, i32 %77, i32 36
  %79 = icmp slt i32 %78, %63
  br i1 %79, label %84, label %105

80:
  %81 = zext nneg i8 %69 to i32
  %82 = add nsw i32 %81, -48
  %83 = icmp slt i32 %82, %63
  br i1 %83, label %86, label %105

84:
  %85 = select i1 %75, i32 %77, i32 36
  br label %86

86:
  %87 = phi i32 [ %82, %80 ], [ %85, %84 ]
  %88 = and i64 %68, 4294967295
  %89 = mul nuw nsw i64 %88, %64
  %90 = zext nneg i32 %87 to i64
  %91 = add nuw nsw i64 %89, %90
  %92 = lshr i64 %68, 32
  %93 = mul nuw nsw i64 %92, %64
  %94 = lshr i64 %91, 32
  %95 = add nuw nsw i64 %94, %93
  %96 = icmp ugt i64 %95, 4294967295
  %97 = or i1 %67, %96
  %98 = shl i64 %95, 32
  %99 = and i64 %91, 4294967295
  %100 = or disjoint i64 %98, %99
  br i1 %6, label %103, label %101

101:
  %102 = getelementptr inbounds i8, ptr %66, i32 1
  store ptr %102, ptr %1, align 4, !tbaa !5
  br label %103

103:
  %104 = getelementptr inbounds i8, ptr %66, i32 1
  br label %65, !llvm.loop !15

105:
  %106 = and i1 %33, %4
  %107 = zext i1 %106 to i64
  %108 = add i64 %107, %3
  %109 = icmp ugt i64 %68, %108
  %110 = select i1 %67, i1 true, i1 %109
  br i1 %110, label %111, label %112

111:
  store i32 34, ptr @errno, align 4, !tbaa !9
  br label %115

112:
  %113 = sub i64 0, %68
  %114 = select i1 %33, i64 %113, i64 %68
  br label %115

115:
  %116 = phi i64 [ 0, %12 ], [ %108, %111 ], [ %114, %112 ]
  ret i64 %116
}

define dso_local i64 @strtoll(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef 9223372036854775807, i1 noundef zeroext true) #3
  ret i64 %4
}

define dso_local i64 @strtoimax(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef 9223372036854775807, i1 noundef zeroext true) #3
  ret i64 %4
}

define dso_local i32 @strtoul(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef 4294967295, i1 noundef zeroext false) #3
  %5 = trunc i64 %4 to i32
  ret i32 %5
}

define dso_local i64 @strtoull(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef -1, i1 noundef zeroext false) #3
  ret i64 %4
}

define dso_local i64 @strtoumax(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef %1, i32 noundef %2, i64 noundef -1, i1 noundef zeroext false) #3
  ret i64 %4
}

define dso_local i32 @atoi(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef null, i32 noundef 10, i64 noundef 2147483647, i1 noundef zeroext true) #3
  %3 = trunc i64 %2 to i32
  ret i32 %3
}

define dso_local i32 @atol(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef null, i32 noundef 10, i64 noundef 2147483647, i1 noundef zeroext true) #3
  %3 = trunc i64 %2 to i32
  ret i32 %3
}

define dso_local i64 @atoll(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef null, i32 noundef 10, i64 noundef 9223372036854775807, i1 noundef zeroext true) #3
  ret i64 %2
}

declare dso_local i32 @isspace(i32 noundef) local_unnamed_addr #2

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noinline nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin "no-builtins" }
attributes #4 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !6, i64 0}
!6 = !{!"any pointer", !7, i64 0}
!7 = !{!"omnipotent char", !8, i64 0}
!8 = !{!"Simple C/C++ TBAA"}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !7, i64 0}
!11 = !{!7, !7, i64 0}
!12 = distinct !{!12, !13, !14}
!13 = !{!"llvm.loop.mustprogress"}
!14 = !{!"llvm.loop.unroll.disable"}
!15 = distinct !{!15, !13, !14}
