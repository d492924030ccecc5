; expect: refuted
; The callee may rely on the alignment.

declare void @f(ptr)

define void @src() {
  %a = alloca i32, align 4
  call void @f(ptr %a)
  ret void
}

define void @tgt() {
  %a = alloca i32, align 1
  call void @f(ptr %a)
  ret void
}
