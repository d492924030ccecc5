; expect: refuted
; The callee may read the global.

@g = global i8 0
declare void @f() nounwind willreturn

define void @src() {
  store i8 1, ptr @g
  call void @f()
  store i8 2, ptr @g
  ret void
}

define void @tgt() {
  call void @f()
  store i8 2, ptr @g
  ret void
}
