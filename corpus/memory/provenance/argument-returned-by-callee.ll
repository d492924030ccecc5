; expect: refuted
; Wrong: another value is stored. %q may be based on %p, so `argmem` allows the store.

declare ptr @find(ptr) memory(none)

define void @src(ptr %p) memory(argmem: readwrite) {
  %q = call ptr @find(ptr %p)
  store i8 1, ptr %q
  ret void
}

define void @tgt(ptr %p) memory(argmem: readwrite) {
  %q = call ptr @find(ptr %p)
  store i8 2, ptr %q
  ret void
}
