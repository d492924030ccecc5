; expect: unknown
; flags: --timeout 1
; Wrong: the source may fuse only the first product.

define half @src(half noundef %a, half noundef %b, i1 noundef %c) {
  %q = fmul contract half %a, %b
  %r = fmul half %b, %b
  %p = select i1 %c, half %q, half %r
  %s = fadd contract half %p, %a
  ret half %s
}

define half @tgt(half noundef %a, half noundef %b, i1 noundef %c) {
  %q = fmul contract half %a, %b
  %r = fmul contract half %b, %b
  %p = select i1 %c, half %q, half %r
  %s = fadd contract half %p, %a
  ret half %s
}
