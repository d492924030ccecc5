// expect: refuted
// The target's unused product overflows on just the inputs for which its result is wrong.

func.func @src(%x: index) -> index {
  return %x : index
}

func.func @tgt(%x: index) -> index {
  %unused = affine.apply affine_map<()[s0] -> (s0 * 9223372036854775807)>()[%x]
  %one = arith.constant 1 : index
  %r = arith.minsi %x, %one : index
  return %r : index
}
