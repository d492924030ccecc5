; Neither instruction looks at the bits of a float, NaN or not.
; expect: proved
; flags: --rule widen-shuffle --require-change

define <1 x double> @float_lanes(<4 x float> %x, <4 x float> %y) {
  %lanes = shufflevector <4 x float> %x, <4 x float> %y, <2 x i32> <i32 6, i32 7>
  %cast = bitcast <2 x float> %lanes to <1 x double>
  ret <1 x double> %cast
}
