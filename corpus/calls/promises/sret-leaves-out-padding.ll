; expect: refuted
; Twelve bytes are enough for the result, so the source has no UB.

declare void @g(ptr sret(<3 x i32>))

define i8 @src() {
  %p = alloca [12 x i8], align 16
  call void @g(ptr sret(<3 x i32>) %p)
  ret i8 0
}

define i8 @tgt() {
  %p = alloca [12 x i8], align 16
  call void @g(ptr sret(<3 x i32>) %p)
  ret i8 1
}
