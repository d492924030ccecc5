; expect: unknown
; Wrong: the target promises that a constant can be written.

declare void @g(ptr)
@k = constant i64 0

define void @f() {
  call void @g(ptr writable @k)
  ret void
}
