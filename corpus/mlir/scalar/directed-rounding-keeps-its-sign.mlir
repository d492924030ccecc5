// expect: refuted
// The result is no zero, so `nsz` does not free its sign.

func.func @src() -> f16 {
  %x = arith.constant 1.0e-20 : f32
  %r = arith.truncf %x upward fastmath<nsz> : f32 to f16
  return %r : f16
}

func.func @tgt() -> f16 {
  %r = arith.constant 0x8001 : f16
  return %r : f16
}
