; expect: refuted
; Three lanes are stored in 12 bytes, not 16.

define void @src(ptr byref(<3 x i32>) %p) {
  ret void
}

define void @tgt(ptr byref(<3 x i32>) %p) {
  %v = load <4 x i32>, ptr %p, align 1
  ret void
}
