; expect: unknown
; Wrong: the bits of such a pointer may change between the two casts.

target datalayout = "ni:1"

define i64 @src(ptr addrspace(1) noundef %p) {
  ret i64 0
}

define i64 @tgt(ptr addrspace(1) noundef %p) {
  %a = ptrtoint ptr addrspace(1) %p to i64
  %b = ptrtoint ptr addrspace(1) %p to i64
  %d = sub i64 %a, %b
  ret i64 %d
}
