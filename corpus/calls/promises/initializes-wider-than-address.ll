; expect: unknown
; Wrong: the bound is not 4, though its low 32 bits are.

target datalayout = "p:32:32"

define void @src(ptr %p) {
  store i32 0, ptr %p
  ret void
}

define void @tgt(ptr initializes((0, 4294967300)) %p) {
  store i32 0, ptr %p
  ret void
}
