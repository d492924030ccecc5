// A negation makes new values, so the outer abs must stay.
// expect: proved
// flags: --rule fold-idempotent

func.func @negated(%x: f32) -> f32 {
  %a = math.absf %x : f32
  %n = arith.negf %a : f32
  %r = math.absf %n : f32
  return %r : f32
}
