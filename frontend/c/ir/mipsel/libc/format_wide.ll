source_filename = "libc/format_wide.c"
target datalayout = "e-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mipsel-unknown-unknown-elf"

%struct.sink = type { ptr, i32, i32, i32, ptr, i32 }

@.str = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

define dso_local void @__mdlc_format_wide(ptr noundef %0, ptr noundef %1, ptr nocapture noundef readonly %2) local_unnamed_addr #0 {
  %4 = alloca %struct.sink, align 4
  %5 = getelementptr inbounds i8, ptr %1, i32 8
  %6 = load i32, ptr %5, align 4, !tbaa !2
  %7 = tail call i32 @llvm.smax.i32(i32 %6, i32 -1)
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %4) #6
  call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(24) %4, i8 0, i32 24, i1 false)
  %8 = call fastcc i32 @put_characters(ptr noundef nonnull %4, ptr noundef %2, i32 noundef signext %7) #7
  %9 = load i32, ptr %1, align 4, !tbaa !7
  %10 = and i32 %9, -17
  store i32 %10, ptr %1, align 4, !tbaa !7
  %11 = call i32 @__mdlc_open_field(ptr noundef %0, ptr noundef nonnull %1, ptr noundef nonnull @.str, i32 noundef signext 0, i32 noundef signext %8) #8
  %12 = call fastcc i32 @put_characters(ptr noundef %0, ptr noundef %2, i32 noundef signext %7) #7
  call void @__mdlc_repeat(ptr noundef %0, i8 noundef signext 32, i32 noundef signext %11) #8
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %4) #6
  ret void
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.memset.p0.i32(ptr nocapture writeonly, i8, i32, i1 immarg) #2

define internal fastcc i32 @put_characters(ptr noundef %0, ptr nocapture noundef readonly %1, i32 noundef signext %2) unnamed_addr #3 {
  %4 = alloca [4 x i8], align 4
  %5 = icmp eq i32 %2, 0
  br i1 %5, label %58, label %6

6:
  %7 = getelementptr inbounds i8, ptr %0, i32 20
  br label %8

8:
  %9 = phi ptr [ %1, %6 ], [ %56, %54 ]
  %10 = phi i32 [ 0, %6 ], [ %55, %54 ]
  %11 = load i32, ptr %9, align 4, !tbaa !8
  %12 = freeze i32 %11
  %13 = icmp eq i32 %12, 0
  br i1 %13, label %58, label %14

14:
  %15 = icmp ult i32 %12, 55296
  %16 = add i32 %12, -57344
  %17 = icmp ult i32 %16, 1056768
  %18 = or i1 %15, %17
  br i1 %18, label %20, label %19

19:
  store i32 88, ptr %7, align 4, !tbaa !9
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4) #6
  br label %23

20:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %4) #6
  %21 = icmp ugt i32 %12, 127
  %22 = select i1 %21, i32 2, i32 1
  br label %23

23:
  %24 = phi i32 [ 65533, %19 ], [ %12, %20 ]
  %25 = phi i32 [ 2, %19 ], [ %22, %20 ]
  %26 = icmp ugt i32 %24, 2047
  %27 = zext i1 %26 to i32
  %28 = add nuw nsw i32 %25, %27
  %29 = icmp ugt i32 %24, 65535
  %30 = zext i1 %29 to i32
  %31 = add nuw nsw i32 %28, %30
  %32 = add nsw i32 %31, -1
  %33 = icmp eq i32 %32, 0
  br i1 %33, label %44, label %34

34:
  %35 = phi i32 [ %42, %34 ], [ %32, %23 ]
  %36 = phi i32 [ %41, %34 ], [ %24, %23 ]
  %37 = trunc i32 %36 to i8
  %38 = and i8 %37, 63
  %39 = or disjoint i8 %38, -128
  %40 = getelementptr inbounds i8, ptr %4, i32 %35
  store i8 %39, ptr %40, align 1, !tbaa !12
  %41 = lshr i32 %36, 6
  %42 = add nsw i32 %35, -1
  %43 = icmp eq i32 %42, 0
  br i1 %43, label %44, label %34, !llvm.loop !13

44:
  %45 = phi i32 [ %24, %23 ], [ %41, %34 ]
  %46 = icmp eq i32 %31, 1
  %47 = lshr exact i32 65280, %31
  %48 = select i1 %46, i32 0, i32 %47
  %49 = or i32 %45, %48
  %50 = trunc i32 %49 to i8
  store i8 %50, ptr %4, align 4, !tbaa !12
  %51 = sub i32 %2, %10
  %52 = icmp ugt i32 %31, %51
  br i1 %52, label %53, label %54

53:
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #6
  br label %58

54:
  call void @__mdlc_put(ptr noundef %0, ptr noundef nonnull %4, i32 noundef signext %31) #8
  %55 = add i32 %31, %10
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %4) #6
  %56 = getelementptr inbounds i8, ptr %9, i32 4
  %57 = icmp ult i32 %55, %2
  br i1 %57, label %8, label %58, !llvm.loop !16

58:
  %59 = phi i32 [ %10, %53 ], [ 0, %3 ], [ %10, %8 ], [ %55, %54 ]
  ret i32 %59
}

declare dso_local i32 @__mdlc_open_field(ptr noundef, ptr noundef, ptr noundef, i32 noundef signext, i32 noundef signext) local_unnamed_addr #4

declare dso_local void @__mdlc_repeat(ptr noundef, i8 noundef signext, i32 noundef signext) local_unnamed_addr #4

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local void @__mdlc_put(ptr noundef, ptr noundef, i32 noundef signext) local_unnamed_addr #4

declare i32 @llvm.smax.i32(i32, i32) #5

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #3 = { noinline nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin "no-builtins" }
attributes #8 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 8}
!3 = !{!"", !4, i64 0, !4, i64 4, !4, i64 8, !5, i64 12}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!3, !4, i64 0}
!8 = !{!4, !4, i64 0}
!9 = !{!10, !4, i64 20}
!10 = !{!"", !11, i64 0, !4, i64 4, !4, i64 8, !4, i64 12, !11, i64 16, !4, i64 20}
!11 = !{!"any pointer", !5, i64 0}
!12 = !{!5, !5, i64 0}
!13 = distinct !{!13, !14, !15}
!14 = !{!"llvm.loop.mustprogress"}
!15 = !{!"llvm.loop.unroll.disable"}
!16 = distinct !{!16, !14, !15}
