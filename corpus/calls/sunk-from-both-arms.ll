; expect: proved
; Two calls of the source are one of the target.

declare i8 @f(i8)

define i8 @src(i1 %c) {
entry:
  br i1 %c, label %then, label %else
then:
  %a = call i8 @f(i8 1)
  ret i8 %a
else:
  %b = call i8 @f(i8 2)
  ret i8 %b
}

define i8 @tgt(i1 %c) {
  %x = select i1 %c, i8 1, i8 2
  %r = call i8 @f(i8 %x)
  ret i8 %r
}
