; expect: unknown
; Right by `allocalign`, which has no meaning here.

declare ptr @take(i64 allocalign)

define ptr @src() {
  %p = call ptr @take(i64 32)
  ret ptr %p
}

define ptr @tgt() {
  %p = call align 32 ptr @take(i64 32)
  ret ptr %p
}
