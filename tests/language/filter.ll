source_filename = "filter.fd977cef4cccfde-cgu.0"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32"

@_ZN6filter5STEPS17h9168757db398fea0E = internal global [4 x i8] zeroinitializer, align 4
@vtable.0 = private unnamed_addr constant <{ [12 x i8], ptr }> <{ [12 x i8] c"\00\00\00\00\10\00\00\00\02\00\00\00", ptr @"_ZN54_$LT$filter..Fir$LT$_$GT$$u20$as$u20$filter..Stage$GT$4step17h2cc55490b80cc02dE" }>, align 4

define internal noundef i16 @"_ZN54_$LT$filter..Fir$LT$_$GT$$u20$as$u20$filter..Stage$GT$4step17h2cc55490b80cc02dE"(ptr noalias noundef align 2 captures(none) dereferenceable(16) %self, i16 noundef signext %sample) unnamed_addr #0 {
bb6.lr.ph.i:
  %_5 = getelementptr inbounds nuw i8, ptr %self, i32 8
  %dest_ptr.i = getelementptr inbounds nuw i8, ptr %self, i32 10
  tail call void @llvm.memmove.p0.p0.i32(ptr noundef nonnull align 2 dereferenceable(6) %dest_ptr.i, ptr noundef nonnull align 2 dereferenceable(6) %_5, i32 6, i1 false), !alias.scope !2
  store i16 %sample, ptr %_5, align 2
  %0 = load i64, ptr %_5, align 2
  %products.sroa.4.16.extract.trunc = trunc i64 %0 to i16
  %products.sroa.6.16.extract.shift = lshr i64 %0, 16
  %products.sroa.6.16.extract.trunc = trunc i64 %products.sroa.6.16.extract.shift to i16
  %products.sroa.7.16.extract.shift = lshr i64 %0, 32
  %products.sroa.7.16.extract.trunc = trunc i64 %products.sroa.7.16.extract.shift to i16
  %weight.i.i.i = load i16, ptr %self, align 2, !alias.scope !5, !noalias !10, !noundef !13
  %_5.i.i.i = sext i16 %weight.i.i.i to i32
  %_6.i.i.i = sext i16 %products.sroa.4.16.extract.trunc to i32
  %_0.i.i.i = mul nsw i32 %_5.i.i.i, %_6.i.i.i
  %_3.i.i.1 = getelementptr inbounds nuw i8, ptr %self, i32 2
  %weight.i.i.i.1 = load i16, ptr %_3.i.i.1, align 2, !alias.scope !5, !noalias !10, !noundef !13
  %_5.i.i.i.1 = sext i16 %weight.i.i.i.1 to i32
  %_6.i.i.i.1 = sext i16 %products.sroa.6.16.extract.trunc to i32
  %_0.i.i.i.1 = mul nsw i32 %_5.i.i.i.1, %_6.i.i.i.1
  %1 = tail call noundef i32 @llvm.sadd.sat.i32(i32 %_0.i.i.i, i32 range(i32 -1073709056, 1073741825) %_0.i.i.i.1)
  %_3.i.i.2 = getelementptr inbounds nuw i8, ptr %self, i32 4
  %weight.i.i.i.2 = load i16, ptr %_3.i.i.2, align 2, !alias.scope !5, !noalias !10, !noundef !13
  %_5.i.i.i.2 = sext i16 %weight.i.i.i.2 to i32
  %_6.i.i.i.2 = sext i16 %products.sroa.7.16.extract.trunc to i32
  %_0.i.i.i.2 = mul nsw i32 %_5.i.i.i.2, %_6.i.i.i.2
  %2 = tail call noundef i32 @llvm.sadd.sat.i32(i32 %1, i32 range(i32 -1073709056, 1073741825) %_0.i.i.i.2)
  %_3.i.i.3 = getelementptr inbounds nuw i8, ptr %self, i32 6
  %weight.i.i.i.3 = load i16, ptr %_3.i.i.3, align 2, !alias.scope !5, !noalias !10, !noundef !13
  %_5.i.i.i.3 = sext i16 %weight.i.i.i.3 to i32
  %3 = ashr i64 %0, 48
  %_6.i.i.i.3 = trunc nsw i64 %3 to i32
  %_0.i.i.i.3 = mul nsw i32 %_5.i.i.i.3, %_6.i.i.i.3
  %4 = tail call noundef i32 @llvm.sadd.sat.i32(i32 %2, i32 range(i32 -1073709056, 1073741825) %_0.i.i.i.3)
  %_14 = lshr i32 %4, 15
  %_0 = trunc i32 %_14 to i16
  ret i16 %_0
}

