; refusal: cannot compile `relay`: `machine` has too few temporary registers for spill code
; `main` returns 0 if it runs right.
; Options: -e seq -O2 --budget 0

define i32 @same(i32 %x) noinline {
  ret i32 %x
}

define i32 @excess(i32 %whole, i32 %a, i32 %b) noinline {
  %sum = add i32 %a, %b
  %left = sub i32 %whole, %sum
  ret i32 %left
}

define i32 @relay(i32 %whole, i32 %a, i32 %b) noinline {
  %kept = call i32 @same(i32 %whole)
  %left = musttail call i32 @excess(i32 %kept, i32 %a, i32 %b)
  ret i32 %left
}

define i32 @main() {
  %left = call i32 @relay(i32 12, i32 5, i32 7)
  ret i32 %left
}
