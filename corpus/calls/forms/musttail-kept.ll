; expect: proved
; Each form stays where it was.

declare void @next(i1)

define void @src(i1 noundef %c) {
  br i1 %c, label %x, label %y
x:
  musttail call void @next(i1 %c)
  ret void
y:
  call void @next(i1 %c)
  ret void
}

define void @tgt(i1 noundef %c) {
  %unused = add i8 0, 0
  br i1 %c, label %x, label %y
x:
  musttail call void @next(i1 %c)
  ret void
y:
  call void @next(i1 %c)
  ret void
}
