; expect: refuted
; Only `llvm.memcpy` allows equal ranges.

declare ptr @strcpy(ptr, ptr)

define i8 @src(i8 noundef %x) {
  ret i8 %x
}

define i8 @tgt(i8 noundef %x) {
  %a = alloca [4 x i8], align 4
  store i32 25185, ptr %a
  call ptr @strcpy(ptr %a, ptr %a)
  ret i8 %x
}
