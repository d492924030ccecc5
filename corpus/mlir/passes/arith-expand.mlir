// flags: --passes "builtin.module(func.func(arith-expand))"
// expect: proved

func.func @ceildivsi(%x: i8, %y: i8) -> i8 {
  %r = arith.ceildivsi %x, %y : i8
  return %r : i8
}

// -----

func.func @ceildivui(%x: i8, %y: i8) -> i8 {
  %r = arith.ceildivui %x, %y : i8
  return %r : i8
}

// -----

func.func @floordivsi(%x: i8, %y: i8) -> i8 {
  %r = arith.floordivsi %x, %y : i8
  return %r : i8
}
