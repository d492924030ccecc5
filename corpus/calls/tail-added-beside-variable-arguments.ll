; expect: unknown
; Wrong: @use may read the arguments through @list.

@list = external global ptr
declare void @use()

define void @src(...) {
  call void @llvm.va_start(ptr @list)
  call void @use()
  ret void
}

define void @tgt(...) {
  call void @llvm.va_start(ptr @list)
  tail call void @use()
  ret void
}
