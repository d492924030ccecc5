; expect: proved
; Memory without a value reads as undef.

define i8 @src() {
  %a = alloca i8
  %v = load i8, ptr %a
  ret i8 %v
}

define i8 @tgt() {
  ret i8 5
}
