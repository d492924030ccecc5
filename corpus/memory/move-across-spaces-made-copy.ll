; expect: unknown
; Wrong: the two address spaces may overlap.

define void @src(ptr %p, ptr addrspace(1) %q) {
  call void @llvm.memmove.p0.p1.i64(ptr %p, ptr addrspace(1) %q, i64 8, i1 false)
  ret void
}

define void @tgt(ptr %p, ptr addrspace(1) %q) {
  call void @llvm.memcpy.p0.p1.i64(ptr %p, ptr addrspace(1) %q, i64 8, i1 false)
  ret void
}
