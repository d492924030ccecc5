// expect: refuted
// The caller hands on what it is given, so nothing is known about the argument.

func.func private @src(%x: i8) -> i8 {
  return %x : i8
}

func.func private @tgt(%x: i8) -> i8 {
  %r = arith.constant 5 : i8
  return %r : i8
}

func.func @caller(%x: i8) -> i8 {
  %r = call @src(%x) : (i8) -> i8
  return %r : i8
}
