; expect: unknown
; Wrong: the direct call lacks the `signext` of its callee.

declare void @g(i8 signext)

define void @src(ptr noundef %f, i8 %x) {
  %c = icmp eq ptr %f, @g
  call void %f(i8 signext %x)
  ret void
}

define void @tgt(ptr noundef %f, i8 %x) {
  %c = icmp eq ptr %f, @g
  br i1 %c, label %d, label %i
d:
  call void @g(i8 %x)
  ret void
i:
  call void %f(i8 signext %x)
  ret void
}
