// expect: bounded
// reason: do not overflow
// Each target is wrong, but only on inputs for which it overflows.

func.func @src_unused(%x: index) -> index {
  return %x : index
}
func.func @tgt_unused(%x: index) -> index {
  %unused = affine.apply affine_map<(x) -> (x * 4294967296)>(%x)
  %low = arith.index_cast %x : index to i32
  %r = arith.index_cast %low : i32 to index
  return %r : index
}

func.func @src_scaled(%x: index) -> index {
  return %x : index
}
func.func @tgt_scaled(%x: index) -> index {
  %y = affine.apply affine_map<(x) -> (x * 4)>(%x)
  %r = affine.apply affine_map<(x) -> (x floordiv 4)>(%y)
  return %r : index
}

func.func @src_small(%x: i8) -> index {
  %y = arith.index_cast %x : i8 to index
  %k = arith.constant 4611686018427387904 : index
  %r = arith.muli %y, %k : index
  return %r : index
}
func.func @tgt_small(%x: i8) -> index {
  %y = arith.index_cast %x : i8 to index
  %r = affine.apply affine_map<(x) -> (x * 4611686018427387904)>(%y)
  return %r : index
}

func.func @src_size(%t: tensor<?x4611686018427387904xi8>) -> index {
  %zero = arith.constant 0 : index
  %n = tensor.dim %t, %zero : tensor<?x4611686018427387904xi8>
  return %n : index
}
func.func @tgt_size(%t: tensor<?x4611686018427387904xi8>) -> index {
  %zero = arith.constant 0 : index
  %one = arith.constant 1 : index
  %unused = tensor.collapse_shape %t [[0, 1]] : tensor<?x4611686018427387904xi8> into tensor<?xi8>
  %n = tensor.dim %t, %zero : tensor<?x4611686018427387904xi8>
  %r = arith.minui %n, %one : index
  return %r : index
}
