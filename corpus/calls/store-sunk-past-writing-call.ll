; expect: refuted
; The callee reads nothing, but may overwrite the store.

declare void @f(ptr) memory(write) nounwind willreturn

define void @src(ptr %p, ptr %q, ptr %r, i32 noundef %x) {
  store i32 %x, ptr %p
  call void @f(ptr %p)
  store i32 1, ptr %q
  ret void
}

define void @tgt(ptr %p, ptr %q, ptr %r, i32 noundef %x) {
  call void @f(ptr %p)
  store i32 %x, ptr %p
  store i32 1, ptr %q
  ret void
}
