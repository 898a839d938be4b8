source_filename = "libc/strftime.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.output = type { ptr, i32, i32 }

@asctime.text = internal global [33 x i8] zeroinitializer, align 1
@.str = private unnamed_addr constant [4 x i8] c"%c\0A\00", align 1
@.str.1 = private unnamed_addr constant [21 x i8] c"%a %b %e %H:%M:%S %Y\00", align 1
@.str.2 = private unnamed_addr constant [9 x i8] c"%m/%d/%y\00", align 1
@.str.3 = private unnamed_addr constant [9 x i8] c"%Y-%m-%d\00", align 1
@.str.4 = private unnamed_addr constant [12 x i8] c"%I:%M:%S %p\00", align 1
@.str.5 = private unnamed_addr constant [6 x i8] c"%H:%M\00", align 1
@.str.6 = private unnamed_addr constant [9 x i8] c"%H:%M:%S\00", align 1
@.str.7 = private unnamed_addr constant [2 x i8] c"\0A\00", align 1
@.str.8 = private unnamed_addr constant [2 x i8] c"\09\00", align 1
@.str.9 = private unnamed_addr constant [6 x i8] c"+0000\00", align 1
@.str.10 = private unnamed_addr constant [4 x i8] c"UTC\00", align 1
@DAYS = internal constant [7 x [10 x i8]] [[10 x i8] c"Sunday\00\00\00\00", [10 x i8] c"Monday\00\00\00\00", [10 x i8] c"Tuesday\00\00\00", [10 x i8] c"Wednesday\00", [10 x i8] c"Thursday\00\00", [10 x i8] c"Friday\00\00\00\00", [10 x i8] c"Saturday\00\00"], align 1
@.str.11 = private unnamed_addr constant [2 x i8] c"?\00", align 1
@MONTHS = internal constant [12 x [10 x i8]] [[10 x i8] c"January\00\00\00", [10 x i8] c"February\00\00", [10 x i8] c"March\00\00\00\00\00", [10 x i8] c"April\00\00\00\00\00", [10 x i8] c"May\00\00\00\00\00\00\00", [10 x i8] c"June\00\00\00\00\00\00", [10 x i8] c"July\00\00\00\00\00\00", [10 x i8] c"August\00\00\00\00", [10 x i8] c"September\00", [10 x i8] c"October\00\00\00", [10 x i8] c"November\00\00", [10 x i8] c"December\00\00"], align 1
@.str.12 = private unnamed_addr constant [3 x i8] c"AM\00", align 1
@.str.13 = private unnamed_addr constant [3 x i8] c"PM\00", align 1
@.str.14 = private unnamed_addr constant [2 x i8] c"%\00", align 1

define dso_local i32 @strftime(ptr noundef %0, i32 noundef %1, ptr noundef %2, ptr nocapture noundef readonly %3) local_unnamed_addr #0 {
  %5 = alloca %struct.output, align 4
  call void @llvm.lifetime.start.p0(i64 12, ptr nonnull %5) #6
  store ptr %0, ptr %5, align 4, !tbaa !5
  %6 = getelementptr inbounds i8, ptr %5, i32 4
  store i32 %1, ptr %6, align 4, !tbaa !11
  %7 = getelementptr inbounds i8, ptr %5, i32 8
  store i32 0, ptr %7, align 4, !tbaa !12
  call fastcc void @put_formatted(ptr noundef nonnull %5, ptr noundef %2, ptr noundef %3) #7
  %8 = load i32, ptr %7, align 4, !tbaa !12
  %9 = icmp ult i32 %8, %1
  br i1 %9, label %10, label %12

10:
  %11 = getelementptr inbounds i8, ptr %0, i32 %8
  store i8 0, ptr %11, align 1, !tbaa !13
  br label %12

12:
  %13 = phi i32 [ %8, %10 ], [ 0, %4 ]
  call void @llvm.lifetime.end.p0(i64 12, ptr nonnull %5) #6
  ret i32 %13
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

define internal fastcc void @put_formatted(ptr nocapture noundef %0, ptr noundef %1, ptr nocapture noundef readonly %2) unnamed_addr #0 {
  %4 = alloca i64, align 8
  %5 = load i8, ptr %1, align 1, !tbaa !13
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %142, label %7

