; expect: proved
; The source may choose any value, however unlikely a sample is to hit it.

define i64 @src() {
  %f = freeze i64 poison
  ret i64 %f
}

define i64 @tgt() {
  ret i64 81985529216486895
}
