; expect: unknown
; Wrong: the byte changes.

!0 = !{}

define i8 @src(ptr %p) {
  %v = load i8, ptr %p
  store i8 0, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load i8, ptr %p, !invariant.load !0
  store i8 0, ptr %p
  ret i8 %v
}
