// With no op between them, the two negations cancel.
// expect: proved
// flags: --rule fold-involution --require-change

func.func @adjacent(%x: f32) -> f32 {
  %n = arith.negf %x : f32
  %r = arith.negf %n : f32
  return %r : f32
}
