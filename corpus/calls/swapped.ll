; expect: refuted
; Effects keep their order.

declare void @f() nounwind willreturn
declare void @g() nounwind willreturn

define void @src() {
  call void @f()
  call void @g()
  ret void
}

define void @tgt() {
  call void @g()
  call void @f()
  ret void
}
