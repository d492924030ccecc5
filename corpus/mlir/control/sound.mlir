// expect: proved

func.func private @outside(i32) -> i32

func.func @src_counted_loop(%x: i8) -> i8 {
  %c7 = arith.constant 7 : index
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %c7 step %c1 iter_args(%s = %x) -> i8 {
    %t = arith.addi %s, %x : i8
    scf.yield %t : i8
  }
  return %r : i8
}
func.func @tgt_counted_loop(%x: i8) -> i8 {
  %k = arith.constant 8 : i8
  %r = arith.muli %x, %k : i8
  return %r : i8
}

func.func @src_branches(%c: i1, %x: i32, %y: i32) -> i32 {
  cf.cond_br %c, ^end(%x : i32), ^end(%y : i32)
^end(%r: i32):
  return %r : i32
}
func.func @tgt_branches(%c: i1, %x: i32, %y: i32) -> i32 {
  %r = arith.select %c, %x, %y : i32
  return %r : i32
}

func.func @src_calls_merged(%c: i1, %x: i32, %y: i32) -> i32 {
  %r = scf.if %c -> i32 {
    %a = func.call @outside(%x) : (i32) -> i32
    scf.yield %a : i32
  } else {
    %b = func.call @outside(%y) : (i32) -> i32
    scf.yield %b : i32
  }
  return %r : i32
}
func.func @tgt_calls_merged(%c: i1, %x: i32, %y: i32) -> i32 {
  %s = arith.select %c, %x, %y : i32
  %r = func.call @outside(%s) : (i32) -> i32
  return %r : i32
}
