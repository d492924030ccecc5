; expect: refuted
; Wrong: %q may be the end of another block.

define void @src(ptr noundef %p, ptr noundef %q) {
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  store volatile i8 0, ptr %p
  ret void
}

define void @tgt(ptr noundef %p, ptr noundef %q) {
  %same = icmp eq ptr %p, %q
  call void @llvm.assume(i1 %same)
  store volatile i8 0, ptr %q
  ret void
}
