; expect: refuted
; It rotates by 4.

define i16 @src(i16 noundef %x) {
  %r = call i16 @llvm.bswap(i16 %x)
  ret i16 %r
}

define i16 @tgt(i16 noundef %x) {
  %r = call i16 @llvm.fshr(i16 %x, i16 %x, i16 4)
  ret i16 %r
}
