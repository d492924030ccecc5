; expect: unknown
; reason: atomicrmw
; The ordering must stay.

define i32 @src(ptr noundef %p) {
  %r = atomicrmw sub ptr %p, i32 1 acquire
  ret i32 %r
}

define i32 @tgt(ptr noundef %p) {
  %r = atomicrmw add ptr %p, i32 -1 monotonic
  ret i32 %r
}
