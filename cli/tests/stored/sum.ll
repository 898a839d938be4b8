; Adds 3, 9 and 30.
@table = global [3 x i32] [i32 3, i32 9, i32 30]

define i32 @main() {
entry:
  br label %top
top:
  %i = phi i32 [ 0, %entry ], [ %next, %top ]
  %sum = phi i32 [ 0, %entry ], [ %more, %top ]
  %place = getelementptr i32, ptr @table, i32 %i
  %word = load volatile i32, ptr %place
  %more = add i32 %sum, %word
  %next = add i32 %i, 1
  %again = icmp ne i32 %next, 3
  br i1 %again, label %top, label %done
done:
  ret i32 %more
}
