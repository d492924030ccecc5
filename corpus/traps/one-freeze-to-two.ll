; expect: refuted
; Two freezes of one value are two choices, although they are spelled alike.

define i32 @src(i32 %x) {
  %f = freeze i32 %x
  %d = sub i32 %f, %f
  ret i32 %d
}

define i32 @tgt(i32 %x) {
  %f = freeze i32 %x
  %g = freeze i32 %x
  %d = sub i32 %f, %g
  ret i32 %d
}
