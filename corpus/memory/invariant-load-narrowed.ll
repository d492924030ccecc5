; expect: proved

!0 = !{}

define i8 @src(ptr %p) {
  %v = load i32, ptr %p, !invariant.load !0
  %r = trunc i32 %v to i8
  ret i8 %r
}

define i8 @tgt(ptr %p) {
  %r = load i8, ptr %p, !invariant.load !0
  ret i8 %r
}
