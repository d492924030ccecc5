target datalayout = "p1:32:32"

define i8 @run(ptr addrspace(1) %p) {
  %v = load i8, ptr addrspace(1) %p
  ret i8 %v
}
