; expect: proved
; The integer was made from %p.

define i8 @src(ptr %p) {
  %slot = alloca i64, align 8
  %i = ptrtoint ptr %p to i64
  store i64 %i, ptr %slot
  %q = load ptr, ptr %slot
  %v = load i8, ptr %q
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load i8, ptr %p
  ret i8 %v
}
