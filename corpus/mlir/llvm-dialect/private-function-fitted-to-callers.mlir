// expect: unknown
// flags: --passes sccp --func helper
// Sound: the only caller passes 3.

llvm.func internal @helper(%x: i32) -> i32 attributes {sym_visibility = "private"} {
  %r = llvm.add %x, %x : i32
  llvm.return %r : i32
}

llvm.func @caller() -> i32 {
  %c = llvm.mlir.constant(3 : i32) : i32
  %r = llvm.call @helper(%c) : (i32) -> i32
  llvm.return %r : i32
}
