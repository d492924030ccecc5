; expect: refuted
; The callee may unwind.

declare void @f()

define void @src() {
  call void @f()
  ret void
}

define void @tgt() {
  call void @f() nounwind
  ret void
}
