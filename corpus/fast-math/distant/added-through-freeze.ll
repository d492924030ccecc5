; expect: refuted
; flags: --timeout 1
; Wrong: a pass can drop the `freeze`.

define half @src(half noundef %a, half noundef %b) {
  %q = fmul half %a, %b
  %p = freeze half %q
  %s = fadd half %p, %a
  ret half %s
}

define half @tgt(half noundef %a, half noundef %b) {
  %q = fmul contract half %a, %b
  %p = freeze half %q
  %s = fadd contract half %p, %a
  ret half %s
}
