// expect: unknown
// Wrong: the linker no longer merges the copies.

llvm.comdat @comdats {
  llvm.comdat_selector @g any
}

llvm.mlir.global external @g(0 : i32) comdat(@comdats::@g) : i32

llvm.func @f() -> i32 {
  %p = llvm.mlir.addressof @g : !llvm.ptr
  %r = llvm.load %p : !llvm.ptr -> i32
  llvm.return %r : i32
}
