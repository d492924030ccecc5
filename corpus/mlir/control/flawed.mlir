// expect: refuted

func.func private @outside(i32) -> i32

func.func @src_division_hoisted(%c: i1, %x: i32, %y: i32) -> i32 {
  %r = scf.if %c -> i32 {
    %q = arith.divui %x, %y : i32
    scf.yield %q : i32
  } else {
    scf.yield %x : i32
  }
  return %r : i32
}
func.func @tgt_division_hoisted(%c: i1, %x: i32, %y: i32) -> i32 {
  %q = arith.divui %x, %y : i32
  %r = arith.select %c, %q, %x : i32
  return %r : i32
}

func.func @src_trip_missed(%x: i8, %n: index) -> i8 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %r = scf.for %i = %c0 to %n step %c1 iter_args(%s = %x) -> i8 {
    %t = arith.addi %s, %x : i8
    scf.yield %t : i8
  }
  return %r : i8
}
func.func @tgt_trip_missed(%x: i8, %n: index) -> i8 {
  %k = arith.index_cast %n : index to i8
  %r = arith.muli %x, %k : i8
  return %r : i8
}

func.func @src_calls_shared(%x: i32) -> i32 {
  %a = func.call @outside(%x) : (i32) -> i32
  %r = func.call @outside(%x) : (i32) -> i32
  return %r : i32
}
func.func @tgt_calls_shared(%x: i32) -> i32 {
  %r = func.call @outside(%x) : (i32) -> i32
  return %r : i32
}

func.func @src_hoisted_over_call(%x: i32, %y: i32) -> i32 {
  %a = func.call @outside(%x) : (i32) -> i32
  %r = arith.divui %x, %y : i32
  return %r : i32
}
func.func @tgt_hoisted_over_call(%x: i32, %y: i32) -> i32 {
  %r = arith.divui %x, %y : i32
  %a = func.call @outside(%x) : (i32) -> i32
  return %r : i32
}

func.func @src_assertion_dropped(%c: i1, %r: i32) -> i32 {
  cf.assert %c, "no"
  return %r : i32
}
func.func @tgt_assertion_dropped(%c: i1, %r: i32) -> i32 {
  return %r : i32
}
