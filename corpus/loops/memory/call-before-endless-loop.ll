; expect: refuted
; A run that never returns still shows its calls.

declare void @use(i32)

define void @src() {
entry:
  call void @use(i32 1)
  br label %spin
spin:
  br label %spin
}

define void @tgt() {
entry:
  call void @use(i32 2)
  br label %spin
spin:
  br label %spin
}
