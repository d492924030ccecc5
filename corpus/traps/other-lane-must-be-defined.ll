; expect: refuted
; reason: lane 0
; A counterexample for lane 0 needs a divisor for lane 1 too.

define <2 x i32> @src(<2 x i32> %x, <2 x i32> %y) {
  %r = udiv <2 x i32> %x, %y
  ret <2 x i32> %r
}

define <2 x i32> @tgt(<2 x i32> %x, <2 x i32> %y) {
  %q = udiv <2 x i32> %x, %y
  %r = or <2 x i32> %q, <i32 1, i32 0>
  ret <2 x i32> %r
}
