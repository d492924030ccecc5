// expect: refuted

func.func @src_sizes_swapped(%t: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = tensor.dim %t, %c0 : tensor<?x?xi32>
  %n = tensor.dim %t, %c1 : tensor<?x?xi32>
  %f = tensor.collapse_shape %t [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %r = tensor.expand_shape %f [[0, 1]] output_shape [%n, %m] : tensor<?xi32> into tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}
func.func @tgt_sizes_swapped(%t: tensor<?x?xi32>) -> tensor<?x?xi32> {
  return %t : tensor<?x?xi32>
}

func.func @src_padding_misplaced(%t: tensor<?xi32>, %v: i32) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %t, %c0 : tensor<?xi32>
  %p = tensor.pad %t low[3] high[2] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<?xi32> to tensor<?xi32>
  %r = tensor.extract_slice %p[2] [%n] [1] : tensor<?xi32> to tensor<?xi32>
  return %r : tensor<?xi32>
}
func.func @tgt_padding_misplaced(%t: tensor<?xi32>, %v: i32) -> tensor<?xi32> {
  return %t : tensor<?xi32>
}

// The division is UB at elements that nothing reads.
func.func @src_divide_more(%t: tensor<?xi32>, %u: tensor<?xi32>) -> tensor<4xi32> {
  %w = arith.addi %t, %u : tensor<?xi32>
  %a = tensor.extract_slice %t[0] [4] [1] : tensor<?xi32> to tensor<4xi32>
  %b = tensor.extract_slice %u[0] [4] [1] : tensor<?xi32> to tensor<4xi32>
  %r = arith.divui %a, %b : tensor<4xi32>
  return %r : tensor<4xi32>
}
func.func @tgt_divide_more(%t: tensor<?xi32>, %u: tensor<?xi32>) -> tensor<4xi32> {
  %q = arith.divui %t, %u : tensor<?xi32>
  %r = tensor.extract_slice %q[0] [4] [1] : tensor<?xi32> to tensor<4xi32>
  return %r : tensor<4xi32>
}

func.func @src_write_ignored(%t: tensor<?xi32>, %i: index, %j: index, %v: i32) -> i32 {
  %u = tensor.insert %v into %t[%i] : tensor<?xi32>
  %r = tensor.extract %u[%j] : tensor<?xi32>
  return %r : i32
}
func.func @tgt_write_ignored(%t: tensor<?xi32>, %i: index, %j: index, %v: i32) -> i32 {
  %r = tensor.extract %t[%j] : tensor<?xi32>
  return %r : i32
}

func.func @src_anything_is_empty(%t: tensor<1000xi32>) -> tensor<1000xi32> {
  return %t : tensor<1000xi32>
}
func.func @tgt_anything_is_empty(%t: tensor<1000xi32>) -> tensor<1000xi32> {
  %r = tensor.empty() : tensor<1000xi32>
  return %r : tensor<1000xi32>
}

func.func @src_one_choice_for_all(%t: tensor<2xi32>) -> tensor<2xi32> {
  %e = tensor.empty() : tensor<i32>
  %v = tensor.extract %e[] : tensor<i32>
  %r = tensor.splat %v : tensor<2xi32>
  return %r : tensor<2xi32>
}
func.func @tgt_one_choice_for_all(%t: tensor<2xi32>) -> tensor<2xi32> {
  return %t : tensor<2xi32>
}

func.func @src_size_assumed(%t: tensor<?xi32>) -> tensor<?xi32> {
  return %t : tensor<?xi32>
}
func.func @tgt_size_assumed(%t: tensor<?xi32>) -> tensor<?xi32> {
  %s = tensor.cast %t : tensor<?xi32> to tensor<4xi32>
  %r = tensor.cast %s : tensor<4xi32> to tensor<?xi32>
  return %r : tensor<?xi32>
}
