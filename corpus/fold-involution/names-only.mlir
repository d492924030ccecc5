// Two xors with different constants do not cancel.
// expect: refuted
// flags: --rule fold-involution:names-only --require-change

func.func @names_only(%x: i8) -> i8 {
  %one = arith.constant 1 : i8
  %two = arith.constant 2 : i8
  %n = arith.xori %x, %one : i8
  %r = arith.xori %n, %two : i8
  return %r : i8
}
