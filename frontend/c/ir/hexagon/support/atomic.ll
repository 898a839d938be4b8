source_filename = "support/atomic.c"
target datalayout = "e-m:e-p:32:32:32-a:0-n16:32-i64:64:64-i32:32:32-i16:16:16-i1:8:8-f32:32:32-f64:64:64-v32:32:32-v64:64:64-v512:512:512-v1024:1024:1024-v2048:2048:2048"
target triple = "hexagon-unknown-unknown-elf"

define dso_local zeroext i8 @__atomic_load_1(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = load volatile i8, ptr %0, align 1, !tbaa !2
  ret i8 %3
}

define dso_local void @__atomic_store_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  store volatile i8 %1, ptr %0, align 1, !tbaa !2
  ret void
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange_1(ptr noundef %0, ptr nocapture noundef %1, i8 noundef zeroext %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #1 {
  %6 = load volatile i8, ptr %0, align 1, !tbaa !2
  %7 = load i8, ptr %1, align 1, !tbaa !2
  %8 = icmp eq i8 %6, %7
  br i1 %8, label %10, label %9

9:
  store i8 %6, ptr %1, align 1, !tbaa !2
  br label %11

10:
  store volatile i8 %2, ptr %0, align 1, !tbaa !2
  br label %11

11:
  ret i1 %8
}

define dso_local zeroext i8 @__atomic_exchange_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1, !tbaa !2
  store volatile i8 %1, ptr %0, align 1, !tbaa !2
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_add_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1, !tbaa !2
  %5 = add i8 %4, %1
  store volatile i8 %5, ptr %0, align 1, !tbaa !2
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_sub_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1, !tbaa !2
  %5 = sub i8 %4, %1
  store volatile i8 %5, ptr %0, align 1, !tbaa !2
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_and_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1, !tbaa !2
  %5 = and i8 %4, %1
  store volatile i8 %5, ptr %0, align 1, !tbaa !2
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_or_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1, !tbaa !2
  %5 = or i8 %4, %1
  store volatile i8 %5, ptr %0, align 1, !tbaa !2
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_xor_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1, !tbaa !2
  %5 = xor i8 %4, %1
  store volatile i8 %5, ptr %0, align 1, !tbaa !2
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_nand_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1, !tbaa !2
  %5 = and i8 %4, %1
  %6 = xor i8 %5, -1
  store volatile i8 %6, ptr %0, align 1, !tbaa !2
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_umin_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1, !tbaa !2
  %5 = tail call i8 @llvm.umin.i8(i8 %4, i8 %1)
  store volatile i8 %5, ptr %0, align 1, !tbaa !2
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_umax_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1, !tbaa !2
  %5 = tail call i8 @llvm.umax.i8(i8 %4, i8 %1)
  store volatile i8 %5, ptr %0, align 1, !tbaa !2
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_min_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1, !tbaa !2
  %5 = tail call i8 @llvm.smin.i8(i8 %4, i8 %1)
  store volatile i8 %5, ptr %0, align 1, !tbaa !2
  ret i8 %4
}

define dso_local zeroext i8 @__atomic_fetch_max_1(ptr noundef %0, i8 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i8, ptr %0, align 1, !tbaa !2
  %5 = tail call i8 @llvm.smax.i8(i8 %4, i8 %1)
  store volatile i8 %5, ptr %0, align 1, !tbaa !2
  ret i8 %4
}

define dso_local zeroext i16 @__atomic_load_2(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = load volatile i16, ptr %0, align 2, !tbaa !5
  ret i16 %3
}

define dso_local void @__atomic_store_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  store volatile i16 %1, ptr %0, align 2, !tbaa !5
  ret void
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange_2(ptr noundef %0, ptr nocapture noundef %1, i16 noundef zeroext %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #1 {
  %6 = load volatile i16, ptr %0, align 2, !tbaa !5
  %7 = load i16, ptr %1, align 2, !tbaa !5
  %8 = icmp eq i16 %6, %7
  br i1 %8, label %10, label %9

9:
  store i16 %6, ptr %1, align 2, !tbaa !5
  br label %11

10:
  store volatile i16 %2, ptr %0, align 2, !tbaa !5
  br label %11

11:
  ret i1 %8
}

