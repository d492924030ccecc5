; expect: unknown
; Wrong: the stack may now grow where %c is true.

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
  br i1 %c, label %x, label %y
x:
  call void @next(i1 %c)
  ret void
y:
  musttail call void @next(i1 %c)
  ret void
}
