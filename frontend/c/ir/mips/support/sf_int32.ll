source_filename = "support/sf_int32.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@leading_zeros_of_byte = internal unnamed_addr constant <{ [128 x i8], [128 x i8] }> <{ [128 x i8] c"\08\07\06\06\05\05\05\05\04\04\04\04\04\04\04\04\03\03\03\03\03\03\03\03\03\03\03\03\03\03\03\03\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\02\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01\01", [128 x i8] zeroinitializer }>, align 1

define dso_local noundef float @__floatsisf(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = and i32 %0, -2147483648
  %3 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %4 = icmp ult i32 %3, 256
  %5 = zext i1 %4 to i32
  %6 = icmp ult i32 %3, 65536
  %7 = zext i1 %6 to i32
  %8 = add nuw nsw i32 %5, %7
  %9 = icmp ult i32 %3, 16777216
  %10 = zext i1 %9 to i32
  %11 = add nuw nsw i32 %8, %10
  %12 = shl nuw nsw i32 %11, 3
  %13 = shl i32 %3, %12
  %14 = lshr i32 %13, 24
  %15 = getelementptr inbounds [256 x i8], ptr @leading_zeros_of_byte, i32 0, i32 %14
  %16 = load i8, ptr %15, align 1, !tbaa !2
  %17 = zext i8 %16 to i32
  %18 = add nuw nsw i32 %12, %17
  %19 = shl i32 %13, %17
  %20 = lshr i32 %19, 8
  %21 = and i32 %19, 255
  %22 = and i32 %20, 1
  %23 = or i32 %22, %21
  %24 = icmp ugt i32 %23, 128
  %25 = zext i1 %24 to i32
  %26 = or disjoint i32 %2, 1317011456
  %27 = shl nuw i32 %18, 23
  %28 = sub i32 %26, %27
  %29 = add i32 %28, %20
  %30 = add i32 %29, %25
  %31 = icmp ne i32 %0, 0
  %32 = sext i1 %31 to i32
  %33 = tail call noundef i32 @llvm.umin.i32(i32 %30, i32 %32)
  %34 = bitcast i32 %33 to float
  ret float %34
}

define dso_local noundef float @__floatunsisf(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = icmp ult i32 %0, 256
  %3 = zext i1 %2 to i32
  %4 = icmp ult i32 %0, 65536
  %5 = zext i1 %4 to i32
  %6 = add nuw nsw i32 %3, %5
  %7 = icmp ult i32 %0, 16777216
  %8 = zext i1 %7 to i32
  %9 = add nuw nsw i32 %6, %8
  %10 = shl nuw nsw i32 %9, 3
  %11 = shl i32 %0, %10
  %12 = lshr i32 %11, 24
  %13 = getelementptr inbounds [256 x i8], ptr @leading_zeros_of_byte, i32 0, i32 %12
  %14 = load i8, ptr %13, align 1, !tbaa !2
  %15 = zext i8 %14 to i32
  %16 = add nuw nsw i32 %10, %15
  %17 = shl i32 %11, %15
  %18 = lshr i32 %17, 8
  %19 = and i32 %17, 255
  %20 = and i32 %18, 1
  %21 = or i32 %20, %19
  %22 = icmp ugt i32 %21, 128
  %23 = zext i1 %22 to i32
  %24 = shl nuw i32 %16, 23
  %25 = sub i32 %18, %24
  %26 = add i32 %25, 1317011456
  %27 = add nsw i32 %26, %23
  %28 = icmp ne i32 %0, 0
  %29 = sext i1 %28 to i32
  %30 = tail call noundef i32 @llvm.umin.i32(i32 %27, i32 %29)
  %31 = bitcast i32 %30 to float
  ret float %31
}

define dso_local i32 @__fixsfsi(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = sub nsw i32 30, %3
  %5 = shl i32 %2, 8
  %6 = or i32 %5, -2147483648
  %7 = and i32 %4, 31
  %8 = lshr i32 %6, %7
  %9 = and i32 %2, 2139095040
  %10 = icmp ult i32 %9, 1065353216
  %11 = select i1 %10, i32 0, i32 %8
  %12 = icmp slt i32 %2, -8388607
  %13 = select i1 %12, i32 -2147483648, i32 2147483647
  %14 = sub i32 0, %11
  %15 = icmp slt i32 %2, 0
  %16 = select i1 %15, i32 %14, i32 %11
  %17 = and i32 %2, 2130706432
  %18 = icmp ugt i32 %17, 1317011456
  %19 = select i1 %18, i32 %13, i32 %16
  ret i32 %19
}

define dso_local i32 @__fixunssfsi(float noundef %0) local_unnamed_addr #0 {
  %2 = bitcast float %0 to i32
  %3 = lshr i32 %2, 23
  %4 = sub nsw i32 30, %3
  %5 = shl i32 %2, 8
  %6 = or i32 %5, -2147483648
  %7 = and i32 %4, 31
  %8 = lshr i32 %6, %7
  %9 = and i32 %2, 2139095040
  %10 = icmp ult i32 %9, 1065353216
  %11 = select i1 %10, i32 0, i32 %8
  %12 = icmp ugt i32 %9, 1325400064
  %13 = select i1 %12, i32 -1, i32 %11
  %14 = icmp slt i32 %2, -8388607
  %15 = select i1 %14, i32 0, i32 %13
  ret i32 %15
}

declare i32 @llvm.abs.i32(i32, i1 immarg) #1

declare i32 @llvm.umin.i32(i32, i32) #1

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
