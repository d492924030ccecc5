; expect: unknown
; reason: speculatable
; Callers may now run it anywhere.

define i8 @src(i8 %x) {
  ret i8 %x
}

define i8 @tgt(i8 %x) speculatable {
  ret i8 %x
}
