; expect: proved
; Reversal swaps leading and trailing zeros.

define i8 @src(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.ctlz(i8 %x, i1 false)
  ret i8 %r
}

define i8 @tgt(i8 noundef %x, i8 noundef %y) {
  %b = call i8 @llvm.bitreverse(i8 %x)
  %r = call i8 @llvm.cttz(i8 %b, i1 false)
  ret i8 %r
}
