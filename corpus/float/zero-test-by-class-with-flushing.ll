; expect: refuted
; Here a comparison reads a subnormal as zero, and a class test does not.

define i1 @src(float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = fcmp oeq float %x, 0.0
  ret i1 %r
}

define i1 @tgt(float %x) "denormal-fp-math"="preserve-sign,preserve-sign" {
  %r = call i1 @llvm.is.fpclass(float %x, i32 96)
  ret i1 %r
}