define dso_local noundef i32 @main() unnamed_addr #1 {
start:
  %0 = alloca [2 x i8], align 2
  %1 = alloca [8 x i8], align 4
  %fir = alloca [16 x i8], align 2
  call void @llvm.lifetime.start.p0(ptr nonnull %fir)
  store i16 16384, ptr %fir, align 2
  %_2.sroa.4.0.fir.sroa_idx = getelementptr inbounds nuw i8, ptr %fir, i32 2
  store i16 8192, ptr %_2.sroa.4.0.fir.sroa_idx, align 2
  %_2.sroa.5.0.fir.sroa_idx = getelementptr inbounds nuw i8, ptr %fir, i32 4
  store i16 4096, ptr %_2.sroa.5.0.fir.sroa_idx, align 2
  %_2.sroa.6.0.fir.sroa_idx = getelementptr inbounds nuw i8, ptr %fir, i32 6
  store i16 2048, ptr %_2.sroa.6.0.fir.sroa_idx, align 2
  %2 = getelementptr inbounds nuw i8, ptr %fir, i32 8
  store i64 0, ptr %2, align 2
  call void @llvm.lifetime.start.p0(ptr nonnull %1)
  store ptr %fir, ptr %1, align 4
  %3 = getelementptr inbounds nuw i8, ptr %1, i32 4
  store ptr @vtable.0, ptr %3, align 4
  call void asm sideeffect "", "r,~{memory}"(ptr nonnull %1) #7, !srcloc !14
  %stage.0 = load ptr, ptr %1, align 4, !nonnull !13, !align !15, !noundef !13
  %stage.1 = load ptr, ptr %3, align 4, !nonnull !13, !align !16, !noundef !13
  call void @llvm.lifetime.end.p0(ptr nonnull %1)
  call void @llvm.lifetime.start.p0(ptr nonnull %0)
  store i16 20, ptr %0, align 2
  call void asm sideeffect "", "r,~{memory}"(ptr nonnull %0) #7, !srcloc !14
  %iter1 = load i16, ptr %0, align 2, !noundef !13
  call void @llvm.lifetime.end.p0(ptr nonnull %0)
  %_274 = icmp sgt i16 %iter1, 0
  br i1 %_274, label %bb7.lr.ph, label %bb8

bb7.lr.ph:
  %4 = getelementptr inbounds nuw i8, ptr %stage.1, i32 12
  %5 = load ptr, ptr %4, align 4, !invariant.load !13, !nonnull !13
  br label %bb7

bb8.loopexit:
  %.lcssa = phi i64 [ %9, %bb7 ]
  %6 = uitofp i64 %.lcssa to double
  br label %bb8

bb8:
  %energy.sroa.0.0.lcssa = phi double [ 0.000000e+00, %start ], [ %6, %bb8.loopexit ]
  %_20 = call noundef double @sqrt(double noundef %energy.sroa.0.0.lcssa) #7
  %_19 = call i32 @llvm.fptoui.sat.i32.f64(double %_20)
  %_18 = mul i32 %_19, 100
  %7 = load atomic i32, ptr @_ZN6filter5STEPS17h9168757db398fea0E acquire, align 4
  %_17 = add i32 %_18, %7
  call void @llvm.lifetime.end.p0(ptr nonnull %fir)
  ret i32 %_17

