; expect: refuted
; Lane 2 exists from vscale 3 on, which is legal without `vscale_range`.

define i8 @src(<vscale x 1 x i8> %x) {
  %r = extractelement <vscale x 1 x i8> %x, i64 2
  ret i8 %r
}

define i8 @tgt(<vscale x 1 x i8> %x) {
  ret i8 0
}
