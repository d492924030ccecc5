; expect: unknown
; Wrong: the bits of %p may change, so one cast does not stand for the other.

target datalayout = "ni:1"

define i64 @src(ptr addrspace(1) noundef %p, ptr addrspace(1) noundef %q) {
  %a = ptrtoint ptr addrspace(1) %p to i64
  %b = ptrtoint ptr addrspace(1) %q to i64
  %d = sub i64 %a, %a
  ret i64 %d
}

define i64 @tgt(ptr addrspace(1) noundef %p, ptr addrspace(1) noundef %q) {
  %a = ptrtoint ptr addrspace(1) %p to i64
  %b = ptrtoint ptr addrspace(1) %p to i64
  %d = sub i64 %a, %b
  ret i64 %d
}
