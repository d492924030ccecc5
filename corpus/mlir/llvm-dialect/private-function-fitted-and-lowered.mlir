// expect: unknown
// flags: --passes sccp,convert-to-llvm --func helper
// Sound: the only caller passes 3.

func.func private @helper(%x: i32) -> i32 {
  %r = arith.addi %x, %x : i32
  return %r : i32
}

func.func @caller() -> i32 {
  %c = arith.constant 3 : i32
  %r = func.call @helper(%c) : (i32) -> i32
  return %r : i32
}
