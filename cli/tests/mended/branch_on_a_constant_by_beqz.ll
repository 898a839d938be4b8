; refusal: cannot compile `f0`: `machine` has nothing for a conditional branch
; `main` returns 0 if it runs right.
; Options: -e auto -O2 --budget 0

define i32 @f0(ptr %p, i32 %x0) {
entry:
  %v2 = trunc i32 %x0 to i16
  %v3 = sext i16 %v2 to i32
  %v4 = trunc i32 %x0 to i16
  %v5 = sext i16 %v4 to i32
  %v6 = mul i32 %v3, %v5
  %v7 = add i32 %x0, %v6
  %v8 = add i32 %x0, %v7
  %v12 = icmp sgt i32 11, 0
  br i1 %v12, label %b13, label %b11
b13:
  br label %b9
b9:
  %v14 = phi i32 [ %v8, %b13 ], [ %v34, %b10 ]
  %v15 = phi i32 [ 0, %b13 ], [ %v35, %b10 ]
  %v16 = and i32 %v14, 31
  %v17 = ashr i32 0, %v16
  %v18 = and i32 %v17, 7
  %v19 = add nuw nsw i32 %v18, 0
  %v23 = icmp sgt i32 %v19, 0
  br i1 %v23, label %b24, label %b22
b24:
  br label %b20
b20:
  %v25 = phi i32 [ %v14, %b24 ], [ %v25, %b21 ]
  %v26 = phi i32 [ 0, %b24 ], [ %v32, %b21 ]
  %v27 = mul nsw i32 %v26, 1
  %v28 = add nsw i32 %v27, 0
  %v29 = mul nsw i32 %v15, 0
  %v30 = add nsw i32 %v29, %v28
  %v31 = getelementptr inbounds i32, ptr %p, i32 %v30
  store i32 %v25, ptr %v31, align 4
  br label %b21
b21:
  %v32 = add nsw i32 %v26, 1
  %v33 = icmp ne i32 %v32, %v19
  br i1 %v33, label %b20, label %b22
b22:
  %v34 = phi i32 [ %v14, %b9 ], [ %v25, %b21 ]
  br label %b10
b10:
  %v35 = add nsw i32 %v15, 1
  %v36 = icmp ne i32 %v35, 11
  br i1 %v36, label %b9, label %b11
b11:
  %v37 = phi i32 [ %v8, %entry ], [ %v34, %b10 ]
  br label %b1
b1:
  %v38 = add i32 0, %v37
  ret i32 %v38
}

@a = global [64 x i8] zeroinitializer, align 8

define i32 @main() {
  %sum = call i32 @f0(ptr @a, i32 3)
  %excess = sub i32 %sum, 15
  ret i32 %excess
}
