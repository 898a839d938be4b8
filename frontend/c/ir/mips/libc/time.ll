source_filename = "libc/time.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.tm = type { i32, i32, i32, i32, i32, i32, i32, i32, i32 }

@gmtime.parts = internal global %struct.tm zeroinitializer, align 4

define dso_local noundef ptr @gmtime(ptr nocapture noundef readonly %0) local_unnamed_addr #0 {
  %2 = load i64, ptr %0, align 8, !tbaa !2
  %3 = tail call fastcc ptr @split(i64 noundef signext %2, ptr noundef nonnull @gmtime.parts) #6
  ret ptr %3
}

define internal fastcc noundef ptr @split(i64 noundef signext %0, ptr noundef writeonly %1) unnamed_addr #1 {
  %3 = sdiv i64 %0, 86400
  %4 = mul i64 %3, 86400
  %5 = sub i64 %0, %4
  %6 = ashr i64 %5, 63
  %7 = add nsw i64 %6, %3
  %8 = mul nsw i64 %7, 4800
  %9 = freeze i64 %8
  %10 = sdiv i64 %9, 146097
  %11 = mul i64 %10, 146097
  %12 = sub i64 %9, %11
  %13 = ashr i64 %12, 63
  %14 = add nsw i64 %10, 841
  %15 = add nsw i64 %14, %13
  br label %16

16:
  %17 = phi i64 [ %15, %2 ], [ %20, %16 ]
  %18 = tail call fastcc i64 @days_before(i64 noundef signext %17) #6
  %19 = icmp sgt i64 %18, %7
  %20 = add nsw i64 %17, -1
  br i1 %19, label %16, label %21, !llvm.loop !6

21:
  %22 = sdiv i64 %17, 12
  %23 = mul i64 %22, 12
  %24 = sub i64 %17, %23
  %25 = ashr i64 %24, 63
  %26 = add nsw i64 %25, %22
  %27 = add nsw i64 %26, -2147483648
  %28 = icmp ult i64 %27, -4294967296
  br i1 %28, label %62, label %29

29:
  %30 = add nsw i64 %5, 86400
  %31 = urem i64 %30, 86400
  %32 = trunc nuw nsw i64 %31 to i32
  %33 = urem i32 %32, 60
  %34 = udiv i32 %32, 60
  %35 = trunc nuw nsw i32 %34 to i16
  %36 = urem i16 %35, 60
  %37 = zext nneg i16 %36 to i32
  %38 = udiv i32 %32, 3600
  %39 = sub nsw i64 %7, %18
  %40 = trunc i64 %39 to i32
  %41 = add i32 %40, 1
  %42 = mul nsw i64 %26, 12
  %43 = sub nsw i64 %17, %42
  %44 = trunc i64 %43 to i32
  %45 = trunc nsw i64 %26 to i32
  %46 = srem i64 %7, 7
  %47 = trunc nsw i64 %46 to i8
  %48 = add nsw i8 %47, 11
  %49 = urem i8 %48, 7
  %50 = zext nneg i8 %49 to i32
  %51 = tail call fastcc i64 @days_before(i64 noundef signext %42) #6
  %52 = sub nsw i64 %7, %51
  %53 = trunc i64 %52 to i32
  store i32 %33, ptr %1, align 4, !tbaa !9
  %54 = getelementptr inbounds i8, ptr %1, i32 4
  store i32 %37, ptr %54, align 4, !tbaa !9
  %55 = getelementptr inbounds i8, ptr %1, i32 8
  store i32 %38, ptr %55, align 4, !tbaa !9
  %56 = getelementptr inbounds i8, ptr %1, i32 12
  store i32 %41, ptr %56, align 4, !tbaa !9
  %57 = getelementptr inbounds i8, ptr %1, i32 16
  store i32 %44, ptr %57, align 4, !tbaa !9
  %58 = getelementptr inbounds i8, ptr %1, i32 20
  store i32 %45, ptr %58, align 4, !tbaa !9
  %59 = getelementptr inbounds i8, ptr %1, i32 24
  store i32 %50, ptr %59, align 4, !tbaa !9
  %60 = getelementptr inbounds i8, ptr %1, i32 28
  store i32 %53, ptr %60, align 4, !tbaa !9
  %61 = getelementptr inbounds i8, ptr %1, i32 32
  store i32 0, ptr %61, align 4, !tbaa !9
  br label %62

62:
  %63 = phi ptr [ %1, %29 ], [ null, %21 ]
  ret ptr %63
}

define dso_local noundef ptr @localtime(ptr nocapture noundef readonly %0) local_unnamed_addr #0 {
  %2 = load i64, ptr %0, align 8, !tbaa !2
  %3 = tail call fastcc noundef ptr @split(i64 noundef signext %2, ptr noundef nonnull @gmtime.parts) #6
  ret ptr %3
}

