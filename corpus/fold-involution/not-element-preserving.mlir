// The product makes new values, so the rule must stop there.
// expect: proved
// flags: --rule fold-involution

func.func @not_preserving(%x: vector<2x2xf32>) -> vector<2x2xf32> {
  %n = arith.negf %x : vector<2x2xf32>
  %t = vector.transpose %n, [1, 0] : vector<2x2xf32> to vector<2x2xf32>
  %m = arith.mulf %t, %t : vector<2x2xf32>
  %r = arith.negf %m : vector<2x2xf32>
  return %r : vector<2x2xf32>
}
