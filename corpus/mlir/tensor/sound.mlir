// expect: proved

func.func @src_reshape_undone(%t: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %m = tensor.dim %t, %c0 : tensor<?x?xi32>
  %n = tensor.dim %t, %c1 : tensor<?x?xi32>
  %f = tensor.collapse_shape %t [[0, 1]] : tensor<?x?xi32> into tensor<?xi32>
  %r = tensor.expand_shape %f [[0, 1]] output_shape [%m, %n] : tensor<?xi32> into tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}
func.func @tgt_reshape_undone(%t: tensor<?x?xi32>) -> tensor<?x?xi32> {
  return %t : tensor<?x?xi32>
}

func.func @src_padding_cut_off(%t: tensor<?xi32>, %v: i32) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %t, %c0 : tensor<?xi32>
  %p = tensor.pad %t low[2] high[3] {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<?xi32> to tensor<?xi32>
  %r = tensor.extract_slice %p[2] [%n] [1] : tensor<?xi32> to tensor<?xi32>
  return %r : tensor<?xi32>
}
func.func @tgt_padding_cut_off(%t: tensor<?xi32>, %v: i32) -> tensor<?xi32> {
  return %t : tensor<?xi32>
}

func.func @src_read_what_was_written(%t: tensor<?xi32>, %i: index, %v: i32) -> i32 {
  %u = tensor.insert %v into %t[%i] : tensor<?xi32>
  %r = tensor.extract %u[%i] : tensor<?xi32>
  return %r : i32
}
func.func @tgt_read_what_was_written(%t: tensor<?xi32>, %i: index, %v: i32) -> i32 {
  return %v : i32
}

func.func @src_second_half(%t: tensor<?xi32>, %u: tensor<?xi32>) -> tensor<?xi32> {
  %c0 = arith.constant 0 : index
  %n = tensor.dim %t, %c0 : tensor<?xi32>
  %m = tensor.dim %u, %c0 : tensor<?xi32>
  %j = tensor.concat dim(0) %t, %u : (tensor<?xi32>, tensor<?xi32>) -> tensor<?xi32>
  %r = tensor.extract_slice %j[%n] [%m] [1] : tensor<?xi32> to tensor<?xi32>
  return %r : tensor<?xi32>
}
func.func @tgt_second_half(%t: tensor<?xi32>, %u: tensor<?xi32>) -> tensor<?xi32> {
  return %u : tensor<?xi32>
}

func.func @src_divide_less(%t: tensor<?xi32>, %u: tensor<?xi32>) -> tensor<4xi32> {
  %q = arith.divui %t, %u : tensor<?xi32>
  %r = tensor.extract_slice %q[0] [4] [1] : tensor<?xi32> to tensor<4xi32>
  return %r : tensor<4xi32>
}
func.func @tgt_divide_less(%t: tensor<?xi32>, %u: tensor<?xi32>) -> tensor<4xi32> {
  %a = tensor.extract_slice %t[0] [4] [1] : tensor<?xi32> to tensor<4xi32>
  %b = tensor.extract_slice %u[0] [4] [1] : tensor<?xi32> to tensor<4xi32>
  %r = arith.divui %a, %b : tensor<4xi32>
  return %r : tensor<4xi32>
}

func.func @src_generated_splat(%n: index, %v: i32) -> tensor<?xi32> {
  %r = tensor.generate %n {
  ^bb0(%i: index):
    tensor.yield %v : i32
  } : tensor<?xi32>
  return %r : tensor<?xi32>
}
func.func @tgt_generated_splat(%n: index, %v: i32) -> tensor<?xi32> {
  %r = tensor.splat %v[%n] : tensor<?xi32>
  return %r : tensor<?xi32>
}

func.func @src_empty_is_anything(%t: tensor<1000xi32>) -> tensor<1000xi32> {
  %r = tensor.empty() : tensor<1000xi32>
  return %r : tensor<1000xi32>
}
func.func @tgt_empty_is_anything(%t: tensor<1000xi32>) -> tensor<1000xi32> {
  %r = tensor.generate {
  ^bb0(%i: index):
    %x = arith.index_cast %i : index to i32
    tensor.yield %x : i32
  } : tensor<1000xi32>
  return %r : tensor<1000xi32>
}

func.func @src_slice_of_empty(%n: index) -> tensor<4xi32> {
  %e = tensor.empty(%n) : tensor<?xi32>
  %r = tensor.extract_slice %e[3] [4] [1] : tensor<?xi32> to tensor<4xi32>
  return %r : tensor<4xi32>
}
func.func @tgt_slice_of_empty(%n: index) -> tensor<4xi32> {
  %r = tensor.empty() : tensor<4xi32>
  return %r : tensor<4xi32>
}

func.func @src_strided(%t: tensor<9x1x9xi32>) -> i32 {
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %s = tensor.extract_slice %t[1, 0, 8] [3, 1, 3] [2, 1, -3] : tensor<9x1x9xi32> to tensor<3x3xi32>
  %r = tensor.extract %s[%c2, %c1] : tensor<3x3xi32>
  return %r : i32
}
func.func @tgt_strided(%t: tensor<9x1x9xi32>) -> i32 {
  %c0 = arith.constant 0 : index
  %c5 = arith.constant 5 : index
  %r = tensor.extract %t[%c5, %c0, %c5] : tensor<9x1x9xi32>
  return %r : i32
}
