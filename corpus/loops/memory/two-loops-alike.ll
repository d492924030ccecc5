; expect: proved
; The target adds no term between its loops, and they still keep their order.

declare i1 @more()

define void @src(ptr noundef %p) {
entry:
  %unused = alloca i8
  br label %first
first:
  %a = call noundef i1 @more()
  br i1 %a, label %first, label %second
second:
  %b = call noundef i1 @more()
  br i1 %b, label %second, label %exit
exit:
  ret void
}

define void @tgt(ptr noundef %p) {
entry:
  br label %first
first:
  %a = call noundef i1 @more()
  br i1 %a, label %first, label %second
second:
  %b = call noundef i1 @more()
  br i1 %b, label %second, label %exit
exit:
  ret void
}
