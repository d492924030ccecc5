; expect: refuted
; The callee cannot see the block, but the caller can after an exception.

declare void @f()

define void @src(ptr noalias %p) {
  store i8 1, ptr %p
  call void @f()
  store i8 2, ptr %p
  ret void
}

define void @tgt(ptr noalias %p) {
  call void @f()
  store i8 2, ptr %p
  ret void
}
