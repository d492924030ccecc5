// Only the constraint could say whether this function changes.
// expect: unknown
// reason: IsPowerOfTwo
// flags: --rule native.pdll --require-change

func.func @f(%x: i8, %y: i8) -> i8 {
  %r = arith.remui %x, %y : i8
  return %r : i8
}
