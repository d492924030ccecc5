; expect: proved
; Unless it promises not to look.

declare void @f()

define void @src(ptr noalias dead_on_unwind %p) {
  store i8 1, ptr %p
  call void @f()
  store i8 2, ptr %p
  ret void
}

define void @tgt(ptr noalias dead_on_unwind %p) {
  call void @f()
  store i8 2, ptr %p
  ret void
}
