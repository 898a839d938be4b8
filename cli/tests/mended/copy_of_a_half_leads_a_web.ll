; panic: index out of bounds, where a copy of half a pair was coalesced and then split
; `main` returns 0 if it runs right. `f` stores to address 0, so it is compiled and checked but not called.
; Options: -Os

@is_wanted = global i8 0

define i32 @f(i64 %0, i1 %1) {
  store i64 0, ptr null, align 8
  %3 = add i64 %0, 1
  call void @llvm.memcpy.p0.p0.i32(ptr null, ptr null, i32 252, i1 false)
  store i64 0, ptr null, align 8
  store ptr null, ptr null, align 4
  store i8 1, ptr null, align 1
  br label %4

4:                                                ; preds = %4, %2
  %5 = phi i64 [ %6, %4 ], [ %3, %2 ]
  %6 = xor i64 %5, 1
  br i1 %1, label %4, label %7

7:                                                ; preds = %4
  store i64 %5, ptr null, align 8
  ret i32 0
}

declare void @llvm.memcpy.p0.p0.i32(ptr, ptr, i32, i1)

define i32 @main() {
  %is_wanted = load volatile i1, ptr @is_wanted
  br i1 %is_wanted, label %wanted, label %done
wanted:
  %zero = call i32 @f(i64 1, i1 false)
  br label %done
done:
  ret i32 0
}
