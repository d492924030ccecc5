; expect: refuted
; The second lane is lost.

define <2 x half> @src(<2 x half> noundef %a, <2 x half> noundef %b, <2 x i1> noundef %m) {
  %r = call <2 x half> @llvm.vp.fsub.v2f16(<2 x half> %a, <2 x half> %b, <2 x i1> %m, i32 2)
  ret <2 x half> %r
}

define <2 x half> @tgt(<2 x half> noundef %a, <2 x half> noundef %b, <2 x i1> noundef %m) {
  %r = call <2 x half> @llvm.vp.fsub.v2f16(<2 x half> %a, <2 x half> %b, <2 x i1> %m, i32 1)
  ret <2 x half> %r
}
