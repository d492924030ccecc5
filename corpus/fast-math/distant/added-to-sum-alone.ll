; expect: unknown
; flags: --timeout 1
; Wrong: the product had the flag, and now the sum has it too.

declare void @other()

define half @src(half noundef %a, half noundef %b, ptr noundef %m) {
  %q = fmul contract half %a, %b
  store half %q, ptr %m
  call void @other()
  %p = load half, ptr %m
  %s = fadd half %p, %a
  ret half %s
}

define half @tgt(half noundef %a, half noundef %b, ptr noundef %m) {
  %q = fmul contract half %a, %b
  store half %q, ptr %m
  call void @other()
  %p = load half, ptr %m
  %s = fadd contract half %p, %a
  ret half %s
}
