// A negative lane tells the two extensions apart.
// expect: refuted
// flags: --rule lower-nd-vector:swapped-extensions --require-change

func.func @extend(%x: vector<1x2x3xi32>) -> (vector<1x2x3xi64>, vector<1x2x3xi64>) {
  %s = arith.extsi %x : vector<1x2x3xi32> to vector<1x2x3xi64>
  %u = arith.extui %x : vector<1x2x3xi32> to vector<1x2x3xi64>
  return %s, %u : vector<1x2x3xi64>, vector<1x2x3xi64>
}
