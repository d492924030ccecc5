; expect: unknown
; flags: --timeout 1
; In the target the two may cancel.

define float @src(float noundef %x) {
  %n = fptrunc float %x to half
  %r = fpext half %n to float
  ret float %r
}

define float @tgt(float noundef %x) {
  %n = fptrunc contract float %x to half
  %r = fpext contract half %n to float
  ret float %r
}
