; expect: unknown
; Right by `allockind`, which has no meaning here.

declare ptr @take(i64) allockind("alloc") "alloc-family"="pool"

define void @src() {
  call ptr @take(i64 8)
  ret void
}

define void @tgt() {
  ret void
}
