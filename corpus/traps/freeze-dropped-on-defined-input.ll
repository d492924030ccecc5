; expect: proved
; flags: --disable-poison-input --disable-undef-input
; An input that is neither undef nor poison needs no freeze.

define i32 @src(i32 %x) {
  %f = freeze i32 %x
  ret i32 %f
}

define i32 @tgt(i32 %x) {
  ret i32 %x
}
