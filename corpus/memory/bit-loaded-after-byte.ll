; expect: proved
; Each load keeps its type.

define i1 @src(ptr noundef %p, ptr noundef %q) {
  %a = load i1, ptr %p
  %w = load i8, ptr %q
  %b = trunc i8 %w to i1
  %r = xor i1 %a, %b
  ret i1 %r
}

define i1 @tgt(ptr noundef %p, ptr noundef %q) {
  %w = load i8, ptr %q
  %a = load i1, ptr %p
  %b = trunc i8 %w to i1
  %r = xor i1 %b, %a
  ret i1 %r
}
