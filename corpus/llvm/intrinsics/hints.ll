; expect: proved
; Hints compute nothing.

define i8 @src(i8 %x) {
  call void @llvm.donothing()
  call void @llvm.sideeffect()
  call void (...) @llvm.fake.use(i8 %x)
  call void @llvm.pseudoprobe(i64 1, i64 1, i32 0, i64 -1)
  %a = call i8 @llvm.expect.i8(i8 %x, i8 1)
  %b = call i8 @llvm.expect.with.probability.i8(i8 %a, i8 1, double 0.5)
  %c = call i8 @llvm.ssa.copy.i8(i8 %b)
  %known = call i1 @llvm.is.constant.i8(i8 7)
  %r = select i1 %known, i8 %c, i8 0
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  ret i8 %x
}
