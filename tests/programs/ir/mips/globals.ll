source_filename = "globals.c"
target datalayout = "E-m:m-p:32:32-i8:8:32-i16:16:32-i64:64-n32-S64"
target triple = "mips-unknown-unknown-elf"

%struct.node = type { i8, ptr, ptr, i64 }
%struct.anon = type { float, double, ptr }
%struct.anon.0 = type <{ i8, ptr }>
%struct.anon.1 = type { i16, [2 x i8] }

@ring = dso_local global [3 x %struct.node] [%struct.node { i8 -1, ptr getelementptr (i8, ptr @ring, i64 48), ptr @.str, i64 1099511627776 }, %struct.node { i8 2, ptr @ring, ptr getelementptr (i8, ptr @.str.1, i64 2), i64 -5 }, %struct.node { i8 3, ptr getelementptr (i8, ptr @ring, i64 24), ptr @.str.2, i64 0 }], align 8
@.str = private unnamed_addr constant [6 x i8] c"first\00", align 1
@.str.1 = private unnamed_addr constant [7 x i8] c"second\00", align 1
@.str.2 = private unnamed_addr constant [7 x i8] c"a\22b\\\0A\FF\00", align 1
@grid = dso_local global [4 x [5 x i16]] [[5 x i16] zeroinitializer, [5 x i16] [i16 1, i16 -2, i16 3, i16 0, i16 0], [5 x i16] zeroinitializer, [5 x i16] [i16 0, i16 0, i16 0, i16 0, i16 77]], align 2
@cell = dso_local global ptr getelementptr inbounds (i8, ptr @grid, i32 38), align 4
@indirect = dso_local local_unnamed_addr global ptr @cell, align 4
@past_end = dso_local local_unnamed_addr global ptr getelementptr inbounds (i8, ptr @grid, i32 20), align 4
@member = dso_local local_unnamed_addr global ptr getelementptr inbounds (i8, ptr @ring, i32 24), align 4
@.compoundliteral = internal global [3 x i32] [i32 4, i32 5, i32 6], align 4
@literal = dso_local local_unnamed_addr global ptr getelementptr inbounds (i8, ptr @.compoundliteral, i32 4), align 4
@itself = dso_local global ptr @itself, align 4
@partial = dso_local local_unnamed_addr global { <{ i8, i8, i8, [9 x i8] }>, [4 x i8] } { <{ i8, i8, i8, [9 x i8] }> <{ i8 1, i8 2, i8 3, [9 x i8] zeroinitializer }>, [4 x i8] undef }, align 8
@constants = dso_local local_unnamed_addr global %struct.anon { float 0x3FB99999A0000000, double -1.000000e-310, ptr @note }, align 8
@misaligned = dso_local local_unnamed_addr global %struct.anon.0 <{ i8 1, ptr getelementptr (i8, ptr @grid, i64 12) }>, align 1
@aligned = dso_local global [3 x i8] c"\09\00\00", align 128
@.str.3 = private unnamed_addr constant [10 x i8] c"addresses\00", align 1
@zeroed = dso_local local_unnamed_addr global [3000 x i32] zeroinitializer, align 4
@.str.4 = private unnamed_addr constant [5 x i8] c"data\00", align 1
@edges64 = internal constant [17 x i64] [i64 0, i64 1, i64 3, i64 10, i64 2147483647, i64 2147483648, i64 4294967295, i64 4294967296, i64 4294967297, i64 1311768467463790320, i64 9223372036854775807, i64 -9223372036854775808, i64 -81985529216486896, i64 -4294967296, i64 -2147483648, i64 -7, i64 -1], align 8
@byte_port = dso_local global i8 0, align 4
@half_port = dso_local global i16 0, align 4
@wide_port = dso_local global i64 0, align 8
@field_port = dso_local global %struct.anon.1 zeroinitializer, align 4
@.str.5 = private unnamed_addr constant [9 x i8] c"volatile\00", align 1
@digest = internal unnamed_addr global i32 1, align 4
@.str.6 = private unnamed_addr constant [17 x i8] c"0123456789abcdef\00", align 1
@next_ticket.ticket = internal unnamed_addr global i32 40, align 4

define internal void @note(i32 noundef signext %0) #0 {
  %2 = load i32, ptr @digest, align 4, !tbaa !2
  %3 = xor i32 %2, %0
  %4 = mul i32 %3, 16777619
  %5 = add i32 %4, 1
  %6 = lshr i32 %5, 15
  %7 = xor i32 %6, %5
  store i32 %7, ptr @digest, align 4, !tbaa !2
  ret void
}

