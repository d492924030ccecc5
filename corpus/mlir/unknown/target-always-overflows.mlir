// Assuming that the target does not overflow would prove anything here.
// expect: unknown
// reason: overflow

func.func @src_identity(%x: index) -> index {
  return %x : index
}
func.func @tgt_identity(%x: index) -> index {
  %m = arith.constant 4611686018427387904 : index
  %y = arith.maxsi %x, %m : index
  %r = affine.apply affine_map<()[s0] -> (s0 * 4)>()[%y]
  return %r : index
}
