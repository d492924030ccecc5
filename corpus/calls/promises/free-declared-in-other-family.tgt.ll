declare void @free(ptr) "alloc-family"="_Znwm"

define void @run(ptr %p) {
  call void @free(ptr %p)
  ret void
}
