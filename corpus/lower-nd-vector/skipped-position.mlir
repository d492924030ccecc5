// The last row is never written, and stays poison.
// expect: refuted
// flags: --rule lower-nd-vector:skipped-position --require-change

func.func @add(%x: vector<2x2x2xf32>, %y: vector<2x2x2xf32>) -> vector<2x2x2xf32> {
  %r = arith.addf %x, %y : vector<2x2x2xf32>
  return %r : vector<2x2x2xf32>
}
