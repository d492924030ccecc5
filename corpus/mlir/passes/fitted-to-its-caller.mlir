// expect: unknown
// reason: callers of a private function
// flags: --passes sccp --func square
// The only call passes 5, so the pass is right to return 25.

func.func private @square(%x: i32) -> i32 {
  %r = arith.muli %x, %x : i32
  return %r : i32
}

func.func @caller() -> i32 {
  %five = arith.constant 5 : i32
  %r = call @square(%five) : (i32) -> i32
  return %r : i32
}
