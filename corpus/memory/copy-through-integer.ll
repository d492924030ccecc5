; expect: refuted
; An integer carries no provenance, and one poison byte spoils it all.

define void @src(ptr %p, ptr %q) {
  call void @llvm.memcpy(ptr %q, ptr %p, i64 8, i1 false)
  ret void
}

define void @tgt(ptr %p, ptr %q) {
  %v = load i64, ptr %p, align 1
  store i64 %v, ptr %q, align 1
  ret void
}
