; expect: proved
; The bytes are known.

@text = constant [4 x i8] c"abc\00"
declare i64 @strlen(ptr)

define i64 @src() {
  %n = call i64 @strlen(ptr @text)
  ret i64 %n
}

define i64 @tgt() {
  ret i64 3
}
