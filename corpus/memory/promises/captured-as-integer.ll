; expect: refuted
; Wrong: the result is the address of %p.

define i64 @src(ptr %p) {
  %a = alloca ptr
  store ptr %p, ptr %a
  %i = load i64, ptr %a
  ret i64 %i
}

define i64 @tgt(ptr captures(none) %p) {
  %a = alloca ptr
  store ptr %p, ptr %a
  %i = load i64, ptr %a
  ret i64 %i
}
