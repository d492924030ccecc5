; expect: refuted
; So may the function.

declare void @f()

define void @src() {
  call void @f()
  ret void
}

define void @tgt() nounwind {
  call void @f()
  ret void
}
