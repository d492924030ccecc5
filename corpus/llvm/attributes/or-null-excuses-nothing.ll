; expect: refuted
; `dereferenceable_or_null` allows null.

define i1 @src(ptr dereferenceable_or_null(4) %p) {
  %r = icmp eq ptr %p, null
  ret i1 %r
}

define i1 @tgt(ptr dereferenceable_or_null(4) %p) {
  ret i1 false
}