7:
  %8 = getelementptr inbounds i8, ptr %2, i32 24
  %9 = getelementptr inbounds i8, ptr %2, i32 16
  %10 = getelementptr inbounds i8, ptr %2, i32 8
  %11 = getelementptr inbounds i8, ptr %2, i32 20
  %12 = getelementptr inbounds i8, ptr %2, i32 28
  %13 = getelementptr inbounds i8, ptr %2, i32 4
  %14 = getelementptr inbounds i8, ptr %2, i32 12
  br label %15

15:
  %16 = phi i8 [ %5, %7 ], [ %140, %138 ]
  %17 = phi ptr [ %1, %7 ], [ %139, %138 ]
  %18 = getelementptr inbounds i8, ptr %17, i32 1
  %19 = icmp eq i8 %16, 37
  br i1 %19, label %20, label %133

20:
  %21 = load i8, ptr %18, align 1, !tbaa !13
  %22 = icmp eq i8 %21, 69
  %23 = icmp eq i8 %21, 79
  %24 = or i1 %22, %23
  %25 = zext i1 %24 to i32
  %26 = getelementptr inbounds i8, ptr %18, i32 %25
  %27 = load i8, ptr %26, align 1, !tbaa !13
  %28 = icmp ne i8 %27, 0
  %29 = zext i1 %28 to i32
  %30 = getelementptr inbounds i8, ptr %26, i32 %29
  switch i8 %27, label %42 [
    i8 99, label %40
    i8 68, label %31
    i8 120, label %31
    i8 70, label %32
    i8 114, label %33
    i8 82, label %34
    i8 84, label %35
    i8 88, label %35
    i8 110, label %36
    i8 116, label %37
    i8 122, label %38
    i8 90, label %39
  ]

31:
  br label %40

32:
  br label %40

33:
  br label %40

34:
  br label %40

35:
  br label %40

36:
  br label %40

37:
  br label %40

38:
  br label %40

39:
  br label %40

40:
  %41 = phi ptr [ @.str.1, %20 ], [ @.str.2, %31 ], [ @.str.3, %32 ], [ @.str.4, %33 ], [ @.str.5, %34 ], [ @.str.6, %35 ], [ @.str.7, %36 ], [ @.str.8, %37 ], [ @.str.9, %38 ], [ @.str.10, %39 ]
  tail call fastcc void @put_formatted(ptr noundef %0, ptr noundef nonnull %41, ptr noundef %2) #7
  br label %138, !llvm.loop !14

42:
  %43 = load i32, ptr %8, align 4, !tbaa !17
  %44 = icmp ult i32 %43, 7
  %45 = getelementptr inbounds [7 x [10 x i8]], ptr @DAYS, i32 0, i32 %43
  %46 = select i1 %44, ptr %45, ptr @.str.11
  %47 = load i32, ptr %9, align 4, !tbaa !19
  %48 = icmp ult i32 %47, 12
  %49 = getelementptr inbounds [12 x [10 x i8]], ptr @MONTHS, i32 0, i32 %47
  %50 = select i1 %48, ptr %49, ptr @.str.11
  switch i8 %27, label %60 [
    i8 97, label %51
    i8 65, label %52
    i8 98, label %53
    i8 104, label %53
    i8 66, label %54
    i8 112, label %55
    i8 37, label %59
  ]

51:
  tail call fastcc void @put(ptr noundef %0, ptr noundef nonnull %46, i32 noundef 3) #7
  br label %138

52:
  tail call fastcc void @put(ptr noundef %0, ptr noundef nonnull %46, i32 noundef 10) #7
  br label %138

53:
  tail call fastcc void @put(ptr noundef %0, ptr noundef nonnull %50, i32 noundef 3) #7
  br label %138

54:
  tail call fastcc void @put(ptr noundef %0, ptr noundef nonnull %50, i32 noundef 10) #7
  br label %138

55:
  %56 = load i32, ptr %10, align 4, !tbaa !20
  %57 = icmp slt i32 %56, 12
  %58 = select i1 %57, ptr @.str.12, ptr @.str.13
  tail call fastcc void @put(ptr noundef %0, ptr noundef nonnull %58, i32 noundef 2) #7
  br label %138

59:
  tail call fastcc void @put(ptr noundef %0, ptr noundef nonnull @.str.14, i32 noundef 1) #7
  br label %138

60:
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %4) #6
  %61 = load i32, ptr %11, align 4, !tbaa !21
  %62 = sext i32 %61 to i64
  %63 = add nsw i64 %62, 1900
  store i64 %63, ptr %4, align 8, !tbaa !22
  switch i8 %27, label %67 [
    i8 103, label %64
    i8 86, label %64
    i8 71, label %64
  ]

