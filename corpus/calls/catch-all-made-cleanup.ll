; expect: unknown
; Wrong: if no caller catches the exception, the program now ends.

declare void @f()
declare i32 @p(...)

define i8 @src() personality ptr @p {
  invoke void @f() to label %d unwind label %l
d:
  ret i8 0
l:
  %e = landingpad { ptr, i32 } catch ptr null
  ret i8 1
}

define i8 @tgt() personality ptr @p {
  invoke void @f() to label %d unwind label %l
d:
  ret i8 0
l:
  %e = landingpad { ptr, i32 } cleanup
  ret i8 1
}
