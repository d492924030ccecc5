; expect: refuted
; The same stores are made, but %q and %r may overlap.

define void @src(ptr %p, ptr %q, ptr %r, i32 noundef %x) {
  store i32 %x, ptr %p
  store i32 1, ptr %q
  store i16 2, ptr %r
  store i8 3, ptr %p
  ret void
}

define void @tgt(ptr %p, ptr %q, ptr %r, i32 noundef %x) {
  store i32 %x, ptr %p
  store i16 2, ptr %r
  store i32 1, ptr %q
  store i8 3, ptr %p
  ret void
}
