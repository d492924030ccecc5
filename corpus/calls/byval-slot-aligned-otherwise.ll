; expect: refuted
; Wrong: the callee looks for the copy elsewhere on the stack.

define void @src(ptr %f, ptr align 64 %p) {
  call void %f(ptr byval(i64) align 8 %p)
  ret void
}

define void @tgt(ptr %f, ptr align 64 %p) {
  call void %f(ptr byval(i64) align 64 %p)
  ret void
}
