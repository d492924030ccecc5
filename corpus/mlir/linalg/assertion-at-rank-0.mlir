// expect: refuted
// No execution with a zero divisor gets past the assertion, so the division excuses nothing.

func.func @src(%o: tensor<i8>, %d: i8) -> i8 {
  %zero = arith.constant 0 : i8
  %ok = arith.cmpi ne, %d, %zero : i8
  %t = linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []} outs(%o : tensor<i8>) {
  ^bb0(%x: i8):
    cf.assert %ok, "zero"
    linalg.yield %x : i8
  } -> tensor<i8>
  %q = arith.divui %d, %d : i8
  return %q : i8
}

func.func @tgt(%o: tensor<i8>, %d: i8) -> i8 {
  %q = arith.divui %d, %d : i8
  return %q : i8
}
