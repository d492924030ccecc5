; expect: proved
; The classes 32 and 64 are the zeros.

define i1 @src(float %x) {
  %r = fcmp oeq float %x, 0.0
  ret i1 %r
}

define i1 @tgt(float %x) {
  %r = call i1 @llvm.is.fpclass(float %x, i32 96)
  ret i1 %r
}
