// expect: proved

func.func @src_transpose_sunk(%a: tensor<4096x4096xf32>, %b: tensor<4096x4096xf32>) -> tensor<4096x4096xf32> {
  %x = linalg.transpose ins(%a : tensor<4096x4096xf32>) outs(%a : tensor<4096x4096xf32>) permutation = [1, 0]
  %y = linalg.transpose ins(%b : tensor<4096x4096xf32>) outs(%b : tensor<4096x4096xf32>) permutation = [1, 0]
  %r = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%x, %y : tensor<4096x4096xf32>, tensor<4096x4096xf32>) outs(%x : tensor<4096x4096xf32>) -> tensor<4096x4096xf32>
  return %r : tensor<4096x4096xf32>
}
func.func @tgt_transpose_sunk(%a: tensor<4096x4096xf32>, %b: tensor<4096x4096xf32>) -> tensor<4096x4096xf32> {
  %s = linalg.elementwise kind=#linalg.elementwise_kind<sub> ins(%a, %b : tensor<4096x4096xf32>, tensor<4096x4096xf32>) outs(%a : tensor<4096x4096xf32>) -> tensor<4096x4096xf32>
  %r = linalg.transpose ins(%s : tensor<4096x4096xf32>) outs(%s : tensor<4096x4096xf32>) permutation = [1, 0]
  return %r : tensor<4096x4096xf32>
}

func.func @src_matmul_of_any_size(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %r = linalg.matmul ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}
func.func @tgt_matmul_of_any_size(%a: tensor<?x?xf32>, %b: tensor<?x?xf32>, %c: tensor<?x?xf32>) -> tensor<?x?xf32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%a, %b : tensor<?x?xf32>, tensor<?x?xf32>) outs(%c : tensor<?x?xf32>) {
  ^bb0(%x: f32, %y: f32, %s: f32):
    %p = arith.mulf %x, %y : f32
    %t = arith.addf %s, %p : f32
    linalg.yield %t : f32
  } -> tensor<?x?xf32>
  return %r : tensor<?x?xf32>
}

func.func @src_pack_undone(%t: tensor<30x50xf32>, %v: f32) -> tensor<30x50xf32> {
  %e = tensor.empty() : tensor<7x4x8x8xf32>
  %p = linalg.pack %t padding_value(%v : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [8, 8] into %e : tensor<30x50xf32> -> tensor<7x4x8x8xf32>
  %r = linalg.unpack %p outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [8, 8] into %t : tensor<7x4x8x8xf32> -> tensor<30x50xf32>
  return %r : tensor<30x50xf32>
}
func.func @tgt_pack_undone(%t: tensor<30x50xf32>, %v: f32) -> tensor<30x50xf32> {
  return %t : tensor<30x50xf32>
}

func.func @src_two_reductions(%t: tensor<3x3xi32>, %o: tensor<3xi32>) -> tensor<3xi32> {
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
func.func @tgt_two_reductions(%t: tensor<3x3xi32>, %o: tensor<3xi32>) -> tensor<3xi32> {
  %r = linalg.reduce { arith.addi } ins(%t : tensor<3x3xi32>) outs(%o : tensor<3xi32>) dimensions = [0]
  return %r : tensor<3xi32>
}

func.func @src_every_other_element(%t: tensor<2xi32>, %o: tensor<4xi32>) -> tensor<4xi32> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i * 2)>],
      iterator_types = ["parallel"]}
      ins(%t : tensor<2xi32>) outs(%o : tensor<4xi32>) {
  ^bb0(%x: i32, %old: i32):
    linalg.yield %x : i32
  } -> tensor<4xi32>
  return %r : tensor<4xi32>
}
func.func @tgt_every_other_element(%t: tensor<2xi32>, %o: tensor<4xi32>) -> tensor<4xi32> {
  %r = tensor.insert_slice %t into %o[0] [2] [2] : tensor<2xi32> into tensor<4xi32>
  return %r : tensor<4xi32>
}

func.func @src_broadcast_of_fill(%v: i32, %t: tensor<?xi32>, %o: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %f = linalg.fill ins(%v : i32) outs(%t : tensor<?xi32>) -> tensor<?xi32>
  %r = linalg.broadcast ins(%f : tensor<?xi32>) outs(%o : tensor<?x?xi32>) dimensions = [0]
  return %r : tensor<?x?xi32>
}
func.func @tgt_broadcast_of_fill(%v: i32, %t: tensor<?xi32>, %o: tensor<?x?xi32>) -> tensor<?x?xi32> {
  %r = linalg.fill ins(%v : i32) outs(%o : tensor<?x?xi32>) -> tensor<?x?xi32>
  return %r : tensor<?x?xi32>
}
