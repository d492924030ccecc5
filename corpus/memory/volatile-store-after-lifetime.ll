; expect: refuted
; Wrong: the local is dead when it is written.

define void @src() {
  %a = alloca i32
  store volatile i32 0, ptr %a
  call void @llvm.lifetime.end(ptr %a)
  ret void
}

define void @tgt() {
  %a = alloca i32
  call void @llvm.lifetime.end(ptr %a)
  store volatile i32 0, ptr %a
  ret void
}
