; expect: proved
; A function that touches no memory gives one result for one argument.

declare i8 @f(i8) memory(none)

define i8 @src(i8 %x) {
  %a = call i8 @f(i8 %x)
  %b = call i8 @f(i8 %x)
  %r = add i8 %a, %b
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  %a = call i8 @f(i8 %x)
  %r = shl i8 %a, 1
  ret i8 %r
}
