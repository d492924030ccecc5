// flags: --passes convert-vector-to-llvm
// expect: refuted

// MLIR 22 fills the lanes that are masked off with the greatest finite float, which is below infinity.
func.func @least(%v: vector<2xf32>, %m: vector<2xi1>) -> f32 {
  %r = vector.mask %m { vector.reduction <minimumf>, %v : vector<2xf32> into f32 } : vector<2xi1> -> f32
  return %r : f32
}
