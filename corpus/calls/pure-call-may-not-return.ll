; expect: refuted
; Without `willreturn`, it cannot be dropped.

declare i8 @f(i8) memory(none) nounwind

define i8 @src(i8 %x) {
  %a = call i8 @f(i8 %x)
  ret i8 0
}

define i8 @tgt(i8 %x) {
  ret i8 0
}
