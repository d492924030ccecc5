; expect: refuted
; A callee that only writes need not overwrite the store.

declare void @f(ptr) memory(argmem: write)

define void @src(ptr %p) {
  store i8 1, ptr %p
  call void @f(ptr %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @f(ptr %p)
  ret void
}
