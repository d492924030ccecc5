; expect: unknown
; flags: --timeout 1
; Wrong: the conditions may turn out to be true.

define half @src(half noundef %a, half noundef %b, i1 %c, i1 %d, i1 %e, i1 %f) {
  %q = fmul half %a, %b
  %w = select i1 %c, half %q, half 1.0
  %x = select i1 %d, half %w, half 2.0
  %y = select i1 %e, half %x, half 3.0
  %p = select i1 %f, half %y, half 4.0
  %s = fadd half %p, %a
  ret half %s
}

define half @tgt(half noundef %a, half noundef %b, i1 %c, i1 %d, i1 %e, i1 %f) {
  %q = fmul contract half %a, %b
  %w = select i1 %c, half %q, half 1.0
  %x = select i1 %d, half %w, half 2.0
  %y = select i1 %e, half %x, half 3.0
  %p = select i1 %f, half %y, half 4.0
  %s = fadd contract half %p, %a
  ret half %s
}
