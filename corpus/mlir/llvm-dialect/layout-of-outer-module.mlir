// expect: proved
// flags: --passes mem2reg
// The inner module is big-endian too.

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  module @inner {
    llvm.func @low(%x: i32) -> i8 {
      %one = llvm.mlir.constant(1 : i32) : i32
      %p = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
      llvm.store %x, %p : i32, !llvm.ptr
      %r = llvm.load %p : !llvm.ptr -> i8
      llvm.return %r : i8
    }
  }
}
