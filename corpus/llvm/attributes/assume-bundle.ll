; expect: proved
; The bundle rules out all that the freeze would change.

define i8 @src(i8 %x) {
  call void @llvm.assume(i1 true) [ "noundef"(i8 %x) ]
  %r = freeze i8 %x
  ret i8 %r
}

define i8 @tgt(i8 %x) {
  ret i8 %x
}
