; expect: proved
; memcmp may return that very difference, whichever bytes it sees.

declare i32 @memcmp(ptr, ptr, i64)

define i32 @src(ptr %p, ptr %q) {
  %r = call i32 @memcmp(ptr %p, ptr %q, i64 1)
  ret i32 %r
}

define i32 @tgt(ptr %p, ptr %q) {
  %a = load i8, ptr %p
  %b = load i8, ptr %q
  %c = zext i8 %a to i32
  %d = zext i8 %b to i32
  %r = sub nsw i32 %c, %d
  ret i32 %r
}
