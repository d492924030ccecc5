; expect: unknown
; Wrong: the root of a negative number sets `errno`.

target triple = "x86_64-unknown-linux-gnu"
declare double @sqrt(double)

define double @src() {
  %r = call double @sqrt(double -1.0)
  ret double %r
}

define double @tgt() memory(readwrite, errnomem: none) {
  %r = call double @sqrt(double -1.0)
  ret double %r
}
