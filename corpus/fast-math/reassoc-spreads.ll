; expect: unknown
; The target may distribute the product, and the source may not.

define half @src(half noundef %x, half noundef %y, half noundef %z) {
  %sum = fadd reassoc half %x, %y
  %r = fmul half %sum, %z
  ret half %r
}

define half @tgt(half noundef %x, half noundef %y, half noundef %z) {
  %sum = fadd reassoc half %x, %y
  %r = fmul reassoc half %sum, %z
  ret half %r
}
