; expect: refuted
; Wrong: the two locals may now share a slot.

define i1 @src() {
  %a = alloca i8
  %b = alloca i8
  %c = icmp eq ptr %a, %b
  ret i1 %c
}

define i1 @tgt() {
  %a = alloca i8
  %b = alloca i8
  call void @llvm.lifetime.start(ptr %a)
  call void @llvm.lifetime.end(ptr %a)
  call void @llvm.lifetime.start(ptr %b)
  %c = icmp eq ptr %a, %b
  ret i1 %c
}
