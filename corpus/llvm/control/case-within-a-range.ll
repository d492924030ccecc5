; expect: refuted
; Two cases of one value exclude each other, but a case and a range do not.

define i8 @src(i8 noundef %x) {
entry:
  %isSmall = icmp ult i8 %x, 10
  br i1 %isSmall, label %small, label %large
small:
  %isThree = icmp eq i8 %x, 3
  br i1 %isThree, label %three, label %other
three:
  ret i8 1
other:
  ret i8 0
large:
  ret i8 0
}

define i8 @tgt(i8 noundef %x) {
  ret i8 0
}
