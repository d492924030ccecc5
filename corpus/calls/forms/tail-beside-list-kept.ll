; expect: proved
; Each form stays where it was.

@list = global [32 x i8] zeroinitializer

declare void @other()
declare void @use()

define void @src(i32 %n, ...) {
  tail call void @other()
  call void @llvm.va_start.p0(ptr @list)
  call void @use()
  ret void
}

define void @tgt(i32 %n, ...) {
  %unused = add i8 0, 0
  tail call void @other()
  call void @llvm.va_start.p0(ptr @list)
  call void @use()
  ret void
}