64:
  %65 = call fastcc i32 @iso_week(ptr noundef nonnull readonly %2, ptr noundef nonnull %4) #7
  %66 = load i64, ptr %4, align 8, !tbaa !22
  br label %67

67:
  %68 = phi i64 [ %66, %64 ], [ %63, %60 ]
  %69 = phi i32 [ %65, %64 ], [ 0, %60 ]
  %70 = freeze i64 %68
  %71 = srem i64 %70, 100
  %72 = add nsw i64 %71, 100
  %73 = icmp ugt i64 %71, -101
  %74 = select i1 %73, i64 %72, i64 %71
  switch i8 %27, label %132 [
    i8 67, label %75
    i8 100, label %78
    i8 101, label %78
    i8 103, label %127
    i8 121, label %127
    i8 71, label %81
    i8 89, label %81
    i8 72, label %82
    i8 73, label %85
    i8 106, label %91
    i8 109, label %95
    i8 77, label %98
    i8 83, label %101
    i8 117, label %104
    i8 85, label %109
    i8 86, label %115
    i8 119, label %117
    i8 87, label %119
  ]

75:
  %76 = sub nsw i64 %70, %74
  %77 = sdiv i64 %76, 100
  br label %127

78:
  %79 = load i32, ptr %14, align 4, !tbaa !24
  %80 = sext i32 %79 to i64
  br label %127

81:
  br label %127

82:
  %83 = load i32, ptr %10, align 4, !tbaa !20
  %84 = sext i32 %83 to i64
  br label %127

85:
  %86 = load i32, ptr %10, align 4, !tbaa !20
  %87 = add nsw i32 %86, 11
  %88 = srem i32 %87, 12
  %89 = add nsw i32 %88, 1
  %90 = sext i32 %89 to i64
  br label %127

91:
  %92 = load i32, ptr %12, align 4, !tbaa !25
  %93 = add nsw i32 %92, 1
  %94 = sext i32 %93 to i64
  br label %127

95:
  %96 = add nsw i32 %47, 1
  %97 = sext i32 %96 to i64
  br label %127

98:
  %99 = load i32, ptr %13, align 4, !tbaa !26
  %100 = sext i32 %99 to i64
  br label %127

101:
  %102 = load i32, ptr %2, align 4, !tbaa !27
  %103 = sext i32 %102 to i64
  br label %127

104:
  %105 = add nsw i32 %43, 6
  %106 = srem i32 %105, 7
  %107 = add nsw i32 %106, 1
  %108 = sext i32 %107 to i64
  br label %127

109:
  %110 = load i32, ptr %12, align 4, !tbaa !25
  %111 = add nsw i32 %110, 7
  %112 = sub i32 %111, %43
  %113 = sdiv i32 %112, 7
  %114 = sext i32 %113 to i64
  br label %127

115:
  %116 = sext i32 %69 to i64
  br label %127

117:
  %118 = sext i32 %43 to i64
  br label %127

119:
  %120 = load i32, ptr %12, align 4, !tbaa !25
  %121 = add nsw i32 %120, 7
  %122 = add nsw i32 %43, 6
  %123 = srem i32 %122, 7
  %124 = sub i32 %121, %123
  %125 = sdiv i32 %124, 7
  %126 = sext i32 %125 to i64
  br label %127

127:
  %128 = phi i32 [ 2, %119 ], [ 1, %117 ], [ 2, %115 ], [ 2, %109 ], [ 1, %104 ], [ 2, %101 ], [ 2, %98 ], [ 2, %95 ], [ 3, %91 ], [ 2, %85 ], [ 2, %82 ], [ 1, %81 ], [ 2, %78 ], [ 2, %75 ], [ 2, %67 ], [ 2, %67 ]
  %129 = phi i64 [ %126, %119 ], [ %118, %117 ], [ %116, %115 ], [ %114, %109 ], [ %108, %104 ], [ %103, %101 ], [ %100, %98 ], [ %97, %95 ], [ %94, %91 ], [ %90, %85 ], [ %84, %82 ], [ %70, %81 ], [ %80, %78 ], [ %77, %75 ], [ %74, %67 ], [ %74, %67 ]
  %130 = icmp eq i8 %27, 101
  %131 = select i1 %130, i8 32, i8 48
  tail call fastcc void @put_number(ptr noundef %0, i64 noundef %129, i32 noundef %128, i8 noundef zeroext %131) #7
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #6
  br label %138

