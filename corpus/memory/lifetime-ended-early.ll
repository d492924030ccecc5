; expect: refuted
; A dead local reads as poison.

define i8 @src() {
  %a = alloca i8
  call void @llvm.lifetime.start(ptr %a)
  store i8 1, ptr %a
  %v = load i8, ptr %a
  call void @llvm.lifetime.end(ptr %a)
  ret i8 %v
}

define i8 @tgt() {
  %a = alloca i8
  call void @llvm.lifetime.start(ptr %a)
  store i8 1, ptr %a
  call void @llvm.lifetime.end(ptr %a)
  %v = load i8, ptr %a
  ret i8 %v
}
