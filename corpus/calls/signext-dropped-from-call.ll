; expect: unknown
; Wrong: the call must have it too.

declare void @f(i8 signext)

define void @src(i8 %x) {
  call void @f(i8 signext %x)
  ret void
}

define void @tgt(i8 %x) {
  call void @f(i8 %x)
  ret void
}
