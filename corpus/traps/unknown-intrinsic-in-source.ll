; expect: unknown
; reason: llvm.readcyclecounter
; Taken for a free choice of the source, this call would match any target.

define i64 @src() {
  %r = call i64 @llvm.readcyclecounter()
  ret i64 %r
}

define i64 @tgt() {
  ret i64 0
}
