; expect: refuted
; Each lane needs a second look as undef, and only in the last does the source read it once.

define <40 x i8> @src(<40 x i8> %x) {
  %sum = add <40 x i8> %x, %x
  %last = extractelement <40 x i8> %x, i32 39
  %even = shl i8 %last, 1
  %twice = insertelement <40 x i8> %sum, i8 %even, i32 39
  %r = xor <40 x i8> %twice, <i8 3, i8 4, i8 5, i8 6, i8 7, i8 8, i8 9, i8 10, i8 11, i8 12, i8 13, i8 14, i8 15, i8 16, i8 17, i8 18, i8 19, i8 20, i8 21, i8 22, i8 23, i8 24, i8 25, i8 26, i8 27, i8 28, i8 29, i8 30, i8 31, i8 32, i8 33, i8 34, i8 35, i8 36, i8 37, i8 38, i8 39, i8 40, i8 41, i8 42>
  ret <40 x i8> %r
}

define <40 x i8> @tgt(<40 x i8> %x) {
  %twice = add <40 x i8> %x, %x
  %r = xor <40 x i8> %twice, <i8 3, i8 4, i8 5, i8 6, i8 7, i8 8, i8 9, i8 10, i8 11, i8 12, i8 13, i8 14, i8 15, i8 16, i8 17, i8 18, i8 19, i8 20, i8 21, i8 22, i8 23, i8 24, i8 25, i8 26, i8 27, i8 28, i8 29, i8 30, i8 31, i8 32, i8 33, i8 34, i8 35, i8 36, i8 37, i8 38, i8 39, i8 40, i8 41, i8 42>
  ret <40 x i8> %r
}
