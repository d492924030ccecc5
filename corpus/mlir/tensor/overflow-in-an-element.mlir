// expect: bounded
// The product wraps in the source, and overflows in the target.

func.func @src(%x: index) -> tensor<2xindex> {
  %r = tensor.generate {
  ^bb0(%i: index):
    %c = arith.constant 4 : index
    %v = arith.muli %x, %c : index
    tensor.yield %v : index
  } : tensor<2xindex>
  return %r : tensor<2xindex>
}

func.func @tgt(%x: index) -> tensor<2xindex> {
  %r = tensor.generate {
  ^bb0(%i: index):
    %v = affine.apply affine_map<()[s] -> (s * 4)>()[%x]
    tensor.yield %v : index
  } : tensor<2xindex>
  return %r : tensor<2xindex>
}
