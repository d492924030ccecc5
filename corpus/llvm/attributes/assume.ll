; expect: proved
; The assumption clears the high bits.

define i8 @src(i8 %x) {
  %c = icmp ult i8 %x, 16
  call void @llvm.assume(i1 %c)
  ret i8 %x
}

define i8 @tgt(i8 %x) {
  %r = and i8 %x, 15
  ret i8 %r
}
