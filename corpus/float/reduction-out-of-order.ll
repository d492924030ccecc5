; expect: refuted
; Without reassoc a reduction adds the lanes from the first on.

define float @src(<3 x float> %v) {
  %r = call float @llvm.vector.reduce.fadd(float -0.0, <3 x float> %v)
  ret float %r
}

define float @tgt(<3 x float> %v) {
  %a = extractelement <3 x float> %v, i32 0
  %b = extractelement <3 x float> %v, i32 1
  %c = extractelement <3 x float> %v, i32 2
  %s = fadd float %b, %c
  %r = fadd float %s, %a
  ret float %r
}
