; expect: refuted
; reason: lane 11
; Fifteen lanes are one goal up to renaming, and the sixteenth is another.

define <16 x i32> @src(<16 x i32> %x) {
  %r = mul <16 x i32> %x, splat (i32 8)
  ret <16 x i32> %r
}

define <16 x i32> @tgt(<16 x i32> %x) {
  %r = shl <16 x i32> %x, <i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 3, i32 2, i32 3, i32 3, i32 3, i32 3>
  ret <16 x i32> %r
}
