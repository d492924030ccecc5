; expect: unknown
; reason: `initializes` on %p may be broken
; The load gives poison, which the terms leave out.

define i32 @src(ptr initializes((0, 4)) %p, i32 %x) {
  %v = load i32, ptr %p
  store i32 %x, ptr %p
  ret i32 %v
}

define i32 @tgt(ptr initializes((0, 4)) %p, i32 %x) {
  store i32 %x, ptr %p
  ret i32 2
}
