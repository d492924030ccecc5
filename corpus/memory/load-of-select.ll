; expect: proved
; A load in each arm is one load through a select.

define i32 @src(i1 noundef %c, ptr %p, ptr %q) {
entry:
  br i1 %c, label %then, label %else
then:
  %a = load i32, ptr %p
  ret i32 %a
else:
  %b = load i32, ptr %q
  ret i32 %b
}

define i32 @tgt(i1 noundef %c, ptr %p, ptr %q) {
  %r = select i1 %c, ptr %p, ptr %q
  %v = load i32, ptr %r
  ret i32 %v
}
