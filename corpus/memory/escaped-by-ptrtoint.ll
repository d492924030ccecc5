; expect: refuted
; The callee can reach %b through its address.

declare void @f()

define void @src(ptr %p) {
  %b = alloca i8
  %i = ptrtoint ptr %b to i64
  store i64 %i, ptr %p
  store i8 1, ptr %b
  call void @f()
  ret void
}

define void @tgt(ptr %p) {
  %b = alloca i8
  %i = ptrtoint ptr %b to i64
  store i64 %i, ptr %p
  store i8 2, ptr %b
  call void @f()
  ret void
}
