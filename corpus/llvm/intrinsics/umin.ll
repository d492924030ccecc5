; expect: proved
; A minimum is a select.

define i8 @src(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.umin(i8 %x, i8 %y)
  ret i8 %r
}

define i8 @tgt(i8 noundef %x, i8 noundef %y) {
  %c = icmp ult i8 %x, %y
  %r = select i1 %c, i8 %x, i8 %y
  ret i8 %r
}
