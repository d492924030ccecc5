; expect: unknown
; LangRef leaves open whether such a call can be observed.

declare i8 @f(i8) speculatable

define void @src() {
  call i8 @f(i8 3)
  ret void
}

define void @tgt() {
  call i8 @f(i8 5)
  ret void
}
