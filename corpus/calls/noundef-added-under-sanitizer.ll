; expect: unknown
; Wrong: here it is an ABI attribute.

define i32 @src(i32 noundef %x) sanitize_memory {
  ret i32 %x
}

define noundef i32 @tgt(i32 noundef %x) sanitize_memory {
  ret i32 %x
}
