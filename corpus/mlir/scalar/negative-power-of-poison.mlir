// expect: refuted
// Poison could be zero, whatever bits the addition leaves.

func.func @src(%x: i8) -> i8 {
  return %x : i8
}

func.func @tgt(%x: i8) -> i8 {
  %one = arith.constant 1 : i8
  %minus = arith.constant -1 : i8
  %base = arith.ori %x, %one : i8
  %p = math.ipowi %base, %minus : i8
  return %x : i8
}
