// expect: unknown
// reason: different types of elements
// MLIR's verifier accepts this, and its docs give it no meaning.

func.func @src(%t: tensor<8xi8>, %v: vector<2xi16>) -> tensor<8xi8> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_write %v, %t[%zero] : vector<2xi16>, tensor<8xi8>
  return %r : tensor<8xi8>
}

func.func @tgt(%t: tensor<8xi8>, %v: vector<2xi16>) -> tensor<8xi8> {
  return %t : tensor<8xi8>
}
