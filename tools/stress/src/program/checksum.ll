define i32 @checksum(ptr %words, i32 %count, i32 %start) {
entry:
  br label %loop
loop:
  %at = phi i32 [ 0, %entry ], [ %next, %loop ]
  %sum = phi i32 [ %start, %entry ], [ %total, %loop ]
  %address = getelementptr inbounds i32, ptr %words, i32 %at
  %word = load i32, ptr %address, align 4
  %twice = add i32 %sum, %sum
  %thrice = add i32 %twice, %sum
  %total = xor i32 %thrice, %word
  %next = add i32 %at, 1
  %more = icmp ne i32 %next, %count
  br i1 %more, label %loop, label %done
done:
  ret i32 %total
}
