; expect: unknown
; flags: --timeout 1
; Wrong: the two `xor`s cancel.

define half @src(half noundef %a, half noundef %b, i16 noundef %k) {
  %q = fmul half %a, %b
  %w = bitcast half %q to i16
  %x = xor i16 %w, %k
  %y = xor i16 %x, %k
  %p = bitcast i16 %y to half
  %s = fadd half %p, %a
  ret half %s
}

define half @tgt(half noundef %a, half noundef %b, i16 noundef %k) {
  %q = fmul contract half %a, %b
  %w = bitcast half %q to i16
  %x = xor i16 %w, %k
  %y = xor i16 %x, %k
  %p = bitcast i16 %y to half
  %s = fadd contract half %p, %a
  ret half %s
}
