; expect: proved
; Rotation keeps the set bits.

define i8 @src(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.ctpop(i8 %x)
  ret i8 %r
}

define i8 @tgt(i8 noundef %x, i8 noundef %y) {
  %b = call i8 @llvm.fshl(i8 %x, i8 %x, i8 %y)
  %r = call i8 @llvm.ctpop(i8 %b)
  ret i8 %r
}
