; expect: refuted
; A disabled lane holds no NaN that could break the attribute.

define float @src(<2 x float> %v) "no-nans-fp-math"="true" {
  %r = call float @llvm.vp.reduce.fmax(float 1.0, <2 x float> %v, <2 x i1> zeroinitializer, i32 2)
  ret float %r
}

define float @tgt(<2 x float> %v) "no-nans-fp-math"="true" {
  ret float 2.0
}
