; expect: unknown
; Right, since `errno` has fewer than eight bytes.

declare void @f() memory(errnomem: write)

define i64 @src(ptr %p) {
  store i64 1, ptr %p
  call void @f()
  %v = load i64, ptr %p
  ret i64 %v
}

define i64 @tgt(ptr %p) {
  store i64 1, ptr %p
  call void @f()
  ret i64 1
}
