; expect: proved
; The mark writes nothing.

define i8 @src(ptr noundef %p) {
  store i8 3, ptr %p
  %i = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  %r = load i8, ptr %p
  ret i8 %r
}

define i8 @tgt(ptr noundef %p) {
  store i8 3, ptr %p
  %i = call ptr @llvm.invariant.start.p0(i64 1, ptr %p)
  ret i8 3
}
