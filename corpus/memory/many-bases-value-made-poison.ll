; expect: refuted
; One of the stores gains poison.

define void @src(ptr %p, ptr %q, ptr %r, i32 noundef %x) {
  store i32 %x, ptr %p
  %y = add i32 %x, 1
  store i32 %y, ptr %q
  store i16 2, ptr %r
  store i8 3, ptr %p
  ret void
}

define void @tgt(ptr %p, ptr %q, ptr %r, i32 noundef %x) {
  store i32 %x, ptr %p
  %y = add nsw i32 %x, 1
  store i32 %y, ptr %q
  store i16 2, ptr %r
  store i8 3, ptr %p
  ret void
}
