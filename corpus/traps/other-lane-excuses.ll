; expect: proved
; reason: always UB
; Lane 0 differs for every input, but the source always divides lane 1 by zero.

define <2 x i32> @src(<2 x i32> %x, i32 %y) {
  %z = and i32 %y, 1
  %w = and i32 %z, 2
  %d = insertelement <2 x i32> splat (i32 1), i32 %w, i32 1
  %r = udiv <2 x i32> %x, %d
  ret <2 x i32> %r
}

define <2 x i32> @tgt(<2 x i32> %x, i32 %y) {
  %r = add <2 x i32> %x, splat (i32 1)
  ret <2 x i32> %r
}
