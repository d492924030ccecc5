// One op that only moves elements lies between the two negations.
// expect: proved
// flags: --rule fold-involution --require-change

func.func @single(%x: vector<2x3xf32>) -> vector<3x2xf32> {
  %n = arith.negf %x : vector<2x3xf32>
  %t = vector.transpose %n, [1, 0] : vector<2x3xf32> to vector<3x2xf32>
  %r = arith.negf %t : vector<3x2xf32>
  return %r : vector<3x2xf32>
}
