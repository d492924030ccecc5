; expect: proved
; The source's two choices may agree.

define i32 @src(i32 %x) {
  %f = freeze i32 %x
  %g = freeze i32 %x
  %d = mul i32 %f, %g
  ret i32 %d
}

define i32 @tgt(i32 %x) {
  %f = freeze i32 %x
  %d = mul i32 %f, %f
  ret i32 %d
}
