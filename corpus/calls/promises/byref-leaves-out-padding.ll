; expect: refuted
; An `x86_fp80` is stored in 10 bytes, not 16.

declare void @g(ptr byref(x86_fp80)) memory(none) nounwind willreturn

define void @src(ptr %p) {
  call void @g(ptr byref(x86_fp80) %p)
  ret void
}

define void @tgt(ptr %p) {
  call void @g(ptr byref(x86_fp80) %p)
  %v = load i128, ptr %p, align 1
  ret void
}
