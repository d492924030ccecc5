; expect: proved
; reason: always UB or poison
; Anything refines poison, and the verdict says that this is why.

define i8 @src(i8 %x) {
  %r = shl i8 %x, 8
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  ret i8 5
}
