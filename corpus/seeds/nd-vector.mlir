// flags: --rule lower-nd-vector
// The rule leaves a vector of rank 1 alone.

func.func @widening_add(%x: vector<2xi8>, %y: vector<2xi16>) -> vector<2xi16> {
  %wide = arith.extsi %x : vector<2xi8> to vector<2xi16>
  %r = arith.addi %wide, %y : vector<2xi16>
  return %r : vector<2xi16>
}
