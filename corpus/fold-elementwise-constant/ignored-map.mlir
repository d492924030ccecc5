// The transposed input is read in its own order.
// expect: refuted
// flags: --rule fold-elementwise-constant:ignored-map --require-change

func.func @maps() -> tensor<2x2xi32> {
  %a = arith.constant dense<[[1, 2], [3, 4]]> : tensor<2x2xi32>
  %b = arith.constant dense<[10, 20]> : tensor<2xi32>
  %empty = tensor.empty() : tensor<2x2xi32>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<sub>
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i, j)>]
      ins(%a, %b : tensor<2x2xi32>, tensor<2xi32>)
      outs(%empty : tensor<2x2xi32>) -> tensor<2x2xi32>
  return %r : tensor<2x2xi32>
}
