; expect: refuted
; Wrong: if %q is %a, the target returns poison.

declare ptr @f(ptr)

define i8 @src() {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  %q = call ptr @f(ptr %a)
  %v = load i8, ptr %q
  call void @llvm.lifetime.end.p0(ptr %a)
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  %q = call ptr @f(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  %v = load i8, ptr %q
  ret i8 %v
}
