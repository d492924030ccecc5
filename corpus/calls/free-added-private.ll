; expect: refuted
; A callee may free what it does not capture.

declare void @f(ptr)
declare ptr @malloc(i64)
declare void @free(ptr)

define void @src() {
  %b = call ptr @malloc(i64 1)
  call void @f(ptr captures(none) %b)
  ret void
}

define void @tgt() {
  %b = call ptr @malloc(i64 1)
  call void @f(ptr captures(none) %b)
  call void @free(ptr %b)
  ret void
}
