; expect: unknown
; Wrong: passes may now make the call depend on more conditions.

define void @src(ptr noundef %f) convergent {
  call void %f() convergent
  ret void
}

define void @tgt(ptr noundef %f) convergent {
  call void %f()
  ret void
}
