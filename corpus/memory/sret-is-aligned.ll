; expect: proved
; An `sret` pointer is aligned for its type.

define void @src(ptr sret(i32) %p) {
  store i32 7, ptr %p, align 1
  ret void
}

define void @tgt(ptr sret(i32) %p) {
  store i32 7, ptr %p, align 4
  ret void
}
