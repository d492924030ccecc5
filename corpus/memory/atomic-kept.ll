; expect: proved
; An atomic access that stays is no obstacle.

define i32 @src(ptr %p) {
  %v = atomicrmw add ptr %p, i32 1 seq_cst
  %r = mul i32 %v, 2
  ret i32 %r
}

define i32 @tgt(ptr %p) {
  %v = atomicrmw add ptr %p, i32 1 seq_cst
  %r = shl i32 %v, 1
  ret i32 %r
}
