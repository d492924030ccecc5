; expect: unknown
; Wrong: the block is not from `new`.

declare void @free(ptr)
declare void @_ZdlPv(ptr)

define void @src(ptr %p) {
  call void @free(ptr %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @_ZdlPv(ptr %p)
  ret void
}
