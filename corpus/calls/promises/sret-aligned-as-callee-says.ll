; expect: refuted
; The callee relies on no alignment, so the source has no UB.

declare void @g(ptr sret(i64) align 1)

define i8 @src() {
  %a = alloca [16 x i8], align 8
  %p = getelementptr i8, ptr %a, i64 1
  call void @g(ptr sret(i64) %p)
  ret i8 0
}

define i8 @tgt() {
  %a = alloca [16 x i8], align 8
  %p = getelementptr i8, ptr %a, i64 1
  call void @g(ptr sret(i64) %p)
  ret i8 1
}
