; expect: refuted
; An index out of range gives poison.

define i8 @src(<2 x i8> %x) {
  %r = call i8 @llvm.vector.reduce.add(<2 x i8> %x)
  ret i8 %r
}

define i8 @tgt(<2 x i8> %x) {
  %a = extractelement <2 x i8> %x, i32 0
  %b = extractelement <2 x i8> %x, i32 2
  %r = add i8 %a, %b
  ret i8 %r
}
