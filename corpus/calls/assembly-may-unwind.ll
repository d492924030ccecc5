; expect: refuted
; This assembly says that it may unwind.

define void @src() {
  call void asm sideeffect unwind "nop", ""()
  ret void
}

define void @tgt() {
  call void asm sideeffect unwind "nop", ""() nounwind
  ret void
}
