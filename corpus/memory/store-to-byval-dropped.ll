; expect: proved
; The copy dies with the function.

define void @src(ptr byval(i32) %p) {
  store i32 1, ptr %p
  ret void
}

define void @tgt(ptr byval(i32) %p) {
  ret void
}
