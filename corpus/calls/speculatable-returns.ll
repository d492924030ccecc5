; expect: proved
; A `speculatable` callee only calculates, so it returns.

declare i8 @f(i8) speculatable nounwind memory(none)

define i8 @src(i1 noundef %c, i8 noundef %x) {
  br i1 %c, label %yes, label %no
yes:
  %v = call i8 @f(i8 %x)
  ret i8 %v
no:
  ret i8 0
}

define i8 @tgt(i1 noundef %c, i8 noundef %x) {
  %v = call i8 @f(i8 %x)
  %r = select i1 %c, i8 %v, i8 0
  ret i8 %r
}
