; expect: unknown
; Wrong: the target promises that a constant can be written.

@c = constant i32 1
declare void @f(ptr)

define void @src() {
  call void @f(ptr writable @c)
  ret void
}

define void @tgt() {
  call void @f(ptr writable dereferenceable(4) @c)
  ret void
}
