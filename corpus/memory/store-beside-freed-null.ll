; expect: unknown
; Right, unless %p is null and yet leads into a block.

declare void @free(ptr)

define void @src(ptr %p) {
  %q = getelementptr i8, ptr %p, i64 4
  store i8 1, ptr %q
  call void @free(ptr %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @free(ptr %p)
  ret void
}
