declare void @g(ptr dereferenceable(8))
@k = constant i64 0

define void @f() {
  call void @g(ptr writable @k)
  ret void
}