bb7:
  %iter.sroa.0.06 = phi i16 [ 0, %bb7.lr.ph ], [ %8, %bb7 ]
  %energy.sroa.0.05 = phi i64 [ 0, %bb7.lr.ph ], [ %9, %bb7 ]
  %8 = add nuw nsw i16 %iter.sroa.0.06, 1
  %_34 = mul i16 %iter.sroa.0.06, 321
  %_26 = srem i16 %_34, 1000
  %_14 = call noundef i16 %5(ptr noundef nonnull align 1 %stage.0, i16 noundef signext %_26) #8
  %_35.sroa.0.0 = call i16 @llvm.abs.i16(i16 %_14, i1 false)
  %_12 = zext i16 %_35.sroa.0.0 to i64
  %_13.0.i = mul nuw nsw i64 %_12, %_12
  %9 = add i64 %_13.0.i, %energy.sroa.0.05
  %10 = atomicrmw add ptr @_ZN6filter5STEPS17h9168757db398fea0E, i32 1 seq_cst, align 4
  %_27 = icmp slt i16 %8, %iter1
  br i1 %_27, label %bb7, label %bb8.loopexit
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare i32 @llvm.sadd.sat.i32(i32, i32) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

declare void @llvm.memmove.p0.p0.i32(ptr writeonly captures(none), ptr readonly captures(none), i32, i1 immarg) #4

declare dso_local noundef double @sqrt(double noundef) unnamed_addr #5

declare i32 @llvm.fptoui.sat.i32.f64(double) #3

declare i16 @llvm.abs.i16(i16, i1 immarg) #6

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: readwrite) "target-cpu"="generic-rv32" "target-features"="+m,+a,+zaamo,+zalrsc,+c,+zca" }
attributes #1 = { nounwind "target-cpu"="generic-rv32" "target-features"="+m,+a,+zaamo,+zalrsc,+c,+zca" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { mustprogress nocallback nofree nounwind willreturn memory(argmem: readwrite) }
attributes #5 = { mustprogress nocallback nofree nounwind willreturn memory(errnomem: write) "target-cpu"="generic-rv32" "target-features"="+m,+a,+zaamo,+zalrsc,+c,+zca" }
attributes #6 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nounwind }
attributes #8 = { inlinehint nounwind }

!llvm.ident = !{!0}
!llvm.module.flags = !{!1}

!0 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!1 = !{i32 1, !"target-abi", !"ilp32"}
!2 = !{!3}
!3 = distinct !{!3, !4, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$11copy_within17hd1307f64f8887673E: %self.0"}
!4 = distinct !{!4, !"_ZN4core5slice29_$LT$impl$u20$$u5b$T$u5d$$GT$11copy_within17hd1307f64f8887673E"}
!5 = !{!6, !8}
!6 = distinct !{!6, !7, !"_ZN54_$LT$filter..Fir$LT$_$GT$$u20$as$u20$filter..Stage$GT$4step28_$u7b$$u7b$closure$u7d$$u7d$17h854d13055c54227eE: %_2.0"}
!7 = distinct !{!7, !"_ZN54_$LT$filter..Fir$LT$_$GT$$u20$as$u20$filter..Stage$GT$4step28_$u7b$$u7b$closure$u7d$$u7d$17h854d13055c54227eE"}
!8 = distinct !{!8, !9, !"_ZN4core4iter8adapters3map8map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h4e0ccd80395bc198E: %elt.0"}
!9 = distinct !{!9, !"_ZN4core4iter8adapters3map8map_fold28_$u7b$$u7b$closure$u7d$$u7d$17h4e0ccd80395bc198E"}
!10 = !{!11}
!11 = distinct !{!11, !12, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17h129cb45e6d3ee464E: %self"}
!12 = distinct !{!12, !"_ZN111_$LT$core..iter..adapters..zip..Zip$LT$A$C$B$GT$$u20$as$u20$core..iter..adapters..zip..ZipImpl$LT$A$C$B$GT$$GT$4fold17h129cb45e6d3ee464E"}
!13 = !{}
!14 = !{i64 875022277352369}
!15 = !{i64 1}
!16 = !{i64 4}
