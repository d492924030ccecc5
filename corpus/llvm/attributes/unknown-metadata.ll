; expect: unknown
; reason: !private
; Metadata that may have a meaning is never ignored.

define i8 @src(i8 %x) {
  %r = add i8 %x, 0, !private !0
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  ret i8 %x
}

!0 = !{}
