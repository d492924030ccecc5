; expect: refuted
; The pad's store is seen by whoever catches the exception.

declare void @f()
declare i32 @personality(...)

define void @src(ptr %p) personality ptr @personality {
entry:
  invoke void @f() to label %done unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup
  store i8 1, ptr %p
  resume { ptr, i32 } %e
done:
  ret void
}

define void @tgt(ptr %p) personality ptr @personality {
  call void @f()
  ret void
}
