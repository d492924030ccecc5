; expect: refuted
; The callee can reach %b through its address.

declare void @f()

define void @src(ptr %p) {
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  %i = load i64, ptr %a
  store i64 %i, ptr %p
  store i8 1, ptr %b
  call void @f()
  ret void
}

define void @tgt(ptr %p) {
  %a = alloca ptr
  %b = alloca i8
  store ptr %b, ptr %a
  %i = load i64, ptr %a
  store i64 %i, ptr %p
  store i8 2, ptr %b
  call void @f()
  ret void
}
