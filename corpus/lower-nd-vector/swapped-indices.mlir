// Row [0, 1] of the result comes from row [1, 0] of the operands.
// expect: refuted
// flags: --rule lower-nd-vector:swapped-indices --require-change

func.func @add(%x: vector<2x2x2xf32>, %y: vector<2x2x2xf32>) -> vector<2x2x2xf32> {
  %r = arith.addf %x, %y : vector<2x2x2xf32>
  return %r : vector<2x2x2xf32>
}
