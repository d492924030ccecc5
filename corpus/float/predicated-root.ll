; expect: proved

define <2 x half> @src(<2 x half> %x) {
  %r = call <2 x half> @llvm.vp.sqrt.v2f16(<2 x half> %x, <2 x i1> splat (i1 true), i32 2)
  ret <2 x half> %r
}

define <2 x half> @tgt(<2 x half> %x) {
  %r = call <2 x half> @llvm.sqrt.v2f16(<2 x half> %x)
  ret <2 x half> %r
}
