; expect: proved
; The locals are alive together on both sides.

define i1 @src(i8 %x) {
  %a = alloca i8
  %b = alloca i8
  call void @llvm.lifetime.start(ptr %a)
  call void @llvm.lifetime.start(ptr %b)
  %c = icmp ult ptr %a, %b
  call void @llvm.lifetime.end(ptr %a)
  call void @llvm.lifetime.end(ptr %b)
  ret i1 %c
}

define i1 @tgt(i8 %x) {
  %a = alloca i8
  %b = alloca i8
  call void @llvm.lifetime.start(ptr %b)
  call void @llvm.lifetime.start(ptr %a)
  %c = icmp ult ptr %a, %b
  call void @llvm.lifetime.end(ptr %a)
  call void @llvm.lifetime.end(ptr %b)
  ret i1 %c
}
