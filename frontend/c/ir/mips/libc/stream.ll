source_filename = "libc/stream.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.__mdlc_file = type { i32 }

@output = internal global %struct.__mdlc_file { i32 1 }, align 4
@stdout = dso_local local_unnamed_addr constant ptr @output, align 4
@error = internal global %struct.__mdlc_file { i32 2 }, align 4
@stderr = dso_local local_unnamed_addr constant ptr @error, align 4
@.str = private unnamed_addr constant [2 x i8] c"\0A\00", align 1

define dso_local range(i32 0, 256) i32 @putchar(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = alloca i8, align 4
  %3 = trunc i32 %0 to i8
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %2)
  store i8 %3, ptr %2, align 4, !tbaa !2
  call void @__mdlc_write(i32 noundef signext 1, ptr noundef nonnull %2, i32 noundef signext 1) #4
  %4 = load i8, ptr %2, align 4, !tbaa !2
  %5 = zext i8 %4 to i32
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %2)
  ret i32 %5
}

define dso_local range(i32 0, 256) i32 @fputc(i32 noundef signext %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = alloca i8, align 4
  %4 = load i32, ptr %1, align 4, !tbaa !5
  %5 = trunc i32 %0 to i8
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %3)
  store i8 %5, ptr %3, align 4, !tbaa !2
  call void @__mdlc_write(i32 noundef signext %4, ptr noundef nonnull %3, i32 noundef signext 1) #4
  %6 = load i8, ptr %3, align 4, !tbaa !2
  %7 = zext i8 %6 to i32
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %3)
  ret i32 %7
}

define dso_local range(i32 0, 256) i32 @putc(i32 noundef signext %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = alloca i8, align 4
  %4 = load i32, ptr %1, align 4, !tbaa !5
  %5 = trunc i32 %0 to i8
  call void @llvm.lifetime.start.p0(i64 1, ptr nonnull %3)
  store i8 %5, ptr %3, align 4, !tbaa !2
  call void @__mdlc_write(i32 noundef signext %4, ptr noundef nonnull %3, i32 noundef signext 1) #4
  %6 = load i8, ptr %3, align 4, !tbaa !2
  %7 = zext i8 %6 to i32
  call void @llvm.lifetime.end.p0(i64 1, ptr nonnull %3)
  ret i32 %7
}

define dso_local noundef i32 @fputs(ptr noundef %0, ptr nocapture noundef readonly %1) local_unnamed_addr #0 {
  %3 = load i32, ptr %1, align 4, !tbaa !5
  %4 = tail call i32 @strlen(ptr noundef %0) #4
  tail call void @__mdlc_write(i32 noundef signext %3, ptr noundef %0, i32 noundef signext %4) #4
  ret i32 1
}

declare dso_local void @__mdlc_write(i32 noundef signext, ptr noundef, i32 noundef signext) local_unnamed_addr #1

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #1

define dso_local noundef i32 @puts(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @strlen(ptr noundef %0) #4
  tail call void @__mdlc_write(i32 noundef signext 1, ptr noundef %0, i32 noundef signext %2) #4
  tail call void @__mdlc_write(i32 noundef signext 1, ptr noundef nonnull @.str, i32 noundef signext 1) #4
  %3 = add i32 %2, 1
  ret i32 %3
}

define dso_local noundef i32 @fwrite(ptr noundef %0, i32 noundef signext %1, i32 noundef signext %2, ptr nocapture noundef readonly %3) local_unnamed_addr #0 {
  %5 = icmp eq i32 %1, 0
  br i1 %5, label %9, label %6

6:
  %7 = load i32, ptr %3, align 4, !tbaa !5
  %8 = mul i32 %2, %1
  tail call void @__mdlc_write(i32 noundef signext %7, ptr noundef %0, i32 noundef signext %8) #4
  br label %9

9:
  %10 = phi i32 [ %2, %6 ], [ 0, %4 ]
  ret i32 %10
}

define dso_local noundef i32 @fflush(ptr nocapture noundef readnone %0) local_unnamed_addr #2 {
  ret i32 0
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #3

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #3

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = !{!6, !7, i64 0}
!6 = !{!"__mdlc_file", !7, i64 0}
!7 = !{!"int", !3, i64 0}
