; expect: unknown
; flags: --disable-poison-input
; reason: `initializes` on %p may be broken
; The target reads poison, and stores it.

define void @src(ptr initializes((0, 4)) %p) {
  store i32 0, ptr %p
  ret void
}

define void @tgt(ptr initializes((0, 4)) %p) {
  %v = load i32, ptr %p
  %z = and i32 %v, 0
  store i32 %z, ptr %p
  ret void
}
