// The same holds in an llvm.func: the division of constants keeps its UB.
// expect: refuted
// reason: divides by zero

llvm.func @src() -> i8 {
  %r = llvm.mlir.poison : i8
  llvm.return %r : i8
}

llvm.func @tgt() -> i8 {
  %zero = llvm.mlir.constant(0 : i8) : i8
  %r = llvm.udiv %zero, %zero : i8
  llvm.return %r : i8
}
