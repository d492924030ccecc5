// expect: unknown
// reason: parallel
// The trips of a parallel loop may run at once, and these all update one element.

func.func @src(%t: tensor<4xi8>, %o: tensor<i8>) -> tensor<i8> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["reduction"]} ins(%t : tensor<4xi8>) outs(%o : tensor<i8>) {
  ^bb0(%x: i8, %sum: i8):
    %s = arith.addi %x, %sum : i8
    linalg.yield %s : i8
  } -> tensor<i8>
  return %r : tensor<i8>
}

func.func @tgt(%t: tensor<4xi8>, %o: tensor<i8>) -> tensor<i8> {
  %r = linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> ()>], iterator_types = ["parallel"]} ins(%t : tensor<4xi8>) outs(%o : tensor<i8>) {
  ^bb0(%x: i8, %sum: i8):
    %s = arith.addi %x, %sum : i8
    linalg.yield %s : i8
  } -> tensor<i8>
  return %r : tensor<i8>
}
