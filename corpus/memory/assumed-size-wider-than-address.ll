; expect: unknown
; Wrong: the size is not 0, though its low 32 bits are.

target datalayout = "p:32:32"

define void @src(ptr noundef %p) {
  ret void
}

define void @tgt(ptr noundef %p) {
  call void @llvm.assume(i1 true) ["dereferenceable"(ptr %p, i64 4294967296)]
  ret void
}
