// expect: unknown
// reason: several elements

// This is wrong, though each element alone could be right.
func.func @src_splat(%t: tensor<1000xi32>) -> tensor<1000xi32> {
  %e = tensor.empty() : tensor<i32>
  %v = tensor.extract %e[] : tensor<i32>
  %r = tensor.splat %v : tensor<1000xi32>
  return %r : tensor<1000xi32>
}
func.func @tgt_splat(%t: tensor<1000xi32>) -> tensor<1000xi32> {
  %r = tensor.generate {
  ^bb0(%i: index):
    %x = arith.index_cast %i : index to i32
    tensor.yield %x : i32
  } : tensor<1000xi32>
  return %r : tensor<1000xi32>
}