define dso_local noundef i32 @main() local_unnamed_addr #1 {
  %1 = alloca i32, align 4
  %2 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %1)
  store volatile i32 0, ptr %1, align 4, !tbaa !2
  %3 = load volatile i32, ptr %1, align 4, !tbaa !2
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %1)
  %4 = icmp slt i32 %3, 4
  br i1 %4, label %27, label %5

5:
  %6 = load ptr, ptr @indirect, align 4, !tbaa !6
  %7 = load ptr, ptr %6, align 4, !tbaa !6
  %8 = load i16, ptr %7, align 2, !tbaa !8
  %9 = sext i16 %8 to i32
  tail call void @note(i32 noundef signext %9)
  %10 = load ptr, ptr @past_end, align 4, !tbaa !6
  %11 = getelementptr inbounds i8, ptr %10, i32 -6
  %12 = load i16, ptr %11, align 2, !tbaa !8
  %13 = sext i16 %12 to i32
  tail call void @note(i32 noundef signext %13)
  %14 = load ptr, ptr @member, align 4, !tbaa !6
  %15 = load i8, ptr %14, align 1, !tbaa !10
  %16 = sext i8 %15 to i32
  tail call void @note(i32 noundef signext %16)
  %17 = load ptr, ptr @literal, align 4, !tbaa !6
  %18 = getelementptr inbounds i8, ptr %17, i32 4
  %19 = load i32, ptr %18, align 4, !tbaa !2
  tail call void @note(i32 noundef signext %19)
  %20 = load ptr, ptr @itself, align 4, !tbaa !6
  %21 = icmp eq ptr %20, @itself
  %22 = zext i1 %21 to i32
  tail call void @note(i32 noundef signext %22)
  %23 = load ptr, ptr getelementptr inbounds (i8, ptr @misaligned, i32 1), align 1, !tbaa !11
  %24 = load i16, ptr %23, align 2, !tbaa !8
  %25 = sext i16 %24 to i32
  tail call void @note(i32 noundef signext %25)
  %26 = load ptr, ptr getelementptr inbounds (i8, ptr @constants, i32 16), align 8, !tbaa !13
  tail call void %26(i32 noundef signext 5) #5
  tail call fastcc void @report(ptr noundef nonnull @.str.3)
  br label %53

27:
  %28 = phi ptr [ %44, %41 ], [ @ring, %0 ]
  %29 = phi i32 [ %42, %41 ], [ %3, %0 ]
  %30 = load i8, ptr %28, align 8, !tbaa !17
  %31 = sext i8 %30 to i32
  tail call void @note(i32 noundef signext %31)
  %32 = getelementptr inbounds i8, ptr %28, i32 16
  %33 = load i64, ptr %32, align 8, !tbaa !20
  %34 = trunc i64 %33 to i32
  tail call void @note(i32 noundef signext %34)
  %35 = lshr i64 %33, 32
  %36 = trunc nuw i64 %35 to i32
  tail call void @note(i32 noundef signext %36)
  %37 = getelementptr inbounds i8, ptr %28, i32 8
  %38 = load ptr, ptr %37, align 8, !tbaa !21
  %39 = load i8, ptr %38, align 1, !tbaa !10
  %40 = icmp eq i8 %39, 0
  br i1 %40, label %41, label %46

41:
  %42 = add i32 %29, 1
  %43 = getelementptr inbounds i8, ptr %28, i32 4
  %44 = load ptr, ptr %43, align 4, !tbaa !22
  %45 = icmp eq i32 %42, 4
  br i1 %45, label %5, label %27, !llvm.loop !23

46:
  %47 = phi i8 [ %51, %46 ], [ %39, %27 ]
  %48 = phi ptr [ %50, %46 ], [ %38, %27 ]
  %49 = zext i8 %47 to i32
  tail call void @note(i32 noundef signext %49)
  %50 = getelementptr inbounds i8, ptr %48, i32 1
  %51 = load i8, ptr %50, align 1, !tbaa !10
  %52 = icmp eq i8 %51, 0
  br i1 %52, label %41, label %46, !llvm.loop !26

53:
  %54 = phi i32 [ 0, %5 ], [ %58, %53 ]
  %55 = getelementptr inbounds [12 x i8], ptr @partial, i32 0, i32 %54
  %56 = load i8, ptr %55, align 1, !tbaa !10
  %57 = zext i8 %56 to i32
  tail call void @note(i32 noundef signext %57)
  %58 = add nuw nsw i32 %54, 1
  %59 = icmp eq i32 %58, 12
  br i1 %59, label %80, label %53, !llvm.loop !27

