// The select takes rows of i1 and rows of f32, and a scalar condition stays a scalar.
// expect: proved
// flags: --rule lower-nd-vector --require-change

func.func @choose(%x: vector<3x4xf32>, %y: vector<3x4xf32>, %flag: i1) -> vector<3x4xf32> {
  %less = arith.cmpf olt, %x, %y : vector<3x4xf32>
  %least = arith.select %less, %x, %y : vector<3x4xi1>, vector<3x4xf32>
  %r = arith.select %flag, %least, %y : vector<3x4xf32>
  return %r : vector<3x4xf32>
}
