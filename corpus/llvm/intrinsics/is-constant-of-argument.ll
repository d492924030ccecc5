; expect: unknown
; reason: llvm.is.constant
; The answer depends on what later passes find out.

define i1 @src(i8 %x) {
  %r = call i1 @llvm.is.constant.i8(i8 %x)
  ret i1 %r
}

define i1 @tgt(i8 %x) {
  ret i1 false
}