define dso_local zeroext i16 @__atomic_exchange_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2, !tbaa !5
  store volatile i16 %1, ptr %0, align 2, !tbaa !5
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_add_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2, !tbaa !5
  %5 = add i16 %4, %1
  store volatile i16 %5, ptr %0, align 2, !tbaa !5
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_sub_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2, !tbaa !5
  %5 = sub i16 %4, %1
  store volatile i16 %5, ptr %0, align 2, !tbaa !5
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_and_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2, !tbaa !5
  %5 = and i16 %4, %1
  store volatile i16 %5, ptr %0, align 2, !tbaa !5
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_or_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2, !tbaa !5
  %5 = or i16 %4, %1
  store volatile i16 %5, ptr %0, align 2, !tbaa !5
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_xor_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2, !tbaa !5
  %5 = xor i16 %4, %1
  store volatile i16 %5, ptr %0, align 2, !tbaa !5
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_nand_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2, !tbaa !5
  %5 = and i16 %4, %1
  %6 = xor i16 %5, -1
  store volatile i16 %6, ptr %0, align 2, !tbaa !5
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_umin_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2, !tbaa !5
  %5 = tail call i16 @llvm.umin.i16(i16 %4, i16 %1)
  store volatile i16 %5, ptr %0, align 2, !tbaa !5
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_umax_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2, !tbaa !5
  %5 = tail call i16 @llvm.umax.i16(i16 %4, i16 %1)
  store volatile i16 %5, ptr %0, align 2, !tbaa !5
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_min_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2, !tbaa !5
  %5 = tail call i16 @llvm.smin.i16(i16 %4, i16 %1)
  store volatile i16 %5, ptr %0, align 2, !tbaa !5
  ret i16 %4
}

define dso_local zeroext i16 @__atomic_fetch_max_2(ptr noundef %0, i16 noundef zeroext %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i16, ptr %0, align 2, !tbaa !5
  %5 = tail call i16 @llvm.smax.i16(i16 %4, i16 %1)
  store volatile i16 %5, ptr %0, align 2, !tbaa !5
  ret i16 %4
}

define dso_local i32 @__atomic_load_4(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = load volatile i32, ptr %0, align 4, !tbaa !7
  ret i32 %3
}

define dso_local void @__atomic_store_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  store volatile i32 %1, ptr %0, align 4, !tbaa !7
  ret void
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange_4(ptr noundef %0, ptr nocapture noundef %1, i32 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #1 {
  %6 = load volatile i32, ptr %0, align 4, !tbaa !7
  %7 = load i32, ptr %1, align 4, !tbaa !7
  %8 = icmp eq i32 %6, %7
  br i1 %8, label %10, label %9

9:
  store i32 %6, ptr %1, align 4, !tbaa !7
  br label %11

10:
  store volatile i32 %2, ptr %0, align 4, !tbaa !7
  br label %11

11:
  ret i1 %8
}

