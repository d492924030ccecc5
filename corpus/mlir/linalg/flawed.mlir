// expect: refuted

func.func @src_one_transpose_lost(%a: tensor<4096x4096xf32>, %b: tensor<4096x4096xf32>) -> tensor<4096x4096xf32> {
  %x = linalg.transpose ins(%a : tensor<4096x4096xf32>) outs(%a : tensor<4096x4096xf32>) permutation = [1, 0]
  %r = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%x, %b : tensor<4096x4096xf32>, tensor<4096x4096xf32>) outs(%x : tensor<4096x4096xf32>) -> tensor<4096x4096xf32>
  return %r : tensor<4096x4096xf32>
}
func.func @tgt_one_transpose_lost(%a: tensor<4096x4096xf32>, %b: tensor<4096x4096xf32>) -> tensor<4096x4096xf32> {
  %s = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%a, %b : tensor<4096x4096xf32>, tensor<4096x4096xf32>) outs(%a : tensor<4096x4096xf32>) -> tensor<4096x4096xf32>
  %r = linalg.transpose ins(%s : tensor<4096x4096xf32>) outs(%s : tensor<4096x4096xf32>) permutation = [1, 0]
  return %r : tensor<4096x4096xf32>
}

func.func @src_matmul_transposed(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
func.func @tgt_matmul_transposed(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) {
  ^bb0(%x: f32, %y: f32, %s: f32):
    %p = arith.mulf %x, %y : f32
    %t = arith.addf %s, %p : f32
    linalg.yield %t : f32
  } -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

func.func @src_tiles_transposed(%t: tensor<30x50xf32>, %v: f32) -> tensor<30x50xf32> {
  %e = tensor.empty() : tensor<7x4x8x8xf32>
  %p = linalg.pack %t padding_value(%v : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [8, 8] into %e : tensor<30x50xf32> -> tensor<7x4x8x8xf32>
  %r = linalg.unpack %p outer_dims_perm = [1, 0] inner_dims_pos = [1, 0] inner_tiles = [8, 8] into %t : tensor<7x4x8x8xf32> -> tensor<30x50xf32>
  return %r : tensor<30x50xf32>
}
func.func @tgt_tiles_transposed(%t: tensor<30x50xf32>, %v: f32) -> tensor<30x50xf32> {
  return %t : tensor<30x50xf32>
}

func.func @src_other_axis(%t: tensor<3x3xi32>, %o: tensor<3xi32>) -> tensor<3xi32> {
  %rows, %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (j)>],
      iterator_types = ["reduction", "reduction"]}
      ins(%t : tensor<3x3xi32>) outs(%o, %o : tensor<3xi32>, tensor<3xi32>) {
  ^bb0(%x: i32, %row: i32, %column: i32):
    %a = arith.addi %x, %row : i32
    %b = arith.addi %x, %column : i32
    linalg.yield %a, %b : i32, i32
  } -> (tensor<3xi32>, tensor<3xi32>)
  return %r : tensor<3xi32>
}
func.func @tgt_other_axis(%t: tensor<3x3xi32>, %o: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.reduce { arith.addi } ins(%t : tensor<3x3xi32>) outs(%o : tensor<3xi32>) dimensions = [1]
  return %r : tensor<3xi32>
}

func.func @src_long_sum_of_other_axis(%t: tensor<40x40xi32>, %o: tensor<40xi32>) -> tensor<40xi32> {
  %r = linalg.reduce { arith.addi } ins(%t : tensor<40x40xi32>) outs(%o : tensor<40xi32>) dimensions = [0]
  return %r : tensor<40xi32>
}
func.func @tgt_long_sum_of_other_axis(%t: tensor<40x40xi32>, %o: tensor<40xi32>) -> tensor<40xi32> {
  %r = linalg.reduce { arith.addi } ins(%t : tensor<40x40xi32>) outs(%o : tensor<40xi32>) dimensions = [1]
  return %r : tensor<40xi32>
}
