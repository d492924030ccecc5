@text = private constant i8 2
@table = private constant ptr @text

define void @run(ptr %p) {
  call void @llvm.memcpy(ptr %p, ptr @table, i64 8, i1 false)
  ret void
}
