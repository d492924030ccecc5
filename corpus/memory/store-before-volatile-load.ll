; expect: refuted
; The load may give what was stored.

define i8 @src(ptr %p) {
  store i8 1, ptr %p
  %v = load volatile i8, ptr %p
  store i8 2, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load volatile i8, ptr %p
  store i8 2, ptr %p
  ret i8 %v
}
