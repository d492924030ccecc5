; expect: proved
; A callee that only reads and returns nothing can tell no more than the address.

declare void @g(ptr) memory(read) nounwind

define void @src(ptr %p) {
  call void @g(ptr %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @g(ptr captures(address) %p)
  ret void
}
