; expect: refuted
; It reads the neighbour.

define i8 @src(i8 %x, i8 %y) {
  ret i8 %x
}

define i8 @tgt(i8 %x, i8 %y) {
  %a = insertvalue {i8, [2 x i8]} zeroinitializer, i8 %x, 1, 1
  %r = extractvalue {i8, [2 x i8]} %a, 1, 0
  ret i8 %r
}
