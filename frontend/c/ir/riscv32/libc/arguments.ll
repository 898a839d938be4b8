source_filename = "libc/arguments.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.request = type { i32, i32, [4 x i32] }

@name_alone = internal global [2 x ptr] [ptr @name, ptr null], align 4
@__mdlc_argv = dso_local global ptr @name_alone, align 4
@name = internal global [5 x i8] c"main\00", align 1

define dso_local i32 @__mdlc_load_arguments() local_unnamed_addr #0 {
  %1 = alloca %struct.request, align 4
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %1) #4
  store i32 0, ptr %1, align 4, !tbaa !5
  %2 = getelementptr inbounds i8, ptr %1, i32 4
  store i32 -38, ptr %2, align 4, !tbaa !10
  %3 = getelementptr inbounds i8, ptr %1, i32 8
  store i32 ptrtoint (ptr @__mdlc_argv to i32), ptr %3, align 4, !tbaa !11
  %4 = getelementptr inbounds i8, ptr %1, i32 12
  store i32 0, ptr %4, align 4, !tbaa !11
  %5 = getelementptr inbounds i8, ptr %1, i32 16
  store i32 0, ptr %5, align 4, !tbaa !11
  %6 = getelementptr inbounds i8, ptr %1, i32 20
  store i32 0, ptr %6, align 4, !tbaa !11
  call void @__mdlc_request(ptr noundef nonnull %1) #5
  %7 = load i32, ptr %2, align 4, !tbaa !10
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %1) #4
  %8 = call i32 @llvm.smax.i32(i32 %7, i32 1)
  ret i32 %8
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local void @__mdlc_request(ptr noundef) local_unnamed_addr #2

declare i32 @llvm.smax.i32(i32, i32) #3

attributes #0 = { nounwind "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nounwind }
attributes #5 = { nobuiltin nounwind "no-builtins" }

!llvm.module.flags = !{!0, !1, !2, !4}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 1, !"target-abi", !"ilp32d"}
!2 = !{i32 6, !"riscv-isa", !3}
!3 = !{!"rv32imfd"}
!4 = !{i32 8, !"SmallDataLimit", i32 8}
!5 = !{!6, !7, i64 0}
!6 = !{!"", !7, i64 0, !7, i64 4, !8, i64 8}
!7 = !{!"long", !8, i64 0}
!8 = !{!"omnipotent char", !9, i64 0}
!9 = !{!"Simple C/C++ TBAA"}
!10 = !{!6, !7, i64 4}
!11 = !{!7, !7, i64 0}
