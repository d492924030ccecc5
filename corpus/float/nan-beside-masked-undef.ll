; expect: refuted
; No undef bit survives the mask, and choosing a NaN is not UB.

define noundef float @src() {
  %high = and i64 undef, -4294967296
  %low = trunc i64 %high to i32
  %a = bitcast i32 %low to float
  %r = fdiv float %a, 0.0
  ret float %r
}

define noundef float @tgt() {
  ret float 1.0
}
