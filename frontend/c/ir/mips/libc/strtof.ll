source_filename = "libc/strtof.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.scanned_float = type { i32, i8, i32, i64 }

define dso_local float @strtof(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.scanned_float, align 8
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #6
  call void @__mdlc_scan_float(ptr dead_on_unwind nonnull writable sret(%struct.scanned_float) align 8 %3, ptr noundef %0, ptr noundef %1) #7
  %4 = getelementptr inbounds i8, ptr %3, i32 4
  %5 = load i8, ptr %4, align 4, !tbaa !2, !range !9, !noundef !10
  %6 = load i32, ptr %3, align 8, !tbaa !11
  switch i32 %6, label %7 [
    i32 1, label %10
    i32 0, label %66
  ]

7:
  %8 = icmp eq i32 %6, 3
  %9 = select i1 %8, i32 2143289344, i32 2139095040
  br label %66

10:
  %11 = getelementptr inbounds i8, ptr %3, i32 16
  %12 = load i64, ptr %11, align 8, !tbaa !12
  %13 = lshr i64 %12, 32
  %14 = trunc i64 %12 to i32
  %15 = icmp ne i32 %14, 0
  %16 = zext i1 %15 to i64
  %17 = or i64 %13, %16
  %18 = trunc nuw i64 %17 to i32
  %19 = getelementptr inbounds i8, ptr %3, i32 8
  %20 = load i32, ptr %19, align 8, !tbaa !13
  %21 = add nsw i32 %20, 127
  %22 = icmp sgt i32 %20, 127
  br i1 %22, label %63, label %23, !prof !14

23:
  %24 = icmp slt i32 %20, -126
  br i1 %24, label %25, label %35, !prof !14

25:
  %26 = sub nuw nsw i32 -126, %20
  %27 = call i32 @llvm.umin.i32(i32 %26, i32 31)
  %28 = lshr i32 %18, %27
  %29 = shl nsw i32 -1, %27
  %30 = xor i32 %29, -1
  %31 = and i32 %18, %30
  %32 = icmp ne i32 %31, 0
  %33 = zext i1 %32 to i32
  %34 = or i32 %28, %33
  br label %35

35:
  %36 = phi i32 [ 1, %25 ], [ %21, %23 ]
  %37 = phi i32 [ %34, %25 ], [ %18, %23 ]
  %38 = lshr i32 %37, 8
  %39 = and i32 %37, 255
  %40 = and i32 %38, 1
  %41 = or i32 %40, %39
  %42 = icmp ugt i32 %41, 128
  %43 = shl nuw nsw i32 %36, 23
  %44 = add nsw i32 %43, -8388608
  %45 = add nuw nsw i32 %44, %38
  %46 = zext i1 %42 to i32
  %47 = add nuw nsw i32 %45, %46
  %48 = icmp ult i32 %47, 8388608
  br i1 %48, label %49, label %59

49:
  %50 = icmp eq i32 %47, 0
  br i1 %50, label %63, label %51

51:
  %52 = shl nuw nsw i32 %47, 8
  %53 = call range(i32 1, 24) i32 @llvm.ctlz.i32(i32 %52, i1 true)
  %54 = shl i32 %52, %53
  %55 = icmp eq i32 %54, %18
  br i1 %55, label %56, label %63

56:
  %57 = sub nsw i32 1, %53
  %58 = icmp ne i32 %57, %21
  br label %59

59:
  %60 = phi i1 [ false, %35 ], [ %58, %56 ]
  %61 = icmp eq i32 %47, 2139095040
  %62 = or i1 %61, %60
  br i1 %62, label %63, label %66

63:
  %64 = phi i32 [ %47, %59 ], [ 0, %49 ], [ %47, %51 ], [ 2139095040, %10 ]
  %65 = tail call ptr @__errno_location() #8
  store i32 34, ptr %65, align 4, !tbaa !15
  br label %66

66:
  %67 = phi i32 [ %9, %7 ], [ %6, %2 ], [ %47, %59 ], [ %64, %63 ]
  %68 = trunc nuw i8 %5 to i1
  %69 = select i1 %68, i32 -2147483648, i32 0
  %70 = or disjoint i32 %67, %69
  %71 = bitcast i32 %70 to float
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #6
  ret float %71
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local void @__mdlc_scan_float(ptr dead_on_unwind writable sret(%struct.scanned_float) align 8, ptr noundef, ptr noundef) local_unnamed_addr #2

declare dso_local ptr @__errno_location() local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #4

declare i32 @llvm.umin.i32(i32, i32) #5

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind }
attributes #7 = { nobuiltin nounwind "no-builtins" }
attributes #8 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !7, i64 4}
!3 = !{!"", !4, i64 0, !7, i64 4, !4, i64 8, !8, i64 16}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!"_Bool", !5, i64 0}
!8 = !{!"long long", !5, i64 0}
!9 = !{i8 0, i8 2}
!10 = !{}
!11 = !{!3, !4, i64 0}
!12 = !{!3, !8, i64 16}
!13 = !{!3, !4, i64 8}
!14 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!15 = !{!4, !4, i64 0}
