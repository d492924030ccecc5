; expect: refuted
; The byte that the source does not read may be poison.

define i8 @src(ptr dereferenceable(2) %p) {
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr dereferenceable(2) %p) {
  %w = load i16, ptr %p, align 1
  %v = trunc i16 %w to i8
  ret i8 %v
}
