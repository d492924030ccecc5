; expect: refuted
; Wrong: the callee may read the copy.

declare i32 @f(ptr)

define i32 @src(ptr byval(i32) %p) {
  %v = call i32 @f(ptr %p)
  ret i32 %v
}

define i32 @tgt(ptr writeonly byval(i32) %p) {
  %v = call i32 @f(ptr %p)
  ret i32 %v
}
