; expect: refuted
; Wrong: the copy overwrites the zero that ends its source.

declare ptr @strcat(ptr, ptr)

define void @src() {
  %a = alloca [8 x i8]
  store i16 97, ptr %a, align 1
  ret void
}

define void @tgt() {
  %a = alloca [8 x i8]
  store i16 97, ptr %a, align 1
  call ptr @strcat(ptr %a, ptr %a)
  ret void
}
