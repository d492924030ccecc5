// The llvm dialect is read at one vscale at a time.
// expect: bounded
// flags: --rule lower-nd-vector --require-change

func.func @scalable(%x: vector<2x[2]xi8>) -> vector<2x[2]xindex> {
  %r = arith.index_cast %x : vector<2x[2]xi8> to vector<2x[2]xindex>
  return %r : vector<2x[2]xindex>
}
