; expect: proved
; Saturation is a test for overflow.

define i8 @src(i8 noundef %x, i8 noundef %y) {
  %r = call i8 @llvm.uadd.sat(i8 %x, i8 %y)
  ret i8 %r
}

define i8 @tgt(i8 noundef %x, i8 noundef %y) {
  %p = call {i8, i1} @llvm.uadd.with.overflow(i8 %x, i8 %y)
  %s = extractvalue {i8, i1} %p, 0
  %o = extractvalue {i8, i1} %p, 1
  %r = select i1 %o, i8 -1, i8 %s
  ret i8 %r
}
