// expect: refuted
// reason: target has UB
// MLIR's verifier lets a transposition drop the scalability of an axis.

func.func @src(%v: vector<2x[4]xi8>) -> vector<2x[4]xi8> {
  return %v : vector<2x[4]xi8>
}

func.func @tgt(%v: vector<2x[4]xi8>) -> vector<2x[4]xi8> {
  %a = vector.transpose %v, [1, 0] : vector<2x[4]xi8> to vector<4x2xi8>
  %r = vector.transpose %a, [1, 0] : vector<4x2xi8> to vector<2x[4]xi8>
  return %r : vector<2x[4]xi8>
}
