; expect: unknown
; Wrong: the definition that replaces this one may be convergent.

define weak void @src() convergent {
  ret void
}

define weak void @tgt() {
  ret void
}
