; expect: proved
; The store leaves undef where there was undef.

define void @src(ptr %p) {
  %x = load i32, ptr %p
  store i32 %x, ptr %p
  ret void
}

define void @tgt(ptr %p) {
  ret void
}
