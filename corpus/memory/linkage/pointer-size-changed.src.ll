; expect: unknown
; Wrong: callers pass 64 bits.

define i8 @run(ptr addrspace(1) %p) {
  %v = load i8, ptr addrspace(1) %p
  ret i8 %v
}
