; expect: proved
define i8 @src(i8 %x) {
  %f = freeze i8 %x
  %r = and i8 %f, %f
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  %r = freeze i8 %x
  ret i8 %r
}
