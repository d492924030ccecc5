; expect: refuted
; @pass may hand back the local, which a `tail` call must not touch.

declare ptr @pass(ptr)
declare void @use(ptr) memory(argmem: readwrite)

define void @src() {
  %local = alloca i8
  %p = call ptr @pass(ptr %local)
  call void @use(ptr %p)
  ret void
}

define void @tgt() {
  %local = alloca i8
  %p = call ptr @pass(ptr %local)
  tail call void @use(ptr %p)
  ret void
}
