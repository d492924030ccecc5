; expect: refuted
; reason: more undefined
; The source fixes one value before the target's result is read twice.

define i32 @src() {
  %f = freeze i32 undef
  ret i32 %f
}

define i32 @tgt() {
  ret i32 undef
}
