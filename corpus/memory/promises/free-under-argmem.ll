; expect: unknown
; Wrong: `free` writes the allocator's state.

declare void @free(ptr)

define void @src(ptr %p) {
  call void @free(ptr %p)
  ret void
}

define void @tgt(ptr %p) memory(argmem: readwrite) {
  call void @free(ptr %p)
  ret void
}
