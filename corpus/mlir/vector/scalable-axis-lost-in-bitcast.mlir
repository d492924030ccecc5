// expect: refuted
// reason: target has UB
// MLIR's verifier lets a bitcast drop the scalability of an axis.

func.func @src(%v: vector<[4]xi8>) -> vector<[4]xi8> {
  return %v : vector<[4]xi8>
}

func.func @tgt(%v: vector<[4]xi8>) -> vector<[4]xi8> {
  %a = vector.bitcast %v : vector<[4]xi8> to vector<32xi1>
  %r = vector.bitcast %a : vector<32xi1> to vector<[4]xi8>
  return %r : vector<[4]xi8>
}
