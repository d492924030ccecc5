; expect: proved
; flags: --timeout 1
; Only the last sum lacks the flag, on both sides.

declare void @other()

define half @src(half noundef %a, half noundef %b, ptr noundef %m) {
  %q = fmul contract half %a, %b
  store half %q, ptr %m
  call void @other()
  %p = load half, ptr %m
  %s = fadd contract half %p, %a
  %t = fadd half %s, %b
  ret half %t
}

define half @tgt(half noundef %a, half noundef %b, ptr noundef %m) {
  %q = fmul contract half %a, %b
  store half %q, ptr %m
  call void @other()
  %p = load half, ptr %m
  %s = fadd contract half %p, %a
  %t = fadd half %s, %b
  %unused = add i8 0, 0
  ret half %t
}