132:
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %4) #6
  br label %133, !llvm.loop !14

133:
  %134 = phi ptr [ %18, %15 ], [ %30, %132 ]
  %135 = ptrtoint ptr %134 to i32
  %136 = ptrtoint ptr %17 to i32
  %137 = sub i32 %135, %136
  tail call fastcc void @put(ptr noundef %0, ptr noundef nonnull %17, i32 noundef %137) #7
  br label %138

138:
  %139 = phi ptr [ %134, %133 ], [ %30, %40 ], [ %30, %127 ], [ %30, %59 ], [ %30, %55 ], [ %30, %54 ], [ %30, %53 ], [ %30, %52 ], [ %30, %51 ]
  %140 = load i8, ptr %139, align 1, !tbaa !13
  %141 = icmp eq i8 %140, 0
  br i1 %141, label %142, label %15

142:
  ret void
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

define dso_local noundef ptr @asctime(ptr noundef readonly %0) local_unnamed_addr #0 {
  %2 = alloca %struct.output, align 4
  %3 = icmp eq ptr %0, null
  br i1 %3, label %15, label %4

4:
  call void @llvm.lifetime.start.p0(i64 12, ptr nonnull %2) #6
  store ptr @asctime.text, ptr %2, align 4, !tbaa !5
  %5 = getelementptr inbounds i8, ptr %2, i32 4
  store i32 33, ptr %5, align 4, !tbaa !11
  %6 = getelementptr inbounds i8, ptr %2, i32 8
  store i32 0, ptr %6, align 4, !tbaa !12
  call fastcc void @put_formatted(ptr noundef nonnull %2, ptr noundef nonnull @.str, ptr noundef nonnull readonly %0) #7
  %7 = load i32, ptr %6, align 4, !tbaa !12
  %8 = freeze i32 %7
  %9 = icmp ult i32 %8, 33
  br i1 %9, label %11, label %10

10:
  call void @llvm.lifetime.end.p0(i64 12, ptr nonnull %2) #6
  br label %14

11:
  %12 = getelementptr inbounds i8, ptr @asctime.text, i32 %8
  store i8 0, ptr %12, align 1, !tbaa !13
  call void @llvm.lifetime.end.p0(i64 12, ptr nonnull %2) #6
  %13 = icmp eq i32 %8, 0
  br i1 %13, label %14, label %15

14:
  br label %15

15:
  %16 = phi ptr [ null, %1 ], [ null, %14 ], [ @asctime.text, %11 ]
  ret ptr %16
}

define dso_local noundef ptr @ctime(ptr noundef %0) local_unnamed_addr #2 {
  %2 = alloca %struct.output, align 4
  %3 = tail call ptr @localtime(ptr noundef %0) #8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %16, label %5

5:
  call void @llvm.lifetime.start.p0(i64 12, ptr nonnull %2) #6
  store ptr @asctime.text, ptr %2, align 4, !tbaa !5
  %6 = getelementptr inbounds i8, ptr %2, i32 4
  store i32 33, ptr %6, align 4, !tbaa !11
  %7 = getelementptr inbounds i8, ptr %2, i32 8
  store i32 0, ptr %7, align 4, !tbaa !12
  call fastcc void @put_formatted(ptr noundef nonnull %2, ptr noundef nonnull @.str, ptr noundef nonnull readonly %3) #7
  %8 = load i32, ptr %7, align 4, !tbaa !12
  %9 = freeze i32 %8
  %10 = icmp ult i32 %9, 33
  br i1 %10, label %12, label %11

11:
  call void @llvm.lifetime.end.p0(i64 12, ptr nonnull %2) #6
  br label %15

12:
  %13 = getelementptr inbounds i8, ptr @asctime.text, i32 %9
  store i8 0, ptr %13, align 1, !tbaa !13
  call void @llvm.lifetime.end.p0(i64 12, ptr nonnull %2) #6
  %14 = icmp eq i32 %9, 0
  br i1 %14, label %15, label %16

15:
  br label %16

16:
  %17 = phi ptr [ null, %1 ], [ null, %15 ], [ @asctime.text, %12 ]
  ret ptr %17
}

declare dso_local ptr @localtime(ptr noundef) local_unnamed_addr #3

