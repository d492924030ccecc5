; expect: refuted
; The set must be a string, also if the text is empty.

@e = constant [1 x i8] zeroinitializer
declare i64 @strspn(ptr, ptr)

define i64 @src() {
  ret i64 0
}

define i64 @tgt() {
  %r = call i64 @strspn(ptr @e, ptr poison)
  ret i64 %r
}
