source_filename = "libc_printf.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

@number = internal global i32 -42, align 4
@.str.3 = private unnamed_addr constant [2 x i8] c"y\00", align 1
@stdout = external dso_local local_unnamed_addr constant ptr, align 4
@.str.4 = private unnamed_addr constant [6 x i8] c"text\0A\00", align 1
@.str.6 = private unnamed_addr constant [3 x i8] c"z\0A\00", align 1
@.str.7 = private unnamed_addr constant [46 x i8] c"[%d] [%6d] [%-6d] [%06d] [%+.4d] [% d] [%*d]\0A\00", align 1
@.str.8 = private unnamed_addr constant [50 x i8] c"[%u] [%#x] [%#o] [%hhu] [%hd] [%ld] [%zu] [%.0d]\0A\00", align 1
@.str.9 = private unnamed_addr constant [27 x i8] c"[%lld] [%llu] [%llX] [%d]\0A\00", align 1
@.str.10 = private unnamed_addr constant [32 x i8] c"[%5s] [%-5s] [%.2s] [%3c] [%%]\0A\00", align 1
@.str.11 = private unnamed_addr constant [3 x i8] c"ab\00", align 1
@.str.12 = private unnamed_addr constant [3 x i8] c"cd\00", align 1
@.str.13 = private unnamed_addr constant [5 x i8] c"efgh\00", align 1
@reals = internal constant [11 x double] [double 0.000000e+00, double -0.000000e+00, double 5.000000e-01, double 2.500000e+00, double 1.000000e-01, double 0xC0FE240C9FBE76C9, double 0x4023FFFFF29406B3, double 1.000000e+22, double 1.000000e-05, double 4.940660e-324, double 0x7FF0000000000000], align 8
@.str.14 = private unnamed_addr constant [36 x i8] c"%f %.0f %12.3e %g %.17g %a %+08.2f\0A\00", align 1
@.str.15 = private unnamed_addr constant [5 x i8] c"%d%s\00", align 1
@.str.16 = private unnamed_addr constant [10 x i8] c"truncated\00", align 1
@.str.17 = private unnamed_addr constant [13 x i8] c"%d %s\0A%150d\0A\00", align 1
@str = private unnamed_addr constant [6 x i8] c"plain\00", align 1

define dso_local noundef i32 @main() local_unnamed_addr #0 {
  %1 = alloca [8 x i8], align 1
  %2 = load volatile i32, ptr @number, align 4, !tbaa !2
  %3 = tail call i32 @puts(ptr nonnull dereferenceable(1) @str)
  %4 = tail call i32 @putchar(i32 120)
  %5 = tail call i32 @puts(ptr nonnull dereferenceable(1) @.str.3)
  %6 = load ptr, ptr @stdout, align 4, !tbaa !6
  %7 = tail call i32 @fwrite(ptr nonnull @.str.4, i32 5, i32 1, ptr %6)
  %8 = tail call i32 @fwrite(ptr nonnull @.str.6, i32 2, i32 1, ptr %6)
  %9 = sub nsw i32 0, %2
  %10 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.7, i32 noundef signext %2, i32 noundef signext %2, i32 noundef signext %2, i32 noundef signext %2, i32 noundef signext %9, i32 noundef signext %9, i32 noundef signext -5, i32 noundef signext %2)
  %11 = and i32 %2, 255
  %12 = mul i32 %2, 65536000
  %13 = ashr exact i32 %12, 16
  %14 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.8, i32 noundef signext %2, i32 noundef signext %2, i32 noundef signext %2, i32 noundef signext %11, i32 noundef signext %13, i32 noundef signext %2, i32 noundef signext %9, i32 noundef signext 0)
  %15 = sext i32 %2 to i64
  %16 = mul nsw i64 %15, 123456789012
  %17 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.9, i64 noundef signext %16, i64 noundef zeroext %15, i64 noundef zeroext %15, i32 noundef signext %2)
  %18 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.10, ptr noundef nonnull @.str.11, ptr noundef nonnull @.str.12, ptr noundef nonnull @.str.13, i32 noundef signext 105)
  br label %23

19:
  call void @llvm.lifetime.start.p0(i64 8, ptr nonnull %1) #3
  %20 = call i32 (ptr, i32, ptr, ...) @snprintf(ptr noundef nonnull dereferenceable(1) %1, i32 noundef signext 8, ptr noundef nonnull @.str.15, i32 noundef signext %2, ptr noundef nonnull @.str.16) #3
  %21 = call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.17, i32 noundef signext %20, ptr noundef nonnull %1, i32 noundef signext %2)
  %22 = call i32 @fflush(ptr noundef %6)
  call void @llvm.lifetime.end.p0(i64 8, ptr nonnull %1) #3
  ret i32 %22

23:
  %24 = phi i32 [ 0, %0 ], [ %28, %23 ]
  %25 = getelementptr inbounds [11 x double], ptr @reals, i32 0, i32 %24
  %26 = load volatile double, ptr %25, align 8, !tbaa !8
  %27 = tail call i32 (ptr, ...) @printf(ptr noundef nonnull dereferenceable(1) @.str.14, double noundef %26, double noundef %26, double noundef %26, double noundef %26, double noundef %26, double noundef %26, double noundef %26)
  %28 = add nuw nsw i32 %24, 1
  %29 = icmp eq i32 %28, 11
  br i1 %29, label %19, label %23, !llvm.loop !10
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local noundef i32 @printf(ptr nocapture noundef readonly, ...) local_unnamed_addr #0

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local noundef i32 @snprintf(ptr noalias nocapture noundef writeonly, i32 noundef signext, ptr nocapture noundef readonly, ...) local_unnamed_addr #0

declare dso_local noundef i32 @fflush(ptr nocapture noundef) local_unnamed_addr #0

declare noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #2

declare noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #2

declare noundef i32 @fwrite(ptr nocapture noundef, i32 noundef, i32 noundef, ptr nocapture noundef) local_unnamed_addr #2

attributes #0 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { nofree nounwind }
attributes #3 = { nounwind }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !4, i64 0}
!4 = !{!"omnipotent char", !5, i64 0}
!5 = !{!"Simple C/C++ TBAA"}
!6 = !{!7, !7, i64 0}
!7 = !{!"any pointer", !4, i64 0}
!8 = !{!9, !9, i64 0}
!9 = !{!"double", !4, i64 0}
!10 = distinct !{!10, !11, !12}
!11 = !{!"llvm.loop.mustprogress"}
!12 = !{!"llvm.loop.unroll.disable"}
