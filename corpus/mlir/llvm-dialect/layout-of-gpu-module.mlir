// expect: refuted
// Wrong: such a pointer has four bytes here.

gpu.module @kernels attributes {llvm.data_layout = "e-p3:32:32"} {
  llvm.func @src(%p: !llvm.ptr) -> !llvm.ptr {
    %q = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr<3>
    llvm.return %q : !llvm.ptr
  }
  llvm.func @tgt(%p: !llvm.ptr) -> !llvm.ptr {
    %q = llvm.getelementptr %p[8] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.return %q : !llvm.ptr
  }
}
