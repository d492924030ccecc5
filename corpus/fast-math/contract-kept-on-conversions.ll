; expect: proved
; Both sides have the same freedom.

define float @src(float noundef %x) {
  %n = fptrunc contract float %x to half
  %r = fpext contract half %n to float
  ret float %r
}

define float @tgt(float noundef %x) {
  %u = add i8 1, 1
  %n = fptrunc contract float %x to half
  %r = fpext contract half %n to float
  ret float %r
}
