; expect: proved
; Each half goes back to its place.

define <vscale x 2 x i8> @src(<vscale x 2 x i8> %x) {
  ret <vscale x 2 x i8> %x
}

define <vscale x 2 x i8> @tgt(<vscale x 2 x i8> %x) {
  %low = call <vscale x 1 x i8> @llvm.vector.extract(<vscale x 2 x i8> %x, i64 0)
  %high = call <vscale x 1 x i8> @llvm.vector.extract(<vscale x 2 x i8> %x, i64 1)
  %half = call <vscale x 2 x i8> @llvm.vector.insert(<vscale x 2 x i8> poison, <vscale x 1 x i8> %low, i64 0)
  %r = call <vscale x 2 x i8> @llvm.vector.insert(<vscale x 2 x i8> %half, <vscale x 1 x i8> %high, i64 1)
  ret <vscale x 2 x i8> %r
}
