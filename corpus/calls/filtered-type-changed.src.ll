; expect: unknown
; Wrong: the personality routine reads the type.

declare void @g()
declare void @h()
declare i32 @p(...)
@T = constant i8 1

define void @f() personality ptr @p {
  invoke void @g() to label %a unwind label %b
a:
  ret void
b:
  %l = landingpad {ptr, i32} filter [1 x ptr] [ptr @T]
  call void @h()
  ret void
}
