; expect: unknown
; reason: more than 32 levels
; One level more than the limit.

define i8 @src({{{{{{{{{{{{{{{{{{{{{{{{{{{{{{{{{i8}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}} %x) {
  %r = add i8 1, 1
  ret i8 %r
}

define i8 @tgt({{{{{{{{{{{{{{{{{{{{{{{{{{{{{{{{{i8}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}}} %x) {
  ret i8 2
}
