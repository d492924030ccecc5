; expect: proved
; The last lane of %x comes first.

define i8 @src(<vscale x 2 x i8> %x, <vscale x 2 x i8> %y) vscale_range(1,4) {
  %s = call <vscale x 2 x i8> @llvm.vector.splice.right(<vscale x 2 x i8> %x, <vscale x 2 x i8> %y, i32 1)
  %r = extractelement <vscale x 2 x i8> %s, i64 0
  ret i8 %r
}

define i8 @tgt(<vscale x 2 x i8> %x, <vscale x 2 x i8> %y) vscale_range(1,4) {
  %s = call <vscale x 2 x i8> @llvm.vector.reverse(<vscale x 2 x i8> %x)
  %r = extractelement <vscale x 2 x i8> %s, i64 0
  ret i8 %r
}