60:
  call void @llvm.lifetime.start.p0(i64 4, ptr nonnull %2)
  store volatile ptr @aligned, ptr %2, align 4, !tbaa !6
  %61 = load volatile ptr, ptr %2, align 4, !tbaa !6
  %62 = ptrtoint ptr %61 to i32
  %63 = and i32 %62, 127
  tail call void @note(i32 noundef signext %63)
  %64 = load volatile ptr, ptr %2, align 4, !tbaa !6
  %65 = load i8, ptr %64, align 1, !tbaa !10
  %66 = zext i8 %65 to i32
  tail call void @note(i32 noundef signext %66)
  %67 = load float, ptr @constants, align 8, !tbaa !28
  %68 = fcmp uno float %67, 0.000000e+00
  %69 = bitcast float %67 to i32
  %70 = select i1 %68, i32 1, i32 %69
  tail call void @note(i32 noundef signext %70)
  %71 = load double, ptr getelementptr inbounds (i8, ptr @constants, i32 8), align 8, !tbaa !29
  %72 = fcmp uno double %71, 0.000000e+00
  %73 = bitcast double %71 to i64
  %74 = select i1 %72, i64 1, i64 %73
  %75 = trunc i64 %74 to i32
  tail call void @note(i32 noundef signext %75)
  %76 = lshr i64 %74, 32
  %77 = trunc nuw i64 %76 to i32
  tail call void @note(i32 noundef signext %77)
  %78 = tail call fastcc i32 @next_ticket()
  tail call void @note(i32 noundef signext %78)
  %79 = tail call fastcc i32 @next_ticket()
  tail call void @note(i32 noundef signext %79)
  tail call fastcc void @report(ptr noundef nonnull @.str.4)
  br label %86

80:
  %81 = phi i32 [ %84, %80 ], [ 0, %53 ]
  %82 = getelementptr inbounds [3000 x i32], ptr @zeroed, i32 0, i32 %81
  %83 = load i32, ptr %82, align 4, !tbaa !2
  tail call void @note(i32 noundef signext %83)
  %84 = add nuw nsw i32 %81, 111
  %85 = icmp ult i32 %81, 2889
  br i1 %85, label %80, label %60, !llvm.loop !30

86:
  %87 = phi i64 [ 0, %60 ], [ %126, %86 ]
  %88 = trunc nuw nsw i64 %87 to i32
  %89 = getelementptr inbounds [17 x i64], ptr @edges64, i32 0, i32 %88
  %90 = load volatile i64, ptr %89, align 8, !tbaa !31
  %91 = trunc i64 %90 to i8
  store volatile i8 %91, ptr @byte_port, align 4, !tbaa !10
  %92 = load volatile i8, ptr @byte_port, align 4, !tbaa !10
  %93 = add i8 %92, -56
  store volatile i8 %93, ptr @byte_port, align 4, !tbaa !10
  %94 = trunc i64 %90 to i16
  store volatile i16 %94, ptr @half_port, align 4, !tbaa !8
  %95 = load volatile i64, ptr @wide_port, align 8, !tbaa !31
  %96 = xor i64 %95, %90
  store volatile i64 %96, ptr @wide_port, align 8, !tbaa !31
  %97 = load volatile i64, ptr @wide_port, align 8, !tbaa !31
  %98 = add i64 %97, 1
  store volatile i64 %98, ptr @wide_port, align 8, !tbaa !31
  %99 = load volatile i8, ptr @byte_port, align 4, !tbaa !10
  %100 = load volatile i16, ptr @field_port, align 4
  %101 = and i8 %99, 15
  %102 = zext nneg i8 %101 to i16
  %103 = shl nuw i16 %102, 12
  %104 = and i16 %100, 4095
  %105 = or disjoint i16 %103, %104
  store volatile i16 %105, ptr @field_port, align 4
  %106 = load volatile i16, ptr @field_port, align 4
  %107 = add i16 %106, 1000
  %108 = load volatile i16, ptr @field_port, align 4
  %109 = and i16 %107, 4095
  %110 = and i16 %108, -4096
  %111 = or disjoint i16 %110, %109
  store volatile i16 %111, ptr @field_port, align 4
  %112 = load volatile i8, ptr @byte_port, align 4, !tbaa !10
  %113 = zext i8 %112 to i32
  tail call void @note(i32 noundef signext %113)
  %114 = load volatile i16, ptr @half_port, align 4, !tbaa !8
  %115 = sext i16 %114 to i32
  tail call void @note(i32 noundef signext %115)
  %116 = load volatile i64, ptr @wide_port, align 8, !tbaa !31
  %117 = trunc i64 %116 to i32
  tail call void @note(i32 noundef signext %117)
  %118 = lshr i64 %116, 32
  %119 = trunc nuw i64 %118 to i32
  tail call void @note(i32 noundef signext %119)
  %120 = load volatile i16, ptr @field_port, align 4
  %121 = lshr i16 %120, 12
  %122 = zext nneg i16 %121 to i32
  tail call void @note(i32 noundef signext %122)
  %123 = load volatile i16, ptr @field_port, align 4
  %124 = and i16 %123, 4095
  %125 = zext nneg i16 %124 to i32
  tail call void @note(i32 noundef signext %125)
  %126 = add nuw nsw i64 %87, 1
  %127 = icmp ult i64 %87, 16
  br i1 %127, label %86, label %128, !llvm.loop !32

