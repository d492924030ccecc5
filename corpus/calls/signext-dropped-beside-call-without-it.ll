; expect: unknown
; Wrong: the call that lacks `signext` in the source is on another path.

declare void @g(i8 signext)

define void @src(i8 %x, i1 %c) {
  br i1 %c, label %a, label %b
a:
  call void @g(i8 signext %x)
  ret void
b:
  call void @g(i8 0)
  ret void
}

define void @tgt(i8 %x, i1 %c) {
  br i1 %c, label %a, label %b
a:
  call void @g(i8 %x)
  ret void
b:
  call void @g(i8 0)
  ret void
}
