; expect: unknown
; Blocks of no bytes may share an address.

declare void @f(ptr, ptr)

define void @src() {
  %a = alloca [0 x i8]
  %b = alloca [0 x i8]
  call void @f(ptr %a, ptr %b)
  ret void
}

define void @tgt() {
  %a = alloca [0 x i8]
  call void @f(ptr %a, ptr %a)
  ret void
}