define dso_local i32 @__atomic_exchange_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4, !tbaa !7
  store volatile i32 %1, ptr %0, align 4, !tbaa !7
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_add_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4, !tbaa !7
  %5 = add i32 %4, %1
  store volatile i32 %5, ptr %0, align 4, !tbaa !7
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_sub_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4, !tbaa !7
  %5 = sub i32 %4, %1
  store volatile i32 %5, ptr %0, align 4, !tbaa !7
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_and_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4, !tbaa !7
  %5 = and i32 %4, %1
  store volatile i32 %5, ptr %0, align 4, !tbaa !7
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_or_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4, !tbaa !7
  %5 = or i32 %4, %1
  store volatile i32 %5, ptr %0, align 4, !tbaa !7
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_xor_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4, !tbaa !7
  %5 = xor i32 %4, %1
  store volatile i32 %5, ptr %0, align 4, !tbaa !7
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_nand_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4, !tbaa !7
  %5 = and i32 %4, %1
  %6 = xor i32 %5, -1
  store volatile i32 %6, ptr %0, align 4, !tbaa !7
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_umin_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4, !tbaa !7
  %5 = tail call i32 @llvm.umin.i32(i32 %4, i32 %1)
  store volatile i32 %5, ptr %0, align 4, !tbaa !7
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_umax_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4, !tbaa !7
  %5 = tail call i32 @llvm.umax.i32(i32 %4, i32 %1)
  store volatile i32 %5, ptr %0, align 4, !tbaa !7
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_min_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4, !tbaa !7
  %5 = tail call i32 @llvm.smin.i32(i32 %4, i32 %1)
  store volatile i32 %5, ptr %0, align 4, !tbaa !7
  ret i32 %4
}

define dso_local i32 @__atomic_fetch_max_4(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i32, ptr %0, align 4, !tbaa !7
  %5 = tail call i32 @llvm.smax.i32(i32 %4, i32 %1)
  store volatile i32 %5, ptr %0, align 4, !tbaa !7
  ret i32 %4
}

define dso_local i64 @__atomic_load_8(ptr noundef %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = load volatile i64, ptr %0, align 8, !tbaa !9
  ret i64 %3
}

define dso_local void @__atomic_store_8(ptr noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  store volatile i64 %1, ptr %0, align 8, !tbaa !9
  ret void
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange_8(ptr noundef %0, ptr nocapture noundef %1, i64 noundef %2, i32 noundef %3, i32 noundef %4) local_unnamed_addr #1 {
  %6 = load volatile i64, ptr %0, align 8, !tbaa !9
  %7 = load i64, ptr %1, align 8, !tbaa !9
  %8 = icmp eq i64 %6, %7
  br i1 %8, label %10, label %9

9:
  store i64 %6, ptr %1, align 8, !tbaa !9
  br label %11

10:
  store volatile i64 %2, ptr %0, align 8, !tbaa !9
  br label %11

11:
  ret i1 %8
}

