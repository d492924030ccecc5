; expect: unknown
; Wrong: the trap becomes a call.

define void @src() {
  call void @llvm.trap()
  unreachable
}

define void @tgt() {
  call void @llvm.trap() "trap-func-name"="other"
  unreachable
}
