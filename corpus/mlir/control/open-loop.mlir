// expect: bounded
// reason: trips

func.func @src_closed_form(%x: i8, %n: index) -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%s = %x) -> i8 {
    %t = arith.addi %s, %x : i8
    scf.yield %t : i8
  }
  return %r : i8
}
func.func @tgt_closed_form(%x: i8, %n: index) -> i8 {
  %c0 = arith.constant 0 : index
  %m = arith.maxsi %n, %c0 : index
  %k = arith.index_cast %m : index to i8
  %p = arith.muli %x, %k : i8
  %r = arith.addi %p, %x : i8
  return %r : i8
}
