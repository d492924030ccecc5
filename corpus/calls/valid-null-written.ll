; expect: refuted
; Wrong: null is an address like any other in this space, so @g may write there.

declare void @g(ptr addrspace(1)) memory(argmem: write)

define i8 @src() {
  store i8 1, ptr addrspace(1) null
  call void @g(ptr addrspace(1) null)
  %v = load i8, ptr addrspace(1) null
  ret i8 %v
}

define i8 @tgt() {
  store i8 1, ptr addrspace(1) null
  call void @g(ptr addrspace(1) null)
  ret i8 1
}
