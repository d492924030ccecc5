; expect: refuted
; The callee may use all of the block.

declare void @f(ptr)

define void @src() {
  %a = alloca [8 x i8]
  call void @f(ptr %a)
  ret void
}

define void @tgt() {
  %a = alloca [4 x i8]
  call void @f(ptr %a)
  ret void
}
