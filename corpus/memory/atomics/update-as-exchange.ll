; expect: proved
; Both store zero.

define i32 @src(ptr noundef %p) {
  %r = atomicrmw and ptr %p, i32 0 monotonic
  ret i32 %r
}

define i32 @tgt(ptr noundef %p) {
  %r = atomicrmw xchg ptr %p, i32 0 monotonic
  ret i32 %r
}
