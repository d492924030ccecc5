// The insertions into so large an array are read as one step.
// expect: refuted
// reason: element [0, 1, 0]
// flags: --rule lower-nd-vector:swapped-indices --require-change

func.func @large(%x: vector<5x5x4xi8>, %y: vector<5x5x4xi8>) -> vector<5x5x4xi8> {
  %r = arith.addi %x, %y : vector<5x5x4xi8>
  return %r : vector<5x5x4xi8>
}
