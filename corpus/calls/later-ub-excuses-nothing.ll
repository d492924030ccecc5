; expect: refuted
; The callee sees its argument, and may never return.

declare void @use(i8)

define void @src() {
  call void @use(i8 1)
  unreachable
}

define void @tgt() {
  call void @use(i8 2)
  unreachable
}
