// A second abs does not bring the sign back.
// expect: refuted
// flags: --rule fold-involution:abs --require-change

func.func @abs(%x: f32) -> f32 {
  %n = math.absf %x : f32
  %r = math.absf %n : f32
  return %r : f32
}
