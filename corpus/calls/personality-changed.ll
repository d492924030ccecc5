; expect: unknown
; Wrong: another routine decides what the pad catches.

declare void @f()
declare i32 @first(...)
declare i32 @second(...)

define i8 @src() personality ptr @first {
  invoke void @f() to label %done unwind label %pad
done:
  ret i8 0
pad:
  landingpad { ptr, i32 } catch ptr @f
  ret i8 1
}

define i8 @tgt() personality ptr @second {
  invoke void @f() to label %done unwind label %pad
done:
  ret i8 0
pad:
  landingpad { ptr, i32 } catch ptr @f
  ret i8 1
}
