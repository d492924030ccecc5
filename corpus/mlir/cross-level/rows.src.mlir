// The target is LLVM IR: an array of rows stands for the 2-D vector.
// expect: proved

func.func @widen(%x: vector<2x3xi8>) -> vector<2x3xi16> {
  %r = arith.extsi %x : vector<2x3xi8> to vector<2x3xi16>
  return %r : vector<2x3xi16>
}
