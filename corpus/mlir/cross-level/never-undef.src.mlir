// An MLIR argument is never undef, so the target may read it twice.
// expect: proved

func.func @double(%x: i8) -> i8 {
  %two = arith.constant 2 : i8
  %r = arith.muli %x, %two : i8
  return %r : i8
}
