// LLVM's folder would turn this division into poison, and hide its UB.
// expect: refuted
// reason: divides by zero

func.func @src() -> i8 {
  %r = ub.poison : i8
  return %r : i8
}

func.func @tgt() -> i8 {
  %zero = llvm.mlir.constant(0 : i8) : i8
  %r = llvm.udiv %zero, %zero : i8
  return %r : i8
}
