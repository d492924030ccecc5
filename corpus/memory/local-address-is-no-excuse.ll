; expect: refuted
; An address that both sides hand out is the same on both, so the source cannot pick one with UB.

declare void @f(ptr)

define i8 @src(i8 %x) {
  %a = alloca [8 x i8]
  call void @f(ptr %a)
  %i = ptrtoint ptr %a to i64
  %r = urem i64 %i, 7
  %d = udiv i64 1, %r
  ret i8 0
}

define i8 @tgt(i8 %x) {
  %a = alloca [8 x i8]
  call void @f(ptr %a)
  %i = ptrtoint ptr %a to i64
  %r = urem i64 %i, 7
  %d = udiv i64 1, %r
  ret i8 1
}
