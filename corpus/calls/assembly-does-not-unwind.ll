; expect: proved
; Only assembly that says `unwind` may do so.

define void @src() {
  call void asm sideeffect "nop", ""()
  ret void
}

define void @tgt() {
  call void asm sideeffect "nop", ""() nounwind
  ret void
}
