; refusal: cannot compile `counted`: `machine` has nothing for a constant or a copy that is needed here
; `main` returns 0 if it runs right.
; Options: -e auto -O2 --budget 0

define i64 @counted(i32 %count) noinline {
entry:
  br label %loop
loop:
  %sum = phi i64 [ 0, %entry ], [ %total, %loop ]
  %at = phi i32 [ 0, %entry ], [ %next, %loop ]
  %total = add i64 %sum, 3000000000
  %next = add nsw i32 %at, 1
  %more = icmp slt i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret i64 %total
}

@count = global i32 21

define i32 @main() {
entry:
  %count = load volatile i32, ptr @count
  %total = call i64 @counted(i32 %count)
  %is_wrong = icmp ne i64 %total, 63000000000
  %result = zext i1 %is_wrong to i32
  ret i32 %result
}