define dso_local noundef i64 @mktime(ptr noundef %0) local_unnamed_addr #2 {
  %2 = getelementptr inbounds i8, ptr %0, i32 20
  %3 = load i32, ptr %2, align 4, !tbaa !11
  %4 = sext i32 %3 to i64
  %5 = mul nsw i64 %4, 12
  %6 = getelementptr inbounds i8, ptr %0, i32 16
  %7 = load i32, ptr %6, align 4, !tbaa !13
  %8 = sext i32 %7 to i64
  %9 = add nsw i64 %5, %8
  %10 = tail call fastcc i64 @days_before(i64 noundef signext %9) #6
  %11 = getelementptr inbounds i8, ptr %0, i32 12
  %12 = load i32, ptr %11, align 4, !tbaa !14
  %13 = sext i32 %12 to i64
  %14 = add nsw i64 %10, %13
  %15 = mul i64 %14, 24
  %16 = getelementptr inbounds i8, ptr %0, i32 8
  %17 = load i32, ptr %16, align 4, !tbaa !15
  %18 = sext i32 %17 to i64
  %19 = add nsw i64 %18, -24
  %20 = add i64 %19, %15
  %21 = mul nsw i64 %20, 60
  %22 = getelementptr inbounds i8, ptr %0, i32 4
  %23 = load i32, ptr %22, align 4, !tbaa !16
  %24 = sext i32 %23 to i64
  %25 = add nsw i64 %21, %24
  %26 = mul nsw i64 %25, 60
  %27 = load i32, ptr %0, align 4, !tbaa !17
  %28 = sext i32 %27 to i64
  %29 = add nsw i64 %26, %28
  %30 = tail call fastcc ptr @split(i64 noundef signext %29, ptr noundef nonnull %0) #6
  %31 = icmp eq ptr %30, null
  %32 = select i1 %31, i64 -1, i64 %29
  ret i64 %32
}

define internal fastcc range(i64 -9223372036854775808, 9223372036854056340) i64 @days_before(i64 noundef signext %0) unnamed_addr #3 {
  %2 = add nsw i64 %0, -2
  %3 = sdiv i64 %2, 12
  %4 = mul i64 %3, 12
  %5 = sub i64 %2, %4
  %6 = ashr i64 %5, 63
  %7 = add nsw i64 %6, %3
  %8 = add nsw i64 %7, 1900
  %9 = mul i64 %7, 4294967284
  %10 = add i64 %9, %2
  %11 = trunc i64 %10 to i32
  %12 = freeze i64 %8
  %13 = sdiv i64 %12, 4
  %14 = mul i64 %13, 4
  %15 = sub i64 %12, %14
  %16 = ashr i64 %15, 63
  %17 = sdiv i64 %8, -100
  %18 = srem i64 %8, 100
  %19 = lshr i64 %18, 63
  %20 = freeze i64 %8
  %21 = sdiv i64 %20, 400
  %22 = mul i64 %21, 400
  %23 = sub i64 %20, %22
  %24 = ashr i64 %23, 63
  %25 = mul nsw i64 %8, 365
  %26 = mul nsw i32 %11, 153
  %27 = add nsw i32 %26, 2
  %28 = sdiv i32 %27, 5
  %29 = sext i32 %28 to i64
  %30 = add nsw i64 %21, -719468
  %31 = add nsw i64 %30, %17
  %32 = add nsw i64 %31, %13
  %33 = add i64 %32, %25
  %34 = add i64 %33, %24
  %35 = add i64 %34, %19
  %36 = add i64 %35, %16
  %37 = add i64 %36, %29
  ret i64 %37
}

define dso_local noundef double @difftime(i64 noundef signext %0, i64 noundef signext %1) local_unnamed_addr #4 {
  %3 = sub i64 %0, %1
  %4 = icmp slt i64 %0, %1
  %5 = uitofp i64 %3 to double
  %6 = sub i64 0, %3
  %7 = uitofp i64 %6 to double
  %8 = fneg double %7
  %9 = select i1 %4, double %8, double %5
  ret double %9
}

define dso_local noundef i64 @time(ptr noundef writeonly %0) local_unnamed_addr #5 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %4, label %3

3:
  store i64 -1, ptr %0, align 8, !tbaa !2
  br label %4

4:
  ret i64 -1
}

attributes #0 = { nofree norecurse nosync nounwind memory(write, argmem: read, inaccessiblemem: none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree norecurse nosync nounwind memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nofree norecurse nosync nounwind memory(argmem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nobuiltin "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"long long", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = distinct !{!6, !7, !8}
!7 = !{!"llvm.loop.mustprogress"}
!8 = !{!"llvm.loop.unroll.disable"}
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !4, i64 0}
!11 = !{!12, !10, i64 20}
!12 = !{!"tm", !10, i64 0, !10, i64 4, !10, i64 8, !10, i64 12, !10, i64 16, !10, i64 20, !10, i64 24, !10, i64 28, !10, i64 32}
!13 = !{!12, !10, i64 16}
!14 = !{!12, !10, i64 12}
!15 = !{!12, !10, i64 8}
!16 = !{!12, !10, i64 4}
!17 = !{!12, !10, i64 0}
