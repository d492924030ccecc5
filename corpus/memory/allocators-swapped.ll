; expect: refuted
; Each block must go back to the allocator that made it.

declare void @free(ptr)
declare void @_ZdlPv(ptr)
define void @src(ptr %p, ptr %q) {
  call void @free(ptr %p)
  call void @_ZdlPv(ptr %q)
  ret void
}
define void @tgt(ptr %p, ptr %q) {
  call void @_ZdlPv(ptr %p)
  call void @free(ptr %q)
  ret void
}
