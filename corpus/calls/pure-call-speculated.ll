; expect: refuted
; Even a pure function may have UB.

declare i8 @f(i8) memory(none) nounwind willreturn

define i8 @src(i8 %x) {
  ret i8 0
}

define i8 @tgt(i8 %x) {
  %a = call i8 @f(i8 %x)
  ret i8 0
}
