; expect: refuted
; The pointer need not be valid where the condition is false.

define i8 @src(i1 %c, ptr noundef %p) {
entry:
  br i1 %c, label %then, label %else
then:
  %v = load i8, ptr %p
  ret i8 %v
else:
  ret i8 0
}

define i8 @tgt(i1 %c, ptr noundef %p) {
  %v = load i8, ptr %p
  %r = select i1 %c, i8 %v, i8 0
  ret i8 %r
}
