; expect: unknown
; reason: loop
; Loops are not modelled.

define i8 @src(i8 %x) {
  br label %spin
spin:
  br i1 true, label %done, label %spin
done:
  ret i8 %x
}

define i8 @tgt(i8 %x) {
  ret i8 %x
}
