; expect: unknown
; Wrong: `log` may set `errno`.

target triple = "x86_64-unknown-linux-gnu"
declare double @log(double)

define double @src(double %x) {
  %r = call double @log(double %x)
  ret double %r
}

define double @tgt(double %x) {
  %r = call double @log(double %x) memory(readwrite, errnomem: none)
  ret double %r
}
