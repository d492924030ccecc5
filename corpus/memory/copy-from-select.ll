; expect: refuted
; The copy takes the bytes of just the block that was selected.

define i8 @src(i1 noundef %c) {
  %a = alloca i8
  %b = alloca i8
  %to = alloca [64 x i8]
  store i8 1, ptr %a
  store i8 2, ptr %b
  %from = select i1 %c, ptr %a, ptr %b
  call void @llvm.memcpy(ptr %to, ptr %from, i64 1, i1 false)
  %r = load i8, ptr %to
  ret i8 %r
}

define i8 @tgt(i1 noundef %c) {
  ret i8 2
}
