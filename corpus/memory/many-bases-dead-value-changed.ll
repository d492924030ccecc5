; expect: proved
; The stores that differ are overwritten.

define void @src(ptr %p, ptr %q, ptr %r, i32 noundef %x) {
  %y = add i32 %x, 1
  store i32 %y, ptr %q
  store i16 2, ptr %r
  store i8 3, ptr %p
  store i32 1, ptr %q
  ret void
}

define void @tgt(ptr %p, ptr %q, ptr %r, i32 noundef %x) {
  %y = add nsw i32 %x, 1
  store i32 %y, ptr %q
  store i16 2, ptr %r
  store i8 3, ptr %p
  store i32 1, ptr %q
  ret void
}
