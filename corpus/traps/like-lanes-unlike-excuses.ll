; All lanes are computed alike, but the source's UB excuses only the first.
; expect: refuted
; reason: lane 1

define <8 x i8> @src(<8 x i8> %x) {
  %first = extractelement <8 x i8> %x, i32 0
  %small = icmp ult i8 %first, 16
  call void @llvm.assume(i1 %small)
  ret <8 x i8> %x
}

define <8 x i8> @tgt(<8 x i8> %x) {
  %r = and <8 x i8> %x, splat (i8 15)
  ret <8 x i8> %r
}
