source_filename = "libc/getopt.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

@optind = dso_local local_unnamed_addr global i32 1, align 4
@opterr = dso_local local_unnamed_addr global i32 1, align 4
@getopt.rest = internal unnamed_addr global ptr null, align 4
@optarg = dso_local local_unnamed_addr global ptr null, align 4
@.str = private unnamed_addr constant [3 x i8] c"--\00", align 1
@optopt = dso_local local_unnamed_addr global i32 0, align 4
@.str.1 = private unnamed_addr constant [35 x i8] c": option requires an argument -- '\00", align 1
@.str.2 = private unnamed_addr constant [22 x i8] c": invalid option -- '\00", align 1
@.str.3 = private unnamed_addr constant [3 x i8] c"'\0A\00", align 1
@stderr = external dso_local local_unnamed_addr constant ptr, align 4

define dso_local range(i32 -1, 256) i32 @getopt(i32 noundef %0, ptr nocapture noundef readonly %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = load i32, ptr @optind, align 4, !tbaa !2
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %6, label %7

6:
  store i32 1, ptr @optind, align 4, !tbaa !2
  store ptr null, ptr @getopt.rest, align 4, !tbaa !6
  store ptr null, ptr @optarg, align 4, !tbaa !6
  br label %10

7:
  %8 = load ptr, ptr @getopt.rest, align 4, !tbaa !6
  store ptr null, ptr @optarg, align 4, !tbaa !6
  %9 = icmp eq ptr %8, null
  br i1 %9, label %10, label %32

10:
  %11 = phi i32 [ 1, %6 ], [ %4, %7 ]
  %12 = icmp slt i32 %11, %0
  br i1 %12, label %13, label %96

13:
  %14 = getelementptr inbounds ptr, ptr %1, i32 %11
  %15 = load ptr, ptr %14, align 4, !tbaa !6
  %16 = load i8, ptr %15, align 1, !tbaa !8
  %17 = icmp eq i8 %16, 45
  br i1 %17, label %18, label %96

18:
  %19 = getelementptr inbounds i8, ptr %15, i32 1
  %20 = load i8, ptr %19, align 1, !tbaa !8
  %21 = icmp eq i8 %20, 0
  br i1 %21, label %96, label %22

22:
  %23 = tail call i32 @strcmp(ptr noundef nonnull %15, ptr noundef nonnull @.str) #4
  %24 = icmp eq i32 %23, 0
  %25 = load i32, ptr @optind, align 4, !tbaa !2
  br i1 %24, label %26, label %28

26:
  %27 = add nsw i32 %25, 1
  store i32 %27, ptr @optind, align 4, !tbaa !2
  br label %96

28:
  %29 = getelementptr inbounds ptr, ptr %1, i32 %25
  %30 = load ptr, ptr %29, align 4, !tbaa !6
  %31 = getelementptr inbounds i8, ptr %30, i32 1
  br label %32

32:
  %33 = phi ptr [ %31, %28 ], [ %8, %7 ]
  %34 = load i8, ptr %2, align 1, !tbaa !8
  %35 = icmp eq i8 %34, 43
  %36 = zext i1 %35 to i32
  %37 = getelementptr inbounds i8, ptr %2, i32 %36
  %38 = getelementptr inbounds i8, ptr %33, i32 1
  store ptr %38, ptr @getopt.rest, align 4, !tbaa !6
  %39 = load i8, ptr %33, align 1, !tbaa !8
  %40 = zext i8 %39 to i32
  %41 = icmp eq i8 %39, 58
  br i1 %41, label %58, label %42

42:
  %43 = tail call ptr @strchr(ptr noundef nonnull %37, i32 noundef %40) #4
  %44 = icmp eq ptr %43, null
  br i1 %44, label %45, label %47

45:
  %46 = load ptr, ptr @getopt.rest, align 4, !tbaa !6
  br label %58

47:
  %48 = getelementptr inbounds i8, ptr %43, i32 1
  %49 = load i8, ptr %48, align 1, !tbaa !8
  %50 = icmp eq i8 %49, 58
  %51 = load ptr, ptr @getopt.rest, align 4, !tbaa !6
  %52 = load i8, ptr %51, align 1, !tbaa !8
  %53 = icmp eq i8 %52, 0
  br i1 %50, label %54, label %62

54:
  br i1 %53, label %69, label %55

55:
  store ptr %51, ptr @optarg, align 4, !tbaa !6
  store ptr null, ptr @getopt.rest, align 4, !tbaa !6
  %56 = load i32, ptr @optind, align 4, !tbaa !2
  %57 = add nsw i32 %56, 1
  store i32 %57, ptr @optind, align 4, !tbaa !2
  br label %96

58:
  %59 = phi ptr [ %46, %45 ], [ %38, %32 ]
  %60 = load i8, ptr %59, align 1, !tbaa !8
  %61 = icmp eq i8 %60, 0
  br i1 %61, label %66, label %84

62:
  br i1 %53, label %63, label %96

63:
  store ptr null, ptr @getopt.rest, align 4, !tbaa !6
  %64 = load i32, ptr @optind, align 4, !tbaa !2
  %65 = add nsw i32 %64, 1
  store i32 %65, ptr @optind, align 4, !tbaa !2
  br label %96

66:
  store ptr null, ptr @getopt.rest, align 4, !tbaa !6
  %67 = load i32, ptr @optind, align 4, !tbaa !2
  %68 = add nsw i32 %67, 1
  store i32 %68, ptr @optind, align 4, !tbaa !2
  br label %84

69:
  %70 = load ptr, ptr @optarg, align 4
  %71 = icmp eq ptr %70, null
  store ptr null, ptr @getopt.rest, align 4, !tbaa !6
  %72 = load i32, ptr @optind, align 4, !tbaa !2
  %73 = add nsw i32 %72, 1
  store i32 %73, ptr @optind, align 4, !tbaa !2
  br i1 %71, label %74, label %96

74:
  %75 = getelementptr inbounds i8, ptr %43, i32 2
  %76 = load i8, ptr %75, align 1, !tbaa !8
  %77 = icmp eq i8 %76, 58
  br i1 %77, label %96, label %78

78:
  %79 = icmp slt i32 %73, %0
  br i1 %79, label %80, label %84

80:
  %81 = add nsw i32 %72, 2
  store i32 %81, ptr @optind, align 4, !tbaa !2
  %82 = getelementptr inbounds ptr, ptr %1, i32 %73
  %83 = load ptr, ptr %82, align 4, !tbaa !6
  store ptr %83, ptr @optarg, align 4, !tbaa !6
  br label %96

84:
  %85 = phi i1 [ true, %66 ], [ false, %78 ], [ true, %58 ]
  store i32 %40, ptr @optopt, align 4, !tbaa !2
  %86 = load i8, ptr %37, align 1, !tbaa !8
  %87 = icmp eq i8 %86, 58
  br i1 %87, label %88, label %90

88:
  %89 = select i1 %85, i32 63, i32 58
  br label %96

90:
  %91 = load i32, ptr @opterr, align 4, !tbaa !2
  %92 = icmp eq i32 %91, 0
  br i1 %92, label %96, label %93

93:
  %94 = load ptr, ptr %1, align 4, !tbaa !6
  %95 = select i1 %85, ptr @.str.2, ptr @.str.1
  tail call fastcc void @complain(ptr noundef %94, ptr noundef nonnull %95) #5
  br label %96

96:
  %97 = phi i32 [ -1, %26 ], [ -1, %18 ], [ -1, %13 ], [ -1, %10 ], [ %40, %80 ], [ %89, %88 ], [ %40, %74 ], [ %40, %69 ], [ 63, %93 ], [ 63, %90 ], [ %40, %63 ], [ %40, %62 ], [ %40, %55 ]
  ret i32 %97
}

