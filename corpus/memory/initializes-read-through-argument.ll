; expect: unknown
; Wrong: the byte is poison through %p, but not through %q.

define i8 @src(ptr initializes((0, 1)) %p, ptr %q) {
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  %x = load i8, ptr %p
  %y = load i8, ptr %q
  store i8 0, ptr %p
  ret i8 %y
}

define i8 @tgt(ptr initializes((0, 1)) %p, ptr %q) {
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  %x = load i8, ptr %p
  %y = load i8, ptr %q
  store i8 0, ptr %p
  ret i8 %x
}
