; expect: unknown
; Wrong: the comparison tells more than whether %p is null.

define i1 @src(ptr %p, ptr %q) {
  %c = icmp eq ptr %p, %q
  ret i1 %c
}

define i1 @tgt(ptr captures(address_is_null) %p, ptr %q) {
  %c = icmp eq ptr %p, %q
  ret i1 %c
}
