; expect: proved
; Only the first slice differs from the others.

define i8 @src(<vscale x 2 x i8> %x, i8 %y) {
  %v = insertelement <vscale x 2 x i8> %x, i8 %y, i64 1
  %r = extractelement <vscale x 2 x i8> %v, i64 1
  ret i8 %r
}

define i8 @tgt(<vscale x 2 x i8> %x, i8 %y) {
  ret i8 %y
}
