; expect: proved
; Scaling up rounds nothing.

define half @src(half noundef %x) {
  %a = call half @llvm.ldexp.f16.i32(half %x, i32 14)
  %r = call half @llvm.ldexp.f16.i32(half %a, i32 15)
  ret half %r
}

define half @tgt(half noundef %x) {
  %r = call half @llvm.ldexp.f16.i32(half %x, i32 29)
  ret half %r
}
