; expect: refuted
; Wrong: the copy overwrites the zero that ends its source.

declare ptr @strncat(ptr, ptr, i64)

define void @src(ptr %p) {
  store i16 97, ptr %p, align 1
  %q = getelementptr i8, ptr %p, i64 1
  store i16 97, ptr %q, align 1
  ret void
}

define void @tgt(ptr %p) {
  store i16 97, ptr %p, align 1
  call ptr @strncat(ptr %p, ptr %p, i64 5)
  ret void
}
