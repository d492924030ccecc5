// Flags carry over to each row, and a chain of ops stays in arrays.
// expect: proved
// flags: --rule lower-nd-vector --require-change

func.func @chain(%x: vector<2x1x2x2xi32>) -> vector<2x1x2x2xf16> {
  %sum = arith.addi %x, %x overflow<nsw> : vector<2x1x2x2xi32>
  %low = arith.trunci %sum overflow<nuw> : vector<2x1x2x2xi32> to vector<2x1x2x2xi8>
  %r = arith.sitofp %low : vector<2x1x2x2xi8> to vector<2x1x2x2xf16>
  return %r : vector<2x1x2x2xf16>
}
