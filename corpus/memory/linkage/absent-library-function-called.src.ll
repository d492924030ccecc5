; expect: unknown
; Wrong: this memset may be null.

define void @f(ptr noundef %p) {
  store i8 0, ptr %p
  ret void
}
