; expect: unknown
; Wrong: `free` does not end what `new` gives.

declare void @free(ptr)

define void @run(ptr %p) {
  call void @free(ptr %p)
  ret void
}
