; expect: unknown
; Wrong: a library may report underflow to zero, and not a subnormal result.

target triple = "x86_64-unknown-linux-gnu"
declare double @exp(double)
declare double @fdim(double,double)

define void @src() {
  %r = call double @fdim(double 0x0000000000000001, double 0.0)
  ret void
}

define void @tgt() {
  %r = call double @exp(double -1000.0)
  ret void
}
