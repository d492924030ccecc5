; expect: refuted
; The flag makes the result poison. The callee still sees the NaN.

declare float @f(float)

define void @src() {
  %r = call nnan float @f(float 0x7FF8000000000000)
  ret void
}

define void @tgt() {
  %r = call nnan float @f(float 1.0)
  ret void
}
