; expect: unknown
; Wrong: a call whose result is poison may be deleted, and its error with it.

target triple = "x86_64-unknown-linux-gnu"
declare double @sqrt(double)

define void @src(double %x) {
  %r = call double @sqrt(double %x)
  ret void
}

define void @tgt(double %x) {
  %r = call nnan double @sqrt(double %x)
  ret void
}
