; expect: refuted
; Wrong: the copy overwrites the zero that ends its source.

declare i64 @strlcpy(ptr, ptr, i64)

define void @src() {
  %a = alloca [8 x i8]
  store i16 97, ptr %a, align 1
  ret void
}

define void @tgt() {
  %a = alloca [8 x i8]
  store i16 97, ptr %a, align 1
  %end = getelementptr i8, ptr %a, i64 1
  call i64 @strlcpy(ptr %end, ptr %a, i64 4)
  ret void
}
