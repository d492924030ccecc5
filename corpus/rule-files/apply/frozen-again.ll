; A pair matches only where nothing else sees what it freezes.
; expect: proved
; flags: --rule ../pairs/frozen-again.ll --require-change
define i8 @alone(i8 %x) {
  %f = freeze i8 %x
  %r = and i8 %f, %f
  ret i8 %r
}

define i8 @shared(i8 %x) {
  %f = freeze i8 %x
  %r = and i8 %f, %f
  %zero = sub i8 %r, %f
  ret i8 %zero
}
