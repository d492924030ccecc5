; expect: unknown
; reason: `initializes` on %p may be broken
; Four of the bytes are never written.

define void @src(ptr %p) {
  store i32 0, ptr %p
  ret void
}

define void @tgt(ptr initializes((0, 8)) %p) {
  store i32 0, ptr %p
  ret void
}
