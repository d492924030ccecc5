; expect: refuted
; Wrong: @f may be null.

declare extern_weak i8 @f() nounwind speculatable willreturn memory(none)

define i8 @src() {
  %c = icmp ne ptr @f, null
  br i1 %c, label %a, label %b
a:
  %v = call i8 @f()
  ret i8 %v
b:
  ret i8 0
}

define i8 @tgt() {
  %c = icmp ne ptr @f, null
  %v = call i8 @f()
  %r = select i1 %c, i8 %v, i8 0
  ret i8 %r
}
