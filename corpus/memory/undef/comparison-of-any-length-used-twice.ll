; expect: refuted
; Wrong: a later byte may be undef.

declare i32 @memcmp(ptr, ptr, i64)

define i32 @src(ptr %p, ptr %q, i64 noundef %n) {
  store i16 0, ptr %p
  store i16 0, ptr %q
  %x = call i32 @memcmp(ptr %p, ptr %q, i64 %n)
  %r = mul i32 %x, 2
  ret i32 %r
}

define i32 @tgt(ptr %p, ptr %q, i64 noundef %n) {
  store i16 0, ptr %p
  store i16 0, ptr %q
  %x = call i32 @memcmp(ptr %p, ptr %q, i64 %n)
  %r = add i32 %x, %x
  ret i32 %r
}
