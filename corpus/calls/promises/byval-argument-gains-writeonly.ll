; expect: refuted
; The callee may read its copy.

declare void @g(ptr byval(i32))

define void @src(ptr %p) {
  call void @g(ptr byval(i32) %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @g(ptr byval(i32) writeonly %p)
  ret void
}
