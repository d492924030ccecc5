; expect: proved
; The call disagrees with its callee as it did before.

declare void @g(i8 signext)

define void @src(i8 %x) {
  %y = add i8 %x, 0
  call void @g(i8 %y)
  ret void
}

define void @tgt(i8 %x) {
  call void @g(i8 %x)
  ret void
}
