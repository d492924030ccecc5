; expect: unknown
; Wrong: @usep may load %p and write through it, which `argmem` allows.

declare void @usep(ptr)

define i8 @src(ptr noalias %p, ptr noalias %q) memory(argmem: readwrite) {
  store i8 1, ptr %p
  store ptr %p, ptr %q
  call void @usep(ptr %q)
  %v = load i8, ptr %p
  ret i8 %v
}

define i8 @tgt(ptr noalias %p, ptr noalias %q) memory(argmem: readwrite) {
  store i8 1, ptr %p
  store ptr %p, ptr %q
  call void @usep(ptr %q)
  ret i8 1
}