128:
  tail call fastcc void @report(ptr noundef nonnull @.str.5)
  call void @llvm.lifetime.end.p0(i64 4, ptr nonnull %2)
  ret i32 0
}

declare void @llvm.lifetime.start.p0(i64 immarg, ptr nocapture) #2

declare void @llvm.lifetime.end.p0(i64 immarg, ptr nocapture) #2

define internal fastcc void @report(ptr nocapture noundef readonly %0) unnamed_addr #3 {
  br label %5

2:
  %3 = tail call i32 @putchar(i32 noundef signext 32)
  %4 = tail call i32 @puts(ptr noundef nonnull dereferenceable(1) %0)
  store i32 1, ptr @digest, align 4, !tbaa !2
  ret void

5:
  %6 = phi i32 [ 28, %1 ], [ %14, %5 ]
  %7 = load i32, ptr @digest, align 4, !tbaa !2
  %8 = lshr i32 %7, %6
  %9 = and i32 %8, 15
  %10 = getelementptr inbounds [17 x i8], ptr @.str.6, i32 0, i32 %9
  %11 = load i8, ptr %10, align 1, !tbaa !10
  %12 = sext i8 %11 to i32
  %13 = tail call i32 @putchar(i32 noundef signext %12)
  %14 = add nsw i32 %6, -4
  %15 = icmp eq i32 %6, 0
  br i1 %15, label %2, label %5, !llvm.loop !33
}

define internal fastcc i32 @next_ticket() unnamed_addr #0 {
  %1 = load i32, ptr @next_ticket.ticket, align 4, !tbaa !2
  %2 = add nsw i32 %1, 1
  store i32 %2, ptr @next_ticket.ticket, align 4, !tbaa !2
  ret i32 %1
}

declare dso_local noundef i32 @putchar(i32 noundef signext) local_unnamed_addr #4

declare dso_local noundef i32 @puts(ptr nocapture noundef readonly) local_unnamed_addr #4

attributes #0 = { mustprogress nofree noinline norecurse nosync nounwind willreturn memory(readwrite, argmem: none, inaccessiblemem: none) "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { nofree noinline nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree nounwind "frame-pointer"="all" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nounwind }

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
!9 = !{!"short", !4, i64 0}
!10 = !{!4, !4, i64 0}
!11 = !{!12, !7, i64 1}
!12 = !{!"", !4, i64 0, !7, i64 1}
!13 = !{!14, !7, i64 16}
!14 = !{!"", !15, i64 0, !16, i64 8, !7, i64 16}
!15 = !{!"float", !4, i64 0}
!16 = !{!"double", !4, i64 0}
!17 = !{!18, !4, i64 0}
!18 = !{!"node", !4, i64 0, !7, i64 4, !7, i64 8, !19, i64 16}
!19 = !{!"long long", !4, i64 0}
!20 = !{!18, !19, i64 16}
!21 = !{!18, !7, i64 8}
!22 = !{!18, !7, i64 4}
!23 = distinct !{!23, !24, !25}
!24 = !{!"llvm.loop.mustprogress"}
!25 = !{!"llvm.loop.unroll.disable"}
!26 = distinct !{!26, !24, !25}
!27 = distinct !{!27, !24, !25}
!28 = !{!14, !15, i64 0}
!29 = !{!14, !16, i64 8}
!30 = distinct !{!30, !24, !25}
!31 = !{!19, !19, i64 0}
!32 = distinct !{!32, !24, !25}
!33 = distinct !{!33, !24, !25}
