; expect: unknown
; Wrong: the call must have it too.

target triple = "s390x-unknown-linux"
declare double @ldexp(double, i32 signext)

define double @src(double %x, i32 %n) {
  %r = call double @ldexp(double %x, i32 signext %n)
  ret double %r
}

define double @tgt(double %x, i32 %n) {
  %r = call double @ldexp(double %x, i32 %n)
  ret double %r
}
