// The lane from %y is negated once.
// expect: refuted
// flags: --rule fold-involution:second-input --require-change

func.func @second_input(%x: vector<2xf32>, %y: vector<2xf32>) -> vector<2xf32> {
  %n = arith.negf %x : vector<2xf32>
  %s = vector.shuffle %n, %y [0, 2] : vector<2xf32>, vector<2xf32>
  %r = arith.negf %s : vector<2xf32>
  return %r : vector<2xf32>
}
