// The operand and the result have different row types.
// expect: proved
// flags: --rule lower-nd-vector --require-change

func.func @extend(%x: vector<1x2x3xi32>) -> (vector<1x2x3xi64>, vector<1x2x3xi64>) {
  %s = arith.extsi %x : vector<1x2x3xi32> to vector<1x2x3xi64>
  %u = arith.extui %x : vector<1x2x3xi32> to vector<1x2x3xi64>
  return %s, %u : vector<1x2x3xi64>, vector<1x2x3xi64>
}
