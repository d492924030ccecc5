; expect: unknown
; Wrong: such a symbol may be zero.

@limit = external global i8, !absolute_symbol !0

define i1 @src() {
  %c = icmp eq ptr @limit, null
  ret i1 %c
}

define i1 @tgt() {
  ret i1 false
}

!0 = !{i64 0, i64 256}
