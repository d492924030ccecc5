; A mask takes the place of the remainder only where the width is a power of two.
; expect: refuted
; reason: holds at i2, i4, i8
; flags: --widths 2-9
define <2 x i16> @src(<2 x i16> %x, <2 x i16> %n) {
  %amount = and <2 x i16> %n, splat (i16 15)
  %r = call <2 x i16> @llvm.fshl.v2i16(<2 x i16> %x, <2 x i16> %x, <2 x i16> %amount)
  ret <2 x i16> %r
}

define <2 x i16> @tgt(<2 x i16> %x, <2 x i16> %n) {
  %r = call <2 x i16> @llvm.fshl.v2i16(<2 x i16> %x, <2 x i16> %x, <2 x i16> %n)
  ret <2 x i16> %r
}
