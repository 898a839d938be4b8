source_filename = "libc/strtol.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

define dso_local i32 @strtol(ptr noundef %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef %1, i32 noundef signext %2, i64 noundef zeroext 2147483647, i1 noundef zeroext true) #4
  %5 = trunc i64 %4 to i32
  ret i32 %5
}

define internal fastcc i64 @scan_integer(ptr noundef %0, ptr noundef writeonly %1, i32 noundef signext %2, i64 noundef zeroext %3, i1 noundef zeroext %4) unnamed_addr #1 {
  %6 = icmp eq ptr %1, null
  br i1 %6, label %8, label %7

7:
  store ptr %0, ptr %1, align 4, !tbaa !2
  br label %8

8:
  %9 = icmp eq i32 %2, 1
  %10 = icmp ugt i32 %2, 36
  %11 = or i1 %10, %9
  br i1 %11, label %12, label %14

12:
  %13 = tail call ptr @__errno_location() #5
  store i32 22, ptr %13, align 4, !tbaa !6
  br label %117

14:
  %15 = load i8, ptr %0, align 1, !tbaa !8
  %16 = zext i8 %15 to i32
  %17 = tail call i32 @isspace(i32 noundef signext %16) #6
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %26, label %19

19:
  %20 = phi ptr [ %21, %19 ], [ %0, %14 ]
  %21 = getelementptr inbounds i8, ptr %20, i32 1
  %22 = load i8, ptr %21, align 1, !tbaa !8
  %23 = zext i8 %22 to i32
  %24 = tail call i32 @isspace(i32 noundef signext %23) #6
  %25 = icmp eq i32 %24, 0
  br i1 %25, label %26, label %19, !llvm.loop !9

26:
  %27 = phi ptr [ %0, %14 ], [ %21, %19 ]
  %28 = load i8, ptr %27, align 1, !tbaa !8
  switch i8 %28, label %32 [
    i8 43, label %29
    i8 45, label %29
  ]

29:
  %30 = getelementptr inbounds i8, ptr %27, i32 1
  %31 = icmp eq i8 %28, 45
  br label %32

32:
  %33 = phi ptr [ %27, %26 ], [ %30, %29 ]
  %34 = phi i1 [ false, %26 ], [ %31, %29 ]
  %35 = and i32 %2, 47
  %36 = icmp eq i32 %35, 0
  br i1 %36, label %37, label %62

37:
  %38 = load i8, ptr %33, align 1, !tbaa !8
  %39 = icmp eq i8 %38, 48
  br i1 %39, label %40, label %58

40:
  %41 = getelementptr inbounds i8, ptr %33, i32 1
  %42 = load i8, ptr %41, align 1, !tbaa !8
  %43 = and i8 %42, -33
  %44 = icmp eq i8 %43, 88
  br i1 %44, label %45, label %58

45:
  %46 = getelementptr inbounds i8, ptr %33, i32 2
  %47 = load i8, ptr %46, align 1, !tbaa !8
  %48 = add i8 %47, -48
  %49 = icmp ult i8 %48, 10
  br i1 %49, label %62, label %50

50:
  %51 = or i8 %47, 32
  %52 = add i8 %51, -97
  %53 = icmp ult i8 %52, 26
  br i1 %53, label %54, label %58

54:
  %55 = zext nneg i8 %51 to i32
  %56 = add nsw i32 %55, -87
  %57 = icmp ult i32 %56, 16
  br i1 %57, label %62, label %58

58:
  %59 = phi i32 [ 8, %50 ], [ 8, %54 ], [ 8, %40 ], [ 10, %37 ]
  %60 = icmp eq i32 %2, 0
  %61 = select i1 %60, i32 %59, i32 %2
  br label %62

62:
  %63 = phi ptr [ %33, %32 ], [ %46, %45 ], [ %46, %54 ], [ %33, %58 ]
  %64 = phi i32 [ %2, %32 ], [ 16, %45 ], [ 16, %54 ], [ %61, %58 ]
  %65 = zext nneg i32 %64 to i64
  br label %66

66:
  %67 = phi ptr [ %63, %62 ], [ %105, %104 ]
  %68 = phi i1 [ false, %62 ], [ %98, %104 ]
  %69 = phi i64 [ 0, %62 ], [ %101, %104 ]
  %70 = load i8, ptr %67, align 1, !tbaa !8
  %71 = add i8 %70, -48
  %72 = icmp ult i8 %71, 10
  br i1 %72, label %81, label %73

