; expect: proved
; `vscale_range` promises a power of two.

define i64 @src() vscale_range(2,16) {
  %v = call i64 @llvm.vscale()
  %r = call i64 @llvm.ctpop(i64 %v)
  ret i64 %r
}

define i64 @tgt() vscale_range(2,16) {
  ret i64 1
}
