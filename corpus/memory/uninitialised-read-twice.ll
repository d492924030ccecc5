; expect: refuted
; Two loads of undef need not agree.

define i8 @src() {
  ret i8 0
}

define i8 @tgt() {
  %a = alloca i16
  store i16 undef, ptr %a
  %x = load i8, ptr %a
  %y = load i8, ptr %a
  %d = sub i8 %x, %y
  ret i8 %d
}
