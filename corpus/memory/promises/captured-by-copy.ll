; expect: unknown
; Wrong: the copy leaves %p where the caller finds it.

define void @src(ptr %p, ptr noalias %out) {
  %a = alloca ptr
  store ptr %p, ptr %a
  call void @llvm.memcpy(ptr %out, ptr %a, i64 8, i1 false)
  ret void
}

define void @tgt(ptr captures(none) %p, ptr noalias %out) {
  %a = alloca ptr
  store ptr %p, ptr %a
  call void @llvm.memcpy(ptr %out, ptr %a, i64 8, i1 false)
  ret void
}
