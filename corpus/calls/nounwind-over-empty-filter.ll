; expect: proved
; No exception passes a filter that lists no type.

declare void @f()
declare i32 @p(...)

define i8 @src() personality ptr @p {
  invoke void @f() to label %d unwind label %l
d:
  ret i8 0
l:
  %e = landingpad { ptr, i32 } filter [0 x ptr] zeroinitializer
  ret i8 1
}

define i8 @tgt() nounwind personality ptr @p {
  invoke void @f() to label %d unwind label %l
d:
  ret i8 0
l:
  %e = landingpad { ptr, i32 } filter [0 x ptr] zeroinitializer
  ret i8 1
}
