; expect: unknown
; flags: --timeout 1
; Wrong: %i may turn out to be zero.

define half @src(half noundef %a, half noundef %b, <2 x half> noundef %v, i1 noundef %i) {
  %q = fmul half %a, %b
  %w = insertelement <2 x half> %v, half %q, i32 0
  %p = extractelement <2 x half> %w, i1 %i
  %s = fadd half %p, %a
  ret half %s
}

define half @tgt(half noundef %a, half noundef %b, <2 x half> noundef %v, i1 noundef %i) {
  %q = fmul contract half %a, %b
  %w = insertelement <2 x half> %v, half %q, i32 0
  %p = extractelement <2 x half> %w, i1 %i
  %s = fadd contract half %p, %a
  ret half %s
}
