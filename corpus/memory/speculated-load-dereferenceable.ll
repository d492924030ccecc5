; expect: proved
; The attribute makes it valid.

define i8 @src(i1 %c, ptr dereferenceable(1) %p) {
entry:
  br i1 %c, label %then, label %else
then:
  %v = load i8, ptr %p
  ret i8 %v
else:
  ret i8 0
}

define i8 @tgt(i1 %c, ptr dereferenceable(1) %p) {
  %v = load i8, ptr %p
  %r = select i1 %c, i8 %v, i8 0
  ret i8 %r
}
