; expect: unknown
; LangRef does not say whether memory holds what a volatile load gave.

define i8 @src(ptr %p) {
  load volatile i8, ptr %p
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr %p) {
  %v = load volatile i8, ptr %p
  ret i8 %v
}
