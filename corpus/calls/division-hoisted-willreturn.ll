; expect: proved
; This call does return.

declare void @f() nounwind willreturn

define i8 @src(i8 %x) {
  call void @f()
  %q = udiv i8 1, %x
  ret i8 %q
}

define i8 @tgt(i8 %x) {
  %q = udiv i8 1, %x
  call void @f()
  ret i8 %q
}
