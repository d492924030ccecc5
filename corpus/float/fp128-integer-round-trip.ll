; expect: proved
; fp128 holds every i64.

define i64 @src(i64 %x) {
  %f = sitofp i64 %x to fp128
  %r = fptosi fp128 %f to i64
  ret i64 %r
}

define i64 @tgt(i64 %x) {
  ret i64 %x
}
