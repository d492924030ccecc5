; expect: proved
; However the lanes are grouped, their total is the same.

define i16 @src(<vscale x 2 x i16> %a, <vscale x 4 x i16> %x) vscale_range(1,2) {
  %first = call i16 @llvm.vector.reduce.add(<vscale x 2 x i16> %a)
  %second = call i16 @llvm.vector.reduce.add(<vscale x 4 x i16> %x)
  %r = add i16 %first, %second
  ret i16 %r
}

define i16 @tgt(<vscale x 2 x i16> %a, <vscale x 4 x i16> %x) vscale_range(1,2) {
  %sums = call <vscale x 2 x i16> @llvm.vector.partial.reduce.add(<vscale x 2 x i16> %a, <vscale x 4 x i16> %x)
  %r = call i16 @llvm.vector.reduce.add(<vscale x 2 x i16> %sums)
  ret i16 %r
}
