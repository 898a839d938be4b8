declare void @llvm.va_start(ptr)
define i32 @variadic(i32 %count, ...) {
entry:
  %list = alloca [3 x ptr], align 4
  call void @llvm.va_start(ptr %list)
  %words = load ptr, ptr %list, align 4
  %sum = call i32 @checksum(ptr %words, i32 %count, i32 1)
  ret i32 %sum
}
