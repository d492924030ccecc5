// A sound pattern can still match its own result.
// expect: broken
// reason: forever, with `Commute`
// flags: --rule sound.pdll --require-change

func.func @f(%x: i8, %y: i8) -> i8 {
  %r = arith.andi %x, %y : i8
  return %r : i8
}
