; expect: refuted
; Without `vscale_range`, vscale may be 3.

define i64 @src() {
  %v = call i64 @llvm.vscale()
  %r = call i64 @llvm.ctpop(i64 %v)
  ret i64 %r
}

define i64 @tgt() {
  ret i64 1
}
