; expect: unknown
; Wrong: only the byte at %q is invariant.

!0 = !{}
define i8 @src(ptr %p, ptr %q) {
  %u = load i8, ptr %q, !invariant.load !0
  %v = load i8, ptr %p
  store i8 0, ptr %p
  ret i8 %v
}
define i8 @tgt(ptr %p, ptr %q) {
  %v = load i8, ptr %p, !invariant.load !0
  store i8 0, ptr %p
  ret i8 %v
}
