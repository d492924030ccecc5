; expect: refuted
; reason: can be 3
; No value of the undef makes an even number odd.

define i64 @src() {
  %a = mul i64 undef, 6
  ret i64 %a
}

define i64 @tgt() {
  ret i64 3
}
