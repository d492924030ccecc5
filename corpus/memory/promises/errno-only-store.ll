; expect: unknown
; Wrong: @g is not `errno`.

@g = global i32 0

define void @src() {
  store i32 1, ptr @g
  ret void
}

define void @tgt() memory(errnomem: write) {
  store i32 1, ptr @g
  ret void
}
