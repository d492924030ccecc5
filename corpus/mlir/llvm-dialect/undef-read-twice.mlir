// The two uses of undef need not agree.
// expect: refuted

func.func @src() -> i8 {
  %r = arith.constant 0 : i8
  return %r : i8
}

func.func @tgt() -> i8 {
  %u = llvm.mlir.undef : i8
  %r = llvm.sub %u, %u : i8
  return %r : i8
}
