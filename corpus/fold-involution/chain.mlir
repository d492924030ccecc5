// Three such ops, which change the shape and repeat elements. The constants are equal splats.
// expect: proved
// flags: --rule fold-involution --require-change

func.func @chain(%x: vector<4xi32>) -> vector<12xi32> {
  %key = arith.constant dense<90> : vector<4xi32>
  %keys = arith.constant dense<90> : vector<12xi32>
  %n = arith.xori %x, %key : vector<4xi32>
  %b = vector.broadcast %n : vector<4xi32> to vector<3x4xi32>
  %t = vector.transpose %b, [1, 0] : vector<3x4xi32> to vector<4x3xi32>
  %s = vector.shape_cast %t : vector<4x3xi32> to vector<12xi32>
  %r = arith.xori %keys, %s : vector<12xi32>
  return %r : vector<12xi32>
}
