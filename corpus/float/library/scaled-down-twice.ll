; expect: refuted
; Each step into the subnormals rounds.

define half @src(half noundef %x) {
  %a = call half @llvm.ldexp.f16.i32(half %x, i32 -12)
  %r = call half @llvm.ldexp.f16.i32(half %a, i32 -9)
  ret half %r
}

define half @tgt(half noundef %x) {
  %r = call half @llvm.ldexp.f16.i32(half %x, i32 -21)
  ret half %r
}
