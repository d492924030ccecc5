; expect: refuted
; The minimum value becomes poison.

define i8 @src(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.abs(i8 %x, i1 false)
  ret i8 %r
}

define i8 @tgt(i8 noundef %x, i8 noundef %y) {
  %n = sub nsw i8 0, %x
  %r = call i8 @llvm.smax(i8 %x, i8 %n)
  ret i8 %r
}
