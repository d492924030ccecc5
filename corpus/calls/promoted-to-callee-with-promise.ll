; expect: unknown
; reason: through a pointer
; If the pointer is @same, the source calls a function that keeps this promise too.

declare i8 @same(i8 returned)

define i8 @src(ptr noundef %f, i8 %x) {
  %r = call i8 %f(i8 %x)
  ret i8 %r
}

define i8 @tgt(ptr noundef %f, i8 %x) {
  %known = icmp eq ptr %f, @same
  br i1 %known, label %direct, label %other
direct:
  %d = call i8 @same(i8 %x)
  ret i8 %d
other:
  %r = call i8 %f(i8 %x)
  ret i8 %r
}
