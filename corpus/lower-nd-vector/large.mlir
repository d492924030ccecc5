// A thousand lanes.
// expect: proved
// flags: --rule lower-nd-vector --require-change

func.func @large(%x: vector<32x32xf32>, %y: vector<32x32xf32>) -> vector<32x32xf32> {
  %r = arith.mulf %x, %y : vector<32x32xf32>
  return %r : vector<32x32xf32>
}
