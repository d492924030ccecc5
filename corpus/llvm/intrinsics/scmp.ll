; expect: proved
; Swapping operands negates the order.

define i8 @src(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.scmp(i8 %x, i8 %y)
  ret i8 %r
}

define i8 @tgt(i8 noundef %x, i8 noundef %y) {
  %c = call i8 @llvm.scmp(i8 %y, i8 %x)
  %r = sub i8 0, %c
  ret i8 %r
}
