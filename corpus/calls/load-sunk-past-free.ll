; expect: refuted
; The callee may free the block.

declare void @f(ptr) memory(argmem: readwrite)

define void @src(ptr noundef %p) {
  %v = load i8, ptr %p
  call void @f(ptr %p)
  ret void
}

define void @tgt(ptr noundef %p) {
  call void @f(ptr %p)
  %v = load i8, ptr %p
  ret void
}
