; expect: refuted
; The copies go to one place, but come from two.

define void @src(ptr %p, ptr %q, ptr %r, i32 noundef %x) {
  store i32 %x, ptr %p
  store i32 1, ptr %q
  store i8 3, ptr %p
  call void @llvm.memmove(ptr %r, ptr %p, i64 100, i1 false)
  ret void
}

define void @tgt(ptr %p, ptr %q, ptr %r, i32 noundef %x) {
  store i32 %x, ptr %p
  store i32 1, ptr %q
  store i8 3, ptr %p
  call void @llvm.memmove(ptr %r, ptr %q, i64 100, i1 false)
  ret void
}
