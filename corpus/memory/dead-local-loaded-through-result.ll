; expect: proved
; If %q is %a, the load is poison and not UB.

declare ptr @f(ptr)

define void @src() {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  %q = call ptr @f(ptr %a)
  %v = load i8, ptr %q
  call void @llvm.lifetime.end.p0(ptr %a)
  ret void
}

define void @tgt() {
  %a = alloca i8
  call void @llvm.lifetime.start.p0(ptr %a)
  %q = call ptr @f(ptr %a)
  call void @llvm.lifetime.end.p0(ptr %a)
  %v = load i8, ptr %q
  ret void
}
