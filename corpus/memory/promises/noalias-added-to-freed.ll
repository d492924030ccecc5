; expect: refuted
; Wrong: %q may point into the block that is freed.

declare void @free(ptr)

define i8 @src(ptr %p, ptr %q) {
  %v = load i8, ptr %q
  call void @free(ptr %p)
  ret i8 %v
}

define i8 @tgt(ptr noalias %p, ptr %q) {
  %v = load i8, ptr %q
  call void @free(ptr %p)
  ret i8 %v
}
