source_filename = "libc/arithmetic.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.div_t = type { i32, i32 }
%struct.ldiv_t = type { i32, i32 }
%struct.lldiv_t = type { i64, i64 }
%struct.imaxdiv_t = type { i64, i64 }

define dso_local i32 @abs(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 true)
  ret i32 %2
}

define dso_local i32 @labs(i32 noundef signext %0) local_unnamed_addr #0 {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 true)
  ret i32 %2
}

define dso_local range(i64 0, -9223372036854775808) i64 @llabs(i64 noundef signext %0) local_unnamed_addr #0 {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 true)
  ret i64 %2
}

define dso_local range(i64 0, -9223372036854775808) i64 @imaxabs(i64 noundef signext %0) local_unnamed_addr #0 {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 true)
  ret i64 %2
}

define dso_local void @div(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.div_t) align 4 %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = sdiv i32 %1, %2
  store i32 %4, ptr %0, align 4, !tbaa !2
  %5 = getelementptr inbounds i8, ptr %0, i32 4
  %6 = srem i32 %1, %2
  store i32 %6, ptr %5, align 4, !tbaa !7
  ret void
}

define dso_local void @ldiv(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.ldiv_t) align 4 %0, i32 noundef signext %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = sdiv i32 %1, %2
  store i32 %4, ptr %0, align 4, !tbaa !8
  %5 = getelementptr inbounds i8, ptr %0, i32 4
  %6 = srem i32 %1, %2
  store i32 %6, ptr %5, align 4, !tbaa !11
  ret void
}

define dso_local void @lldiv(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.lldiv_t) align 8 %0, i64 noundef signext %1, i64 noundef signext %2) local_unnamed_addr #1 {
  %4 = sdiv i64 %1, %2
  store i64 %4, ptr %0, align 8, !tbaa !12
  %5 = getelementptr inbounds i8, ptr %0, i32 8
  %6 = mul i64 %4, %2
  %7 = sub i64 %1, %6
  store i64 %7, ptr %5, align 8, !tbaa !15
  ret void
}

define dso_local void @imaxdiv(ptr dead_on_unwind noalias nocapture writable writeonly sret(%struct.imaxdiv_t) align 8 %0, i64 noundef signext %1, i64 noundef signext %2) local_unnamed_addr #1 {
  %4 = sdiv i64 %1, %2
  store i64 %4, ptr %0, align 8, !tbaa !12
  %5 = getelementptr inbounds i8, ptr %0, i32 8
  %6 = mul i64 %4, %2
  %7 = sub i64 %1, %6
  store i64 %7, ptr %5, align 8, !tbaa !15
  ret void
}

declare i32 @llvm.abs.i32(i32, i1 immarg) #2

declare i64 @llvm.abs.i64(i64, i1 immarg) #2

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: write) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !4, i64 0}
!3 = !{!"", !4, i64 0, !4, i64 4}
!4 = !{!"int", !5, i64 0}
!5 = !{!"omnipotent char", !6, i64 0}
!6 = !{!"Simple C/C++ TBAA"}
!7 = !{!3, !4, i64 4}
!8 = !{!9, !10, i64 0}
!9 = !{!"", !10, i64 0, !10, i64 4}
!10 = !{!"long", !5, i64 0}
!11 = !{!9, !10, i64 4}
!12 = !{!13, !14, i64 0}
!13 = !{!"", !14, i64 0, !14, i64 8}
!14 = !{!"long long", !5, i64 0}
!15 = !{!13, !14, i64 8}
