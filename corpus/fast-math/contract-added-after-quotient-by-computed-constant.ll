; expect: unknown
; Wrong: the quotient may become a product, which the target lets fuse.

define half @src(half noundef %a, half noundef %b, half noundef %c) {
  %z = fneg half 0.5
  %m = fdiv contract half %a, %z
  %r = fadd half %m, %c
  ret half %r
}

define half @tgt(half noundef %a, half noundef %b, half noundef %c) {
  %z = fneg half 0.5
  %m = fdiv contract half %a, %z
  %r = fadd contract half %m, %c
  ret half %r
}
