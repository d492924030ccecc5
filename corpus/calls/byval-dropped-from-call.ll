; expect: unknown
; Wrong: the call must have it too.

declare void @f(ptr byval(i64))

define void @src(ptr %p) {
  call void @f(ptr byval(i64) %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @f(ptr %p)
  ret void
}
