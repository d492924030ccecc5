@t = constant [2 x i8] c"d\00"

declare void @f()
declare i32 @p(...)

define i8 @run() personality ptr @p {
  invoke void @f() to label %d unwind label %l
d:
  ret i8 0
l:
  %e = landingpad { ptr, i32 } catch ptr @t
  ret i8 1
}
