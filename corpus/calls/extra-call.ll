; expect: refuted
; reason: the target calls
; The extra call touches no memory and must return, so only the list of calls tells.

declare void @log() nounwind willreturn memory(inaccessiblemem: readwrite)

define void @src() {
  ret void
}

define void @tgt() {
  call void @log()
  ret void
}
