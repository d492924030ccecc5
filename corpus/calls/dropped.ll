; expect: refuted
; An unknown function is an effect.

declare void @f()

define void @src() {
  call void @f()
  ret void
}

define void @tgt() {
  ret void
}
