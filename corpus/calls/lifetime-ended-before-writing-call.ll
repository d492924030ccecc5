; expect: refuted
; The callee writes to a dead block.

declare void @f(ptr writeonly captures(none))

define void @src() {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @f(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  ret void
}

define void @tgt() {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  call void @f(ptr %a)
  ret void
}