define dso_local i64 @__atomic_exchange_8(ptr noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8, !tbaa !9
  store volatile i64 %1, ptr %0, align 8, !tbaa !9
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_add_8(ptr noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8, !tbaa !9
  %5 = add i64 %4, %1
  store volatile i64 %5, ptr %0, align 8, !tbaa !9
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_sub_8(ptr noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8, !tbaa !9
  %5 = sub i64 %4, %1
  store volatile i64 %5, ptr %0, align 8, !tbaa !9
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_and_8(ptr noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8, !tbaa !9
  %5 = and i64 %4, %1
  store volatile i64 %5, ptr %0, align 8, !tbaa !9
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_or_8(ptr noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8, !tbaa !9
  %5 = or i64 %4, %1
  store volatile i64 %5, ptr %0, align 8, !tbaa !9
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_xor_8(ptr noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8, !tbaa !9
  %5 = xor i64 %4, %1
  store volatile i64 %5, ptr %0, align 8, !tbaa !9
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_nand_8(ptr noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8, !tbaa !9
  %5 = and i64 %4, %1
  %6 = xor i64 %5, -1
  store volatile i64 %6, ptr %0, align 8, !tbaa !9
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_umin_8(ptr noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8, !tbaa !9
  %5 = tail call i64 @llvm.umin.i64(i64 %4, i64 %1)
  store volatile i64 %5, ptr %0, align 8, !tbaa !9
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_umax_8(ptr noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8, !tbaa !9
  %5 = tail call i64 @llvm.umax.i64(i64 %4, i64 %1)
  store volatile i64 %5, ptr %0, align 8, !tbaa !9
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_min_8(ptr noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8, !tbaa !9
  %5 = tail call i64 @llvm.smin.i64(i64 %4, i64 %1)
  store volatile i64 %5, ptr %0, align 8, !tbaa !9
  ret i64 %4
}

define dso_local i64 @__atomic_fetch_max_8(ptr noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = load volatile i64, ptr %0, align 8, !tbaa !9
  %5 = tail call i64 @llvm.smax.i64(i64 %4, i64 %1)
  store volatile i64 %5, ptr %0, align 8, !tbaa !9
  ret i64 %4
}

define dso_local void @__atomic_load(i32 noundef %0, ptr noundef %1, ptr nocapture noundef writeonly %2, i32 noundef %3) local_unnamed_addr #1 {
  %5 = icmp eq i32 %0, 0
  br i1 %5, label %6, label %7

6:
  ret void

7:
  %8 = phi i32 [ %12, %7 ], [ 0, %4 ]
  %9 = getelementptr inbounds i8, ptr %1, i32 %8
  %10 = load volatile i8, ptr %9, align 1, !tbaa !2
  %11 = getelementptr inbounds i8, ptr %2, i32 %8
  store i8 %10, ptr %11, align 1, !tbaa !2
  %12 = add nuw i32 %8, 1
  %13 = icmp eq i32 %12, %0
  br i1 %13, label %6, label %7, !llvm.loop !11
}

define dso_local void @__atomic_store(i32 noundef %0, ptr noundef %1, ptr nocapture noundef readonly %2, i32 noundef %3) local_unnamed_addr #1 {
  %5 = icmp eq i32 %0, 0
  br i1 %5, label %6, label %7

6:
  ret void

7:
  %8 = phi i32 [ %12, %7 ], [ 0, %4 ]
  %9 = getelementptr inbounds i8, ptr %2, i32 %8
  %10 = load i8, ptr %9, align 1, !tbaa !2
  %11 = getelementptr inbounds i8, ptr %1, i32 %8
  store volatile i8 %10, ptr %11, align 1, !tbaa !2
  %12 = add nuw i32 %8, 1
  %13 = icmp eq i32 %12, %0
  br i1 %13, label %6, label %7, !llvm.loop !14
}

define dso_local void @__atomic_exchange(i32 noundef %0, ptr noundef %1, ptr nocapture noundef readonly %2, ptr nocapture noundef writeonly %3, i32 noundef %4) local_unnamed_addr #1 {
  %6 = icmp eq i32 %0, 0
  br i1 %6, label %7, label %8

7:
  ret void

8:
  %9 = phi i32 [ %15, %8 ], [ 0, %5 ]
  %10 = getelementptr inbounds i8, ptr %1, i32 %9
  %11 = load volatile i8, ptr %10, align 1, !tbaa !2
  %12 = getelementptr inbounds i8, ptr %2, i32 %9
  %13 = load i8, ptr %12, align 1, !tbaa !2
  store volatile i8 %13, ptr %10, align 1, !tbaa !2
  %14 = getelementptr inbounds i8, ptr %3, i32 %9
  store i8 %11, ptr %14, align 1, !tbaa !2
  %15 = add nuw i32 %9, 1
  %16 = icmp eq i32 %15, %0
  br i1 %16, label %7, label %8, !llvm.loop !15
}

define dso_local noundef zeroext i1 @__atomic_compare_exchange(i32 noundef %0, ptr noundef %1, ptr nocapture noundef %2, ptr nocapture noundef readonly %3, i32 noundef %4, i32 noundef %5) local_unnamed_addr #1 {
  %7 = icmp eq i32 %0, 0
  br i1 %7, label %37, label %8

8:
  %9 = phi i32 [ %16, %15 ], [ 0, %6 ]
  %10 = getelementptr inbounds i8, ptr %1, i32 %9
  %11 = load volatile i8, ptr %10, align 1, !tbaa !2
  %12 = getelementptr inbounds i8, ptr %2, i32 %9
  %13 = load i8, ptr %12, align 1, !tbaa !2
  %14 = icmp eq i8 %11, %13
  br i1 %14, label %15, label %18

15:
  %16 = add nuw i32 %9, 1
  %17 = icmp eq i32 %16, %0
  br i1 %17, label %21, label %8, !llvm.loop !16

18:
  %19 = icmp eq i32 %9, %0
  br i1 %19, label %20, label %29

20:
  br i1 %7, label %37, label %21

21:
  br label %22

22:
  %23 = phi i32 [ %27, %22 ], [ 0, %21 ]
  %24 = getelementptr inbounds i8, ptr %3, i32 %23
  %25 = load i8, ptr %24, align 1, !tbaa !2
  %26 = getelementptr inbounds i8, ptr %1, i32 %23
  store volatile i8 %25, ptr %26, align 1, !tbaa !2
  %27 = add nuw i32 %23, 1
  %28 = icmp eq i32 %27, %0
  br i1 %28, label %37, label %22, !llvm.loop !14

29:
  br i1 %7, label %37, label %30

30:
  %31 = phi i32 [ %35, %30 ], [ 0, %29 ]
  %32 = getelementptr inbounds i8, ptr %1, i32 %31
  %33 = load volatile i8, ptr %32, align 1, !tbaa !2
  %34 = getelementptr inbounds i8, ptr %2, i32 %31
  store i8 %33, ptr %34, align 1, !tbaa !2
  %35 = add nuw i32 %31, 1
  %36 = icmp eq i32 %35, %0
  br i1 %36, label %37, label %30, !llvm.loop !11

37:
  %38 = phi i1 [ false, %29 ], [ true, %20 ], [ true, %6 ], [ true, %22 ], [ false, %30 ]
  ret i1 %38
}

define dso_local noundef zeroext i1 @__atomic_is_lock_free(i32 noundef %0, ptr nocapture noundef readnone %1) local_unnamed_addr #2 {
  ret i1 true
}

declare i32 @llvm.umin.i32(i32, i32) #3

declare i8 @llvm.umin.i8(i8, i8) #3

declare i32 @llvm.umax.i32(i32, i32) #3

declare i8 @llvm.umax.i8(i8, i8) #3

declare i8 @llvm.smin.i8(i8, i8) #3

declare i8 @llvm.smax.i8(i8, i8) #3

declare i16 @llvm.umin.i16(i16, i16) #3

declare i16 @llvm.umax.i16(i16, i16) #3

declare i16 @llvm.smin.i16(i16, i16) #3

declare i16 @llvm.smax.i16(i16, i16) #3

declare i32 @llvm.smin.i32(i32, i32) #3

declare i32 @llvm.smax.i32(i32, i32) #3

declare i64 @llvm.umin.i64(i64, i64) #3

declare i64 @llvm.umax.i64(i64, i64) #3

declare i64 @llvm.smin.i64(i64, i64) #3

declare i64 @llvm.smax.i64(i64, i64) #3

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nounwind willreturn memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noimplicitfloat norecurse nounwind memory(argmem: readwrite, inaccessiblemem: readwrite) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) "frame-pointer"="all" "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

!llvm.module.flags = !{!0, !1}

!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{i32 7, !"frame-pointer", i32 2}
!2 = !{!3, !3, i64 0}
!3 = !{!"omnipotent char", !4, i64 0}
!4 = !{!"Simple C/C++ TBAA"}
!5 = !{!6, !6, i64 0}
!6 = !{!"short", !3, i64 0}
!7 = !{!8, !8, i64 0}
!8 = !{!"int", !3, i64 0}
!9 = !{!10, !10, i64 0}
!10 = !{!"long long", !3, i64 0}
!11 = distinct !{!11, !12, !13}
!12 = !{!"llvm.loop.mustprogress"}
!13 = !{!"llvm.loop.unroll.disable"}
!14 = distinct !{!14, !12, !13}
!15 = distinct !{!15, !12, !13}
!16 = distinct !{!16, !12, !13}
