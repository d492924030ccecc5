; expect: refuted
; Wrong: the store leaves the local.

define void @src() {
  %a = alloca i32, align 4
  store volatile i32 0, ptr %a
  ret void
}

define void @tgt() {
  %a = alloca i8, align 4
  store volatile i32 0, ptr %a
  ret void
}
