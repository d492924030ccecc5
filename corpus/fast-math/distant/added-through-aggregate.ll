; expect: refuted
; flags: --timeout 1
; Wrong: the target may fuse.

define half @src(half noundef %a, half noundef %b) {
  %q = fmul half %a, %b
  %w = insertvalue { half } poison, half %q, 0
  %p = extractvalue { half } %w, 0
  %s = fadd half %p, %a
  ret half %s
}

define half @tgt(half noundef %a, half noundef %b) {
  %q = fmul contract half %a, %b
  %w = insertvalue { half } poison, half %q, 0
  %p = extractvalue { half } %w, 0
  %s = fadd contract half %p, %a
  ret half %s
}
