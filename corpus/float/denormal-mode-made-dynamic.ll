; expect: proved
; The source says what the mode is.

define half @src(half noundef %x, half noundef %y) {
  %r = fadd half %x, %y
  ret half %r
}

define half @tgt(half noundef %x, half noundef %y) "denormal-fp-math"="dynamic" {
  %r = fadd half %x, %y
  ret half %r
}
