source_filename = "libc/input.c"
target datalayout = "e-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mipsel-unknown-unknown-elf"

%struct.request = type { i32, i32, [4 x i32] }

define dso_local i32 @__mdlc_read_input(ptr noundef %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = alloca %struct.request, align 4
  %4 = ptrtoint ptr %0 to i32
  call void @llvm.lifetime.start.p0(i64 24, ptr nonnull %3) #5
  store i32 4, ptr %3, align 4, !tbaa !2
  %5 = getelementptr inbounds i8, ptr %3, i32 4
  store i32 -38, ptr %5, align 4, !tbaa !7
  %6 = getelementptr inbounds i8, ptr %3, i32 8
  store i32 0, ptr %6, align 4, !tbaa !8
  %7 = getelementptr inbounds i8, ptr %3, i32 12
  store i32 %4, ptr %7, align 4, !tbaa !8
  %8 = getelementptr inbounds i8, ptr %3, i32 16
  store i32 %1, ptr %8, align 4, !tbaa !8
  %9 = getelementptr inbounds i8, ptr %3, i32 20
  store i32 0, ptr %9, align 4, !tbaa !8
  call void @__mdlc_request(ptr noundef nonnull %3) #6
  %10 = load i32, ptr %5, align 4, !tbaa !7
  call void @llvm.lifetime.end.p0(i64 24, ptr nonnull %3) #5
  %11 = icmp sgt i32 %10, -1
  %12 = icmp eq i32 %10, -38
  %13 = or i1 %11, %12
  br i1 %13, label %14, label %16

14:
  %15 = call i32 @llvm.smax.i32(i32 %10, i32 0)
  br label %18

16:
  %17 = tail call ptr @__errno_location() #7
  store i32 5, ptr %17, align 4, !tbaa !9
  br label %18

18:
  %19 = phi i32 [ %15, %14 ], [ -1, %16 ]
  ret i32 %19
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #1

declare dso_local ptr @__errno_location() local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #1

declare dso_local void @__mdlc_request(ptr noundef) local_unnamed_addr #3

declare i32 @llvm.smax.i32(i32, i32) #4

attributes #0 = { nounwind "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { mustprogress nofree nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nounwind }
attributes #6 = { nobuiltin nounwind "no-builtins" }
attributes #7 = { nobuiltin nounwind willreturn memory(none) "no-builtins" }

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
!9 = !{!10, !10, i64 0}
!10 = !{!"int", !5, i64 0}
