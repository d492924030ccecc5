; expect: unknown
; Wrong: %a is dead by then.

define i8 @src(i64 %n) {
  %s = call ptr @llvm.stacksave.p0()
  %a = alloca i8, i64 %n
  store i8 1, ptr %a
  %v = load i8, ptr %a
  call void @llvm.stackrestore.p0(ptr %s)
  ret i8 %v
}

define i8 @tgt(i64 %n) {
  %s = call ptr @llvm.stacksave.p0()
  %a = alloca i8, i64 %n
  store i8 1, ptr %a
  call void @llvm.stackrestore.p0(ptr %s)
  %v = load i8, ptr %a
  ret i8 %v
}
