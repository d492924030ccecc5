; expect: broken
; reason: would rewrite forever: `to sum`, `to difference`
; flags: --rule round.opt
define i8 @next(i8 %x) {
  %r = add i8 %x, 1
  ret i8 %r
}
