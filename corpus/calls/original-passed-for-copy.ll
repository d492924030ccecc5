; expect: unknown
; The callee neither writes the copy nor learns its address.

@table = constant [3 x i8] c"abc"
declare void @f(ptr readonly captures(none))

define void @src() {
  %copy = alloca [3 x i8]
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr @table, i64 3, i1 false)
  call void @f(ptr %copy)
  ret void
}

define void @tgt() {
  call void @f(ptr @table)
  ret void
}
