; expect: refuted
; The flag frees the sign of no integer.

declare float @f({float, i32})

define void @src() {
  %r = call nsz float @f({float, i32} {float 1.0, i32 0})
  ret void
}

define void @tgt() {
  %r = call float @f({float, i32} {float 1.0, i32 -2147483648})
  ret void
}
