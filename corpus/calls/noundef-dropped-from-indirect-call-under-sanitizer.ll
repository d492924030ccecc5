; expect: unknown
; Wrong: the memory sanitizer makes an ABI attribute of `noundef`.

define void @src(ptr %f, i32 noundef %x) sanitize_memory {
  call void %f(i32 noundef %x)
  ret void
}

define void @tgt(ptr %f, i32 noundef %x) sanitize_memory {
  call void %f(i32 %x)
  ret void
}
