; expect: refuted
; flags: --rule ../opt/kept-flag.opt
define i8 @sum(i8 %x) {
  %a = add nsw i8 %x, 100
  %r = add nsw i8 %a, 100
  ret i8 %r
}
