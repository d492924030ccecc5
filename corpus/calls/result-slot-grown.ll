; expect: refuted
; Wrong: the callee may now take eight bytes for granted.

define void @src(ptr %f, ptr %p) {
  call void %f(ptr sret(i8) %p)
  ret void
}

define void @tgt(ptr %f, ptr %p) {
  call void %f(ptr sret(i64) %p)
  ret void
}
