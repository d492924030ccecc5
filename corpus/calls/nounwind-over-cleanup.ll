; expect: unknown
; Wrong: the search for a handler must get past this frame before the pad is entered.

declare void @f()
declare i32 @p(...)

define i8 @src() personality ptr @p {
  invoke void @f() to label %d unwind label %l
d:
  ret i8 0
l:
  %e = landingpad { ptr, i32 } cleanup
  ret i8 1
}

define i8 @tgt() nounwind personality ptr @p {
  invoke void @f() to label %d unwind label %l
d:
  ret i8 0
l:
  %e = landingpad { ptr, i32 } cleanup
  ret i8 1
}
