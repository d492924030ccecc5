; expect: proved
; The caller vouches for those bytes.

declare void @f(ptr sret(i64))

define void @src(ptr %p) {
  call void @f(ptr sret(i64) %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @f(ptr sret(i64) dereferenceable(8) %p)
  ret void
}
