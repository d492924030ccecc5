; expect: unknown
; Wrong: a volatile load touches hidden state, and callers could now drop it.

define void @src(ptr %p) {
  %v = load volatile i8, ptr %p
  ret void
}

define void @tgt(ptr %p) memory(argmem: read) {
  %v = load volatile i8, ptr %p
  ret void
}
