; expect: unknown
; Wrong: the fence releases through the subtraction, so another thread may free the block.

define void @src(ptr noundef %p) {
  fence release
  call void @llvm.assume(i1 true) ["dereferenceable"(ptr %p, i64 1)]
  %v = atomicrmw sub ptr %p, i8 1 monotonic
  ret void
}

define void @tgt(ptr noundef %p) {
  fence release
  call void @llvm.assume(i1 true) ["dereferenceable"(ptr %p, i64 1)]
  %v = atomicrmw sub ptr %p, i8 1 monotonic
  %b = load i8, ptr %p
  ret void
}
