// expect: unknown
// reason: passthru
// MLIR's verifier does not look at the passthru of an empty mask.

func.func @src(%m: vector<4xi1>, %a: vector<4xi8>, %b: vector<4xi8>) -> vector<4xi8> {
  %r:2 = vector.mask %m, %b { vector.yield %a, %a : vector<4xi8>, vector<4xi8> } : vector<4xi1> -> (vector<4xi8>, vector<4xi8>)
  return %r#0 : vector<4xi8>
}

func.func @tgt(%m: vector<4xi1>, %a: vector<4xi8>, %b: vector<4xi8>) -> vector<4xi8> {
  return %b : vector<4xi8>
}
