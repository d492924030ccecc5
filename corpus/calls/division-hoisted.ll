; expect: refuted
; The call may never return, so the source need not divide.

declare void @f()

define i8 @src(i8 noundef %x) {
  call void @f()
  %q = udiv i8 1, %x
  ret i8 %q
}

define i8 @tgt(i8 noundef %x) {
  %q = udiv i8 1, %x
  call void @f()
  ret i8 %q
}
