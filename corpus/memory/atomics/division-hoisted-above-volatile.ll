; expect: unknown
; Wrong: the run may end at a volatile store.

define i8 @src(ptr %p, i8 %x) {
  store atomic volatile i8 0, ptr %p monotonic, align 1
  %q = udiv i8 1, %x
  ret i8 %q
}

define i8 @tgt(ptr %p, i8 %x) {
  %q = udiv i8 1, %x
  store atomic volatile i8 0, ptr %p monotonic, align 1
  ret i8 %q
}
