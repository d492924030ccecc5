; One double of four becomes two floats of eight.
; expect: proved
; flags: --rule narrow-shuffle --require-change

define <2 x float> @float_lanes(<2 x double> %x, <2 x double> %y) {
  %lanes = shufflevector <2 x double> %x, <2 x double> %y, <1 x i32> <i32 2>
  %cast = bitcast <1 x double> %lanes to <2 x float>
  ret <2 x float> %cast
}