73:
  %74 = or i8 %70, 32
  %75 = add i8 %74, -97
  %76 = icmp ult i8 %75, 26
  %77 = zext nneg i8 %74 to i32
  %78 = add nsw i32 %77, -87
  %79 = select i1 %76, i32 %78, i32 36
  %80 = icmp slt i32 %79, %64
  br i1 %80, label %85, label %106

81:
  %82 = zext nneg i8 %70 to i32
  %83 = add nsw i32 %82, -48
  %84 = icmp slt i32 %83, %64
  br i1 %84, label %87, label %106

85:
  %86 = select i1 %76, i32 %78, i32 36
  br label %87

87:
  %88 = phi i32 [ %83, %81 ], [ %86, %85 ]
  %89 = and i64 %69, 4294967295
  %90 = mul nuw nsw i64 %89, %65
  %91 = zext nneg i32 %88 to i64
  %92 = add nuw nsw i64 %90, %91
  %93 = lshr i64 %69, 32
  %94 = mul nuw nsw i64 %93, %65
  %95 = lshr i64 %92, 32
  %96 = add nuw nsw i64 %95, %94
  %97 = icmp ugt i64 %96, 4294967295
  %98 = or i1 %68, %97
  %99 = shl i64 %96, 32
  %100 = and i64 %92, 4294967295
  %101 = or disjoint i64 %99, %100
  br i1 %6, label %104, label %102

102:
  %103 = getelementptr inbounds i8, ptr %67, i32 1
  store ptr %103, ptr %1, align 4, !tbaa !2
  br label %104

104:
  %105 = getelementptr inbounds i8, ptr %67, i32 1
  br label %66, !llvm.loop !12

106:
  %107 = and i1 %34, %4
  %108 = zext i1 %107 to i64
  %109 = add i64 %108, %3
  %110 = icmp ugt i64 %69, %109
  %111 = select i1 %68, i1 true, i1 %110
  br i1 %111, label %112, label %114

112:
  %113 = tail call ptr @__errno_location() #5
  store i32 34, ptr %113, align 4, !tbaa !6
  br label %117

114:
  %115 = sub i64 0, %69
  %116 = select i1 %34, i64 %115, i64 %69
  br label %117

117:
  %118 = phi i64 [ 0, %12 ], [ %109, %112 ], [ %116, %114 ]
  ret i64 %118
}

define dso_local i64 @strtoll(ptr noundef %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef %1, i32 noundef signext %2, i64 noundef zeroext 9223372036854775807, i1 noundef zeroext true) #4
  ret i64 %4
}

define dso_local i64 @strtoimax(ptr noundef %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef %1, i32 noundef signext %2, i64 noundef zeroext 9223372036854775807, i1 noundef zeroext true) #4
  ret i64 %4
}

define dso_local i32 @strtoul(ptr noundef %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef %1, i32 noundef signext %2, i64 noundef zeroext 4294967295, i1 noundef zeroext false) #4
  %5 = trunc i64 %4 to i32
  ret i32 %5
}

define dso_local i64 @strtoull(ptr noundef %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef %1, i32 noundef signext %2, i64 noundef zeroext -1, i1 noundef zeroext false) #4
  ret i64 %4
}

define dso_local i64 @strtoumax(ptr noundef %0, ptr noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef %1, i32 noundef signext %2, i64 noundef zeroext -1, i1 noundef zeroext false) #4
  ret i64 %4
}

define dso_local i32 @atoi(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef null, i32 noundef signext 10, i64 noundef zeroext 2147483647, i1 noundef zeroext true) #4
  %3 = trunc i64 %2 to i32
  ret i32 %3
}

define dso_local i32 @atol(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef null, i32 noundef signext 10, i64 noundef zeroext 2147483647, i1 noundef zeroext true) #4
  %3 = trunc i64 %2 to i32
  ret i32 %3
}

define dso_local i64 @atoll(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call fastcc i64 @scan_integer(ptr noundef %0, ptr noundef null, i32 noundef signext 10, i64 noundef zeroext 9223372036854775807, i1 noundef zeroext true) #4
  ret i64 %2
}

declare dso_local ptr @__errno_location() local_unnamed_addr #2

declare dso_local i32 @isspace(i32 noundef signext) local_unnamed_addr #3

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nobuiltin "no-builtins" }
attributes #5 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }
attributes #6 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"any pointer", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"int", !4, i64 0}
!8 = !{!4, !4, i64 0}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
!12 = distinct !{!12, !10, !11}
