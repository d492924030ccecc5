; expect: refuted
; Wrong: the copy reads a local.

define void @src(ptr %p) {
  %a = alloca i8
  store i8 1, ptr %a
  call void @llvm.memcpy(ptr %p, ptr %a, i64 1, i1 false)
  ret void
}

define void @tgt(ptr %p) {
  %a = alloca i8
  store i8 1, ptr %a
  tail call void @llvm.memcpy(ptr %p, ptr %a, i64 1, i1 false)
  ret void
}
