; expect: refuted
; The source keeps its promise, so the promise excuses nothing.

define i32 @src(ptr initializes((0, 4)) %p, i32 %x) {
  store i32 %x, ptr %p
  ret i32 1
}

define i32 @tgt(ptr initializes((0, 4)) %p, i32 %x) {
  store i32 %x, ptr %p
  ret i32 2
}
