; expect: unknown
; flags: --timeout 0.3
; Turning the inner quotient over needs the flag on that too.

define half @src(half noundef %a, half noundef %b, half noundef %c) {
  %inner = fdiv half %b, %c
  %r = fdiv arcp half %a, %inner
  ret half %r
}

define half @tgt(half noundef %a, half noundef %b, half noundef %c) {
  %inner = fdiv half %c, %b
  %r = fmul half %a, %inner
  ret half %r
}
