; expect: unknown
; flags: --timeout 1
; Wrong: @same may return its argument, and be inlined.

declare half @same(half)

define half @src(half noundef %a, half noundef %b) {
  %q = fmul half %a, %b
  %p = call half @same(half %q)
  %s = fadd half %p, %a
  ret half %s
}

define half @tgt(half noundef %a, half noundef %b) {
  %q = fmul contract half %a, %b
  %p = call half @same(half %q)
  %s = fadd contract half %p, %a
  ret half %s
}
