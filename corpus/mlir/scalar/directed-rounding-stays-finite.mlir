// expect: refuted
// Rounding toward zero gives the largest finite number, so `ninf` makes no poison.

func.func @src() -> f16 {
  %x = arith.constant 1.0e10 : f32
  %r = arith.truncf %x toward_zero fastmath<ninf> : f32 to f16
  return %r : f16
}

func.func @tgt() -> f16 {
  %r = arith.constant 1.0 : f16
  return %r : f16
}
