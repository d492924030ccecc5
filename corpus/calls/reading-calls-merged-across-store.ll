; expect: refuted
; The second call sees the store.

declare i8 @f(ptr) memory(argmem: read) nounwind willreturn

define i8 @src(ptr %p) {
  %a = call i8 @f(ptr %p)
  store i8 1, ptr %p
  %b = call i8 @f(ptr %p)
  ret i8 %b
}

define i8 @tgt(ptr %p) {
  %a = call i8 @f(ptr %p)
  store i8 1, ptr %p
  ret i8 %a
}
