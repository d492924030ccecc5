// expect: unknown
// reason: parallel
// Trips [0, 1] and [1, 0] update one element.

func.func @src(%t: tensor<2x2xi8>, %o: tensor<3xi8>) -> tensor<3xi8> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i + j)>], iterator_types = ["reduction", "reduction"]} ins(%t : tensor<2x2xi8>) outs(%o : tensor<3xi8>) {
  ^bb0(%x: i8, %sum: i8):
    %s = arith.addi %x, %sum : i8
    linalg.yield %s : i8
  } -> tensor<3xi8>
  return %r : tensor<3xi8>
}

func.func @tgt(%t: tensor<2x2xi8>, %o: tensor<3xi8>) -> tensor<3xi8> {
  %r = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i + j)>], iterator_types = ["parallel", "parallel"]} ins(%t : tensor<2x2xi8>) outs(%o : tensor<3xi8>) {
  ^bb0(%x: i8, %sum: i8):
    %s = arith.addi %x, %sum : i8
    linalg.yield %s : i8
  } -> tensor<3xi8>
  return %r : tensor<3xi8>
}
