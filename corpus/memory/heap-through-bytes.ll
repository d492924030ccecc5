; expect: refuted
; The caller can reach %b through its address.

declare ptr @malloc(i64)

define i64 @src() {
  %s = alloca ptr
  %b = call ptr @malloc(i64 1)
  store ptr %b, ptr %s
  %i = load i64, ptr %s
  store i8 1, ptr %b
  ret i64 %i
}

define i64 @tgt() {
  %s = alloca ptr
  %b = call ptr @malloc(i64 1)
  store ptr %b, ptr %s
  %i = load i64, ptr %s
  store i8 2, ptr %b
  ret i64 %i
}
