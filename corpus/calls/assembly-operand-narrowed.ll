; expect: refuted
; Wrong: the operand has another size.

define void @src(ptr %p) {
  call void asm "inc $0", "=*m"(ptr elementtype(i64) %p)
  ret void
}

define void @tgt(ptr %p) {
  call void asm "inc $0", "=*m"(ptr elementtype(i8) %p)
  ret void
}
