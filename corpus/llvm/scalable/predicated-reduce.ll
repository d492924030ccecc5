; expect: proved
; Only lane 0 is enabled.

define i8 @src(<vscale x 2 x i8> %x, i8 %y) vscale_range(1,2) {
  %r = call i8 @llvm.vp.reduce.add(i8 %y, <vscale x 2 x i8> %x, <vscale x 2 x i1> splat (i1 true), i32 1)
  ret i8 %r
}

define i8 @tgt(<vscale x 2 x i8> %x, i8 %y) vscale_range(1,2) {
  %e = extractelement <vscale x 2 x i8> %x, i64 0
  %r = add i8 %e, %y
  ret i8 %r
}
