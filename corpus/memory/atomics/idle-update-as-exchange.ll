; expect: unknown
; reason: atomicrmw
; The source keeps the old value.

define i32 @src(ptr noundef %p) {
  %r = atomicrmw or ptr %p, i32 0 monotonic
  ret i32 %r
}

define i32 @tgt(ptr noundef %p) {
  %r = atomicrmw xchg ptr %p, i32 0 monotonic
  ret i32 %r
}
