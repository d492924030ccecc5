; expect: refuted
; Wrong: the size must be that of the allocation.

declare void @_ZdlPvm(ptr, i64)

define void @src(ptr %p) {
  call void @_ZdlPvm(ptr %p, i64 8)
  ret void
}

define void @tgt(ptr %p) {
  call void @_ZdlPvm(ptr %p, i64 16)
  ret void
}
