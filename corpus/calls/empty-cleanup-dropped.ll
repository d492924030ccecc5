; expect: proved
; A pad that only resumes does nothing.

declare void @f()
declare i32 @personality(...)

define void @src() personality ptr @personality {
entry:
  invoke void @f() to label %done unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
done:
  ret void
}

define void @tgt() personality ptr @personality {
  call void @f()
  ret void
}
