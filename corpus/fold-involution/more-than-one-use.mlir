// The second result still needs the inner negation, so the rule must leave it.
// expect: proved
// flags: --rule fold-involution

func.func @two_uses(%x: vector<2x2xf32>) -> (vector<2x2xf32>, vector<4xf32>) {
  %n = arith.negf %x : vector<2x2xf32>
  %t = vector.transpose %n, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  %other = vector.shape_cast %n : vector<2x2xf32> to vector<4xf32>
  %r = arith.negf %t : vector<2x2xf32>
  return %r, %other : vector<2x2xf32>, vector<4xf32>
}
