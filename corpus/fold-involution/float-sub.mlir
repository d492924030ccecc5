// 0.0 - (0.0 - -0.0) is +0.0.
// expect: refuted
// flags: --rule fold-involution:float-sub --require-change

func.func @float_sub(%x: f32) -> f32 {
  %zero = arith.constant 0.0 : f32
  %n = arith.subf %zero, %x : f32
  %r = arith.subf %zero, %n : f32
  return %r : f32
}
