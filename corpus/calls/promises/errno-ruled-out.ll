; expect: unknown
; Wrong: @f may set `errno`.

declare void @f() memory(write)

define void @src() {
  call void @f()
  ret void
}

define void @tgt() {
  call void @f() memory(write, errnomem: none)
  ret void
}
