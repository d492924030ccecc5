; expect: proved
; flags: --rule ../opt/sound.opt --require-change
define <2 x i32> @remainder(<2 x i32> %x) {
  %a = and <2 x i32> %x, splat (i32 1023)
  %r = urem <2 x i32> %a, splat (i32 16)
  ret <2 x i32> %r
}

define i64 @known_sign(i32 %x) {
  %a = lshr i32 %x, 3
  %b = lshr i32 %a, 4
  %r = sext i32 %b to i64
  ret i64 %r
}
