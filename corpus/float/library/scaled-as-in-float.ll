; expect: proved
; `float` holds each product exactly, so both round once.

define half @src(half noundef %x, i6 noundef %s) {
  %n = sext i6 %s to i32
  %r = call half @llvm.ldexp.f16.i32(half %x, i32 %n)
  ret half %r
}

define half @tgt(half noundef %x, i6 noundef %s) {
  %n = sext i6 %s to i32
  %e = add i32 %n, 127
  %b = shl i32 %e, 23
  %p = bitcast i32 %b to float
  %w = fpext half %x to float
  %m = fmul float %w, %p
  %r = fptrunc float %m to half
  ret half %r
}