declare dso_local i32 @strcmp(ptr noundef, ptr noundef) local_unnamed_addr #1

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare dso_local ptr @strchr(ptr noundef, i32 noundef) local_unnamed_addr #1

define internal fastcc void @complain(ptr noundef %0, ptr noundef %1) unnamed_addr #3 {
  %3 = alloca [2 x i8], align 1
  %4 = alloca [4 x ptr], align 8
  call void @llvm.lifetime.start.p0(i64 2, ptr nonnull %3) #6
  %5 = load i32, ptr @optopt, align 4, !tbaa !2
  %6 = trunc i32 %5 to i8
  store i8 %6, ptr %3, align 1, !tbaa !8
  %7 = getelementptr inbounds i8, ptr %3, i32 1
  store i8 0, ptr %7, align 1, !tbaa !8
  call void @llvm.lifetime.start.p0(i64 16, ptr nonnull %4) #6
  store ptr %0, ptr %4, align 8, !tbaa !6
  %8 = getelementptr inbounds i8, ptr %4, i32 4
  store ptr %1, ptr %8, align 4, !tbaa !6
  %9 = getelementptr inbounds i8, ptr %4, i32 8
  store ptr %3, ptr %9, align 8, !tbaa !6
  %10 = getelementptr inbounds i8, ptr %4, i32 12
  store ptr @.str.3, ptr %10, align 4, !tbaa !6
  %11 = load ptr, ptr @stderr, align 4, !tbaa !6
  br label %13

12:
  call void @llvm.lifetime.end.p0(i64 16, ptr nonnull %4) #6
  call void @llvm.lifetime.end.p0(i64 2, ptr nonnull %3) #6
  ret void

13:
  %14 = phi i32 [ 0, %2 ], [ %18, %13 ]
  %15 = getelementptr inbounds [4 x ptr], ptr %4, i32 0, i32 %14
  %16 = load ptr, ptr %15, align 4, !tbaa !6
  %17 = call i32 @fputs(ptr noundef %16, ptr noundef %11) #4
  %18 = add nuw nsw i32 %14, 1
  %19 = icmp eq i32 %18, 4
  br i1 %19, label %12, label %13, !llvm.loop !9
}

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

declare dso_local i32 @fputs(ptr noundef, ptr noundef) local_unnamed_addr #1

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nobuiltin nounwind "no-builtins" }
attributes #5 = { nobuiltin "no-builtins" }
attributes #6 = { nounwind }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"any pointer", !4, i64 0}
!8 = !{!4, !4, i64 0}
!9 = distinct !{!9, !10, !11}
!10 = !{!"llvm.loop.mustprogress"}
!11 = !{!"llvm.loop.unroll.disable"}
