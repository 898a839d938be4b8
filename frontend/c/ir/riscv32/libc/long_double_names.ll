source_filename = "libc/long_double_names.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

define dso_local range(i32 -1, 2) i32 @__eqtf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @__mdlc_comparetf2(fp128 noundef %0, fp128 noundef %1) #2
  %4 = icmp eq i32 %3, 8
  br i1 %4, label %11, label %5

5:
  %6 = icmp eq i32 %3, 2
  %7 = zext i1 %6 to i32
  %8 = icmp eq i32 %3, 4
  %9 = sext i1 %8 to i32
  %10 = add nsw i32 %9, %7
  br label %11

11:
  %12 = phi i32 [ %10, %5 ], [ 1, %2 ]
  ret i32 %12
}

define dso_local range(i32 -1, 2) i32 @__netf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @__mdlc_comparetf2(fp128 noundef %0, fp128 noundef %1) #2
  %4 = icmp eq i32 %3, 8
  br i1 %4, label %11, label %5

5:
  %6 = icmp eq i32 %3, 2
  %7 = zext i1 %6 to i32
  %8 = icmp eq i32 %3, 4
  %9 = sext i1 %8 to i32
  %10 = add nsw i32 %9, %7
  br label %11

11:
  %12 = phi i32 [ %10, %5 ], [ 1, %2 ]
  ret i32 %12
}

define dso_local range(i32 -1, 2) i32 @__lttf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @__mdlc_comparetf2(fp128 noundef %0, fp128 noundef %1) #2
  %4 = icmp eq i32 %3, 8
  br i1 %4, label %11, label %5

5:
  %6 = icmp eq i32 %3, 2
  %7 = zext i1 %6 to i32
  %8 = icmp eq i32 %3, 4
  %9 = sext i1 %8 to i32
  %10 = add nsw i32 %9, %7
  br label %11

11:
  %12 = phi i32 [ %10, %5 ], [ 1, %2 ]
  ret i32 %12
}

define dso_local range(i32 -1, 2) i32 @__letf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @__mdlc_comparetf2(fp128 noundef %0, fp128 noundef %1) #2
  %4 = icmp eq i32 %3, 8
  br i1 %4, label %11, label %5

5:
  %6 = icmp eq i32 %3, 2
  %7 = zext i1 %6 to i32
  %8 = icmp eq i32 %3, 4
  %9 = sext i1 %8 to i32
  %10 = add nsw i32 %9, %7
  br label %11

11:
  %12 = phi i32 [ %10, %5 ], [ 1, %2 ]
  ret i32 %12
}

define dso_local range(i32 -1, 2) i32 @__gttf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @__mdlc_comparetf2(fp128 noundef %0, fp128 noundef %1) #2
  %4 = icmp eq i32 %3, 8
  br i1 %4, label %11, label %5

5:
  %6 = icmp eq i32 %3, 2
  %7 = zext i1 %6 to i32
  %8 = icmp eq i32 %3, 4
  %9 = sext i1 %8 to i32
  %10 = add nsw i32 %9, %7
  br label %11

11:
  %12 = phi i32 [ %10, %5 ], [ -1, %2 ]
  ret i32 %12
}

define dso_local range(i32 -1, 2) i32 @__getf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @__mdlc_comparetf2(fp128 noundef %0, fp128 noundef %1) #2
  %4 = icmp eq i32 %3, 8
  br i1 %4, label %11, label %5

5:
  %6 = icmp eq i32 %3, 2
  %7 = zext i1 %6 to i32
  %8 = icmp eq i32 %3, 4
  %9 = sext i1 %8 to i32
  %10 = add nsw i32 %9, %7
  br label %11

11:
  %12 = phi i32 [ %10, %5 ], [ -1, %2 ]
  ret i32 %12
}

define dso_local range(i32 0, 2) i32 @__unordtf2(fp128 noundef %0, fp128 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i32 @__mdlc_comparetf2(fp128 noundef %0, fp128 noundef %1) #2
  %4 = icmp eq i32 %3, 8
  %5 = zext i1 %4 to i32
  ret i32 %5
}

declare dso_local i32 @__mdlc_comparetf2(fp128 noundef, fp128 noundef) local_unnamed_addr #1

define dso_local fp128 @__floatsitf(i32 noundef %0) local_unnamed_addr #0 {
  %2 = sext i32 %0 to i64
  %3 = tail call fp128 @__floatditf(i64 noundef %2) #2
  ret fp128 %3
}

declare dso_local fp128 @__floatditf(i64 noundef) local_unnamed_addr #1

define dso_local fp128 @__floatunsitf(i32 noundef %0) local_unnamed_addr #0 {
  %2 = zext i32 %0 to i64
  %3 = tail call fp128 @__floatditf(i64 noundef %2) #2
  ret fp128 %3
}

define dso_local fp128 @__extendsftf2(float noundef %0) local_unnamed_addr #0 {
  %2 = fpext float %0 to double
  %3 = tail call fp128 @__extenddftf2(double noundef %2) #2
  ret fp128 %3
}

declare dso_local fp128 @__extenddftf2(double noundef) local_unnamed_addr #1

define dso_local i32 @__fixtfsi(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = tail call i64 @__fixtfdi(fp128 noundef %0) #2
  %3 = trunc i64 %2 to i32
  ret i32 %3
}

declare dso_local i64 @__fixtfdi(fp128 noundef) local_unnamed_addr #1

define dso_local i32 @__fixunstfsi(fp128 noundef %0) local_unnamed_addr #0 {
  %2 = tail call i64 @__fixtfdi(fp128 noundef %0) #2
  %3 = trunc i64 %2 to i32
  ret i32 %3
}

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
