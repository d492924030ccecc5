; expect: refuted
; flags: --disable-poison-input
; reason: more undefined
; With poison inputs off, an undef %x still tells the two apart.

define i32 @src(i32 %x) {
  %f = freeze i32 %x
  ret i32 %f
}

define i32 @tgt(i32 %x) {
  ret i32 %x
}
