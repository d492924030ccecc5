; expect: unknown
; flags: --timeout 1
; The target may become %x. The source's flag is on something else.

define float @src(i1 noundef %c, float noundef %a) {
  %u = fmul reassoc float %a, %a
  ret float 0.0
}

define float @tgt(i1 noundef %c, float noundef %a) {
  %x = uitofp i1 %c to float
  %s = fadd reassoc nsz float %x, 0x41E0000000000000
  %r = fsub reassoc float %s, 0x41E0000000000000
  ret float %r
}
