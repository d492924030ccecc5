; expect: proved
; The source's one read is assembled from the target's two.

define <2 x i32> @src(i64 %x) {
  %v = bitcast i64 %x to <2 x i32>
  ret <2 x i32> %v
}

define <2 x i32> @tgt(i64 %x) {
  %lo = trunc i64 %x to i32
  %down = lshr i64 %x, 32
  %hi = trunc i64 %down to i32
  %a = insertelement <2 x i32> poison, i32 %lo, i32 0
  %v = insertelement <2 x i32> %a, i32 %hi, i32 1
  ret <2 x i32> %v
}
