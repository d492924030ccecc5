// expect: refuted
// Wrong: this target has no C library, so @abs is any function.

module attributes {llvm.target_triple = "amdgcn-amd-amdhsa"} {
  llvm.func @abs(i32) -> i32
  llvm.func @src() -> i32 {
    %c = llvm.mlir.constant(-3 : i32) : i32
    %r = llvm.call @abs(%c) : (i32) -> i32
    llvm.return %r : i32
  }
  llvm.func @tgt() -> i32 {
    %r = llvm.mlir.constant(3 : i32) : i32
    llvm.return %r : i32
  }
}
