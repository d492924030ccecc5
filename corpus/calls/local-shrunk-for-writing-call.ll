; expect: refuted
; The callee may write all of the block.

declare void @f(ptr writeonly captures(none))

define void @src() {
  %a = alloca [8 x i8]
  call void @f(ptr %a)
  ret void
}

define void @tgt() {
  %a = alloca [1 x i8]
  call void @f(ptr %a)
  ret void
}
