// flags: --rule fold-elementwise-constant --require-change

func.func @divide() -> tensor<2x2xi8> {
  %a = arith.constant dense<12> : tensor<2x2xi8>
  %b = arith.constant dense<3> : tensor<2x2xi8>
  %empty = tensor.empty() : tensor<2x2xi8>
  %r = linalg.elementwise kind=#linalg.elementwise_kind<div_unsigned>
      indexing_maps = [affine_map<(i, j) -> (j, i)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>]
      ins(%a, %b : tensor<2x2xi8>, tensor<2x2xi8>)
      outs(%empty : tensor<2x2xi8>) -> tensor<2x2xi8>
  return %r : tensor<2x2xi8>
}
