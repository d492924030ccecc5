// expect: refuted
// A write that surely lies within the tensor still leaves the masked lanes alone.

func.func @src(%t: tensor<2xi8>, %v: vector<2xi8>) -> tensor<2xi8> {
  %zero = arith.constant 0 : index
  %mask = arith.constant dense<[true, false]> : vector<2xi1>
  %r = vector.transfer_write %v, %t[%zero], %mask {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
  return %r : tensor<2xi8>
}

func.func @tgt(%t: tensor<2xi8>, %v: vector<2xi8>) -> tensor<2xi8> {
  %zero = arith.constant 0 : index
  %r = vector.transfer_write %v, %t[%zero] {in_bounds = [true]} : vector<2xi8>, tensor<2xi8>
  return %r : tensor<2xi8>
}
