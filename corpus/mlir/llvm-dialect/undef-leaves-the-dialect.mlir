// The two uses of undef need not agree, which arith has no way to say.
// expect: unknown
// reason: may be undef

func.func @src() -> i8 {
  %r = arith.constant 0 : i8
  return %r : i8
}

func.func @tgt() -> i8 {
  %u = llvm.mlir.undef : i8
  %r = arith.subi %u, %u : i8
  return %r : i8
}
