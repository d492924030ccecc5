; expect: proved
; flags: --rule ../pairs/power-of-two.ll --require-change
define i32 @eighth(i32 %x) {
  %r = udiv i32 %x, 8
  ret i32 %r
}
