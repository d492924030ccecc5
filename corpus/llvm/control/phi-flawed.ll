; expect: refuted
; The arms are swapped.

define i8 @src(i1 %c, i8 %x, i8 %y) {
entry:
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %r = phi i8 [%x, %then], [%y, %entry]
  ret i8 %r
}

define i8 @tgt(i1 %c, i8 %x, i8 %y) {
  %r = select i1 %c, i8 %y, i8 %x
  ret i8 %r
}
