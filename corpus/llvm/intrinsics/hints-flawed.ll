; expect: refuted
; An expected value is not a promised one.

define i8 @src(i8 %x) {
  %r = call i8 @llvm.expect.i8(i8 %x, i8 1)
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  ret i8 1
}
