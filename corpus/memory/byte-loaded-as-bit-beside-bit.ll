; expect: unknown
; Wrong: only the byte at %p is known to have been stored as an `i1`.

define i1 @src(ptr noundef %p, ptr noundef %q) {
  %a = load i1, ptr %p
  %w = load i8, ptr %q
  %b = trunc i8 %w to i1
  %r = xor i1 %a, %b
  ret i1 %r
}

define i1 @tgt(ptr noundef %p, ptr noundef %q) {
  %a = load i1, ptr %p
  %b = load i1, ptr %q
  %r = xor i1 %a, %b
  ret i1 %r
}
