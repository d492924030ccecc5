; expect: proved
; The default is unreachable, so only the cases count.

define i8 @src(i8 %x) {
  switch i8 %x, label %never [i8 1, label %low i8 2, label %low i8 5, label %high]
low:
  ret i8 0
high:
  ret i8 1
never:
  unreachable
}

define i8 @tgt(i8 %x) {
  %r = lshr i8 %x, 2
  ret i8 %r
}