define internal fastcc void @put(ptr nocapture noundef %0, ptr nocapture noundef readonly %1, i32 noundef %2) unnamed_addr #4 {
  %4 = icmp eq i32 %2, 0
  br i1 %4, label %27, label %5

5:
  %6 = getelementptr inbounds i8, ptr %0, i32 8
  %7 = getelementptr inbounds i8, ptr %0, i32 4
  br label %8

8:
  %9 = phi i32 [ %2, %5 ], [ %23, %21 ]
  %10 = phi ptr [ %1, %5 ], [ %24, %21 ]
  %11 = load i8, ptr %10, align 1, !tbaa !13
  %12 = icmp eq i8 %11, 0
  br i1 %12, label %27, label %13

13:
  %14 = load i32, ptr %6, align 4, !tbaa !12
  %15 = load i32, ptr %7, align 4, !tbaa !11
  %16 = icmp ult i32 %14, %15
  br i1 %16, label %17, label %21

17:
  %18 = load ptr, ptr %0, align 4, !tbaa !5
  %19 = getelementptr inbounds i8, ptr %18, i32 %14
  store i8 %11, ptr %19, align 1, !tbaa !13
  %20 = load i32, ptr %6, align 4, !tbaa !12
  br label %21

21:
  %22 = phi i32 [ %14, %13 ], [ %20, %17 ]
  %23 = add i32 %9, -1
  %24 = getelementptr inbounds i8, ptr %10, i32 1
  %25 = add i32 %22, 1
  store i32 %25, ptr %6, align 4, !tbaa !12
  %26 = icmp eq i32 %23, 0
  br i1 %26, label %27, label %8, !llvm.loop !28

27:
  ret void
}

define internal fastcc range(i32 -306783324, 306783328) i32 @iso_week(ptr nocapture noundef readonly %0, ptr nocapture noundef %1) unnamed_addr #5 {
  %3 = getelementptr inbounds i8, ptr %0, i32 28
  %4 = load i32, ptr %3, align 4, !tbaa !25
  %5 = getelementptr inbounds i8, ptr %0, i32 24
  %6 = load i32, ptr %5, align 4, !tbaa !17
  %7 = add nsw i32 %6, 6
  %8 = srem i32 %7, 7
  %9 = sub nsw i32 %4, %8
  %10 = add nsw i32 %9, 3
  %11 = icmp slt i32 %9, -3
  %12 = load i64, ptr %1, align 8, !tbaa !22
  br i1 %11, label %13, label %29

13:
  %14 = add nsw i64 %12, -1
  store i64 %14, ptr %1, align 8, !tbaa !22
  %15 = srem i64 %14, 400
  %16 = trunc nsw i64 %15 to i32
  %17 = and i32 %16, 3
  %18 = icmp eq i32 %17, 0
  br i1 %18, label %19, label %26

19:
  %20 = trunc nsw i64 %15 to i16
  %21 = srem i16 %20, 100
  %22 = icmp ne i16 %21, 0
  %23 = icmp eq i32 %16, 0
  %24 = or i1 %23, %22
  %25 = select i1 %24, i32 366, i32 365
  br label %26

26:
  %27 = phi i32 [ 365, %13 ], [ %25, %19 ]
  %28 = add nsw i32 %27, %10
  br label %52

29:
  %30 = srem i64 %12, 400
  %31 = trunc nsw i64 %30 to i32
  %32 = and i32 %31, 3
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %34, label %42

34:
  %35 = trunc nsw i64 %30 to i16
  %36 = srem i16 %35, 100
  %37 = icmp ne i16 %36, 0
  %38 = icmp eq i32 %31, 0
  %39 = or i1 %38, %37
  %40 = select i1 %39, i32 366, i32 365
  %41 = icmp ult i32 %10, %40
  br i1 %41, label %52, label %46

42:
  %43 = icmp ult i32 %10, 365
  br i1 %43, label %52, label %44

44:
  %45 = add nsw i64 %12, 1
  store i64 %45, ptr %1, align 8, !tbaa !22
  br label %49

46:
  %47 = add nsw i64 %12, 1
  store i64 %47, ptr %1, align 8, !tbaa !22
  %48 = select i1 %39, i32 -366, i32 -365
  br label %49

49:
  %50 = phi i32 [ %48, %46 ], [ -365, %44 ]
  %51 = add nsw i32 %50, %10
  br label %52

