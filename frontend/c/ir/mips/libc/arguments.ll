source_filename = "libc/arguments.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.request = type { i32, i32, [4 x i32] }

@name_alone = internal global [2 x ptr] [ptr @name, ptr null], align 4
@__mdlc_argv = dso_local global ptr @name_alone, align 4
@name = internal global [5 x i8] c"main\00", align 1

define dso_local i32 @__mdlc_load_arguments() local_unnamed_addr #0 {
  %1 = alloca %struct.request, align 4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %1) #4
  store i32 0, ptr %1, align 4, !tbaa !2
  %2 = getelementptr inbounds i8, ptr %1, i32 4
  store i32 -38, ptr %2, align 4, !tbaa !7
  %3 = getelementptr inbounds i8, ptr %1, i32 8
  store i32 ptrtoint (ptr @__mdlc_argv to i32), ptr %3, align 4, !tbaa !8
  %4 = getelementptr inbounds i8, ptr %1, i32 12
  store i32 0, ptr %4, align 4, !tbaa !8
  %5 = getelementptr inbounds i8, ptr %1, i32 16
  store i32 0, ptr %5, align 4, !tbaa !8
  %6 = getelementptr inbounds i8, ptr %1, i32 20
  store i32 0, ptr %6, align 4, !tbaa !8
  call void @__mdlc_request(ptr noundef nonnull %1) #5
  %7 = load i32, ptr %2, align 4, !tbaa !7
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %1) #4
  %8 = call i32 @llvm.smax.i32(i32 %7, i32 1)
  ret i32 %8
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local void @__mdlc_request(ptr noundef) local_unnamed_addr #2

declare i32 @llvm.smax.i32(i32, i32) #3

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"", !4, i64 0, !4, i64 4, !5, i64 8}
!4 = !{!"long", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!3, !4, i64 4}
!8 = !{!4, !4, i64 0}
