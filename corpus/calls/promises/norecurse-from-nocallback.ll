; expect: proved
; @leaf cannot call back into the module.

declare void @leaf() nocallback

define void @src() {
  call void @leaf()
  ret void
}

define void @tgt() norecurse {
  call void @leaf()
  ret void
}
