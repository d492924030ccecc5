; expect: unknown
; reason: zeroext
; Callers may rely on the extension.

define zeroext i8 @src(i8 %x) {
  ret i8 %x
}

define i8 @tgt(i8 %x) {
  ret i8 %x
}
