source_filename = "libc/strtod.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.scanned_float = type { i32, i8, i32, i64 }

define dso_local double @strtod(ptr noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = alloca %struct.scanned_float, align 8
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #6
  call void @__mdlc_scan_float(ptr dead_on_unwind nonnull writable sret(%struct.scanned_float) align 8 %3, ptr noundef %0, ptr noundef %1) #7
  %4 = getelementptr inbounds i8, ptr %3, i32 4
  %5 = load i8, ptr %4, align 4, !tbaa !2, !range !9, !noundef !10
  %6 = load i32, ptr %3, align 8, !tbaa !11
  switch i32 %6, label %7 [
    i32 1, label %10
    i32 0, label %63
  ]

7:
  %8 = icmp eq i32 %6, 3
  %9 = select i1 %8, i64 9221120237041090560, i64 9218868437227405312
  br label %63

10:
  %11 = getelementptr inbounds i8, ptr %3, i32 16
  %12 = load i64, ptr %11, align 8, !tbaa !12
  %13 = getelementptr inbounds i8, ptr %3, i32 8
  %14 = load i32, ptr %13, align 8, !tbaa !13
  %15 = add nsw i32 %14, 1023
  %16 = icmp sgt i32 %14, 1023
  br i1 %16, label %60, label %17, !prof !14

17:
  %18 = icmp slt i32 %14, -1022
  br i1 %18, label %19, label %30, !prof !14

19:
  %20 = sub nuw nsw i32 -1022, %14
  %21 = call i32 @llvm.umin.i32(i32 %20, i32 63)
  %22 = zext nneg i32 %21 to i64
  %23 = lshr i64 %12, %22
  %24 = shl nsw i64 -1, %22
  %25 = xor i64 %24, -1
  %26 = and i64 %12, %25
  %27 = icmp ne i64 %26, 0
  %28 = zext i1 %27 to i64
  %29 = or i64 %23, %28
  br label %30

30:
  %31 = phi i32 [ 1, %19 ], [ %15, %17 ]
  %32 = phi i64 [ %29, %19 ], [ %12, %17 ]
  %33 = lshr i64 %32, 11
  %34 = and i64 %32, 2047
  %35 = and i64 %33, 1
  %36 = or i64 %35, %34
  %37 = icmp ugt i64 %36, 1024
  %38 = add nuw nsw i32 %31, 4095
  %39 = zext nneg i32 %38 to i64
  %40 = shl i64 %39, 52
  %41 = add nuw nsw i64 %40, %33
  %42 = zext i1 %37 to i64
  %43 = add nuw nsw i64 %41, %42
  %44 = icmp ult i64 %43, 4503599627370496
  br i1 %44, label %45, label %56

45:
  %46 = icmp eq i64 %43, 0
  br i1 %46, label %60, label %47

47:
  %48 = shl nuw nsw i64 %43, 11
  %49 = call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %48, i1 true)
  %50 = shl i64 %48, %49
  %51 = icmp eq i64 %50, %12
  br i1 %51, label %52, label %60

52:
  %53 = trunc nuw nsw i64 %49 to i32
  %54 = sub nsw i32 1, %53
  %55 = icmp ne i32 %54, %15
  br label %56

56:
  %57 = phi i1 [ false, %30 ], [ %55, %52 ]
  %58 = icmp eq i64 %43, 9218868437227405312
  %59 = or i1 %58, %57
  br i1 %59, label %60, label %63

60:
  %61 = phi i64 [ %43, %56 ], [ 0, %45 ], [ %43, %47 ], [ 9218868437227405312, %10 ]
  %62 = tail call ptr @__errno_location() #8
  store i32 34, ptr %62, align 4, !tbaa !15
  br label %63

63:
  %64 = phi i64 [ %9, %7 ], [ 0, %2 ], [ %43, %56 ], [ %61, %60 ]
  %65 = trunc nuw i8 %5 to i1
  %66 = select i1 %65, i64 -9223372036854775808, i64 0
  %67 = or disjoint i64 %64, %66
  %68 = bitcast i64 %67 to double
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #6
  ret double %68
}

define dso_local double @atof(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call double @strtod(ptr noundef %0, ptr noundef null) #9
  ret double %2
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local void @__mdlc_scan_float(ptr dead_on_unwind writable sret(%struct.scanned_float) align 8, ptr noundef, ptr noundef) local_unnamed_addr #2

declare dso_local ptr @__errno_location() local_unnamed_addr #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #4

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
attributes #9 = { nobuiltin "no-builtins" }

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
