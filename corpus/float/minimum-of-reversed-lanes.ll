; expect: proved
; flags: --disable-undef-input
; LangRef gives this reduction no order, which a signalling NaN would show.

define half @src(<3 x half> %v) {
  %w = call <3 x half> @llvm.vector.reverse(<3 x half> %v)
  %r = call half @llvm.vector.reduce.fmin(<3 x half> %w)
  ret half %r
}

define half @tgt(<3 x half> %v) {
  %r = call half @llvm.vector.reduce.fmin(<3 x half> %v)
  ret half %r
}
