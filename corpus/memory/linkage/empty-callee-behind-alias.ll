; expect: unknown
; Right, since @a names a function that does nothing.

@a = alias void (), ptr @f

define void @f() {
  ret void
}

define void @src() {
  call void @a()
  ret void
}

define void @tgt() {
  ret void
}
