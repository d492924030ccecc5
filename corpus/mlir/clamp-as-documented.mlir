// expect: proved
// flags: --passes math-expand-ops
// In MLIR 22 the first bound is the upper one, whatever its name.

func.func @clamp(%x: f16, %a: f16, %b: f16) -> f16 {
  %r = math.clampf %x to [%a, %b] : f16
  return %r : f16
}
