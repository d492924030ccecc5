; expect: proved
; A NaN argument is poison.

define i1 @src(float nofpclass(nan) %x) {
  %r = fcmp ord float %x, 0.0
  ret i1 %r
}

define i1 @tgt(float nofpclass(nan) %x) {
  ret i1 true
}
