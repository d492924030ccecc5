// expect: unknown
// Wrong: the two uses may differ.

func.func @src() -> i32 {
  %zero = arith.constant 0 : i32
  return %zero : i32
}

func.func @tgt() -> i32 {
  %u = llvm.mlir.undef : i32
  %c = builtin.unrealized_conversion_cast %u : i32 to i32
  %r = arith.xori %c, %c : i32
  return %r : i32
}
