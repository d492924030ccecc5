; expect: proved
; Each field has its own format.

declare float @f({float, double})

define float @src({float, double} %x) {
  %r = call nnan float @f({float, double} %x)
  ret float %r
}

define float @tgt({float, double} %x) {
  %r = call float @f({float, double} %x)
  ret float %r
}
