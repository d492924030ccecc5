; expect: refuted
; The callee may hand back the very pointer.

declare ptr @f(ptr)

define i1 @src(ptr byval(i32) %b) {
  %p = call ptr @f(ptr %b)
  %c = icmp eq ptr %p, %b
  ret i1 %c
}

define i1 @tgt(ptr byval(i32) %b) {
  %p = call ptr @f(ptr %b)
  ret i1 false
}
