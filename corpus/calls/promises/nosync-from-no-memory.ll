; expect: proved
; Without memory, only a convergent call could synchronise.

declare void @pure() memory(none)

define void @src() {
  call void @pure()
  ret void
}

define void @tgt() nosync {
  call void @pure()
  ret void
}