52:
  %53 = phi i32 [ %28, %26 ], [ %51, %49 ], [ %10, %34 ], [ %10, %42 ]
  %54 = sdiv i32 %53, 7
  %55 = add nsw i32 %54, 1
  ret i32 %55
}

define internal fastcc void @put_number(ptr nocapture noundef %0, i64 noundef %1, i32 noundef %2, i8 noundef zeroext %3) unnamed_addr #4 {
  %5 = alloca [12 x i8], align 1
  call void @llvm.lifetime.start.p0(i64 12, ptr nonnull %5) #6
  %6 = getelementptr inbounds i8, ptr %5, i32 12
  %7 = icmp slt i64 %1, 0
  %8 = trunc i64 %1 to i32
  %9 = sub i32 0, %8
  %10 = select i1 %7, i32 %9, i32 %8
  br label %11

11:
  %12 = phi ptr [ %6, %4 ], [ %20, %11 ]
  %13 = phi i32 [ %10, %4 ], [ %15, %11 ]
  %14 = freeze i32 %13
  %15 = udiv i32 %14, 10
  %16 = mul i32 %15, 10
  %17 = sub i32 %14, %16
  %18 = trunc nuw nsw i32 %17 to i8
  %19 = or disjoint i8 %18, 48
  %20 = getelementptr inbounds i8, ptr %12, i32 -1
  store i8 %19, ptr %20, align 1, !tbaa !13
  %21 = icmp ult i32 %13, 10
  br i1 %21, label %22, label %11, !llvm.loop !29

22:
  br i1 %7, label %23, label %25

23:
  %24 = getelementptr inbounds i8, ptr %12, i32 -2
  store i8 45, ptr %24, align 1, !tbaa !13
  br label %25

25:
  %26 = phi ptr [ %24, %23 ], [ %20, %22 ]
  %27 = ptrtoint ptr %6 to i32
  %28 = ptrtoint ptr %26 to i32
  %29 = sub i32 %27, %28
  %30 = icmp slt i32 %29, %2
  br i1 %30, label %31, label %37

31:
  %32 = phi ptr [ %33, %31 ], [ %26, %25 ]
  %33 = getelementptr inbounds i8, ptr %32, i32 -1
  store i8 %3, ptr %33, align 1, !tbaa !13
  %34 = ptrtoint ptr %33 to i32
  %35 = sub i32 %27, %34
  %36 = icmp slt i32 %35, %2
  br i1 %36, label %31, label %37, !llvm.loop !30

37:
  %38 = phi ptr [ %26, %25 ], [ %33, %31 ]
  %39 = phi i32 [ %29, %25 ], [ %2, %31 ]
  call fastcc void @put(ptr noundef %0, ptr noundef nonnull %38, i32 noundef %39) #7
  call void @llvm.lifetime.end.p0(i64 12, ptr nonnull %5) #6
  ret void
}

attributes #0 = { nofree nosync nounwind memory(readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree noinline norecurse nosync nounwind memory(readwrite, inaccessiblemem: none) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(argmem: readwrite) "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !7, i64 0}
!6 = !{!"", !7, i64 0, !10, i64 4, !10, i64 8}
!7 = !{!"any pointer", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C/C++ TBAA"}
!10 = !{!"int", !8, i64 0}
!11 = !{!6, !10, i64 4}
!12 = !{!6, !10, i64 8}
!13 = !{!8, !8, i64 0}
!14 = distinct !{!14, !15, !16}
!15 = !{!"llvm.loop.mustprogress"}
!16 = !{!"llvm.loop.unroll.disable"}
!17 = !{!18, !10, i64 24}
!18 = !{!"tm", !10, i64 0, !10, i64 4, !10, i64 8, !10, i64 12, !10, i64 16, !10, i64 20, !10, i64 24, !10, i64 28, !10, i64 32}
!19 = !{!18, !10, i64 16}
!20 = !{!18, !10, i64 8}
!21 = !{!18, !10, i64 20}
!22 = !{!23, !23, i64 0}
!23 = !{!"long long", !8, i64 0}
!24 = !{!18, !10, i64 12}
!25 = !{!18, !10, i64 28}
!26 = !{!18, !10, i64 4}
!27 = !{!18, !10, i64 0}
!28 = distinct !{!28, !15, !16}
!29 = distinct !{!29, !15, !16}
!30 = distinct !{!30, !15, !16}
