; expect: unknown
; Wrong: the stack may now grow without bound.

declare void @next()

define void @src() {
  musttail call void @next()
  ret void
}

define void @tgt() {
  call void @next()
  ret void
}
