; expect: unknown
; reason: `memory(argmem: read)`
; `stpcpy` writes.

declare ptr @strcpy(ptr, ptr)
declare ptr @stpcpy(ptr, ptr) memory(argmem: read)

define void @src(ptr noundef %p, ptr noundef %q) {
  call ptr @strcpy(ptr %p, ptr %q)
  ret void
}

define void @tgt(ptr noundef %p, ptr noundef %q) {
  call ptr @stpcpy(ptr %p, ptr %q)
  ret void
}
